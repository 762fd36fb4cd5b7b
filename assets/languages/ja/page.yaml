labels:
  outer: アウター
  top: トップス
  bottom: ボトムス
  shoes: シューズ
  total: 合計

# Japanese headers and cell words of product exports, Rakuten's and BASE's among them.
# assets/catalog/columns.yaml explains the sections.

headers:
  id: [商品管理番号(商品URL), 商品管理番号, 商品ID, 商品番号, 商品コード, 品番, 型番, 管理番号, コード]
  sku: [SKU管理番号, SKUコード, 種類ID, 種類コード]
  name: [商品名, 商品名称, 品名, 製品名, アイテム名, 名称, 名前, タイトル, 商品]
  category: [カテゴリ, カテゴリー, カテゴリ名, カテゴリー名, 商品カテゴリ, 表示先カテゴリ, ジャンル, 分類, 大分類, 中分類, 小分類,
             種別, 種類, アイテム]
  gender: [性別, 対象]
  colour: [カラー, カラー名, 色, 色名]
  size: [サイズ, サイズ名]
  material: [素材, 材質, 生地, 混率, 組成]
  description: [柄, シルエット, 袖丈, 丈, 季節, シーズン, テイスト, 特徴, キャッチコピー, 説明, 説明文, 商品説明, 商品説明文,
                PC用商品説明文, スマートフォン用商品説明文, 商品詳細, 詳細, タグ]
  price: [税込価格, 販売価格(税込), 価格(税込), 通常購入販売価格, 販売価格, 価格, 商品価格, 売価, 値段, 単価, 金額, 通常価格,
          定価, 上代, 本体価格, 税抜価格]
  sale_price: [セール価格, 特価, 割引価格]
  currency: [通貨]
  stock: [種類在庫数, 在庫数, 在庫, 在庫数量, 数量, 在庫状況]
  status: [公開状態, 販売状態, 販売状況, 公開, ステータス]
  hidden: [倉庫指定, 非公開]
  sold_out: [SKU倉庫指定, 売り切れ, 完売]
  backorder: [在庫切れ時の注文受付]
  picture: [SKU画像パス, 商品画像URL, 商品画像パス1, 画像URL, 商品画像, 画像, 画像1, 写真]
  link: [商品URL, 商品ページURL, 商品ページ, リンク]
  options: [種類名, バリエーション]
  option_name: [バリエーション項目名定義]
  option_value: [バリエーション項目選択肢1, バリエーション項目選択肢2, バリエーション項目選択肢3]

words:
  positive: [はい, 有, 有り, あり]
  negative: [いいえ, 無, 無し, なし]
  available: [在庫あり, 在庫有り, 在庫有, 販売中, 残りわずか, 残り僅か, 在庫僅少, 無制限, 予約, 受注生産, お取り寄せ]
  unavailable: [売り切れ, 売切れ, 売切, 完売, 品切れ, 欠品, 在庫切れ, 在庫なし, 在庫無し, 入荷待ち, 廃番, 廃盤, 販売終了,
                販売停止, 非公開, 下書き]
  total: [合計, 小計, 総計]
  tax: [税]
  one_size: [フリー, フリーサイズ, ワンサイズ]
  size_unit: [号, インチ]

currencies:
  JPY: [円]
  KRW: [ウォン]
  USD: [ドル]

multipliers: {"100": [百], "1000": [千], "10000": [万]}

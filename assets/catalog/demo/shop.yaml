# The demo shop. Its styles, a file for each slot, are fictional and model-written. Each style has:
#
#   names        in each language; `naming` below adds the colour
#   description  in the shop's `language`
#   is           concepts of taxonomy.yaml; `mood:neat,chic` is two of them
#   colours      an item is made for each; `navy+white` is navy with a white pattern
#   prices       a price list for each currency, not a conversion

language: ko
naming: {ko: "{colour} {name}", ja: "{name}（{colour}）"}
colours:
  black: {ko: 블랙, ja: ブラック}
  white: {ko: 화이트, ja: ホワイト}
  ivory: {ko: 아이보리, ja: アイボリー}
  grey: {ko: 그레이, ja: グレー}
  charcoal: {ko: 차콜, ja: チャコール}
  navy: {ko: 네이비, ja: ネイビー}
  beige: {ko: 베이지, ja: ベージュ}
  brown: {ko: 브라운, ja: ブラウン}
  camel: {ko: 카멜, ja: キャメル}
  khaki: {ko: 카키, ja: カーキ}
  red: {ko: 레드, ja: レッド}
  wine: {ko: 와인, ja: ワイン}
  orange: {ko: 오렌지, ja: オレンジ}
  yellow: {ko: 옐로우, ja: イエロー}
  green: {ko: 그린, ja: グリーン}
  mint: {ko: 민트, ja: ミント}
  blue: {ko: 블루, ja: ブルー}
  sky: {ko: 스카이블루, ja: スカイブルー}
  purple: {ko: 퍼플, ja: パープル}
  pink: {ko: 핑크, ja: ピンク}
  silver: {ko: 실버, ja: シルバー}
  gold: {ko: 골드, ja: ゴールド}

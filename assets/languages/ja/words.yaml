# Japanese words for the concepts of taxonomy.yaml and styles.yaml. docs/understanding.md explains the notation.
# The first form is what the stylist itself says. Verbs and adjectives are in dictionary form; katakana matches hiragana.

type:outer: アウター, 上着, うわぎ, 羽織り, 羽織, はおり, 羽織もの, 羽織るもの, 羽織れるもの, outer, outerwear, 一枚羽織, 1枚羽織, 何か羽織,
  なにか羽織, 羽織れるように, 羽織れる物, 羽織ってる, 羽織っている, 外側の, 一枚重ね, 上に着る
type:outer cue:needless: 羽織らなくて
type:coat: コート, ダッフル, チェスター, ステンカラー, coat, ピーコート, pコート, オーバーコート, 外套
type:trench: トレンチコート, トレンチ, trench, trench coat
type:jacket: ジャケット, ジャケ, jacket
type:blazer: ブレザー, テーラードジャケット, テーラード, blazer
type:blazer colour:navy: 紺ブレ
type:biker: ライダース, ライダースジャケット
type:cardigan: カーディガン, カーデ, カーデガン, ボレロ, cardigan
type:vest: ベスト, ジレ, チョッキ, ダウンベスト, vest
type:jumper: ブルゾン, ジャンパー, スタジャン, ma-1, モッズコート
type:puffer: ダウンジャケット, ダウン, ダウンコート, 中綿ブルゾン, 中綿ジャケット, 中綿コート, 中綿, down jacket, down, puffer
type:windbreaker: ウインドブレーカー, ウィンドブレーカー, マウンテンパーカー, アノラック
type:zip-up: ジップパーカー, ジップアップ, ジップアップパーカー, トラックジャケット
type:top: トップス, インナー, 上/名詞-一般, トップ, top, tops, 顔まわり, 顔周り, 上半身
type:top cue:topic: 上は, 上も, うえは, 中は
type:top cue:subject: 上を, 上が
type:top cue:only: 上だけ, うえだけ
type:top type:bottom: 上下, 上と下, 上も下も
type:top cue:and: 上と
type:shirt: シャツ, ワイシャツ, yシャツ, shirt, shirts, アロハシャツ, カッターシャツ, ネルシャツ
type:shirt type:blouse: 襟付き
type:blouse: ブラウス, チュニック, blouse
type:sweater: ニット, セーター, プルオーバー, sweater, knit
type:tee: Tシャツ, ティーシャツ, カットソー, t-shirt, tshirt, t shirt, tee, t/名詞
type:tee sleeve:long: ロンt, ロンティー
type:tee colour:white: 白t
type:tee colour:black: 黒t
type:polo: ポロシャツ
type:tank: タンクトップ, キャミソール, キャミ, ビスチェ
type:sweatshirt: スウェット, トレーナー, スエット, sweatshirt
type:hoodie: パーカー, フーディー, フーディ, パーカ, hoodie
type:bottom: ボトムス, ボトム, 下/名詞-一般, bottom, bottoms, 腰から下
type:bottom cue:topic: 下は, 下も
type:bottom cue:subject: 下を, 下が
type:bottom cue:only: 下だけ
type:pants: パンツ, ズボン, サロペット, オーバーオール, pants
type:pants type:skirt: セパレート, 上下別, ツーピース, 上下分かれ, 上下が分かれ, 上下別々
type:pants fit:slim: スキニー
type:trousers: ロングパンツ, 長ズボン, チノパン, チノ, トラウザー, trousers, ワイドパンツ, イージーパンツ, テーパードパンツ, カーゴパンツ,
  クロップドパンツ, ストレートパンツ, ガウチョ
type:slacks: スラックス, slacks, スラ/名詞
type:jeans: ジーンズ, デニムパンツ, ジーパン, gパン, jeans, denim pants
type:shorts: ショートパンツ, ハーフパンツ, 短パン, たんぱん, ショーパン, 半ズボン, ショーツ, バミューダ, shorts, デニムショーツ,
  デニムショートパンツ, 短いパンツ, 短いズボン, ホットパンツ, はんずぼん, ハーパン
type:joggers: ジョガーパンツ, スウェットパンツ, ジャージ, トラックパンツ
type:leggings: レギンス, ヨガパンツ, leggings, ランニングタイツ, スパッツ
type:skirt: スカート, skirt
type:skirt length:short: ミニスカ, ミニスカート
type:skirt length:long: ロンスカ
type:dress: ワンピース, ワンピ, ドレス, シャツワンピース, シャツワンピ, ジャンパースカート, dress, onepiece, one-piece, 上下つながっ, 上下一体
type:dress material:knit: ニットワンピース, ニットワンピ
type:cardigan material:knit: ニットカーディガン
type:skirt material:knit: ニットスカート
type:vest material:knit: ニットベスト
type:shoes: シューズ, 靴, くつ, 足元, 足もと, 履物, shoes, お靴, 履いてるもの, 履き物, はきもの
type:shoes cue:total: 靴込み
type:sneakers: スニーカー, 運動靴, うんどうぐつ, sneakers, sneaker, スニ/名詞
type:runners: ランニングシューズ, トレッキングシューズ, ウォーキングシューズ, 登山靴
type:slip-ons: スリッポン
type:dress-shoes: ドレスシューズ, 革靴, かわぐつ
type:loafers: ローファー, モカシン, loafers, loafer
type:oxfords: レースアップシューズ, オックスフォードシューズ, ビジネスシューズ
type:flats: フラットシューズ, バレエシューズ, flats
type:heels: パンプス, ハイヒール, ピンヒール, ヒール, heels, heel, pumps
type:slingbacks: スリングバック, バックストラップ
type:boots: ブーツ, ショートブーツ, ブーティ, サイドゴア, boots
type:rain-boots: レインブーツ, 長靴
type:sandals: サンダル, ミュール, sandals, sandal
type:slippers: ビーチサンダル, ビーサン, スリッパ, シャワーサンダル
accessory: 服飾小物, バッグ, かばん, 鞄, リュック, ポーチ, 財布, 帽子, キャップ, ハット, ニット帽, ニットキャップ, ベルト, 靴下, ソックス, タイツ,
  ストッキング, スカーフ, ストール, マフラー, 手袋, ピアス, イヤリング, ネックレス, ブレスレット, 指輪, 腕時計, サングラス, メガネ, ネクタイ, 傘,
  下着, アクセサリー, 雑貨, 小物, bag, hat, socks, accessories, ハンガー, 靴紐, 靴ひも, インソール, 中敷き

colour:black: ブラック, 黒, 黒い, 真っ黒, くろ, くろい, black, まっくろ, 漆黒, 黒色
colour:white: ホワイト, 白, 白い, 真っ白, しろ/名詞, しろい, しろの, white, まっしろ, 純白, 白色
colour:ivory: アイボリー, クリーム色, 生成り, オフホワイト, オフ白, エクリュ, ivory
colour:grey: グレー, 灰色, はいいろ, グレイ, ねずみ色, grey, gray, 鼠色
colour:charcoal: チャコール, チャコールグレー, charcoal
colour:navy: ネイビー, 紺, 紺色, 濃紺, こんいろ, こんの, ネービー, navy
colour:beige: ベージュ, オートミール, グレージュ, beige
colour:brown: ブラウン, 茶色, 茶, 茶色い, ちゃいろ, こげ茶, モカ, brown
colour:camel: キャメル, camel
colour:khaki: カーキ, オリーブ, khaki, olive
colour:red: レッド, 赤, 赤い, 真っ赤, あか, あかい, red, まっか, 赤色, 深紅, 朱色
colour:wine: ボルドー, ワインレッド, ワイン色, えんじ, バーガンディ, burgundy
colour:orange: オレンジ, 橙, orange
colour:yellow: イエロー, 黄色, 黄色い, 黄, きいろ, きいろい, マスタード, からし色, yellow
colour:green: グリーン, 緑, 緑色, みどり, 黄緑, 深緑, green
colour:mint: ミント, ミントグリーン, mint
colour:blue: ブルー, 青, 青い, あお, あおい, インディゴ, blue, 青色, 真っ青, 藍色
colour:sky: 水色, みずいろ, サックス, サックスブルー, ライトブルー, スカイブルー, sky blue
colour:purple: パープル, 紫, むらさき, ラベンダー, purple
colour:pink: ピンク, 桃色, 桜色, コーラル, pink
colour:silver: シルバー, 銀色, silver
colour:gold: ゴールド, 金色, gold
colour:black cue:all: オールブラック, 黒ずくめ, all black
colour:black colour:white cue:all: 白黒
colour:white cue:all: オールホワイト, all white
tone:bright: 明るい色, 明るい, 明るめ, あかるい, あかるめ, 薄い色
tone:dark: 暗めの色, 暗い, 暗め, くらめ, くらいいろ, ダーク, 濃い, 濃いめ, 黒っぽい, 重い色, 重たい色, 沈んだ色
tone:pastel: パステルカラー, パステル, 淡い, 淡色
tone:vivid: 鮮やかな色, 鮮やか, ビビッド, 原色, 蛍光, 派手な色, 派手色, カラフル, 元気が出る色, 元気な色, ビタミンカラー, 元気が出る明るい色
tone:neutral: ベーシックカラー, 落ち着いた色, 地味な色, アースカラー, 無難な色
tone:mono: モノトーン, 無彩色

pattern:solid: 無地, むじ, 単色, plain, solid, 柄なし, 柄のない, 柄がない, 何も描いてない, プレーン
pattern:any: 柄, 柄物, 柄もの, がらもの, 模様, pattern
pattern:stripe: ストライプ, ボーダー, 縞, しましま, 縞模様, ストライプ柄, ボーダー柄, stripe, striped
pattern:check: チェック柄, チェック, 格子, ギンガム, タータン, 千鳥, アーガイル, check
pattern:floral: 花柄, はながら, フラワー, 小花柄, 花模様, フローラル, フラワー柄, floral, flower
pattern:dot: ドット柄, ドット, 水玉, 水玉模様
pattern:animal: アニマル柄, ヒョウ柄, 豹柄, レオパード, ゼブラ
pattern:graphic: プリント, ロゴ, グラフィック

material:cotton: コットン, 綿, めん/名詞, 木綿, cotton
material:linen: リネン, 麻, linen
material:wool: ウール, 羊毛, 毛/名詞, メリノ, wool
material:cashmere: カシミヤ, カシミア, cashmere
material:tweed: ツイード
material:denim: デニム, denim
material:denim type:jacket: gジャン, ジージャン
material:leather: レザー, 革, 本革, 合皮, 皮革, 皮/名詞, leather, 革製品, 革製, 皮製品
material:leather type:jacket: 革ジャン
material:suede: スエード, スウェード
material:corduroy: コーデュロイ
material:knit: ニット素材, ニット地
material:fleece: フリース, 裏起毛, 起毛
material:fur: ファー, ボア, 毛皮, ムートン
material:silk: シルク, 絹, サテン, silk
material:chiffon: シフォン
material:velvet: ベロア, ベルベット
material:polyester: ポリエステル, ポリ, 化繊, polyester
material:nylon: ナイロン, nylon
material:rayon: レーヨン, rayon
material:acrylic: アクリル, acrylic

length:short: 短めの丈, 短い, 短め, みじかい, みじかめ, ミニ, ミニ丈, ショート, ショート丈, クロップド, mini, short
length:short cue:too: 短すぎ, 短過ぎ
length:mid: ミディ丈, ミディ, ミディアム, midi
length:long: ロング丈, 長い, 長め, ながい, ながめ, ロング, マキシ, マキシ丈, long, maxi, 丈が欲しい, 丈ほしい, 丈がほしい, 丈がある, 丈のある,
  長さがほしい, 丈ある
length:long cue:too: 長すぎ, 長過ぎ
reach:waist: ウエスト丈, 腰丈
reach:hip: ヒップ丈, お尻が隠れる
reach:thigh: 膝上, ひざ上, 五分丈, 5分丈
reach:knee: 膝丈, ひざ丈, 膝くらい
reach:calf: 膝下, ひざ下, ミモレ, 膝が隠れる, 七分丈, 7分丈
reach:ankle: くるぶし丈, アンクル丈, 足首まで, フルレングス, 九分丈
sleeve:none: ノースリーブ, ノースリ, 袖なし, sleeveless
sleeve:short: 半袖, はんそで, 半そで, 五分袖, フレンチスリーブ, short sleeve
sleeve:long: 長袖, ながそで, 長そで, 七分袖, ロングスリーブ, long sleeve, 手首まで
fit:slim: 細身, タイト, スリム, ぴったりした, ぴちぴち, ピタッと, 体のラインが出る
fit:loose: ゆったりめ, ゆったり, ゆるい, ゆるめ, ゆるっと, ワイド, オーバーサイズ, ビッグシルエット, だぼっと, 大きめ, ルーズ, wide, oversize
fit:flared: フレア, aライン, ブーツカット
heel:low: 低いヒール, ローヒール, ぺたんこ, フラット, ヒールなし, ヒールのない, ヒールがない, ヒールの低い, ヒールが低い, ヒール低め, ヒールは低め, 低めのヒール
heel:high: 高いヒール, 厚底, ヒールのある, ヒールがある, ヒールの高い, ヒールが高い, ヒール高め, 高めのヒール
weight:thin: 薄手, 薄い, 薄め, うすで, 軽い, 軽め
weight:thick: 厚手, 厚い, 厚め, 分厚い, あつで, 肉厚
detail:sleepwear: パジャマ, 寝巻き, 寝間着, ねまき
detail:childrenswear: 子供服, 子ども服, こども服, ベビー服, キッズ, 子供用, 子ども用, 子供の服, 子どもの服, 赤ちゃんの服
detail:swimwear: 水着, ビキニ, ラッシュガード
detail:stretch: ストレッチ, 伸縮, 伸びる
detail:waterproof: 防水, 撥水, 濡れても
detail:sheer: 透け感, 透ける, シアー, シースルー
detail:hood: フード付き, フード
detail:turtleneck: タートルネック, タートル, ハイネック
detail:v-neck: Vネック, ブイネック
detail:round-neck: クルーネック, 丸首, ラウンドネック
detail:off-shoulder: オフショルダー, オフショル
detail:pleats: プリーツ
detail:lace: レース
detail:frill: フリル
detail:ribbon: リボン, ボウタイ
detail:elastic-waist: ウエストゴム
detail:high-waist: ハイウエスト
detail:distressed: ダメージ加工, ダメージ

mood:formal: フォーマルな雰囲気, フォーマル, スーツ, かっちり, かしこまる, 正装, 改まる, 堅い, かたい, 堅め, 堅苦しい, formal, ビシッと, びしっと,
  きっちり, カチッと, 畏まる, 格式, 礼服, お堅い
mood:neat: きれいめな雰囲気, きれいめ, 綺麗め, キレイ目, きちんと, ちゃんとした, 清潔感, 清楚, コンサバ, トラッド, オフィスカジュアル, ビジネスカジュアル, スマートカジュアル, 知的
mood:casual: カジュアルな雰囲気, カジュアル, ラフ, 気軽, くだける, こなれ, casual, 崩す, くずす, 抜け感, 力を抜く, 肩の力, 砕ける, 気楽,
  普段っぽい
mood:comfortable: 楽な着心地, パジャマみたいに, パジャマのように, 楽/名詞, らく/名詞, 楽ちん, らくちん, 動きやすい, うごきやすい, リラックス, 着心地, 快適
mood:sporty: スポーティーな雰囲気, スポーティ, スポーティー, アクティブ, スポーツウェア, sporty
mood:street: ストリート系, ストリート
mood:cute: かわいい雰囲気, かわいい, 可愛い, かわいらしい, 可愛らしい, 可愛め, ガーリー, キュート, 甘め, 子供っぽい, cute
mood:feminine: フェミニンな雰囲気, フェミニン, 女性らしい, 女の子らしい, 女らしい, 女っぽい
mood:mannish: マニッシュな雰囲気, マニッシュ, ボーイッシュ, メンズライク, 中性的
mood:elegant: 上品な雰囲気, 上品, じょうひん, エレガント, 大人っぽい, おとなっぽい, 高級感, 品のある, 品がある
mood:chic: 洗練された雰囲気, 洗練, シック, クール, モード, かっこいい, スタイリッシュ, モダン, 都会的
mood:simple: シンプルな雰囲気, シンプル, ベーシック, 無難, 地味, じみ, 控えめ, ミニマル, simple, basic
mood:showy: 華やかな雰囲気, 華やか, 派手, はで/名詞, 目立つ, 個性的, ゴージャス, 映える
mood:calm: 落ち着いた雰囲気, 落ち着く, 落ちつく, おちつく
mood:cheerful: 明るい雰囲気, 爽やか, さわやか, ポップ, 若々しい, フレッシュ
mood:sexy: セクシーな雰囲気, セクシー, 色っぽい, 大胆
mood:natural: ナチュラルな雰囲気, ナチュラル
mood:vintage: レトロな雰囲気, レトロ, ヴィンテージ, ビンテージ, 古着
mood:warm: 暖かい装い, 寒くないよう, 寒くない服, 寒くない格好, 冷えない, 暖かい, 温かい, あたたかい, あったかい, あったか, 暖か, 防寒, 保温,
  寒がり, 冷え性, ぬくぬく, ぬくい, あったかく, 暖かく, 温かく, 着込む, 厚着, 寒さ対策
mood:cool: 涼しい装い, 暑くないよう, 暑くない服, 暑くない格好, 涼しい, すずしい, 涼しげ, 通気性, 暑がり, 汗かき, 汗っかき, 冷感, 風通し, 薄着,
  涼しく, 暑さ対策

occasion:funeral: お葬式, 葬式, そうしき, 葬儀, 通夜, おつや, 告別式, 法事, 法要, 一周忌, 三回忌, 七回忌, 四十九日, 喪服, 弔問, 訃報, 亡くなる,
  偲ぶ会, お別れの会, お悔やみ, 不幸があ, おそうしき, 他界, 逝去, 焼香, 香典, 葬祭, 斎場, 家族葬, 弔事, お通夜
occasion:wedding: 結婚式, けっこんしき, 披露宴, お呼ばれ, 挙式, 二次会, ウェディング, wedding, 結婚する, 結婚パーティー, ご祝儀, ブライダル,
  式に呼ばれ, 式に招待
occasion:interview: 面接, めんせつ, 就活, 就職活動, 転職活動, 会社説明会, インターン, 面談, interview, 就活生, 最終選考, 選考, 役員面接
occasion:ceremony: 式典, 入学式, にゅうがくしき, 卒業式, そつぎょうしき, 入園式, 卒園式, 入社式, 成人式, 表彰式, 授賞式, 内定式, 七五三, お宮参り, 授業参観, 参観日, 保護者会, 三者面談, お受験, セレモニー
occasion:family: ご家族の行事, 顔合わせ, 結納, 義実家, 義両親, ご両親, 両親に挨拶, 実家に挨拶, 親戚, 墓参り, 還暦, お見舞い, 初詣, 教会, 帰省,
  ご挨拶, 彼の実家, 彼女の実家, 彼氏の実家, 親に挨拶, 親御さん, お茶会, 茶会, お稽古, 茶道, 参拝
occasion:business: 大事なお仕事, プレゼン, 商談, 会議, 出張, 取引先, 発表, 学会, セミナー, 打ち合わせ, 営業, 初出勤, 初出社, ビジネス, meeting
occasion:office: 通勤, つうきん, 仕事, しごと, 会社, かいしゃ, オフィス, 職場, 出社, 出勤, 研修, office, 勤務, 勤め, 実習, クールビズ
occasion:date: デート, 合コン, お見合い, 婚活, 記念日, 恋人, 好きな人, プロポーズ, date
occasion:party: パーティー, パーティ, 忘年会, 新年会, 同窓会, クリスマス, 誕生日, 謝恩会, party
occasion:club: クラブ
occasion:dining: 特別なお食事, レストラン, ディナー, ホテル, フレンチ, 食事会, 会食, 料亭, アフタヌーンティー
occasion:culture: 芸術鑑賞, 美術館, 博物館, 観劇, 舞台, ミュージカル, 演奏会, 展覧会, 歌舞伎, オペラ, 発表会
occasion:friends: お友達との予定, 友達, 友だち, ともだち, 友人, 女子会, ランチ, カフェ, 飲み会, 映画, 買い物, かいもの, ショッピング, ママ友, カラオケ, お茶
occasion:campus: 通学, 学校, がっこう, 大学, 授業, キャンパス, 図書館, 塾, ゼミ, サークル
occasion:everyday: 普段使い, 普段, ふだん, 普段着, 散歩, さんぽ, 近所, コンビニ, スーパー, 部屋着, 在宅, 送り迎え, デイリー, ワンマイル, 病院, daily
occasion:outing: お出かけ, おでかけ, 出かける, ピクニック, 遊園地, ディズニー, テーマパーク, ユニバ, usj, 花見, 紅葉, 動物園, 水族館, 公園,
  ドライブ, 遠足, 休日, 遊びに, 夜桜, 桜を見, 散策, 街歩き, 食べ歩き
occasion:festival: イベント, フェス, ライブ, コンサート, 祭り, 花火, 観戦, 学園祭, 文化祭, 推し活
occasion:travel: 旅行, りょこう, 観光, 空港, 飛行機, 温泉, 旅
occasion:beach: 海辺, 水着の上, 海, うみ/名詞, ビーチ, プール, リゾート, 海水浴, 川遊び, 沖縄, ハワイ, バカンス
occasion:sport: 運動, うんどう, ジム, ランニング, ジョギング, ウォーキング, ヨガ, ピラティス, スポーツ, 運動会, 筋トレ, マラソン, テニス, サイクリング, 自転車, ダンス, フットサル, ボウリング
occasion:golf: ゴルフ
occasion:hiking: アウトドア, 登山, 山登り, やまのぼり, ハイキング, トレッキング, キャンプ, 釣り, バーベキュー, bbq, 高尾山
occasion:snow-sport: ウインタースポーツ, スキー, スノボ, スノーボード, スケート, ゲレンデ, 雪山, 初日の出
occasion:chores: 体を動かす作業, 作業, 引っ越し, 引越し, 掃除, ボランティア, 畑, 庭仕事, ガーデニング, バイト, 料理教室, 保育士, 園庭, 介護,
  子育て, 公園遊び
weather:freezing: 厳しい寒さ, 極寒, 氷点下, 真冬, 寒波, 凍える, 激寒, しばれる, 凍りつく, 真冬日
weather:cold: 寒い日, 寒い, さむい, 寒さ, 冷える, 冷え込む, 寒/形容詞, さぶい, 寒っ, さむっ, さみい, さむー, 底冷え, 木枯らし, 息が白い, 霜
weather:chilly cue:indoors: 冷房, エアコン, クーラー
weather:chilly: 肌寒い日, 肌寒い, はだざむい, ひんやり, 寒暖差, 季節の変わり目, 涼しくなる, 涼しい日, 花冷え, 夜風, 朝晩は冷
weather:mild: 過ごしやすい日, 過ごしやすい, ぽかぽか, 暖かくなる, 暖かい日
weather:hot: 暑い日, 暑い, あつい, 暑さ, 猛暑, 酷暑, 蒸し暑い, 炎天下, 真夏日, 暑/形容詞, 暑っ, あっつい, あちい, あつっ, 熱中症, 汗だく, うだる,
  灼熱, 残暑, 夏日, クールビズ
sky:rain: 雨の日, 雨, あめ/名詞, 梅雨, 台風, 大雨, 土砂降り
sky:snow: 雪の日, 雪, ゆき/名詞, 大雪, 吹雪
sky:wind: 風の強い日, 風が強い, 強風
season:spring: 春, 春先, 春物, 春服, 3月, 4月, 5月, 三月, 四月, 五月, ゴールデンウィーク
season:summer: 夏, なつ/名詞, 真夏, 初夏, 夏物, 夏服, 夏場, 夏休み, 6月, 7月, 8月, 六月, 七月, 八月, お盆
season:autumn: 秋, 秋口, 秋物, 秋服, 9月, 10月, 11月, 九月, 十月, 十一月
season:winter: 冬, ふゆ, 冬物, 冬服, 冬場, 秋冬, 12月, 1月, 2月, 十二月, 一月, 二月, 年末, 正月, 年越し, 大晦日, 元旦, 初詣, 除夜
body:slimmer: 着やせ, 着痩せ, 細見え, 細く見える, 細く見せる, 痩せて見える, ぽっちゃり, 太る, 体型カバー, 体型を隠す, すっきり見え
body:taller: 背を高く見せること, 背が低い, 身長が低い, 低身長, 小柄, 背を高く, 背が高く見, 脚長, 足長, 脚を長く, 足を長く, スタイルアップ,
  身長を盛, 背を盛
body:shoulders: 肩幅を広く見せること, 肩幅を広く, 肩幅が広く見, 肩幅が狭い, なで肩, 撫で肩
body:tall: 高身長, 背が高い, 身長が高い
body:legs: 脚のカバー, 脚が太い, 足が太い, 下半身, 太もも, ふくらはぎ, 脚を出す, 足を出す, 脚は出す, 足は出す, 脚出す, 足出す, 脚を隠す, 足を隠す,
  脚が出る, 足が出る, 脚を見せる, 足を見せる, 生足, 膝が見える, 膝を出す, 膝が出る, ひざが見える, ひざを出す, 膝を隠す, 膝は出す, 脚は見せる,
  足は見せる, 脚に自信, 足に自信, 脚が見える, 足が見える, o脚, 脚がコンプレックス, 膝に傷, 膝に手術, 脚に傷, 膝を隠せ
body:arms: 腕のカバー, 二の腕, 腕を出す, 腕は出す, 腕を隠す, 腕が太い, 腕が出る, 日焼け, 腕は出せ, 腕を出せ
body:waist: お腹まわりのカバー, お腹まわり, お腹周り, お腹が出る, お腹を隠す, お腹が気になる, 妊娠, 妊婦, マタニティ
body:feet: 歩きやすさ, 歩きやすい, あるきやすい, たくさん歩く, よく歩く, 一日中歩く, 歩き回る, 立ち仕事, 立ちっぱなし, 足が痛い, 足が疲れる, 外反母趾, 靴擦れ
body:modest: 控えめな露出, 露出, 肌見せ, 肌を出す, 肌を見せる
gender:women: レディース, 女性, 女性用, 女物, 婦人, 女/名詞, 女子, ウィメンズ, women, womens, woman, ladies, 主婦, 女子大生, ol, 母親として,
  母として, ママとして, 歳女, 代女, 才女, 女の子
gender:men: メンズ, 男性, 男性用, 男物, 紳士, 男/名詞, 男子, men, mens, man, 僕, 俺, ぼく/名詞, おれ/名詞, 夫用, 旦那用, おじさん, おっさん,
  サラリーマン, 父親として, 父として, パパとして, 愚息, 歳男, 代男, 才男, 爺, 父です, 父親です, 夫です, 息子です, 男の子
gender:men gender:women: ユニセックス, 男女兼用, unisex

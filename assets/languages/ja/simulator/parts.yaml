# The pieces that the shopper's phrasings are made of, shared by both splits. Model-written.
# docs/simulator.md describes the notation. A rule named facet:value states that fact.

# Whole turns: one rule for each intent that wraps its phrasings in something more.
request: |
  {opener?}{asking}。{afterthought}|{asking}|{asking}|{asking}|{opener?}{asking}|{opener?}{asking}|{opener?}{asking}|{opener?}{asking}|{opener?}{asking}
  {aside}。{turning?}{asking}
asking: |
  {asking.occasion}|{asking.occasion}|{asking.occasion}|{asking.hint}|{asking.several}|{asking.several}|{asking.garment}|{asking.garment}|{asking.budget}
vague: |
  {opener?}{asking.vague}
new_request: |
  {turning}{asking}|{turning?}{asking}|{softener}{asking}|{turning?}{asking.again}
  {turning?}{written.request}|{softener?}{written.request}|{aside}。{turning?}{asking}
change: |
  {softener?}{changing}|{softener?}{changing}|{filler?}{changing}|{softener?}{changing}。(あと|それと、|それから|){wishing}
  {softener?}{changing}|{changing}|{changing}|{changing}。{thanks}|{aside}。{by_the_way}{changing}
new_wish: |
  {softener?}{wishing}|{filler?}{wishing}
  {wishing}|{softener?}{wishing}|{disliking}。{wishing}
another: |
  {softener?}{wanting_another}|{filler?}{wanting_another}|{disliking}。{wanting_another}
add: |
  {softener?}{adding}
remove: |
  {softener?}{removing}
cheaper: |
  {softener?}{haggling}
go_back: |
  {filler?}{going_back}
dislike: |
  {filler?}{disliking}
praise: |
  {cheer?}{praising}|{cheer?}{praising}|{cheer?}{praising}(。|！){praising}
take_it: |
  {cheer?}{taking}|{praising}(。|！){taking}|{taking}。{leaving}|{praising}(。|！){leaving}
goodbye: |
  {leaving}
outfit_question: |
  {by_the_way?}{querying}|{by_the_way?}{querying}|{softener?}{querying}
  {querying}|{querying}|{querying}{querying}
shop_question: |
  {by_the_way?}{querying.shop}
  {querying.shop}|{querying.shop}|{querying.shop}|{thanks}。{by_the_way}{querying.shop}
chat: |
  {chat_lead?}{aside}|{chat_lead?}{aside}|{aside}|{aside}|{aside}|{chat_lead?}{aside}。{aside}
aside: |
  {small_talk}|{written.small_talk}|{borrowed.small_talk}
tell_occasion: |
  {filler?}{telling.occasion}
tell_type: |
  {filler?}{telling.type}|{filler?}{telling.type}|{filler?}{telling.type}|{telling.type}。{afterthought}
tell_mood: |
  {filler?}{telling.mood}|{filler?}{telling.mood}|{filler?}{telling.mood}|{telling.mood}。{afterthought}

opener: |
  こんにちは。|こんにちは！|[こんばんは。|やっほー、]|[すみません、|ねえ、]|[あの、|ねえねえ、]|えっと、|実は|[はい、|うん、]|じゃあ、|[はじめまして。|どうも、]|メプシ[さん]、
  ちょっと相談[なのですが|なんだけど]、|[助けてください！|助けて！]|急ぎ{but}、|服選びが苦手で、|センスに自信がなくて、|クローゼットを見ても決まらなくて。
  初めて[使います|使うんだけど]。|{wearer}{but}、|{wearer}[です|だよ]。|{wearer}[です]。|それはそうと、|ここ数日ずっと悩んで[います|る]。|友達にすすめられて[来ました|来た]。
afterthought: |
  {-garment}は(なしで|苦手[です]|避けたい[です])|よろしく[お願いします]|できれば{mood.adverb}|予算は{budget}|{colour}だとうれしい[です]|[お願いします|頼む]|迷って[います|る]|{body}、そこも考えて{give}|楽しみ[です]
turning: |
  あと、|それと、|今度は|次は|じゃあ、|それはいいとして、|もう一つ、|あ、そうだ、|予定が[変わりました|変わった]。|やっぱり|よく考えたら|[すみません、間違えました|ごめん、間違えた]。|最初からやり直しで。|今のは忘れて、
softener: |
  (いい[です]ね|かわいい[ですね]|素敵[ですね]|[気に入りました|気に入った])(。|！)(でも|ただ、|)|ありがとう[ございます](。|！)(でも|ただ、|あと、|ちなみに|)
  (いい|かわいい|悪くない|全体的にはいい|好きな感じな|素敵な)[んですが|んだけど]、|[すみません、|ごめん、]|[はい。|うん、]でも|[いえ、|いや、]|うーん、|じゃあ|それなら|なるほど。じゃあ|あ、
  {praising}(。|！)(でも|ただ、|けど|)|{thanks}(。|！|、)(それと、|もう一つだけ、|最後に、|あ、そうだ、|)|(お|わあ|あ)、(いいね|かわいい|素敵)。(でも|ただ)
filler: |
  うーん、|うーん…|あ、|えっと、|そう[です|だ]ね、|じゃあ|やっぱり|んー|えー、|まあ、
cheer: |
  わあ、|おお、|お、|[はい、|うん、]|あ、|えっ、|わー|おー！
by_the_way: |
  ちなみに|ちなみに、|ところで、|あ、|あと、|じゃあ|質問{but}、|一つ聞きたい[のですが|んだけど]、|そういえば|[すみません、|ねえ、]
chat_lead: |
  あー、|ねえ、|そういえば|ところで|はあ、|あ、そうだ、|関係ない[ですが|けど]、|[聞いてください、|聞いてよ、]|いやー、|なんか|実は
  それにしても|しかし|話は[変わりますが|変わるけど]、
wearer: |
  (20代|30代|40代|50代|60代|20代後半|アラサー|アラフォー)(女性|男性|の会社員|の主婦|男|女|)|大学生|高校生|男性|女性|男|社会人一年目|二児の母|25歳

# Ways to ask. {give} follows a verb in its て form.
but: |
  [なんですが|なんだけど]|[ですが|だけど]|[なのですが|なんだけどさ]|[なんですけど|なんだが]
though: |
  [んですが|んだけど]|[のですが|んだけど]|[んですけど|んだけどさ]|ので
is: |
  [です]|[です|だよ]|[ですね|かな]|
q: |
  [ですか]？|[ですか|かな]？|[でしょうか]？
got: |
  [ありますか|ある]？|[ありますか|ある]？|[ありませんか|ない]？|[ないですか|ないかな]？|[ありますでしょうか|あったりする]？
give: |
  [ください]|[ください]|[ください]|[ください|よ]|[もらえますか？|くれる？]|[いただけますか？|くれない？]|ほしい[です]|[ほしいのですが|ほしいな]|[くれませんか？|ちょうだい]|[いただけると助かります|みて]
wo: |
  を|を|[を]
please: |
  教えて{give}|教えて{give}|選んで{give}|見せて{give}|(提案して|探して|考えて|おすすめして){give}|お願い[します]|お願い[できますか？|できる？]
seeking: |
  {wo}{please}|{wo}{please}|{wo}{please}|[は]{got}|って{got}|を探して[います|る]|を探して[いるのですが|るんだけど]|がほしい[です]|が(見たい|知りたい)[です]|のおすすめは？|[をください|ちょうだい]
swap: |
  に変えて{give}|に変えて{give}|にして{give}|にして{give}|に変更して{give}|に[できますか|できる]？|に変えたい[です]|でお願い[します]|がいい[です]|に[しましょう|しよう]|にチェンジ[で]
what_to_wear: |
  何{wo}着(ればいい|たらいい|ていけばいい){q}|何{wo}着[ましょう|よう]|どんな(服|格好|服装)がいい{q}|何を着たらいいか[わかりません|わからない]|着る(服|もの)が[ありません|ない]
  服(に迷って|で悩んで)[います|る]|服が[決まりません|決まらない]|{clothes}{wo}{please}|{clothes}{wo}{please}|コーデして{give}|服[は]どう[したらいいですか|しよう]？
clothes: |
  服|服|服|コーデ|コーデ|服装|洋服|格好|スタイル|コーディネート
one: |
  [もの|の]|[もの|やつ]|の
a_bit: |
  もう少し|もっと|もうちょっと|もっと|少し|もう少しだけ
too: |
  ちょっと|少し|なんか|かなり|やや||
other: |
  (別の|ほかの|違う)[もの|やつ]|別の|ほかの|違うの|別のデザイン
this: |
  この|この|この|その|今の||||
piece: |
  {shown}|{shown}|{shown}|{type:shoes}|{type:top}|{type:bottom}|{type:outer}
asked_piece: |
  {this}{=shown}|{this}{=shown}|{=piece}|これ|この服
wa: |
  は|は|って|[は|、]

attribute: |
  値段|価格|素材|生地|色|カラー|サイズ|寸法|丈|長さ|厚さ|シルエット|柄|デザイン|伸縮性|洗濯方法|裏地|在庫|ブランド|特徴|着心地|袖の長さ|サイズ感|暖かさ
shop_topic: |
  配送|送料|お届け日|発送|返品|交換|返金|支払い|支払い方法|注文|キャンセル|ポイント|クーポン|会員登録|お店の場所|営業時間|問い合わせ先|ギフト包装|裾上げ|再入荷|試着|セール|購入方法
thanks: |
  ありがとう[ございます]|ありがとう[ございました]|ありがとう|[感謝です|サンキュー]|[助かりました|助かった]|どうもありがとう
farewell: |
  [さようなら|じゃあね]|[失礼します|バイバイ]|また[来ます|来るね]|[それでは、また|またね]|よい(一日|週末)を|お疲れさま[です]|おやすみ[なさい]|[ではまた|じゃあまた]
good: |
  いい[です]|いい[です]ね|素敵[です]|かわいい[です]|[気に入りました|気に入った]|好き[です]|おしゃれ[です]|いい感じ[です]|満足[です]|完璧[です]|最高[です]|好み[です]
bad: |
  微妙[です]|いまいち[です]|[気に入りません|気に入らない]|好きじゃない[です]|嫌[です]|残念[です]|[違います|違う]|よくない[です]|好みじゃない[です]|いまひとつ[です]|変[です]|物足りない[です]
very: |
  とても|すごく|かなり|めっちゃ|本当に|なかなか|けっこう|超

# When, where and with whom.
when: |
  明日|明日、|今日|今週末、|週末に|来週|あさって|土曜日に|金曜の夜、|来月|今度|今度、|久しぶりに|初めて|このあと|急に|もうすぐ
with: |
  友達と|彼氏と|彼女と|家族で|母と|夫と|妻と|子どもと|同僚と|一人で|姉と|ママ友と|先輩と|両親と
event: |
  {occasion:everyday/event}|{occasion:everyday/event}|{occasion:social/event}|{occasion:social/event}|{occasion:social/event}|{occasion:social/event}
  {occasion:trip/event}|{occasion:trip/event}|{occasion:sport/event}|{occasion:chore/event}|{occasion:photo/event}|{dress-code:any/event}|{dress-code:any/event}|{dress-code:any/event}
place: |
  {occasion:everyday/place}|{occasion:everyday/place}|{occasion:everyday/place}|{occasion:social/place}|{occasion:social/place}|{occasion:trip/place}|{occasion:trip/place}|{occasion:sport/place}|{dress-code:any/place}
errand: |
  {occasion:everyday/errand}|{occasion:everyday/errand}|{occasion:social/errand}|{occasion:social/errand}|{occasion:trip/errand}|{occasion:sport/errand}|{occasion:chore/errand}|{occasion:photo/errand}|{dress-code:any/errand}
destination: |
  {event}に|{event}に|{with?}{place}(に|に|へ)|{errand}
look: |
  {occasion:everyday/look}|{occasion:everyday/look}|{occasion:social/look}|{occasion:trip/look}|{dress-code:any/look}
because: |
  {when?}{destination}(行く{though}、|行く{though}、|[行きます|行く]。|行くことになって、|行く予定で、|行くことに[なりました|なった]。|行かなきゃいけなくて、)
  {when?}{event}(がある{though}、|があって、|が[あります|ある]。|{but}、|なので、|[です|なんだ]。)
for: |
  {when?}{destination}(行くときの|行くときに着る|行く日の|着ていく)|{event}(に着ていく|で着る|に着ていける|用の|向けの|のときの|の)|({event}|{place})に(合う|ぴったりの|ふさわしい|おすすめの|着ていく)

# Weather.
weather: |
  {weather:cold/clause}|{weather:other/clause}|{weather:other/clause}
weather.adjective: |
  {weather:cold/adjective}|{weather:other/adjective}|{weather:other/adjective}
weather.said: |
  {weather:cold/said}|{weather:other/said}|{weather:other/said}
season: |
  {weather:cold/noun}|{weather:other/noun}|{weather:other/noun}
weather:cold/clause: |
  (寒い|肌寒い|冷える|寒くなってきた|雪が降る|風が強い|朝晩冷え込む|寒がりな|氷点下になる|真冬並みに寒いらしい){though}、|気温が(0|3|5)度らしくて、
weather:other/clause: |
  (暑い|蒸し暑い|暑くなりそうな|涼しくなってきた|暖かくなってきた|雨が降る|雨っぽい|梅雨な|猛暑な|汗っかきな|暑がりな|春な|秋な){though}、|(18|22|25|30|35)度(になるらしくて|の予報で)、
weather:cold/adjective: |
  暖かい|あったかい|冬の|冬用の|真冬に着る|寒い日の|雪の日の|厚手の|防寒できる|肌寒い日の
weather:other/adjective: |
  涼しい|涼しげな|夏の|春の|秋の|春らしい|秋っぽい|季節の変わり目の|暑い日の|雨の日の|梅雨どきの|薄手の|通気性のいい|初夏に着る|夏用の
weather:cold/said: |
  {too}(寒い[です]|寒そう[です]|寒いらしい[です]|肌寒いと[思います|思う]|冷えるみたい[です])|雪の予報{is}|氷点下らしい[です]|(0|3|6)度くらい{is}|風が強いみたい[です]|夜は[冷えます|冷える]
weather:other/said: |
  {too}(暑い[です]|暑そう[です]|暑いらしい[です]|蒸し暑いと[思います|思う]|涼しいみたい[です]|暖かいと[思います|思う])|雨(の予報{is}|が降りそう[です]|かも)|(15|18|20|24|28|33)度くらい{is}|晴れるみたい[です]|暑くも寒くもない[です]
weather:cold/noun: |
  冬|真冬|初冬|秋の終わり|12月|1月|2月|年末
weather:other/noun: |
  春|夏|秋|初夏|真夏|秋口|梅雨|春先|4月|5月|7月|8月|10月

# Mood, colour, body, money.
mood: |
  {mood:any/stem}な|{mood:any/stem}な|{mood:any/stem}な|{mood:any/adjective}|{mood:any/adjective}|{mood:feminine/adjective}|{mood:any/stem}(で|だけど){mood:any/stem}な
mood.adverb: |
  {mood:any/stem}に|{mood:any/stem}に|{mood:any/adverb}
mood:any/stem: |
  きれいめ|カジュアル|シンプル|上品|華やか|シック|ラフ|楽|ナチュラル|フォーマル|スポーティー|クール|モード|ベーシック|個性的|爽やか|知的|無難|派手|控えめ|レトロ|ボーイッシュ|きれいめ|カジュアル
  きれい|清潔|セクシー|大胆|ユニーク|ポップ|軽やか|地味|マニッシュ|コンサバ|ゴージャス
mood:any/adjective: |
  大人っぽい|かわいい|かっこいい|落ち着いた|きちんとした|きちんと感のある|動きやすい|ゆるっとした|こなれた|清潔感のある|高見えする|目立たない|若々しい|今っぽい|ストリート系の|韓国っぽい|頑張りすぎない
mood:any/adverb: |
  大人っぽく|かわいく|かっこよく|きちんと|動きやすく|女性らしく|若々しく|落ち着いた感じに|すっきり|ゆるく
mood:feminine/adjective: |
  フェミニンな|女性らしい|ガーリーな|清楚な|甘めの|ロマンチックな|エレガントな|ふんわりした|女の子らしい
colour: |
  {colour:any/noun}
colour.adjective: |
  {colour:any/noun}の|{colour:any/noun}の|{colour:any/adjective}
colour:any/noun: |
  黒|黒|ブラック|白|白|ホワイト|アイボリー|ベージュ|ネイビー|紺|グレー|チャコール|茶色|ブラウン|キャメル|カーキ|赤|ボルドー|ワインレッド|ピンク|黄色|オレンジ|緑|グリーン|ミント|青|ブルー|水色|紫|ラベンダー
  明るい色|暗い色|暗めの色|淡い色|パステルカラー|モノトーン|くすみカラー|アースカラー|ビビッドな色|濃い色|寒色系|暖色系
  クリーム色|黄緑|オリーブ|マスタード|コーラル|生成り|えんじ|からし色|シルバー|ゴールド|モカ|ターコイズ|グレージュ|ライトグレー|深緑
colour:any/adjective: |
  黒い|白い|赤い|青い|黄色い|明るい|暗めの|黒っぽい|白っぽい|ベージュ系の|ブルー系の
detail: |
  長めの|短めの|ロング丈の|ゆったりした|オーバーサイズの|細身の|定番の|無地の|チェックの|ストライプの|花柄の|リネンの|綿の|ウールの|レザーの|薄手の|厚手の|軽い|{colour.adjective}|{colour.adjective}|{colour.adjective}|{mood}|{mood}
comparative: |
  長い|短い|明るい|暗い|薄い|厚い|暖かい|涼しい|楽な|ゆったりした|タイトな|きちんとした|カジュアルな|華やかな|シンプルな|軽い|落ち着いた|かわいい|フォーマルな|地味な|淡い|濃い|派手じゃない|堅くない|大人っぽい
adverb: |
  長く|短く|明るく|暗めに|薄手に|暖かく|涼しく|ゆったりめに|細身に|軽く|シンプルに|地味に
flaw: |
  (長|短|暗|明る|派手|地味|ぴったりし|厚|薄|カジュアル|堅|甘|目立ち)[すぎます|すぎ]|(長|短|派手|地味|カジュアル)[すぎる気がします|すぎるかも]|(暑|寒|動きにく|窮屈|重|透け)そう[です]|(子どもっぽい|ダサい|古くさい|おばさんっぽい)[です]|(太って|老けて)見えそう[です]
body: |
  {body:any}
body:any: |
  (背が低い|背が高い|ぽっちゃりな|お腹が気になる|二の腕が気になる|脚が太い|肩幅が広い|痩せ型な|妊娠中な|最近太った|骨格ウェーブな|骨格ストレートな|なで肩な){though}|身長(150|158|170|180)cm{but}
body:any/adjective: |
  着痩せする|細く見える|背が高く見える|脚が長く見える|体型カバーできる|お腹が目立たない|二の腕が隠れる|露出の少ない
sum: |
  (1|2|3|4|5)万円|(1|2|3)万円|(5000|8000|10000|15000|20000|12,000|30,000)円|(一|二|三|五)万円|(1|2|3)万|(5|7|8)千円|1万5千円|1.5万|(1〜2|2〜3)万円|¥(9800|15,000)
budget: |
  {budget:any}
budget:any: |
  {sum}(以内|以内|以下|まで|くらい|程度|前後|)
thrift:any: |
  安い|プチプラの|コスパのいい|高くない|お手頃な|安くておしゃれな

# Garments. Each type:... is a concept of assets/taxonomy.yaml.
garment: |
  {bottom}|{bottom}|{bottom}|{top}|{outer}|{shoes}
described: |
  {detail?}{garment}|{detail}{garment}
bottom: |
  {type:pants}|{type:pants}|{type:skirt}|{type:skirt}|{type:dress}|{type:dress}|{type:jeans}|{type:slacks}|{type:shorts}|{type:leggings}|{type:joggers}
main_type: |
  {type:pants}|{type:skirt}|{type:dress}
top: |
  {type:shirt}|{type:blouse}|{type:sweater}|{type:tee}|{type:sweatshirt}|{type:hoodie}
outer: |
  {type:coat}|{type:trench}|{type:jacket}|{type:cardigan}|{type:puffer}|{type:jumper}|{type:vest}|{type:outer}
shoes: |
  {type:sneakers}|{type:sneakers}|{type:dress-shoes}|{type:heels}|{type:loafers}|{type:flats}|{type:boots}|{type:sandals}
type:outer: アウター|アウター|上着|羽織り|羽織もの
type:coat: コート|コート|ロングコート
type:trench: トレンチコート|トレンチ
type:jacket: ジャケット|ジャケット|ブレザー
type:cardigan: カーディガン|カーディガン|カーデ
type:puffer: ダウン|ダウンジャケット
type:jumper: ブルゾン|ジャンパー|ウインドブレーカー|マウンテンパーカー
type:vest: ベスト|ジレ
type:top: トップス|トップス|トップス|上の服|インナー
type:shirt: シャツ|シャツ|ワイシャツ
type:blouse: ブラウス
type:sweater: ニット|セーター|ニット|タートルネック|プルオーバー|ハイネック
type:tee: Tシャツ|Tシャツ|カットソー|ロンT
type:sweatshirt: スウェット|トレーナー
type:hoodie: パーカー|フーディー
type:bottom: ボトムス|ボトムス|ボトム|下の服
type:pants: パンツ|パンツ|パンツ|ズボン|ワイドパンツ|チノパン|カーゴパンツ|長ズボン|ガウチョ
type:jeans: デニム|ジーンズ|ジーパン
type:slacks: スラックス|テーパードパンツ
type:shorts: ショートパンツ|短パン|ハーフパンツ
type:leggings: レギンス
type:joggers: ジョガーパンツ|ジャージ
type:skirt: スカート|スカート|スカート|ロングスカート|ミニスカート|プリーツスカート|フレアスカート|タイトスカート
type:dress: ワンピース|ワンピース|ワンピース|ワンピ|ドレス
type:shoes: 靴|靴|靴|シューズ|足元
type:sneakers: スニーカー|スニーカー|運動靴
type:dress-shoes: 革靴
type:heels: ヒール|パンプス|パンプス|ハイヒール
type:loafers: ローファー
type:flats: フラットシューズ|バレエシューズ|ぺたんこ靴
type:boots: ブーツ|ショートブーツ
type:sandals: サンダル|ミュール|ビーサン|スリッパ|サボ

# Particular needs, and their reasons.
need:any: |
  長袖の|半袖の|袖のある|袖が長い|ひざ丈の|足首まである|丈が(長い|短い|ほどよい)|ヒールが(低い|ある|高い|ない)|首元が(詰まった|開いていない)|ウエストが(ゴムの|締まった)|ゆとりのある|体の線が出ない|透けない
  ポケットのある|シワにならない|濡れてもいい|柄が(ない|ある|控えめな)|(綿|麻|ウール|革|デニム|シルク)素材の|(チェック|ボーダー|ドット|花柄)が入った|フード付きの|厚みのある|家で洗える|よく伸びる
reason: |
  (たくさん歩く|ずっと立っている|長く座る|よく動く|自転車に乗る|子どもを抱っこする|運転する|会社の規定がある|年上の方が多い|足首を痛めている|ひざが悪い|荷物が多い|座敷に上がる|汚れるかもしれない|写真をたくさん撮る)(ので|から)、
garment:any/english: |
  (a |the |black |white |)(dress|skirt|coat|jacket|jeans|shoes|sneakers|shirt|pants|top)

# Small talk.
past: |
  昨日|おととい|先週|この前の週末|さっき|今朝|ゆうべ|去年|この間|先日
felt: |
  楽しかった[です]|[疲れました|疲れた]|大変[でした|だった]|よかった[です]|退屈[でした|だった]|くたくた[です]|すごい人[でした|だった]|バタバタ[でした|だった]|感動[しました|した]|いまいち[でした|だった]
mishap: |
  [転びました|転んだ]|道に[迷いました|迷った]|雨に[降られました|降られた]|風邪を[ひきました|ひいた]|終電を[逃しました|逃した]|友達ともめ[ました|た]|お金を使い[すぎました|すぎた]|スマホを[忘れました|忘れた]
feeling: |
  [疲れました|疲れた](|なあ|ね)|へとへと[です]|眠い([です]|なあ)|暇([です]|だなあ)|お腹が[すきました|すいた]|気分が(いい|よくない|重い)[です]|忙しい[です]|だるい[です]|憂うつ[です]|楽しい[です]|もやもや[します|する]
subject: |
  相対性理論|ブラックホール|人工知能|為替|不動産|世界史|微分積分|光合成|民主主義|温暖化|確定申告|プログラミング|哲学|保険|進化論|選挙|英文法|ダイエット
thing: |
  コーヒー|ラーメン|ピザ|カレー|ケーキ|ワイン|果物|映画|ドラマ|音楽|本|ゲーム|野球|サッカー|猫|犬|スマホ|パソコン|イヤホン|車|自転車|ベッド|ソファ|株|カメラ|香水|サプリ|レストラン|アイドル|漫画|ボードゲーム|観葉植物

"yes": |
  [はい|うん]|[はい|うん]|[はい|うん]|[ええ|おう]|[はい|オッケー]|[そうですね|そうだね]|いい[です]ね|[はーい|うんうん]
"no": |
  [いいえ|ううん]|[いいえ|いや]|[いえ|いや]|[いえいえ|いやー]

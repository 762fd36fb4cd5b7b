# What the stylist says in Japanese around the catalogue's facts. Model-written. A list is taken in turn.

joiners: {sentences: "", list: 、, alternatives: または}
names: {another: "別の{name}", coloured: "{colour}の{type}", patterned: "{pattern}{type}", plainly: {trousers: パンツ}}
prices:
  amount: "{number}{unit}"
  usual: JPY
  units: {KRW: ウォン, JPY: 円, USD: ドル, EUR: ユーロ}
  names: {KRW: ウォン, JPY: 円, USD: ドル, EUR: ユーロ}
traits: {colour: "{trait}", material: "{trait}素材", detail: "{trait}仕様"}
topics: {price: 価格, colour: 色, material: 素材, size: サイズ, length: 丈, pattern: 柄, sleeve: 袖, heel: ヒール, other: その点,
         shipping: 配送, returns: 返品と交換, contact: お問い合わせ先, purchase: ご購入方法, discount: 割引, wrapping: ギフト包装}

wishes:
  of_piece: "{piece}：{wish}"
  refused: "{wish}以外"
  size: "{size}サイズ"
  scopes: {total: 合計, each: 1点あたり}
  at_most: "{scope} {price}以下"
  at_least: "{scope} {price}以上"
  cheaper: もっと安く

outfit:
  opening: [こちらのコーデはいかがでしょう。, ご希望に合わせて選んでみました。, 新しく組んでみました。]
  pieces: ["{names}を合わせました。", "{names}の組み合わせです。"]
  single: "お探しの一点は{name}です。ほかは合わせ方の例です。"
  changed: ["{names}に変えてみました。", "今度は{names}を選びました。"]
  added: "{names}を足しました。"
  removed: "{type}は外しました。"
  rest_kept: ほかはそのままです。
  same: 今のコーデのままにしますね。
  back: 先ほどのコーデに戻しますね。
  lacking: "{slots}はお取り扱いがないため、それ以外を選びました。"
  nothing: 申し訳ありません、今ご案内できる商品がありません。

unmet:
  quoted: "「{wish}」"
  wishes: "申し訳ありません、{wishes}のご希望には、今ある商品ではお応えできませんでした。"
  cheaper: 申し訳ありません、今のご希望の中では、これより安い商品がありません。
  currency: "当店の価格は{currency}建てのため、そのご予算には合わせられませんでした。{currency}でお知らせください。"
  no_prices: 商品に価格の情報がないため、ご予算には合わせられませんでした。
  nearest: いちばん近いものをご案内します。

reasons:
  owned: "お手持ちの{type}の代わりに置いた、近い商品です。"
  kept: "気に入っていただいた{type}はそのままです。"
  traits: "ご希望どおり、{traits}の{type}です。"
  type: "ご希望の{type}です。"
  described:
    mood: "お探しの{wish}にぴったりです。"
    occasion: "{wish}向けとして紹介されている商品です。"
    season: "{wish}に活躍するアイテムです。"
  suits:
    occasion: "{wish}には、{trait}がよく合います。"
    weather: "{trait}なので、{wish}に向いています。"
    sky: "{trait}なので、{wish}に向いています。"
    season: "{trait}で{wish}らしさを出しました。"
    mood: "{trait}が{wish}を引き立てます。"
    body: "{trait}なので、{wish}に役立ちます。"
  matching: "{other}と同じ{colour}でそろえて、まとまりを出しました。"
  neutral: "{colour}が{other}と自然になじみます。"
  accent: "{colour}がコーデの差し色になります。"
  plain: "全体の雰囲気に合わせて選んだ{name}です。"

answers:
  fact: "{type}は{fact}です。"
  total: "合計は{price}です。"
  total_to_buy: "お手持ちのものを除くと{price}です。"
  single: "{type}のお値段は{price}です。"
  owned: "{type}はお手持ちのものをお使いください。"
  why: "{name}：{reason}"
  unknown: "{types}の{topic}については、商品情報に記載がありません。"
  not_worn: "今のコーデに{type}は入っていません。"
  care: お洗濯やお手入れの方法は、こちらでは確認できません。商品ページかタグをご覧ください。
  stock: 商品情報では、ご覧の商品はどれも在庫があります。
  see_page: その点は、こちらでは確認できません。商品ページをご覧ください。
  detail: "商品情報に「{detail}」とあるのは、{types}です。"
  no_detail: "商品情報に「{detail}」の記載はありません。"
  no_policy: "{topic}については、こちらに情報がありません。お店に直接お問い合わせください。"
  summary: "今ご覧いただいているのは、{names}です。"
  can_tell: 商品情報にある価格、色、素材、サイズでしたら、すぐにお答えできます。

talk:
  greeting: こんにちは、メプシです。どんな服をお探しですか？
  shop_greeting: "こんにちは、{shop}です。どんな服をお探しですか？"
  restart: はい、最初からやり直しましょう。どんな服をお探しですか？
  blank: お探しの服を言葉で教えてください。着ていく場面だけでも大丈夫です。
  foreign: 韓国語と日本語でご案内できます。 한국어와 일본어로 도와드릴 수 있어요. I speak Korean and Japanese.
  distress: とてもつらかったですね。話してくださってありがとうございます。ひとりで抱え込まなくて大丈夫です。日本にお住まいなら、よりそいホットライン（0120-279-338）が24時間お話を聞いてくれます。今すぐ危ないと感じたら、119番に電話するか、近くの人に知らせてください。
  # A message made of these alone gets the stylist's usual greeting or goodbye, with no small talk before it.
  formulas: [こんにちは, こんばんは, はじめまして, 初めまして, どうも, よろしく, お願いします, ありがとう, ございます, ございました, さようなら, はい]
  written: [そうなんですね。よかったら、もう少し聞かせてください。, そんなことがあったんですね。続きも聞きたいです。]
  cannot_say: [すみません、それは私には分からないんです。, それは私にはお答えするのが難しいです。]
  steer_anywhere: お出かけの予定があれば、コーデもお手伝いしますね。
  steer: [服をお探しのときは、お気軽にどうぞ。, 気分に合う服もお選びできますよ。]
  steer_back: [コーデで変えたいところがあれば、お知らせください。, ご覧のコーデはそのままにしてあります。, ほかのコーデも、いつでもお出しできます。]

# By the tag of the question asked, or else by the act. Each is sent as the shopper's own words.
quick_replies:
  greet: [結婚式に着ていく服を選んでください, 通勤用のコーデをお願いします, 週末のデートの服を見せてください]
  recommend: [別のコーデを見せてください, もっと安くしてください, なぜこれを選んだのですか？]
  suggest: [はい, いいえ]
  ASK_OCCASION: [通勤, デート, 結婚式, 旅行]
  ASK_TYPE: [パンツ, スカート, ワンピース]
  ASK_MOOD: [きれいめ, カジュアル, 華やか]
  ASK_WEATHER: [暑いです, 肌寒いです, 寒いです]
  ASK_COLOUR: [明るい色, 暗めの色, パステルカラー]
  ASK_CHANGE: [トップスを変えて, ボトムスを変えて, 靴を変えて, 全部変えて]
  any_question: おまかせします

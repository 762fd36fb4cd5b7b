# The words on the page. `{}` stands for a value, in the order given.
name: 日本語
languages: 言語
tabs: {chat: スタイリスト, explorer: 埋め込み探索}

openers:
  - 週末のデートに着るワンピースのコーデを見せて
  - 面接用のきちんとしたメンズの服を4万円以内で
  - 寒い日の通勤コーデをお願い。スカート以外で
  - 夏の旅行で涼しく過ごせる服がほしい

# What the explorer's boxes start with, for this language's models.
examples:
  word: ジーンズ
  other_word: ジーンズ
  seeds: コート 夏 コーヒー 旅行
  things: ジーンズ パーカー スニーカー シャツ パンプス ネクタイ コート ダウン 半袖 サンダル ワンピース セーター ジャケット ブーツ
  pairs: カジュアル - スーツ, 夏 - 冬
  expression: ブーツ - 冬 + 夏
  first: 結婚式に着るワンピースを探しています
  second: 披露宴のドレスを選んでください
  phrase: 暖かくてやわらかい冬のニット

chat:
  headline: 今日は何を着ましょう？
  introduction: 行き先やお天気、ご予算を教えてください。靴までひと揃いでご提案します。
  conversation: 会話
  message: メッセージ
  placeholder: どんな服をお探しですか？
  send: 送信
  undo: ひとつ戻す
  restart: 最初から
  understood: ご希望
  implied: お話から推測した条件
  unmet: かなえられなかった条件
  forget: 「{}」の条件を外す
  look: コーデ {}
  outer: アウター
  top: トップス
  bottom: ボトムス
  shoes: シューズ
  dress: ワンピース
  total: 合計
  fresh: 新しい提案
  kept: キープ中
  link: 商品を見る
  actions: {swap: 変える, keep: キープ, similar: 似たもの}
  clicks: {swap: "{}を変える", keep: "{}をキープ", similar: "{}に似たものを見る"}
  save: コーデを保存
  saved: 保存済み
  wardrobe: 保存したコーデ
  wardrobe_empty: まだありません。「コーデを保存」を押すと、このブラウザに残ります。
  remove: 削除
  close: 閉じる
  upload:
    title: 自分の商品
    introduction: ショップから書き出したCSV、TSV、XLSXファイルで試せます。ご本人にだけ表示され、最後に使ってから1時間で削除されます。
    choose: ファイルを選ぶ
    reading: 読み込み中…
    summary: 商品{}点、対象外{}点
    leave: 元の商品に戻る
    refused: このファイルは読み込めませんでした。見出し行と商品名の列があるかご確認ください。
    large: ファイルが{}MBを超えています。商品を減らしてください。
  hints:
    empty: 行き先や、着てみたい服を入力してください。
    long: メッセージは{}文字までです。少し短くしてください。
    turns: 会話が上限に達しました。「最初から」を押してください。
    offline: ただいま接続できません。少し待ってからもう一度お送りください。
    expired: 商品ファイルの期限が切れたため、元の商品に戻りました。もう一度ファイルを選んでください。
    storage: このブラウザでは保存できないため、ページを離れるとコーデは消えます。
  trace:
    title: この返答ができるまで
    morphemes: 形態素
    conditions: 条件
    classes: 応答クラス
    chosen: 選択：クラス{}、{}
    masked: 除外：{}
    attended: 注目した商品
    candidates: 生成モデルの候補
    sources: {generator: 生成モデルが書いた返答です。, written: 用意した文を使いました。}
    scores: コーデのスコア

explorer:
  model: モデル
  other_model: 比べるモデル
  custom: 自分のモデル
  go: 表示
  method: 配置
  dimensions: 次元
  count: 単語数
  download: Projector TSVをダウンロード
  views:
    neighbours: 近い単語
    map: 単語マップ
    axes: 意味の軸
    arithmetic: 単語の計算
    similarity: 文の比較
    side_by_side: モデル比較
    classes: 応答クラス
    catalogue: 商品マップ
    search: 商品検索
  boxes:
    word: 単語（誤字があっても大丈夫）
    other_word: 比べるモデルに入れる単語
    seeds: 中心にする単語
    things: 並べる単語
    pairs: 軸にする単語のペア（2〜3組）
    expression: 単語の式
    first: 1つ目の文
    second: 2つ目の文
    phrase: 探している服の説明
  nearest: 近い単語
  subwords: サブワードごとの寄与
  unseen: 語彙にないため、サブワードから合成
  untrained: モデルになし
  shared: 共通する単語：{}語
  facts: "{} · {:,}語 · {}次元"
  cosine: コサイン類似度
  attention: 自己注意
  alignment: 形態素どうしの類似度
  not_attending: このモデル（{}）は注意機構を使いません。このベクトルに自己注意をかけた場合の重みです。
  classes_note: "{}クラスのうち、文を持つ{}クラスです。残りは商品情報や生成モデルから返答を作ります。"
  catalogue_note: 商品{:,}点を種類・名前・説明で配置しています（全{:,}点）。
  chart:
    help: ドラッグで移動、スクロールで拡大。キーボードは矢印と +、-、次の点は N、前の点は P です。
    closer: 拡大
    further: 縮小
    reset: 最初の位置に戻す
  hints:
    word: 単語を入力してください。
    sentence: それぞれの欄に文を入力してください。
    phrase: 探している服を短い言葉で入力してください。
    unknown: このモデルは「{}」のどの部分も知りません。モデルの言語で入力してください。
    long: 長すぎます。{}文字以内にしてください。
    sum: 「ブーツ - 冬 + 夏」のように、単語を + と - でつないでください。重みは「0.5 * 夏」のように前に書きます。
    zero: 単語が打ち消し合っています。どれかを変えてください。
    pairs: 「カジュアル - スーツ, 夏 - 冬」のように、異なる単語のペアを2〜3組入力してください。
    nothing: 見つかりませんでした。別の言葉でお試しください。

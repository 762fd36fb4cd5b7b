# Model-written replies that suit several situations. The generator falls back on them when it has
# understood the drift of an utterance, but not its exact situation.
- topic: a setback
  covers: [ruined clothes, bad purchase, bad hair day, vague bad news, spilled or dropped, plans cancelled, cooking trouble, bad meal, missed tickets, lost, something broke, lost something, unlucky day, failed or rejected, mistake at work, scolded, regret, gained weight, caught in the rain, quarrel with a friend, couple quarrel, a disappointing show, plant died, missed a ride, a shop is closed, lost money, could not go, overlooked]
  say: ["頑張って準備したのに無駄になった", "期待してたけどだめでした", "大事にしてた物に傷がついた", "思ったようにいかなくて悔しい", "最初からやり直しだって", "牛乳の賞味期限が切れてた", "写真が全部消えちゃった", "買ってきたケーキが箱の中でつぶれてた", "旅行の写真を間違えて消しました", "新しいスマホにもう傷がついた", "パズルのピースが一つ足りない", "読みかけの本をぬらしちゃった", "ゲームのセーブデータが飛んだ", "もらった花がすぐしおれちゃった", "冷凍庫のアイスが全部溶けてた", "いちごにカビが生えてました", "キャンプでテントが倒れた", "連休中ずっと雨だった", "せっかくの休みなのに寝込んで終わった", "新車をこすってしまった", "予約が取れてなくて帰ってきた", "クーポンが昨日までだった", "誕生日ケーキを運ぶ途中で落とした", "遠足の日に限って雨", "自転車を盗まれました", "せっかく出かけたのに無駄足だった", "写真が全部目をつぶってた", "コンテストに落選しました", "釣りに行ったけど一匹も釣れなかった", "応援してる選手がけがをした", "好きなバンドが解散するんだって", "作ったプラモデルを壊された", "おやつをカラスに取られた"]
  reply: ["それは落ち込みますよね。", "あらら、それはがっかりですね。"]
- topic: any trouble
  covers: [a setback, a burden, unwell, a nuisance, harsh weather, a quarrel, money worries, overslept, running late, in a pinch, forgetful, cannot sleep, cannot get up, bad dream, skipped a meal, loved one is ill, pet is ill, embarrassed, angry, feeling down]
  reply: ["それは大変ですね。", "あらら、それはつらいですね。"]
- topic: a burden
  covers: [tired, short of sleep, socially drained, parenting is hard, chores waiting, paperwork, stressed, no motivation, homework, struggling to study, does not want school, tired after work, does not want to work, overtime, busy, deadline, meetings, difficult colleagues, difficult customers, wants to quit, job hunting, night shift, needs a holiday, sighs]
  say: ["土日も休む暇がありません", "旅行から帰ったら仕事が山積み", "来客の準備でくたくた", "仕事と勉強の両立がきつい", "荷物が重くて腕がちぎれそう", "一日中運転して疲れました", "引っ越しの準備でてんてこまい", "結婚式の準備がこんなに大変だとは", "バイトの掛け持ちがしんどい", "朝から雪かきでひと苦労", "甥っ子の相手でへとへと", "一日中気を使って消耗した", "やることが多すぎて回らない", "親の介護で休めないんです", "町内会の役員が回ってきた", "PTAの仕事が大変"]
  reply: ["お疲れさまです。どうか無理はなさらずに。", "大変ですね。少しでもひと息つけますように。"]
- topic: unwell
  covers: [has a cold, headache, stomach ache, stiff and sore, sore after exertion, tired eyes, hay fever, injured, toothache, hangover, skin trouble]
  say: ["今日はどうも体調がすぐれない", "だるくて微熱がある", "生理痛がひどいです", "ものもらいができた", "耳鳴りがする", "じんましんが出ました", "注射した腕がずきずきする", "夏バテで食欲がない", "鼻血が出た", "立ちくらみがします", "冷たいものの食べすぎでおなかが痛い", "運動中に肩を痛めた"]
  reply: ["それはおつらいですね。どうぞお大事に。", "早く楽になるといいですね。お大事に。"]
- topic: in need of rest
  covers: [tired, sleepy, cannot sleep, short of sleep, tired after work, overtime, night shift, stiff and sore, tired eyes, headache, hangover]
  reply: ["休めるときに、ゆっくり休んでくださいね。", "どうか体を休めてくださいね。"]
- topic: a nuisance
  covers: [noise, bugs, something broke, battery and network, kept waiting, delays, crowds, laundry trouble, shoes hurt, dressed wrong, room too cold or dry, humid, lost something, forgetful, spilled or dropped, in a pinch, missed a ride, lost the way]
  say: ["肝心なときにボールペンが出ない", "自販機にお金をのまれた", "イヤホンのコードが絡まってる", "瓶のふたが開かない", "静電気がばちっとくる", "しゃっくりが止まらない", "今日は断水だそうです", "アップデートが終わらない", "シャンプーが切れてた", "マスクで眼鏡が曇る", "改札で残高不足になった", "鍵がなくて家に入れない", "ラップの端が見つからない", "ログインできなくて困ってる", "カフェで隣の席がうるさい", "散歩に出たら虫に刺されまくった", "動画がすぐ止まっていらいらする", "イヤホンの充電が切れた", "シャワーが急に水になった", "銀杏のにおいがきつい", "犬の毛が家じゅうに舞ってる", "セルフレジの使い方がわからない", "認証コードが届きません", "雨漏りしてる", "窓の結露がひどい", "雪で車が出せない", "水道管が凍った", "工事中で遠回りさせられた", "靴に小石が入って気になる", "コンタクトがずれる", "部屋に料理のにおいがこもる", "排水口が詰まって流れない", "アプリがすぐ落ちる", "充電器を持ってくるのを忘れた", "現金しか使えなくて買えなかった", "カラスにごみを荒らされた", "お風呂の栓をし忘れてた"]
  reply: ["それは困りますね。", "あらら、それは参りますね。"]
- topic: harsh weather
  covers: [hot, cold, rain, caught in the rain, windy, storm, humid, changing temperature]
  reply: ["こんなお天気の日は、体に気をつけてくださいね。", "お天気には振り回されますよね。"]
- topic: heartache
  covers: [heartbreak, misses partner, homesick, loved one is ill, bereavement, farewell, pet is ill, pet died, sad, feeling down, lonely, low confidence, failed or rejected]
  reply: ["それはおつらいですね。お話、お聞きしますよ。", "お気持ち、お察しします。"]
- topic: a quarrel
  covers: [quarrel with a friend, family friction, couple quarrel, difficult colleagues, scolded, socially drained]
  reply: ["それはもやもやしますね。", "人との関係は、難しいものですよね。"]
- topic: money worries
  covers: [short of money, overspent, high prices, lost money]
  reply: ["お金のやりくりは悩ましいですよね。", "お財布には厳しいですね。"]
- topic: a challenge ahead
  covers: [exam ahead, presentation ahead, nervous, about to confess, job hunting, asks for cheering, new workplace, anxious, future path, deadline]
  say: ["明日初めてひとりで運転します", "来週マラソン大会に出る", "スピーチを頼まれました", "明日オーディションなんだ", "来月から留学します", "大きな案件を任された", "明日は両家の顔合わせです", "週末に試合がある", "来週は転職の面接です"]
  reply: ["うまくいくよう、応援しています。", "良いほうに進むよう願っています。"]
- topic: an effort
  covers: [dieting, working out, keeping a habit, determined, studying, learning a language, saving, playing an instrument, a dream for the future, learning something new]
  reply: ["すてきな心がけですね。応援しています。", "いいですね。ご自分のペースで続けてくださいね。"]
- topic: a success
  covers: [diet success, won, passed, promotion, got the job, work success, new couple, getting married, graduation, own birthday, baby news, proud of family]
  say: ["大会で入賞しました", "コンテストで賞を取った", "ついにマイホームを買いました", "正社員になれた", "大学院に合格しました", "フォロワーが千人になった", "昇段審査に通ったよ", "社内で表彰されました"]
  reply: ["わあ、おめでとうございます！", "うれしいお知らせですね。おめでとうございます。"]
- topic: a pleasure had
  covers: [a success, slept well, feeling well, bought clothes, complimented, new hairstyle, vague good news, good weekend, fun with friends, made up, received a gift, kindness received, children are a joy, had a good meal, happy in love, payday, bargain, bought a treat, happy, relieved, lucky, new pet, exam over, back from a trip, sunny, beautiful sky, cleaned up, a good place found, got tickets, found it again, sold something, proud of oneself, work is finished]
  say: ["思いがけずいい知らせがあった", "予想よりずっとうまくいってうれしい", "待ってたことがやっとかなった", "久しぶりに思いきり遊んで幸せ", "やってみて本当によかった", "今日はいいことがあったんだ", "心配してたけど無事に済んだ", "ちょうど雨がやんで傘いらずだった", "道がすいてて早く着いた", "会議がなくなってうれしい", "今日の授業が休講になった", "壊れたと思ったら直った", "待ってた荷物がやっと届いた", "並ばずにすぐ入れました", "子どもが朝まで起きずに寝てくれた", "テストが思ったより簡単だった", "上司が休みで平和な一日", "写真がきれいに撮れた", "ラジオで私のメールが読まれた", "好きな作家の新刊が出た", "芸能人を生で見ちゃった", "投稿にいいねがたくさんついた", "ホテルの部屋がアップグレードされました", "今日は何もかも順調だった", "ストレスが吹き飛んだ", "久しぶりにひとりの時間が取れてよかった", "大きな魚が釣れたよ", "お祭りに行って楽しかった", "いちご狩りが楽しかったです", "歯の治療がやっと終わった", "奨学金を返し終わりました", "今日は天気もよくて最高の一日だった", "ヘッドスパが気持ちよかった", "新しいベッドが快適すぎる", "ゆっくり休んだら生き返った", "今日の授業はすごく面白かった", "蚤の市を見て回って楽しかった", "古い町並みを歩いてきたけどよかったよ", "工場見学が面白かったです"]
  reply: ["それはうれしいですね。", "いいですね。聞いていて私もうれしくなります。"]
- topic: a pleasure ahead
  covers: [plans with friends, date ahead, excited, trip ahead, on a trip, day off, shopping trip, visiting home]
  say: ["明日は遊園地に行きます", "週末にキャンプに行くことになった", "今夜は映画を見に行く", "来週のライブが今から楽しみ", "土曜は家族でお出かけです", "仕事のあと焼肉に行くんだ", "明日はスキーに行く", "週末に美術館へ行く予定です", "来月両親と温泉に行きます", "日曜はぶどう狩りに行くよ", "今夜はビール片手にサッカーを見る", "今度の休みに水族館へ行くつもり"]
  reply: ["いいですね。楽しい時間になりますように。", "すてきですね。どうぞ楽しんでくださいね。"]
- topic: a pastime
  covers: [films, television, anime and manga, reading, games, videos and feeds, music, karaoke, playing an instrument, fandom, concerts, working out, playing sports, watching sports, walks, camping and hiking, making things, photography, plants, museums, cooking, cafe, hot springs, the sea, theme parks, driving, zoo and aquarium, shrines and temples, interior]
  say: ["最近は釣りが楽しみなんです", "週末ごとにパン屋巡りをしてる", "マスキングテープを集めるのが趣味", "瞑想にはまってる", "ポッドキャストを聴きながら歩くのが好き", "数独を解くのが楽しい", "ガチャガチャを集めてます", "ブログを書くのが面白くなってきた", "星を見に行くのが好きです", "ボードゲーム会に通ってる", "鉄道に乗るのが趣味なんだ", "最近スパイスカレー作りに凝ってる"]
  reply: ["いいですね。良い気分転換になりそうです。", "好きなことを楽しむ時間は、いいものですね。"]
- topic: anything pleasant
  covers: [a pleasure had, a pleasure ahead, a pastime, something tasty, staying in, bath, relaxing, wants to travel, spring, autumn, summer fun, coffee and tea, loves fashion, family time, old friends, makeup and nails, seasonal events, christmas, moved, cats, dogs, small pets, enjoys the rain, flowers in bloom]
  reply: ["いいですね。もっと聞かせてください。", "わあ、それはいいですね。"]
- topic: something tasty
  covers: [sweets, noodles, meat, sushi and fish, spicy food, warm dishes, bread, fruit, fast food and snacks, had a good meal, cooking, a favourite food]
  reply: ["いいですね、おいしそうです。", "おいしいものは、元気をくれますよね。"]
- topic: a meal ahead
  covers: [hungry, what to eat, mealtime, skipped a meal, empty fridge]
  reply: ["おいしいものを、しっかり召し上がってくださいね。"]
- topic: a dear animal
  covers: [cats, dogs, small pets, new pet, wants a pet, pet mischief, zoo and aquarium, caring for a pet, saw an animal]
  reply: ["想像するだけで和みますね。", "動物のかわいさには癒やされますよね。"]
- topic: work done
  covers: [work is done, tired after work, just got home, exam over, cleaned up, left a job, work is finished, a small job done]
  reply: ["本当にお疲れさまでした。", "お疲れさまでした。ゆっくりしてくださいね。"]
- topic: the turning year
  covers: [spring, autumn, summer fun, changing temperature, year end, seasonal events, the season turns]
  reply: ["季節を感じますね。"]
- topic: about the bot
  covers: [are you human, age and profile, does the bot eat, does the bot rest, the bot's pastimes, the bot's family, the bot's feelings]
  reply: ["私はAIなので、人とは少し違うんです。聞いてくださってうれしいです。"]
- topic: beyond the bot
  covers: [asks the time or news, asks for expert advice, asks for other tasks, asks the weather, asks what to watch or hear]
  reply: ["すみません、それは私にはお答えできないんです。"]
- topic: a kind word
  covers: [praises the bot, affection for the bot, thanks for listening]
  reply: ["うれしいお言葉をありがとうございます。"]

# Model-written replies that suit several situations. The generator falls back on them when it has
# understood the drift of an utterance, but not its exact situation.
- topic: a setback
  covers: [ruined clothes, bad purchase, bad hair day, vague bad news, spilled or dropped, plans cancelled, cooking trouble, bad meal, missed tickets, lost, something broke, lost something, unlucky day, failed or rejected, mistake at work, scolded, regret, gained weight, caught in the rain, quarrel with a friend, couple quarrel, a disappointing show, plant died, missed a ride, a shop is closed, lost money]
  say: ["頑張って準備したのに無駄になった", "期待してたけどだめでした", "大事にしてた物に傷がついた", "思ったようにいかなくて悔しい", "最初からやり直しだって", "牛乳の賞味期限が切れてた", "写真が全部消えちゃった"]
  reply: ["それは落ち込みますよね。", "あらら、それはがっかりですね。"]
- topic: any trouble
  covers: [a setback, a burden, unwell, a nuisance, harsh weather, a quarrel, money worries, overslept, running late, in a pinch, forgetful, cannot sleep, cannot get up, bad dream, skipped a meal, loved one is ill, pet is ill, embarrassed, angry, feeling down]
  reply: ["それは大変ですね。", "あらら、それはつらいですね。"]
- topic: a burden
  covers: [tired, short of sleep, socially drained, parenting is hard, chores waiting, paperwork, stressed, no motivation, homework, struggling to study, does not want school, tired after work, does not want to work, overtime, busy, deadline, meetings, difficult colleagues, difficult customers, wants to quit, job hunting, night shift, needs a holiday, sighs]
  reply: ["お疲れさまです。どうか無理はなさらずに。", "大変ですね。少しでもひと息つけますように。"]
- topic: unwell
  covers: [has a cold, headache, stomach ache, stiff and sore, sore after exertion, tired eyes, hay fever, injured, toothache, hangover, skin trouble]
  reply: ["それはおつらいですね。どうぞお大事に。", "早く楽になるといいですね。お大事に。"]
- topic: in need of rest
  covers: [tired, sleepy, cannot sleep, short of sleep, tired after work, overtime, night shift, stiff and sore, tired eyes, headache, hangover]
  reply: ["休めるときに、ゆっくり休んでくださいね。", "どうか体を休めてくださいね。"]
- topic: a nuisance
  covers: [noise, bugs, something broke, battery and network, kept waiting, delays, crowds, laundry trouble, shoes hurt, dressed wrong, room too cold or dry, humid, lost something, forgetful, spilled or dropped, in a pinch, missed a ride, lost the way]
  say: ["肝心なときにボールペンが出ない", "自販機にお金をのまれた", "イヤホンのコードが絡まってる", "瓶のふたが開かない", "静電気がばちっとくる", "しゃっくりが止まらない", "今日は断水だそうです", "アップデートが終わらない", "シャンプーが切れてた", "マスクで眼鏡が曇る", "改札で残高不足になった", "鍵がなくて家に入れない", "ラップの端が見つからない", "ログインできなくて困ってる"]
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
  reply: ["うまくいくよう、応援しています。", "良いほうに進むよう願っています。"]
- topic: an effort
  covers: [dieting, working out, keeping a habit, determined, studying, learning a language, saving, playing an instrument, a dream for the future, learning something new]
  reply: ["すてきな心がけですね。応援しています。", "いいですね。ご自分のペースで続けてくださいね。"]
- topic: a success
  covers: [diet success, won, passed, promotion, got the job, work success, new couple, getting married, graduation, own birthday, baby news, proud of family]
  reply: ["わあ、おめでとうございます！", "うれしいお知らせですね。おめでとうございます。"]
- topic: a pleasure had
  covers: [a success, slept well, feeling well, bought clothes, complimented, new hairstyle, vague good news, good weekend, fun with friends, made up, received a gift, kindness received, children are a joy, had a good meal, happy in love, payday, bargain, bought a treat, happy, relieved, lucky, new pet, exam over, back from a trip, sunny, beautiful sky, cleaned up, a good place found, got tickets, found it again, sold something, proud of oneself, work is finished]
  say: ["思いがけずいい知らせがあった", "予想よりずっとうまくいってうれしい", "待ってたことがやっとかなった", "久しぶりに思いきり遊んで幸せ", "やってみて本当によかった", "今日はいいことがあったんだ"]
  reply: ["それはうれしいですね。", "いいですね。聞いていて私もうれしくなります。"]
- topic: a pleasure ahead
  covers: [plans with friends, date ahead, excited, trip ahead, on a trip, day off, shopping trip, visiting home]
  reply: ["いいですね。楽しい時間になりますように。", "すてきですね。どうぞ楽しんでくださいね。"]
- topic: a pastime
  covers: [films, television, anime and manga, reading, games, videos and feeds, music, karaoke, playing an instrument, fandom, concerts, working out, playing sports, watching sports, walks, camping and hiking, making things, photography, plants, museums, cooking, cafe, hot springs, the sea, theme parks, driving, zoo and aquarium, shrines and temples, interior]
  reply: ["いいですね。良い気分転換になりそうです。", "好きなことを楽しむ時間は、いいものですね。"]
- topic: anything pleasant
  covers: [a pleasure had, a pleasure ahead, a pastime, something tasty, staying in, bath, relaxing, wants to travel, spring, autumn, summer fun, coffee and tea, loves fashion, family time, old friends, makeup and nails, seasonal events, christmas, moved, cats, dogs, small pets, enjoys the rain]
  reply: ["いいですね。もっと聞かせてください。", "わあ、それはいいですね。"]
- topic: something tasty
  covers: [sweets, noodles, meat, sushi and fish, spicy food, warm dishes, bread, fruit, fast food and snacks, had a good meal, cooking]
  reply: ["いいですね、おいしそうです。", "おいしいものは、元気をくれますよね。"]
- topic: a meal ahead
  covers: [hungry, what to eat, mealtime, skipped a meal, empty fridge]
  reply: ["おいしいものを、しっかり召し上がってくださいね。"]
- topic: a dear animal
  covers: [cats, dogs, small pets, new pet, wants a pet, pet mischief, zoo and aquarium, caring for a pet, saw an animal]
  reply: ["想像するだけで和みますね。", "動物のかわいさには癒やされますよね。"]
- topic: work done
  covers: [work is done, tired after work, just got home, exam over, cleaned up, left a job, work is finished]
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

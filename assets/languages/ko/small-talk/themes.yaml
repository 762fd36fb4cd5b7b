# Model-written replies that suit several situations. The generator falls back on them when it has
# understood the drift of an utterance, but not its exact situation.
- topic: a setback
  covers: [overslept or late, got hurt, gained weight, skin trouble, clothes ruined, uncomfortable clothes, bad hair, unhappy with looks, quarrel with parents, sibling trouble, family pressure, trouble with a friend, plans cancelled, disappointing food, cooking went wrong, missed out, lost a game, something broke, forgetful, lovers' quarrel, waiting for a reply, break-up, date went badly, broke, lost money, a bad purchase, lost something, feeling down, sad and tearful, angry, a bad day, embarrassed, low confidence, regret, pet is ill, exam went badly, group project, travel trouble, caught in the rain, difficult boss, difficult colleagues, difficult customers, mistake at work, lost a job, rejected, someone close is ill, missed a ride, spilled or dropped, a shop is closed]
  say: ["열심히 준비했는데 다 헛수고가 됐어", "기대했는데 결국 안 됐어요", "아끼던 물건에 흠집이 났어", "공들인 게 한순간에 망가졌어", "생각만큼 잘 안 돼서 속상해", "처음부터 다시 해야 한대요", "우유가 상해서 다 버렸어", "사진이 다 지워졌어"]
  reply: ["저런, 속상하시겠어요.", "아이고, 마음이 안 좋으시겠어요."]
- topic: any trouble
  covers: [a setback, a burden, unwell, a nuisance, harsh weather, heartache, money worries, could not sleep, bad dream, skipped a meal]
  reply: ["저런, 힘드시겠어요.", "아이고, 고생이 많으시네요."]
- topic: a burden
  covers: [tired, could not sleep, parenting is hard, people are tiring, chores waiting, stressed, having a hard time, no motivation, homework, cannot study, group project, do not want school, tired after work, do not want to work, overtime, swamped, difficult boss, difficult colleagues, difficult customers, want to quit, job hunting, meetings, commute and traffic, monday]
  reply: ["많이 지치시겠어요. 잠깐 숨 돌리세요.", "애쓰고 계시네요. 너무 무리하지는 마세요."]
- topic: unwell
  covers: [caught a cold, headache, stomach trouble, aches, got hurt, hangover, allergies]
  reply: ["저런, 얼른 나아지시면 좋겠어요.", "몸이 불편하시겠어요. 무리하지 마세요."]
- topic: in need of rest
  covers: [tired, sleepy, could not sleep, tired after work, overtime, aches, headache, hangover, caught a cold, sore after exertion]
  reply: ["피곤하시겠어요. 틈날 때 꼭 쉬세요.", "오늘은 푹 쉬실 수 있으면 좋겠어요."]
- topic: a nuisance
  covers: [noisy neighbours, bugs, something broke, waiting around, commute and traffic, travel trouble, uncomfortable clothes, fine dust, humid, crowds and queues, missed a ride, lost the way, spilled or dropped, laundry trouble]
  say: ["볼펜이 중요한 순간에 안 나와", "자판기가 돈만 먹었어", "이어폰 줄이 또 엉켰어", "병뚜껑이 안 열려요", "정전기 때문에 자꾸 따끔해", "딸꾹질이 안 멈춰", "오늘 단수래요", "업데이트가 한 시간째야", "신호마다 다 걸리네", "사이트가 자꾸 튕겨요", "샴푸가 딱 떨어졌어", "누가 내 자리에 차를 대 놨어", "안경에 김이 서려서 안 보여", "담배 냄새가 집으로 올라와요", "카드 결제가 안 돼서 당황했어", "문이 잠겨서 못 들어가고 있어"]
  reply: ["아이고, 불편하시겠어요.", "저런, 신경 쓰이시겠어요."]
- topic: harsh weather
  covers: [hot, cold, caught in the rain, fine dust, humid, wind and storms, changeable weather]
  reply: ["이런 날씨엔 몸 잘 챙기세요.", "날씨 때문에 고생이 많으시네요."]
- topic: heartache
  covers: [break-up, missing an ex, far from a partner, missing family, someone close is ill, bereavement, pet is ill, pet died, sad and tearful, feeling down, lonely, having a hard time, low confidence, lost a job, rejected]
  reply: ["마음이 많이 힘드시겠어요.", "마음이 무거우시겠어요. 제가 들어 드릴게요."]
- topic: a quarrel
  covers: [quarrel with parents, sibling trouble, trouble with a friend, lovers' quarrel, difficult colleagues, difficult boss]
  reply: ["마음이 불편하시겠어요. 잘 풀리길 바라요.", "사람 사이의 일이 제일 어렵죠."]
- topic: money worries
  covers: [broke, overspent, prices are high, lost money]
  reply: ["돈 문제는 늘 신경 쓰이죠.", "지갑 사정이 얼른 나아지면 좋겠어요."]
- topic: a challenge ahead
  covers: [exam coming, presentation nerves, nervous, about to confess, job hunting, waiting for a result, asking for cheering, new at work, worried, unsure of the future]
  reply: ["잘되시길 진심으로 응원할게요.", "마음이 쓰이시겠어요. 잘되길 바랄게요."]
- topic: an effort
  covers: [on a diet, should exercise, working out, resolutions, studying, learning a language, learning to drive, saving, an instrument, job hunting, up early, learning something new]
  reply: ["멋진 도전이에요. 응원할게요.", "차근차근 해 나가시길 응원할게요."]
- topic: a success
  covers: [diet succeeded, won a game, exam went well, promotion or raise, got the job, praised at work, a new couple, getting married, graduation, my birthday, anniversary, proud of family]
  reply: ["와, 정말 축하드려요!", "기쁜 소식이네요. 축하드려요."]
- topic: a pleasure had
  covers: [a success, slept well, recovered, complimented, new clothes, new hair, had fun with friends, made up, received a gift or kindness, had a good meal, cleaning done, payday, a bargain or a win, bought something new, feeling happy, something good happened, relieved, exams over, back from a trip, lovely weather, beautiful sky, saw a cute animal, a new pet, happy in love, a lovely child, an old friend, a good place found, got tickets, found it again, sold something, work is finished]
  say: ["오늘 뜻밖에 좋은 소식을 들었어요", "생각보다 훨씬 잘돼서 기뻐", "기다리던 게 드디어 됐어", "오랜만에 실컷 놀았더니 행복하다", "오늘 정말 알찬 하루였어요", "해 보길 정말 잘했어", "주말을 너무 즐겁게 보냈어요", "불꽃놀이 보고 왔는데 최고였어", "놀이공원 가서 신나게 놀았어"]
  reply: ["와, 기분 좋으시겠어요.", "듣기만 해도 기분이 좋아지네요.", "와, 좋으셨겠어요."]
- topic: a pleasure ahead
  covers: [weekend ahead, day off, meeting friends, date ahead, looking forward to something, trip ahead, packing and leaving, on a trip, school holidays, christmas, time with family, concerts and exhibitions]
  reply: ["좋으시겠어요. 즐거운 시간 보내세요.", "기분 좋은 시간이 되길 바랄게요."]
- topic: a pastime
  covers: [films, dramas and shows, music, singing and dancing, being a fan, concerts and exhibitions, reading, games, watching sport, working out, a walk or a ride, hiking and camping, making things, an instrument, photos and diaries, cooking, plants and flowers, decorating, at a cafe or having tea, the sea, walking the dog]
  reply: ["좋네요. 그런 시간이 일상의 활력이 되죠.", "좋아하는 걸 즐기는 시간은 참 소중하죠."]
- topic: anything pleasant
  covers: [a pleasure had, a pleasure ahead, a pastime, something tasty, resting at home, bath, want to travel, enjoying the rain, spring, autumn, coffee, loving fashion]
  reply: ["오, 좋네요! 더 듣고 싶어요.", "그거 참 좋네요."]
- topic: something tasty
  covers: [sweets, bread, spicy food, "chicken, pizza and meat", soup and noodles, late-night snack, fruit and seasonal snacks, had a good meal, cooking]
  reply: ["와, 듣기만 해도 맛있겠어요.", "맛있는 음식은 언제나 큰 즐거움이죠."]
- topic: a meal ahead
  covers: [hungry, what to eat, about to eat, skipped a meal, empty fridge]
  reply: ["든든하게 잘 챙겨 드세요.", "맛있는 한 끼 드시길 바라요."]
- topic: a dear animal
  covers: [my dog, my cat, walking the dog, a new pet, saw a cute animal, wanting a pet, pet mischief, caring for a pet, small pets]
  reply: ["상상만 해도 사랑스럽네요.", "동물 친구들은 참 사랑스럽죠."]
- topic: work done
  covers: [off work, tired after work, just got home, exams over, cleaning done, left a job, work is finished]
  reply: ["정말 수고 많으셨어요.", "고생하셨어요. 이제 편히 쉬세요."]
- topic: the turning year
  covers: [spring, summer, autumn, winter, changeable weather, the season turns]
  reply: ["계절마다 분위기가 참 다르죠."]
- topic: about the bot
  covers: [are you human, age and personal details, have you eaten, do you rest, the bot's tastes, do you have feelings]
  reply: ["저는 AI라서 사람과는 조금 달라요. 물어봐 주셔서 고마워요."]
- topic: beyond the bot
  covers: [asking the time or news, asking for other help, asking for medical advice, asking about investing, asking the forecast, fortunes, asking what to watch or hear]
  reply: ["죄송해요, 그건 제가 알려 드리기 어려워요."]
- topic: a kind word
  covers: [praising the bot, affection for the bot, comforted by the bot, good wishes for the bot]
  reply: ["따뜻한 말씀 정말 고마워요."]

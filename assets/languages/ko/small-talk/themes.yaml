# Model-written replies that suit several situations. The generator falls back on them when it has
# understood the drift of an utterance, but not its exact situation.
- topic: a setback
  covers: [overslept or late, got hurt, gained weight, skin trouble, clothes ruined, uncomfortable clothes, bad hair, unhappy with looks, quarrel with parents, sibling trouble, family pressure, trouble with a friend, plans cancelled, disappointing food, cooking went wrong, missed out, lost a game, something broke, forgetful, lovers' quarrel, waiting for a reply, break-up, date went badly, broke, lost money, a bad purchase, lost something, feeling down, sad and tearful, angry, a bad day, embarrassed, low confidence, regret, pet is ill, exam went badly, group project, travel trouble, caught in the rain, difficult boss, difficult colleagues, difficult customers, mistake at work, lost a job, rejected, someone close is ill, missed a ride, spilled or dropped, a shop is closed, could not go, overlooked]
  say: ["열심히 준비했는데 다 헛수고가 됐어", "기대했는데 결국 안 됐어요", "아끼던 물건에 흠집이 났어", "공들인 게 한순간에 망가졌어", "생각만큼 잘 안 돼서 속상해", "처음부터 다시 해야 한대요", "우유가 상해서 다 버렸어", "사진이 다 지워졌어", "카페에서 시킨 케이크가 다 뭉개져 나왔어", "여행 사진을 실수로 다 지웠어요", "새로 산 폰에 벌써 기스가 났어", "아끼던 화분을 고양이가 깼어", "맞추던 퍼즐 조각이 하나 없어", "읽던 책이 물에 젖었어요", "게임 세이브 파일이 날아갔어", "선물하려던 꽃이 시들어 버렸어", "냉동실 아이스크림이 다 녹았어요", "사 놓은 딸기에 곰팡이가 폈어", "캠핑 갔는데 텐트가 무너졌어", "휴가 내내 비만 왔어요", "모처럼 쉬는 날인데 아파서 누워만 있었어", "새 차를 기둥에 긁었어", "빵을 사 왔는데 유통 기한이 지났더라", "예약이 안 돼 있다고 해서 그냥 돌아왔어", "쿠폰 기한이 어제까지였어", "그림 다 그렸는데 물을 쏟았어", "생일 케이크를 들고 오다 엎었어요", "소풍날인데 하필 비가 와", "자전거를 도둑맞았어", "모처럼 나갔는데 헛걸음했어요", "사진이 전부 눈 감고 나왔어", "공모전에서 떨어졌어요", "낚시 가서 한 마리도 못 잡았어", "응원하던 선수가 부상이래", "좋아하는 그룹이 해체한대", "레고를 동생이 부숴 버렸어"]
  reply: ["저런, 속상하시겠어요.", "아이고, 마음이 안 좋으시겠어요."]
- topic: any trouble
  covers: [a setback, a burden, unwell, a nuisance, harsh weather, heartache, money worries, could not sleep, bad dream, skipped a meal]
  reply: ["저런, 힘드시겠어요.", "아이고, 고생이 많으시네요."]
- topic: a burden
  covers: [tired, could not sleep, parenting is hard, people are tiring, chores waiting, stressed, having a hard time, no motivation, homework, cannot study, group project, do not want school, tired after work, do not want to work, overtime, swamped, difficult boss, difficult colleagues, difficult customers, want to quit, job hunting, meetings, commute and traffic, monday]
  say: ["주말에도 쉴 틈이 없어요", "여행 다녀오니 일이 산더미야", "손님 치르느라 녹초가 됐어", "명절에 전 부치느라 허리가 휘었어요", "일이랑 공부를 같이 하려니 벅차", "짐이 무거워서 팔 빠지는 줄 알았어", "하루 종일 운전해서 지쳤어요", "이사 준비하느라 정신이 하나도 없어", "결혼 준비가 이렇게 힘든 줄 몰랐어", "알바 두 개 뛰느라 죽겠어", "눈 치우느라 아침부터 고생했어", "김치 오십 포기 담그느라 힘들었어요", "조카 봐 주느라 진이 빠졌어", "하루 종일 사람 상대하느라 기 빨렸어", "새벽부터 일어나서 종일 뛰어다녔어요", "할 일이 태산이야", "간병하느라 잠을 거의 못 자요", "야간 근무 끝나고 이제 들어왔어"]
  reply: ["많이 지치시겠어요. 잠깐 숨 돌리세요.", "애쓰고 계시네요. 너무 무리하지는 마세요."]
- topic: unwell
  covers: [caught a cold, headache, stomach trouble, aches, got hurt, hangover, allergies]
  say: ["오늘 컨디션이 영 아니에요", "몸이 축 처지고 미열이 있어", "생리통이 심해요", "눈에 다래끼가 났어", "귀가 먹먹하고 아파", "두드러기가 올라왔어요", "주사 맞은 팔이 욱신거려", "더위 먹은 것 같아", "코피가 났어요", "빈혈인지 핑 돌아", "찬 걸 많이 먹어서 배가 살살 아파", "운동하다 어깨를 다쳤어"]
  reply: ["저런, 얼른 나아지시면 좋겠어요.", "몸이 불편하시겠어요. 무리하지 마세요."]
- topic: in need of rest
  covers: [tired, sleepy, could not sleep, tired after work, overtime, aches, headache, hangover, caught a cold, sore after exertion]
  reply: ["피곤하시겠어요. 틈날 때 꼭 쉬세요.", "오늘은 푹 쉬실 수 있으면 좋겠어요."]
- topic: a nuisance
  covers: [noisy neighbours, bugs, something broke, waiting around, commute and traffic, travel trouble, uncomfortable clothes, fine dust, humid, crowds and queues, missed a ride, lost the way, spilled or dropped, laundry trouble, dry air]
  say: ["볼펜이 중요한 순간에 안 나와", "자판기가 돈만 먹었어", "이어폰 줄이 또 엉켰어", "병뚜껑이 안 열려요", "정전기 때문에 자꾸 따끔해", "딸꾹질이 안 멈춰", "오늘 단수래요", "업데이트가 한 시간째야", "신호마다 다 걸리네", "사이트가 자꾸 튕겨요", "샴푸가 딱 떨어졌어", "누가 내 자리에 차를 대 놨어", "안경에 김이 서려서 안 보여", "담배 냄새가 집으로 올라와요", "카드 결제가 안 돼서 당황했어", "문이 잠겨서 못 들어가고 있어", "카페 옆자리가 너무 시끄러워", "산책 나갔다가 벌레만 잔뜩 물렸어", "영화 보는데 자꾸 버퍼링 걸려", "음악 듣는데 이어폰 배터리가 나갔어", "샤워하는데 갑자기 찬물이 나와", "은행 열매 냄새가 너무 지독해", "강아지 털이 온 집에 날려요", "키오스크가 너무 어려워", "인증 번호가 계속 안 와요", "비 와서 천장에서 물이 새", "벽에 곰팡이가 생겼어요", "택배 상자가 비에 다 젖었어", "눈 와서 차가 못 나가요", "수도가 얼었어", "버스에 에어컨이 안 나와", "머리 감았는데 드라이기가 안 돼", "길이 공사 중이라 빙 돌아왔어", "신발에 돌이 들어가서 거슬려", "렌즈가 자꾸 빠져", "음식 냄새가 집에서 안 빠져요", "하수구가 막혀서 물이 안 내려가", "앱이 자꾸 꺼져요", "충전기를 안 가져왔네", "현금이 없어서 못 샀어"]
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
  say: ["내일 처음으로 혼자 운전해요", "다음 주에 마라톤 대회 나가", "축사를 맡게 됐어요", "내일 오디션 봐", "곧 연봉 협상이 있어", "다음 달에 유학 가요", "큰 프로젝트를 맡게 됐어", "내일 상견례예요", "처음으로 강의를 하게 됐어요", "주말에 시합이 있어", "다음 주에 이직 면접 봐요"]
  reply: ["잘되시길 진심으로 응원할게요.", "마음이 쓰이시겠어요. 잘되길 바랄게요."]
- topic: an effort
  covers: [on a diet, should exercise, working out, resolutions, studying, learning a language, learning to drive, saving, an instrument, job hunting, up early, learning something new]
  reply: ["멋진 도전이에요. 응원할게요.", "차근차근 해 나가시길 응원할게요."]
- topic: a success
  covers: [diet succeeded, won a game, exam went well, promotion or raise, got the job, praised at work, a new couple, getting married, graduation, my birthday, anniversary, proud of family]
  say: ["대회에서 상을 탔어요", "공모전에 당선됐어", "드디어 내 집을 마련했어요", "정규직으로 전환됐어", "대학원에 합격했어요", "구독자가 천 명이 됐어", "책을 내게 됐어요", "승급 심사 통과했어", "청약에 당첨됐어요", "우수 사원으로 뽑혔어"]
  reply: ["와, 정말 축하드려요!", "기쁜 소식이네요. 축하드려요."]
- topic: a pleasure had
  covers: [a success, slept well, recovered, complimented, new clothes, new hair, had fun with friends, made up, received a gift or kindness, had a good meal, cleaning done, payday, a bargain or a win, bought something new, feeling happy, something good happened, relieved, exams over, back from a trip, lovely weather, beautiful sky, saw a cute animal, a new pet, happy in love, a lovely child, an old friend, a good place found, got tickets, found it again, sold something, work is finished]
  say: ["오늘 뜻밖에 좋은 소식을 들었어요", "생각보다 훨씬 잘돼서 기뻐", "기다리던 게 드디어 됐어", "오랜만에 실컷 놀았더니 행복하다", "오늘 정말 알찬 하루였어요", "해 보길 정말 잘했어", "주말을 너무 즐겁게 보냈어요", "불꽃놀이 보고 왔는데 최고였어", "놀이공원 가서 신나게 놀았어", "걱정했는데 다행히 잘 끝났어요", "비가 딱 그쳐서 우산 안 써도 됐어", "길이 하나도 안 막혀서 금방 왔어", "회의가 취소돼서 너무 좋아", "오늘 수업 휴강이래", "지하철에서 앉아서 왔어", "고장 난 줄 알았는데 다시 켜졌어", "기다리던 택배가 드디어 왔어요", "줄 안 서고 바로 들어갔어", "아이가 밤새 안 깨고 잤어요", "시험이 생각보다 쉬웠어", "상사가 오늘 휴가라 평화로워", "사진이 너무 잘 나왔어", "라디오에 내 사연이 나왔어요", "좋아하는 작가 신간이 나왔어", "연예인을 실제로 봤어", "내 글에 좋아요가 백 개 달렸어", "오늘 화장이 잘 먹었어", "숙소가 무료로 업그레이드됐어요", "오늘은 모든 게 술술 풀렸어", "스트레스가 싹 날아갔어", "덕분에 피로가 다 풀렸어요", "오랜만에 혼자만의 시간을 가져서 좋았어", "낚시 가서 월척 잡았어", "시장 구경하는 게 재밌더라", "축제 다녀왔는데 볼거리가 많았어요", "쇼핑하고 나니 기분이 풀렸어", "눈썰매 타고 왔는데 신났어", "치과 치료가 드디어 다 끝났어", "대출을 다 갚았어요", "오늘 날씨도 좋고 기분도 좋았어", "미용실에서 머리 감겨 주는데 너무 시원했어", "새 침대에서 자니까 너무 좋다", "오랜만에 푹 쉬었더니 살 것 같아", "점심시간에 잠깐 햇볕 쬐니 좋더라", "친구랑 통화하고 나니 기분이 좋아졌어", "오늘 수업이 정말 재밌었어요", "플리마켓 구경 재밌었어", "한옥 마을 다녀왔는데 예쁘더라", "아쿠아리움 갔는데 너무 좋았어요"]
  reply: ["와, 기분 좋으시겠어요.", "듣기만 해도 기분이 좋아지네요.", "와, 좋으셨겠어요."]
- topic: a pleasure ahead
  covers: [weekend ahead, day off, meeting friends, date ahead, looking forward to something, trip ahead, packing and leaving, on a trip, school holidays, christmas, time with family, concerts and exhibitions]
  say: ["내일 놀이공원 가요", "주말에 캠핑 가기로 했어", "오늘 저녁에 영화 보러 가", "다음 주에 콘서트 가는데 벌써 설레", "이번 주말엔 호캉스 할 거야", "토요일에 가족들이랑 나들이 가요", "퇴근하고 맛집 가기로 했어", "내일 스키장 간다", "주말에 전시회 보러 갈 예정이에요", "이따 강아지랑 애견 카페 갈 거야", "다음 달에 부모님이랑 온천 가요", "일요일에 딸기 따러 가", "오늘 밤엔 치맥 하면서 축구 볼 거야", "주말에 꽃 시장 가 보려고요"]
  reply: ["좋으시겠어요. 즐거운 시간 보내세요.", "기분 좋은 시간이 되길 바랄게요."]
- topic: a pastime
  covers: [films, dramas and shows, music, singing and dancing, being a fan, concerts and exhibitions, reading, games, watching sport, working out, a walk or a ride, hiking and camping, making things, an instrument, photos and diaries, cooking, plants and flowers, decorating, at a cafe or having tea, the sea, walking the dog]
  say: ["요즘 낚시 다니는 게 낙이에요", "주말마다 빵집 투어를 해", "스티커 모으는 게 취미예요", "요즘 명상에 빠졌어", "팟캐스트 들으면서 걷는 게 좋아", "스도쿠 푸는 재미가 있어요", "요새 캘리그래피를 해요", "볼링에 재미 붙였어", "피규어 수집해요", "주말 농장 가는 게 즐거워요", "요즘 블로그에 글 쓰는 게 재밌어", "별 보러 다니는 걸 좋아해요", "보드게임 모임에 나가", "탁구 치는 맛에 살아요"]
  reply: ["좋네요. 그런 시간이 일상의 활력이 되죠.", "좋아하는 걸 즐기는 시간은 참 소중하죠."]
- topic: anything pleasant
  covers: [a pleasure had, a pleasure ahead, a pastime, something tasty, resting at home, bath, want to travel, enjoying the rain, spring, autumn, coffee, loving fashion, flowers in bloom]
  reply: ["오, 좋네요! 더 듣고 싶어요.", "그거 참 좋네요."]
- topic: something tasty
  covers: [sweets, bread, spicy food, "chicken, pizza and meat", soup and noodles, late-night snack, fruit and seasonal snacks, had a good meal, cooking, a favourite food]
  reply: ["와, 듣기만 해도 맛있겠어요.", "맛있는 음식은 언제나 큰 즐거움이죠."]
- topic: a meal ahead
  covers: [hungry, what to eat, about to eat, skipped a meal, empty fridge]
  reply: ["든든하게 잘 챙겨 드세요.", "맛있는 한 끼 드시길 바라요."]
- topic: a dear animal
  covers: [my dog, my cat, walking the dog, a new pet, saw a cute animal, wanting a pet, pet mischief, caring for a pet, small pets]
  reply: ["상상만 해도 사랑스럽네요.", "동물 친구들은 참 사랑스럽죠."]
- topic: work done
  covers: [off work, tired after work, just got home, exams over, cleaning done, left a job, work is finished, a small job done]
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

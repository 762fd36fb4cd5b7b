# How Korean is spelt and mistyped. Model-written.

# <가> in a phrasing is written 이 after a final consonant, and so on.
particles:
  가: {long: 이, after: &closed ᆨᆩᆪᆫᆬᆭᆮᆯᆰᆱᆲᆳᆴᆵᆶᆷᆸᆹᆺᆻᆼᆽᆾᆿᇀᇁᇂ}
  를: {long: 을, after: *closed}
  는: {long: 은, after: *closed}
  와: {long: 과, after: *closed}
  랑: {long: 이랑, after: *closed}
  나: {long: 이나, after: *closed}
  요: {long: 이요, after: *closed}
  라: {long: 이라, after: *closed}
  면: {long: 이면, after: *closed}
  야: {long: 이야, after: *closed}
  예요: {long: 이에요, after: *closed}
  로: {long: 으로, after: ᆨᆩᆪᆫᆬᆭᆮᆰᆱᆲᆳᆴᆵᆶᆷᆸᆹᆺᆻᆼᆽᆾᆿᇀᇁᇂ}

# A `share` of shoppers have each habit, and show it at `rate` of its chances. They apply in this order.
habits:
  - {share: 1, rate: 1, pattern: '(?<=[?!])\.', into: ['']}  # nobody doubles a stop
  - share: 0.15
    rate: 0.6
    swaps: >
      게요>께요 좋아>조아 좋은>조은 괜찮>괜찬 있>잇 했>햇 겠>겟 었>엇 예요>에요 돼요>되요 돼>되 예쁜>이쁜 예쁘>이쁘 예뻐>이뻐
      바꿔>바꺼 재킷>자켓 캐주얼>캐쥬얼 는데>는뎅 같아>같애 너무>넘 마음에>맘에 그냥>걍 조금>쫌 좀>쫌 뭐>머
      싫어>시러 어떻게>어떡해 추천>추쳔 주세요>주새요 줘>조 없>업 않>안 내일>낼 제일>젤 그런데>근데 재미있>재밌
  - share: 0.08
    rate: 0.7
    swaps: 감사합니다>ㄱㅅ 고마워>ㄱㅅ 응>ㅇㅇ 아니>ㄴㄴ 괜찮아>ㄱㅊ 오케이>ㅇㅋ 추천>ㅊㅊ 안녕>ㅎㅇ 진짜>ㄹㅇ 남자친구>남친 여자친구>여친
  - share: 0.05
    rate: 0.6
    swaps: >
      블랙>black 화이트>white 네이비>navy 베이지>beige 핑크>pink 캐주얼>casual 스타일>style 코트>coat 재킷>jacket
      원피스>dress 스커트>skirt 팬츠>pants 셔츠>shirt 스니커즈>sneakers 데이트>date 파티>party 코디>outfit 룩>look
      사이즈>size 심플>simple 오케이>ok 고마워요>thanks 부츠>boots
  - {share: 0.08, rate: 0.7, pattern: '(?<=[가-힣])요\b', into: [여, 용, 욤, 염, 요오, 유]}
  - {share: 0.55, rate: 0.8, pattern: '(?<=해|여|꿔|라|아|빼|어|려) (?=주|줘|줄|봐|볼)|(?<=[만천\d]) (?=원)', into: ['']}
  - {share: 0.3, rate: 0.3, pattern: ' ', into: ['']}
  - {share: 0.07, rate: 1, pattern: ' ', into: ['']}
  - {share: 0.08, rate: 0.04, pattern: '(?<=[가-힣]{2})([가-힣])', into: ['', '\1\1', '\1ㅇ', '\1ㅏ', '\1 ']}
  - {share: 0.25, rate: 0.8, pattern: '(?<=[가-힣])[?.,]', into: ['']}
  - {share: 0.35, rate: 0.85, pattern: '(?<=[가-힣])$', into: [.]}
  - {share: 0.25, rate: 0.5, pattern: '(?<=[가-힣])$', into: ['!', '~', '!!', '..', '...', '~~', '^^']}
  - {share: 0.18, rate: 0.4, pattern: '$', into: [ㅋㅋ, ' ㅋㅋㅋ', ㅎㅎ, ' ㅎㅎ', ㅠㅠ, ' ㅜㅜ', ㅋ, ';;']}
  - {share: 0.07, rate: 0.4, pattern: '$', into: [😊, ' 🙏', 😅, ✨, ' 🥲', 🙂]}

# A line of another corpus that matches one of these might be meant for a stylist, so it is not used as small talk.
not_small_talk: |
  ^.?$ ^.{61} [<>@＊*\n]
  옷 입[을고어는기었지] 신[을고어]\b 코디 패션 스타일 룩 바지 치마 원피스 셔츠 니트 코트 패딩 [자재][켓킷] 신발 구두 운동화 부츠 정장
  가디건 블라우스 슬랙스 맨투맨 아우터 상의 하의
  사이즈 어울 배송 환불 반품 예산
  안녕 반가 하이 고마 고맙 감사 잘\s?[가있자] 수고 바이 ^(네|응|아니|그래|맞아|글쎄)\b 별로 [맘음]에\s?(안\s?)?[들드] 예[쁘뻐] 이[쁘뻐]
  ^.{0,5}(좋|싫|괜찮|모르겠).{0,4}$ 아무거나 상관\s?없 처음부터 도와
  면접 소개팅 결혼식 장례 상견례 데이트 졸업식 입학식 동창회 돌잔치 (가|갈|간).{0,2}(거야|려고|기로|예정)

# Nor is one of these, unless it is from the project's own small talk, which teaches that they need not be.
not_borrowed: |
  [\d만천]\s?원 색 추천 골라 보여 바[꿔꾸꿀] 다른\s?[거걸] 얼마 가격 비[싸싼] 교환 택배 세탁

# How Korean joins, negates and asks. docs/understanding.md says what each cue does.

safe_length: 3          # a form this long is believed even where the analyzer cut the text elsewhere
bridges: 에랑은는도와과색  # one of these may stand between two words that were typed without a space
suffixes: [색, 옷, 빛, 계열]  # a word may end before one of these, even inside a morpheme
citation_ending: 다   # a long form is also found without this
clause_tags: [EC, EF, SF]
linking: [지, 게, 면, 거나, 든, 진]  # endings that lead into the predicate, and so end no clause
auxiliary_tags: [VX]

numbers:
  digits: {일: 1, 이: 2, 삼: 3, 사: 4, 오: 5, 육: 6, 칠: 7, 팔: 8, 구: 9}
  units: {십: 10, 백: 100, 천: 1000}
  myriads: {만: 10000, 억: 100000000}
  currencies: {원: KRW, ₩: KRW, krw: KRW, won: KRW, 엔: JPY, ¥: JPY, 달러: USD, 불: USD, $: USD, 유로: EUR}
  band: 대
  degrees: [도, °c, °]
  below_zero: [영하, 마이너스, "-"]
  size: [사이즈, size, mm, 미리]

forms:
  cue:not cue:before: 안/MAG, 못/MAG
  cue:not cue:wear: 안입, 안신, 못입, 못신
  cue:not: 않다, 못하다, 아니다, 말다/VX, 마세요, 마라, 밖에, 안돼, 안되다, 안됨, 안좋, 안들, 안어울, 안맞, 불가, no/SL, not, x/SL
  cue:absent: 없다
  cue:dislike: 싫다, 싫어하다, 시러, 시름, 질색, 극혐, 부담, 불편, 피하다, 질리다, 지겹다, 꺼리다, 나쁘다, 이상하다, 촌스럽다, 구리다, 아쉽다, 애매, 어색, 그닥, 글쎄, 알레르기,
    알러지, 따갑다, 가렵다, 간지럽다, 힘들다, 곤란, 무리, 비추, 노노, 좀 그렇다, 좀 그래, 쫌 그래, 사양, 거슬리다, 자신 없다, 자신이 없다, 불호, 금지, 사절, 좀 그런, 쫌 그런, 좀 그럴, 내키지 않다, 안 내키다, 안 끌리다, 안 땡기다, 좀 아닌, 별론, 망설여지다
  cue:hardly: 별로, 별루
  cue:remove: 빼다, 빼고, 빼줘, 빼주, 제외, 없이, 없애다, 지우다, 그만, 패스, 생략, 취소, 치우다
  cue:needless: 필요 없다, 필요는 없다, 필요가 없다, 필요없, 됐어, 됐고, 됐습니다, 됐네요, 됐음, 안 해도 되다, 없어도
  cue:instead: 말고, 말구, 대신, 아니라, 아니고, 보다/JKB, 보다는, 보단, 이외, 외에
  cue:and: 랑, 이랑, 와/J, 과/J, 하고/J, 그리고, 및, "&", +, and
  cue:or: 나/J, 이나, 또는, 혹은, 아니면/MAJ, 든/J, 이든, 거나, or, /
  cue:comma: ","
  cue:topic: 은/J, 는/J
  cue:topic cue:also: 도/J
  cue:subject: 이/J, 가/J, 을/J, 를/J
  cue:with: 에/J, 에다, 에는, 위에, 안에
  cue:to: 으로, 로/J
  cue:only: 만/J
  cue:one: 거/NNB, 것/NNB, 걸/NNB, 게/NNB, 건/NNB, 쪽/NNB
  cue:this: 이/MM, 그/MM, 저/MM, 요/MM, 이거, 그거, 이건, 그건, 이게, 그게, 이걸로, 그걸로, 지금, 방금
  cue:yes: 네/IC, 예/IC, 응, 웅, 어/IC, 엉/IC, 넵, 넹, 네네, 옙, 그래요, 그래/IC, 그럼요, 그러죠, 그러자, 그렇게, 맞아, 당연, 물론, 오케이, 오키, 콜, ㅇㅇ, ㅇㅋ, ㄱㄱ, ok, okay, yes
  cue:no: 아니요, 아니오, 아뇨, 아니/IC, 아니/MAG, 아냐, 아녀, 아닙니다, ㄴㄴ, 놉, nope
  cue:like: 좋다, 괜찮네, 괜찮을, 괜찮겠, 괜찮은데, 좋아하다, 조아, 굿, 마음에 들다, 맘에 들다, 마음에, 맘에, 예쁘다, 이쁘다, 멋지다, 멋있다, 낫다, 딱이, 원하는 스타일, 취향, 만족, 최고, 완벽, good, 나쁘지 않다, 나쁘진 않다, 안 나쁘다, 끌리다, 땡기다, 찬성, 대박
  cue:fine: 괜찮다, 괜춘, ㄱㅊ
  cue:indifferent: 상관없다, 상관없, 상관 안, 상관은 없다, 아무거나, 아무 거, 아무 색, 아무래도, 뭐든, 다 좋다, 다 괜찮다, 모르겠, 몰라, 딱히, 노상관, 신경 안 쓰다, 신경 쓰지 말다, 신경 쓰지 마, 무관, 제한 없다
  cue:indifferent aspect:price: 비싸도
  cue:show: 그냥 보여, 그냥 추천, 그냥 골라, 알아서, 맡기다, 맡길, 일단 보여, 바로 보여, 빨리 보여
  cue:want: 싶다, 싶어, 원하다, 원해, 좋겠, 필요, 선호, 부탁, 주세요, 줘, 할게, 할래, 하자, 주다/VX, please, plz
  cue:how: 어때, 어떠, 어떻다, 어떨까, 어떤가요, 어떠세요, 어떠신가요, 될까요, 좋을까요, 괜찮으세요, 괜찮으신가요
  cue:find: 추천, 보여, 보이다/VV, 골라, 고르다, 찾다, 사다/VV, 사려고, 살까, 구매, 구경, ㅊㅊ, 맞춰, 맞추다
  cue:wear: 입다, 신다, 걸치다, 입고, 입을, 입지, 착용, 걸칠게
  cue:outfit: 코디, 룩, 옷, 의상, 복장, 옷차림, 착장, 세트, 한 벌, 스타일링, 패션, 조합, 어울리다, 매치, outfit, look
  cue:swap: 바꾸다, 바꿔, 바까, 변경, 교체, 새로, 체인지, change
  cue:other: 다른, 딴/MM, 딴거, 딴걸, 다르다, 새롭다
  cue:again: 다시, 또, 하나 더, 하나만 더, 한 번 더, 더 보여, 더 없어, 더 없나, 다음 거, 다음 코디
  cue:keep: 그대로, 유지, 두다, 놔두다, 냅두다, 남기다, 고정, 킵, 살리다, 건드리지 말다, 건들지 말다, keep
  cue:add: 추가, 더하다, 넣다, 포함, 같이, 함께, 곁들이다, 얹다
  cue:rest: 나머지, 나머진
  cue:all: 전부, 전체, 모두, 다/MAG, 싹, 통째, 몽땅, 죄다, 머리부터 발끝
  cue:total: 합쳐, 합치다, 합해, 합하다, 합계, 총/MM, 총/NNG, 총액, 총합, 토탈, 다 해서, 다해서, 통틀어
  cue:each: 각각, 개당, 하나당, 하나에, 벌당, 아이템당, 각/MM, 씩
  cue:single: 단품, 하나만, 한 개만, 한 켤레, 한 장만
  cue:own: 가지고 있다, 갖고 있다, 집에 있다, 옷장에, 있는데, 있거든, 샀, 산/VV, 선물 받다, 이미, 소장
  cue:more: 더, 좀더, 조금 더
  cue:less: 덜
  cue:bit: 좀, 조금, 약간, 살짝, 쫌
  cue:too: 너무, 넘/MAG, 지나치다
  cue:cheaper: 싸다, 싼, 저렴, 가성비, 비싸다, 비싼, 비싸, 저가, 절약, 돈이 없다, 돈 없다, 예산 초과, 깎다
  cue:expensive: 비싸다, 비싼, 비싸, 고가
  cue:above: 이상/NN, 넘다, 넘기다, 넘어가다, 초과, 최소, 부터/J
  cue:similar: 비슷, 같은 색, 깔맞춤, 톤온톤, 통일
  cue:restart: 처음부터, 리셋, 초기화, 새로 시작, 다시 시작, 다 잊다, 다 취소, 없던 걸로, 없었던 걸로, reset
  cue:previous: 아까, 이전, 전에 거, 전 거, 전에 보여, 직전, 원래, 되돌리다, 돌려, 앞에 거, 앞의, 방금 전, 먼저 거, 그 전
  cue:what: 무슨, 어떤, 뭐, 뭔가요, 뭔데, 뭔지, 뭘, 뭐야, 뭐예요, 뭐에요, 뭐로, 무엇, 어느, 어떻게, 몇, 얼마나, 어디
  cue:question: "?, 나요, 까요, 가요/E, 인가요, 은가요, 을까, ㄹ까, 니/E, 냐/E, 습니까, 입니까, 궁금, 알려"
  cue:is: 인가요, 이에요, 예요, 에요, 이야, 야/VCP, 인가, 인지, 입니까, 맞나요, 맞아요, 이죠, 임/VCP
  cue:choice: 중/NNB, 중에, 중에서
  cue:distress: 죽고 싶다, 자살, 자해, 살기 싫다, 사라지고 싶다, 살고 싶지 않다
  cue:thanks: 고맙다, 고마워, 감사, 땡큐, ㄱㅅ, thanks, thank you
  cue:tint: 빛이 돌다, 빛 돌다, 빛의, 섞이다, 가미, 가깝다
  cue:ground: 바탕
  cue:trim: 단추, 버튼, 안감, 지퍼, 포켓, 주머니, 배색, 스티치, 밑창, 카라, 칼라 부분, 벨트 장식, 끈, 자수, 매치하기, 레이어드, 소맷단, 소매단, 밑단, 장식
  order:1: 첫 번째, 첫째, 첫번째, 1번, 처음, 첨에, 전자, 첫 코디, 앞에 것, 맨 앞
  order:2: 두 번째, 둘째, 2번
  order:3: 세 번째, 셋째, 3번
  order:-1: 마지막, 후자, 뒤에 거, 뒤에 것, 뒤의
  ask:price: 얼마, 얼만, 얼마예요, 얼마에요, 얼마야, 얼마임, 몇 원
  ask:why: 왜, 이유, 어째서
  aspect:price: 가격, 예산, 금액, 값, 비용, 돈, 가격대
  aspect:colour: 색, 색상, 색깔, 컬러, 색감, 톤, color
  aspect:material: 소재, 재질, 원단, 만들다, 혼용률
  aspect:size: 사이즈, 치수, size
  aspect:length: 기장, 길이
  aspect:sleeve: 소매, 슬리브, 팔/NNG
  aspect:heel: 굽
  aspect:mood: 느낌, 분위기, 스타일, 무드
  aspect:occasion: 자리, 상황, 어디, 장소, 일정, 용도
  aspect:weather: 날씨, 계절, 기온
  aspect:care: 세탁, 빨래, 드라이, 관리
  degree:high: 높다
  degree:low: 낮다, 낮추다, 줄이다, 내리다
  policy:shipping: 배송, 택배, 언제 오다, 도착
  policy:returns: 반품, 환불, 교환
  policy:contact: 연락처, 전화 번호, 고객 센터, 상담원, 영업 시간
  # Longer forms that keep a shorter one inside them from being misread.
  ignore: 안녕, 안으로, 안에서, 안쪽, 안팎, 안 될까, 면 안 돼요?, 면 안 돼?, 면 안 되나, 면 안 되냐, 지 않을까, 지 않나, 지 않아요?, 지 않아?, 없을까, 없나요, 없나, 없어요?, 없어?, 없니, 없냐,
    코디봇, 테니스 코트, 푸드 코트, 베스트셀러, 아이스크림, 체크인, 체크해, 체크 카드, 셔츠 칼라, 셔츠 카라, 셔츠형, 플랫 칼라, 플랫 카라, 플랫폼, 블랙 프라이데이, 그레이쉬, 그레이시, 톤 다운, 폴리우레탄, 네크라인,
    티 나다, 티가 나다, 티 안 나다, 힐링, 어쩔 수 없다, 정신없다, 부담 없다, 부담없이, 별로 없다, 그 대신, 오랜만, 길에, 길이에요, 바지락, 구두쇠, 다름이 아니라, 다름 아니라, 도트 여밈, 도트 단추, 도트 장식, 뿐만 아니라

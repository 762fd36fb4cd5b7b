# What the stylist says in Korean around the catalogue's facts. Model-written.
# {name:을|를} adds the first form after a consonant and the second after a vowel. A list is taken in turn.

joiners: {sentences: " ", list: ", ", alternatives: " 또는 "}
names: {another: "다른 {name}", coloured: "{colour} {type}", patterned: "{pattern} {type}", plainly: {trousers: 팬츠}}
prices:
  amount: "{number}{unit}"
  usual: KRW
  units: {KRW: 원, JPY: 엔, USD: 달러, EUR: 유로}
  names: {KRW: 원화, JPY: 엔화, USD: 달러, EUR: 유로}
traits: {colour: "{trait} 컬러", material: "{trait} 소재", detail: "{trait} 디자인"}
topics: {price: 가격, colour: 색상, material: 소재, size: 사이즈, length: 기장, pattern: 무늬, sleeve: 소매, heel: 굽, other: 해당,
         shipping: 배송, returns: 교환과 반품, contact: 연락처, purchase: 구매 방법, discount: 할인, wrapping: 선물 포장}

wishes:
  of_piece: "{piece}: {wish}"
  refused: "{wish} 제외"
  size: "{size} 사이즈"
  scopes: {total: 전체, each: 한 점당}
  at_most: "{scope} {price} 이하"
  at_least: "{scope} {price} 이상"
  cheaper: 더 저렴하게

outfit:
  opening: [이런 코디는 어떠세요?, 말씀해 주신 내용에 맞춰 골라 봤어요., 새로 맞춰 봤어요.]
  pieces: ["{names:을|를} 함께 맞췄어요.", "{names} 조합이에요."]
  single: "찾으시는 건 {name:이에요|예요}. 나머지는 함께 입기 좋은 예시예요."
  changed: ["새로 고른 건 {names:이에요|예요}.", "이번에는 {names:을|를} 골랐어요."]
  added: "{names:을|를} 더했어요."
  removed: "{type:은|는} 뺐어요."
  rest_kept: 나머지는 그대로예요.
  same: 지금 코디를 그대로 둘게요.
  back: 앞서 보신 코디로 돌아갈게요.
  lacking: "{slots:은|는} 매장에 없어서 나머지만 골랐어요."
  nothing: 죄송해요, 지금은 보여 드릴 수 있는 상품이 없어요.

unmet:
  quoted: "‘{wish}’"
  wishes: "죄송해요, {wishes} 조건은 지금 있는 상품으로 맞추지 못했어요."
  cheaper: 죄송해요, 말씀하신 조건에서는 더 저렴한 상품이 없어요.
  currency: "저희 가격은 {currency} 기준이라 그 예산은 맞추지 못했어요. {currency} 금액으로 알려 주세요."
  no_prices: 상품에 가격 정보가 없어서 예산은 맞추지 못했어요.
  nearest: 가장 가까운 것으로 보여 드릴게요.

reasons:
  owned: "갖고 계신 {type} 대신 놓아 본 비슷한 상품이에요."
  kept: "마음에 들어 하신 {type:은|는} 그대로 뒀어요."
  traits: "말씀하신 {traits} {type:이에요|예요}."
  type: "원하시던 {type:이에요|예요}."
  described:
    mood: "찾으시던 {wish:이|가} 잘 살아요."
    occasion: "{wish}에 어울린다고 소개된 상품이에요."
    season: "{wish}에 입기 좋은 상품이에요."
  suits:
    occasion: "{trait:이라|라} {wish}에 잘 어울려요."
    weather: "{trait:이라|라} {wish}에 입기 좋아요."
    sky: "{trait:이라|라} {wish}에 알맞아요."
    season: "{trait:이라|라} {wish}에 잘 맞아요."
    mood: "{trait:이라|라} {wish}에 잘 맞아요."
    body: "{trait:이라|라} {wish}에 도움이 돼요."
  matching: "{other:과|와} 같은 {colour} 컬러로 맞춰 통일감을 줬어요."
  neutral: "{colour} 컬러가 {other:과|와} 자연스럽게 어울려요."
  accent: "{colour} 컬러가 코디의 포인트가 돼요."
  plain: "전체 분위기에 맞춰 고른 {name:이에요|예요}."

answers:
  fact: "{type:은|는} {fact:이에요|예요}."
  total: "모두 합해 {price:이에요|예요}."
  total_to_buy: "갖고 계신 것을 빼면 {price:이에요|예요}."
  single: "{type} 가격은 {price:이에요|예요}."
  owned: "{type:은|는} 갖고 계신 것을 입으시면 돼요."
  why: "{name}: {reason}"
  unknown: "{types}의 {topic} 정보는 상품 설명에 없어요."
  not_worn: "지금 코디에는 {type:이|가} 없어요."
  care: 세탁과 관리 방법은 제가 확인할 수 없어요. 상품 페이지나 라벨을 봐 주세요.
  stock: 상품 정보로는 지금 보여 드린 상품 모두 재고가 있어요.
  see_page: 그 내용은 제가 확인할 수 없어요. 상품 페이지를 봐 주세요.
  detail: "상품 설명에 ‘{detail}’ 표기가 있는 건 {types:이에요|예요}."
  no_detail: "상품 설명에 ‘{detail}’ 표기는 없어요."
  no_policy: "{topic} 안내는 제가 받은 정보에 없어요. 매장에 직접 문의해 주세요."
  summary: "지금 보고 계신 건 {names:이에요|예요}."
  can_tell: 상품 정보에 있는 가격, 색상, 소재, 사이즈는 바로 알려 드릴 수 있어요.

talk:
  greeting: 안녕하세요, 맵시입니다. 어떤 옷을 찾으세요?
  shop_greeting: "안녕하세요, {shop}입니다. 어떤 옷을 찾으세요?"
  restart: 네, 처음부터 다시 할게요. 어떤 옷을 찾으세요?
  blank: 찾으시는 옷을 글로 알려 주세요. 입고 가실 자리만 말씀해 주셔도 돼요.
  foreign: 한국어와 일본어로 도와드릴 수 있어요. 韓国語と日本語でご案内できます。 I speak Korean and Japanese.
  distress: 많이 힘드셨겠어요. 말씀해 주셔서 고마워요. 혼자 견디지 않으셔도 돼요. 한국에 계시다면 자살예방 상담전화 109에서 24시간 이야기를 들어 드려요.
    지금 위험하다고 느끼시면 119에 전화하거나 가까운 사람에게 바로 알려 주세요.
  # A message made of these alone gets the stylist's usual greeting or goodbye, with no small talk before it.
  formulas: [안녕, 안녕히, 하세요, 하십니까, 계세요, 반갑습니다, 반가워, 하이, 감사, 합니다, 해요, 고맙습니다, 고마워, 수고, 네]
  written: [그러셨군요. 어떤 이야기인지 더 듣고 싶네요., 그런 일이 있으셨군요. 더 들려주셔도 좋아요.]
  cannot_say: [죄송해요. 그건 제가 잘 모르겠어요., 그건 제가 답해 드리기 어렵네요.]
  steer_anywhere: 입고 가실 곳이 있으면 코디도 도와드릴게요.
  steer: [옷이 필요하시면 편하게 말씀해 주세요., 기분에 맞는 옷도 골라 드릴 수 있어요.]
  steer_back: [코디에서 바꾸고 싶은 곳이 있으면 말씀해 주세요., 보시던 코디는 그대로 두었어요., 다른 코디가 궁금하시면 언제든 말씀해 주세요.]

# By the tag of the question asked, or else by the act. Each is sent as the shopper's own words.
quick_replies:
  greet: [결혼식 하객룩 추천해 주세요, 출근할 때 입을 옷 골라 주세요, 주말 데이트 코디 보여 주세요]
  recommend: [다른 코디 보여 주세요, 더 저렴하게 해 주세요, 왜 이걸 골랐어요?]
  suggest: [네, 아니요]
  ASK_OCCASION: [출근, 데이트, 결혼식, 여행]
  ASK_TYPE: [바지, 치마, 원피스]
  ASK_MOOD: [단정하게, 캐주얼하게, 화려하게]
  ASK_WEATHER: [더워요, 쌀쌀해요, 추워요]
  ASK_COLOUR: [밝은 색, 어두운 색, 파스텔 톤]
  ASK_CHANGE: [상의 바꿔 주세요, 하의 바꿔 주세요, 신발 바꿔 주세요, 전부 바꿔 주세요]
  any_question: 그냥 보여 주세요

# The words on the page. `{}` stands for a value, in the order given.
name: 한국어
languages: 언어
tabs: {chat: 스타일리스트, explorer: 임베딩 탐색}

openers:
  - 주말 데이트에 입을 원피스 코디 보여주세요
  - 면접 때 입을 단정한 남자 옷, 40만 원 안으로
  - 추운 날 출근룩 추천해 주세요. 치마는 빼고요
  - 여름 여행 갈 때 시원하게 입고 싶어요

# What the explorer's boxes start with, for this language's models.
examples:
  word: 청바지
  other_word: 청바지
  seeds: 청바지 여름 커피 여행
  things: 청바지 티셔츠 운동화 셔츠 구두 넥타이 코트 패딩 반바지 샌들 원피스 스웨터 재킷 부츠
  pairs: 캐주얼 - 정장, 여름 - 겨울
  expression: 서울 - 한국 + 일본
  first: 결혼식에 입을 원피스를 찾고 있어요
  second: 하객 옷으로 드레스 추천해 주세요
  phrase: 따뜻하고 포근한 겨울 니트

chat:
  headline: 오늘은 뭘 입을까요?
  introduction: 가는 곳, 날씨, 예산을 말해 주시면 신발까지 한 벌로 맞춰 드려요.
  conversation: 대화
  message: 메시지
  placeholder: 어떤 옷을 찾으세요?
  send: 보내기
  undo: 되돌리기
  restart: 처음부터
  understood: 내 조건
  implied: 말씀에서 짐작한 조건
  unmet: 맞추지 못한 조건
  forget: “{}” 조건 빼기
  look: 코디 {}
  outer: 아우터
  top: 상의
  bottom: 하의
  shoes: 신발
  dress: 원피스
  total: 합계
  fresh: 새 제안
  kept: 고정됨
  link: 상품 보기
  actions: {swap: 바꾸기, keep: 고정, similar: 비슷한 것}
  clicks: {swap: "{} 바꾸기", keep: "{} 고정하기", similar: "{} 비슷한 것 보기"}
  save: 코디 저장
  saved: 저장됨
  wardrobe: 저장한 코디
  wardrobe_empty: 아직 없어요. 마음에 드는 코디에서 “코디 저장”을 누르면 이 브라우저에 보관돼요.
  remove: 삭제
  close: 닫기
  upload:
    title: 내 상품 목록
    introduction: 쇼핑몰에서 내려받은 CSV, TSV, XLSX 파일로 써 보세요. 본인만 볼 수 있고, 마지막으로 쓴 지 한 시간 뒤에 지워져요.
    choose: 파일 고르기
    reading: 읽는 중…
    summary: 상품 {}개, 제외 {}개
    leave: 원래 상품으로 돌아가기
    refused: 이 파일은 읽지 못했어요. 제목 줄과 상품명 열이 있는지 확인해 주세요.
    large: 파일이 {}MB보다 커요. 상품 수를 줄여 주세요.
  hints:
    empty: 어디에 가시는지, 어떤 옷을 입고 싶은지 적어 주세요.
    long: 메시지는 {}자까지 보낼 수 있어요. 조금 줄여 주세요.
    turns: 대화가 너무 길어졌어요. “처음부터”를 눌러 주세요.
    offline: 지금은 연결할 수 없어요. 잠시 뒤에 다시 보내 주세요.
    expired: 올리신 상품 목록이 만료되어 원래 상품으로 돌아왔어요. 파일을 다시 골라 주세요.
    storage: 이 브라우저는 저장을 막고 있어서, 페이지를 떠나면 코디가 사라져요.
  trace:
    title: 이 답이 만들어진 과정
    morphemes: 형태소
    conditions: 조건
    classes: 응답 클래스
    chosen: "선택: 클래스 {}, {}"
    masked: "제외: {}"
    attended: 주목한 상품
    candidates: 생성 모델의 후보
    sources: {generator: 생성 모델이 쓴 답이에요., written: 미리 써 둔 문장을 썼어요.}
    scores: 코디 점수

explorer:
  model: 모델
  other_model: 비교할 모델
  custom: 내 모델
  go: 보기
  method: 배치
  dimensions: 차원
  count: 단어 수
  download: Projector TSV 내려받기
  views:
    neighbours: 이웃 단어
    map: 단어 지도
    axes: 의미 축
    arithmetic: 단어 계산
    similarity: 문장 비교
    side_by_side: 모델 비교
    classes: 응답 클래스
    catalogue: 상품 지도
    search: 상품 검색
  boxes:
    word: 단어 (오타도 괜찮아요)
    other_word: 비교할 모델에 넣을 단어
    seeds: 중심이 될 단어들
    things: 놓아 볼 단어들
    pairs: 축이 될 단어 쌍 두세 개
    expression: 단어 계산식
    first: 첫째 문장
    second: 둘째 문장
    phrase: 찾는 옷을 설명해 주세요
  nearest: 가까운 단어
  subwords: 서브워드별 기여도
  unseen: 사전에 없어 서브워드로 만든 벡터
  untrained: 모델에 없음
  shared: "겹치는 이웃: {}개"
  facts: "{} · 단어 {:,}개 · {}차원"
  cosine: 코사인 유사도
  attention: 셀프 어텐션
  alignment: 형태소끼리의 유사도
  not_attending: 이 모델({})은 어텐션을 쓰지 않아요. 이 벡터에 셀프 어텐션을 적용했을 때의 가중치예요.
  classes_note: 클래스 {}개 중 문장이 있는 {}개예요. 나머지는 상품 정보나 생성 모델로 답을 만들어요.
  catalogue_note: 상품 {:,}개를 종류, 이름, 설명에 따라 놓았어요(전체 {:,}개).
  chart:
    help: 끌어서 움직이고 스크롤로 확대해요. 키보드는 화살표와 +, -, 다음 점은 N, 이전 점은 P예요.
    closer: 확대
    further: 축소
    reset: 처음 위치로
  hints:
    word: 단어를 입력해 주세요.
    sentence: 두 칸에 문장을 하나씩 입력해 주세요.
    phrase: 찾는 옷을 몇 마디로 적어 주세요.
    unknown: 이 모델은 “{}”의 어느 부분도 몰라요. 모델의 언어로 입력해 주세요.
    long: 너무 길어요. {}자 안으로 줄여 주세요.
    sum: “서울 - 한국 + 일본”처럼 단어를 +와 -로 이어 주세요. 가중치는 “0.5 * 여름”처럼 앞에 써요.
    zero: 단어가 서로 상쇄돼요. 하나를 바꿔 보세요.
    pairs: “캐주얼 - 정장, 여름 - 겨울”처럼 서로 다른 단어의 쌍을 두세 개 적어 주세요.
    nothing: 찾은 것이 없어요. 다른 말로 해 보세요.

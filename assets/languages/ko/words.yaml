# Korean words for the concepts of taxonomy.yaml and styles.yaml. docs/understanding.md explains the notation.
# The first form is what the stylist itself says. Verbs and adjectives are in dictionary form; spaces do not matter.

type:outer: 아우터, 겉옷, 외투, 아웃터, 걸칠 것, 걸칠 거, 걸칠 옷, 걸칠 만한 거, outer, outerwear, 뭐 걸치다, 하나 걸치다, 뭐라도 걸치다,
  걸칠 수 있는 거, 걸칠 게, 걸칠 만한 것, 덧입을, 걸친 거, 걸친 것, 겉에 입은, 겉에 거, 겉에 입을, 위에 걸칠, 겉에 입는, 위에 걸치는
type:outer cue:topic: 걸친 건, 걸치는 건, 겉에는, 겉엔, 겉은
type:coat: 코트, 더플, 맥코트, 발마칸, 핸드메이드 코트, coat, 피코트, 하프 코트, 오버코트, 코드/NNP
type:trench: 트렌치코트, 트렌치, 바바리, trench, trench coat
type:jacket: 재킷, 자켓, 쟈켓, 재켓, jacket, 자캣, 재캣, 쟈캣
type:jacket material:fur: 무스탕
type:blazer: 블레이저, 블레이져, 테일러드 자켓, 테일러드 재킷, 정장 자켓, 정장 재킷, 마이/NNG, blazer
type:biker: 라이더 재킷, 라이더 자켓, 라이더, 바이커 자켓
type:cardigan: 가디건, 카디건, 볼레로, cardigan, 가디간, 가듸건
type:vest: 조끼, 베스트, 패딩 조끼, 패딩 베스트, vest
type:jumper: 점퍼, 잠바, 블루종, 야상, 항공 점퍼, 봄버, 바시티, 사파리 자켓, jumper
type:puffer: 패딩, 패딩 점퍼, 패딩 자켓, 패딩 재킷, 패딩 코트, 다운 점퍼, 다운 자켓, 다운 재킷, 구스 다운, 덕 다운, 파카, 푸퍼, padding, puffer,
  페딩, 롱패, 숏패, 누빔
type:windbreaker: 바람막이, 윈드브레이커, 아노락
type:zip-up: 집업, 후드 집업, 져지, 트랙 자켓
type:top: 상의, 위에 거, 윗옷, 윗도리, 웃옷, 이너, 탑/NN, top, tops, 안에 입은, 안에 입을, 안에 거, 안에 받쳐, 위에 게, 위에 건, 위에 입은,
  얼굴 쪽, 안에 입는, 웃도리
type:top cue:topic: 위는, 위에는, 위엔, 위쪽은, 안에는, 안엔, 안에 입는 건, 안에 입은 건
type:top cue:only: 위에만, 위만
type:top type:bottom: 상하의, 위아래, 아래위
type:top cue:subject: 위가, 위를
type:shirt: 셔츠, 남방, 와이셔츠, 샤쓰, shirt, shirts
type:blouse: 블라우스, 브라우스, blouse
type:sweater: 니트, 스웨터, 쉐타, 풀오버, 니트 티, sweater, knit, 세타, 스웨타
type:tee: 티셔츠, 티/NN, 티/VV, 티/MAG, 티/XSN, 티샤츠, t셔츠, t-shirt, tshirt, t shirt, tee
type:tee colour:white: 흰티
type:tee colour:black: 검티
type:tee cue:topic: 티는
type:polo: 카라 티셔츠, 카라티, 폴로 셔츠, 폴로티, 피케 셔츠, 피케티
type:tank: 민소매 티셔츠, 나시티, 탱크탑, 캐미솔, 뷔스티에, 탱크톱
type:sweatshirt: 맨투맨, 맨투맨 티셔츠, 맨투맨 티, 스웨트 셔츠, 스웻 셔츠, sweatshirt
type:hoodie: 후드티, 후디, 후드 티셔츠, 후드, hoodie, hood
type:bottom: 하의, 밑에 거, 아래 거, 아랫도리, 아래옷, bottom, bottoms, 밑에 입은, 아래 입은, 밑에 게, 밑에 건
type:bottom cue:topic: 아래는, 아래에는, 아래쪽은, 밑에는, 밑엔, 밑은
type:bottom cue:only: 아래만, 밑에만
type:bottom cue:subject: 아래가, 아래를, 밑이
type:pants: 바지, 팬츠, 치마 바지, 스커트 팬츠, 오버롤, 점프 수트, pants
type:pants type:skirt: 투피스, 위아래 따로, 상하의 따로
type:trousers: 긴 바지, 일반 바지, 치노, 치노 팬츠, 트라우저, trousers, 와이드 팬츠, 와이드 바지, 통바지, 긴바지, 카고 팬츠, 이지 팬츠, 크롭 팬츠,
  밴딩 팬츠
type:slacks: 슬랙스, 슬렉스, 정장 바지, 양복 바지, 슬랙스 바지, slacks
type:slacks colour:black: 검슬
type:jeans: 청바지, 데님 팬츠, 데님 바지, 진 팬츠, 진바지, 블루진, jeans, jean, denim pants
type:jeans fit:slim: 스키니진
type:jeans colour:black: 블랙진, 흑청 바지, 흑청
type:jeans colour:white: 화이트진
type:shorts: 반바지, 숏팬츠, 쇼트 팬츠, 쇼츠, 핫팬츠, 버뮤다, 하프 팬츠, shorts, 짧은 바지, 데님 반바지, 숏 바지
type:joggers: 조거 팬츠, 조거, 트레이닝 팬츠, 트레이닝 바지, 츄리닝, 추리닝, 츄리닝 바지, 트랙 팬츠, 스웨트 팬츠
type:leggings: 레깅스, 요가 팬츠, leggings
type:skirt: 스커트, 치마, skirt, 스커드, 스컷
type:dress: 원피스, 드레스, 셔츠 원피스, 원피쓰, dress, onepiece, one-piece, 위아래 하나로, 위아래가 붙은, 위아래 붙은, 한 벌짜리
type:dress material:knit: 니트 원피스
type:cardigan material:knit: 니트 가디건
type:skirt material:knit: 니트 스커트, 니트 치마
type:vest material:knit: 니트 조끼, 니트 베스트
type:shoes: 신발, 슈즈, 신을 것, 신을 거, shoes, 발 쪽, 신은 거, 신는 거, 신/NNG
type:shoes cue:total: 신발까지
type:sneakers: 스니커즈, 운동화, 스니커, 캔버스화, 컨버스, 하이탑, sneakers, sneaker, 스니커스, 스니커즈화, 운덩화
type:runners: 러닝화, 런닝화, 조깅화, 등산화, 트레킹화, 워킹화
type:slip-ons: 슬립온, 아쿠아 슈즈
type:dress-shoes: 구두, 정장화
type:loafers: 로퍼, 모카신, loafers, loafer
type:oxfords: 옥스퍼드화, 옥스포드화, 옥스포드 슈즈, 더비, 윙팁
type:flats: 플랫슈즈, 플랫, 단화, 메리제인, flats
type:heels: 힐, 하이힐, 펌프스, 스틸레토, 킬힐, 뾰족 구두, heels, heel, pumps
type:slingbacks: 슬링백
type:boots: 부츠, 워커, 부티, 첼시, 어그, 앵클 부츠, boots, 첼시 부츠, 워커 부츠
type:rain-boots: 레인부츠, 장화
type:sandals: 샌들, 샌달, 쌘들, sandals, sandal, 뮬
type:slippers: 슬리퍼, 쪼리, 플립플롭, 슬라이드, 쓰레빠
accessory: 소품, 가방, 백팩, 토트백, 숄더백, 크로스백, 에코백, 클러치, 지갑, 모자, 볼캡, 비니, 벨트, 양말, 스타킹, 스카프, 머플러, 목도리, 장갑,
  귀걸이, 목걸이, 팔찌, 반지, 시계, 선글라스, 안경, 넥타이, 헤어핀, 우산, 속옷, 액세서리, 악세사리, 악세서리, 잡화, 주얼리, bag, hat, socks,
  accessories, 옷걸이, 신발 끈, 운동화 끈, 깔창, 밀짚모자, 버킷햇

colour:black: 블랙, 검정, 검정색, 검은색, 검다, 까맣다, 까만, 깜장, 까망, 껌정, 검은, 흑색, black, 깜정, 꺼먼, 시커멓다, 새까맣다, 블렉, 까만색,
  꺼멓다, 검졍
colour:white: 화이트, 흰색, 흰, 희다, 하양, 하얗다, 하얀, 백색, white, 허연, 새하얗다, 하얀색, 힌색, 흰거, 하이얀
colour:ivory: 아이보리, 크림, 오프 화이트, 상아색, 에크루, ivory, cream
colour:grey: 그레이, 회색, 쥐색, 잿빛, grey, gray, 회섹
colour:charcoal: 차콜, 챠콜, 먹색, 진회색, charcoal
colour:navy: 네이비, 남색, 곤색, 감색, 네이비 블루, navy, 내이비
colour:beige: 베이지, 오트밀, 샌드/NN, 누드톤, beige, 배이지, 베이직색, 베이쥐
colour:brown: 브라운, 갈색, 밤색, 고동색, 초콜릿색, 모카, 코코아, brown, 초코색, 초코, 커피색, 카라멜색, 흙색
colour:camel: 카멜, 캐멀, 황토색, camel
colour:khaki: 카키, 올리브, 국방색, khaki, olive
colour:red: 레드, 빨강, 빨간, 빨갛다, 붉다, 적색, 다홍, red, 뻘건, 새빨갛다, 시뻘겋다, 빨강색, 빨간색, 뻘겋다
colour:wine: 버건디, 와인색, 와인 컬러, 와인/NN, 자주색, 벽돌색, burgundy
colour:orange: 오렌지, 주황, orange
colour:yellow: 옐로, 옐로우, 노랑, 노란, 노랗다, 머스타드, 머스터드, 겨자색, 레몬색, yellow, 개나리색, 병아리색, 노란색, 샛노랗다, 샛노란
colour:green: 그린, 초록, 녹색, 연두, 청록, green, 풀색, 쑥색, 초록색
colour:mint: 민트, mint
colour:blue: 블루, 파랑, 파란, 파랗다, 푸르다, 청색, 코발트, 인디고, 진청, 중청, blue, 퍼런, 파란색, 바다색, 새파랗다, 새파란
colour:sky: 하늘색, 스카이 블루, 소라색, 소라, 연청, 라이트 블루, sky blue
colour:purple: 퍼플, 보라색, 보라/NN, 연보라, 라벤더, 바이올렛, purple
colour:pink: 핑크, 분홍, 코랄, 살구색, 피치색, pink, 핑쿠, 핑꾸, 벚꽃색, 분홍색
colour:silver: 실버, 은색, silver
colour:gold: 골드, 금색, gold
colour:black cue:all: 올블랙, all black
colour:black colour:white cue:all: 흑백, 블랙 앤 화이트
colour:white cue:all: 올화이트, all white
tone:bright: 밝은 색, 밝다, 환하다, 연하다, 옅다, 밝은 톤, 화사한 색, 환한 색, 톤 업, 톤을 올리다
tone:dark: 어두운 색, 어둡다, 짙다, 진하다, 다크, 칙칙, 딥톤, 우중충, 거무튀튀, 어둑
tone:pastel: 파스텔 톤, 파스텔
tone:vivid: 선명한 색, 비비드, 원색, 쨍하다, 형광, 선명, 기운 나는 색, 튀는 색, 알록달록, 컬러풀, 쨍한, 쨍하게
tone:neutral: 차분한 색, 뉴트럴, 기본 색, 무난한 색
tone:mono: 무채색, 모노톤

pattern:solid: 무지, 단색, 민무늬, 솔리드, plain, solid
pattern:any: 무늬, 패턴, pattern
pattern:stripe: 스트라이프, 줄무늬, 단가라, 스트라이프 무늬, 스트라이프 패턴, stripe, striped, 줄 그어진, 줄이 그어진, 세로 줄, 가로 줄
pattern:check: 체크, 체크 무늬, 체크 패턴, 격자, 깅엄, 타탄, 하운드투스, 아가일, check
pattern:floral: 꽃무늬, 플라워, 플로럴, 잔꽃, 꽃 패턴, 꽃 프린트, 플라워 패턴, 플라워 무늬, floral, flower
pattern:dot: 도트, 도트 무늬, 땡땡이, 물방울 무늬
pattern:animal: 애니멀 패턴, 호피, 호피 무늬, 레오파드, 지브라, 애니멀
pattern:graphic: 프린트, 프린팅, 그래픽, 레터링, 로고, 캐릭터

material:cotton: 면/NN, 코튼, 순면, 면 소재, 면 재질, cotton, 천으로 된, 캔버스
material:cotton type:trousers: 면바지
material:cotton type:tee: 면티
material:linen: 린넨, 리넨, 마/NN, 마 소재, linen
material:wool: 울/NN, 양모, 모직, 울 소재, 울 재질, 울 혼방, 울로, 울이, 모/NN, 램스울, wool, 울/MM, 울/XR, 양털, 울 들어간, 울 섞인, 울 함유,
  울 제품, 울 들어가다, 울만, 울 섞
material:wool type:coat: 울코트
material:wool type:sweater: 울니트
material:wool cue:topic: 울은
material:cashmere: 캐시미어, cashmere
material:tweed: 트위드
material:denim: 데님, 청/NN, denim
material:denim type:jacket: 청자켓, 청재킷
material:denim type:skirt: 청치마
material:leather: 가죽, 레더, 피혁, leather, 소가죽, 양가죽, 통가죽, 인조 가죽, 천연 가죽, 레자
material:leather cue:is: 가죽이에요, 가죽이야
material:suede: 스웨이드, 세무/NN
material:corduroy: 코듀로이, 골덴
material:knit: 니트 소재, 니트 조직, 니트 원단
material:fleece: 기모, 플리스, 후리스, 뽀글이
material:fur: 퍼/NN, 양털, 모피, 털/NN
material:silk: 실크, 새틴, 공단, silk
material:chiffon: 시폰, 쉬폰
material:velvet: 벨벳
material:polyester: 폴리에스터, 폴리에스테르, 폴리, 합성 섬유, polyester
material:nylon: 나일론, nylon
material:rayon: 레이온, 인견, rayon
material:acrylic: 아크릴, acrylic

length:short: 짧은 기장, 짧다, 미니, 숏, 쇼트, 크롭, mini, short, 깡총, 깡똥
length:mid: 중간 기장, 미디, 중간 길이, midi
length:long: 긴 기장, 길다, 긴/VA, 롱, 맥시, 길이감, 기장감 있다, long, maxi, 내려오다, 기다랗다, 치렁치렁, 기장 긴, 기장 있다, 기장이 있다
reach:waist: 허리까지, 허리선까지, 허리 길이, 골반
reach:hip: 엉덩이 길이, 엉덩이까지, 엉덩이를, 엉덩이 덮다, 힙라인
reach:thigh: 허벅지 길이, 허벅지까지, 허벅지 중간, 허벅지 위, 무릎 위, 무릎보다 위, 2부, 3부, 4부, 5부
reach:knee: 무릎 길이, 무릎까지, 무릎 정도, 무릎 기장, 무릎선
reach:calf: 종아리 길이, 종아리까지, 종아리 중간, 무릎 아래, 무릎 밑, 무릎을 덮다, 무릎 덮다, 7부, 8부
reach:ankle: 발목 길이, 발목까지, 발목 정도, 발목 기장, 발목 위, 발목이 보이다, 9부, 10부
sleeve:none: 민소매, 나시, 슬리브리스, 소매가 없다, 소매 없다, sleeveless
sleeve:short: 반팔, 반소매, 캡 소매, 캡 슬리브, 숏 슬리브, 하프 슬리브, 팔꿈치, short sleeve
sleeve:long: 긴팔, 긴소매, 롱 슬리브, 손목까지, 손목을, 손목 위, 손등, 손을 덮다, long sleeve
fit:slim: 슬림 핏, 슬림, 타이트, 스키니, 붙다, 달라붙다, 핏되다, 밀착, 끼다, 쫄리다, h라인, 라인이 드러나다, 조이다
fit:loose: 여유 있는 핏, 루즈, 오버핏, 오버 사이즈, 박시, 와이드, 넉넉, 헐렁, 여유, 여유롭다, 통이 넓다, 통 넓다, 통 크다, 펑퍼짐, wide, oversize
fit:flared: 플레어, a라인, 부츠컷, 나팔
heel:low: 낮은 굽, 로우힐, 플랫힐, 플랫 굽, 굽 없다, 굽이 없다, 굽 없는
heel:high: 높은 굽, 굽 있다, 굽이 있다, 웨지힐, 통굽, 굽 있는, 굽이 있는
weight:thin: 얇은 두께, 얇다, 가벼운 소재, 경량, 하늘하늘
weight:thick: 도톰한 두께, 두껍다, 도톰, 두툼, 두께감 있다, 두께감이 있다
detail:sleepwear: 잠옷, 파자마, 수면 바지
detail:childrenswear: 아동복, 유아복, 아동용, 유아용, 어린이용, 키즈, 어린이 옷, 아기 옷, 아이 옷, 애기 옷, 애들 옷, 아이 입힐, 애 입힐, 아기 입힐
detail:swimwear: 수영복, 비키니, 래시가드, 래쉬가드
detail:stretch: 신축성, 스판, 늘어나다, 스트레치
detail:waterproof: 방수, 발수, 젖어도
detail:sheer: 비침, 비치다, 시스루
detail:hood: 후드 디자인, 모자 달리다, 모자가 달리다, 후드 달리다, 후드가 달리다
detail:turtleneck: 터틀넥, 목폴라, 폴라, 목티, 하이넥
detail:v-neck: 브이넥, v넥, v 네크라인, 브이 네크라인
detail:round-neck: 라운드넥, 라운드 네크라인, 크루넥
detail:off-shoulder: 오프숄더
detail:pleats: 플리츠
detail:lace: 레이스
detail:frill: 프릴, 러플
detail:ribbon: 리본
detail:elastic-waist: 허리 밴딩, 밴딩 허리, 밴딩, 고무줄
detail:high-waist: 하이웨이스트, 하이웨스트
detail:distressed: 찢어진 디자인, 찢어지다, 찢청, 디스트로이드, 데미지

mood:formal: 격식 있는 느낌, 격식, 포멀, 정장, 수트, 슈트, 양복, 차려입다, 갖춰 입다, 점잖다, 딱딱, formal, 각 잡다, 각 잡히다, 힘 주다, 힘 좀 주,
  빼입다, 예의, 정중, 진중, 차려 입
mood:neat: 단정한 느낌, 단정, 깔끔, 말끔, 단아, 얌전, 댄디, 클래식, 세미 정장, 비즈니스 캐주얼, 지적
mood:casual: 캐주얼한 느낌, 캐주얼, 캐쥬얼, 케주얼, 꾸안꾸, 가볍게 입다, casual, 힘 빼다, 힘을 빼다, 힘 좀 빼, 캐주얼하게, 프리하다, 후리하다,
  대충
mood:comfortable: 편안한 느낌, 잠옷처럼, 잠옷같이, 편하다, 편안, 편한, 편하게, 활동성, 활동하기, 움직이기, 실용
mood:sporty: 스포티한 느낌, 스포티, 활동적, 애슬레저, 에슬레저, 액티브, 운동복, 트레이닝복, sporty
mood:street: 스트리트 느낌, 스트릿, 스트리트, 힙하다, 힙한, 힙하게, 힙합
mood:cute: 귀여운 느낌, 귀엽다, 러블리, 사랑스럽다, 깜찍, 소녀, 어려 보이다, cute
mood:feminine: 여성스러운 느낌, 여성스럽다, 여성스러, 여성적, 페미닌, 로맨틱, 청순, 여리여리
mood:mannish: 매니시한 느낌, 매니시, 매니쉬, 보이시, 보이쉬, 중성적
mood:elegant: 우아한 느낌, 우아, 고급스럽다, 고급스러, 고급지다, 엘레강스, 품위, 성숙, 어른스럽다
mood:chic: 세련된 느낌, 세련, 시크, 쉬크, 모던, 도시적, 스타일리시, 스타일리쉬, 트렌디, 멋스럽다
mood:simple: 심플한 느낌, 심플, 베이직, 무난, 미니멀, 단순, 수수, 밋밋, 평범, 단조롭다, simple, basic
mood:showy: 화려한 느낌, 화려, 튀다, 눈에 띄다, 돋보이다, 유니크, 독특, 개성, 강렬, 과하다, 요란
mood:calm: 차분한 느낌, 차분, 은은
mood:cheerful: 화사한 느낌, 화사, 발랄, 산뜻, 상큼, 경쾌, 생기, 젊다
mood:sexy: 섹시한 느낌, 섹시, 글래머러스, 과감
mood:natural: 내추럴한 느낌, 내추럴, 네추럴, 자연스럽다
mood:vintage: 빈티지한 느낌, 빈티지, 레트로, 복고, 에스닉, 보헤미안
mood:warm: 따뜻한 옷차림, 춥지 않게, 안 춥게, 춥지 않은, 안 추운, 춥지 않도록, 따뜻, 따듯, 따스, 포근, 보온, 방한, 따숩다, 뜨뜻, 추위를 타다,
  추위를 많이 타다, 추위 많이 타다, 뜨시다, 뜨숩다, 따땃, 뜨끈, 껴입다, 꽁꽁, 든든하게, 추위 타다, 추위를 잘 타다, 추위에 약하다
mood:cool: 시원한 옷차림, 덥지 않게, 안 덥게, 덥지 않은, 안 더운, 덥지 않도록, 시원, 통풍, 통기성, 더위를 타다, 더위를 많이 타다, 더위 많이 타다, 땀이 많다, 땀 많다

occasion:funeral: 조문, 장례, 장례식, 상갓집, 상가집, 초상집, 문상, 빈소, 발인, 부고, 영결식, 추모, 부친상, 모친상, 조부상, 조모상, 돌아가시다,
  상을 당하다, 상 당하다, 상복, 상가에, 별세, 장지, 조의, 부의금, 49재, 사십구재, 추도식, 상 치르, 상이 나, 장레식, 납골당
occasion:wedding: 결혼식, 하객, 예식, 웨딩 게스트, 피로연, 결혼, 청첩장, 축가, 부케, wedding, 식장, 하객룩, 시집가다, 장가가다, 시집 가, 장가 가,
  혼례, 축의금, 웨딩홀, 결혼하다, 화촉
occasion:interview: 면접, 인터뷰, 취업 사진, 입사 시험, 채용 설명회, interview, 면접관, 최종 면접, 임원 면접, 취준, 면졉, 서류 합격, 임원분
occasion:ceremony: 기념 행사, 입학식, 졸업식, 수료식, 시상식, 임관식, 취임식, 개회식, 입사식, 학위 수여식, 참관 수업, 학부모, 공개 수업, 스승의 날, 가족 사진, 증명 사진
occasion:family: 가족 행사, 상견례, 돌잔치, 칠순, 팔순, 환갑, 회갑, 명절, 추석, 설날, 제사, 성묘, 시댁, 처가, 인사드리다, 어른들, 교회, 예배, 성당,
  미사, 병문안, 부모님 뵙다, 부모님께 인사, 부모님 인사, 어른 뵙다, 템플스테이, 절에, 부모님 처음 뵙, 부모님 뵙, 부모님을 뵙, 부모님 뵈, 부모님께 인사
occasion:business: 중요한 업무 자리, 발표, 프레젠테이션, 피티, 미팅, 회의, 출장, 거래처, 세미나, 학회, 컨퍼런스, 바이어, 강연, 첫 출근, 법원,
  비즈니스, meeting, 고객사, 클라이언트
occasion:office: 출근, 회사, 직장, 오피스, 사무실, 근무, 회식, 워크숍, 워크샵, 인턴, office, 출근룩, 출근복, 오피스룩, 복직
occasion:date: 데이트, 소개팅, 맞선, 기념일, 애인, 썸남, 썸녀, 고백, 프러포즈, 프로포즈, date, 소개팅남, 소개팅녀
occasion:party: 파티, 송년회, 연말 모임, 신년회, 동창회, 크리스마스, 생일, 연회, party
occasion:club: 클럽, 라운지 바
occasion:dining: 특별한 식사, 레스토랑, 호텔, 파인 다이닝, 오마카세, 와인 바
occasion:culture: 문화 나들이, 전시, 미술관, 박물관, 뮤지컬, 연극, 음악회, 연주회, 오페라, 갤러리, 공연, 사인회
occasion:friends: 모임, 친구, 약속, 카페, 브런치, 영화, 쇼핑, 맛집, 술자리, 동호회, 집들이, 외식, 백화점, 홍대, 성수
occasion:campus: 등교, 학교, 캠퍼스, 수업, 개강, 대학, 학원, 도서관, 강의, 스터디, 독서실
occasion:everyday: 일상, 데일리, 평소, 산책, 동네, 집 앞, 마트, 장보다, 장 보러, 편의점, 마실, 재택, 집에서, 병원, 원마일, daily, 평상복, 일상복
occasion:outing: 나들이, 소풍, 피크닉, 놀이 공원, 놀이 동산, 놀러, 꽃놀이, 벚꽃, 단풍, 동물원, 공원, 한강, 드라이브, 에버랜드, 롯데월드, 야외, 외출, 단풍놀이, 단풍 구경, 꽃구경
occasion:festival: 축제, 페스티벌, 콘서트, 팬미팅, 야구장, 경기장, 직관, 플리마켓, 프리마켓
occasion:travel: 여행, 공항, 비행기, 관광, 제주도, 엠티, mt, 휴가
occasion:beach: 물놀이, 수영복 위에, 비키니 위에, 바다, 바닷가, 해변, 해수욕, 바캉스, 휴양지, 워터파크, 수영장, 계곡, 리조트, 갯벌, 동남아, 하와이, 스노클링, 서핑
occasion:sport: 운동, 헬스, 조깅, 러닝, 런닝, 달리기, 요가, 필라테스, 체육 대회, 운동회, 마라톤, 자전거, 테니스, 배드민턴, 볼링, 축구, 농구,
  클라이밍, 댄스, 따릉이
occasion:golf: 골프, 라운딩
occasion:hiking: 야외 활동, 등산, 산행, 트레킹, 하이킹, 캠핑, 낚시, 둘레길, 산에, 아웃도어, 등반, 등산복, 등산룩, 올레길, 오름, 종주, 백패킹, 산악회, 뒷산,
  산을 오르다, 산 타다
occasion:snow-sport: 겨울 스포츠, 스키, 스키장, 스노보드, 보드 타다, 스케이트, 썰매, 해돋이
occasion:chores: 몸 쓰는 일, 봉사, 이사/NN, 청소, 김장, 농장, 농사, 텃밭, 작업, 알바, 아르바이트, 요리, 공방, 어린이집, 유치원 교사, 보육 교사,
  놀이터
weather:freezing: 한파, 혹한, 영하, 강추위, 한겨울, 얼어 죽다, 칼바람, 시베리아, 살을 에, 꽁꽁 얼, 얼어붙다, 동장군, 얼죽, 한파주의보, 한파 경보
weather:freezing cue:measured: 영하
weather:cold: 추운 날씨, 춥다, 추위, 추워, 추운, 추울, 춥대
weather:chilly: 쌀쌀한 날씨, 쌀쌀, 선선, 서늘, 일교차, 환절기, 간절기, 꽃샘추위, 썰렁
weather:chilly cue:indoors: 에어컨, 냉방
weather:mild: 포근한 날씨, 날이 풀리다, 날씨가 풀리다, 화창, 따뜻한 날, 날씨가 따뜻, 날이 따뜻, 날씨 따뜻
weather:hot: 더운 날씨, 덥다, 더위, 더워, 더운, 더울, 폭염, 무덥다, 무더위, 찜통, 열대야, 후덥지근, 푹푹 찌다, 쪄 죽다, 땡볕, 불볕, 푹푹,
  녹을 것 같, 땀이 줄줄, 땀 뻘뻘, 삼복, 복날, 덥대, 찐다, 가마솥
sky:rain: 비 오는 날, 비/NNG, 비 오다, 비가 오다, 장마, 장마철, 장맛비, 소나기, 폭우, 태풍
sky:snow: 눈 오는 날, 눈 오다, 눈이 오다, 눈 내리다, 눈이 내리다, 눈이 많이, 눈 많이, 폭설, 눈길, 함박눈, 눈 축제, 눈꽃, 설경, 설산
sky:wind: 바람 부는 날, 바람 불다, 바람이 불다, 바람이 많이, 바람 많이, 강풍
season:spring: 봄/NN, 봄날, 봄옷, 초봄, 3월, 4월, 5월
season:summer: 여름, 한여름, 초여름, 6월, 7월, 8월
season:autumn: 가을, 초가을, 늦가을, 9월, 10월, 11월
season:winter: 겨울, 초겨울, 12월, 1월, 2월
body:slimmer: 날씬해 보이기, 날씬, 슬림해 보이다, 말라 보이다, 통통, 뚱뚱, 살이 찌다, 살찌다, 체형 커버, 체격, 덩치, 부해 보이다
body:taller: 키 커 보이기, 키가 작다, 키 작다, 키가 좀 작다, 키작녀, 키작남, 커 보이다, 다리가 짧다, 길어 보이다, 아담, 길어 보여, 길어 보이
body:shoulders: 어깨 넓어 보이기, 어깨 넓어 보이다, 어깨가 넓어 보이다, 어깨가 좁다, 어깨 좁다, 좁은 어깨, 어좁
body:tall: 큰 키, 키가 크다, 키 크다
body:legs: 다리 라인 커버, 다리가 굵다, 다리 굵다, 다리가 두껍다, 다리 두껍다, 하체, 하비, 허벅지, 종아리, 다리를 가리다, 다리 가리다,
  다리 드러나다, 다리가 드러나다, 다리 내놓다, 다리 노출, 다리 보이다, 다리가 보이다, 맨다리, 무릎 보이다, 무릎이 보이다, 무릎 드러나다,
  무릎이 드러나다, 무릎을 가리다, 무릎 가리다, 무릎 나오다, 다리에 흉터, 다리에 자신, 다리가 콤플렉스, 다리 콤플렉스, 다리가 휘다, 무릎에 흉터,
  무릎에 상처, 무릎 흉터, 무릎에 수술, 다리에 수술
body:arms: 팔 라인 커버, 팔뚝, 팔이 굵다, 팔을 가리다, 팔 가리다, 팔 드러나다, 팔이 드러나다, 팔 노출
body:waist: 복부 커버, 뱃살, 배가 나오다, 배 나오다, 똥배, 임신, 임산부, 복부
body:feet: 편한 발, 발이 아프다, 발 아프다, 발이 편하다, 발 편하다, 많이 걷다, 오래 걷다, 많이 걸어, 오래 걸어, 오래 서다, 종일 서다, 종일 걷다,
  족저근막염, 발목을 다치다, 걸을 예정, 걸어 다니다, 걸어야, 도보, 뚜벅이, 서서 일하다, 서 있다, 만 보는, 만 보씩, 무릎이 안 좋
body:modest: 적은 노출, 노출, 야하다/VA, 파이다
gender:women: 여성용, 여성, 여자, 우먼, 숙녀, 여성복, women, womens, woman, ladies, 여학생, 여대생, 아줌마, 주부, 엄마로서, 애 엄마, 워킹맘
gender:men: 남성용, 남성, 남자, 맨즈, 신사, 남성복, men, mens, man, 남친룩, 남학생, 아저씨, 남대생, 아빠로서, 아버지로서, 애 아빠, 남.
gender:men gender:women: 남녀 공용, 유니섹스, 공용, unisex

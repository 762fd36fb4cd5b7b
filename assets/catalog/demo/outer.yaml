# shop.yaml explains the fields.

CT01:
  names: {ko: 핸드메이드 울 롱 코트, ja: ハンドメイド ウールロングコート}
  description: 손바느질로 마감해 가볍게 떨어집니다. 어깨선이 부드러워 차분하고 우아해 보여요.
  is: type:coat gender:women material:wool pattern:solid length:long sleeve:long
    weight:thick mood:neat,elegant,warm season:autumn,winter
  colours: black camel ivory charcoal navy
  prices: {KRW: 239000, JPY: 25900}

CT02:
  names: {ko: 캐시미어 로브 코트, ja: カシミヤ ローブコート}
  description: 몸을 감싸는 포근한 감촉이 특징입니다. 특별한 날에도 어울리는 고급스러운 광택이 있어요.
  is: type:coat gender:women material:cashmere pattern:solid length:long sleeve:long fit:loose
    mood:elegant,chic,warm season:winter
  colours: camel black beige grey
  prices: {KRW: 459000, JPY: 49900}

CT03:
  names: {ko: 울 하프 피코트, ja: ウール ショートピーコート}
  description: 엉덩이 위에서 끝나는 경쾌한 기장입니다. 큼직한 더블 버튼이 포인트예요.
  is: type:coat gender:women material:wool pattern:solid length:short sleeve:long
    mood:cute,neat season:autumn,winter
  colours: ivory pink sky brown
  prices: {KRW: 129000, JPY: 13900}

CT04:
  names: {ko: 베이직 싱글 코트, ja: ベーシック シングルコート}
  description: 장식을 덜어낸 단정한 디자인입니다. 출근길에도 격식 있는 자리에도 잘 맞아요.
  is: type:coat gender:women material:wool pattern:solid length:mid sleeve:long fit:slim
    mood:formal,simple,calm season:autumn,winter
  colours: black navy charcoal
  prices: {KRW: 99000, JPY: 10900}

CT05:
  names: {ko: 체크 오버핏 코트, ja: チェック柄 オーバーコート}
  description: 클래식한 체크를 넉넉한 품으로 풀었습니다. 툭 걸치기만 해도 멋스러워요.
  is: type:coat gender:women material:wool pattern:check length:long sleeve:long fit:loose
    mood:vintage,mannish season:autumn,winter
  colours: brown+beige grey+charcoal beige+brown
  prices: {KRW: 189000, JPY: 19900}

CT06:
  names: {ko: 테디 퍼 코트, ja: テディ ファーコート}
  description: 곰 인형처럼 복슬복슬합니다. 찬바람이 부는 날에도 따뜻해요.
  is: type:coat gender:women material:fur pattern:solid length:mid sleeve:long fit:loose
    weight:thick mood:cute,warm season:winter
  colours: ivory brown pink
  prices: {KRW: 149000, JPY: 15900}

CT07:
  names: {ko: 후드 더플 코트, ja: フード付き ダッフルコート}
  description: 토글 단추가 달린 도톰한 코트입니다. 캠퍼스 룩으로 좋아요.
  is: type:coat gender:women,men material:wool pattern:solid length:mid sleeve:long
    weight:thick detail:hood mood:casual,warm season:winter
  colours: navy camel grey red
  prices: {KRW: 159000, JPY: 16900}

CT08:
  names: {ko: 울 체스터 코트, ja: ウール チェスターコート}
  description: 반듯한 라펠이 신뢰감을 줍니다. 비즈니스 자리에 잘 어울려요.
  is: type:coat gender:men material:wool pattern:solid length:long sleeve:long
    mood:formal,neat,warm season:autumn,winter
  colours: black navy charcoal camel
  prices: {KRW: 229000, JPY: 24900}

CT09:
  names: {ko: 캐시미어 발마칸 코트, ja: カシミヤ バルマカーンコート}
  description: 여유 있는 래글런 어깨로 편안합니다. 오래 입을수록 멋이 나요.
  is: type:coat gender:men material:cashmere pattern:solid length:long sleeve:long fit:loose
    mood:chic,calm,warm season:winter
  colours: charcoal brown black
  prices: {KRW: 429000, JPY: 45900}

CT10:
  names: {ko: 생활 방수 맥 코트, ja: 撥水 ステンカラーコート}
  description: 가벼운 비를 튕겨 내는 원단입니다. 환절기 출근길에 든든해요.
  is: type:coat gender:men material:polyester pattern:solid length:mid sleeve:long
    detail:waterproof mood:simple,neat season:spring,autumn
  colours: beige navy black
  prices: {KRW: 109000, JPY: 11900}

CT11:
  names: {ko: 클래식 트렌치코트, ja: クラシック トレンチコート}
  description: 더블 버튼과 벨트를 갖춘 정통 디자인입니다. 허리를 묶으면 선이 살아나요.
  is: type:trench gender:women material:cotton pattern:solid length:long sleeve:long
    mood:neat,elegant,chic season:spring,autumn
  colours: beige black navy khaki
  prices: {KRW: 179000, JPY: 18900}

CT12:
  names: {ko: 라이트 하프 트렌치코트, ja: ライト ミドルトレンチコート}
  description: 바람에 살랑이는 가벼운 원단입니다. 화사한 나들이 차림에 좋아요.
  is: type:trench gender:women material:polyester pattern:solid length:mid sleeve:long
    weight:thin mood:feminine,neat season:spring,autumn
  colours: ivory pink sky beige
  prices: {KRW: 89000, JPY: 9490}

CT13:
  names: {ko: 개버딘 트렌치코트, ja: ギャバジン トレンチコート}
  description: 촘촘하게 짜서 형태가 오래갑니다. 출장길에도 단정해요.
  is: type:trench gender:men material:cotton pattern:solid length:long sleeve:long
    mood:neat,chic season:spring,autumn
  colours: beige navy khaki
  prices: {KRW: 199000, JPY: 20900}

JK01:
  names: {ko: 베이직 정장 재킷, ja: ベーシック スーツジャケット}
  description: 허리선을 살짝 잡은 단정한 재단입니다. 면접과 중요한 미팅에 알맞아요.
  is: type:blazer gender:women material:polyester pattern:solid sleeve:long fit:slim
    mood:formal,neat,simple season:spring,autumn
  colours: black navy charcoal beige
  prices: {KRW: 79000, JPY: 8490}

JK02:
  names: {ko: 울 테일러드 재킷, ja: ウール テーラードジャケット}
  description: 깊고 차분한 색감의 원단을 썼습니다. 예를 갖춰야 하는 자리에 어울려요.
  is: type:blazer gender:women material:wool pattern:solid sleeve:long
    mood:formal,calm,elegant season:spring,autumn,winter
  colours: black navy grey
  prices: {KRW: 189000, JPY: 19900}

JK03:
  names: {ko: 린넨 싱글 재킷, ja: リネン シングルジャケット}
  description: 안감 없이 만들어 바람이 잘 통합니다. 냉방이 센 사무실에서 걸치기 좋아요.
  is: type:blazer gender:women material:linen pattern:solid sleeve:long fit:loose
    weight:thin mood:natural,neat,cool season:spring,summer
  colours: ivory beige sky mint navy
  prices: {KRW: 89000, JPY: 9490}

JK04:
  names: {ko: 체크 오버핏 블레이저, ja: チェック柄 オーバーブレザー}
  description: 각 잡힌 어깨가 시크합니다. 소매를 걷어 입어도 멋져요.
  is: type:blazer gender:women material:wool pattern:check sleeve:long fit:loose
    mood:mannish,chic,vintage season:spring,autumn
  colours: grey+charcoal brown+beige beige+brown
  prices: {KRW: 129000, JPY: 13900}

JK05:
  names: {ko: 반팔 서머 재킷, ja: 半袖 サマージャケット}
  description: 살에 닿는 느낌이 시원합니다. 더운 날에도 격식을 갖출 수 있어요.
  is: type:blazer gender:women material:rayon pattern:solid sleeve:short
    weight:thin mood:formal,neat,cool season:summer
  colours: black navy beige pink
  prices: {KRW: 69000, JPY: 7490}

JK06:
  names: {ko: 벨벳 이브닝 재킷, ja: ベルベット イブニングジャケット}
  description: 조명 아래에서 깊은 윤기가 납니다. 연말 모임과 파티에 어울려요.
  is: type:blazer gender:women material:velvet pattern:solid sleeve:long fit:slim
    mood:showy,elegant season:autumn,winter
  colours: wine black green
  prices: {KRW: 159000, JPY: 16900}

JK07:
  names: {ko: 울 수트 재킷, ja: ウール スーツジャケット}
  description: 투 버튼의 정석 같은 재단입니다. 면접과 경조사에 두루 입어요.
  is: type:blazer gender:men material:wool pattern:solid sleeve:long
    mood:formal,neat,calm season:spring,autumn,winter
  colours: black navy charcoal grey
  prices: {KRW: 199000, JPY: 20900}

JK08:
  names: {ko: 워셔블 셋업 재킷, ja: ウォッシャブル セットアップジャケット}
  description: 집에서 빨아도 구김이 적습니다. 매일 입는 출근복으로 좋아요.
  is: type:blazer gender:men material:polyester pattern:solid sleeve:long
    weight:thin detail:stretch mood:formal,simple season:spring,summer,autumn
  colours: black navy grey beige
  prices: {KRW: 79000, JPY: 8490}

JK09:
  names: {ko: 린넨 언컨 재킷, ja: リネン アンコンジャケット}
  description: 어깨 패드가 없어 가볍습니다. 자연스러운 구김이 멋이에요.
  is: type:blazer gender:men material:linen pattern:solid sleeve:long
    weight:thin mood:natural,neat,cool season:summer
  colours: beige navy sky
  prices: {KRW: 119000, JPY: 12900}

JK10:
  names: {ko: 노카라 트위드 재킷, ja: ノーカラー ツイードジャケット}
  description: 은은한 짜임과 장식 단추가 돋보입니다. 하객 룩과 상견례 차림으로 좋아요.
  is: type:jacket gender:women material:tweed pattern:solid length:short sleeve:long
    detail:round-neck mood:elegant,feminine,formal season:spring,autumn
  colours: ivory black pink sky
  prices: {KRW: 139000, JPY: 14900}

JK11:
  names: {ko: 워싱 데님 재킷, ja: ウォッシュ デニムジャケット}
  description: 자연스럽게 물이 빠진 느낌을 살렸습니다. 어디에나 편하게 걸쳐요.
  is: type:jacket gender:women,men material:denim pattern:solid sleeve:long
    mood:casual,vintage season:spring,autumn
  colours: blue sky black ivory
  prices: {KRW: 59000, JPY: 6490}

JK12:
  names: {ko: 코듀로이 워크 재킷, ja: コーデュロイ ワークジャケット}
  description: 굵은 골이 포근한 느낌을 줍니다. 주머니가 넉넉해요.
  is: type:jacket gender:women,men material:corduroy pattern:solid sleeve:long fit:loose
    mood:casual,vintage season:autumn
  colours: brown camel green
  prices: {KRW: 79000, JPY: 8490}

JK13:
  names: {ko: 코튼 사파리 재킷, ja: コットン サファリジャケット}
  description: 주머니가 많아 손이 가볍습니다. 여행과 캠핑에 좋아요.
  is: type:jacket gender:women,men material:cotton pattern:solid sleeve:long fit:loose
    mood:casual,natural season:spring,autumn
  colours: khaki beige navy
  prices: {KRW: 69000, JPY: 7490}

JK14:
  names: {ko: 스웨이드 크롭 재킷, ja: スエード クロップドジャケット}
  description: 보드라운 결이 살아 있습니다. 다리가 길어 보이는 기장이에요.
  is: type:jacket gender:women material:suede pattern:solid length:short sleeve:long
    mood:chic,vintage season:autumn
  colours: camel brown beige
  prices: {KRW: 149000, JPY: 15900}

JK15:
  names: {ko: 램스킨 라이더 재킷, ja: ラムレザー ライダースジャケット}
  description: 사선 지퍼가 강렬한 인상을 줍니다. 입을수록 몸에 맞게 길들어요.
  is: type:biker gender:women material:leather pattern:solid length:short sleeve:long fit:slim
    mood:chic,street season:spring,autumn
  colours: black brown wine
  prices: {KRW: 189000, JPY: 19900}

JK16:
  names: {ko: 레더 라이더 재킷, ja: レザー ライダースジャケット}
  description: 묵직한 지퍼와 탄탄한 질감이 특징입니다. 콘서트 가는 날에 어울려요.
  is: type:biker gender:men material:leather pattern:solid sleeve:long
    mood:chic,street season:spring,autumn
  colours: black brown
  prices: {KRW: 249000, JPY: 26900}

CD01:
  names: {ko: 라운드넥 코튼 카디건, ja: クルーネック コットンカーディガン}
  description: 작은 단추가 단정하게 달려 있습니다. 일교차가 큰 날 챙기기 좋아요.
  is: type:cardigan gender:women material:cotton,knit pattern:solid sleeve:long
    detail:round-neck mood:neat,feminine,simple season:spring,autumn
  colours: ivory black pink yellow mint navy
  prices: {KRW: 35900, JPY: 3990}

CD02:
  names: {ko: 린넨 시스루 카디건, ja: リネン シアーカーディガン}
  description: 햇볕과 에어컨 바람을 가볍게 막아 줍니다. 가방에 쏙 들어가요.
  is: type:cardigan gender:women material:linen,knit pattern:solid sleeve:long
    weight:thin detail:v-neck,sheer mood:natural,cool season:summer
  colours: white beige sky black
  prices: {KRW: 29900, JPY: 2990}

CD03:
  names: {ko: 울 롱 카디건, ja: ウール ロングカーディガン}
  description: 무릎까지 포근하게 덮어 줍니다. 체형을 자연스럽게 가려요.
  is: type:cardigan gender:women material:wool,knit pattern:solid length:long sleeve:long fit:loose
    weight:thick detail:v-neck mood:comfortable,warm season:autumn,winter
  colours: grey beige brown black
  prices: {KRW: 79000, JPY: 8490}

CD04:
  names: {ko: 브이넥 크롭 카디건, ja: Vネック クロップドカーディガン}
  description: 선명한 색이 얼굴을 밝혀 줍니다. 단독으로 입어도 귀여워요.
  is: type:cardigan gender:women material:acrylic,knit pattern:solid length:short sleeve:long
    detail:v-neck mood:cute,cheerful season:spring,autumn
  colours: red purple green orange
  prices: {KRW: 32900, JPY: 3490}

CD05:
  names: {ko: 마린 스트라이프 카디건, ja: マリンボーダー カーディガン}
  description: 산뜻한 줄무늬가 경쾌합니다. 주말 브런치에 어울려요.
  is: type:cardigan gender:women material:cotton,knit pattern:stripe sleeve:long
    detail:round-neck mood:neat,casual season:spring,autumn
  colours: ivory+navy black+ivory
  prices: {KRW: 49000, JPY: 5490}

CD06:
  names: {ko: 캐시미어 브이넥 카디건, ja: カシミヤ Vネックカーディガン}
  description: 가볍고 따뜻하며 까슬거림이 없습니다. 선물로도 좋아요.
  is: type:cardigan gender:women,men material:cashmere,knit pattern:solid sleeve:long
    detail:v-neck mood:calm,neat,warm season:autumn,winter
  colours: charcoal navy camel wine
  prices: {KRW: 169000, JPY: 17900}

CD07:
  names: {ko: 데일리 코튼 카디건, ja: デイリー コットンカーディガン}
  description: 적당한 두께라 손이 자주 갑니다. 부드러운 인상을 줘요.
  is: type:cardigan gender:men material:cotton,knit pattern:solid sleeve:long
    detail:v-neck mood:simple,casual season:spring,autumn
  colours: navy grey beige green
  prices: {KRW: 45000, JPY: 4990}

VT01:
  names: {ko: 브이넥 니트 베스트, ja: Vネック ニットベスト}
  description: 겹쳐 입기 좋은 품입니다. 프레피 룩을 완성해요.
  is: type:vest gender:women,men material:wool,knit pattern:solid sleeve:none
    detail:v-neck mood:neat,vintage season:spring,autumn
  colours: navy ivory grey brown
  prices: {KRW: 39900, JPY: 3990}

VT02:
  names: {ko: 경량 퀼팅 베스트, ja: 軽量 キルティングベスト}
  description: 팔이 자유로워 움직이기 편합니다. 몸통을 따뜻하게 지켜 줘요.
  is: type:vest gender:women,men material:nylon pattern:solid sleeve:none
    weight:thick mood:casual,sporty,warm season:autumn,winter
  colours: black khaki orange
  prices: {KRW: 49000, JPY: 5490}

VT03:
  names: {ko: 테일러드 베스트, ja: テーラード ジレ}
  description: 세로선을 강조해 날씬해 보입니다. 세련된 오피스 룩에 좋아요.
  is: type:vest gender:women material:polyester pattern:solid sleeve:none fit:slim
    detail:v-neck mood:mannish,chic season:spring,summer,autumn
  colours: black beige grey
  prices: {KRW: 55000, JPY: 5990}

JP01:
  names: {ko: MA-1 항공 점퍼, ja: MA-1 ブルゾン}
  description: 둥근 실루엣과 탄탄한 시보리가 특징입니다. 스트리트 룩의 기본이에요.
  is: type:jumper gender:women,men material:nylon pattern:solid sleeve:long fit:loose
    mood:street,casual season:spring,autumn
  colours: khaki black navy wine
  prices: {KRW: 69000, JPY: 7490}

JP02:
  names: {ko: 보아 플리스 점퍼, ja: ボアフリース ブルゾン}
  description: 뽀글뽀글한 털이 온기를 품습니다. 캠핑이나 동네 산책에 좋아요.
  is: type:jumper gender:women,men material:fleece pattern:solid sleeve:long fit:loose
    weight:thick mood:comfortable,casual,warm season:autumn,winter
  colours: ivory brown green navy
  prices: {KRW: 49000, JPY: 5490}

JP03:
  names: {ko: 코튼 해링턴 점퍼, ja: コットン スイングトップ}
  description: 깃을 세우면 바람을 막아 줍니다. 깔끔한 주말 차림에 어울려요.
  is: type:jumper gender:men material:cotton pattern:solid sleeve:long
    mood:neat,casual,simple season:spring,autumn
  colours: beige navy black
  prices: {KRW: 89000, JPY: 9490}

JP04:
  names: {ko: 후드 야상 점퍼, ja: フード付き モッズブルゾン}
  description: 허리 끈으로 품을 조절합니다. 나들이에 편하게 걸쳐요.
  is: type:jumper gender:women material:cotton pattern:solid length:mid sleeve:long fit:loose
    detail:hood mood:casual,natural season:spring,autumn
  colours: khaki beige navy
  prices: {KRW: 85000, JPY: 8990}

JP05:
  names: {ko: 구스다운 롱 패딩, ja: グースダウン ロングダウンコート}
  description: 종아리까지 덮어 한파에도 끄떡없습니다. 눈이 와도 잘 젖지 않아요.
  is: type:puffer gender:women,men material:nylon pattern:solid length:long sleeve:long
    weight:thick detail:hood,waterproof mood:casual,warm season:winter
  colours: black ivory navy khaki
  prices: {KRW: 259000, JPY: 27900}

JP06:
  names: {ko: 크롭 숏 패딩, ja: ショート丈 ダウンジャケット}
  description: 구름처럼 폭신한 볼륨감이 있습니다. 가볍고 발랄해요.
  is: type:puffer gender:women material:polyester pattern:solid length:short sleeve:long
    weight:thick mood:cute,casual,warm season:winter
  colours: ivory pink sky black yellow
  prices: {KRW: 89000, JPY: 9490}

JP07:
  names: {ko: 슬림 구스 패딩, ja: スリム グースダウンコート}
  description: 허리선을 살려 부해 보이지 않습니다. 추운 날 출근길에 좋아요.
  is: type:puffer gender:women material:polyester pattern:solid length:mid sleeve:long fit:slim
    weight:thick mood:neat,elegant,warm season:winter
  colours: black beige charcoal
  prices: {KRW: 199000, JPY: 20900}

JP08:
  names: {ko: 덕다운 푸퍼 패딩, ja: ダックダウン パファージャケット}
  description: 목까지 올라오는 깃이 바람을 막습니다. 매일 입기 좋은 무게예요.
  is: type:puffer gender:men material:nylon pattern:solid sleeve:long
    weight:thick mood:simple,casual,warm season:winter
  colours: black navy grey red
  prices: {KRW: 119000, JPY: 12900}

JP09:
  names: {ko: 방수 마운틴 바람막이, ja: 防水 マウンテンパーカー}
  description: 비바람은 막고 땀은 내보냅니다. 등산과 트레킹에 든든해요.
  is: type:windbreaker gender:women,men material:nylon pattern:solid sleeve:long
    weight:thin detail:hood,waterproof mood:sporty season:spring,autumn
  colours: black blue orange khaki yellow
  prices: {KRW: 79000, JPY: 8490}

JP10:
  names: {ko: 패커블 러닝 바람막이, ja: パッカブル ウインドブレーカー}
  description: 접으면 손바닥만 해집니다. 러닝과 여행에 가볍게 챙겨요.
  is: type:windbreaker gender:women material:nylon pattern:solid sleeve:long
    weight:thin detail:hood mood:sporty,cool season:spring,summer
  colours: white mint purple black
  prices: {KRW: 39900, JPY: 3990}

JP11:
  names: {ko: 코튼 후드 집업, ja: コットン ジップパーカー}
  description: 입고 벗기 쉬운 투웨이 지퍼입니다. 운동하러 갈 때나 비행기에서 편해요.
  is: type:zip-up gender:women,men material:cotton pattern:solid sleeve:long fit:loose
    detail:hood mood:casual,comfortable season:spring,autumn
  colours: grey black navy pink
  prices: {KRW: 39900, JPY: 3990}

JP12:
  names: {ko: 트랙 집업, ja: トラックジャケット}
  description: 잘 늘어나고 금방 마릅니다. 운동 전후에 걸치기 좋아요.
  is: type:zip-up gender:women,men material:polyester pattern:solid sleeve:long
    detail:stretch mood:sporty,street season:spring,autumn
  colours: black green red blue
  prices: {KRW: 55000, JPY: 5990}

CT14:
  names: {ko: 노카라 울 코트, ja: ノーカラー ウールコート}
  description: 깃이 없어 목선이 단아합니다. 하객 룩에 걸치기 좋아요.
  is: type:coat gender:women material:wool pattern:solid length:mid sleeve:long
    detail:round-neck mood:feminine,elegant,neat season:autumn,winter
  colours: beige pink sky black
  prices: {KRW: 169000, JPY: 17900}

CT15:
  names: {ko: 베이직 싱글 하프 코트, ja: ベーシック シングルハーフコート}
  description: 가볍고 보풀이 잘 생기지 않습니다. 첫 출근에 부담 없어요.
  is: type:coat gender:men material:polyester pattern:solid length:mid sleeve:long
    mood:simple,formal,warm season:autumn,winter
  colours: black navy grey
  prices: {KRW: 89000, JPY: 9490}

JK17:
  names: {ko: 코튼 크롭 재킷, ja: コットン クロップドジャケット}
  description: 선명한 색이 기분을 띄워 줍니다. 가벼운 모임에 좋아요.
  is: type:jacket gender:women material:cotton pattern:solid length:short sleeve:long
    detail:round-neck mood:cheerful,neat season:spring,autumn
  colours: yellow red blue white
  prices: {KRW: 59000, JPY: 6490}

JP13:
  names: {ko: 노카라 퀼팅 점퍼, ja: ノーカラー キルティングブルゾン}
  description: 얇은 솜을 누벼 가볍고 따뜻합니다. 쌀쌀한 아침에 좋아요.
  is: type:jumper gender:women material:polyester pattern:solid sleeve:long
    weight:thick detail:round-neck mood:natural,casual,warm season:autumn,winter
  colours: ivory khaki brown purple
  prices: {KRW: 59000, JPY: 6490}

JP14:
  names: {ko: 경량 패딩, ja: ライトダウン ジャケット}
  description: 접어서 들고 다닐 만큼 가볍습니다. 추운 곳으로 떠나는 여행에 좋아요.
  is: type:puffer gender:women,men material:nylon pattern:solid sleeve:long
    weight:thin mood:casual,simple,warm season:winter
  colours: black navy green beige
  prices: {KRW: 49000, JPY: 5490}

CD08:
  names: {ko: 케이블 울 카디건, ja: ケーブル編み ウールカーディガン}
  description: 꽈배기 짜임이 포근합니다. 동그란 단추가 귀여워요.
  is: type:cardigan gender:women material:wool,knit pattern:solid sleeve:long
    weight:thick detail:round-neck mood:cute,warm season:autumn,winter
  colours: ivory red sky pink
  prices: {KRW: 59000, JPY: 6490}

CD09:
  names: {ko: 반팔 크롭 카디건, ja: 半袖 クロップドカーディガン}
  description: 어깨와 팔을 살짝 가려 줍니다. 냉방이 센 곳에서 좋아요.
  is: type:cardigan gender:women material:rayon,knit pattern:solid length:short sleeve:short
    weight:thin detail:round-neck mood:cute,cool season:summer
  colours: white yellow pink black
  prices: {KRW: 25900, JPY: 2490}

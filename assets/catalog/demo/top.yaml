# shop.yaml explains the fields.

SH01:
  names: {ko: 베이직 코튼 셔츠, ja: ベーシック コットンシャツ}
  description: 깃이 반듯하게 서는 기본 디자인입니다. 면접과 출근에 알맞아요.
  is: type:shirt gender:women material:cotton pattern:solid sleeve:long
    mood:formal,neat,simple season:spring,autumn,winter
  colours: white sky black pink
  prices: {KRW: 35900, JPY: 3990}

SH02:
  names: {ko: 오버핏 스트라이프 셔츠, ja: オーバーサイズ ストライプシャツ}
  description: 가는 줄무늬가 산뜻합니다. 앞자락만 넣어 입어도 멋스러워요.
  is: type:shirt gender:women material:cotton pattern:stripe sleeve:long fit:loose
    mood:casual,neat season:spring,autumn
  colours: sky+white white+navy pink+white green+white
  prices: {KRW: 42000, JPY: 4490}

SH03:
  names: {ko: 워싱 린넨 셔츠, ja: ウォッシュ リネンシャツ}
  description: 바람이 잘 통하고 금방 마릅니다. 휴양지에서도 도심에서도 좋아요.
  is: type:shirt gender:women,men material:linen pattern:solid sleeve:long fit:loose
    weight:thin mood:natural,cool season:summer
  colours: white beige sky khaki navy
  prices: {KRW: 45000, JPY: 4990}

SH04:
  names: {ko: 반팔 포플린 셔츠, ja: 半袖 ポプリンシャツ}
  description: 바스락거리는 감촉이 쾌적합니다. 더운 날 출근복으로 좋아요.
  is: type:shirt gender:women material:cotton pattern:solid sleeve:short
    weight:thin mood:neat,simple,cool season:summer
  colours: white black yellow sky
  prices: {KRW: 29900, JPY: 2990}

SH05:
  names: {ko: 플란넬 체크 셔츠, ja: フランネル チェックシャツ}
  description: 표면을 긁어 보드랍게 만들었습니다. 캠핑 가는 날에 어울려요.
  is: type:shirt gender:women,men material:cotton pattern:check sleeve:long fit:loose
    mood:casual,vintage season:autumn,winter
  colours: red+black green+navy beige+brown blue+white
  prices: {KRW: 39900, JPY: 3990}

SH06:
  names: {ko: 워싱 데님 셔츠, ja: ウォッシュ デニムシャツ}
  description: 여러 번 빨아 부드럽게 만들었습니다. 단추를 풀어 걸쳐도 좋아요.
  is: type:shirt gender:women,men material:denim pattern:solid sleeve:long
    mood:casual,vintage season:spring,autumn
  colours: blue sky
  prices: {KRW: 49000, JPY: 5490}

SH07:
  names: {ko: 링클프리 드레스 셔츠, ja: 形態安定 ドレスシャツ}
  description: 다림질하지 않아도 반듯합니다. 면접과 경조사에 두루 입어요.
  is: type:shirt gender:men material:cotton pattern:solid sleeve:long fit:slim
    mood:formal,neat,simple season:spring,autumn,winter
  colours: white sky black grey
  prices: {KRW: 39900, JPY: 3990}

SH08:
  names: {ko: 옥스퍼드 버튼다운 셔츠, ja: オックスフォード ボタンダウンシャツ}
  description: 탄탄하게 짜서 오래 입습니다. 소개팅에도 출근에도 깔끔해요.
  is: type:shirt gender:men material:cotton pattern:solid sleeve:long
    mood:neat,casual season:spring,autumn
  colours: white sky pink navy
  prices: {KRW: 45000, JPY: 4990}

SH09:
  names: {ko: 스트라이프 비즈니스 셔츠, ja: ストライプ ビジネスシャツ}
  description: 가는 줄무늬가 지적인 인상을 줍니다. 발표가 있는 날에 좋아요.
  is: type:shirt gender:men material:cotton pattern:stripe sleeve:long
    mood:formal,neat season:spring,autumn
  colours: white+blue sky+white
  prices: {KRW: 59000, JPY: 6490}

SH10:
  names: {ko: 쿨 반팔 셔츠, ja: クール 半袖シャツ}
  description: 땀을 빨리 말려 줍니다. 무더운 날 출근길이 가벼워요.
  is: type:shirt gender:men material:polyester pattern:solid sleeve:short
    weight:thin mood:formal,neat,cool season:summer
  colours: white sky navy
  prices: {KRW: 29900, JPY: 2990}

SH11:
  names: {ko: 하와이안 셔츠, ja: アロハシャツ}
  description: 큼직한 꽃무늬가 휴가 기분을 냅니다. 바닷가에서 시원해요.
  is: type:shirt gender:men material:rayon pattern:floral sleeve:short fit:loose
    weight:thin mood:cheerful,casual,cool season:summer
  colours: navy+ivory green+ivory orange+ivory
  prices: {KRW: 35900, JPY: 3990}

SH12:
  names: {ko: 코듀로이 셔츠, ja: コーデュロイシャツ}
  description: 가는 골이 따뜻한 느낌을 줍니다. 한 장만 입어도 든든해요.
  is: type:shirt gender:men material:corduroy pattern:solid sleeve:long
    weight:thick mood:casual,warm season:autumn,winter
  colours: brown green ivory
  prices: {KRW: 49000, JPY: 5490}

BL01:
  names: {ko: 실크 타이 블라우스, ja: シルク ボウタイブラウス}
  description: 목에 묶는 리본이 우아합니다. 하객 룩과 상견례 차림에 좋아요.
  is: type:blouse gender:women material:silk pattern:solid sleeve:long
    detail:ribbon mood:elegant,feminine,formal season:spring,autumn,winter
  colours: ivory black pink navy
  prices: {KRW: 129000, JPY: 13900}

BL02:
  names: {ko: 라운드넥 베이직 블라우스, ja: クルーネック ベーシックブラウス}
  description: 구김이 적고 매끈하게 떨어집니다. 격식 있는 자리에 단정해요.
  is: type:blouse gender:women material:polyester pattern:solid sleeve:long
    detail:round-neck mood:formal,simple,calm season:spring,autumn,winter
  colours: white black beige sky
  prices: {KRW: 29900, JPY: 2990}

BL03:
  names: {ko: 프릴 시폰 블라우스, ja: フリル シフォンブラウス}
  description: 잔잔한 프릴이 움직일 때마다 살랑입니다. 데이트 룩으로 사랑스러워요.
  is: type:blouse gender:women material:chiffon pattern:solid sleeve:long
    weight:thin detail:frill mood:feminine,cute season:spring,autumn
  colours: ivory pink purple mint
  prices: {KRW: 45000, JPY: 4990}

BL04:
  names: {ko: 퍼프 반팔 블라우스, ja: パフスリーブ 半袖ブラウス}
  description: 봉긋한 소매가 팔을 가늘어 보이게 합니다. 산뜻한 나들이에 좋아요.
  is: type:blouse gender:women material:cotton pattern:solid sleeve:short
    weight:thin detail:round-neck mood:cute,feminine season:summer
  colours: white yellow sky black
  prices: {KRW: 32900, JPY: 3490}

BL05:
  names: {ko: 플라워 시폰 블라우스, ja: 花柄 シフォンブラウス}
  description: 잔꽃이 흩날리듯 퍼져 있습니다. 꽃구경 가는 날에 어울려요.
  is: type:blouse gender:women material:chiffon pattern:floral sleeve:long
    weight:thin detail:v-neck mood:feminine,cheerful season:spring,autumn
  colours: ivory+pink navy+ivory yellow+white
  prices: {KRW: 49000, JPY: 5490}

BL06:
  names: {ko: 도트 리본 블라우스, ja: ドット柄 リボンブラウス}
  description: 작은 물방울무늬가 복고풍입니다. 찰랑이는 감촉이 좋아요.
  is: type:blouse gender:women material:rayon pattern:dot sleeve:short
    weight:thin detail:ribbon mood:vintage,cute season:spring,summer
  colours: navy+white ivory+black red+white
  prices: {KRW: 39900, JPY: 3990}

BL07:
  names: {ko: 레이스 블라우스, ja: レースブラウス}
  description: 섬세한 레이스를 덧댔습니다. 기념일 저녁 식사에 어울려요.
  is: type:blouse gender:women material:cotton pattern:solid sleeve:long
    detail:lace,round-neck mood:feminine,elegant season:spring,autumn
  colours: ivory black beige
  prices: {KRW: 59000, JPY: 6490}

BL08:
  names: {ko: 브이넥 반팔 블라우스, ja: Vネック 半袖ブラウス}
  description: 목선이 시원하고 깔끔합니다. 더운 날의 오피스 룩이에요.
  is: type:blouse gender:women material:rayon pattern:solid sleeve:short
    weight:thin detail:v-neck mood:formal,neat,cool season:summer
  colours: white black navy mint
  prices: {KRW: 35900, JPY: 3990}

BL09:
  names: {ko: 오프숄더 블라우스, ja: オフショルダー ブラウス}
  description: 어깨선을 예쁘게 드러냅니다. 휴양지 사진이 잘 나와요.
  is: type:blouse gender:women material:cotton pattern:solid sleeve:short
    weight:thin detail:off-shoulder,frill mood:sexy,feminine season:summer
  colours: white black red
  prices: {KRW: 36900, JPY: 3990}

BL10:
  names: {ko: 새틴 민소매 블라우스, ja: サテン ノースリーブブラウス}
  description: 물 흐르듯 윤기가 납니다. 파티와 저녁 모임에 어울려요.
  is: type:blouse gender:women material:silk pattern:solid sleeve:none
    weight:thin detail:v-neck mood:chic,elegant,showy season:summer
  colours: gold silver wine black
  prices: {KRW: 69000, JPY: 7490}

BL11:
  names: {ko: 레오파드 블라우스, ja: レオパード柄 ブラウス}
  description: 대담한 무늬가 시선을 끕니다. 한 장으로 포인트가 돼요.
  is: type:blouse gender:women material:chiffon pattern:animal sleeve:long
    weight:thin mood:showy,chic season:spring,autumn
  colours: camel+brown grey+black
  prices: {KRW: 52000, JPY: 5490}

SW01:
  names: {ko: 캐시미어 라운드 니트, ja: カシミヤ クルーネックニット}
  description: 맨살에 닿아도 보드랍습니다. 가볍고 따뜻해요.
  is: type:sweater gender:women material:cashmere,knit pattern:solid sleeve:long
    detail:round-neck mood:simple,elegant,warm season:autumn,winter
  colours: ivory grey pink camel black
  prices: {KRW: 149000, JPY: 15900}

SW02:
  names: {ko: 골지 터틀넥 니트, ja: リブ タートルネックニット}
  description: 목을 포근하게 감싸 줍니다. 겹쳐 입기 좋게 몸에 붙어요.
  is: type:sweater gender:women material:wool,knit pattern:solid sleeve:long fit:slim
    detail:turtleneck mood:neat,chic,warm season:autumn,winter
  colours: black ivory brown wine
  prices: {KRW: 39900, JPY: 3990}

SW03:
  names: {ko: 케이블 울 스웨터, ja: ケーブル編み ウールセーター}
  description: 굵은 꽈배기 짜임이 도톰합니다. 크리스마스 모임에도 어울려요.
  is: type:sweater gender:women,men material:wool,knit pattern:solid sleeve:long fit:loose
    weight:thick detail:round-neck mood:casual,natural,warm season:winter
  colours: ivory navy red green
  prices: {KRW: 69000, JPY: 7490}

SW04:
  names: {ko: 루즈핏 브이넥 니트, ja: ゆったり Vネックニット}
  description: 여리여리하게 떨어지는 어깨선입니다. 집에서 빨 수 있어요.
  is: type:sweater gender:women material:acrylic,knit pattern:solid sleeve:long fit:loose
    detail:v-neck mood:comfortable,feminine season:spring,autumn
  colours: beige purple sky yellow
  prices: {KRW: 29900, JPY: 2990}

SW05:
  names: {ko: 반팔 서머 니트, ja: 半袖 サマーニット}
  description: 찰랑이고 시원한 실로 짰습니다. 단정해서 출근할 때도 좋아요.
  is: type:sweater gender:women material:rayon,knit pattern:solid sleeve:short fit:slim
    weight:thin detail:round-neck mood:neat,cool season:spring,summer
  colours: ivory black mint pink
  prices: {KRW: 29900, JPY: 2990}

SW06:
  names: {ko: 스트라이프 코튼 니트, ja: ボーダー コットンニット}
  description: 경쾌한 줄무늬가 돋보입니다. 환절기에 한 장으로 입기 좋아요.
  is: type:sweater gender:women,men material:cotton,knit pattern:stripe sleeve:long
    detail:round-neck mood:casual,neat season:spring,autumn
  colours: ivory+navy navy+ivory beige+black
  prices: {KRW: 49000, JPY: 5490}

SW07:
  names: {ko: 오프숄더 니트, ja: オフショルダー ニット}
  description: 쇄골이 은근하게 드러납니다. 연말 데이트에 어울려요.
  is: type:sweater gender:women material:wool,knit pattern:solid sleeve:long fit:slim
    detail:off-shoulder mood:sexy,feminine season:autumn,winter
  colours: black ivory red
  prices: {KRW: 55000, JPY: 5990}

SW08:
  names: {ko: 메리노 울 크루넥 니트, ja: メリノウール クルーネックニット}
  description: 고운 실로 매끈하게 짰습니다. 출근에도 데이트에도 깔끔해요.
  is: type:sweater gender:men material:wool,knit pattern:solid sleeve:long
    detail:round-neck mood:neat,simple,warm season:autumn,winter
  colours: navy charcoal beige green
  prices: {KRW: 59000, JPY: 6490}

SW09:
  names: {ko: 캐시미어 터틀넥 니트, ja: カシミヤ タートルネックニット}
  description: 목까지 따뜻하고 가볍습니다. 차분하고 어른스러워 보여요.
  is: type:sweater gender:men material:cashmere,knit pattern:solid sleeve:long
    detail:turtleneck mood:chic,calm,warm season:winter
  colours: black grey camel
  prices: {KRW: 169000, JPY: 17900}

TS01:
  names: {ko: 데일리 코튼 반팔 티셔츠, ja: デイリー コットン半袖Tシャツ}
  description: 목이 잘 늘어나지 않는 기본 디자인입니다. 매일 입기 좋아요.
  is: type:tee gender:women,men material:cotton pattern:solid sleeve:short
    detail:round-neck mood:simple,casual season:spring,summer
  colours: white black grey navy green orange
  prices: {KRW: 12900, JPY: 1490}

TS02:
  names: {ko: 선셋 그래픽 티셔츠, ja: サンセット グラフィックTシャツ}
  description: 노을 지는 바다를 프린트했습니다. 페스티벌에 어울려요.
  is: type:tee gender:women,men material:cotton pattern:graphic sleeve:short fit:loose
    detail:round-neck mood:street,casual season:summer
  colours: white+red black+yellow blue+white ivory+green
  prices: {KRW: 25900, JPY: 2490}

TS03:
  names: {ko: 바스크 스트라이프 티셔츠, ja: ボーダー バスクシャツ}
  description: 탄탄한 원단에 줄무늬를 넣었습니다. 여행 가방에 꼭 챙겨요.
  is: type:tee gender:women,men material:cotton pattern:stripe sleeve:long
    detail:round-neck mood:casual,natural season:spring,autumn
  colours: white+navy ivory+red black+white
  prices: {KRW: 29900, JPY: 2990}

TS04:
  names: {ko: 크롭 반팔 티셔츠, ja: クロップド 半袖Tシャツ}
  description: 허리선에서 끝나 다리가 길어 보입니다. 발랄한 느낌이에요.
  is: type:tee gender:women material:cotton pattern:solid length:short sleeve:short fit:slim
    detail:stretch,round-neck mood:cute,casual season:summer
  colours: white pink yellow black
  prices: {KRW: 15900, JPY: 1490}

TS05:
  names: {ko: 소프트 브이넥 티셔츠, ja: ソフト Vネックカットソー}
  description: 살에 달라붙지 않고 찰랑입니다. 목선이 시원해요.
  is: type:tee gender:women material:rayon pattern:solid sleeve:short
    weight:thin detail:v-neck mood:simple,comfortable,cool season:summer
  colours: white beige khaki purple
  prices: {KRW: 19900, JPY: 1990}

TS06:
  names: {ko: 베이직 긴팔 티셔츠, ja: ベーシック 長袖Tシャツ}
  description: 살에 닿는 느낌이 부드럽습니다. 받쳐 입기에도 좋아요.
  is: type:tee gender:women,men material:cotton pattern:solid sleeve:long
    detail:round-neck mood:simple,casual,comfortable season:spring,autumn
  colours: white black charcoal brown
  prices: {KRW: 19900, JPY: 1990}

TS07:
  names: {ko: 드라이 러닝 티셔츠, ja: ドライ ランニングTシャツ}
  description: 땀이 금방 마르는 기능성 원단입니다. 헬스와 러닝에 좋아요.
  is: type:tee gender:women,men material:polyester pattern:solid sleeve:short
    weight:thin detail:stretch,round-neck mood:sporty,cool season:spring,summer,autumn
  colours: black white blue red mint
  prices: {KRW: 19900, JPY: 1990}

TS08:
  names: {ko: 웜 하이넥 티셔츠, ja: ウォーム ハイネックTシャツ}
  description: 안쪽이 포근해 체온을 지켜 줍니다. 추운 날 등산과 운동에 좋아요.
  is: type:tee gender:women,men material:polyester pattern:solid sleeve:long fit:slim
    detail:stretch,turtleneck mood:sporty,warm season:autumn,winter
  colours: black grey navy
  prices: {KRW: 25900, JPY: 2490}

TS09:
  names: {ko: 피케 폴로 티셔츠, ja: 鹿の子 ポロシャツ}
  description: 깃이 있어 편하면서도 단정합니다. 골프와 주말 모임에 좋아요.
  is: type:polo gender:men material:cotton pattern:solid sleeve:short
    mood:neat,casual season:spring,summer
  colours: navy white green black wine
  prices: {KRW: 35900, JPY: 3990}

TS10:
  names: {ko: 슬림 폴로 티셔츠, ja: スリム ポロシャツ}
  description: 스윙할 때도 편하게 늘어납니다. 테니스와 골프에 어울려요.
  is: type:polo gender:women material:cotton pattern:solid sleeve:short fit:slim
    detail:stretch mood:sporty,neat season:spring,summer
  colours: white pink navy
  prices: {KRW: 35900, JPY: 3990}

TS11:
  names: {ko: 긴팔 니트 폴로, ja: 長袖 ニットポロ}
  description: 부드러운 깃이 차분한 인상을 줍니다. 비즈니스 캐주얼에 좋아요.
  is: type:polo gender:men material:cotton,knit pattern:solid sleeve:long
    mood:neat,calm season:spring,autumn
  colours: charcoal beige brown
  prices: {KRW: 55000, JPY: 5990}

TS12:
  names: {ko: 골지 민소매 티, ja: リブ タンクトップ}
  description: 몸에 부드럽게 감깁니다. 한낮의 더위에도 시원해요.
  is: type:tank gender:women material:cotton pattern:solid fit:slim
    weight:thin detail:round-neck mood:casual,cool season:summer
  colours: white black beige orange
  prices: {KRW: 9900, JPY: 990}

TS13:
  names: {ko: 요가 크롭 탱크톱, ja: ヨガ クロップドタンクトップ}
  description: 큰 동작에도 들뜨지 않습니다. 요가와 필라테스에 좋아요.
  is: type:tank gender:women material:nylon pattern:solid length:short fit:slim
    detail:stretch mood:sporty season:spring,summer
  colours: black purple mint
  prices: {KRW: 25900, JPY: 2490}

TS14:
  names: {ko: 메시 트레이닝 민소매 티, ja: メッシュ トレーニングタンクトップ}
  description: 통기성이 뛰어납니다. 땀 흘리는 운동에 알맞아요.
  is: type:tank gender:men material:polyester pattern:solid
    weight:thin detail:stretch mood:sporty,cool season:summer
  colours: black grey white
  prices: {KRW: 15900, JPY: 1490}

TS15:
  names: {ko: 베이직 맨투맨, ja: ベーシック スウェット}
  description: 넉넉한 품과 탄탄한 시보리가 특징입니다. 학교 갈 때 편해요.
  is: type:sweatshirt gender:women,men material:cotton pattern:solid sleeve:long fit:loose
    detail:round-neck mood:casual,comfortable season:spring,autumn
  colours: grey navy ivory green yellow
  prices: {KRW: 32900, JPY: 3490}

TS16:
  names: {ko: 기모 그래픽 맨투맨, ja: 裏起毛 グラフィックスウェット}
  description: 안쪽이 포근해 따뜻합니다. 가슴의 프린트가 포인트예요.
  is: type:sweatshirt gender:women,men material:cotton pattern:graphic sleeve:long fit:loose
    weight:thick detail:round-neck mood:street,casual,warm season:autumn,winter
  colours: charcoal+orange ivory+blue wine+ivory
  prices: {KRW: 45000, JPY: 4990}

TS17:
  names: {ko: 오버핏 후드티, ja: オーバーサイズ パーカー}
  description: 모자의 모양이 잘 잡힙니다. 놀이공원이나 여행에 편해요.
  is: type:hoodie gender:women,men material:cotton pattern:solid sleeve:long fit:loose
    detail:hood mood:casual,comfortable,street season:spring,autumn
  colours: grey black ivory blue purple
  prices: {KRW: 42000, JPY: 4490}

TS18:
  names: {ko: 플리스 후드티, ja: フリース パーカー}
  description: 담요를 두른 듯 포근합니다. 집에서도 밖에서도 좋아요.
  is: type:hoodie gender:women,men material:fleece pattern:solid sleeve:long fit:loose
    weight:thick detail:hood mood:comfortable,warm season:winter
  colours: beige navy pink
  prices: {KRW: 49000, JPY: 5490}

SH13:
  names: {ko: 실크 드레이프 셔츠, ja: シルク とろみシャツ}
  description: 몸을 따라 부드럽게 흐릅니다. 중요한 미팅에 세련돼 보여요.
  is: type:shirt gender:women material:silk pattern:solid sleeve:long fit:loose
    mood:chic,elegant season:spring,autumn,winter
  colours: ivory black green blue
  prices: {KRW: 119000, JPY: 12900}

SH14:
  names: {ko: 오버핏 반팔 셔츠, ja: オーバーサイズ 半袖シャツ}
  description: 품이 넉넉해 바람이 잘 통합니다. 가벼운 데이트에 좋아요.
  is: type:shirt gender:men material:cotton pattern:solid sleeve:short fit:loose
    mood:casual,simple season:summer
  colours: black beige mint blue
  prices: {KRW: 32900, JPY: 3490}

BL12:
  names: {ko: 핀턱 블라우스, ja: ピンタック ブラウス}
  description: 가슴의 잔주름이 단정합니다. 매일 입는 출근복으로 좋아요.
  is: type:blouse gender:women material:polyester pattern:solid sleeve:long
    detail:pleats,round-neck mood:neat,feminine season:spring,autumn,winter
  colours: white blue wine grey
  prices: {KRW: 42000, JPY: 4490}

BL13:
  names: {ko: 시스루 블라우스, ja: シアー ブラウス}
  description: 팔이 은은하게 비칩니다. 저녁 약속에 어울려요.
  is: type:blouse gender:women material:chiffon pattern:solid sleeve:long
    weight:thin detail:sheer mood:sexy,chic season:spring,summer
  colours: black white purple
  prices: {KRW: 39900, JPY: 3990}

SW10:
  names: {ko: 컬러 라운드 니트, ja: カラー クルーネックニット}
  description: 선명한 색이 칙칙한 날을 밝혀 줍니다. 부담 없이 매일 입어요.
  is: type:sweater gender:women material:acrylic,knit pattern:solid sleeve:long
    detail:round-neck mood:cute,cheerful,warm season:autumn,winter
  colours: red orange yellow blue mint
  prices: {KRW: 25900, JPY: 2490}

SW11:
  names: {ko: 베이직 터틀넥 니트, ja: ベーシック タートルネックニット}
  description: 까슬거리지 않고 포근합니다. 집에서 빨 수 있어요.
  is: type:sweater gender:men material:acrylic,knit pattern:solid sleeve:long
    detail:turtleneck mood:simple,neat,warm season:autumn,winter
  colours: black ivory navy wine
  prices: {KRW: 32900, JPY: 3490}

SW12:
  names: {ko: 반팔 크루넥 니트, ja: 半袖 クルーネックニット}
  description: 시원하게 짜서 땀이 차지 않습니다. 소개팅에 깔끔해요.
  is: type:sweater gender:men material:cotton,knit pattern:solid sleeve:short
    weight:thin detail:round-neck mood:neat,cool season:summer
  colours: ivory navy black sky
  prices: {KRW: 35900, JPY: 3990}

TS19:
  names: {ko: 소프트 터틀넥 티셔츠, ja: ソフト タートルネックカットソー}
  description: 얇게 붙으면서도 따뜻합니다. 받쳐 입기 좋아요.
  is: type:tee gender:women material:rayon pattern:solid sleeve:long fit:slim
    detail:stretch,turtleneck mood:simple,warm season:autumn,winter
  colours: black ivory grey brown
  prices: {KRW: 15900, JPY: 1490}

TS20:
  names: {ko: 스트라이프 반팔 티셔츠, ja: ボーダー 半袖Tシャツ}
  description: 산뜻한 줄무늬가 바다를 닮았습니다. 커플 룩으로도 좋아요.
  is: type:tee gender:women,men material:cotton pattern:stripe sleeve:short
    detail:round-neck mood:casual,cheerful season:summer
  colours: white+navy white+red white+green
  prices: {KRW: 19900, JPY: 1990}

TS21:
  names: {ko: 기모 그래픽 후드티, ja: 裏起毛 グラフィックパーカー}
  description: 묵직하고 안쪽이 포근합니다. 경기 응원하러 갈 때 좋아요.
  is: type:hoodie gender:women,men material:cotton pattern:graphic sleeve:long fit:loose
    weight:thick detail:hood mood:street,warm season:autumn,winter
  colours: black+white green+ivory red+white
  prices: {KRW: 55000, JPY: 5990}

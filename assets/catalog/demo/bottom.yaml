# shop.yaml explains the fields.

PT01:
  names: {ko: 슬림 일자 슬랙스, ja: スリム ストレートスラックス}
  description: 앞 주름선이 다리를 곧아 보이게 합니다. 면접과 출근에 알맞아요.
  is: type:slacks gender:women material:polyester pattern:solid length:long fit:slim
    detail:stretch mood:formal,neat,simple season:spring,autumn
  colours: black navy charcoal beige
  prices: {KRW: 35900, JPY: 3990}

PT02:
  names: {ko: 하이웨이스트 와이드 슬랙스, ja: ハイウエスト ワイドスラックス}
  description: 길게 떨어져 키가 커 보입니다. 하체를 자연스럽게 가려 줘요.
  is: type:slacks gender:women material:polyester pattern:solid length:long fit:loose
    detail:high-waist mood:chic,neat season:spring,autumn
  colours: black ivory grey brown
  prices: {KRW: 49000, JPY: 5490}

PT03:
  names: {ko: 울 테이퍼드 슬랙스, ja: ウール テーパードスラックス}
  description: 안감이 있어 따뜻합니다. 격식 있는 자리에 단정해요.
  is: type:slacks gender:women material:wool pattern:solid length:long
    weight:thick mood:formal,calm,warm season:autumn,winter
  colours: black charcoal camel
  prices: {KRW: 99000, JPY: 10900}

PT04:
  names: {ko: 쿨 밴딩 슬랙스, ja: クール ウエストゴムスラックス}
  description: 얇고 시원하며 허리가 편합니다. 오래 앉아 있는 날에 좋아요.
  is: type:slacks gender:women material:rayon pattern:solid length:long
    weight:thin detail:elastic-waist mood:formal,comfortable,cool season:summer
  colours: black navy beige sky
  prices: {KRW: 32900, JPY: 3490}

PT05:
  names: {ko: 부츠컷 슬랙스, ja: フレア スラックス}
  description: 무릎 아래로 살짝 퍼집니다. 다리가 길어 보여요.
  is: type:slacks gender:women material:polyester pattern:solid length:long fit:flared
    detail:stretch mood:chic,elegant season:spring,autumn
  colours: black wine ivory
  prices: {KRW: 55000, JPY: 5990}

PT06:
  names: {ko: 울 수트 슬랙스, ja: ウール スーツスラックス}
  description: 주름선이 또렷하게 잡혀 있습니다. 면접과 경조사에 두루 입어요.
  is: type:slacks gender:men material:wool pattern:solid length:long
    mood:formal,neat,calm season:spring,autumn,winter
  colours: black navy charcoal grey
  prices: {KRW: 99000, JPY: 10900}

PT07:
  names: {ko: 워셔블 스트레치 슬랙스, ja: ウォッシャブル ストレッチスラックス}
  description: 잘 늘어나고 구김이 적습니다. 매일 입는 출근복으로 좋아요.
  is: type:slacks gender:men material:polyester pattern:solid length:long fit:slim
    weight:thin detail:stretch mood:formal,simple season:spring,summer,autumn
  colours: black navy grey beige
  prices: {KRW: 35900, JPY: 3990}

PT08:
  names: {ko: 투턱 와이드 슬랙스, ja: ツータック ワイドスラックス}
  description: 여유 있게 떨어지는 선이 멋스럽습니다. 데이트에 어울려요.
  is: type:slacks gender:men material:polyester pattern:solid length:long fit:loose
    mood:chic,casual season:spring,autumn
  colours: black charcoal brown
  prices: {KRW: 49000, JPY: 5490}

PT09:
  names: {ko: 글렌 체크 슬랙스, ja: グレンチェック スラックス}
  description: 잔잔한 체크가 클래식합니다. 차림에 깊이를 더해요.
  is: type:slacks gender:women,men material:wool pattern:check length:long
    mood:neat,vintage season:autumn,winter
  colours: grey+charcoal brown+beige
  prices: {KRW: 79000, JPY: 8490}

PT10:
  names: {ko: 코튼 치노 팬츠, ja: コットン チノパンツ}
  description: 곧게 떨어지는 기본 디자인입니다. 편하면서도 깔끔해요.
  is: type:trousers gender:women,men material:cotton pattern:solid length:long
    mood:neat,casual,simple season:spring,autumn
  colours: beige navy khaki ivory
  prices: {KRW: 39900, JPY: 3990}

PT11:
  names: {ko: 린넨 이지 팬츠, ja: リネン イージーパンツ}
  description: 바람이 솔솔 통합니다. 여행지에서 하루 종일 편해요.
  is: type:trousers gender:women,men material:linen pattern:solid length:long fit:loose
    weight:thin detail:elastic-waist mood:natural,comfortable,cool season:summer
  colours: ivory beige black khaki
  prices: {KRW: 42000, JPY: 4490}

PT12:
  names: {ko: 코듀로이 와이드 팬츠, ja: コーデュロイ ワイドパンツ}
  description: 도톰한 골이 따뜻합니다. 복고풍 분위기가 나요.
  is: type:trousers gender:women,men material:corduroy pattern:solid length:long fit:loose
    weight:thick mood:casual,vintage,warm season:autumn,winter
  colours: brown ivory green navy
  prices: {KRW: 49000, JPY: 5490}

PT13:
  names: {ko: 방수 트레킹 팬츠, ja: 防水 トレッキングパンツ}
  description: 무릎을 굽히기 편하게 재단했습니다. 등산과 캠핑에 든든해요.
  is: type:trousers gender:women,men material:nylon pattern:solid length:long
    detail:stretch,waterproof mood:sporty season:spring,autumn,winter
  colours: black khaki charcoal
  prices: {KRW: 59000, JPY: 6490}

PT14:
  names: {ko: 플리츠 와이드 팬츠, ja: プリーツ ワイドパンツ}
  description: 걸을 때마다 주름이 찰랑입니다. 구김 걱정이 없어요.
  is: type:trousers gender:women material:polyester pattern:solid length:long fit:loose
    weight:thin detail:pleats,elastic-waist mood:comfortable,elegant season:spring,summer
  colours: black green orange
  prices: {KRW: 39900, JPY: 3990}

PT15:
  names: {ko: 코튼 크롭 팬츠, ja: コットン クロップドパンツ}
  description: 발목이 드러나 산뜻합니다. 가벼운 외출에 좋아요.
  is: type:trousers gender:women material:cotton pattern:solid length:mid
    detail:stretch mood:neat,casual season:spring,summer
  colours: white navy pink
  prices: {KRW: 35900, JPY: 3990}

PT16:
  names: {ko: 하이웨이스트 일자 청바지, ja: ハイウエスト ストレートデニム}
  description: 허리를 높게 잡아 다리가 길어 보입니다. 어디에나 잘 어울려요.
  is: type:jeans gender:women pattern:solid length:long
    detail:high-waist mood:casual,simple season:spring,autumn
  colours: blue sky black ivory
  prices: {KRW: 45000, JPY: 4990}

PT17:
  names: {ko: 스트레치 스키니 진, ja: ストレッチ スキニーデニム}
  description: 몸에 붙지만 잘 늘어나 편합니다. 다리 선이 깔끔해요.
  is: type:jeans gender:women pattern:solid length:long fit:slim
    detail:stretch mood:casual,chic season:spring,autumn,winter
  colours: navy black grey
  prices: {KRW: 35900, JPY: 3990}

PT18:
  names: {ko: 와이드 데님 팬츠, ja: ワイド デニムパンツ}
  description: 통이 넉넉해 움직임이 자유롭습니다. 힙한 분위기가 나요.
  is: type:jeans gender:women,men pattern:solid length:long fit:loose
    mood:street,casual season:spring,summer,autumn
  colours: sky blue charcoal
  prices: {KRW: 52000, JPY: 5490}

PT19:
  names: {ko: 부츠컷 청바지, ja: ブーツカット デニム}
  description: 밑단이 살짝 퍼지는 복고풍입니다. 종아리를 가려 줘요.
  is: type:jeans gender:women pattern:solid length:long fit:flared
    mood:vintage,chic season:spring,autumn
  colours: blue navy
  prices: {KRW: 59000, JPY: 6490}

PT20:
  names: {ko: 디스트로이드 청바지, ja: ダメージ デニムパンツ}
  description: 무릎을 자연스럽게 찢었습니다. 공연 보러 가는 날에 어울려요.
  is: type:jeans gender:women,men pattern:solid length:long
    detail:distressed mood:street,casual season:spring,summer
  colours: sky black
  prices: {KRW: 55000, JPY: 5990}

PT21:
  names: {ko: 셀비지 스트레이트 청바지, ja: セルビッジ ストレートデニム}
  description: 입을수록 나만의 결이 생깁니다. 곧은 선이 깔끔해요.
  is: type:jeans gender:men pattern:solid length:long
    mood:simple,casual,neat season:spring,autumn,winter
  colours: navy blue black
  prices: {KRW: 89000, JPY: 9490}

PT22:
  names: {ko: 기모 청바지, ja: 裏起毛 デニムパンツ}
  description: 안쪽이 포근해 다리가 시리지 않습니다. 겉보기에는 날렵해요.
  is: type:jeans gender:women,men pattern:solid length:long
    weight:thick detail:stretch mood:casual,warm season:winter
  colours: navy charcoal
  prices: {KRW: 49000, JPY: 5490}

PT23:
  names: {ko: 하이웨이스트 데님 반바지, ja: ハイウエスト デニムショートパンツ}
  description: 밑단을 접어 올려 경쾌합니다. 바닷가와 페스티벌에 좋아요.
  is: type:shorts gender:women material:denim pattern:solid
    detail:high-waist mood:casual,cheerful season:summer
  colours: sky blue white
  prices: {KRW: 29900, JPY: 2990}

PT24:
  names: {ko: 린넨 핀턱 반바지, ja: リネン タックショートパンツ}
  description: 통이 여유로워 시원합니다. 단정하게 입을 수 있어요.
  is: type:shorts gender:women material:linen pattern:solid
    weight:thin mood:natural,neat,cool season:summer
  colours: beige black green
  prices: {KRW: 32900, JPY: 3490}

PT25:
  names: {ko: 코튼 치노 반바지, ja: コットン チノショーツ}
  description: 무릎 위에서 깔끔하게 끝납니다. 주말 나들이에 좋아요.
  is: type:shorts gender:men material:cotton pattern:solid
    mood:casual,neat season:summer
  colours: beige navy khaki
  prices: {KRW: 29900, JPY: 2990}

PT26:
  names: {ko: 러닝 쇼츠, ja: ランニング ショートパンツ}
  description: 가볍고 금방 마릅니다. 운동과 물놀이에 모두 좋아요.
  is: type:shorts gender:women,men material:nylon pattern:solid
    weight:thin detail:elastic-waist,stretch mood:sporty,cool season:summer
  colours: black blue orange grey
  prices: {KRW: 19900, JPY: 1990}

PT27:
  names: {ko: 스웨트 조거 팬츠, ja: スウェット ジョガーパンツ}
  description: 발목을 모아 주어 걸리적거리지 않습니다. 산책과 장거리 비행에 편해요.
  is: type:joggers gender:women,men material:cotton pattern:solid length:long
    detail:elastic-waist mood:comfortable,casual,sporty season:spring,autumn
  colours: grey black ivory navy
  prices: {KRW: 29900, JPY: 2990}

PT28:
  names: {ko: 플리스 조거 팬츠, ja: フリース ジョガーパンツ}
  description: 안팎이 모두 포근합니다. 추운 날 운동하러 갈 때 좋아요.
  is: type:joggers gender:women,men material:fleece pattern:solid length:long
    weight:thick detail:elastic-waist mood:comfortable,sporty,warm season:winter
  colours: charcoal beige black
  prices: {KRW: 35900, JPY: 3990}

PT29:
  names: {ko: 나일론 테크 조거 팬츠, ja: ナイロン テックジョガーパンツ}
  description: 바스락거리는 가벼운 원단입니다. 스트리트 룩에 어울려요.
  is: type:joggers gender:women,men material:nylon pattern:solid length:long fit:loose
    detail:elastic-waist mood:street,sporty season:spring,autumn
  colours: khaki black
  prices: {KRW: 49000, JPY: 5490}

PT30:
  names: {ko: 하이웨이스트 요가 레깅스, ja: ハイウエスト ヨガレギンス}
  description: 배를 안정감 있게 잡아 줍니다. 요가와 필라테스에 좋아요.
  is: type:leggings gender:women material:nylon pattern:solid length:long
    detail:stretch,high-waist mood:sporty season:spring,summer,autumn,winter
  colours: black navy purple khaki
  prices: {KRW: 35900, JPY: 3990}

PT31:
  names: {ko: 웜 러닝 레깅스, ja: ウォーム ランニングタイツ}
  description: 근육을 탄탄하게 받쳐 줍니다. 쌀쌀한 새벽 달리기에 좋아요.
  is: type:leggings gender:women,men material:polyester pattern:solid length:long
    weight:thick detail:stretch mood:sporty,warm season:autumn,winter
  colours: black charcoal
  prices: {KRW: 39900, JPY: 3990}

SK01:
  names: {ko: H라인 미디 스커트, ja: ミディ丈 タイトスカート}
  description: 무릎을 덮는 단정한 기장입니다. 면접과 격식 있는 자리에 알맞아요.
  is: type:skirt gender:women material:polyester pattern:solid length:mid fit:slim
    mood:formal,neat,simple season:spring,summer,autumn
  colours: black navy charcoal beige
  prices: {KRW: 35900, JPY: 3990}

SK02:
  names: {ko: 플리츠 롱 스커트, ja: プリーツ ロングスカート}
  description: 고운 주름이 걸음마다 물결칩니다. 허리가 편해요.
  is: type:skirt gender:women material:polyester pattern:solid length:long fit:flared
    detail:pleats,elastic-waist mood:feminine,elegant season:spring,autumn
  colours: beige black pink green navy
  prices: {KRW: 45000, JPY: 4990}

SK03:
  names: {ko: 플라워 시폰 롱 스커트, ja: 花柄 シフォンロングスカート}
  description: 잔꽃이 바람에 살랑입니다. 피크닉과 데이트에 어울려요.
  is: type:skirt gender:women material:chiffon pattern:floral length:long fit:flared
    weight:thin mood:feminine,cheerful season:spring,summer
  colours: navy+ivory ivory+pink yellow+white sky+white
  prices: {KRW: 42000, JPY: 4490}

SK04:
  names: {ko: 체크 울 미니스커트, ja: チェック柄 ウールミニスカート}
  description: 속바지가 있어 안심입니다. 발랄한 프레피 룩이에요.
  is: type:skirt gender:women material:wool pattern:check length:short
    mood:cute,vintage season:autumn,winter
  colours: brown+beige red+black grey+navy
  prices: {KRW: 39900, JPY: 3990}

SK05:
  names: {ko: 울 플레어 롱 스커트, ja: ウール フレアロングスカート}
  description: 도톰한 원단이 우아하게 퍼집니다. 다리까지 따뜻해요.
  is: type:skirt gender:women material:wool pattern:solid length:long fit:flared
    weight:thick mood:calm,elegant,warm season:autumn,winter
  colours: black charcoal camel wine
  prices: {KRW: 79000, JPY: 8490}

SK06:
  names: {ko: 데님 롱 스커트, ja: デニム ロングスカート}
  description: 뒤트임이 있어 걷기 편합니다. 꾸미지 않은 듯 멋스러워요.
  is: type:skirt gender:women material:denim pattern:solid length:long
    mood:casual,natural season:spring,autumn
  colours: blue sky ivory
  prices: {KRW: 42000, JPY: 4490}

SK07:
  names: {ko: 테니스 플리츠 스커트, ja: プリーツ テニススカート}
  description: 속바지가 있어 마음껏 움직입니다. 골프와 테니스에도 좋아요.
  is: type:skirt gender:women material:polyester pattern:solid length:short fit:flared
    detail:pleats mood:sporty,cute season:spring,summer
  colours: white navy pink
  prices: {KRW: 27900, JPY: 2990}

SK08:
  names: {ko: 새틴 롱 스커트, ja: サテン ロングスカート}
  description: 빛을 받으면 은은하게 반짝입니다. 파티와 저녁 약속에 어울려요.
  is: type:skirt gender:women material:silk pattern:solid length:long
    mood:elegant,chic,showy season:spring,summer,autumn
  colours: gold silver black
  prices: {KRW: 89000, JPY: 9490}

SK09:
  names: {ko: 레더 미니스커트, ja: レザー ミニスカート}
  description: 매끈한 윤기가 도시적입니다. 밤 외출에 어울려요.
  is: type:skirt gender:women material:leather pattern:solid length:short fit:slim
    mood:sexy,chic season:autumn,winter
  colours: black brown
  prices: {KRW: 59000, JPY: 6490}

SK10:
  names: {ko: 린넨 플레어 스커트, ja: リネン フレアスカート}
  description: 바람을 머금고 가볍게 퍼집니다. 더운 날 산책에 좋아요.
  is: type:skirt gender:women material:linen pattern:solid length:mid fit:flared
    weight:thin mood:natural,cool season:summer
  colours: ivory khaki orange
  prices: {KRW: 39900, JPY: 3990}

SK11:
  names: {ko: 트위드 미디 스커트, ja: ツイード ミディスカート}
  description: 짜임이 고급스럽고 모양이 반듯합니다. 하객 룩으로 좋아요.
  is: type:skirt gender:women material:tweed pattern:solid length:mid
    mood:elegant,feminine,formal season:spring,autumn
  colours: ivory pink black
  prices: {KRW: 69000, JPY: 7490}

SK12:
  names: {ko: 도트 플레어 스커트, ja: ドット柄 フレアスカート}
  description: 물방울무늬가 경쾌하게 퍼집니다. 옛 영화 같은 분위기예요.
  is: type:skirt gender:women material:rayon pattern:dot length:mid fit:flared
    mood:vintage,cute season:spring,summer
  colours: black+white brown+ivory
  prices: {KRW: 36900, JPY: 3990}

SK13:
  names: {ko: 레오파드 롱 스커트, ja: レオパード柄 ロングスカート}
  description: 대담한 무늬가 주인공입니다. 심심한 차림을 살려 줘요.
  is: type:skirt gender:women material:rayon pattern:animal length:long
    mood:showy,chic season:spring,autumn
  colours: camel+brown
  prices: {KRW: 45000, JPY: 4990}

DR01:
  names: {ko: 포멀 미디 원피스, ja: フォーマル ミディワンピース}
  description: 장식 없이 무릎을 덮는 단정한 디자인입니다. 예를 갖춰야 하는 자리에 알맞아요.
  is: type:dress gender:women material:polyester pattern:solid length:mid sleeve:long
    detail:round-neck mood:formal,calm,simple season:spring,autumn,winter
  colours: black navy charcoal
  prices: {KRW: 79000, JPY: 8490}

DR02:
  names: {ko: 반팔 포멀 원피스, ja: 半袖 フォーマルワンピース}
  description: 얇지만 비치지 않습니다. 더운 날의 격식 있는 자리에 좋아요.
  is: type:dress gender:women material:rayon pattern:solid length:mid sleeve:short
    weight:thin detail:round-neck mood:formal,neat,cool season:summer
  colours: black navy beige
  prices: {KRW: 59000, JPY: 6490}

DR03:
  names: {ko: 플라워 시폰 롱 원피스, ja: 花柄 シフォンロングワンピース}
  description: 잔꽃이 가득 피었습니다. 꽃구경과 데이트에 어울려요.
  is: type:dress gender:women material:chiffon pattern:floral length:long sleeve:long fit:flared
    weight:thin detail:v-neck mood:feminine,cheerful season:spring,autumn
  colours: pink+white navy+pink yellow+white mint+white
  prices: {KRW: 69000, JPY: 7490}

DR04:
  names: {ko: 레이스 미디 원피스, ja: レース ミディワンピース}
  description: 섬세한 레이스가 품위 있습니다. 결혼식 하객 룩으로 좋아요.
  is: type:dress gender:women material:polyester pattern:solid length:mid sleeve:long fit:flared
    detail:lace,round-neck mood:elegant,feminine,formal season:spring,autumn
  colours: navy pink sky wine
  prices: {KRW: 129000, JPY: 13900}

DR05:
  names: {ko: 린넨 민소매 롱 원피스, ja: リネン ノースリーブワンピース}
  description: 한 장으로 시원하게 입습니다. 휴양지에 잘 어울려요.
  is: type:dress gender:women material:linen pattern:solid length:long sleeve:none fit:flared
    weight:thin detail:round-neck mood:natural,cool season:summer
  colours: white beige black blue
  prices: {KRW: 55000, JPY: 5990}

DR06:
  names: {ko: 터틀넥 니트 원피스, ja: タートルネック ニットワンピース}
  description: 목부터 종아리까지 포근합니다. 부드러운 선이 살아나요.
  is: type:dress gender:women material:wool,knit pattern:solid length:long sleeve:long fit:slim
    weight:thick detail:turtleneck mood:elegant,warm season:winter
  colours: ivory grey brown black
  prices: {KRW: 79000, JPY: 8490}

DR07:
  names: {ko: 트위드 미니 원피스, ja: ツイード ミニワンピース}
  description: 짜임이 화사하고 모양이 반듯합니다. 기념일에 어울려요.
  is: type:dress gender:women material:tweed pattern:solid length:short sleeve:short
    detail:round-neck mood:elegant,cute season:spring,autumn
  colours: ivory pink black
  prices: {KRW: 109000, JPY: 11900}

DR08:
  names: {ko: 실크 이브닝 드레스, ja: シルク イブニングドレス}
  description: 몸을 따라 흐르는 윤기가 아름답습니다. 파티의 주인공이 돼요.
  is: type:dress gender:women material:silk pattern:solid length:long sleeve:none fit:slim
    detail:v-neck mood:sexy,elegant,showy season:spring,summer,autumn
  colours: black wine green gold
  prices: {KRW: 189000, JPY: 19900}

DR09:
  names: {ko: 벨벳 플레어 원피스, ja: ベルベット フレアワンピース}
  description: 깊은 광택이 고급스럽습니다. 연말 모임과 공연 관람에 어울려요.
  is: type:dress gender:women material:velvet pattern:solid length:mid sleeve:long fit:flared
    detail:v-neck mood:elegant,showy season:autumn,winter
  colours: wine navy black
  prices: {KRW: 119000, JPY: 12900}

DR10:
  names: {ko: 깅엄 체크 원피스, ja: ギンガムチェック ワンピース}
  description: 봉긋한 소매가 사랑스럽습니다. 피크닉 가는 날에 좋아요.
  is: type:dress gender:women material:cotton pattern:check length:mid sleeve:short fit:flared
    mood:cute,casual season:spring,summer
  colours: sky+white red+white black+white
  prices: {KRW: 45000, JPY: 4990}

DR11:
  names: {ko: 코튼 이지 롱 원피스, ja: コットン イージーロングワンピース}
  description: 배와 허리를 조이지 않습니다. 가까운 외출에 편해요.
  is: type:dress gender:women material:cotton pattern:solid length:long sleeve:short fit:loose
    detail:round-neck mood:comfortable,casual season:summer
  colours: charcoal khaki purple
  prices: {KRW: 25900, JPY: 2490}

DR12:
  names: {ko: 리본 플리츠 원피스, ja: リボン プリーツワンピース}
  description: 고운 주름과 리본이 단아합니다. 상견례와 돌잔치에 어울려요.
  is: type:dress gender:women material:chiffon pattern:solid length:long sleeve:long fit:flared
    detail:pleats,ribbon mood:elegant,formal,feminine season:spring,autumn
  colours: beige purple green
  prices: {KRW: 99000, JPY: 10900}

DR13:
  names: {ko: 도트 랩 원피스, ja: ドット柄 ラップワンピース}
  description: 허리를 감싸 묶어 날씬해 보입니다. 여행 사진이 예쁘게 나와요.
  is: type:dress gender:women material:rayon pattern:dot length:mid sleeve:short fit:flared
    detail:v-neck mood:vintage,feminine season:spring,summer
  colours: navy+white red+white
  prices: {KRW: 52000, JPY: 5490}

DR14:
  names: {ko: 오프숄더 리조트 원피스, ja: オフショルダー リゾートワンピース}
  description: 어깨의 프릴이 바닷바람에 날립니다. 휴가 기분이 나요.
  is: type:dress gender:women material:cotton pattern:solid length:long sleeve:short fit:flared
    weight:thin detail:off-shoulder,frill mood:cheerful,feminine season:summer
  colours: white orange sky
  prices: {KRW: 49000, JPY: 5490}

DR15:
  names: {ko: 코듀로이 미디 원피스, ja: コーデュロイ ミディワンピース}
  description: 가는 골이 포근한 느낌을 줍니다. 단풍 구경에 어울려요.
  is: type:dress gender:women material:corduroy pattern:solid length:mid sleeve:long
    detail:round-neck mood:natural,vintage,warm season:autumn,winter
  colours: brown green
  prices: {KRW: 62000, JPY: 6490}

PT32:
  names: {ko: 컬러 테이퍼드 슬랙스, ja: カラー テーパードスラックス}
  description: 발목으로 갈수록 좁아져 날렵합니다. 화사한 오피스 룩이에요.
  is: type:slacks gender:women material:polyester pattern:solid length:long
    detail:high-waist mood:neat,cheerful season:spring,autumn
  colours: pink mint blue white
  prices: {KRW: 42000, JPY: 4490}

PT33:
  names: {ko: 기모 슬랙스, ja: 裏起毛 スラックス}
  description: 겉은 반듯하고 속은 포근합니다. 추운 날 출근길에 좋아요.
  is: type:slacks gender:men material:polyester pattern:solid length:long
    weight:thick detail:stretch mood:formal,warm season:winter
  colours: black charcoal navy
  prices: {KRW: 45000, JPY: 4990}

PT34:
  names: {ko: 코튼 밴딩 팬츠, ja: コットン イージーパンツ}
  description: 허리가 편하고 가볍습니다. 부담 없이 매일 입어요.
  is: type:trousers gender:women,men material:cotton pattern:solid length:long fit:loose
    detail:elastic-waist mood:casual,comfortable season:spring,summer,autumn
  colours: black beige charcoal white
  prices: {KRW: 22900, JPY: 2490}

PT35:
  names: {ko: 스트레치 골프 팬츠, ja: ストレッチ ゴルフパンツ}
  description: 사방으로 늘어나 움직임이 자유롭습니다. 라운딩에 단정해요.
  is: type:trousers gender:men material:polyester pattern:solid length:long fit:slim
    detail:stretch mood:sporty,neat season:spring,summer,autumn
  colours: white navy grey
  prices: {KRW: 59000, JPY: 6490}

PT36:
  names: {ko: 리조트 반바지, ja: リゾート ショートパンツ}
  description: 물놀이 뒤에도 금방 마릅니다. 바닷가에서 입기 좋아요.
  is: type:shorts gender:men material:polyester pattern:floral
    weight:thin detail:elastic-waist mood:cheerful,casual,cool season:summer
  colours: navy+white orange+white
  prices: {KRW: 25900, JPY: 2490}

SK14:
  names: {ko: A라인 미디 스커트, ja: Aライン ミディスカート}
  description: 허리에서 자연스럽게 퍼집니다. 소개팅과 출근에 두루 좋아요.
  is: type:skirt gender:women material:polyester pattern:solid length:mid fit:flared
    mood:feminine,neat season:spring,autumn
  colours: red blue yellow brown white
  prices: {KRW: 32900, JPY: 3490}

SK15:
  names: {ko: 골지 니트 롱 스커트, ja: リブニット ロングスカート}
  description: 부드럽게 늘어나 앉기 편합니다. 다리를 포근하게 감싸요.
  is: type:skirt gender:women material:acrylic,knit pattern:solid length:long fit:slim
    detail:elastic-waist mood:comfortable,warm season:autumn,winter
  colours: grey ivory brown black
  prices: {KRW: 29900, JPY: 2990}

SK16:
  names: {ko: 코튼 미니스커트, ja: コットン ミニスカート}
  description: 깔끔한 사다리꼴 모양입니다. 다리가 길어 보여요.
  is: type:skirt gender:women material:cotton pattern:solid length:short
    mood:cute,casual season:spring,summer
  colours: black white beige
  prices: {KRW: 22900, JPY: 2490}

SK17:
  names: {ko: 레이스 롱 스커트, ja: レース ロングスカート}
  description: 밑단의 레이스가 섬세합니다. 안감이 있어 비치지 않아요.
  is: type:skirt gender:women material:cotton pattern:solid length:long fit:flared
    detail:lace mood:feminine,elegant season:spring,summer
  colours: white black
  prices: {KRW: 55000, JPY: 5990}

DR16:
  names: {ko: 플라워 미니 원피스, ja: 花柄 ミニワンピース}
  description: 잔꽃과 봉긋한 소매가 발랄합니다. 휴가와 데이트에 좋아요.
  is: type:dress gender:women material:cotton pattern:floral length:short sleeve:short fit:flared
    weight:thin detail:round-neck mood:cute,cheerful season:summer
  colours: red+white sky+white black+ivory
  prices: {KRW: 35900, JPY: 3990}

DR17:
  names: {ko: 울 플레어 원피스, ja: ウール フレアワンピース}
  description: 도톰해서 선이 곱게 잡힙니다. 추운 날의 격식 있는 자리에 좋아요.
  is: type:dress gender:women material:wool pattern:solid length:mid sleeve:long fit:flared
    weight:thick detail:round-neck mood:formal,elegant,warm season:winter
  colours: black navy camel red
  prices: {KRW: 149000, JPY: 15900}

DR18:
  names: {ko: 스트라이프 코튼 원피스, ja: ボーダー コットンワンピース}
  description: 한 장으로 편하게 입습니다. 주말 산책에 어울려요.
  is: type:dress gender:women material:cotton pattern:stripe length:mid sleeve:long
    detail:round-neck mood:casual,natural season:spring,autumn
  colours: white+navy navy+white
  prices: {KRW: 39900, JPY: 3990}

DR19:
  names: {ko: 슬림 미니 원피스, ja: タイト ミニワンピース}
  description: 몸의 선을 또렷하게 살립니다. 밤의 파티에 어울려요.
  is: type:dress gender:women material:polyester pattern:solid length:short sleeve:none fit:slim
    detail:v-neck mood:sexy,chic season:spring,summer,autumn
  colours: black red silver
  prices: {KRW: 59000, JPY: 6490}

DR20:
  names: {ko: 시폰 반팔 원피스, ja: シフォン 半袖ワンピース}
  description: 가볍게 살랑이면서도 단정합니다. 더운 날의 하객 룩으로 좋아요.
  is: type:dress gender:women material:chiffon pattern:solid length:mid sleeve:short fit:flared
    weight:thin detail:round-neck mood:elegant,feminine season:summer
  colours: mint pink navy beige
  prices: {KRW: 79000, JPY: 8490}

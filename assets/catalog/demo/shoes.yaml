# shop.yaml explains the fields.

SE01:
  names: {ko: 미니멀 레더 스니커즈, ja: ミニマル レザースニーカー}
  description: 군더더기 없이 깔끔합니다. 오래 걸어도 발이 편해요.
  is: type:sneakers gender:women,men material:leather pattern:solid heel:low
    mood:simple,casual,neat season:spring,summer,autumn,winter
  colours: white black ivory navy
  prices: {KRW: 79000, JPY: 8490}

SE02:
  names: {ko: 캔버스 스니커즈, ja: キャンバス スニーカー}
  description: 가볍고 어디에나 어울립니다. 학교 갈 때 매일 신어요.
  is: type:sneakers gender:women,men material:cotton pattern:solid heel:low
    mood:casual,cheerful season:spring,summer,autumn
  colours: white black red yellow green
  prices: {KRW: 29900, JPY: 2990}

SE03:
  names: {ko: 레트로 스웨이드 스니커즈, ja: レトロ スエードスニーカー}
  description: 납작하고 날렵한 복고풍입니다. 차림에 포인트가 돼요.
  is: type:sneakers gender:women,men material:suede pattern:solid heel:low
    mood:vintage,casual,street season:spring,autumn
  colours: grey beige blue pink
  prices: {KRW: 89000, JPY: 9490}

SE04:
  names: {ko: 에어 메시 러닝화, ja: エアメッシュ ランニングシューズ}
  description: 푹신한 밑창이 충격을 덜어 줍니다. 달리기와 헬스에 좋아요.
  is: type:runners gender:women,men material:polyester pattern:solid heel:low
    mood:sporty,comfortable season:spring,summer,autumn,winter
  colours: black white grey blue orange
  prices: {KRW: 69000, JPY: 7490}

SE05:
  names: {ko: 라이트 워킹화, ja: ライト ウォーキングシューズ}
  description: 신은 것을 잊을 만큼 가볍습니다. 많이 걷는 여행에 좋아요.
  is: type:runners gender:women material:polyester pattern:solid heel:low
    mood:sporty,comfortable season:spring,summer,autumn
  colours: pink mint silver
  prices: {KRW: 49000, JPY: 5490}

SE06:
  names: {ko: 방수 트레킹화, ja: 防水 トレッキングシューズ}
  description: 젖은 바위에서도 잘 미끄러지지 않습니다. 등산에 든든해요.
  is: type:runners gender:women,men material:nylon pattern:solid heel:low
    detail:waterproof mood:sporty season:spring,autumn,winter
  colours: khaki charcoal brown
  prices: {KRW: 119000, JPY: 12900}

SE07:
  names: {ko: 캔버스 슬립온, ja: キャンバス スリッポン}
  description: 끈이 없어 신고 벗기 쉽습니다. 가까운 외출에 편해요.
  is: type:slip-ons gender:women,men material:cotton pattern:solid heel:low
    mood:casual,comfortable season:spring,summer
  colours: white black navy beige
  prices: {KRW: 32900, JPY: 3490}

SE08:
  names: {ko: 체커보드 슬립온, ja: チェッカー スリッポン}
  description: 바둑판무늬가 눈에 띕니다. 스트리트 룩에 어울려요.
  is: type:slip-ons gender:women,men material:cotton pattern:check heel:low
    mood:street,casual season:spring,summer,autumn
  colours: black+white
  prices: {KRW: 39900, JPY: 3990}

SE09:
  names: {ko: 클래식 페니 로퍼, ja: クラシック コインローファー}
  description: 부드러워 뒤꿈치가 편합니다. 출근길에 단정해요.
  is: type:loafers gender:women material:leather pattern:solid heel:low
    mood:neat,simple season:spring,summer,autumn,winter
  colours: black brown ivory wine
  prices: {KRW: 69000, JPY: 7490}

SE10:
  names: {ko: 카프 페니 로퍼, ja: カーフ コインローファー}
  description: 은은한 광택이 고급스럽습니다. 비즈니스 캐주얼에 좋아요.
  is: type:loafers gender:men material:leather pattern:solid heel:low
    mood:neat,formal season:spring,summer,autumn,winter
  colours: black brown wine
  prices: {KRW: 119000, JPY: 12900}

SE11:
  names: {ko: 스웨이드 로퍼, ja: スエード ローファー}
  description: 발을 부드럽게 감쌉니다. 주말 데이트에 어울려요.
  is: type:loafers gender:women,men material:suede pattern:solid heel:low
    mood:natural,neat,comfortable season:spring,autumn
  colours: camel navy beige
  prices: {KRW: 89000, JPY: 9490}

SE12:
  names: {ko: 스트레이트 팁 옥스퍼드 구두, ja: ストレートチップ 革靴}
  description: 가장 격식 있는 모양의 구두입니다. 면접과 경조사에 알맞아요.
  is: type:oxfords gender:men material:leather pattern:solid heel:low
    mood:formal,neat,calm season:spring,summer,autumn,winter
  colours: black brown
  prices: {KRW: 159000, JPY: 16900}

SE13:
  names: {ko: 컴포트 더비 구두, ja: コンフォート プレーントゥ革靴}
  description: 쿠션이 있어 오래 서 있어도 편합니다. 외근이 많은 날에 좋아요.
  is: type:oxfords gender:men material:leather pattern:solid heel:low
    mood:formal,simple,comfortable season:spring,summer,autumn,winter
  colours: black brown wine
  prices: {KRW: 59000, JPY: 6490}

SE14:
  names: {ko: 클래식 옥스퍼드화, ja: クラシック オックスフォードシューズ}
  description: 날렵한 앞코가 지적입니다. 매니시한 차림에 어울려요.
  is: type:oxfords gender:women material:leather pattern:solid heel:low
    mood:mannish,neat season:spring,autumn,winter
  colours: black brown ivory
  prices: {KRW: 85000, JPY: 8990}

SE15:
  names: {ko: 리본 발레 플랫, ja: リボン バレエシューズ}
  description: 작은 리본이 사랑스럽습니다. 굽이 낮아 하루 종일 편해요.
  is: type:flats gender:women material:leather pattern:solid
    detail:ribbon mood:cute,feminine,comfortable season:spring,summer,autumn
  colours: black beige pink red silver
  prices: {KRW: 45000, JPY: 4990}

SE16:
  names: {ko: 포인티드 플랫 슈즈, ja: ポインテッド フラットシューズ}
  description: 장식 없이 앞코가 날렵합니다. 굽 없이도 격식을 갖춰요.
  is: type:flats gender:women material:leather pattern:solid
    mood:formal,simple,calm season:spring,summer,autumn,winter
  colours: black navy ivory
  prices: {KRW: 35900, JPY: 3990}

SE17:
  names: {ko: 레오파드 플랫 슈즈, ja: レオパード柄 フラットシューズ}
  description: 발끝에 포인트를 줍니다. 수수한 차림이 살아나요.
  is: type:flats gender:women material:suede pattern:animal
    mood:chic,showy season:spring,autumn
  colours: camel+brown
  prices: {KRW: 55000, JPY: 5990}

SE18:
  names: {ko: 로우 힐 펌프스, ja: ローヒール パンプス}
  description: 3센티미터 굽이라 안정적입니다. 면접과 경조사에 알맞아요.
  is: type:heels gender:women material:leather pattern:solid heel:low
    mood:formal,neat,calm season:spring,summer,autumn,winter
  colours: black beige navy
  prices: {KRW: 55000, JPY: 5990}

SE19:
  names: {ko: 스틸레토 하이힐, ja: ポインテッド ハイヒール}
  description: 8센티미터 굽이 다리 선을 살려 줍니다. 중요한 날에 자신감을 줘요.
  is: type:heels gender:women material:leather pattern:solid heel:high
    mood:elegant,chic,formal season:spring,summer,autumn,winter
  colours: black beige red ivory
  prices: {KRW: 99000, JPY: 10900}

SE20:
  names: {ko: 새틴 파티 펌프스, ja: サテン パーティーパンプス}
  description: 걸을 때마다 윤기가 흐릅니다. 파티와 결혼식에 어울려요.
  is: type:heels gender:women material:silk pattern:solid heel:high
    mood:showy,elegant season:spring,summer,autumn,winter
  colours: silver gold pink
  prices: {KRW: 139000, JPY: 14900}

SE21:
  names: {ko: 스웨이드 펌프스, ja: スエード パンプス}
  description: 보드라운 질감이 포근해 보입니다. 저녁 약속에 어울려요.
  is: type:heels gender:women material:suede pattern:solid heel:high
    mood:feminine,elegant season:autumn,winter
  colours: wine brown grey
  prices: {KRW: 79000, JPY: 8490}

SE22:
  names: {ko: 키튼 힐 슬링백, ja: キトゥンヒール スリングバック}
  description: 뒤가 트여 산뜻합니다. 하객 룩과 오피스 룩에 좋아요.
  is: type:slingbacks gender:women material:leather pattern:solid heel:low
    mood:elegant,feminine,neat season:spring,summer
  colours: beige black ivory sky
  prices: {KRW: 69000, JPY: 7490}

SE23:
  names: {ko: 하이힐 슬링백, ja: ハイヒール スリングバック}
  description: 가는 끈이 발목을 가늘어 보이게 합니다. 모임에서 돋보여요.
  is: type:slingbacks gender:women material:leather pattern:solid heel:high
    mood:chic,sexy season:spring,summer
  colours: black yellow gold
  prices: {KRW: 89000, JPY: 9490}

SE24:
  names: {ko: 블록 힐 앵클부츠, ja: ブロックヒール ショートブーツ}
  description: 네모난 굽이 안정적입니다. 발목을 날렵하게 감싸요.
  is: type:boots gender:women material:leather pattern:solid length:short heel:high
    mood:chic,neat season:autumn,winter
  colours: black brown ivory
  prices: {KRW: 109000, JPY: 11900}

SE25:
  names: {ko: 레더 롱부츠, ja: レザー ロングブーツ}
  description: 종아리를 곧게 감싸 줍니다. 찬바람에도 따뜻해요.
  is: type:boots gender:women material:leather pattern:solid length:long heel:low
    mood:chic,elegant,warm season:autumn,winter
  colours: black brown camel
  prices: {KRW: 169000, JPY: 17900}

SE26:
  names: {ko: 첼시 부츠, ja: サイドゴアブーツ}
  description: 옆이 늘어나 신고 벗기 쉽습니다. 어떤 차림에도 깔끔해요.
  is: type:boots gender:women,men material:leather pattern:solid length:short heel:low
    mood:simple,neat season:autumn,winter
  colours: black brown
  prices: {KRW: 129000, JPY: 13900}

SE27:
  names: {ko: 양털 스노 부츠, ja: ボア スノーブーツ}
  description: 안쪽 가득 털이 있어 발이 시리지 않습니다. 눈길에도 든든해요.
  is: type:boots gender:women,men material:suede,fur pattern:solid length:short heel:low
    weight:thick mood:comfortable,casual,warm season:winter
  colours: camel beige black
  prices: {KRW: 59000, JPY: 6490}

SE28:
  names: {ko: 롱 레인부츠, ja: ロング レインブーツ}
  description: 물웅덩이도 걱정 없습니다. 장마철에 든든해요.
  is: type:rain-boots gender:women pattern:solid length:long heel:low
    mood:casual season:spring,summer,autumn
  colours: black khaki yellow
  prices: {KRW: 49000, JPY: 5490}

SE29:
  names: {ko: 숏 레인부츠, ja: ショート レインブーツ}
  description: 가볍고 물이 새지 않습니다. 비 오는 날 출근길에 좋아요.
  is: type:rain-boots gender:women,men pattern:solid length:short heel:low
    mood:simple,casual season:spring,summer,autumn
  colours: black navy beige
  prices: {KRW: 39900, JPY: 3990}

SE30:
  names: {ko: 스트랩 플랫 샌들, ja: ストラップ フラットサンダル}
  description: 가는 끈이 발등을 시원하게 드러냅니다. 휴양지에 어울려요.
  is: type:sandals gender:women material:leather pattern:solid heel:low
    mood:natural,casual,cool season:summer
  colours: brown white black gold
  prices: {KRW: 39900, JPY: 3990}

SE31:
  names: {ko: 스트랩 힐 샌들, ja: ストラップ ヒールサンダル}
  description: 발목 끈이 안정감 있게 잡아 줍니다. 저녁 모임에 어울려요.
  is: type:sandals gender:women material:leather pattern:solid heel:high
    mood:feminine,sexy,cool season:summer
  colours: beige black silver
  prices: {KRW: 69000, JPY: 7490}

SE32:
  names: {ko: 스포츠 샌들, ja: スポーツサンダル}
  description: 물놀이 뒤에도 금방 마릅니다. 계곡과 캠핑에 좋아요.
  is: type:sandals gender:women,men material:nylon pattern:solid heel:low
    mood:sporty,comfortable,cool season:summer
  colours: black khaki blue
  prices: {KRW: 45000, JPY: 4990}

SE33:
  names: {ko: 쿠션 슬라이드 슬리퍼, ja: クッション シャワーサンダル}
  description: 구름을 밟는 듯 푹신합니다. 수영장과 바닷가에서 편해요.
  is: type:slippers gender:women,men pattern:solid heel:low
    mood:comfortable,casual,cool season:summer
  colours: black white green orange
  prices: {KRW: 15900, JPY: 1490}

SE34:
  names: {ko: 퍼 슬리퍼, ja: ファー スリッパ}
  description: 보송한 털이 발등을 덮습니다. 집 앞 외출에 좋아요.
  is: type:slippers gender:women material:fur pattern:solid heel:low
    mood:cute,comfortable,warm season:autumn,winter
  colours: ivory pink brown
  prices: {KRW: 29900, JPY: 2990}

SE35:
  names: {ko: 소프트 데일리 로퍼, ja: ソフト デイリーローファー}
  description: 가볍고 관리하기 쉽습니다. 학교와 회사에 두루 신어요.
  is: type:loafers gender:women,men pattern:solid heel:low
    mood:simple,neat,comfortable season:spring,summer,autumn,winter
  colours: black brown beige
  prices: {KRW: 35900, JPY: 3990}

SE36:
  names: {ko: 스웨이드 롱부츠, ja: スエード ロングブーツ}
  description: 다리를 부드럽게 감쌉니다. 연말 데이트에 어울려요.
  is: type:boots gender:women material:suede pattern:solid length:long heel:high
    mood:feminine,chic,warm season:autumn,winter
  colours: black beige grey
  prices: {KRW: 89000, JPY: 9490}

SE37:
  names: {ko: 레더 워크 부츠, ja: レザー ワークブーツ}
  description: 두툼한 밑창이 든든합니다. 신을수록 멋이 깊어져요.
  is: type:boots gender:men material:leather pattern:solid length:mid heel:low
    mood:vintage,casual,warm season:autumn,winter
  colours: brown camel black
  prices: {KRW: 149000, JPY: 15900}

SE38:
  names: {ko: 레더 스트랩 샌들, ja: レザー ストラップサンダル}
  description: 넓은 끈이 발을 안정감 있게 잡아 줍니다. 휴가지에서도 단정해요.
  is: type:sandals gender:men material:leather pattern:solid heel:low
    mood:natural,neat,cool season:summer
  colours: brown black
  prices: {KRW: 59000, JPY: 6490}

SE39:
  names: {ko: 플랫폼 스니커즈, ja: 厚底 スニーカー}
  description: 도톰한 밑창이 키를 높여 줍니다. 오래 걸어도 편해요.
  is: type:sneakers gender:women material:leather pattern:solid heel:low
    mood:cute,casual season:spring,summer,autumn,winter
  colours: white pink silver
  prices: {KRW: 55000, JPY: 5990}

SE40:
  names: {ko: 리본 펌프스, ja: リボン パンプス}
  description: 앞코의 리본이 사랑스럽습니다. 굽이 낮아 걷기 편해요.
  is: type:heels gender:women material:leather pattern:solid heel:low
    detail:ribbon mood:cute,feminine season:spring,autumn
  colours: ivory pink black blue
  prices: {KRW: 49000, JPY: 5490}

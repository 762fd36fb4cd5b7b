# The pieces that the shopper's phrasings are made of, shared by both splits. Model-written.
# docs/simulator.md describes the notation. A rule named facet:value states that fact.

# Whole turns: one rule for each intent that wraps its phrasings in something more.
request: |
  {opener?} {asking}(.|.|) {afterthought}|{asking}|{asking}|{asking}|{opener?} {asking}|{opener?} {asking}|{opener?} {asking}|{opener?} {asking}|{opener?} {asking}
  {aside}. {turning?} {asking}
asking: |
  {asking.occasion}|{asking.occasion}|{asking.occasion}|{asking.hint}|{asking.several}|{asking.several}|{asking.garment}|{asking.garment}|{asking.budget}
vague: |
  {opener?} {asking.vague}
new_request: |
  {turning} {asking}|{turning?} {asking}|{softener} {turning} {asking}|{turning?} {asking.again}
  {turning?} {written.request}|{softener?} {written.request}|{aside}. {turning?} {asking}
change: |
  {softener?} {changing}|{softener?} {changing}|{filler?} {changing}|{softener?} {changing}. (그리고|아 그리고|또|) {wishing}
  {softener?} {changing}|{changing}|{changing}|{changing}. {thanks}|{aside}. {by_the_way} {changing}
new_wish: |
  {softener?} {wishing}|{filler?} {wishing}
  {wishing}|{softener?} {wishing}|{disliking}. {wishing}
another: |
  {softener?} {wanting_another}|{filler?} {wanting_another}|{disliking}. {wanting_another}
add: |
  {softener?} {adding}
remove: |
  {softener?} {removing}
cheaper: |
  {softener?} {haggling}
go_back: |
  {filler?} {going_back}
dislike: |
  {filler?} {disliking}
praise: |
  {cheer?} {praising}|{cheer?} {praising}|{cheer?} {praising}. {praising}
take_it: |
  {cheer?} {taking}|{praising}. {taking}|{taking}. {leaving}|{praising}. {leaving}
goodbye: |
  {leaving}
outfit_question: |
  {by_the_way?} {querying}|{by_the_way?} {querying}|{softener?} {querying}
  {querying}|{querying}|{querying} {querying}
shop_question: |
  {by_the_way?} {querying.shop}
  {querying.shop}|{querying.shop}|{querying.shop}|{thanks}. {by_the_way} {querying.shop}
chat: |
  {chat_lead?} {aside}|{chat_lead?} {aside}|{aside}|{aside}|{aside}|{chat_lead?} {aside}. {aside}
aside: |
  {small_talk}|{written.small_talk}|{borrowed.small_talk}
tell_occasion: |
  {filler?} {telling.occasion}
tell_type: |
  {filler?} {telling.type}|{filler?} {telling.type}|{filler?} {telling.type}|{telling.type}. {afterthought}
tell_mood: |
  {filler?} {telling.mood}|{filler?} {telling.mood}|{filler?} {telling.mood}|{telling.mood}. {afterthought}

opener: |
  [안녕하세요.|안녕]|[안녕하세요|안녕!]|[안녕하세요!|하이]|[저기요,|있잖아]|[저|나]|[제가|내가]|혹시|음|아|[맵시님|맵시야]|[네|응]|그럼|근데
  [저 좀 도와주세요.|나 좀 도와줘.]|급해[요]!|고민이 있는데[요]|[제가|내가] 옷을 잘 못 입어서[요].|옷장을 봐도 답이 없어서[요].
  [처음 써 보는데요,|처음 써 보는데]|{wearer}인데[요]|{wearer}인데|{wearer}[<예요>|<야>].|그건 그렇고|다름이 아니라|센스가 없어서 그러는데
  며칠째 고민만 하다가 물어[봐요|봐].|친구가 여기 물어보라고 해서 왔는데[요]
afterthought: |
  {-garment}<는> (빼고[요]|싫어[요]|안 입어[요])|잘 부탁[드려요|해]|(너무 튀지 않게|{mood.adverb})[요]|{budget}<로>[요]|{colour}<면> 더 좋고[요]
  부탁[드립니다|할게]|고민이[에요|야]|미리 [감사합니다|고마워]|{body} 그것도 고려해 {give}|기대할게[요]
turning: |
  아 그리고|이번엔|이번에는|그럼|그건 됐고|하나 더[요].|아 맞다|계획이 바뀌었어[요].|아 참,|그거 말고|생각해 보니|아 잘못 말했어[요].|처음부터 다시 할게[요].|다 잊고|또
softener: |
  (좋아[요]|좋네[요]|예쁘네[요]|괜찮네[요]|마음에 들어[요]). (근데|그런데|다만|)|[감사합니다|고마워]. (근데|그런데|혹시|아 그리고|)|고마워[요] 근데
  (예쁜데|좋은데|괜찮은데|다 좋은데|나쁘진 않은데|마음에 드는데|예쁘긴 한데|전체적으로 괜찮은데|좋긴 한데)|[죄송한데|미안한데]|[네|응] 근데|아니[요]|음|그럼|그러면|아 그렇구나. 그럼|잠깐만[요]
  {praising}. (근데|그런데|다만|그래도|)|{thanks}(.|!|) (그리고|하나만 더[요].|마지막으로|아 참|)|(오|와|아) (좋다|예쁘다|괜찮다) (근데|그런데)
filler: |
  음|음..|아|흠|어|글쎄[요]|그럼|아무래도|그냥|음 그러면|아 근데
cheer: |
  오|와|우와|오오|[네|응]|[네,|어]|아|헐|어머|이야|음
by_the_way: |
  근데|그런데|혹시|아 참|그럼|궁금한 게 있는데|하나만 물어볼게[요].|아 그리고|잠깐,|음
chat_lead: |
  아|근데|있잖아[요]|그나저나|하|에휴|참|아 맞다|딴 얘긴데|그냥 하는 말인데|헐|음
wearer: |
  (20대|30대|40대|50대|60대|20대 후반|30대 초반) (여자|남자|여성|남성|직장인|주부|)|대학생|고등학생|남자|여자|직장인|사회 초년생|아기 엄마|스물다섯 살

# Ways to ask.
give: |
  [주세요|줘]|[주세요|줘]|[주세요|줘]|[주세요|줘]|[주실래요?|줄래?]|[주시겠어요?|줘 봐]|[줘요|주라]|[주실 수 있나요?|줄 수 있어?]|[주시면 좋겠어요|줬으면 좋겠어]|[주시면 감사하겠습니다|봐]
please: |
  추천해 {give}|추천해 {give}|추천해 {give}|(보여|골라|찾아) {give}|보여 {give}|추천 (좀|) 부탁[드려요|해]|부탁[드립니다|해]|추천 좀[요]|추천[이요]|(알려|맞춰|코디해) {give}
seeking: |
  {please}|{please}|{please}|좀 {please}|(있을까[요]?|있[나요|어]?|없을까[요]?)|(필요해[요]|찾고 있어[요]|[찾습니다|찾는 중])|(보고|사고) 싶어[요]|뭐가 (좋을까|있을까)[요]?
swap: |
  바꿔 {give}|바꿔 {give}|바꿔 {give}|(변경해|교체해|해|보여|추천해) {give}|바꿀 수 있[나요|어]?|바꾸고 싶어[요]|[부탁드려요|바꾸자]|바꿀래[요]|바꿔 볼까[요]?
would_like: |
  좋겠어[요]|좋겠어[요]|좋겠는데[요]|좋겠네[요]|좋을 것 같아[요]|[좋겠습니다|좋겠다]|해[요]
what_to_wear: |
  뭐 입(지|을까[요]|어야 할까[요]|으면 좋을까[요]|어야 [되나요|돼])?|뭐 입고 (가지|갈까[요]|가야 [하나요|해])?|어떻게 입(을까[요]|어야 할까[요]|으면 [되나요|돼])?
  뭘 입어야 할지 모르겠어[요]|입을 (옷이|게) 없어[요]|옷이 고민이[에요|야]|어떤 옷이 (좋을까|어울릴까)[요]?|{clothes} {please}|{clothes} 좀 {please}|코디 좀 (해|도와) {give}
clothes: |
  옷|옷|옷|코디|코디|룩|스타일|복장|옷차림|옷|코디|의상|착장
obj: |
  |<를>|<로>|
subj: |
  |<가>|<는>|<가>
polite_end: |
  [<요>]|[<요>]|[<요>]|[입니다]|
a_bit: |
  좀|조금|좀 더|조금 더|더|살짝|약간|훨씬|
too: |
  너무|좀|너무|조금|약간|많이|살짝|
other: |
  다른 (걸로|것으로|거로|디자인으로|스타일로)|딴 걸로|다른 걸로
this: |
  이|이|이|그|저|지금|추천해 [주신|준]||||
piece: |
  {shown}|{shown}|{shown}|{type:shoes}|{type:top}|{type:bottom}|{type:outer}
asked_piece: |
  {this} {=shown}|{this} {=shown}|{=piece}|이거|이 옷

attribute: |
  가격|소재|재질|원단|색|색깔|색상|사이즈|치수|기장|길이|두께|핏|무늬|패턴|디자인|신축성|세탁법|안감|재고|브랜드|특징|착용감|소매 길이|굽 높이|보온성
shop_topic: |
  배송|배송비|배송 기간|택배|반품|교환|환불|결제|결제 방법|주문|주문 취소|적립금|쿠폰|회원 가입|매장 위치|영업 시간|고객 센터|포장|수선|재입고|문의 방법
thanks: |
  [감사합니다|고마워]|[감사합니다|고마워]|고마워[요]|[감사해요|땡큐]|[고맙습니다|고맙다]
farewell: |
  [안녕히 계세요|안녕]|[수고하세요|잘 있어]|또 올게[요]|다음에 [뵐게요|봐]|좋은 (하루|밤|주말) [되세요|보내]|이만 갈게[요]|[잘 지내세요|잘 지내]|바이바이
good: |
  좋아[요]|좋네[요]|예뻐[요]|예쁘네[요]|마음에 (들어|드네)[요]|멋지네[요]|괜찮네[요]|훌륭해[요]|완벽해[요]|최고[예요|야]|딱이[에요|야]|만족스러워[요]
bad: |
  별로[예요|야]|별로네[요]|마음에 안 (들어|드네)[요]|싫어[요]|아쉬워[요]|애매해[요]|이상해[요]|안 예뻐[요]|아닌 것 같아[요]|그냥 그래[요]|실망이[에요|야]|부족해[요]
very: |
  너무|정말|진짜|완전|아주|엄청|되게|꽤|참

# When, where and with whom.
when: |
  내일|오늘|이번 주말에|주말에|다음 주에|모레|토요일에|금요일 저녁에|다음 달에|곧|오랜만에|처음으로|이따가|내일 아침에|일요일에|갑자기|며칠 뒤에
with: |
  친구랑|친구들이랑|남자친구랑|여자친구랑|가족들이랑|엄마랑|남편이랑|아내와|아이랑|동료들과|혼자|언니랑|부모님 모시고|동생이랑
event: |
  {occasion:everyday/event}|{occasion:everyday/event}|{occasion:social/event}|{occasion:social/event}|{occasion:social/event}|{occasion:social/event}
  {occasion:trip/event}|{occasion:trip/event}|{occasion:sport/event}|{occasion:chore/event}|{occasion:photo/event}|{dress-code:any/event}|{dress-code:any/event}|{dress-code:any/event}
place: |
  {occasion:everyday/place}|{occasion:everyday/place}|{occasion:everyday/place}|{occasion:social/place}|{occasion:social/place}|{occasion:trip/place}|{occasion:trip/place}|{occasion:sport/place}|{dress-code:any/place}
errand: |
  {occasion:everyday/errand}|{occasion:everyday/errand}|{occasion:social/errand}|{occasion:social/errand}|{occasion:trip/errand}|{occasion:sport/errand}|{occasion:chore/errand}|{occasion:photo/errand}|{dress-code:any/errand}
destination: |
  {event}(에|)|{event}(에|)|{with?} {place}(에|)|{errand}
look: |
  {occasion:everyday/look}|{occasion:everyday/look}|{occasion:social/look}|{occasion:trip/look}|{dress-code:any/look}
because: |
  {when?} {destination} (가는데|가는데[요]|갈 건데|가려고 하는데|가려는데|가야 하는데|가기로 했는데|가게 됐는데|갈 예정인데|가거든[요].|가[요].|가야 해서)
  {when?} {destination} (가는데|갈 건데|가기로 했어[요].|[갑니다|간다].|가야 돼[요].)
  {when?} {event}(<가>|) (있는데|있어서|있어[요].|있거든[요].|잡혔는데|잡혀서)|{when?} {event}(인데|<라>서)
for: |
  {when?} {destination} (갈 때|갈 때|가서) (입을|입을 만한|입기 좋은|입을 수 있는)|{when?} {event}(에| 때|에서) (입을|입을 만한|입기 좋은)
  {when?} ({event}|{place})에 (입고 갈|입고 갈 만한|어울리는|맞는|어울릴 만한)|{destination} 갈 때

# Weather.
weather: |
  {weather:cold/clause}|{weather:other/clause}|{weather:other/clause}
weather.adjective: |
  {weather:cold/adjective}|{weather:other/adjective}|{weather:other/adjective}
weather.said: |
  {weather:cold/said}|{weather:other/said}|{weather:other/said}
season: |
  {weather:cold/noun}|{weather:other/noun}|{weather:other/noun}
weather:cold/clause: |
  (날씨가|날이|밖이|) (추운데|추워서|쌀쌀한데|쌀쌀해서|추워졌는데|춥다는데|쌀쌀하다고 해서)|영하 (3|5|10)도라는데|눈 온다는데|한파라는데|겨울이라|바람이 많이 불어서|일교차가 커서|추위를 많이 타서|기온이 뚝 떨어져서
weather:other/clause: |
  (날씨가|날이|밖이|) (더운데|더워서|덥다는데|습해서|선선한데|풀려서|포근한데|후덥지근해서)|비 (온다는데|오는데|올 것 같아서)|(18|22|25|30|33)도(라는데|까지 올라간다는데)|장마라|여름이라|봄이라|가을이니까|폭염이라|더위를 많이 타서|땀이 많아서
weather:cold/adjective: |
  따뜻한|따뜻한|따뜻하게 입을|겨울|한겨울에 입을|추운 날 입을|눈 오는 날 입을|두툼한|보온 잘 되는|쌀쌀할 때 입을
weather:other/adjective: |
  시원한|시원한|여름|봄|가을|간절기|환절기에 입을|더운 날 입을|비 오는 날 입을|장마철에 입을|얇은|통풍 잘 되는|초여름에 입을|봄에 입기 좋은|가을에 입을
weather:cold/said: |
  {too} (추워[요]|춥대[요]|추울 것 같아[요]|쌀쌀해[요]|쌀쌀할 거래[요]|추운 편이[에요|야])|영하래[요]|눈 온대[요]|영하 (2|7|12)도래[요]|바람이 많이 분대[요]|밤에는 춥대[요]
weather:other/said: |
  {too} (더워[요]|덥대[요]|더울 것 같아[요]|습해[요]|선선해[요]|따뜻할 것 같아[요]|더운 편이[에요|야])|비 (온대[요]|올 것 같아[요])|(15|18|20|24|28|32)도 (정도래[요]|쯤 돼[요])|맑대[요]|덥지도 춥지도 않아[요]
weather:cold/noun: |
  겨울|한겨울|초겨울|늦가을|12월|1월|2월|영하 날씨
weather:other/noun: |
  봄|여름|가을|초여름|한여름|초가을|장마철|환절기|4월|5월|7월|8월|10월

# Mood, colour, body, money.
mood: |
  {mood:any/stem}한|{mood:any/stem}한|{mood:any/stem}한|{mood:any/adjective}|{mood:any/adjective}|{mood:feminine/adjective}|{mood:any/stem}(하고|하면서|하면서도) {mood:any/stem}한
mood.adverb: |
  {mood:any/stem}하게|{mood:any/stem}하게|{mood:any/adverb}
mood:any/stem: |
  깔끔|단정|편|편안|캐주얼|심플|화려|화사|시크|모던|차분|무난|클래식|포멀|스포티|힙|빈티지|내추럴|발랄|댄디|미니멀|트렌디|유니크|산뜻|수수|깔끔|편|단정|캐주얼
  깨끗|말끔|정갈|편안|쾌적|섹시|과감|독특|상큼|경쾌|포근
mood:any/adjective: |
  세련된|고급스러운|귀여운|멋있는|격식 있는|꾸안꾸|활동적인|어려 보이는|어른스러운|지적인|튀지 않는|눈에 띄는|개성 있는|움직이기 편한|과하지 않은|스트릿|센스 있는|신경 쓴 듯한
mood:any/adverb: |
  세련되게|고급스럽게|귀엽게|멋있게|격식 있게|꾸민 듯 안 꾸민 듯|어려 보이게|튀지 않게|여성스럽게|자연스럽게|어른스럽게
mood:feminine/adjective: |
  여성스러운|러블리한|사랑스러운|청순한|로맨틱한|페미닌한|하늘하늘한|여리여리한|우아한|단아한
colour: |
  {colour:any/noun}
colour.adjective: |
  {colour:any/noun}|{colour:any/noun}|{colour:any/adjective}
colour:any/noun: |
  검정|검은색|검정색|블랙|흰색|하얀색|화이트|아이보리|베이지|네이비|남색|회색|그레이|차콜|갈색|브라운|카멜|카키|빨간색|레드|와인색|버건디|핑크|분홍색|노란색|주황색|초록색|민트|파란색|블루|하늘색|보라색|연보라
  밝은 색|어두운 색|밝은 색상|어두운 계열|파스텔 톤|무채색|모노톤|원색|올블랙|연한 색|진한 색|밝은 컬러
  크림색|연두색|올리브|머스터드|코랄|라벤더|소라색|진청|연청|은색|금색|자주색|청록색|먹색|오트밀|연한 회색|짙은 녹색
colour:any/adjective: |
  검은|까만|흰|하얀|빨간|파란|노란|밝은|어두운|핑크빛|베이지 톤|블루 계열|밝은 색상의|어두운 색상의
detail: |
  긴|짧은|롱|루즈한|오버핏|슬림한|넉넉한|기본|무지|체크|스트라이프|꽃무늬|린넨|면|울|가죽|얇은|두꺼운|가벼운|무늬 없는|{colour.adjective}|{colour.adjective}|{colour.adjective}|{mood}|{mood}
comparative: |
  긴|짧은|밝은|어두운|얇은|두꺼운|따뜻한|시원한|편한|넉넉한|붙는|단정한|캐주얼한|화려한|심플한|가벼운|차분한|귀여운|격식 있는|무난한|연한|진한
if_it_were: |
  길었으면|짧았으면|밝았으면|어두웠으면|얇았으면|따뜻했으면|시원했으면|편했으면|넉넉했으면|단정했으면|화사했으면|심플했으면|가벼웠으면|두꺼웠으면
flaw: |
  길어|짧아|어두워|밝아|튀어|화려해|밋밋해|칙칙해|붙어|두꺼워|얇아|촌스러워|부담스러워|딱딱해|캐주얼해|올드해|(더워|추워|불편해|답답해|뚱뚱해|나이 들어|무거워) 보여|(더울|추울|불편할|비칠) 것 같아
body: |
  {body:any}
body:any: |
  키가 (작은데|작아서|큰 편이라)|(뱃살이|팔뚝이|허벅지가|종아리가) (고민인데|신경 쓰여서)|통통한 편이라|마른 편인데|어깨가 (넓어서|좁아서)|하체가 튼실해서|임신 중이라|요즘 살이 쪄서|다리가 짧아서|키 (155|160|172|180)인데|(55|66|77|88) 사이즈인데
body:any/adjective: |
  날씬해 보이는|키 커 보이는|다리 길어 보이는|체형 커버되는|뱃살 가려 주는|팔뚝 가리는|비율 좋아 보이는|노출 없는
sum: |
  (3|5|7|8|10|12|15|20|25|30|50)만 원|(5|10|15|20|30)만 원|(오|칠|십|십오|이십|삼십)만 원|(5|10|15|20)만|(50,000|80000|100,000|150000|200,000)원|(5~10|10~15|10~20)만 원|(7|9|12)만 5천 원
budget: |
  {budget:any}
budget:any: |
  {sum} (이하|이내|안쪽|정도|미만|내외|선|안|아래|)
thrift:any: |
  저렴한|싼|가성비 좋은|비싸지 않은|가격 부담 없는|싸고 괜찮은

# Garments. Each type:... is a concept of assets/taxonomy.yaml.
garment: |
  {bottom}|{bottom}|{bottom}|{top}|{outer}|{shoes}
described: |
  {detail?} {garment}|{detail} {garment}
bottom: |
  {type:pants}|{type:pants}|{type:skirt}|{type:skirt}|{type:dress}|{type:dress}|{type:jeans}|{type:slacks}|{type:shorts}|{type:leggings}|{type:joggers}
main_type: |
  {type:pants}|{type:skirt}|{type:dress}
top: |
  {type:shirt}|{type:blouse}|{type:sweater}|{type:tee}|{type:sweatshirt}|{type:hoodie}
outer: |
  {type:coat}|{type:trench}|{type:jacket}|{type:cardigan}|{type:puffer}|{type:jumper}|{type:vest}|{type:outer}
shoes: |
  {type:sneakers}|{type:sneakers}|{type:dress-shoes}|{type:heels}|{type:loafers}|{type:flats}|{type:boots}|{type:sandals}
type:outer: 아우터|겉옷|외투|아우터
type:coat: 코트|코트|롱코트
type:trench: 트렌치코트|트렌치
type:jacket: 재킷|자켓|자켓|블레이저
type:cardigan: 가디건|가디건|카디건
type:puffer: 패딩|롱패딩|숏패딩
type:jumper: 점퍼|잠바|바람막이|집업|야상
type:vest: 조끼|베스트
type:top: 상의|상의|윗옷|윗도리|위에 옷
type:shirt: 셔츠|셔츠|남방|와이셔츠
type:blouse: 블라우스
type:sweater: 니트|스웨터|니트|목폴라|터틀넥|풀오버
type:tee: 티셔츠|티|반팔 티|긴팔 티
type:sweatshirt: 맨투맨
type:hoodie: 후드티|후디
type:bottom: 하의|하의|아래 옷
type:pants: 바지|바지|바지|팬츠|긴바지|와이드 팬츠|면바지|통바지|치노 팬츠|카고 바지
type:jeans: 청바지|청바지|데님 팬츠
type:slacks: 슬랙스|정장 바지
type:shorts: 반바지
type:leggings: 레깅스
type:joggers: 조거 팬츠|트레이닝 바지|추리닝
type:skirt: 치마|치마|치마|스커트|롱스커트|미니스커트|플리츠 스커트|청치마|주름치마
type:dress: 원피스|원피스|원피스|원피스|드레스
type:shoes: 신발|신발|신발|슈즈
type:sneakers: 운동화|운동화|스니커즈
type:dress-shoes: 구두
type:heels: 힐|하이힐|펌프스
type:loafers: 로퍼
type:flats: 플랫|단화|플랫 슈즈
type:boots: 부츠|앵클부츠|워커
type:sandals: 샌들|샌달|슬리퍼|뮬|슬링백

# Particular needs, and their reasons.
need:any: |
  긴팔인|반팔인|민소매가 아닌|소매가 긴|무릎까지 오는|발목까지 오는|기장이 (긴|짧은|적당한)|굽이 (낮은|있는|높은|없는)|목이 (올라오는|안 파인)|허리가 (고무줄인|잘록한)|품이 (넉넉한|여유 있는)|달라붙지 않는|비치지 않는
  주머니가 있는|구김이 안 가는|물에 젖어도 되는|무늬가 (없는|있는|잔잔한)|(면|린넨|울|가죽|데님|실크) 소재인|(체크|줄무늬|도트|꽃무늬) 들어간|모자가 달린|두께감이 있는|세탁이 쉬운|신축성 좋은
reason: |
  (많이|오래) (걸어야|서 있어야|앉아 있어야|움직여야) 해서|자전거를 타서|아이를 안고 다녀서|운전을 해야 해서|회사 규정 때문에|어른들이 계셔서|발목을 다쳐서|무릎이 안 좋아서|짐이 많아서|바닥에 앉아야 해서|더러워질 수 있어서|사진을 많이 찍을 거라|흉터가 있어서
garment:any/english: |
  (a |the |black |white |)(dress|skirt|coat|jacket|jeans|shoes|sneakers|shirt|pants|top)

# Small talk.
past: |
  어제|그저께|지난주에|지난 주말에|아까|오늘 아침에|어젯밤에|작년에|며칠 전에|방금
felt: |
  재밌었어[요]|피곤해[요]|힘들었어[요]|좋았어[요]|지루했어[요]|녹초가 됐어[요]|사람이 너무 많았어[요]|정신없었어[요]|감동이었어[요]|별로였어[요]
mishap: |
  넘어졌어[요]|길을 잃었어[요]|비를 맞았어[요]|감기에 걸렸어[요]|막차를 놓쳤어[요]|친구랑 다퉜어[요]|돈을 다 썼어[요]|휴대폰을 두고 왔어[요]
feeling: |
  피곤하(다|네[요])|지친다|졸리(다|네[요])|심심하(다|네[요])|배고프(다|네[요])|기분이 (좋아|별로야|안 좋아)|바쁘(다|네[요])|힘드네[요]|우울하(다|네[요])|신나[요]|머리가 복잡해[요]|나른하(다|네[요])
subject: |
  상대성 이론|블랙홀|인공 지능|환율|부동산|세계사|미적분|광합성|민주주의|기후 변화|연말 정산|코딩|철학|보험|진화론|선거|영문법|다이어트
thing: |
  커피|치킨|피자|라면|케이크|와인|과일|영화|드라마|음악|책|게임|야구|축구|고양이|강아지|휴대폰|노트북|이어폰|자동차|자전거|침대|소파|주식|카메라|향수|비타민|맛집|아이돌|웹툰|보드게임|화분

"yes": |
  [네|응]|[네|응]|[네|어]|[예|그래]|[넵|ㅇㅇ]|[네네|웅]|[넹|오케이]|좋아[요]|[좋습니다|좋지]|그래[요]
"no": |
  [아니요|아니]|[아니요|아니]|[아뇨|아냐]|[아니오|ㄴㄴ]|[아니에요|아니야]|[아니요|노노]

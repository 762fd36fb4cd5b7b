# How shoppers ask for clothes. The test split holds out whole phrasings. Model-written.
asking.occasion: |
  *{for} {clothes}{obj} {please}|{because} {what_to_wear}|{event}|{look} {please}|{when} {event}<가> 있어[요]
  *{for} {clothes} {seeking}
  {for} 옷 좀 {please}
  {because} (입을|입고 갈) {clothes} {seeking}
  {because} {clothes} {please}
  {because} (어울리는|적당한|괜찮은|예쁜) {clothes}{obj} {please}
  {destination} 갈 때 {what_to_wear}
  {event} 때 {what_to_wear}
  {when} {event}! {what_to_wear}
  {event} (코디|룩|옷|복장)
  {event} (코디|룩|옷|복장) {seeking}
  {place} 갈 때 입을 (옷|거)
  {look}
  {look} {seeking}
  {look}<로> 뭐가 좋을까[요]?
  {when} {destination} 가[요]
  {when} {destination} (가는데|가야 하는데) 도와[주세요|줘]
  {for} 옷을 (찾는데|사려는데|고르는 중인데) 도와 {give}
  {event}에는 보통 (뭐|어떤 옷) 입[나요|어]?
  {destination} 가면 다들 어떻게 입[나요|어]?
  {because} 너무 (떨려[요]|기대돼[요]|걱정돼[요]). {what_to_wear}
  {because} 작년에 입던 건 다 질려서[요]. 새로 하나 {please}
  {because} 머리부터 발끝까지 (맞춰|골라) {give}
  {event}용 {clothes} {seeking}
  {event} 준비 중인데 옷을 아직 못 정했어[요]
  {what_to_wear} {when} {destination} 가거든[요]
  {clothes} {please}. {when} {event} 있어[요]
  {destination} 가는 날 (입을 옷|코디) {seeking}
  {when} {event}인데 옷 어떡하[죠|지]
  {wearer} {look} {please}
  {for} 거 {seeking}
  {because} 뭐가 좋을까[요]?
  {because} (어떤 스타일이|어떤 옷이) 좋을지 추천해 {give}
  {event} 앞두고 있는데 코디가 고민이[에요|야]
  {destination} 가[요]. (코디|스타일링) 부탁[드려요|해]
  {event}에 뭘 입고 가야 센스 있다는 소리 들을까[요]?
  {look} 어떻게 입어야 할지 감이 안 와[요]
  {because} 옷 한 벌 (사려고[요]|장만하려고[요])
  {event}에 (입고 갈|어울리는) 옷 {please}
  {destination} 가는데 (옷|코디) {please}
  {destination} 가는데 뭐 입을까[요]?
  {event} 가야 해[요]. 옷 좀 {please}
  {because} 옷을 뭘 입어야 할지 고민이[에요|야]
  {because} 위아래로 한 세트 {please}
  {because} 괜찮은 {clothes} {seeking}
  {event} 때 입을 옷이 필요해[요]
  {wearer}인데 {for} {clothes} {please}
  {event}에 맞게 코디해 {give}
  {look} 좀 (짜|봐) {give}
  {destination} 갈 건데 어울리는 걸로 {please}
  {because} 옷 (추천|코디) 부탁(드릴게[요]|[드립니다|한다])
  {because} (그때|그날|거기서) 입을 {clothes}{obj} {please}
  {event}<를> (하기로 했어[요]|하게 됐어[요]|앞두고 있어[요]). {clothes} {please}
  {place}에서 (만나기로 했는데|하루 종일 있을 건데|모이는데) {what_to_wear}
  {event}에 (초대받았어[요]|참석해야 해[요]|나가[요]|가게 생겼어[요])
  {event} 날인데 (아무 생각이 없어[요]|막막해[요]|큰일 났어[요]). 옷 좀[요]
  {event} (복장|옷차림|드레스 코드)<는> (어떻게 해야 [하나요|해]|뭐가 무난해[요]|어느 정도가 적당해[요])?
  {when} {event} 옷
  {for} 만한 게 뭐가 있[나요|어]?
  {event} 때 (욕 안 먹을|실패 없는) {clothes} 뭐[예요|야]?
  {when} {destination} (가야 돼[요]|가야 해[요]|갈 거[예요|야]|가게 생겼어[요]|갈 예정이[에요|야]|가기로 함)
  {event} (잡혔어[요]|생겼어[요]|코앞이[에요|야]|며칠 안 남았어[요]|초대받았어[요]|예약했어[요])
  {wearer}[<예요>|<야>]. {when?} {event} (자리|일정|있음)
  (퇴근하고|수업 끝나고|일 마치고|아침 일찍) (바로|곧장|) {destination} (가[요]|가거든[요]|가야 되는데[요])
  {event}에 (참석|출석|참가)(해[요]|[합니다|한다]|하게 됐어[요]|할 건데 {what_to_wear})
  {place} (다니기 시작해[요]|처음 가 봐[요]|갈 일이 생겼어[요])
  {event} (복장|옷차림|의상)<는> (어떻게 [하나요|해]|뭐가 (맞아|좋아|적당해)[요])?
  {because} (뭘|뭐) (걸치고|입고|챙겨 입고) (나가야|가야) 할지 (막막해[요]|감이 안 와[요]|고민돼[요])
  {because} (입을 게 하나도 없네[요]|마땅한 옷이 없어[요]|옷이 걱정이[에요|야])
  {event} (갈 건데|가는데) (스타일링|착장|옷) (좀|) (봐|도와|짜) {give}
  {event}에서 (예뻐|괜찮아) 보이고 싶어[요]
  {for} 걸로 (하나|한 벌) (뽑아|맞춰|짜) {give}
  {event} 가는데 옷 땜에 미치겠어[요]|{event} 때문에 옷장 다 뒤집었는데 건질 게 없어[요]|{when} {event}인 걸 까맣게 잊고 있었어[요]. {what_to_wear}|{event} 날짜는 다가오는데 옷은 그대로[예요|야]|{event}<가> 낼모레인데 입을 게 없네[요]
  {event} 디데이 (3|5|7)일 남았어[요]. 옷 좀[요]|발등에 불 떨어졌어[요]. {when} {event}[<예요>|<야>]|{event} 비상! 옷 없음|급구 {event} 옷|{event} 착장 고민|{event} 뭐 입음?|{event} 코디 ㄱㄱ|{event} 옷 ㅊㅊ
  {event} 아웃핏 {please}|{event} 오오티디 {please}|outfit for {event} please|{event} 가는데 뭐 입노|{destination} 갈 낀데 옷 좀 골라 주이소|{destination} 가는디 뭐 입어야 쓰까|{destination} 가는데 뭘 입는댜
  {event} 전투복 좀 골라 {give}|{event} 필승 코디 알려 {give}|{event} 국룰 복장이 뭐[예요|야]?|{event} 옷차림의 정석이 궁금해[요]|{event} 티피오에 맞는 옷 {please}|{event} 대비해서 옷 좀 사 두려고[요]
  {event} 핑계로 옷 한 벌 사려고[요]|{event} 기념으로 새 옷 입고 싶어[요]|{event}<는> 난생처음이라 뭘 입는 건지 몰라[요]|{event} 가 본 지가 십 년이라 요즘은 뭐 입는지 모르겠어[요]|지난번 {event} 때 옷 때문에 망신당해서 이번엔 제대로 입고 싶어[요]
  {event}마다 같은 옷 입고 가서 민망해[요]|{event} 생각에 잠이 안 오는데 옷부터 정해야겠어[요]|다른 준비는 다 했는데 {event} 옷만 남았어[요]|머리는 예약했고 이제 {event} 옷 차례[예요|야]|어쩌다 보니 {destination} 가게 됐는데 차림새가 걱정이[에요|야]
  친구가 하도 졸라서 {destination} 가기로 했거든[요]. {what_to_wear}|안 가려다가 {destination} 가기로 마음먹었어[요]. 옷 좀 봐 {give}|요즘 집에만 있다가 간만에 {destination} 가려니 옷이 없네[요]
  몇 달을 벼르다 드디어 {destination} 가[요]! 코디 좀[요]|엄마가 {event}에 그러고 갈 거냐고 하셔서[요]. 옷 좀 골라 {give}|{because} 이 꼴로 갈 순 없잖아[요]|{because} 아무거나 주워 입고 가긴 싫어[요]
  {because} 뭘 입어야 잘 입었다고 소문이 날까[요]?|{because} 옷 고르다 날 새겠어[요]|{because} 거울 앞에서 한 시간째[예요|야]|{because} [저|나] 좀 입혀 {give}|{because} 착장 좀 정해 {give}|{because} 복장 조언 좀 구할게[요]
  {because} 입성이 변변찮아서[요]|{because} 어떤 차림이 맞을까[요]?|{because} 옷은 어떡하면 좋아[요]?|{because} 뭐 입고 가면 중간은 갈까[요]?|{because} 코디 아이디어 좀 얻고 싶어[요]|{because} 전문가의 손길이 필요해[요]
  {because} 참고할 코디 있을까[요]?|[맵시님이라면|너라면] {event}에 뭐 입고 가겠어[요]?|{place} 가는 사람들은 주로 뭐 입어[요]?|{place}에서 겉돌지 않을 옷 {seeking}|{place} 분위기에 맞춰 입고 싶어[요]|{place} 갈 옷|{place} 코디
  {place} 갈 채비 중인데 옷 좀 골라 {give}|{place} 갈 일이 잦아져서 옷이 필요해[요]|{errand} 갈 옷이 없어[요]|{errand} 나가려는데 뭘 걸치[죠|지]?|{errand} 갈 땐 어떤 차림이 좋아[요]?|{look} 하나 짜 줄 수 있을까 해서[요]
  {look} 고수님 도와 {give}|{look} 레퍼런스가 필요해[요]|{look} 검색하다 지쳐서 왔어[요]|{look} 아이디어 고갈이[에요|야]|{look} 한 세트 가능[한가요|해]?|{look} 장만할 때가 됐어[요]|혹시 {look} 같은 것도 골라 [주시나요|줘]?
  (남편|아내|딸|아들|엄마)<가> {destination} 가는데 뭘 입혀야 할까[요]?|{event} 있어[요]. 아 옷 얘기[예요|야], 뭐 입을지|{when} {destination} 갈 듯. 옷 좀
  달력 보니까 {when} {event}[<예요>|<야>]. 옷은 생각도 안 했는데|방금 연락받았는데 {event} 가야 한대[요]. 뭐 입어[요]?|{event} 소식 듣자마자 옷 걱정부터 했어[요]|{event} 간다고 말은 해 놨는데 입을 게 없네[요]
  {event} 전날 밤에 허둥대기 싫어서 미리 옷 골라 두려고[요]|{event} 옷을 세 번 샀다가 다 반품했어[요]. 도와 {give}|{event} 옷 고르다가 동생이랑 싸웠어[요]. 대신 정해 {give}|{event} 갈 옷을 빌리려다 그냥 사기로 했어[요]
  {event} 차림새 좀 상의하고 싶어서[요]|{event} 복장 관련해 조언을 구하고자 합니다|{event} 참석 예정이라 의상 추천 바랍니다|{event} 옷 뭐가 정답이[에요|야]?|{event} 갈 때 입으면 안 되는 옷도 있[나요|어]? 맞게 골라 {give}
  {event} 경험자로서 옷 좀 골라 {give}|{event} 옷만 해결되면 소원이 없겠어[요]|{event} 앞두고 옷 쇼핑 중이[에요|야]|오늘의 미션은 {event} 코디[예요|야]|주제는 {event}. 옷 골라 {give}|상황은 {event}[<예요>|<야>]. 어떻게 입[죠|지]?
  {event} 간다 옷 내놔|{event} 가는 사람 옷 추천 좀|{event} 입고 갈 거 머 없나|{event} 때 걸칠 만한 거 좀 봐 주이소|{place} 갈 건데 거기 맞는 차림을 모르겠어[요]|{place} 한 번도 안 가 봐서 옷 감이 없어[요]
  {place} 가자는데 입고 갈 게 마땅찮네[요]|{place}에서 보자고 하네[요]. 뭐 입[죠|지]?|{place} 갈 생각에 들떠서 옷부터 보러 왔어[요]|{place} 가려고 나서다가 옷이 아니다 싶어 도로 들어왔어[요]|{errand} 가기로 해 놓고 옷을 안 샀네[요]
  {errand} 갈 참인데 옷 좀 봐 줄래[요]?|{errand} 가는 길에 입을 거 하나[요]|{because} 옷장엔 답이 없더라고[요]|{because} 옷 생각만 하면 머리가 지끈거려[요]|{because} 옷 고를 시간이 없어[요]. 대신 부탁[드려요|해]
  {because} 입던 거 또 입긴 그렇잖아[요]|{because} 새 옷 개시하고 싶어[요]|{because} 그날의 착장을 맡기고 싶어[요]|{because} 뭘 입든 후회할 것 같아서 물어[봐요|봐]|{because} 복장은 어느 선에 맞추면 돼[요]?
  {look} 잘하는 데라고 들었어[요]. 하나 {please}|{look} 때문에 며칠째 검색만 해[요]|{look} 돌려 막기도 한계[예요|야]. 새로 짜 {give}|{look} 견본 하나 보고 싶어[요]|{look} 플리즈
  {event} 때 뭐 입어야 돼[요]?|{event}에 뭐 입고 가면 좋아[요]?|{event} 옷 추천[이요]|{event} 코디 좀|{event} 복장 추천 부탁[드립니다|해]|{event} 옷차림 알려 {give}|{event} 갈 옷 골라 {give}|{event} 갈 옷이 없어[요]|{event}에 입을 옷 사려고[요]|{event}에 입을 옷 보러 왔어[요]|{event} 때문에 옷 사야 돼[요]
  {event} 때문에 옷 좀 보려고[요]|{event}용 옷 있[나요|어]?|{event}용으로 한 벌 필요해[요]|{event}엔 보통 뭐 입어[요]?|{event} 갈 때 다들 어떻게 입[나요|어]?|{event}에는 어떤 옷이 맞을까[요]?|{event} 준비하는데 옷을 못 정했어[요]|{event} 앞두고 옷 고민 중이[에요|야]|{event}<가> 코앞인데 옷이 없네[요]|{event}<가> 처음이라 뭘 입을지 모르겠어[요]
  {event} 옷 좀 같이 골라 {give}|{event} 옷 뭐 사야 될까[요]|{event}에 입을 거 위아래로 맞춰 {give}|{event} 때 입을 옷 한 세트 부탁[드려요|해]|{event} 의상 때문에 문의[드려요|해]|{event} 뭐 입지|{event} 옷 추천 ㄱㄱ|{event}에 입을 만한 거 뭐 없을까[요]|{event} 복장은 어떻게 하는 게 좋[나요|아]?|{event} 갈 건데 코디 가능[한가요|해]?
  {event}<가> 있어서 그러는데 옷 좀 봐 {give}|{event} 날짜가 잡혀서 옷을 알아보고 있어[요]|{event}에 입고 갈 옷을 아직 못 샀어[요]|{event} 생각하니까 옷이 걱정이[에요|야]|{event} 때마다 뭐 입을지 고민돼[요]|{event}에 매번 같은 옷만 입고 가서 새로 사려고[요]|{event} 옷은 처음 사 봐[요] 도와 {give}|{when} {event}인데 뭐 입[죠|지]?
  {when} {event} 있는데 옷 좀 골라 {give}|{when} {event} 있어서 옷이 필요해[요]|{when} {event}<가> 잡혔어[요] 뭐 입을까[요]?|{when} {event}<라> 옷 좀 보려고[요]|{when} {event} 가는데 입을 게 하나도 없어[요]|{when} 있는 {event}에 입을 옷 추천해 {give}|{when} {event} [갑니다|간다] 코디 부탁[드립니다|해]
  {when} {event}인 걸 깜빡했어[요] 옷 좀 빨리 골라 {give}|{when} {event} 예정인데 미리 옷 봐 두려고[요]|{when} {event}<가> 있는데 어떻게 입고 가야 할지 감이 안 와[요]|{when} {event} 있음 옷 추천 좀|{when} {event}인데 아직 옷을 못 골랐어[요]|{when} {event}에 가야 되는데 마땅한 옷이 없네[요]|{place} 갈 때 뭐 입어[요]?
  {place} 갈 옷 추천 좀[요]|{place} 가는데 옷 뭐 입지|{place} 갈 때 입는 옷 보여 {give}|{place}에서 입을 옷 찾아[요]|{place}에 입고 다닐 옷이 필요해[요]|{place} 코디 부탁[드려요|해]|{place} 가는 날 코디 짜 {give}|{place} 갈 건데 어떻게 입으면 돼[요]?|{place} 갈 일이 생겼는데 옷 좀 골라 {give}|{place}에는 뭘 입고 가는 게 좋을까[요]?
  {place} 갈 때마다 옷이 고민이[에요|야]|{place} 처음 가 보는데 뭐 입어야 돼[요]?|{place} 분위기에 맞는 옷 있을까[요]?|{with} {place} 가는데 옷 추천해 {give}|{with} {place} 가기로 했거든[요] 뭐 입을까[요]?|{when} {with} {place} 갈 건데 코디 좀[요]|{when} {place} 갈 예정이라 옷 보고 있어[요]|{place} 갈 준비 중인데 옷을 못 고르겠어[요]
  {place} 갈 때 입을 거 하나 사고 싶어[요]|요즘 {place} 자주 가는데 입을 옷이 없어[요]|{place} 가려는데 뭐 입고 나가[죠|냐]|{errand} 가는데 뭐 입을까[요]|{errand} 갈 때 입을 거 골라 {give}|{errand} 갈 옷이 필요[합니다|함]|{when} {errand} 가는데 코디 부탁[드려요|해]|{errand} 갈 때는 보통 어떻게 입어[요]?|{errand} 가야 되는데 옷이 애매해[요]
  {errand} 가기로 해서 옷 사려고[요]|{errand} 나갈 건데 옷 좀 봐 {give}|{because} 옷 좀 봐 줄 수 있어[요]?|{because} 뭐가 좋을지 모르겠네[요]|{because} 한 벌 맞춰 {give}|{because} 옷을 새로 살까 해[요]|{because} 뭐 입을지 정해 {give}|{because} 입고 갈 게 마땅치 않아[요]|{because} 옷 고르는 것 좀 도와 {give}
  {because} 어떤 식으로 입어야 돼[요]?|{because} 괜찮은 옷 있을까[요]?|{because} 코디 추천받고 싶어[요]|{because} 옷장에 입을 게 없어[요]|{because} 머리부터 발끝까지 골라 {give}|{because} 복장이 고민[입니다|이야]|{because} 뭘 사야 할까[요]?|{because} 거기 맞는 옷 보여 {give}|{because} 추천 좀[요]
  {because} 뭐 입어야 될지 1도 모르겠어[요]|{because} 옷 때문에 며칠째 고민이[에요|야]|{because} 입을 만한 거 있으면 알려 {give}|{because} 옷은 어떻게 하[죠|지]?|{because} 이럴 땐 뭐 입어[요]?|{because} 가진 옷이 다 오래돼서 새로 사야겠어[요]|{because} 코디 하나만 짜 {give}|뭐 입을지 좀 골라 줄래[요]? {when} {destination} 가[요]
  옷 추천 부탁[드려요|해]. {destination} 갈 거[예요|야]|옷이 필요해[요]. {when} {event}<가> 있거든[요]|코디 좀 봐 [주세요|줘] {event} 가야 돼[요]|입을 게 없어[요] {when} {event}인데|옷 하나 사려는데 {for} 거[예요|야]|{for} 옷을 알아보고 있[습니다|어]|{for} 옷 좀 볼 수 있을까[요]?|{for} 옷 사러 왔어[요]|{for} 거 뭐 있어[요]?
  {for} 거 하나 골라 {give}|{for} 옷도 파[나요|니]? 추천해 {give}|{for} 옷이 하나도 없네[요]|{for} 옷 한 벌 장만하려고[요]|{for} 코디가 궁금해[요]|{for} 옷으로 뭐가 괜찮아[요]?|{for} 옷 구해[요]|{for} 옷 추천받을 수 있[나요|어]?|{for} 옷을 못 찾겠어[요]|{for} 걸로 한 세트 짜 {give}|{for} 옷 좀 찾아봐 {give}
  {for} 옷 어떤 게 있는지 보고 싶어[요]|{wearer}인데 {for} 옷 추천해 {give}|{wearer}[입니다|임] {event} 코디 부탁[드려요|해]|{wearer} {look} 추천|{wearer}<가> {event}에 입을 옷 있을까[요]?|{look} 보여 {give}|{look} 좀 짜 {give}|{look} 뭐가 좋아[요]?|{look} 어떻게 입어[요]?|{look} 고민 중이[에요|야]|{look} 하나 필요해[요]
  {look} 사려고 하는데[요]|요즘 {look} 뭐 입어[요]?|{look}<로> 입을 만한 거 있[나요|어]?|{look} 참고하게 하나 보여 {give}|{look} 추천 가능[할까요|해]?|{look} 찾는 중|{occasion:everyday/usual} 입을 옷이 없어[요]|{occasion:everyday/usual} 입을 거 좀 골라 {give}|{occasion:everyday/usual} 뭐 입을지 모르겠어[요]
  {occasion:everyday/usual} 입고 다닐 옷 사려고[요]|{occasion:everyday/usual} 돌려 입을 옷 추천해 {give}|{occasion:everyday/usual} 입기 괜찮은 거 있어[요]?
  {event} 옷|{event} 코디|{event} 복장|{event} 옷 뭐가 좋을까[요]|{event} 옷 있어[요]?|{event} 옷 보여 주셈|{event} 옷 사야 됨|{event} 옷 고민|{event} 옷 좀 봐 {give}|{event} 옷 급해[요]|{event} 옷 찾습니다|{event} 옷 구경하고 싶어[요]|{event} 옷 어떻게 입어[요]?|{event} 패션 추천|{event} 스타일링 부탁[해요|해]
  {event} 착장 골라 {give}|{event} 코디 도와 {give}|{event} 코디 예시 보여 {give}|{event} 코디는 어떻게 해[요]?|{event} 룩 짜 {give}|{event}에 뭐 입고 감?|{event}에 뭐 입고 가냐|{event}에 뭘 입으면 될는지[요]|{event}에 어울릴 옷 좀[요]|{event}에 입어도 되는 옷 보여 {give}|{event}에 입고 가기 괜찮은 거 있[나요|어]?
  {event}에 많이들 입는 걸로 보여 {give}|{event}에 맞춰서 옷을 사고 싶[습니다|어]|{event}에 입을 옷을 좀 구하려고 [합니다|해]|{event}에 입고 갈 옷 때문에 연락[드렸어요|했어]|{event}에서 뭐 입을지 정해 {give}|{event} 때 입을 거 없나|{event} 때 입게 한 벌만[요]|{event} 날 입을 옷 골라 {give}|{event} 당일에 뭐 입을까[요]|{event} 대비해서 옷 사려고[요]
  {event} 전에 옷 하나 사야겠어[요]|{event} 가야 하는데 옷이 없다|{event} 가는데 어떻게 입을까|{event} 가거든[요] 옷 좀[요]|{event} 갈 때 뭐 입는 게 맞아[요]?|{event} 갈 때 입을 옷 뭐 사지|{event} 갈 일 생겼어[요] 코디 좀|{event} 오랜만이라 뭘 입어야 할지[요]|{event} 한 번도 안 가 봐서 옷을 모르겠어[요]|{event}<가> 다음 주라 옷이 급해[요]
  {event}<가> 사흘 남았는데 옷이 없어[요]|{event}<가> 한 달 뒤인데 옷 미리 볼게[요]|{event}<가> 내일인데 어떡하[죠|지] 입을 게 없어[요]|{event}<가> 곧이라 옷 알아보는 중이[에요|야]|{event} 있는 날 뭐 입어[요]?|{event} 있어서 옷 보는 중|{event} 있다고 해서 옷 사러 왔어[요]|{event} 잡혔는데 옷부터 걱정이네[요]|{event}인데 옷 추천 좀
  {event}인데 뭐 입고 가야 됨?|{event}인데 코디 좀 살려 {give}|이번 {event}에 입을 옷 부탁[드려요|해]|이번 {event}엔 새 옷 입고 싶어[요]|지난번 {event} 때 옷 때문에 후회해서 이번엔 추천받으려고[요]|작년 {event}에 입은 옷이 안 맞아서 새로 사야 돼[요]|검색해도 {event} 옷을 모르겠어서[요]|다름이 아니라 {event}에 입을 옷이 필요해서[요]
  다른 게 아니고 {event} 옷 좀 물어보려고[요]|여기 {event} 옷도 추천해 [주나요|줘]?|{when} {event} 뭐 입을까|{when} {event} 코디 좀|{when} {event} 옷 골라 주라|{when} {event} 가[요] 옷 추천해 {give}|{when} {event}<가> 있[습니다|다]. 무엇을 입으면 좋을까[요]?|{when} {event} 있는데 옷장 보니까 한숨만 나와[요]
  {when} {event}래[요] 뭐 입고 가[요]?|{place} 옷 추천|{place} 룩|{place} 갈 때 코디|{place} 갈 때 뭐 입냐|{place} 갈 때 옷 어떻게 입[나요|어]?|{place} 갈 때 입을 거 없을까[요]|{place} 갈 때 입게 골라 {give}|{place} 갈 건데 옷 좀|{place} 가는데 코디 ㄱㄱ|{place} 가는데 입을 게 없네|{place} 가려고 옷 고르는 중인데 도와 {give}
  {place} 가서 입을 거 사려고[요]|{place} 간다 뭐 입지|{place} 가기 전에 옷 사야 돼[요]|{place} 다닐 때 입을 옷 보여 {give}|{place}에 어울리게 입고 싶어[요]|{place}에 맞는 복장 알려 {give}|{place}에선 다들 뭐 입어[요]?|{place}에 갈 일이 있는데 옷을 추천받고 싶[습니다|어]|{when} {place} 가는데 뭐 입을지 모르겠다
  {when} {place} 가[요] 코디해 {give}|{with} {place} 갈 때 뭐 입을까[요]|{with} {place} 간대서 옷 고르고 있어[요]|친구가 {place} 가자는데 뭐 입[죠|지]?|곧 {place} 가야 돼[요] 빨리 옷 골라 {give}|{errand} 갈 때 코디|{errand} 가는 옷 추천|{errand} 가는데 옷 좀 골라 주라|{errand} 갈 건데 뭐 입고 가[요]?
  {errand} 가는 날 입을 옷 있을까[요]|{errand} 다닐 때 입을 거 찾아[요]|{errand} 가려는데 옷이 없네[요]|{errand} 갈 때 뭐 입을지 늘 고민이[에요|야]|{when} {errand} 가[요] 뭐 입을까[요]?|{destination} 가면 뭐 입어야 해[요]?|{destination} 가는 김에 옷 하나 사려고[요]|{destination} 간다고 옷 사려는데 봐 {give}
  {destination} 갈 생각인데 옷은 뭐가 좋아[요]?|{destination} 갈 거라서 옷이 필요하거든[요]|{destination} 가게 생겼는데 입을 게 없어[요]|{destination} 갈 때 입던 옷이 낡아서 새로 사려고[요]|{destination} 가는 거 기준으로 코디해 {give}|{because} 옷 추천 가능?|{because} 뭐 입음?|{because} 옷 좀[요]|{because} 코디 플리즈
  {because} 옷이 문제[예요|야]|{because} 옷을 안 샀어[요] 골라 {give}|{because} 뭐 입을지 하나도 안 정했어[요]|{because} 어떤 옷을 준비해야 돼[요]?|{because} 옷 뭐 챙기[죠|지]?|{because} 적당한 옷 좀 찾아 {give}|{because} 알맞은 복장을 알려 {give}|{because} 어울리는 걸로 부탁[합니다|해]|{because} 위아래 다 사야 돼[요]
  {because} 그날 입을 거 골라 {give}|{because} 옷 좀 사 볼까 해서[요]|{because} 뭘 입어도 이상해 보여[요] 골라 {give}|{because} 옷 고를 시간이 없어[요] 대신 골라 {give}|{because} 센스가 없어서 도움이 필요해[요]|{because} 다른 사람들은 뭐 입는지 궁금해[요]|{because} [맵시님이라면|너라면] 뭐 입을 거[예요|야]?|{because} 옷은 뭘로 하면 좋을지[요]
  {because} 입을 옷 좀 같이 고민해 {give}|{because} 어떻게 입고 가야 잘 입었다고 할까[요]?|{because} 맨날 입던 거 말고 새 옷 입고 싶어[요]|뭐 입지 {when} {event}인데|뭐 입어야 돼[요]? {place} 가는데|추천 좀[요] {event} 옷|도와 [주세요|줘] {event}에 입을 옷이 없어[요]|옷 사려고[요]. {event} 때 입을 거[요]
  옷 좀 보여 [주세요|줘]. {place} 갈 때 입게[요]|코디 부탁[해요|해] 장소는 {place}[<예요>|<야>]|{for} 거|{for} 거 추천|{for} 옷 뭐 없나|{for} 옷 어디 없을까[요]|{for} 옷 사고픈데|{for} 옷 알아봐 {give}|{for} 옷이면 돼[요]|{for} 옷 두어 벌 보여 {give}|{for} 옷을 사려고 들어왔어[요]|{for} 옷 좀 권해 {give}|{for} 옷 고르는 중인데 어렵네[요]
  {for} 게 필요한데[요]|{for} 조합 알려 {give}|{look}[이요]|{look} ㄱㄱ|{look} 좀|{look} 추천 바[랍니다|람]|{look} 있[나요|어]?|{look} 알려 주라|{look} 구경할래[요]|{look} 새로 사야 돼[요]|{look} 아이디어가 없어[요]|{look} 한 벌만 맞춰 {give}|{look} 처음이라 도와 {give}|{look}<가> 제일 어려워[요] 골라 {give}
  {when} 입을 {look} 부탁[해요|해]|{wearer} {event} 옷|{wearer}<는> {event}에 뭐 입어[요]?|{wearer}인데 {place} 갈 때 뭐 입[죠|지]?|{wearer}한테 맞는 {look} 보여 {give}|{occasion:everyday/usual} 입을 코디|{occasion:everyday/usual} 입는 옷 좀 바꾸고 싶어[요]
  {occasion:everyday/usual} 입을 옷 몇 벌 필요해[요]|{occasion:everyday/usual} 뭐 입고 다니[죠|지]?
  {event} 뭐 입어|{event} 뭐 입고 가|{event} 옷 골라 줘용|{event} 옷 사기|{event} 의상 추천|{event} 옷차림|{event} 옷 알아보는 중|{event} 옷 못 고르겠어[요]|{event} 옷 준비해야 돼[요]|{event} 옷 상담하고 싶어[요]|{event} 옷은 어떤 게 좋아[요]?|{event} 옷이 제일 고민이[에요|야]|{event} 코디 맡겨도 돼[요]?|{event} 코디 좀 도와주라
  {event} 복장 때문에 머리 아파[요]|{event}에 입을 옷[이요]|{event}에 뭘 걸치고 가야 하나|{event}에 입을 거 사러 왔어[요]|{event}에 입을 옷이 영 없네[요]|{event}에 가져갈 옷 골라 {give}|{event} 때 다들 뭐 입고 와[요]?|{event} 때 입을 옷 미리 주문하려고[요]|{event} 갈 때 코디 어케 함?|{event} 갈 준비 해야 되는데 옷부터[요]
  {event} 가는데 옷 좀 봐 주쇼|{event} 있는데 뭐 입고 가면 될까[요]|{event} 땜에 옷 필요해[요]|{event} 앞두고 쇼핑 중이[에요|야] 추천 좀|낼 {event}인데 뭐 입지|담주 {event} 옷 추천 좀|오늘 저녁 {event} 코디 부탁[해요|해]|다음 달 {event}에 입으려고 옷 보고 있어[요]|{place} 갈 때 옷|{place} 복장 추천|{place} 가는데 뭐 입을까나
  {place} 가야 되는데 옷 못 정함|{place} 갈 때 입을 옷 사고 싶어[요]|{place}에 입고 갈 게 없어[요]|{place} 가는 길에 입을 옷 골라 {give}|낼 {place} 가는데 옷 좀|{with} {place} 가[요] 옷 골라 {give}|{errand} 갈 옷|{errand} 가는데 뭐 입냐|{errand} 갈 건데 옷 추천[이요]|{errand} 가려고 하거든[요] 코디 좀|{because} 뭘 입나
  {because} 옷 어떡해[요]|{because} 한 벌 사야겠어[요]|{because} 뭐가 어울릴까[요]?|{because} 코디 좀 짜 주라|{because} 입을 옷 후보 좀 {give}|{because} 복장 추천 바[랍니다|람]|{because} 옷 고민 해결해 {give}|{because} 뭐 입고 갈지 아직도 모르겠어[요]|{because} 지금 있는 옷으론 안 될 것 같아[요]|{for} 옷 좀[요]|{for} 코디 ㄱㄱ
  {for} 옷이 궁금해[요]|{for} 옷 주문하고 싶어[요]|{for} 옷 세트로 있어[요]?|{for} 옷 고르는 게 어렵네[요]|{look} 부탁|{look} 살래[요]|{look} 뭐 입지|{look} 보러 왔어[요]|{look} 좀 배우고 싶어[요] 보여 {give}|{look} 괜찮은 거 없나
  {when} {event}<가> 있는데 옷장을 다 뒤져도 입을 게 없어서 하나 사려고[요]|{event}에 가야 하는데 이런 데는 뭘 입고 가는지 몰라서 물어봐[요]|{event} 옷을 며칠째 찾고 있는데 못 고르겠어서 왔어[요]|{event} 때 입으려고 산 옷을 반품해서 다시 골라야 돼[요]|{event}에 입으려던 옷이 세탁소에 있어서 급하게 필요해[요]|{event} 얘기를 방금 들어서 아무 준비도 못 했어[요] 옷 좀 골라 {give}
  {event}에 입고 갈 옷을 아내가 사 오라는데 뭘 사야 할까[요]|언니한테 빌리려다가 그냥 {event} 옷 하나 사려고[요]|매장 갈 시간이 없어서 {event} 옷을 여기서 고르려고[요]|인터넷으로 옷은 처음 사 보는데 {for} 걸로 부탁[합니다|해]|딸이 여기 물어보라고 해서[요] {for} 옷 찾습니다|옷에 관심이 없어서 잘 모르는데 {event}에는 뭘 입[나요|어]?|{because} 쇼핑몰을 봐도 너무 많아서 못 고르겠어[요]
  {because} 작년에 입은 걸 또 입긴 싫어서[요] 추천해 {give}|{because} 상의할 사람이 없어서[요] 옷 좀 봐 {give}|{because} 오늘 주문하려고[요] 하나 골라 {give}|{because} 그대로 따라 입을 수 있게 짜 {give}|{because} 옷 때문에 잠이 안 와[요] 골라 {give}|{because} 이참에 한 벌 장만할까 해[요]|{because} 집에 있는 건 다 아닌 것 같아[요] 추천 좀
  동생이 {destination} 간다는데 옷 좀 골라 {give}|남편이 {event}에 입을 옷을 대신 알아보고 있어[요]|엄마가 {destination} 가시는데 옷 사 드리려고[요]|친구 대신 물어보는 건데 {event}에 뭐 입으면 돼[요]?|{look} 검색하다가 들어왔어[요] 추천해 {give}|{look}<가> 맨날 똑같아서 새로 사고 싶어[요]|{occasion:everyday/usual} 입던 옷이 다 늘어나서 새로 사야겠어[요]
  {occasion:everyday/usual} 고민 없이 꺼내 입을 옷이 필요해[요]
asking.hint: |
  *{mood} {clothes}{obj} {please}|{weather} {what_to_wear}|{weather.adjective} {clothes} {seeking}
  *{mood} {clothes} {seeking}
  {mood.adverb} 입고 싶어[요]
  {mood} 느낌으로 {please}
  {mood} (스타일|느낌) 좋아하는데 {please}
  {mood.adverb} 코디해 {give}
  {mood} (룩|코디|옷)
  요즘 {mood} 게 끌리는데 뭐 없을까[요]?
  {weather.adjective} {clothes}{obj} {please}
  {season}에 {what_to_wear}
  {season} (코디|옷) {seeking}
  (오늘|내일|요즘) {weather} {what_to_wear}
  (오늘|내일) {weather.said}. {what_to_wear}
  {weather} 입을 만한 거 {seeking}
  {colour} (옷|코디) {seeking}
  {colour}<로> 입고 싶어[요]
  {colour} 좋아하는데 {clothes} {please}
  {-colour} (빼고|말고) {clothes} {please}
  {body} {what_to_wear}
  {body:any/adjective} {clothes} {seeking}
  {thrift:any} {clothes} {seeking}
  {thrift:any} 걸로 코디해 {give}
  {colour}<랑> 어울리는 코디 알려 {give}
  {-colour}<는> 싫어[요]. {clothes} {please}
  {season}인데 입을 옷이 없어[요]
  {mood:any/stem}하고 {mood} {clothes}{obj} {please}
  {weather.adjective} 거 {seeking}
  {mood} 거 {seeking}
  {mood} 옷 (없을까[요]|있[나요|어])?
  {mood} 걸로 {please}
  {weather.adjective} 걸로 {please}
  {body:any/adjective} 옷 {please}
  {season} 옷 {please}
  {mood} 스타일에 도전해 보고 싶어[요]
  {colour.adjective} 옷 입고 싶어[요]
  {colour}에는 (무슨|어떤) 색 옷이 어울려[요]?
  요즘 같은 날씨엔 {weather.adjective} 게 필요해[요]
  {mood} 사람처럼 보이고 싶어[요]
  {colour}<로> (깔맞춤|통일|도배)해 {give}
  {-colour} 옷은 (이제 지겨워[요]|너무 많아[요]|안 받아[요]). 다른 색으로 코디해 {give}
  {weather} 어떻게 입고 나가[죠|지]?
  {mood} (이미지|인상|분위기)<를> (주고|내고) 싶어[요]
  {mood:any/stem}해 보이는 {clothes} {seeking}
  {body:any/adjective} (거|스타일|코디) 뭐 없[나요|어]?
  {weather.adjective} (거|옷) (좀|하나) {please}
  요즘은 {mood} 게 (좋더라고[요]|끌려[요]). 하나 {please}
  {mood} 거[요]
  {season} (코디|룩|옷)
  {body} (뭐가|어떤 게) (어울릴까|나을까)[요]?
  {mood} 게 [제|내] 추구미[예요|야]. 코디 좀[요]|추구미는 {mood} 쪽인데 옷을 못 고르겠어[요]|{mood} 무드로 한 벌 {please}|{mood} 감성으로 입혀 {give}|{mood} 바이브 원해[요]|{mood} 콘셉트로 가 보고 싶어[요]
  {mood} 스타일 입문하려는데 뭐부터 사[요]?|{mood} 옷에 꽂혔어[요]|{mood} 옷이 땡겨[요]|{mood} 옷이 한 벌도 없어서[요]|{mood} 차림이 로망이[에요|야]|{mood} 사람들 보면 부럽던데 [저도|나도] 그렇게 입어 보고 싶어[요]
  {mood.adverb} 입는 법 좀 알려 {give}|{mood.adverb} 변신시켜 {give}|{mood.adverb} 빼입고 싶네[요]|한 번쯤 {mood.adverb} 입어 볼까 싶어서[요]|{mood:any/stem}하다는 소리 듣는 옷 {seeking}
  그저 {mood:any/stem}하기만 하면 돼[요]. 옷 좀[요]|{weather} 뭘 걸쳐야 할지 모르겠네[요]|{weather} 옷차림이 애매해[요]|{weather} 옷을 새로 사야겠어[요]|{weather} 있는 옷으로는 못 버티겠어[요]|{weather} 다들 뭐 입고 다녀[요]?
  {weather} 뭐 입노|밖에 {weather.said}. 옷 좀 골라 {give}|뉴스 보니까 {weather.said}. 어떻게 입[죠|지]?|{season} 맞이 옷 쇼핑 하려고[요]|{season} 대비 옷 장만하려고[요]|{season} 옷을 꺼냈더니 입을 게 없어[요]
  {season}만 되면 옷이 고민이[에요|야]|{weather.adjective} 옷이 절실해[요]|{weather.adjective} 옷 급구|{colour}에 꽂혀서 그 색으로 입고 싶어[요]|{colour} 덕후라 옷도 그걸로[요]|{colour}<가> 잘 받는다는데 코디 좀 해 {give}
  오늘 행운의 색이 {colour}<라>네[요]. 그걸로 입혀 {give}|{colour} 옷에 도전해 볼까 해[요]|머리부터 발끝까지 {colour}<로> 가 보고 싶어[요]|옷장이 온통 {-colour}<라> 그 색은 빼고 골라 {give}|{body} 옷 고르기가 힘들어[요]
  {body} 뭘 입어도 안 예뻐[요]. 도와 {give}|{body} 맞는 옷 찾기가 하늘의 별 따기[예요|야]|{body} 코디 팁 좀 {give}|{body} 옷 살 때마다 실패해[요]|{body:any/adjective} 마법 같은 옷 없[나요|어]?
  입기만 해도 {body:any/adjective} 코디 {please}|텅장이라 {thrift:any} 옷만 볼게[요]|주머니가 가벼워서 {thrift:any} 옷 {seeking}|{thrift:any} 코디 가능[한가요|해]?|절약 중이라 {thrift:any} 걸로 한 벌[요]
  브랜드 필요 없고 {thrift:any} 옷이면 돼[요]
  요즘 부쩍 {mood} 옷에 눈이 가[요]|나이 먹으니 {mood} 게 좋아지네[요]. 옷 좀 골라 {give}|주변에서 {mood.adverb} 입어 보라고 해서[요]|{mood} 쪽으로 이미지를 바꿔 보려고[요]|{mood} 옷 잘 고르는 편이[에요|야]? 하나 부탁[드려요|해]
  원하는 건 딱 하나, {mood} 옷이[에요|야]|{mood} 룩 ㄱㄱ|{mood} 옷 좀 보여 주이소|아침에 나가 보니 {weather.said}. 옷 새로 사야겠어[요]|{weather} 옷장 정리하다 보니 살 게 많네[요]. 골라 {give}|{weather} 뭘 입어도 애매해[요]
  {season} 신상 좀 보여 {give}|{season} 날 옷이 없어[요]|{season}에는 다들 뭘 입고 살아[요]?|{weather.adjective} 옷 한 벌 들여야겠어[요]|퍼스널 컬러 진단에서 {colour}<가> 베스트래[요]. 옷 골라 {give}
  {colour}만 보면 사고 싶어져[요]. 코디해 {give}|{colour} 옷은 어떻게 입어야 안 촌스러워[요]?|{body} 옷 가게 가기가 싫어[요]. 여기서 골라 {give}|{body} 체형에 맞는 옷이 궁금해[요]|월말이라 {thrift:any} 옷밖에 못 사[요]. 골라 {give}
  짠순이라 {thrift:any} 코디가 좋아[요]
  {mood} 옷 사고 싶어[요]|{mood} 옷 뭐 있어[요]?|{mood} 거 하나 골라 {give}|{mood} 스타일 좋아하는데 추천해 {give}|{mood} 느낌으로 코디해 {give}|{mood} 옷 좀 볼 수 있을까[요]?|{mood} 옷을 찾고 있는데[요]|{mood} 옷이 하나도 없어서 사려고[요]|{mood} 스타일로 바꿔 보고 싶어[요]|{mood} 룩 추천 좀|{mood} 분위기 나는 옷 있[나요|어]?
  {mood} 옷 위주로 보여 {give}|{mood} 코디 하나 짜 {give}|요즘 {mood} 옷이 끌려[요]|{mood} 스타일은 어떻게 입어[요]?|{mood} 이미지 만들고 싶어[요]|{mood} 걸로 한 벌 부탁[드려요|해]|{mood} 옷 입어 보고 싶은데 뭐부터 사[요]?|[제|내] 취향은 {mood} 쪽인데 골라 {give}|{mood.adverb} 입으려면 뭘 사야 돼[요]?
  {mood.adverb} 입을 수 있는 옷 보여 {give}|{mood.adverb} 코디 좀 해 {give}|{mood.adverb} 한번 입어 보고 싶네[요]|좀 {mood.adverb} 입고 다니고 싶은데 도와 {give}|{mood.adverb} 입을 만한 거 없을까[요]|{mood.adverb} 위아래 맞춰 {give}|{wearer}인데 {mood.adverb} 입고 싶어[요]
  {wearer}한테 어울리는 {mood} 옷 추천해 {give}|{mood:any/stem}해 보이는 옷 찾아[요]|{weather} 뭐 입고 나가[죠|지]?|{weather} 옷 좀 사야겠어[요]|{weather} 입을 옷이 없네[요]|{weather} 옷을 어떻게 입어야 할지 모르겠어[요]|{weather} 날씨에 맞게 골라 {give}|{weather} 코디 추천 좀[요]|{weather} 이런 날엔 뭐 입어[요]?
  {weather} 옷차림 좀 알려 {give}|{weather} 새 옷 보러 왔어[요]|{weather} 입을 만한 거 있을까[요]?|오늘 {weather.said} 뭐 입을까[요]?|내일 {weather.said} 옷 추천해 {give}|{weather.said} 뭐 입어야 돼[요]?|{season} 옷 보여 {give}|{season} 코디 추천[이요]|{season}에 뭐 입지|{season}에 입을 옷 미리 사려고[요]
  {season} 옷이 하나도 없어[요]|{season}에는 어떻게 입어야 돼[요]?|곧 {season}인데 옷 좀 골라 {give}|{season} 옷 장만하려고[요]|{season} 맞이 쇼핑 좀 하려고[요] 추천해 {give}|{weather.adjective} 옷 뭐 있어[요]?|{weather.adjective} 옷 사러 왔어[요]|{weather.adjective} 거 하나 필요해[요]
  {weather.adjective} 옷 좀 볼게[요]|{weather.adjective} 옷으로 맞춰 {give}|{colour} 옷 보여 {give}|{colour} 코디 추천해 {give}|{colour} 좋아하는데 옷 골라 {give}|{colour} 계열 옷 찾고 있어[요]|{colour} 들어간 옷 있[나요|어]?|{colour}<로> 맞춰 입고 싶은데[요]|{colour} 옷은 어떻게 코디해[요]? 하나 보여 {give}
  {colour.adjective} 옷 하나 사려고[요]|{colour}<가> 잘 받는 편인데 추천 좀[요]|요즘 {colour}에 꽂혀서 옷 사고 싶어[요]|{colour} 위주로 한 벌 짜 {give}|{body} 뭘 입어야 할지 모르겠어[요]|{body} 어울리는 옷 추천해 {give}|{body} 옷 고르기가 힘들어[요] 골라 {give}|{body} 어떻게 입는 게 좋아[요]?|{body} 맞는 코디 있을까[요]?
  {body} 옷 살 때마다 실패해[요] 도와 {give}|{body} 체형에 맞게 부탁[드려요|해]|{body:any/adjective} 옷 있어[요]?|{body:any/adjective} 코디 알려 {give}|{body:any/adjective} 옷 사고 싶어[요]|좀 {body:any/adjective} 걸로 골라 {give}|{body:any/adjective} 옷이 필요[합니다|해]|{thrift:any} 옷 좀 보여 {give}
  {thrift:any} 걸로 한 벌 맞추고 싶어[요]|{thrift:any} 옷 뭐 있어[요]?|돈이 별로 없어서 {thrift:any} 옷 찾아[요]|{thrift:any} 코디 추천 좀|{thrift:any} 옷 위주로 볼게[요]
  {mood} 옷|{mood} 코디|{mood} 거 보여 주셈|{mood} 거 없나[요]|{mood} 거 찾는데[요]|{mood} 옷 필요함|{mood} 옷 구경할래[요]|{mood} 옷 한 벌만[요]|{mood} 옷이 좋아[요] 골라 {give}|{mood} 옷 어디 없을까[요]|{mood} 옷도 있[나요|어]?|{mood} 옷을 사고 싶[습니다|다]|{mood} 느낌 내고 싶은데 뭐 입어[요]?|{mood} 스타일 입문하려고[요]
  {mood} 스타일 예시 보여 {give}|{mood} 조합 알려 {give}|{mood} 게 입고 싶어[요]|{mood} 걸로 아무 옷이나 추천해 {give}|{mood} 옷 좋아하는 사람인데 추천 좀|옷 사려는데 {mood} 걸로[요]|옷 추천해 [주세요|줘] {mood.adverb}|코디 부탁[해요|해] {mood} 느낌으로|{mood.adverb} 입혀 {give}|{mood.adverb} 꾸며 {give}
  {mood.adverb} 입는 법 알려 {give}|{mood.adverb} 입고 싶은데 옷이 없어[요]|{mood.adverb} 스타일링 가능[해요|해]?|{mood.adverb} 입을 옷 사러 왔어[요]|이제 좀 {mood.adverb} 입어 보려고[요]|오늘은 {mood.adverb} 입을래[요]|{mood:any/stem}룩 추천|{mood:any/stem}하기만 하면 되는데 옷 좀 골라 {give}|{season} 옷
  {season} 코디 좀|{season} 룩 보여 {give}|{season} 옷 뭐 사지|{season} 옷 사야 되는데[요]|{season}인데 입을 게 없어[요]|{season} 되니까 뭐 입을지 모르겠어[요]|{season} 대비 옷 사려고[요]|{season} 내내 입을 옷 골라 {give}|{season}용 옷 찾아[요]|작년 {season}엔 뭘 입었는지 모르겠어[요] 추천해 {give}|{weather} 뭐 입음?
  {weather} 옷 추천 ㄱㄱ|{weather} 옷 고르기가 애매해[요]|{weather} 어떻게 입고 다녀[요]?|{weather} 맞는 옷이 없어[요]|{weather} 옷을 바꿔 입어야겠어[요] 골라 {give}|요즘 {weather.said} 입을 옷 좀 찾아 {give}|{weather.adjective} 옷 추천|{weather.adjective} 옷 없나|{weather.adjective} 옷이 급해[요]
  {weather.adjective} 코디 알려 {give}|{colour} 옷|{colour} 룩 보여 주라|{colour} 옷 뭐 있어[요]?|{colour} 옷이 없어서 하나 사려고[요]|{colour} 옷 입어 보고 싶어[요]|{colour}<로> 코디 가능[해요|해]?|{colour} 포인트 코디 부탁[해요|해]|옷 찾는데 색은 {colour}<로>[요]|{colour.adjective} 옷만 보여 {give}|{body} 뭐 입지
  {body} 코디 팁이랑 옷 좀 보여 {give}|{body} 입을 옷이 없어[요]|{body} 옷 추천 좀|{body} 어떤 옷을 사야 돼[요]?|{body:any/adjective} 옷|{body:any/adjective} 스타일로 입고 싶어[요]|{body:any/adjective} 옷 없을까[요]|{thrift:any} 옷|{thrift:any} 거 찾아[요]|{thrift:any} 옷 사고 싶어[요]
  학생이라 {thrift:any} 옷이 필요해[요]
  {mood} 룩|{mood} 스타일 추천|{mood} 옷 살래[요]|{mood} 옷 보러 왔어[요]|{mood} 옷 뭐 없을까|{mood} 코디가 궁금해[요]|{mood} 걸로 입혀 봐[요]|{mood} 옷으로 변신하고 싶어[요]|{mood.adverb} 코디 ㄱㄱ|{mood.adverb} 입고 싶다|{mood.adverb} 한 벌 부탁[해요|해]|{season} 패션 추천|{season}엔 뭐 입어[요]?|{season} 옷 보러 왔어[요]
  {season} 옷 새로 사려고[요]|{weather} 뭐 입냐|{weather} 옷 좀 골라 주라|{weather} 나갈 때 뭐 입어[요]?|{weather.adjective} 옷 살래[요]|{colour} 코디|{colour} 옷 사고 싶다|{colour}<로> 입혀 {give}|{body} 코디 부탁[해요|해]|{body} 옷발이 안 받아[요] 골라 {give}|{thrift:any} 옷 없나[요]
asking.several: |
  *{because} {mood} {clothes}{obj} {please}|{for} {weather.adjective} {clothes}{obj} {please}
  *{for} {mood} {clothes}{obj} {please}
  {for} {mood} {clothes} {seeking}
  {because} {mood.adverb} 입고 싶어[요]
  {because} {weather.adjective} {clothes}{obj} {please}
  {because} {weather} {what_to_wear}
  {weather} {destination} 갈 때 {what_to_wear}
  {season}에 {destination} 가는데 {what_to_wear}
  {season} {look} {seeking}
  {mood} {look} {seeking}
  {weather} {mood} {clothes} {seeking}
  {weather.adjective} {clothes} 중에 {mood} 거 {seeking}
  {because} {colour}<로> {please}
  {for} {colour.adjective} 옷 {seeking}
  {colour} 위주로 {mood.adverb} 코디해 {give}
  {because} {-colour}<는> 피하고 싶어[요]
  {body} {for} {clothes} {seeking}
  {because} {body:any/adjective} {clothes}{obj} {please}
  {event}, {season}, {mood.adverb}
  {event} {mood} 코디
  {because} {weather.said}. {mood} 걸로 {please}
  {because} 사람도 많고 오래 있어야 해서 {mood:any/stem}했으면 {would_like}
  {because} 너무 {-mood} 건 싫고 {mood} 게 좋아[요]
  {season}에 입을 {colour.adjective} 옷 {seeking}
  {because} {mood:any/stem}해 보이고 싶어[요]. {what_to_wear}
  {because} {mood:any/stem}하고 {weather.adjective} (룩|스타일|옷)<로> {please}
  {because} {mood:any/stem}하지만 {mood} 옷으로 {please}
  {event} 때도 {mood:any/stem}하면서 {event} 때도 입을 수 있게 골라 {give}
  {because} {reason} {mood} (복장|옷|코디)<로> {please}
  {season}에 {event}<가> 있는데 {very} {mood} 스타일로 {please}
  {event} 가[요]. 아 그리고 그날 {weather.said}|{event} 옷 {please}. 참, {body} 그것도 봐 {give}|{because} {colour} 느낌으로 {mood.adverb} 가고 싶어[요]|{event}인데 하필 {weather.said}. 어떡하[죠|지]
  {destination} 가는데 {weather} 옷이 애매하네[요]|{body} {event} 옷 고르기가 겁나[요]|{body} {mood} 옷은 엄두를 못 냈는데 도전해 볼래[요]|{body} {season}마다 고생이[에요|야]. 옷 좀[요]
  {weather} 그래도 {mood.adverb} 입고 싶어[요]|{event} / {mood} 느낌 / {colour}|장소는 {place}, 느낌은 {mood} 쪽|{season} {event} 코디 ㄱㄱ|{event} 드레스 코드가 {colour}<라>네[요]
  {event}에서 {mood} 인상을 남기고 싶어[요]|{event}에 {mood.adverb} 하고 나타나고 싶어[요]|평소엔 대충 입는데 이번 {event}만큼은 {mood.adverb} 가려고[요]|{look}인데 {body:any/adjective} 걸로[요]
  {look} {please}. 색은 {colour} 쪽으로[요]|{look} 찾는데 {weather.adjective} 게 우선이[에요|야]|{colour} 좋아하고 {mood} 스타일 선호해[요]|{weather.adjective} 데다 {body:any/adjective} 옷이면 최고겠어[요]
  {mood} 것도 중요하고 {weather.adjective} 것도 중요해[요]|{because} 욕심내자면 {mood} 데다 {body:any/adjective} 옷이었으면 해[요]|{season}에 {place} 가[요]. 뭘 챙겨 입[죠|지]?
  {event}인데 {weather} 멋 부리기가 어렵네[요]|{weather} {errand} 나가야 해[요]. 뭐 입[죠|지]?|{when} {destination} 가[요]. 아 그리고 {mood} 게 좋아[요]|{look} {please}. 참고로 {weather.said}
  {look} {please}. 아 {body} 감안해 {give}|{event} 옷 찾는데 {-colour}만 아니면 돼[요]|{event} 가는데 다들 {mood.adverb} 입고 온대서[요]|{event}에서 {colour} 입기로 했는데 어떻게 맞추[죠|지]?
  {because} 평소 {-mood} 옷만 입어서 이번엔 {mood.adverb} 가 보려고[요]|{because} 사진에 남을 거라 {body:any/adjective} 옷이 간절해[요]|{season} {event}<는> 처음이라 옷을 모르겠어[요]
  {season}에 어울리는 {mood} 한 벌 {please}|{body} {colour}<는> 피해 왔는데 입어 보고 싶어[요]|{body} {weather} 입을 게 더 없어[요]|{mood} 느낌에 {colour} 한 방울 섞어 {give}
  {colour} 톤으로 {weather.adjective} 코디 가능할까[요]?|{place} 갈 때 입을 건데 {mood:any/stem}하면 좋겠고 색은 {colour}{polite_end}|키워드는 {event}, {mood:any/stem}, {colour}
  조건 말할게[요]. {event} 가고, {weather.said}|{mood.adverb} 입고 {destination} 가는 게 목표[예요|야]
  {event}에 {mood.adverb} 입고 가고 싶어[요]|{event} 때 입을 {mood} 옷 있[나요|어]?|{when} {event}인데 {mood} 느낌으로 부탁[드려요|해]|{event} 코디 {mood.adverb} 해 {give}|{event} 옷 찾는데 {mood} 게 좋아[요]|{event}<가> 있어서 {mood} 옷이 필요해[요]|{mood} {look} 보여 {give}|{look}인데 {mood} 걸로[요]
  {look} {mood.adverb} 짜 {give}|{place} 갈 때 {mood.adverb} 입을 거 추천 좀|{place} 가는데 {mood} 스타일로 골라 {give}|{because} {mood.adverb} 입으려고[요]|{because} {mood} 느낌이면 좋겠어[요]|{because} 너무 과하지 않고 {mood} 걸로[요]|{because} {mood} 옷이 없어서 사려고[요]
  {because} {mood.adverb} 입으려면 어떻게 해[요]?|{because} 평소보다 {mood.adverb} 하고 싶어[요]|{because} {mood:any/stem}해 보였으면 해[요]|{for} 옷 찾아[요] {mood} 걸로[요]|{for} 건데 {mood} 스타일 있을까[요]?|{mood.adverb} 입고 {destination} 가고 싶어[요]|{mood} 옷 좀 골라 [주세요|줘] {when} {event} 있어[요]
  {wearer}이고 {because} {mood.adverb} 부탁[드려요|해]|{occasion:everyday/usual} {mood.adverb} 입을 옷 필요해[요]|{occasion:everyday/usual} 입을 건데 {mood} 게 좋아[요]|{because} {weather} 뭐 입[죠|지]?|{because} 그날 {weather.said} 옷 추천해 {give}|{weather} {event}에 뭐 입고 갈지 고민이[에요|야]
  {weather} {place} 갈 때 입을 옷 좀[요]|{season} {event} 코디 부탁[드려요|해]|{season} {look} 추천|{season}에 {destination} 가는데 뭐 입어[요]?|{season}에 {event}<가> 있어서 옷 보고 있어[요]|{because} {weather.adjective} 걸로 골라 {give}|{event}에 입을 {weather.adjective} 옷 있을까[요]?
  {weather.adjective} {look} 찾고 있어[요]|{because} {colour}<로> 입고 싶어[요]|{event}에 {colour} 입고 가려는데 코디해 {give}|{for} {colour.adjective} 옷 보여 {give}|{look} {colour} 계열로 부탁[드려요|해]|{because} 색은 {colour}<가> 좋아[요]|{because} {colour}<로> 맞춰 입기로 했어[요] 골라 {give}
  {body} {event}에 뭘 입어야 할지 모르겠어[요]|{body} {for} 옷 고르기가 어려워[요]|{because} {body:any/adjective} 옷으로 부탁[드려요|해]|{body:any/adjective} {look} 있[나요|어]?|{event} 때 {body:any/adjective} 옷 입고 싶어[요]|{because} {body} 그것도 생각해서 골라 {give}|{mood} {season} 코디 보여 {give}
  {season}에 {mood.adverb} 입을 옷 찾아[요]|{weather} {mood} 옷 하나 사려고[요]|{weather.adjective} 옷 중에 {mood} 거 있어[요]?|{colour}<로> {mood.adverb} 코디해 {give}|{mood} {colour.adjective} 옷 사고 싶어[요]|{colour} 좋아하고 {mood} 스타일 좋아해[요] 추천해 {give}
  {season}에 입을 {colour.adjective} 옷 추천 좀|{body} {mood.adverb} 입을 수 있을까[요]?|{mood} 느낌에 {body:any/adjective} 옷이면 좋겠어[요]|{body} {season} 옷 사기가 힘들어[요] 골라 {give}|{body:any/adjective} {colour.adjective} 옷 있을까[요]?|{because} {weather} {mood} 걸로 부탁[드려요|해]
  {season} {event}에 입을 {mood} 옷 필요해[요]|{because} {colour} 톤으로 {mood.adverb} 해 {give}|{wearer}인데 {body} {for} {mood} 옷 찾고 있어[요]|{event} 옷이[요]. {mood} 스타일, 색은 {colour}|{when} {event}, {mood.adverb}, {colour} 위주로
  {event} 옷 {mood} 걸로|{event}인데 {mood.adverb}|{event} {mood.adverb} 입고 갈래[요]|{event}엔 {mood} 게 좋겠[죠|지]? 골라 {give}|{event} 갈 때 {mood} 룩 추천|{event} 가는데 {mood} 거 없나|{event}에서 {mood:any/stem}해 보이고 싶어[요]|{event}에 맞게 {mood.adverb} 입혀 {give}
  {event}<라> {mood.adverb} 입어야 돼[요]|{event}용 {mood} 옷 사려고[요]|{event} 있어[요]. {mood} 스타일 원해[요]|{when} {event} {mood.adverb} 코디 좀|{place} 갈 건데 {mood} 느낌으로[요]|{place}에 어울리는 {mood} 코디 있어[요]?|{with} {place} 가는데 {mood.adverb} 입고 싶어[요]
  {errand} 갈 때 {mood} 옷 뭐 있어[요]?|{errand} 가는데 {mood.adverb} 부탁[해요|해]|{look} {mood} 느낌|{look} 좀 {mood.adverb} 입고 싶어[요]|{look} 찾는데 {mood} 게 취향이[에요|야]|{because} {mood} 거 추천 좀|{because} 최대한 {mood.adverb}[요]|{because} {mood} 쪽으로 봐 {give}
  {because} {mood} 이미지였으면 해[요]|{because} {mood} 옷 사고 싶어[요]|{because} 다들 {mood.adverb} 입는대[요] 골라 {give}|{because} 편하면서 {mood} 옷 있을까[요]?|{because} 나이에 맞게 {mood.adverb} 해 {give}|{for} 옷인데 {mood.adverb} 부탁[합니다|해]|{for} 거 {mood} 걸로 하나[요]
  {mood} 스타일 좋아하는데 {event}에 뭐 입을까[요]?|{mood} 느낌으로 {event} 코디 짜 {give}|{mood} 옷 중에 {for} 거 있[나요|어]?|평소엔 대충 입는데 {event}엔 {mood.adverb} 입으려고[요]|{season} {event} 옷|{season} {place} 코디|{season}에 {place} 갈 때 뭐 입지|{season}에 하는 {event}에는 뭘 입[나요|어]?
  {event}<가> {season}인데 뭐 입어야 돼[요]?|{event} 날 {weather.said} 뭐 입을까[요]|{weather} {look} 어떻게 입어[요]?|{weather} {errand} 가야 돼[요] 옷 추천 좀|{because} {weather.said} 어떻게 입[죠|지]?|{because} {weather.adjective} 옷이 없어[요]
  {season}에 {occasion:everyday/usual} 입을 옷 보여 {give}|{event} {colour} 코디|{event}에 {colour} 계열로 입으려고[요]|{place} 갈 때 {colour} 옷 입고 싶어[요]|{colour} {look} 보여 {give}|{colour} 좋아하는데 {event} 옷 골라 {give}|{because} {colour.adjective} 걸로 찾아 {give}
  {because} {colour} 포인트로 코디해 {give}|{body} {look} 추천 좀|{body} {place} 갈 때 뭐 입어[요]?|{event} 가는데 {body} 걱정이[에요|야] 옷 골라 {give}|{for} {body:any/adjective} 옷 없을까[요]|{occasion:everyday/usual} 입을 {body:any/adjective} 옷 찾아[요]|{season} {mood} 룩
  {season}이니까 {mood.adverb} 입고 싶어[요]|{weather} {mood.adverb} 입을 방법 없을까[요]?|{mood} 스타일로 {season} 옷 사려고[요]|{colour} {mood} 코디|{mood} 느낌의 {colour} 옷 있[나요|어]?|{colour} 위주로 {mood} 옷 골라 {give}|{season} {colour} 코디 보여 {give}
  {weather} {colour.adjective} 옷 입고 싶어[요]|{body} {mood} 옷 찾기가 어렵네[요]|{body} {colour} 옷으로 코디해 {give}|{weather.adjective} 옷인데 {body:any/adjective} 걸로[요]|{because} {body} {mood.adverb} 부탁[해요|해]|{wearer} {season} {look} 추천|{wearer} {event} 옷 {mood} 걸로[요]
  {mood} {event} 옷|{mood} {place} 코디 부탁[해요|해]|{event} {mood.adverb} 부탁|{event} 가[요] {mood} 걸로 골라 {give}|{event}에 입을 건데 {mood} 옷 있어[요]?|{event} 때 {mood} 느낌 내고 싶어[요]|{place} 가는데 {mood.adverb} 입을래[요]|{errand} 갈 때 {mood.adverb} 입고 싶어[요]
  {look} 중에 {mood} 거 보여 {give}|{because} {mood} 룩으로[요]|{because} {mood.adverb} 꾸며 {give}|{because} {mood} 게 필요해[요]|{because} 좀 {mood.adverb} 입어 볼까 해[요]|{for} {mood} 거 없나|{season} {look}|{season} {event}엔 뭐 입어[요]?|{weather} {event} 코디 어떡하[죠|지]
  {weather} {place} 가야 해[요] 뭐 입지|{because} 날씨는 {weather.said} 골라 {give}|{event} 옷 {colour}<로>[요]|{look} 색은 {colour}<로> 해 {give}|{because} {colour} 옷 찾고 있어[요]|{body} {event} 코디 부탁[해요|해]|{event} {body:any/adjective} 옷|{mood} {season} 옷 살래[요]
  {colour}에 {mood} 느낌으로 입고 싶어[요]|{body} {mood.adverb} 입고 싶어[요]|{body} {weather.adjective} 옷 찾아[요]
  {because} 평소에 안 입던 {mood} 스타일로 입어 보고 싶어[요]|{because} 사진도 찍을 거라 {mood.adverb} 부탁[드려요|해]|{because} 오랜만에 보는 사람들이라 {mood.adverb} 입고 싶어[요]|{because} 꾸민 티는 안 나면서 {mood} 옷이면 좋겠어[요]|{because} 끝나고도 입을 수 있는 {mood} 옷으로 골라 {give}
  {because} 색은 {colour} 좋아하고 느낌은 {mood} 게 좋아[요]|{because} {-colour}<는> 빼고 {mood.adverb} 해 {give}|{wearer}[입니다|이고] {when} {event}<가> 있는데 {mood} 옷으로 추천 부탁[드립니다|해]|{body} 늘 가리는 옷만 입었는데 {event}에는 {mood.adverb} 입고 싶어[요]
  {weather} {event}에 뭘 입어야 {mood:any/stem}해 보일까[요]?|{season}에 {with} {place} 가는데 {mood} 코디 하나 부탁[해요|해]|{when} {event}인데 {weather.said} {mood} 걸로 골라 {give}
asking.garment: |
  *{described}{obj} {please}|{for} {described}{obj} {please}|{garment}
  *{described} {seeking}
  {described}
  {garment} 코디 {seeking}
  {because} {described}<로> {please}
  {because} {bottom} 입고 싶어[요]
  {because} {-garment}<는> (싫어[요]|빼 {give}|안 입어[요]|불편해[요])
  {for} {clothes} {please}. {-garment}<는> 빼고[요]
  {-bottom} 말고 {bottom}<로> {clothes} {please}
  *{-garment} (빼고|말고|없이|제외하고) 코디해 {give}
  {colour.adjective} {top}에 {colour.adjective} {bottom} {please}
  {top}<랑> {bottom}<로> 코디해 {give}
  *{described}에 (어울리는|맞는|잘 어울릴) {clothes} {seeking}
  {described}<를> 샀는데 뭐랑 (입어야|매치해야) 할지 모르겠어[요]
  집에 {described} 있는데 (거기에 맞춰서|이거 활용해서) 코디해 {give}
  {colour.adjective} {bottom}에는 뭐 입[어요|어]?
  {bottom}에 어울리는 ({shoes}|{type:shoes}|{top}) {seeking}
  {garment}<가> (들어간|포함된) 코디{obj} {please}
  {garment}만 하나 {please}
  {weather} {described} {seeking}
  {weather.adjective} {garment} {seeking}
  {bottom}<나> {bottom} 중에서 {please}
  {shoes} 신고 싶은데 {what_to_wear}
  {body} {bottom} 입어도 될까[요]? {please}
  {destination} 갈 때 신을 ({shoes}|{type:shoes}) {seeking}
  {because} {top}에 {outer} 걸치고 {shoes} 신고 싶어[요]
  {garment}( 파[나요|니]|도 있[나요|어])?
  {for} {mood} {bottom}<와> {shoes}{obj} {please}
  (굽 낮은|굽 있는|발 편한|굽 없는) {type:shoes}<로> {look} {please}
  {-garment}<는> (싫어[요]|안 입어[요]|싫어해[요]). {for} {clothes} {please}
  {-garment}<는> (절대|웬만하면|) (싫어[요]|안 돼[요]|빼 {give})
  {-garment}<랑> {-garment}<는> 빼고 {look} {please}
  {described} (입고|입어 보고|사고) 싶어[요]
  {type:top}<는> {colour}, {type:bottom}<는> {colour}<로> {please}
  {because} {-colour} 아닌 {garment}<로> {please}
  {bottom} 입을 건데 위에 뭐 입[죠|지]?
  {look} {please}. {type:shoes}<는> {shoes}<로>[요]
  {because} {outer}도 같이 {please}
  {mood} {garment} 하나 사려는데 {budget}<로> {seeking}
  {bottom} 위주로 {mood.adverb} 부탁[드려요|해]
  {event}에 {garment} (입어도|입고 가도) (되[나요|나]|괜찮을까[요]|실례일까[요])?
  {garment} (어떻게 코디해[요]|어떻게 입어야 예뻐[요]|에 뭐 받쳐 입[어요|어])?
  {described}<랑> {described}(<로>|) (입을래[요]|맞춰 {give}|조합 어때[요]?|입으려고[요])
  {described}에 {described}, {type:shoes}<는> {shoes}
  {type:top}<는> {detail} 거, {type:bottom}<는> {detail} 걸로[요]
  {-garment}<는> (못 입어[요]|안 좋아해[요]|질색이[에요|야]|사양할게[요]|없었으면 {would_like})
  {reason} {-garment}<는> (빼 {give}|안 돼[요]|힘들어[요]). {look} {please}
  {-garment}만 아니면 (다 좋아[요]|뭐든 괜찮아[요]). 하나 {please}
  {garment}<는> 꼭 (넣어|들어가게 해|포함해) {give}
  {garment} (사려는데|살 건데|하나 장만하려는데|보러 왔는데) 뭐가 (좋아[요]|괜찮아[요]|잘 나가[요])?
  {described} (하나|한 벌|) (필요해[요]|찾아[요]|구해[요]|[주세요|줘])
  {garment} 안 입고 {garment} 입을래[요]
  {garment} (종류|같은 거|쪽으로) (뭐 있[어요|어]?|좀 볼게[요]|구경할래[요])
  (선물받은|작년에 산|갖고 있는) {described} (살려서|중심으로|에 맞게) 입고 싶어[요]
  {need:any} {clothes}{obj} {please}
  {need:any} 걸로 {look} {please}
  {because} {need:any} 옷이면 {would_like}
  {garment:any/english} (please|plz|추천|코디)|(show me|i want|looking for|recommend) {garment:any/english}
  {garment} (있[나요|어]|취급[하나요|해]|뭐 있[어요|어])?
  {garment} (새로|하나) (사야|장만해야) (해[요]|하는데 뭐가 좋을까[요]?)
  {garment} (중에|중에서) (인기 있는|괜찮은|잘 나가는) 거 {seeking}
  {described} (입고|신고) (나가고|가고) 싶은데 맞춰 {give}
  {described} 하나 들이고 싶어[요]|{described} 앓이 중이[에요|야]. 골라 {give}|{described} 뽐뿌 왔어[요]|{described} 급구|{garment} 유목민인데 정착하게 해 {give}|인생 {garment} 찾고 있어[요]
  {garment} 맛집이라고 해서 왔어[요]. 보여 {give}|{garment} 하나 있으면 두루 입을 것 같아서[요]|쓰던 {garment}<가> 다 해져서 새로 사려고[요]|아끼던 {garment}<가> 작아져서 하나 필요해[요]
  길에서 누가 {described} 입은 걸 봤는데 [저도|나도] 갖고 싶어[요]|드라마에 나온 것 같은 {described} {seeking}|충동구매한 {described} 좀 살려 {give}|{described} 사 놓고 한 번도 못 입었어[요]. 코디 좀[요]
  {garment} 활용법 알려 {give}|{garment} 돌려 입기 코디 {please}|{garment} 필수로 넣고 나머진 자유[예요|야]|주인공은 {garment}, 나머진 받쳐 주는 걸로[요]|곧 죽어도 {garment}[<예요>|<야>]. 맞춰 {give}
  {garment} 처음 사 보는데 뭐가 무난해[요]?|{garment} 하나 골라 주이소|{garment} ㅊㅊ|{-garment}<는> 죽어도 못 입어[요]. 딴 걸로 코디해 {give}|{-garment}<는> 졸업했어[요]. 다른 걸로 한 벌[요]
  {-garment}<랑>은 안 친해서 그거 없이 {please}|{event}에 {garment} 각인데 골라 {give}|{because} {garment} 쪽으로 생각 중이[에요|야]|{reason} {need:any} 옷이 필요해[요]|다른 건 몰라도 {need:any} 옷이어야 해[요]
  조건은 하나[예요|야]. {need:any} 옷|{look} {please}. 아 {need:any} 걸로[요]
  {garment} 없이 한 철을 났더니 안 되겠어[요]. 하나 {please}|{garment}만 열 개째인데 또 사고 싶어[요]|{garment} 입문하려는데 코디까지 부탁[드려요|해]|{described} 보러 왔는데 있[죠|지]?|{described} 같은 건 안 들어왔[나요|어]?
  {described} 찾아 삼만 리[예요|야]|{described}<가> 자꾸 눈에 아른거려서[요]|엄마가 물려준 {garment}에 맞춰 입고 싶어[요]|옷장에서 잠자는 {described} 깨워 {give}|{garment} 매치가 제일 어려워[요]. 예시 좀 보여 {give}
  {bottom} 하나로 {look} 만들어 {give}|{top}<는> 정했고 나머지를 못 정했어[요]|{outer} 안에 뭘 입어야 할지 모르겠어[요]|{shoes}에 맞춰서 위로 쭉 골라 {give}|{because} {shoes}만큼은 꼭 신고 싶어[요]
  {because} {-bottom}<는> 아무래도 무리겠[죠|지]? 딴 걸로 골라 {give}|{look} 필요해[요]. 아 {-garment}<는> 사절이[에요|야]|{wearer}<가> 입을 {described} {seeking}|{need:any} {garment} 어디 없나
  {garment}<는> {need:any} 것만 입어[요]. 골라 {give}
  {described} 있어[요]?|{described} 사려고[요]|{described} 하나 사고 싶은데[요]|{described} 보러 왔어[요]|{described} 좀 볼게[요]|{described} 좀 볼 수 있을까[요]?|{described} 찾는데[요]|{described} 구해[요]|{described} 추천 ㄱㄱ|{described} 괜찮은 거 있[나요|어]?|{described} 예쁜 거 골라 {give}
  {described} 뭐가 좋아[요]?|{described} 어떤 거 있는지 보여 {give}|{described} 하나 장만하려고[요]|{described} 살까 하는데 추천 좀[요]|{described} 알아보는 중이[에요|야]|{described} 코디 보여 {give}|{described} 넣어서 코디해 {give}|{described}<로> 한 벌 맞춰 {give}|{described}<가> 갖고 싶어[요]
  {described}<가> 급하게 필요해[요]|{described}에 뭐 입어야 돼[요]?|{described}<랑> 어울리는 옷 골라 {give}|{described} 샀는데 같이 입을 게 없어[요]|집에 {described} 있는데 거기 맞춰 코디해 {give}|{described} 선물받았는데 어떻게 입을지 모르겠어[요]|{described} 활용한 코디 부탁[드려요|해]|{garment} 새로 살 때가 돼서[요] 추천해 {give}
  {garment}<가> 다 낡아서 하나 사야 돼[요]|{garment}<가> 작아져서 새로 사려고[요]|{garment} 처음 사 보는데 골라 {give}|{garment} 잘 나가는 걸로 보여 {give}|요즘 유행하는 {garment} 보여 {give}|{garment} 신상 좀 보여 {give}|기본 {garment} 하나 필요해[요]|오래 쓸 {garment} 찾고 있어[요]|아무 데나 어울리는 {garment} 추천해 {give}
  {wearer} {garment} 추천|{wearer}한테 맞는 {garment} 있을까[요]?|엄마 드릴 {garment} 골라 {give}|{mood} {garment} 찾아[요]|{mood} 느낌의 {garment} 있[나요|어]?|{garment} {mood} 걸로 보여 {give}|{garment} {mood.adverb} 코디하고 싶어[요]|{garment} {colour}<로> 있어[요]?
  {garment} 사려는데 {colour}<가> 좋아[요]|{season}에 입을 {bottom} 보여 {give}|{season} {garment} 추천 좀|{weather.adjective} {top} 필요해[요]|{weather} {garment} 하나 사려고[요]|{body} 어울리는 {bottom} 찾아 {give}|{body:any/adjective} {bottom} 있을까[요]?
  {thrift:any} {garment} 찾고 있어[요]|{need:any} {garment} 있[나요|어]?|{garment} 중에 {need:any} 거 보여 {give}|{need:any} 옷 찾고 있어[요]|{need:any} 옷으로 코디해 {give}|{because} {garment} 하나 사려고[요]|{because} {garment} 넣어서 맞춰 {give}|{because} {need:any} 걸로 부탁[드려요|해]
  {because} {-type:skirt} 말고 {type:pants}<로> 골라 {give}|{event}에 {bottom} 입고 가려는데 코디 좀[요]|{event}용 {garment} 있어[요]?|{event}에 신을 {shoes} 추천해 {give}|{place} 갈 때 걸칠 {outer} 찾아[요]|{for} {garment} 하나 골라 {give}|{look}<로> {bottom} 보고 있어[요]
  {top}<랑> {bottom} 같이 보여 {give}|{top}에 {bottom} 입고 싶은데 맞춰 {give}|{bottom}에 어울리는 {top} 추천해 {give}|{bottom}에 신을 {shoes} 찾아[요]|{outer} 안에 뭐 입을지 골라 {give}|{shoes}에 어울리게 코디해 {give}|{bottom}<나> {bottom} 보고 싶어[요]|{top} 몇 벌 사려고 하는데[요]
  {outer} 하나랑 {bottom} 하나 필요해[요]|{occasion:everyday/usual} 입을 {bottom} 찾는 중이[에요|야]
  {garment} 추천|{garment} 좀|{garment} 살래[요]|{garment} 볼래[요]|{garment} 보여 주셈|{garment} 필요함|{garment} 뭐 사지|{garment} 뭐 있어[요]?|{garment} 사야 돼[요]|{garment} 사러 왔[습니다|어]|{garment} 구경하고 싶어[요]|{garment} 하나만 골라 주라|{garment} 고르는 것 좀 도와 {give}
  {garment} 어떤 걸 사야 할지 모르겠어[요]|{garment} 괜찮은 거 없나|{garment} 제일 인기 있는 걸로[요]|{garment} 종류별로 보고 싶어[요]|{garment} 코디 어떻게 해[요]?|{garment} 코디가 어려워[요] 맞춰 {give}|{garment} 중심으로 코디 짜 {give}|{garment} 포함해서 한 벌[이요]|{garment} 바꿀 때가 됐어[요] 추천 좀|{garment}<가> 하나도 없어[요]
  {garment}<가> 하나뿐이라 더 사려고[요]|{garment}<를> 구입하고 싶[습니다|다]|{garment}<를> 잃어버려서 새로 사야 돼[요]|{garment}에 도전해 보고 싶어[요]|{garment} 좋아하는데 코디해 {give}|나이 들어도 괜찮은 {garment} 있을까[요]?|유행 안 타는 {garment} 찾아[요]|질 좋은 {garment} 하나 사고 싶어[요]|매일 쓸 {garment} 추천해 {give}
  남자 {garment} 보여 {give}|여자 {garment} 추천|빅사이즈 {garment} 찾고 있어[요]|남편 {garment} 사 주려고[요]|딸 줄 {garment} 골라 {give}|선물할 {garment} 찾는데[요]|{described} 없나[요]|{described} 사고픈데|{described} 찾습니다|{described} 하나 [주세요|줘]|{described} 같은 거 있을까[요]
  {described} 위주로 보여 {give}|{described} 느낌으로 코디 부탁[해요|해]|{described} 계속 찾고 있었어[요]|{described}에 어울리는 거 뭐 있어[요]?|{described}<랑> 매치할 옷 찾아[요]|인스타에서 {described} 보고 사고 싶어졌어[요]|친구 거 보니까 {described} 예쁘던데 추천해 {give}|{bottom} 입고 싶은 날이[에요|야] 골라 {give}
  {bottom} 핏 예쁜 거 찾아[요]|{bottom} 허리 편한 걸로 보여 {give}|{top} 밑에 뭐 입어[요]?|{top} 받쳐 입을 거 필요해[요]|{top} 단독으로 입을 거 찾아[요]|{top} 넉넉한 걸로 하나[요]|{outer} 하나 걸칠 거 찾는데[요]|{outer} 가벼운 거 있어[요]?|{outer}에 맞춰 입을 옷 보여 {give}|{shoes} 발 편한 거 추천해 {give}
  {shoes} 신고 싶은데 옷은 뭐 입어[요]?|{top}<랑> {bottom} 세트로 사고 싶어[요]|{top}, {bottom}, {shoes} 맞춰 {give}|{outer}에 {bottom} 코디 보여 {give}|{bottom}에 {shoes} 조합으로[요]|{colour} {garment} 추천|{colour} {top}에 {colour} {bottom} 입고 싶어[요]|{mood} {garment} 하나 사려고[요]
  {garment} {mood} 느낌 나는 거[요]|{season}용 {garment} 필요해[요]|{weather} {bottom} 입고 싶은데 골라 {give}|{body} {garment} 고르기 어려워[요]|{event} {garment} 추천|{event} 때 {bottom} 입으려는데 골라 {give}|{event}에 입을 {top} 있을까[요]?|{place} 갈 때 신을 {shoes} 필요해[요]
  {errand} 갈 때 입을 {bottom} 보여 {give}|{because} {described} 있을까[요]?|{because} {top}에 {bottom} 생각 중이[에요|야]|{because} {shoes} 신을 거[예요|야] 옷 맞춰 {give}|{because} {outer}<가> 없어[요]|{look}에 맞는 {garment} 찾아[요]|{need:any} 옷 없나|{need:any} 걸로 한 벌 골라 {give}
  {need:any} 옷만 입는데 추천해 {give}|{reason} {garment} 새로 사려고[요]|{-type:skirt} 말고 {type:pants} 코디 보여 {give}|{-type:heels} 말고 {type:flats} 찾고 있어[요]|{wearer}인데 {described} 사고 싶어[요]
  {garment} 사자|{garment} 찾아[요]|{garment} 있음?|{garment} 추천 바[랍니다|람]|{garment} 골라 줘용|{garment} 하나 볼까[요]|{garment} 쇼핑 중이[에요|야] 추천 좀|{garment} 주문하려고[요]|{garment} 살 건데 뭐가 좋아[요]?|{garment} 이쁜 거 있어[요]?|{garment} 무난한 걸로 하나[요]|{garment} 추천받으러 왔어[요]
  {garment} 코디 좀|{garment} 들어간 코디 보고 싶어[요]|{garment} 사 놓고 못 쓰고 있어[요] 코디해 {give}|{described} 추천 좀[요]|{described} 살래[요]|{described} 어디 없나|{described} 하나 필요한데[요]|{described} 보고 싶습니다|{described}<로> 코디 ㄱㄱ|{bottom} 입고 나가려고[요] 맞춰 {give}
  {bottom} 위에 입을 {top} 찾아[요]|{top}에 어울리는 {bottom} 있어[요]?|{outer}<랑> {shoes} 보여 {give}|{event}에 {shoes} 신을 건데 옷 골라 {give}|{place} 갈 때 입을 {bottom} 있[나요|어]?|{because} {top} 하나 필요해[요]|{mood} {bottom} 코디|{need:any} {garment} 추천|{wearer} {bottom} 코디 부탁[해요|해]
  작년에 산 {garment}<가> 마음에 안 들어서 새로 보려고[요]|{described} 사려고 몇 군데 봤는데 마음에 드는 게 없어서[요]|{garment} 하나 사면 같이 입을 것까지 추천해 {give}|늘 같은 {garment}만 사게 돼서 이번엔 추천받으려고[요]|{garment} 살 때마다 실패해서 골라 줬으면 해[요]|드라마에서 본 {described} 같은 거 찾고 있어[요]
  {because} 위에는 {top} 입고 밑에는 {bottom} 입고 싶어[요]|{because} 다른 건 있고 {shoes}만 사면 돼[요]|{because} {bottom}<는> 정했고 나머지를 맞춰 {give}|{because} 오래 걸어서 {type:sneakers}에 어울리는 옷이면 좋겠어[요]|{occasion:everyday/usual} 번갈아 입을 {top} 두 장 정도 필요해[요]
  {season} 되기 전에 {garment} 하나 사 두려고[요]
asking.budget: |
  *{budget}<로> {clothes} {please}
  {because} 예산은 {budget}[<예요>|<야>]
  {for} {clothes} {budget}<로> {please}
  예산 {budget}, {mood} {clothes} {seeking}
  {budget}<로> 살 수 있는 {described} {seeking}
  {budget:any/bare} 있는데 {what_to_wear}
  다 합쳐서 {budget:any/bare} 안 넘게 {look} {please}
  {event} {budget}
  {budget:any/bare}짜리 {garment} {seeking}
  돈이 별로 없어서 {budget}<로> 맞춰 {give}
  {budget}<로> 위아래 신발까지 (가능할까[요]?|될까[요]?)
  {look} {budget}<로> {seeking}
  {garment}<는> {budget}, 나머지는 알아서 해 {give}
  (전부|다 해서|총|한 벌에|개당) {budget}<로> {garment} 코디 (해 {give}|돼[요]?)
  {budget:any/bare} (넘는 건|이상은) (안 돼[요]|못 사[요]|빼 {give}). {clothes} {please}
  예산(은|이|) {budget}(인데|<라>서) {what_to_wear}
  총알은 {budget:any/bare} 준비했어[요]. 옷 골라 {give}|통장에 {budget:any/bare} 남았는데 한 벌 될까[요]?|용돈 {budget:any/bare} 받았어[요]. 옷 살래[요]|{budget:any/bare}의 행복 코디 부탁[드려요|해]
  {budget:any/bare} 컷으로 {look} {please}|마지노선은 {budget:any/bare}[<예요>|<야>]. 코디해 {give}|{budget:any/bare} 한도로 풀 착장 가능[한가요|해]?|{budget:any/bare} 들고 왔어[요]. 뭐 입을 수 있[어요|어]?
  {because} 쓸 수 있는 돈은 {budget:any/bare}뿐이[에요|야]|옷값으로 {budget} 잡고 있어[요]|가격대는 {budget}, 용도는 {event}|{budget:any/bare} 언저리에서 {garment} {seeking}
  {budget}<로> 한 벌 맞출 수 있어[요]?|{budget}<로> 살 수 있는 옷 보여 {give}|{budget} 코디 추천 좀|{budget}<로> 위아래 골라 {give}|{budget}<로> 풀코디 가능[한가요|해]?|예산 {budget}인데 뭐 살 수 있어[요]?|예산은 {budget}이고 옷 추천받고 싶어[요]|옷 사려는데 {budget} 생각하고 있어[요]|{budget:any/bare} 있는데 옷 좀 골라 {give}
  {budget:any/bare}<로> 뭐 살 수 있을까[요]?|{budget:any/bare} 안 넘는 옷 찾아[요]|{budget:any/bare}까지 쓸 수 있어[요] 코디해 {give}|용돈 {budget:any/bare} 받아서 옷 사려고[요]|상품권 {budget:any/bare} 있는데 그걸로 맞춰 {give}|{budget:any/bare}에 맞춰서 한 세트 부탁[드려요|해]|다 합쳐서 {budget}<로> 코디 짜 {give}
  학생이라 {budget}<로> 옷 사야 돼[요]|{event} 옷 {budget}<로> 찾고 있어[요]|{look} {budget}<로> 될까[요]?|{because} {budget:any/bare} 안에서 골라 {give}|{because} 돈은 {budget:any/bare}밖에 없어[요]|{for} 옷 {budget}<면> 좋겠어[요]|{budget}<로> {event} 코디 부탁[드려요|해]
  {described} {budget}<로> 있어[요]?|{budget} {garment} 추천|{garment} 사려는데 예산이 {budget}[<예요>|<야>]|{budget}<로> {mood.adverb} 입고 싶어[요]|{mood} 옷 {budget}<로> 보여 {give}|{season} 옷 {budget}<로> 사고 싶어[요]|{top}<랑> {bottom} 합쳐서 {budget}<로>[요]
  가격은 {budget}, {for} 옷이[에요|야]|{wearer}인데 {budget}<로> 코디해 {give}
  {budget} 옷|{budget}<로> 코디 ㄱㄱ|{budget}<로> 옷 살 수 있[나요|어]?|{budget}<로> 괜찮은 옷 없을까[요]|{budget}<로> 신발까지 맞춰 {give}|{budget}에서 옷 골라 {give}|{budget:any/bare} 들고 왔어[요] 옷 골라 {give}|{budget:any/bare}짜리 코디 보여 {give}|{budget:any/bare} 예산으로 쇼핑하려고[요]
  {budget:any/bare} 밑으로 입을 거 찾아[요]|{budget:any/bare}어치 옷 사고 싶어[요]|옷값은 {budget}<로> 생각해[요] 추천 좀|이번 달 옷 예산이 {budget:any/bare}[<예요>|<야>] 골라 {give}|알바비 받아서 {budget}<로> 옷 사려고[요]|{event} 코디 예산 {budget}|{place} 갈 옷 {budget}<로> 부탁[해요|해]
  {because} {budget}<로> 가능할까[요]?|{because} {budget:any/bare} 넘게는 못 써[요]|{budget} {look} 보여 {give}|{garment} {budget:any/bare} 안 넘는 걸로[요]|{budget}<로> {colour} 옷 찾아[요]|{for} {mood} 옷 {budget}<로>[요]
budget:any/bare: |
  *{sum}
  딱 {sum}|한 {sum}|최대 {sum}
asking.vague: |
  *(옷|코디) (좀|) {please}|{what_to_wear}|{please}
  (오늘|내일) {what_to_wear}
  *(옷|코디|입을 거) {seeking}
  옷 (사고 싶어[요]|사려고[요]|사러 왔어[요]|보러 왔어[요])
  코디 (받고|추천받고) 싶어[요]
  옷 고르는 것 좀 도와 {give}
  (예쁜|괜찮은|좋은) 옷 {seeking}
  [저한테|나한테] 어울리는 {clothes} {seeking}
  스타일을 좀 바꿔 보고 싶어[요]
  옷장에 옷은 많은데 입을 게 없어[요]
  *(코디|옷|옷 추천|스타일링)
  (남자|여자|남성|여성) (옷|코디) {seeking}
  새 옷이 필요한데 뭘 사야 할지 모르겠어[요]
  패션 조언이 필요해[요]
  (엄마|남편|동생|여자친구) 옷 (골라|추천해) {give}
  옷 잘 입고 싶어[요]
  외출해야 하는데 {what_to_wear}
  옷 (한 벌|하나) 사고 싶은데 {please}
  뭐 입을지 (고민이[에요|야]|골라 {give}|정해 {give})
  (요즘 유행하는|잘 나가는|신상) 옷 {seeking}
  [제|내] 코디 좀 (해|봐) {give}
  입을 만한 옷 {seeking}
  옷 (구경|쇼핑)하고 싶어[요]
  옷 좀 봐 {give}|뭐 (입냐|입나|입을까나)|코디 (하나|한 번) (짜|뽑아) {give}|입고 나갈 게 (필요해[요]|마땅치 않아[요])|오늘의 (코디|추천|룩)|(추천|코디) (가능할까[요]|되[나요|나]|해 줄 수 있[어요|어])?|(what should i wear|recommend an outfit|outfit please|ootd)|옷을 못 고르겠어[요]|쇼핑 좀 도와 {give}|계절 바뀌니까 옷을 좀 사야겠어[요]
  (요즘|올해는|이번 시즌에) (뭐가|어떤 옷이|어떤 스타일이) (유행해[요]|인기[예요|야]|대세[예요|야]|잘 나가[요])?
  (맞는|입을 만한|쓸 만한|마음에 드는) 옷이 (하나도|별로|) 없(어[요]|네[요])
  (맨날|매일|늘) (같은|똑같은) 옷만 입(어[요]|어서 지겨워[요])
  옷 (하나|한 벌|좀) (장만할까 해[요]|살까 하는데[요]|골라 볼까[요])
  (패션|옷|코디)<는> (잘 몰라서[요]|어려워[요]). 도와 {give}
  (옷|코디|스타일) 상담 (되[나요|나]?|받으러 왔어[요]|부탁[드려요|해])
  옷을 선물(하려고[요]|하고 싶어[요])
  뭐 (입으면|입어야|입고 나가면) (좋을지|될지) (모르겠네[요]|알려 {give})
  옷 좀 어떻게 해 {give}|[저|나] 좀 꾸며 {give}|[저|나] 좀 입혀 {give}|사람 좀 만들어 {give} 옷으로|패션 문외한 좀 구제해 {give}|패알못 탈출하고 싶어[요]|패션 테러리스트 소리 그만 듣고 싶어[요]|옷 못 입는다는 말을 들었어[요]. 도와 {give}
  [제|내] 패션 좀 살려 {give}|코디 심폐 소생 부탁[드려요|해]|옷 때문에 왔어[요]|옷 문제로 상의드릴 게 있어요|옷 고민 들어 {give}|코디 의뢰하려고[요]|스타일링 받아 보고 싶어서 왔어[요]|퍼스널 쇼퍼가 필요해[요]|코디 신청[합니다|할게]|코디 문의[요]
  옷 추천 받으러 왔[습니다|어]|착장 하나 부탁[드려요|해]|룩 하나 뽑아 {give}|한 벌 쫙 빼입고 싶어[요]|위아래 한 벌 맞추고 싶어[요]|새 옷 좀 들이려고[요]|꼬까옷 사고 싶어[요]|옷 한 벌 해 입을까 해서[요]|간만에 옷 좀 사 볼까 해[요]
  옷 산 지 백만 년 됐어[요]. 뭐 사[죠|지]?|옷 쇼핑할 때가 된 것 같아[요]|지름신 왔는데 옷 뭐 살까[요]?|월급 들어와서 옷 사려고[요]|보너스 받은 김에 옷 좀 지르려고[요]|상품권 생겨서 옷 보러 왔어[요]|기분 전환 삼아 옷 좀 보려고[요]|작년엔 대체 뭘 입고 다녔는지 모르겠어[요]
  옷장이 텅 비었어[요]|옷장 열면 한숨만 나와[요]|옷장을 싹 갈아엎고 싶어[요]|옷 정리하고 나니 입을 게 안 남았어[요]|있는 옷이 다 낡았어[요]|가진 옷이 전부 질렸어[요]|단벌 신사라 옷이 좀 필요해[요]|벗고 다닐 순 없는데 옷이 없네[요]|걸칠 게 없어[요]
  입고 나갈 옷이 없어서 못 나가고 있어[요]|아침마다 옷 고르는 게 전쟁이[에요|야]|옷 고르다가 맨날 늦어[요]. 대신 골라 {give}|뭘 입어도 태가 안 나[요]|뭘 사도 실패해서 추천받으려고[요]|옷을 어떻게 매치해야 할지 모르겠어[요]|[제|내] 스타일을 찾고 싶어[요]
  뭐가 어울리는지 평생 모르고 살았어[요]|이미지 변신을 하고 싶어[요]|스타일에 변화가 필요해[요]|옷으로 변신 좀 해 보고 싶어[요]|옷 좀 입는다는 소리 듣고 싶어[요]|패피 되고 싶어[요]|멋 좀 부려 보려고[요]|이제 좀 꾸미고 살려고[요]|나이에 맞는 옷을 모르겠어[요]
  요즘 사람들은 뭐 입고 다녀[요]?|요새 애들은 무슨 옷 입어[요]?|또래들은 어떻게 입는지 궁금해[요]|새로 들어온 옷 있[나요|어]?|옷 뭐뭐 있는지 볼 수 있[나요|어]?|괜찮은 옷 좀 건지고 싶어[요]|쓸 만한 코디 없[나요|어]?|코디 아이디어 좀 {give}|옷 조합 좀 짜 {give}
  입을 거 고민 중인데 같이 봐 줄래[요]?|곧 나가야 하는데 아직 잠옷이[에요|야]. 뭐 입[죠|지]?|어디 좀 가야 하는데 옷이 문제[예요|야]|옷 필요한 일이 생겼어[요]|뭐 입노|뭐 입으까예|옷 좀 골라 주이소|뭐 입는댜|옷 좀 봐 주랑께|머 입지|뭐입|오늘 뭐 입음?|옷 추천 ㄱ|코디 ㄱㄱ
  옷 ㅊㅊ|코디 좀|옷 좀|옷이요|입을 옷|옷 필요함|옷 고민|코디 추천 플리즈|오오티디 추천|아웃핏 추천|i need clothes|help me pick an outfit|style me|dress me up|need an outfit|what to wear today
  (아들|딸|아빠|아내|남자친구) 입힐 옷 좀 보려고[요]|(남편|아들|동생)<가> 옷을 너무 못 입어서 대신 왔어[요]|{wearer}<가> 입을 만한 옷 {seeking}|{wearer} 코디 {please}
  옷 사는 거 도와주는 데 맞[죠|지]? 하나 골라 {give}|코디해 준다길래 와 봤어[요]. 해 {give}|친구가 여기서 옷 골랐다길래 [저도|나도] 받아 보려고[요]|코디 한번 받아 보는 게 소원이었어[요]|매장 가면 직원이 부담스러워서 여기서 옷 고르려고[요]
  쇼핑은 귀찮은데 옷은 필요하네[요]|옷 보는 눈이 없어서 빌리러 왔어[요]|센스 좀 빌려 {give} 옷 사게|옷 고르는 재주가 없어[요]|꾸미는 데 소질이 없는데 옷은 사야 해[요]|옷에 관심 가져 보려는데 뭐부터 사야 돼[요]?|기본템부터 갖추고 싶은데 도와 {give}
  옷 좀 사라고 하도 잔소리를 들어서[요]|맨날 그 옷이냐는 소리 들었어[요]|사진마다 옷이 똑같아서 충격받았어[요]. 새 옷 좀[요]|거울 보다가 옷 좀 사야겠다 싶었어[요]|새해도 됐고 옷차림 좀 바꿔 보려고[요]|머리 새로 했더니 옷도 사고 싶네[요]|스트레스받아서 옷 지르러 왔어[요]
  고생한 [저한테|나한테] 옷 한 벌 사 주려고[요]|장바구니가 비었어[요] 옷으로 채워 {give}|뭐 살 만한 옷 없나|입을 거 없나|뭘 입나 그래|옷을 사긴 사야 하는데|옷 한 벌이 아쉽네[요]|새 옷 입고 싶다|옷 사고 싶은 날이네[요]|예쁘게 입고 싶은데 방법을 몰라[요]
  잘 입고 다니고 싶어[요]|어떻게 입고 다녀야 할까[요]?|차림새 좀 손봐 {give}|입성 좀 갖추려고[요]|의상 좀 봐 줄 수 있[나요|어]?|의류 추천 원[합니다|해]|복장 상담 신청[합니다|할게]|스타일 컨설팅 부탁[드려요|해]|전신 코디 받아 볼래[요]|풀 코디 가능[한가요|해]?
  세트로 입을 옷 찾아[요]|한 벌 골라 줄 사람 찾아[요]|옷 찾고 있는데[요]|옷 좀 보려는데[요]|옷 하나 사려고 하는데[요]|찾는 옷이 있긴 한데[요]|코디 때문에 그러는데[요]
  옷 사고 싶어[요]|옷 사러 왔어[요]|옷 좀 보러 왔는데[요]|옷 좀 사려고[요]|옷 하나 사야 되는데[요]|새 옷이 필요해[요]|옷 한 벌 맞추고 싶어[요]|옷 추천받고 싶어[요]|옷 추천받으러 왔[습니다|어]|코디 받고 싶어[요]|코디 상담 좀 하고 싶은데[요]|스타일링 부탁[드립니다|해]|옷 사는 거 도와 {give}|옷 좀 같이 봐 {give}|입을 옷 좀 찾아 {give}|[저한테|나한테] 어울리는 옷 추천해 {give}
  [저|나] 뭐 입을까[요]?|[저|나] 옷 좀 골라 {give}|뭐 입을지 고민이[에요|야]|뭐 입을지 못 정하겠어[요]|뭘 사야 할지 모르겠어[요] 옷이[요]|옷은 많은데 입을 게 없어[요]|옷장에 입을 만한 게 없네[요]|맨날 같은 옷만 입어서 새로 사고 싶어[요]|옷 산 지 오래돼서 좀 사려고[요]|옷을 어떻게 입어야 할지 모르겠어[요]|옷 잘 입고 싶어[요] 도와 {give}|스타일 좀 바꾸고 싶은데 추천해 {give}
  옷 쇼핑 좀 하려고[요]|괜찮은 옷 있을까[요]?|예쁜 옷 사고 싶다|입을 만한 옷 찾고 있어[요]|코디 하나 부탁[드려요|해]|위아래 세트로 사고 싶어[요]|옷 추천 가능[할까요|해]?|옷 때문에 고민이 있어[요]|코디 때문에 왔어[요]|옷 문의 좀 [드리려고요|하려고] 추천받고 싶어서[요]|옷 좀 장만하려고 [합니다|해]|옷 살 건데 좀 봐 {give}|옷 추천 좀 해 [주십쇼|주셈]|옷 골라 줄 사람이 필요해[요]
  혼자서는 옷을 못 고르겠어[요]|월급 받아서 옷 사려고[요]|옷 정리했더니 입을 게 없어[요]|{wearer} 옷 추천해 {give}|{wearer}인데 옷 좀 사려고[요]|{wearer}인데 뭐 입어야 할지 모르겠어[요]|{wearer} 코디 부탁[드려요|해]|{when} 입을 옷이 필요해[요]|{when} 뭐 입을지 골라 {give}|{when} 입을 거 추천 좀|오늘 코디 좀 정해 {give}|내일 입을 옷 미리 골라 두려고[요]
  요즘 입을 옷이 너무 없어[요]|옷을 사긴 사야 하는데 막막해[요]|코디가 어려워[요] 좀 도와 {give}|옷 몇 벌 필요해서[요]|패션을 잘 몰라서 추천받으려고[요]|옷 구입하려고 [합니다|해]|옷 좀 알아보려고[요]|새 옷 좀 골라 볼까 해서[요]|뭐 입고 다녀야 될지 모르겠다|옷 살래[요]|코디해 {give}|추천받고 싶은 옷이 있는데[요]
  옷 추천|코디 추천|코디 좀[요]|옷 살 거[예요|야]|옷 사야 됨|옷 사고 싶다|옷 쇼핑할래[요]|옷 골라 주라|옷 추천 바[랍니다|람]|옷 추천 받을래[요]|옷 상담 받고 싶어[요]|코디 좀 받아 볼까[요]|코디 도움이 필요해[요]|스타일 추천해 {give}|패션 추천 좀|뭐 입냐|뭐 입을까나|오늘 뭐 입고 나가지|내일 입을 게 없네|입을 옷이 마땅치 않아[요]|입을 게 너무 없다|옷이 없어도 너무 없어[요]
  옷 고르기 너무 힘들어[요] 도와 {give}|옷 고민 좀 들어 {give}|옷을 좀 사 볼까 [합니다|해]|옷을 한 벌 해 입으려고[요]|새 옷 입고 싶어[요]|새로 옷 좀 사려는데[요]|간만에 옷 좀 사려고[요]|옷장 좀 채우려고[요]|옷 사는 게 오랜만이라 도와 {give}|어떤 옷을 사면 좋을까[요]?|무슨 옷 살지 고민이[에요|야]|[저한텐|나한텐] 뭐가 어울릴까[요]?|[제|내] 옷 좀 골라 {give}
  [저도|나도] 코디 받아 볼래[요]|남편 옷 좀 사려고[요]|엄마 옷 골라 드리고 싶어[요]|아들 옷 사 주려는데[요]|남친 옷 추천받고 싶어[요]|친구가 여기서 옷 추천받으래서 왔어[요]|옷 못 입는다는 소리 들어서 추천받으려고[요]|입던 옷이 다 질려서 새로 사려고[요]|{wearer} 옷 찾아[요]|{wearer}<가> 입을 옷 있[나요|어]?|{wearer}<는> 요즘 뭐 입어[요]? 추천해 {give}
  {when} 입고 나갈 옷이 없어[요]
  옷 볼래[요]|옷 사자|옷 추천해 줘용|코디해 주셈|뭐 입을지 추천 좀|옷 하나 골라 볼까[요]|옷 좀 사야겠다|옷 쇼핑 도와 {give}|옷 사려고 들어왔어[요]|옷이 좀 필요하네[요]|입고 다닐 게 없어[요]|코디 고민 중이[에요|야]|코디를 못 하겠어[요]|옷 매치 좀 해 {give}|어울리는 스타일 찾고 싶어[요]|낼 뭐 입지|아침마다 뭐 입을지 고민이[에요|야]|옷 한번 추천받아 보고 싶어서[요]
asking.again: |
  *{look}도 {please}
  {for} 것도 {please}
  {event}에도 입을 수 있는 걸로 {swap}
  {event}<가> 아니라 {event}[<예요>|<야>]
  사실 {destination} 가는 거[예요|야]
  {destination} 갈 때는[요]?
  {event}용으로도 하나 {please}
  {destination} 가게 됐어[요]. 다시 {please}
  {season} 버전으로도 보여 {give}
  {event} (때는|에는) 뭐 입[어요|어]?|그럼 {look}<는>[요]?|{place} 갈 때 (입을 건|건) 어떻게 해[요]?|{when} {event}도 있는데 그것도 {please}|{event} 버전도 {please}|장소가 {place}<로> 바뀌었어[요]
  {event} 것도 미리 봐 둘래[요]|다음 날은 {destination} 가는데 그 옷도 부탁[드려요|해]|끝나고 바로 {destination} 가야 하는데 그때 옷은[요]?|{=event}<가> 취소되고 {event}<가> 잡혔어[요]|아까 잘못 말했는데 {event} 옷이[에요|야]
  알고 보니 {event}<라>네[요]|목적지가 {place}<로> 변경됐어[요]|{look}도 한 벌 있어야겠어[요]|2탄으로 {look} 가[요]|같은 느낌으로 {event} 옷도 짜 {give}|이제 {event} 옷 차례[예요|야]|{place}에 간다면 어떻게 달라져[요]? 그것도 보여 {give}
  (남편|동생|엄마) {look}도 골라 {give}|{event}도 있다는 걸 깜빡했네[요]|{event} 옷도 은근 걱정이[에요|야]|{season}에 입을 것도 한 벌 더[요]
  {event}에 입을 것도 필요해[요]|{event} 옷도 같이 봐 {give}|{event}용으로도 하나 골라 {give}|{event} 때는 뭐 입[죠|지]?|{event} 코디도 부탁[드려요|해]|{when} {event}도 있는데 그것도 골라 {give}|{place} 갈 때 입을 것도 보여 {give}|{place} 갈 옷도 하나 더[요]|{errand} 갈 때 입을 옷도 필요한데[요]|{look}도 하나 짜 {give}
  {look}도 궁금해[요]|{look} 버전으로도 보여 {give}|{for} 옷도 사야 돼[요]|{for} 것도 한 벌 더 맞춰 {give}|{for} 걸로 새로 보여 {give}|일정이 {event}<로> 바뀌었어[요] 다시 골라 {give}|장소가 {place}<로> 바뀌어서 다시 부탁[드려요|해]|사실 {event}에 입을 거라 거기 맞게 다시[요]|끝나고 {place}도 가야 돼서 거기에도 맞는 걸로[요]
  다음 날 {event}에 입을 것도[요]|{garment}도 따로 하나 보고 싶어[요]|{described}도 사려고 했어[요] 보여 {give}|{bottom} 코디도 하나 더 볼래[요]|{season}에 입을 것도 미리 볼게[요]|{mood} 것도 한 벌 더 필요해[요]|{occasion:everyday/usual} 입을 것도 골라 {give}|두 번째로 {for} 옷 부탁[드려요|해]|{event} 갈 옷은 따로 추천해 {give}
  {event} 것도[요]|{event} 옷은[요]?|{event} 갈 땐 뭐 입어[요]?|{event}에 입을 건 또 뭐가 좋을까[요]?|{event} 코디도 해 줄 수 있어[요]?|{event}용도 한 벌 필요하네[요]|{event} 기준으로 다시 짜 {give}|{place} 갈 때는[요]?|{place} 버전도 보여 {give}|{look}<는> 뭐가 있어[요]?|{look}도 같이 살래[요]|{for} 건 없어[요]?
  {for} 옷도 봐 둘게[요] 보여 {give}|{garment}도 구경할래[요]|{season} 옷도 하나 골라 {give}|{when} {destination} 가는 것도 코디해 {give}|동생이 {event}에 입을 것도 골라 {give}|하나 더 필요한데 {for} 거[예요|야]

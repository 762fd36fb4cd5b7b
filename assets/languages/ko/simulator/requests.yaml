# How shoppers ask for clothes and answer the stylist. The test split holds out whole phrasings. Model-written.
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
show_me: |
  *그냥 (보여|추천해|골라) {give}|알아서 (해|골라|추천해) {give}|아무거나 {please}
  일단 (보여|하나 보여|추천해) {give}
  그만 물어보고 보여 {give}
  질문은 됐고 바로 {please}
  (다|전부|그냥) 맡길게[요]
  [맵시님|네] 마음대로 해 {give}
  (센스껏|적당히|랜덤으로) 골라 {give}
  빨리 보여 {give}
  뭐든 좋으니까 하나 {please}
  제일 (잘 나가는|자신 있는|인기 많은) 걸로 {please}
  보고 나서 정할게[요]
  묻지 말고 그냥 {please}
  아무 옷이나 괜찮으니 일단 볼게[요]
no_preference: |
  *상관없어[요]|아무거나[요]|(잘|) 모르겠어[요]|다 (좋아|괜찮아)[요]
  (딱히|별로|크게) 상관없어[요]
  아무거나 (괜찮아|좋아|상관없어)[요]
  뭐든 (좋아|괜찮아)[요]
  글쎄[요]
  몰라[요]
  어울리는 걸로 해 {give}
  추천해 [주시는|주는] 대로 할게[요]
  어느 쪽이든 괜찮아[요]
  생각 안 해 봤어[요]
  그건 신경 안 써[요]
  음.. 못 고르겠어[요]
  [편하신|편한] 대로 해 {give}
  가리는 건 없어[요]
  뭐가 나을까[요]? 정해 {give}
no_occasion: |
  *딱히 없어[요]
  특별한 일은 없어[요]|어디 가는 건 아니[에요|야]|아직 안 정했어[요]|정해진 데는 없어[요]|그냥 사고 싶어서[요]|특별히 갈 데는 없는데[요]|그냥 기분 전환하려고[요]|약속 같은 건 없고 그냥[요]
telling.occasion: |
  *{event}{polite_end}|{place}{polite_end}|{destination} 가[요]
  {when} {destination} 가[요]
  {destination} 갈 때 입을 거[예요|야]
  {when?} {event}<가> 있어[요]
  {look}{polite_end}
  {destination} 가려고[요]
  {event} 때 입으려고[요]
  {for} 옷[이요]
  {errand}[요]
  {because} {mood.adverb} 입고 싶어[요]
  {event}인데 {weather.said}
  {event}{polite_end}. {bottom}<로> {please}
  {destination} 갈 거[예요|야]
  {occasion:everyday/usual} (입을 거[예요|야]|입으려고[요]|입을 옷[이요])
  그냥 {occasion:everyday/usual} 입을 거[요]
  {event} 아니면 {event}{polite_end}
occasion:everyday/usual: |
  *평소에
  데일리로|일상에서|매일|주말에|동네에서|집 앞에서|평일에
telling.type: |
  *{main_type}{polite_end}|{bottom}<로> {please}|{main_type}<가> 좋아[요]
  {bottom}{polite_end}
  {detail} {bottom}{polite_end}
  {bottom}<로> (할게[요]|해 {give}|갈게[요])
  {bottom}<가> (좋겠어[요]|편해[요]|낫겠어[요]|좋을 것 같아[요])
  {-main_type}만 아니면 돼[요]
  {-main_type}<는> (싫어[요]|별로[예요]|안 입어[요]|빼 {give})
  {-type:skirt} 말고 {type:pants}{polite_end}
  {type:skirt}<나> {type:dress}{polite_end}
  *(첫 번째|두 번째|세 번째|마지막|앞에|뒤에) (거[요]|걸로[요]|걸로 해 {give})
  (1|2|3)번[이요]
  평소에 {bottom}만 입어[요]
  오랜만에 {bottom} 입어 볼까[요]?
  {-type:pants}.. 아니다 {type:skirt}<로> 할게[요]
  남자라서 {type:pants}{polite_end}
  {yes} {bottom}{polite_end}
  {yes}|(딱히|특별히|) 없어[요]|{no} 없어[요]
telling.mood: |
  *{mood} (느낌[이요]|거[요]|스타일[이요])|{mood.adverb}[요]
  {mood} (느낌|분위기|스타일)<로> {please}
  {mood} 게 좋아[요]
  {mood.adverb} 입고 싶어[요]
  {mood:any/stem}
  {mood:any/stem}했으면 {would_like}
  너무 {-mood} 건 싫어[요]
  {-mood} 것만 아니면 돼[요]
  (첫 번째|두 번째|마지막)[요]
  {mood} 쪽[이요]
  {mood} {bottom}{polite_end}
  좀 {mood:any/stem}해 보이게[요]
  (잘 보이고 싶어[요]|예뻐 보이면 돼[요]|연예인처럼[요]|힘 좀 주고 싶어[요])
  (딱히|특별히|) 없어[요]
tell_weather: |
  *{weather.said}|{season}{polite_end}
  {filler} {weather.said}
  (예보 보니까|그날은|거기는|아마|낮에는) {weather.said}
  {season}에 (가[요]|입을 거[예요|야])
  {season} 날씨[예요|야]
  {weather} {weather.adjective} 걸로 {please}
  {weather.said}. {outer}도 넣어 {give}
  (요즘|지금|오늘) 날씨 정도[요]
  실내에만 있을 거[예요|야]
  {weather.adjective} 옷이면 {would_like}
  (10|15|20|25|30)도
  (보통이[에요|야]|적당해[요]|좋대[요])
tell_colour: |
  *{colour}{polite_end}|{colour}<가> 좋아[요]
  {colour}<로> {please}
  {colour}<나> {colour}{polite_end}
  {-colour}만 아니면 돼[요]
  {-colour}<는> (싫어[요]|안 어울려[요]|빼 {give})
  {yes} {colour} 좋아해[요]
  {colour.adjective} {garment} 입고 싶어[요]
  (웜톤|쿨톤|봄 웜|여름 쿨)<라> 거기에 맞게[요]
  얼굴이 환해 보이는 색[이요]
  {colour}<면> {would_like}
  (딱히|특별히|) 없어[요]
tell_budget: |
  *{budget}{polite_end}
  {budget}<로> (해|맞춰) {give}
  {budget:any/bare}까지 (괜찮아[요]|가능해[요]|쓸 수 있어[요])
  다 해서 {budget}{polite_end}
  {budget:any/bare} 안 넘었으면 {would_like}
  쌀수록 좋아[요]
  최대한 (싸게|저렴하게)[요]
  {budget} 생각하고 있어[요]
  한 벌에 {budget}{polite_end}
  (5|10|15|20) 정도[요]
  예산은 따로 없어[요]
accept: |
  *{yes}|{yes}|{yes} 좋아[요]
  {yes} 그렇게 해 {give}
  {yes} 부탁[드려요|해]
  {yes} {offered}<로> {please}
  {offered} 좋아[요]
  좋은 생각이[에요|야]
  그게 (좋겠어|낫겠어|좋겠네)[요]
  (그럴까[요]?|그러[죠|자]|그럴게[요])
  (괜찮을 것 같아[요]|나쁘지 않네[요]|그것도 좋[죠|지])
  (당연하[죠|지]|물론이[죠|지]|콜|ㅇㅋ|ok|yes)
  {yes} (근데|대신|단) {colour}<로> 해 {give}
  {yes} {comparative} 걸로[요]
  {yes} {-colour}만 빼고[요]
  {yes} [감사합니다|고마워]
  {yes} 그리고 {garment}도 같이 보여 {give}
  음.. 한번 (볼게[요]|보여 {give})
decline: |
  *{no}|{no}|{no} 괜찮아[요]
  {no} (필요 없어[요]|됐어[요])
  필요 없(어[요]|을 것 같아[요])
  {-offered}<는> (싫어[요]|별로[예요]|빼 {give}|됐어[요])
  {no} {-offered} 말고 다른 걸로[요]
  {no} {garment}<로> {please}
  그건 (좀 별로[예요]|싫어[요]|좀..)
  (싫어[요]|별로[요]|됐어[요]|no)
  {-offered}<는> 이미 있어[요]
  그것보다는 {garment}<가> 좋아[요]
  {-offered} 없이 해 {give}
  굳이 안 그래도 될 것 같아[요]
  고맙지만 괜찮아[요]
  {-offered}<는> 잘 안 어울려서[요]

# How shoppers answer the stylist. The test split holds out whole phrasings. Model-written.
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
  {no_preference}. (그냥|일단|바로|) (보여|골라|추천해) {give}
  (됐고|됐으니까|모르겠고|아무튼) (옷이나|코디나|결과나) 보여 {give}
  (알아서|알아서 잘|전문가 눈으로) 부탁[드려요|해]
  (just show me|surprise me|anything|고고|ㄱㄱ)
  (추천해 [주시는|주는]|골라 [주시는|주는]) 거 (볼게[요]|입을게[요])|(그냥|일단) (아무 코디나|하나만|바로) (띄워|내놔|뽑아) 봐[요]|(믿고|그냥) (맡겨 볼게[요]|따를게[요])|질문 그만하고 (골라|추천해) {give}|(베스트|무난한 거|기본)<로> 보여 {give}
  기본 코디면 되니까 보여 {give}|제일 추천하는 거 하나 꺼내 {give}|추천하는 거 그대로 보여 {give}|그쪽 추천으로 부탁[드려요|해]|자세한 조건은 없으니 골라 {give}|생각하기 귀찮으니까 정해 {give}|보고 생각할 테니 띄워 {give}|센스에 맡길게[요]|어쨌든 코디 먼저 보고 싶어[요]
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
  (어디든|아무 데나|뭐든지|어떤 거든)[요]|(특별히|딱히) (생각한|원하는|정한) 건 없어[요]|(다|어느 거나) (비슷해[요]|무방해[요]|오케이)|(잘|아직) (모르겠네[요]|모름|감이 안 와[요])
  정한 게 없어서 뭐든[요]|뭐가 맞는지 스스로는 모르겠어[요]|추천하는 대로 따를게[요]|싫어하는 건 없어[요]|그런 건 아무래도 좋아[요]|원하는 건 딱히 없음|좋아 보이는 쪽으로[요]
no_occasion: |
  *딱히 없어[요]
  특별한 일은 없어[요]|어디 가는 건 아니[에요|야]|아직 안 정했어[요]|정해진 데는 없어[요]|그냥 사고 싶어서[요]|특별히 갈 데는 없는데[요]|그냥 기분 전환하려고[요]|약속 같은 건 없고 그냥[요]
  그냥 (옷이 필요해서[요]|구경하는 중이[에요|야]|새 옷이 갖고 싶어서[요])|(일정|계획)<는> (없어[요]|미정이[에요|야])|어디 가려는 건 아니고[요]|여기저기 두루 입으려고[요]|아무 때나 입을 거[요]
  여러 자리에 입고 싶어[요]|돌려 입을 옷이 필요할 뿐이[에요|야]|이렇다 할 일정은 없어[요]|어디 갈지는 안 정했어[요]|용도는 딱히 생각 안 했어[요]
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
  {errand} (가[요]|나가[요]|가는 길이[에요|야])|{with} (만나[요]|놀러 가[요]|밥 먹어[요])|{place}에서 (일해[요]|만나[요]|입을 거[예요|야])|{event} (때문에[요]|가려고[요]|용이[에요|야])|{place} 갈 때[요]|{event}에[요]
occasion:everyday/usual: |
  *평소에
  데일리로|일상에서|매일|주말에|동네에서|집 앞에서|평일에
  평상시에|보통 때|일상적으로|날마다|일상용으로|데일리용으로|출퇴근할 때|학교 다닐 때|회사 다닐 때|동네 다닐 때|잠깐 나갈 때|볼일 볼 때|장 볼 때|등하원할 때|주중에|생활하면서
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
  (그럼|그러면|그거|그것도) (좋[죠|지]|괜찮겠네[요]|좋겠다)
  {yes} (필요해[요]|넣어 {give}|보여 {give}|그걸로[요]|맞아[요])
  (있으면|그러면|그래 주면) (좋겠어[요]|좋[죠|지]|고맙[죠|지])
  (오 좋다|완전 좋아[요]|딱이네[요]|바로 그거[예요|야]|마음에 들어[요]|예쁘겠다)
  (싫지 않아[요]|안 될 거 없[죠|지]|해 보[죠|자] 뭐)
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
  (아니|아뇨|아니요) (그건|그거는) (안 입어[요]|말고[요]|빼고[요])
  (안 할래[요]|안 입을래[요]|패스할게[요]|사양할게[요]|없어도 돼[요])
  {no}. {reason} (안 돼[요]|싫어[요]|힘들어[요])
  (글쎄[요]|음|흠) 그건 (안 내켜[요]|[제|내] 취향이 아니[에요|야]|아닌 듯)
tell_detail: |
  *{need:any} (걸로|옷으로|거) {please}|{need:any} (거|것)<면> {would_like}
  {need:any} 게 (좋아[요]|낫겠어[요]|편해[요])
  {garment}(<로> {please}|{polite_end}|<가> 좋아[요]| 정도면 {would_like})
  {type:outer}<는> {outer}<로> {please}
  {type:top}<는> {comparative} 거, {type:outer}<는> {comparative} 걸로 보여 {give}
  너무 {need:any} (것|거)만 아니면 (돼[요]|{would_like})
  {yes}. {need:any} 걸로[요]
  {no}. {need:any} 게 좋아[요]
  {no}. {reason} {garment}<로>[요]
  {-garment}<는> 아니었으면 {would_like}
  {-garment} 빼고는 (다|) 좋아[요]
  둘 다 (좋아[요]|보여 {give}|괜찮은데 {garment}<가> 더 끌려[요])
  {need:any} 거[요]

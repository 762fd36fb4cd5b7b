# How shoppers ask for a change. The test split holds out whole phrasings. Model-written.
# {shown} and {also_shown} name two pieces of the outfit on show.
changing: |
  *{piece}(만|<를>|) {other} {swap}|{piece}만 바꿔 {give}|{piece}{subj} {too} {flaw}[요]|{shown}{subj} 마음에 안 들어[요]
  *{piece} (좀|) 바꿔 {give}
  {piece}<는> {other} {swap}
  {piece} 다른 (거|건|것도) (없[나요|어]?|있을까[요]?|보여 {give})
  {shown}<가> (별로[예요|야]|좀 아닌 것 같아[요]|[제|내] 스타일이 아니[에요|야]|안 어울리는 것 같아[요]|아쉬워[요]|이상해[요]|안 예뻐[요])
  {this} {shown}<는> (싫어[요]|별로|좀 그래[요]|못 입겠어[요]|좀..)
  {piece}<를> {a_bit} {comparative} 걸로 {swap}
  {a_bit} {comparative} {shown}<는> 없[나요|어]?
  {piece}<가> {a_bit} {if_it_were} {would_like}
  {shown}<가> {too} {flaw}[요]. {other} {swap}
  {piece}{subj} {colour}<로> {swap}
  {shown} (색이|색깔이|무늬가|디자인이|핏이|소재가) (별로[예요|야]|마음에 안 들어[요]|좀 그래[요])
  {shown} (색만|색깔만|색상을) {swap}
  {shown} 다른 색(으로 {swap}|으로 보여 {give})
  *{-bottom}( 말고| 대신|보다는) {bottom}<로> {swap}
  {-shoes} (말고|대신) {shoes}{polite_end}
  {-outer} (말고|대신에) {outer}<는> 어때[요]?
  {type:shoes}<는> {shoes}<로> {swap}
  {type:top}<를> {top}<로> {swap}
  *{described}<로> {swap}
  {described}<가> (더|) (좋을|나을) 것 같아[요]
  (역시|그냥|차라리) {garment}<로> (할래[요]|할게[요]|해 {give}|갈게[요])
  {=also_shown}<는> (좋은데|마음에 드는데|예쁜데|괜찮은데) {shown}<가> (별로[예요|야]|아쉬워[요]|{too} {flaw}[요])
  *{=also_shown}<는> (그대로 두고|놔두고|유지하고|두고) {shown}만 {swap}
  {=shown}만 (남기고|빼고|그대로 두고) (나머지는|다|전부) 바꿔 {give}
  *{=shown}<는> 마음에 들어[요]. 나머지는 {other} {swap}
  {this} {=shown}에 어울리는 다른 코디 {please}
  {shown}<랑> {also_shown} (둘 다|) {swap}
  {-shown}<는> (잘 안 입어[요]|싫어해[요]|불편해서 싫어[요]|안 좋아해[요])
  {shown}<는> 비슷한 게 (집에|이미) 있어[요]
  {type:shoes} 굽이 (너무 높아[요]|낮았으면 {would_like}|좀 있었으면 {would_like})
  (발 아플 것 같아[요]|오래 걸어야 해서[요]). 편한 {type:shoes}<로> {swap}
  {type:top}<는> (긴팔|반팔|민소매|브이넥|라운드넥)<로> {swap}
  {shown} (변경|교체|체인지|다른 거|바꿔)
  {this} {shown}<랑> 비슷한 걸로 더 보여 {give}
  {shown}<가> {=also_shown}<랑> 안 어울려[요]
  {garment}<는> 없[나요|어]?
  {garment}<로>도 볼 수 있을까[요]?
  {shown} 빼고는 다 (좋아[요]|마음에 들어[요])
  {piece}<는> {detail} 게 좋아[요]
  (위에|아래|밑에)만 {other} {swap}
  {piece} (다른 걸로|딴 거|다른 거)[요]
  {shown}만 (다시|새로) (골라|추천해) {give}
  {shown}<가> 마음에 (들지 않아[요]|안 드는데 다른 건 없을까[요]?)
  {shown}<는> {-colour} 말고 {colour}<로>[요]
  {shown} (더|좀 더) (길게|짧게|밝게|어둡게|편하게|심플하게) (해 {give}|안 될까[요]?)
  {=also_shown}<랑> {=shown}<는> 그대로 하고 {piece}만 {swap}
  {=shown}<는> 꼭 넣고 다시 짜 {give}
  나머지는 다 마음에 드는데 {shown}만 좀 {swap}
  {-shown} 말고 다른 (건|거) 없[나요|어]?
  {shown}<가> {too} (길어서|짧아서|튀어서|붙어서|화려해서) 못 입겠어[요]
  {shown}<는> [제가|내가] 소화 못 할 것 같아[요]
  {garment} (입고|입어 보고) 싶어[요]
  {garment}<는> 어떨까[요]?
  {described}{polite_end}
  {shown}<를> {colour.adjective} {garment}<로> {swap}
  {type:shoes}<는> 굽 (없는|낮은|있는) 걸로[요]
  {shown} 무늬 없는 건 없[나요|어]?
  {shown}<는> {event}에 안 맞는 것 같아[요]
  {shown}<가> {very?} {bad}|{shown}만 좀 {bad}|{=also_shown}<는> {good}. {shown}<는> {bad}|{shown} (색|길이|디자인)<가> {bad}. 바꿔 {give}
  {shown}<는> (좋은데|괜찮은데|예쁜데) (색이|길이가|가격이|소재가) (아쉬워[요]|걸려[요]|별로[예요|야])
  {=also_shown} {good}. {shown}만 {other} {swap}
  {=also_shown} {very} {good}! {shown}<는> {a_bit} {comparative} 게 낫겠어[요]
  {=also_shown}<는> (살게[요]|할게[요]|이걸로 할게[요]). {shown}<는> 다른 것도 볼래[요]
  {=shown}<는> (건드리지|바꾸지) 말고 {also_shown}만 {swap}
  {=shown}<는> (킵|고정|그대로|합격). {also_shown}<는> (탈락|다시|교체|다른 거)
  {=shown} (고정하고|킵하고|살리고) (다시|나머지 새로|딴 거) {please}
  {shown} (다른 색|다른 디자인|다른 종류|더 긴 거|더 짧은 거|더 싼 거)(은|도|) (없[나요|어]|있[나요|어]|안 나와[요])?
  {shown} (이거|그거) 말고[요]
  {shown}<가> (좀|영|살짝) (거슬려[요]|걸리네[요]|따로 놀아[요]|튀네[요]|에러네[요]|미스인 듯)
  {shown} (꼭|굳이) 이거여야 (해[요]|돼[요])? 다른 것도 보여 {give}
  {shown} (바꿔도|바꾸면|바꿔 주면) (돼[요]|안 돼[요]|어때[요])?
  {shown} 대신 (입을|신을|할) 만한 거 {seeking}
  {garment}<로> (하면|바꾸면|가면) (어때[요]|어떨까[요]|이상할까[요])?
  {reason} {-shown}<는> (못 입어[요]|안 돼[요]|무리[예요|야]|곤란해[요])
  {shown} (한 번만 더|또|다시|하나 더) (바꿔|보여) {give}
  {shown}도[요]|{shown}도 {swap}|이번엔 {shown}{polite_end}
  (같은|똑같은) {shown} {colour}<로> (있[나요|어]?|{swap})
  {shown}<를> {need:any} 걸로 {swap}
  {shown}<는> {need:any} 거였으면 {would_like}
  {shown} (기장|소매|허리|굽|통)<가> (길었으면|짧았으면|넉넉했으면|낮았으면) {would_like}
  {shown} 색을 {=also_shown}<랑> (맞춰|비슷하게 해|다르게 해) {give}
  {-garment} (싫다고|안 입는다고|빼 달라고) (했잖아[요]|했는데[요]|말했어[요])
  {garment} (달라고|보여 달라고) 했는데[요]
  (아니|아니요|아) {garment}(<요>| 말한 거[예요|야]|<라>니까[요])
  {garment}도 (괜찮아[요]|상관없어[요]|좋을 것 같아[요]|입을 수 있어[요])
  (생각해 보니|다시 보니|아무래도) {garment}<가> (낫겠어[요]|끌려[요]|맞는 것 같아[요])
  {shown} (얼마[예요|야]|비싸 보이네[요])? (더 싼|다른) 걸로 {swap}
  (change|swap|different|other) {garment:any/english}( please|)|{garment:any/english} (change|바꿔|다른 거)
wishing: |
  *{a_bit} {comparative} 걸로 {swap}|{a_bit} {mood.adverb} 해 {give}|{too} {flaw}[요]
  {a_bit} {comparative} (거|건|옷은|코디는) 없[나요|어]?
  전체적으로 {a_bit} {if_it_were} {would_like}
  {a_bit} {mood} (느낌|스타일|분위기)<로> {swap}
  {a_bit} {mood.adverb}
  *{a_bit} {comparative} 거
  *{colour}<로> {swap}
  {colour}<는> 없[나요|어]?
  *{-colour}<는> (싫어[요]|빼 {give}|안 어울려[요]|안 좋아해[요]|피하고 싶어[요])
  색이 {too} (어두워|밝아|튀어|칙칙해)[요]
  (무늬|꽃무늬|체크|줄무늬|레이스|프릴|로고|가죽|울)<는> (싫어[요]|없는 걸로 해 {give}|빼 {give})
  (면|린넨|울|데님|니트) 소재로 {swap}
  그날 {weather.said}. 거기에 맞게 {swap}
  {weather} {weather.adjective} 걸로 {swap}
  이렇게 입으면 (추울|더울|불편할) 것 같아[요]
  {body} 커버되는 걸로 {please}
  {body:any/adjective} 걸로 {swap}
  너무 {-mood} 것 같아[요]. {mood.adverb} 해 {give}
  {mood} 쪽이 더 좋아[요]
  (남자|여자|남성용|여성용) 옷으로 {swap}
  {event}에 입기엔 {too} {flaw}[요]
  노출이 (적은|없는) 걸로 해 {give}
  {colour} 포인트가 있었으면 {would_like}
  (S|M|L|XL|66|77) 사이즈 있는 걸로만 보여 {give}
  (좀|조금) 덜 (튀는|딱딱한|화려한|캐주얼한|격식 있는|어두운) (걸로[요]|걸로 {swap}|건 없[나요|어]?)
  {-colour} (말고|빼고)[요]
  {colour}{polite_end}
  {colour}<가> (좋아[요]|더 좋을 것 같아[요])
  {weather.said}. 괜찮은 걸로 다시 {please}
  {weather} 다시 골라 {give}
  좀 더 (따뜻하게|시원하게|밝게|어둡게|가볍게)( 해 {give}|[요])
  [제|내] 나이에는 {too} {flaw}[요]
  색을 (바꿔|통일해|좀 넣어) {give}
  {need:any} 걸로 {swap}|{need:any} 건 없[나요|어]?|{need:any} 게 (좋아[요]|필요해[요])
  {reason} 다른 걸로 {swap}|{reason} 이건 (힘들어[요]|안 될 것 같아[요]|못 입어[요])
  [저|나] (남자|여자)[<예요>|<야>]|(남자|남편|아빠|엄마)<가> 입을 (거[예요|야]|건데[요])|남성복으로 보여 {give}
  [저|나] (S|M|L|XL|55|66|77) (입어[요]|사이즈[예요|야])|발 사이즈는 (230|240|255|270)[이에요|이야]. 맞는 걸로[요]
  (울|니켈|가죽|폴리) 알레르기가 있어[요]|(피부가 예민해서|따가워서) (울|니트|합성 섬유)<는> 안 돼[요]
  (그날|당일에|거기는|행사 날|가는 날) {weather.said}|(그날|거기) {weather} 이걸로는 안 되겠어[요]
  (색|색깔|예산|가격|소재|무늬|길이)<는> (상관없어[요]|아무거나 괜찮아[요]|신경 안 써도 돼[요]|이제 상관없어[요])
  (아까|방금) 말한 (색|예산|조건|소재)<는> (취소할게[요]|빼 {give}|잊어 {give})|{colour}도 (괜찮아[요]|상관없어[요])|꼭 {=colour} 아니어도 돼[요]
  (아|아니|역시|그냥) {colour}<로> (할게[요]|할래[요]|갈게[요]|하자)
  {colour}<는> (어때[요]|어떨까[요])?|{colour} 버전도 (있[나요|어]?|볼래[요])|같은 걸로 색만 다르게[요]
  (너무|좀) (평범해[요]|심심해[요]|과해[요]|아줌마 같아[요]|애 같아[요]|정장 같아[요]|교복 같아[요]|꾸민 티 나[요])
  (더|좀 더) (예쁘게|멋있게|과감하게|젊게|힙하게|격식 있게|봄 느낌 나게) (안 돼[요]?|해 {give}|가[죠|자])
  (이것보다|지금보다|이거보단) {comparative} (거|걸로|느낌으로)[요]
  위아래 색이 (겹쳐[요]|안 맞아[요]|따로 놀아[요])|(온통|전부) {-colour}<라> 답답해[요]
  (something|more) (warmer|casual|formal|brighter|cheaper|cute)( please|)
wanting_another: |
  *다른 (거|것도|코디도|코디) 보여 {give}|다른 거|{other} {swap}
  *(다른|딴) (건|거) 없[나요|어]?
  *다시 (추천해|골라|해) {give}
  *(전부|다|싹 다|통째로|전체적으로) 바꿔 {give}
  (하나|몇 개|좀) 더 보여 {give}
  (다음|다음 거|또|하나 더|한 번 더|패스|next)
  완전히 다른 (느낌|스타일)<로> {please}
  이거 말고[요]
  이런 거 말고 {other} {please}
  비슷한 느낌으로 또 있[나요|어]?
  다른 (후보|조합|옵션)도 (보고 싶어[요]|궁금해[요])
  새로 (짜|뽑아|맞춰) {give}
  좀 더 (볼래[요]|구경할래[요]|보고 정할게[요])
  또 뭐 있[어요|어]?
  (딴 거|다른 거|딴 것도|다른 버전|다른 안|플랜 B)[요]|(이거|이것) 말고 (또|더|딴 건) 없[나요|어]?|이게 (다|전부|최선)[<예요>|<야>]?|더 없[나요|어]?|(다시|다시[요]|한 번 더[요]|리롤|넘겨|다음[이요])
  (비교해 보게|고르게|참고하게) (하나|몇 개) 더 (뽑아|보여) {give}|다른 것도 (궁금해[요]|볼 수 있을까[요]?|구경하고 싶어[요])|(another one|something else|more|show me more|try again)|싹 (갈아엎어|새로 해) {give}|두 번째 안은[요]?
adding: |
  *{outer}도 (추가해|넣어|같이 보여) {give}
  위에 걸칠 {type:outer}도 {seeking}
  (추울|쌀쌀할) 것 같은데 {outer} 하나 (더해|추가해) {give}
  {outer} 추가
  여기에 어울리는 {outer} {seeking}
  {type:outer}<는> 뭐 입[어요|어]?
  {outer}<를> 같이 입고 싶어[요]
  {outer}까지 포함해서 보여 {give}
  {detail} {outer} 하나 걸치면 {would_like}
  걸칠 {type:outer}<가> 있었으면 {would_like}
  {type:outer}도 필요해[요]
  (위에|겉에) (뭐|뭘) (걸치[죠|지]|입으면 좋을까[요]|하나 더 입을까[요])?|걸칠 (거|것)도 {seeking}|{outer}<는>[요]? 같이 보여 {give}|밤에 추울까 봐 {outer}도 챙기고 싶어[요]|{type:outer}<가> 빠졌네[요]
removing: |
  *{-type:outer}<는> (빼 {give}|필요 없어[요])
  {-type:outer} 없이 (보여|해) {give}
  더울 것 같아서 {-type:outer}<는> 안 입을래[요]
  {-outer} (빼고|빼|제외|삭제)
  {-outer}<는> 없어도 될 것 같아[요]
  {-type:outer}<는> 있으니까 (빼|제외해) {give}
  실내라서 {-type:outer}<는> 됐어[요]
  {-outer}만 빼면 {would_like}
  {-outer}<는> (벗을래[요]|안 걸칠래[요]|과한 것 같아[요]|짐만 돼[요])|{-type:outer}까지는 (필요 없어[요]|안 사[요])|{-outer} 빼면 어때[요]?
haggling: |
  *{a_bit} (싼|저렴한) 걸로 {swap}|{too} 비싸[요]|{budget}<로> (맞춰|해) {give}
  *더 (싼|저렴한) (거|건) 없[나요|어]?
  가격이 (부담돼[요]|좀 세네[요]|부담스러워[요])
  예산 (초과[예요|야]|오버[예요|야]|넘어[요])
  {shown}<가> {too} 비싸(네[요]|[요])
  {shown}만 싼 걸로 {swap}
  {piece}<는> {budget}<로> {swap}
  예산을 {budget:any/bare}<로> (줄일게[요]|올릴게[요]|바꿀게[요])
  (좀|더) 싸게 (안 될까[요]?|맞춰 {give})
  가격 좀 낮춰 {give}
  {budget:any/bare}밖에 없어[요]
  비싸도 되니까 더 좋은 걸로 {please}
  그렇게까지는 못 써[요]. 가성비 좋은 걸로[요]
  (비싸|비싸다|비싸네[요]|헉 비싸|가격 실화[예요|야]?|너무 비싼데[요])|(반값|절반 가격|그 반) 정도로 (안 돼[요]?|맞춰 {give})|(제일|가장|최대한) (싼|저렴한) (걸로|조합으로) {please}
  (학생이라|월급 전이라|이번 달은) (돈이 없어[요]|빠듯해[요]). (싼 걸로|저렴하게)[요]|예쁜데 (가격이 사악하네[요]|지갑이 못 버텨[요]|예산이 모자라[요])|{budget:any/bare} (밑으로|아래로|안쪽으로) (안 돼[요]?|내려 {give}|가능해[요]?)
  {budget:any/bare}까지는 (괜찮아[요]|쓸 수 있어[요]|올려도 돼[요])|예산은 {budget}[<예요>|<야>]|(too expensive|cheaper please|cheaper)|{sum}만 더 (깎아|줄여) {give}
going_back: |
  *(아까|처음|이전) (거|코디)<로> (돌아가|돌려|다시 보여|해) {give}
  *(아까|처음|전에) 게 (더|) (나아[요]|나은 것 같아[요]|좋았어[요]|낫네[요])
  첫 번째 (거|코디) 다시 보여 {give}
  원래대로 (해|돌려) {give}
  방금 (바꾼 거 취소해|전 걸로 되돌려) {give}
  아까 그 {shown}<로> 다시 {swap}
  (이전으로|뒤로|되돌리기|취소)
  맨 처음에 보여 [주신|준] 거 다시 볼 수 있[나요|어]?
  바꾸기 전이 더 예뻐[요]
  {shown}<는> 아까 걸로[요]
  (역시|그냥|아무래도) (처음|첫 번째|아까|먼저) (게|것이|코디가) (제일 낫네[요]|좋아[요]|끌려[요])|(처음|첫 번째|두 번째|아까 그|전에) (걸로|코디로) (할게[요]|할래[요]|갈게[요])|아까 (거|그거) (다시|한 번 더) (볼래[요]|띄워 {give})
  괜히 바꿨네[요]. 돌려 {give}|{shown}만 (원래|전에|처음) 걸로 {swap}|(undo|go back|이전 거|전 거)
tell_piece: |
  *{shown}{polite_end}|{piece}{polite_end}|(전부|다|전부 다)[요]
  {shown}만[요]
  {shown}<랑> {also_shown}{polite_end}
  {shown}<가> (제일|좀|특히) (별로[예요|야]|걸려[요]|아쉬워[요])
  (색|색깔|분위기|디자인|기장|핏){polite_end}
  그냥 (다|전체적으로) (별로[예요|야]|바꿔 {give})
  {=shown} 빼고 다[요]
  (위에|아래|첫 번째|두 번째|마지막) 거[요]
  {filler} {shown}?
  {shown}부터 바꿔 {give}
  {yes} 바꿔 {give}
  *{yes}
  {shown}<가> 문제[예요|야]|다른 건 괜찮고 {shown}{polite_end}|{too} {flaw}[요]|딱 집어 말하긴 어려워[요]

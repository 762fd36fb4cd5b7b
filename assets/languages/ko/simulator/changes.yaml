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
  {shown} (딴 걸로|새 걸로|다른 걸로) (갈아|갈아 끼워|가져와) {give}
  {piece} 다른 (후보|옵션|선택지)<는>[요]?
  {shown}<가> (영|도무지|좀) (아니다|아닌데[요]|안 끌려[요]|눈에 안 차[요])
  {shown}<는> (괜찮은데|좋은데) {too} (비싸[요]|길어[요]|어두워[요])
  {shown} (좀|조금) (낮출|줄일|바꿀|고칠) 수 (있을까[요]|없을까[요]|있[나요|어])?
  {garment}<로> (가능할까[요]|될까[요]|안 되[나요|나])?
  {garment}도 (좋아[요]|나쁘지 않겠네[요]|한번 볼래[요])
  {shown}<가> {too} (높아|길어|짧아|불편해|더워) 보여[요]
  {-shown} (입으면|신으면) (불편해[요]|아파[요]|뚱뚱해 보여[요]|신경 쓰여[요])
  {shown}도 (같이|마저|한번) (바꿔|손봐) {give}
  {shown}<가> 옥에 티[예요|야]|{shown}<가> 다 망치네[요]|{shown}<가> 분위기를 깨[요]|{shown} 혼자 붕 떠 있어[요]|{shown}<가> 겉도는 느낌이[에요|야]|{shown} 때문에 망설여져[요]|{shown}만 아니면 바로 샀을 텐데[요]
  {shown}만 어떻게 좀 안 될까[요]?|{shown} 좀 어떻게 해 봐[요]|{shown}에서 확 깨네[요]|{shown}<는> 에바[예요|야]|{shown} 불호|{shown} 아웃|{shown} 탈락|{shown} 리롤|{shown} 체인지 플리즈|{shown} 선수 교체[요]
  {shown} 좀 치워 주고 딴 거[요]|{shown}<는> 재고해 {give}|{shown}<는> 다시 생각해 봐[요]|{shown}에 손이 안 가[요]|{shown}<가> 눈엣가시[예요|야]|{shown}<가> 좀 짜치네[요]|{shown}<가> 파이다|{shown} 딴 거 없능교
  {shown} 쪼까 바꿔 줘|{shown}<는> 우리 할머니 거 같아[요]|{shown}<는> 아빠 옷장에서 꺼낸 것 같아[요]|{shown}<는> 유행 다 지난 것 같은데[요]|{shown}<는> 너무 흔해[요]|{shown}<는> 친구랑 겹쳐[요]|{shown}<는> 지난달에 똑같은 거 샀어[요]
  {shown}<는> 관리하기 힘들 것 같아서 딴 걸로[요]|{shown}<는> 자신이 없네[요]|{shown}에는 정이 안 가네[요]|{shown}<가> 최선은 아닌 것 같아[요]|{shown} 자리에 다른 게 오면 어떨까[요]?|{shown}만 몇 개 더 넘겨 볼 수 있[나요|어]?
  {shown} 2안도 보여 {give}|{shown} 하나만 손보면 완벽하겠어[요]|다 와 가[요]. {shown}만 바꾸면 돼[요]|90점인데 {shown}에서 10점 깎였어[요]|엄마가 {shown}<는> 아니래[요]|친구한테 보여 줬더니 {shown}만 바꾸래[요]
  자꾸 바꿔서 미안한데 {shown} 한 번만 더[요]|{=also_shown}<는> 찰떡인데 {shown}<가> 영 아니[에요|야]|{=also_shown}<가> 아까워[요]. {shown}<를> 더 나은 걸로[요]|{=also_shown}<는> 박제하고 {shown}만 돌려 {give}
  {=shown} 하나 건졌네[요]. 나머진 다시[요]|{=shown} 기준으로 나머지를 새로 맞춰 {give}|{=shown}<는> 죽어도 못 빼[요]. 딴 걸 바꿔 {give}|{shown}<랑> {also_shown}<가> 서로 싸우는 것 같아[요]|{garment}<라>면 더 좋았을 텐데[요]
  여기에 {garment}<면> 딱일 것 같은데[요]|{garment} 넣은 버전이 궁금해[요]|은근히 {garment}<를> 기대했는데[요]|사실 {garment} 생각하고 있었어[요]|갑자기 {garment}<가> 땡기네[요]|{garment} 쪽으로 틀어 볼까[요]?
  {garment}<로> 갈아탈래[요]|{-shown} 자리에 {garment} 넣어 {give}|{-shown} 빼고 {garment} 투입|말을 안 했는데 {-shown}<는> 원래 안 입어[요]|{-shown}<는> 회사에서 금지[예요|야]|{-shown}<는> 안 좋은 기억이 있어서[요]
  {reason} {type:shoes}<가> 걱정이[에요|야]. 바꿔 {give}|이 {type:shoes} 신으면 발 다 까지겠어[요]|{shown}<가> {too} {flaw}[요]. 이건 안 되겠어[요]|{shown}<가> {a_bit} {if_it_were} 소원이 없겠어[요]
  {shown}<가> {colour}<면> 바로 살 텐데[요]|{shown} 톤만 살짝 (낮춰|올려|죽여) {give}|{shown}<는> {mood} 쪽으로 다시 골라 {give}|can you change the {garment:any/english}
  i don't like the {garment:any/english}
  처음엔 몰랐는데 볼수록 {shown}<가> 걸려[요]|딴 건 손댈 데가 없는데 {shown}<가> 발목을 잡네[요]|{shown}<는> [제가|내가] 입으면 그 느낌이 안 날 것 같아[요]|{shown}<는> 좀 더 고민해 볼 여지가 있어 보여[요]|{shown}<는> 다른 선택지가 있으려나[요]
  {shown}<가> 달라지면 분위기가 확 살 것 같은데[요]|{shown} 말인데[요], 딴 것도 있[죠|지]?|{shown}<는> 솔직히 돈 주고 안 살 것 같아[요]|{shown}<는> 교복 생각나서 싫어[요]|{shown}<는> 전 애인이 입던 거랑 똑같아서 싫어[요]
  {shown}<가> 얼굴색이랑 안 맞을 듯해[요]|{shown}<가> 체형 단점을 부각할 것 같아[요]|{shown} 핏이 어정쩡해[요]|{shown} 길이가 애매하네[요]|{shown} 무늬가 정신 사나워[요]|{shown} 색이 붕 떠[요]|{shown}<가> 싼 티 나 보여[요]
  {shown}<가> 계절에 안 맞아 보여[요]|{shown} 저건 진짜 아니다|{shown} 왜 저래 바꿔 {give}|{shown} 갈아 치워 {give}|{shown}만 새로 뽑기|{shown} 딴 거 ㄱ|{shown} 노노 딴 거|{shown} 교체 요청[드립니다|할게]
  {shown} 변경 가능 여부 확인하고 바꿔 {give}|번거롭겠지만 {shown} 쪽만 다시 봐 {give}|마지막으로 {shown}만 바꾸고 살게[요]|{shown}만 바꿔 주면 바로 결제할게[요]|{=also_shown}<는> 백 점, {shown}<는> 오십 점이[에요|야]
  {=also_shown} 보고 설렜는데 {shown} 보고 식었어[요]|{=also_shown}에 비해 {shown}<가> 약해[요]|{=shown}<는> 합격이니까 그거 빼고 새로[요]|{=shown}에 맞춰서 딴 걸 다 갈아 {give}|아무리 생각해도 {garment}<가> 답인 것 같아[요]
  친구는 {garment}<가> 낫다는데 그걸로 보여 {give}|{garment}<로> 했으면 어땠을까 싶네[요]|혹시 {garment} 버전은 무리일까[요]?|이 느낌 그대로 {garment}<로>만[요]|{-shown}<는> 포기하고 {garment}<로> 갈래[요]
  {-shown} 입을 자신이 없어서 {garment}<가> 나아[요]|{shown}<는> {a_bit} {comparative} 놈으로[요]|{shown}<가> {need:any} 거면 딱인데[요]|{shown}만 {colour}<로> 물들여 {give}
  {piece} 다른 것도 있[나요|어]?|{piece} 다른 건 뭐 있어[요]?|{piece} 딴 거 없어[요]?|{piece}만 다시 골라 {give}|{piece}만 새로 추천해 {give}|{piece} 하나만 더 보여 {give}|{piece} 다른 종류도 볼래[요]|{piece} 교체[요]|{piece} 변경[이요]|{piece} 체인지|{piece}만 다시[요]|{piece} 딴 거[요]|{piece} 다른 거 추천 좀
  {piece} 변경 가능[한가요|해]?|{piece}만 따로 바꿀 수도 있어[요]?|{piece} 바꿔도 돼[요]?|{piece} 바꾸는 게 낫겠어[요]|{piece}<는> 바꿔야 될 것 같아[요]|{piece} 하나만 바꾸면 될 듯[요]|{piece}만 바꾸면 딱일 것 같아[요]|{piece}만 좀 어떻게 안 될까[요]?|{piece} 다른 후보 있어[요]?|{piece} 선택지 더 없어[요]?|{piece}<는> 좀 더 보고 싶어[요]
  {piece} 몇 개 더 볼 수 있을까[요]?|{piece} 다시 한번 찾아봐 {give}|{piece}<는> 다른 제품으로 부탁[드려요|해]|{piece} 다른 상품으로 볼게[요]|{piece} 이거 말고[요]|{piece}<는> 이거 말고 딴 거|{piece} 이것밖에 없어[요]?|{piece} 더 예쁜 건 없어[요]?|{piece} 좀 괜찮은 걸로 다시[요]|{piece} 다른 모양으로 해 {give}
  {piece} 다른 느낌으로 가 볼까[요]|{piece}<는> 딴 걸로 할게[요]|{piece}<는> 다른 걸로 하고 싶은데[요]|{piece} 바꾼 것도 보고 싶네[요]|{piece}만 다르게 해서 보여 {give}|{piece} 바꿔서 한 번 더[요]|나머지는 그대로 두고 {piece}만 {swap}|딴 건 놔두고 {piece}만 다시 봐 {give}|다른 건 건드리지 말고 {piece}만[요]|이 코디에서 {piece}만 {swap}
  여기서 {piece}만 딴 걸로[요]|이대로 하고 {piece}만 {other}[요]|여기에 어울리는 다른 {piece} 있어[요]?|같은 코디에 {piece}만 다른 버전으로[요]|{piece} 빼고는 다 좋아서 그것만 바꿀게[요]|딱 {piece} 하나만 {swap}|일단 {piece}부터 {swap}|우선 {piece} 먼저 바꿔 볼게[요]|마지막으로 {piece}만 한 번 더 {swap}|이번엔 {piece} 바꿔 [볼게요|보자]
  {piece}도 같이 {swap}|{piece}도 다른 거 볼 수 있[나요|어]?|{piece} 또 바꿔도 될까[요]?|자꾸 바꿔서 [죄송한데|미안한데] {piece} 한 번만 더[요]|다른 {piece}<는> 없[나요|어]?|다른 {piece}<로> 매치해 {give}|더 어울리는 {piece} 없을까[요]|{piece} 비슷한 걸로 다른 거 있어[요]?|{piece}<는> 아예 다른 스타일로 가고 싶어[요]
  {piece} 다음 거 보여 {give}|{piece} 다른 브랜드 걸로 {swap}|{shown}<가> 좀 별로[예요|야]|{shown}<는> [제|내] 취향이 아니[에요|야]|{shown}만 좀 아쉽네[요]|{shown}<가> 좀 걸려[요]|{shown}<가> 영 아닌데[요]|{shown}<는> 좀 아닌 듯[요]|{shown} 별론데[요]|{shown} 맘에 안 듦|{shown} 안 예뻐[요]|{shown} 좀 이상해[요]
  {shown}<가> 안 어울리는 것 같아[요]|{shown}만 따로 노는 느낌이[에요|야]|{shown}<는> [저한테|나한테] 안 어울릴 것 같아[요]|{shown}<는> 손이 안 갈 것 같아[요]|{shown}<는> 소화 못 할 것 같은데[요]|{shown}<가> 좀 애매하네[요]|{shown} 디자인이 마음에 안 들어[요]|{shown} 색깔이 별로[예요|야]|{shown} 핏이 안 예쁜 것 같아[요]|{shown} 무늬가 싫어[요]
  {shown} 재질이 마음에 안 드네[요]|{shown} 길이가 어중간해[요]|{shown} 모양이 좀 그래[요]|{shown}<는> 썩 안 끌려[요]|{shown}<가> 제일 마음에 안 들어[요]|{shown}<가> 좀 에러네[요]|{shown} 때문에 망설여져[요] 바꿔 {give}|{shown}<는> 너무 흔한 것 같아[요]|{shown}<가> 아줌마 같아[요]|{shown}<가> 아저씨 같아 보여[요]
  {shown}<가> 너무 애들 거 같아[요]|{shown}<는> [제|내] 나이엔 좀 그렇네[요]|{shown} 유행 지난 것 같아[요]|{shown}<가> 좀 싸 보여[요]|{shown}<가> 계절에 안 맞는 것 같아[요]|{shown}<는> 그 자리에 안 맞을 것 같아[요]|{shown} 색이 [저한테|나한테] 안 받아[요]|{shown}<는> 자신이 없어[요]|{shown}<가> 생각했던 거랑 달라[요]
  {shown}만 빼면 다 괜찮은데 그게 별로[예요|야]|{shown}<는> 비슷한 게 집에 있어서 다른 걸로[요]|{shown} 똑같은 거 있어[요] 딴 거 보여 {give}|{shown}<는> 얼마 전에 사서 다른 게 좋겠어[요]|{shown}<는> 관리하기 힘들 것 같아서 {other} {swap}|{shown} 때 잘 탈 것 같은데 딴 거 없어[요]?|{shown} 구김 많이 갈 것 같아서 바꿀래[요]
  {shown}<는> 회사에서 안 될 것 같아[요] 바꿔 {give}|엄마가 {shown}<는> 별로래[요] 다른 거 있어[요]?|남편이 {shown} 바꾸라네[요]|친구가 {shown}<는> 아니래[요] 딴 걸로[요]|{shown} 사이즈가 안 맞을 것 같아서 다른 걸로 볼게[요]|{shown} 말고 다른 건 없을까[요]?|{shown} 대신할 만한 거 있어[요]?|{shown} 대신 뭐 다른 거 추천해 {give}
  {shown} 빼고 딴 거 넣어 {give}|{shown}<는> 패스하고 다른 걸로[요]|{shown}<가> {too} {flaw}서 바꾸고 싶어[요]|{shown}<가> {too} {flaw}서 별로[예요|야]|{shown}<가> {flaw}서 딴 걸로 할래[요]|{shown} {too} {flaw}[요] 다른 거 없어[요]?|{shown}<는> [저한텐|나한텐] {too} {flaw}[요]
  사진으로 보니까 {shown}<가> {too} {flaw}[요]|다시 보니 {shown}<가> 좀 {flaw}[요]|{piece} {a_bit} {comparative} 거 있어[요]?|{piece}<는> 이것보다 {comparative} 게 좋아[요]|{piece}만 {a_bit} {comparative} 걸로[요]|{piece} {comparative} 것도 보여 {give}|{piece}<는> {comparative} 게 나을 것 같아[요]
  {piece}<를> {a_bit} {comparative} 걸로 하면 좋겠어[요]|{piece}<는> {comparative} 쪽으로 부탁[드려요|해]|{piece} {comparative} 버전은 없어[요]?|{piece}<가> 지금보다 {if_it_were} 해[요]|{piece}만 좀 {if_it_were} 딱인데[요]|{piece} {a_bit} {if_it_were} 하는데[요]
  {a_bit} {comparative} {piece} 없을까[요]?|{comparative} {piece}<로> 다시 찾아 {give}|이거보다 {comparative} {piece}<로> 할게[요]|{piece}<는> {mood} 걸로 가고 싶어[요]|{piece}만 {mood.adverb} 바꿔 {give}|{piece} 좀 {mood} 느낌으로[요]|{piece}<는> {need:any} 걸로 {swap}
  {piece} {need:any} 건 없어[요]?|{reason} {piece}<는> 바꿔야겠어[요]|{reason} {piece}<는> 편한 걸로 부탁[드려요|해]|{piece} 색만 바꿔 {give}|{piece} 다른 색으로 보여 {give}|{piece} 색상 변경해 {give}|{piece}<는> {colour}<로> 할게[요]|{piece} {colour}<로>[요]|{piece}만 {colour}<로> 바꿔 볼래[요]
  {piece}<는> {colour}<가> 더 나을 것 같아[요]|{piece} {colour}<면> 좋겠는데[요]|{piece} 색깔을 {colour} 쪽으로 해 {give}|{colour.adjective} {piece}<로> 바꿔서 보여 {give}|여기엔 {colour.adjective} {piece}<가> 낫겠어[요]|{piece} {-colour} 말고 {colour}<로>[요]|{piece}<는> {-colour}만 아니면 돼[요]
  {piece} {-colour}<는> 싫어[요]|{piece} 색 좀 밝게 해 {give}|{piece} 톤을 좀 낮춰 {give}|{piece} 색을 위아래 맞춰서 바꿔 {give}|{piece} 무늬 없는 걸로 해 {give}|{piece} 로고 없는 걸로[요]|{piece} 그냥 기본으로 바꿔 {give}|{piece} 장식 없는 게 좋아[요]|{piece} 포인트 있는 걸로 바꿔 볼까[요]|{piece} 소재 다른 걸로 부탁[드려요|해]
  {piece} 좀 덜 튀는 걸로[요]|{piece} 요즘 유행하는 걸로 바꿔 {give}|{piece} 잘 나가는 걸로 바꿔 {give}|{piece}만 좀 좋은 걸로 하고 싶어[요]|{=shown}<는> 좋은데 {also_shown}<가> 별로[예요|야]|{=shown}<는> 그대로 두고 {also_shown} 바꿔 {give}|{=shown}<는> 할 거고 {also_shown}만 다시[요]
  {=shown}<는> 맘에 드는데 {also_shown}<는> 딴 거 없어[요]?|{=shown}에 맞춰서 {also_shown} 다시 골라 {give}|{=shown}<는> 살게[요] {also_shown}만 다른 걸로 보여 {give}|{=shown} 말고 {also_shown} 바꿔 달라는 거였어[요]|{=shown}<는> 오케이 {also_shown}<는> 교체|{=shown}<는> 남기고 나머지 다 바꿔 {give}
  {=shown}만 두고 다른 건 새로 맞춰 {give}|{=shown}에 어울리는 걸로 나머지 다시[요]|{=shown} 빼고 전부 바꾸고 싶어[요]|{shown}<랑> {also_shown} 둘 다 바꿔 {give}|{shown}하고 {also_shown}<는> 다른 걸로 볼게[요]|{shown}도 별로고 {also_shown}도 별로[예요|야]|{shown}<가> {=also_shown}<랑> 안 맞아[요] 바꿔 {give}
  {shown} 바꾸고 {also_shown}도 다른 거 보여 {give}|{-type:skirt} 말고 {type:pants}<로> 할게[요]|{-type:skirt}<는> 불편해서 {type:pants}<가> 좋겠어[요]|{-type:skirt}<는> 잘 안 입어[요] 바꿔 {give}|{-type:pants} 대신 {type:skirt} 입고 싶어[요]|{-type:pants}보다는 {type:dress}<가> 나을 것 같아[요]
  {-type:dress} 말고 위아래 따로 된 걸로[요]|{-type:dress}<는> 부담스러워서 {type:pants}<로>[요]|{-type:jeans} 말고 {type:slacks}<로> 가[요|자]|{-type:jeans}<는> 안 된대[요] 다른 걸로[요]|{-type:slacks}<는> 맨날 입어서 {type:jeans}<로> 할래[요]|{-type:shorts}<는> 좀 그렇고 긴 걸로[요]
  {-type:leggings}<는> 민망해서 못 입어[요]|{-type:heels}<는> 못 신어[요]|{-type:heels} 말고 {type:flats}<로> 부탁[드려요|해]|{-type:dress-shoes} 신으면 발 아파서 {type:sneakers}<로>[요]|{-type:sneakers} 대신 {type:loafers} 신을게[요]|{-type:boots}<는> 신고 벗기 귀찮아[요] 딴 걸로[요]
  {-type:sandals} 말고 앞 막힌 걸로[요]|{-type:sweater}<는> 따가워서 {type:shirt}<로> 해 {give}|{-type:shirt}<는> 다리기 귀찮으니까 {type:tee}<로>[요]|{-type:blouse} 말고 그냥 {type:tee} 입을래[요]|{-type:hoodie}보다 {type:sweatshirt}<가> 좋아[요]|{-type:coat} 말고 {type:puffer} 보여 {give}
  {-type:jacket} 대신 {type:cardigan}<로> 해 볼까[요]|{-type:puffer}<는> 부해 보여서 {type:coat}<로> 할게[요]|밑에는 {bottom}<로> 바꿔 {give}|아래를 {bottom}<로> 하고 싶어[요]|위에는 {top}<가> 낫겠어[요]|안에 입는 걸 {top}<로> {swap}|이너만 {top}<로> 해 {give}|겉에는 {outer}<로> 바꿀게[요]
  {=type:shoes}<는> {shoes}<로> 부탁[드려요|해]|그냥 {shoes} 신는 걸로 바꿔 {give}|{garment}<로> 바꾼 거 보고 싶어[요]|{garment} 버전으로도 보여 {give}|차라리 {garment}<가> 낫겠어[요]|역시 {garment}<로> 할래[요]|생각해 보니 {garment}<가> 좋겠어[요]|{garment}<로> 변경할게[요]|{garment}<로> 바꿔서 다시 맞춰 {give}
  이거 말고 {described}<로>[요]|[제가|내가] 말한 건 {garment}인데[요] 바꿔 {give}|{garment}<로> 해 달라고 했잖아[요]|이 느낌 그대로 {bottom}<로> 해 {give}|위에 것만 바꿔 {give}|밑에 거 다른 걸로[요]|위에가 별로[예요|야]|아래만 다시 골라 {give}|안에 입은 거 딴 걸로 해 {give}|겉에 걸친 거 바꿔 {give}|이너 다른 거 없어[요]?|신는 것만 바꿀게[요]
  {type:top} 목이 너무 파였어[요]|{type:top} 소매 긴 걸로 바꿔 {give}|{type:top} 반팔로 해 {give}|{type:top} 엉덩이 덮는 걸로[요]|{type:top} 비치지 않는 걸로 부탁[드려요|해]|{type:top} 브이넥으로 바꿀 수 있어[요]?|{type:top} 카라 있는 걸로 해 {give}|{type:top} 크롭은 못 입어[요]|{type:top} 품 넉넉한 걸로 다시[요]
  {type:top} 목 답답한 건 싫어[요]|{type:bottom} 통 넓은 걸로 바꿔 {give}|{type:bottom} 허리 밴딩으로 해 {give}|{type:bottom} 무릎 아래로 오는 걸로[요]|{type:bottom} 하이웨스트로 보여 {give}|{type:bottom} 너무 달라붙는 건 싫어[요]|{type:bottom} 기모 있는 걸로 바꿀래[요]|{type:bottom} 잘 늘어나는 걸로 부탁[드려요|해]
  {type:shoes} 굽 낮은 걸로 바꿔 {give}|{type:shoes} 굽 좀 있는 걸로 해 {give}|{type:shoes} 발 아플 것 같아[요] 딴 걸로[요]|{type:shoes} 발볼 넓은 걸로 다시[요]|{type:shoes} 끈 없는 게 좋아[요]|{type:shoes} 안 미끄러운 걸로 바꿔 {give}|{type:shoes} 오래 걸어도 되는 걸로 해 {give}|{type:outer} 모자 달린 걸로 바꿔 {give}
  {type:outer} 너무 무거워 보여[요]|{type:outer} 기장 짧은 걸로 다시 볼게[요]|{type:outer} 지퍼 있는 걸로 해 {give}
  {piece} 바꾸기|{piece} 바꿀게[요]|{piece} 바꿔 봐[요]|{piece} 바꿔 주셈|{piece} 바꿔 주삼|{piece} 다시|{piece} 재추천|{piece} 수정해 {give}|{piece}만 수정할게[요]|{piece} 변경 원[합니다|함]|{piece} 교체 부탁|{piece} 딴 걸로 ㄱㄱ|{piece} 다른 거 없나|{piece} 딴 건[요]?|다른 {piece}<는>[요]?|{piece} 더 있어[요]?
  {piece} 또 없어[요]?|{piece} 더 볼래[요]|{piece}만 더 볼게[요]|{piece} 새 걸로 골라 {give}|{piece} 좀 갈아 {give}|{piece}만 손봐 {give}|{piece} 다시 정할래[요]|{piece} 다시 고를게[요]|{piece} 다시 생각해 봐 {give}|{piece} 다른 거 입혀 봐[요]|{piece} 다른 걸로 넣어 봐[요]|{piece} 딴 걸로 대체해 {give}
  {piece} 다른 옵션[이요]|{piece} 다른 타입으로[요]|{piece} 바꿔야겠다|{piece} 바꿔야 할 듯|{piece} 바꾸면 안 돼[요]?|{piece}<는> 못 바꿔[요]?|{piece} 바꿨으면 해[요]|{piece} 바꿨으면 좋겠는데[요]|{piece} 바꾸는 건 어때[요]?|{piece} 한번 바꿔 [봅시다|보자]|{piece} 살짝 바꿔 볼까[요]|{piece} 좀 다른 게 보고 싶은데[요]
  {piece} 종류 좀 바꿔 {give}|{piece} 스타일만 바꿔 {give}|{piece} 디자인 딴 걸로[요]|{piece} 더 나은 걸로[요]|{piece} 예쁜 걸로 좀[요]|{piece} 멋진 걸로 바꿔 {give}|{piece} 평범한 걸로 해 {give}|{piece} 좀 제대로 된 걸로[요]|{piece} 신상으로 바꿔 {give}|{piece} 인기 있는 걸로 다시[요]|{piece} 후기 좋은 걸로 바꿔 {give}
  {piece} 재고 있는 걸로 바꿔 {give}|{piece} 큰 사이즈 나오는 걸로 바꿔 {give}|{piece} 남자 걸로 바꿔 {give}|{piece} 여성용으로 다시[요]|{piece}<는> 여러 개 보고 고를래[요]|{piece} 아직 그대론데[요] 바꿔 {give}|{piece} 안 바뀌었어[요] 다시[요]|{piece} 바꿔 달라니까[요]|아니 {piece}<를> 바꾸라고[요]|{piece}만 바꾸라고 했는데[요]
  바꾼 {piece}도 별로[예요|야]|이번 {piece}도 아니[에요|야] 다른 거[요]|{piece} 또 같은 거네[요] 딴 걸로[요]|{piece} 한 번만 더 바꿔 보고 정할게[요]|{piece}만 바꿔 주면 살게[요]|{piece}만 해결되면 되는데 다른 거 있어[요]?|이제 {piece}만 바꾸면 되겠다|거의 다 왔어[요] {piece}만 다시[요]|하나만 바꿀게[요] {piece}{polite_end}
  바꾸고 싶은 건 {piece}[<예요>|<야>]|바꿔 [주세요|줘] {piece}만|다른 걸로 해 [주세요|줘] {piece}<는>|다른 거 없어[요]? {piece}{polite_end}|번거롭겠지만 {piece} 변경 부탁[드립니다|해]|가능하면 {piece}<는> 다른 걸로 받고 싶어[요]|괜찮으면 {piece} 좀 바꿔 볼 수 있을까[요]?|혹시 {piece}만 다른 것으로 가능할까[요]?
  {piece}<를> 다른 것으로 바꾸어 [주십시오|다오]|{piece} 부분만 다시 추천받고 싶[습니다|어]|{piece} 쪽을 좀 바꿔 봤으면 해[요]|{shown} 별로|{shown} 싫어[요]|{shown} 구려[요]|{shown} 노노|{shown}<는> 아웃|{shown} 넘 별로임|{shown} 완전 별로[예요|야]|{shown} 좀 깨[요]|{shown} 좀 거슬려[요]|{shown} 안 땡겨[요]|{shown}<는> 그닥[이요]
  {shown}<는> 글쎄[요] 바꿔 {give}|{shown}<가> 좀 그렇다|{shown}<가> 맘에 안 차[요]|{shown}<가> 어색해[요]|{shown}<가> 뜬금없어[요]|{shown}<가> 미스인 듯[요]|{shown}<가> 분위기를 깨네[요]|{shown}<가> 혼자 튀어[요]|{shown}<가> 너무 평범해[요]|{shown}<가> 너무 옛날 스타일이[에요|야]|{shown}<가> 너무 어려 보여[요]
  {shown}<가> 너무 커 보여[요]|{shown}<가> 작아 보여[요] 딴 걸로[요]|{shown}<가> 불편할 것 같아[요]|{shown}<가> 더울 것 같아[요]|{shown}<가> 추워 보이는데[요]|{shown}<가> 무거울 것 같아서 싫어[요]|{shown}<가> 너무 번쩍거려[요]|{shown}<가> 너무 남자 거 같아[요]|{shown}<가> 할머니 거 같아[요]|{shown}<는> 내 스타일 아님
  {shown}<는> 절대 안 살 것 같아[요]|{shown}<는> 사도 안 쓸 것 같아[요]|{shown}<는> 도저히 안 되겠어[요]|{shown}<는> 아무리 봐도 아니[에요|야]|{shown}<는> 볼수록 별로네[요]|{shown}<는> 좀 오버 같아[요]|{shown}<는> 창피할 것 같아[요]|{shown}<는> [제|내] 체형에 안 맞아[요]|{shown}<는> 예전에 샀다가 실패했어[요] 딴 걸로[요]|{shown}<는> 질렸어[요]
  {shown}<는> 다들 갖고 있어서 싫어[요]|{shown} 저런 디자인 안 좋아해[요]|{shown} 그 색은 싫어[요]|{shown} 색이 너무 칙칙하다|{shown} 색이 안 맞는 것 같아[요]|{shown} 패턴이 정신없어[요]|{shown} 로고가 너무 커[요]|{shown} 장식이 과해[요]|{shown} 디테일이 별로[예요|야]|{shown} 소재가 싸구려 같아[요]|{shown} 라인이 안 예뻐[요]|{shown} 하나가 아쉽다
  {shown}만 좀 그래[요]|{shown}만 마음에 안 들어[요]|{shown}만 아니면 좋겠는데[요]|{shown}만 달랐으면 좋겠어[요]|저 {shown}<는> 싫은데[요]|이 {shown} 말고[요]|그 {shown} 좀 바꾸면 안 될까[요]|이런 {shown} 말고 다른 거[요]|사진에 있는 {shown} 바꿔 {give}|지금 나온 {shown}<는> 별로고 딴 거[요]|다 예쁜데 {shown}<가> 아쉬워[요]
  코디는 좋은데 {shown}<가> 안 맞아[요]|색은 좋은데 {shown} 모양이 별로[예요|야]|{shown} 디자인은 괜찮은데 색을 바꾸고 싶어[요]|{shown} 예쁘긴 한데 [저랑은|나랑은] 안 맞아[요]|딸이 {shown}<는> 바꾸래[요]|여친이 {shown} 싫대[요] 바꿔 {give}|와이프가 {shown}<는> 별로라네[요]|{shown} 품절이면 다른 걸로 해 {give}
  {shown}<는> 작년에 산 거랑 똑같아[요] 바꿔 {give}|{piece} 더 길게|{piece} 더 짧게[요]|{piece} 좀 밝게[요]|{piece} 어둡게 해 {give}|{piece} 더 얇은 거|{piece} 두꺼운 거 없어[요]?|{piece} 좀 따뜻하게[요]|{piece} 시원한 소재로[요]|{piece} 가벼운 게 좋겠어[요]|{piece} 편한 게 최고라 바꿔 {give}|{piece} 심플하게 가[요|자]
  {piece} 단색으로[요]|{piece} 민무늬로 해 {give}|{piece} 겨울용으로 바꿔 {give}|{piece} 여름 걸로 바꿔 {give}|{piece} 방수되는 걸로[요]|{piece} 빨기 쉬운 걸로 바꿔 {give}|{piece} 튼튼한 걸로 해 {give}|{piece} 어디에나 맞는 걸로 바꿔 {give}|{piece} 나이에 맞는 걸로[요]|{piece} 좀 젊은 느낌으로[요]|{piece} 덜 화려한 걸로[요]
  {piece} 덜 부담스러운 거[요]|{piece} {comparative} 거|{piece} 더 {comparative} 거 ㄱㄱ|{piece}<는> {comparative} 게 맞을 듯[요]|{piece} {comparative} 거였으면 해[요]|{piece} {comparative} 걸로 한번 볼게[요]|{piece} 좀 덜 {comparative} 걸로[요]|{piece} 제일 {comparative} 걸로 바꿔 {give}
  {piece} 비슷한 디자인에 더 {comparative} 거[요]|{piece} {mood} 거 없어[요]?|{piece}<는> {mood} 게 어울릴 듯[요]|{piece}만이라도 {mood.adverb} 해 {give}|{mood} {piece}<로> 교체해 {give}|{piece} {colour} 가[요|자]|{piece} {colour} 계열로 다시[요]|{piece}<를> {colour}<로> 하면 좋겠네[요]
  {piece}도 {colour}<로> 맞춰 {give}|{piece} {colour}<나> {colour}<로> 바꿔 {give}|{piece} {-colour}<라>서 싫어[요]|{piece} {-colour} 아닌 걸로[요]|{colour.adjective} {piece}<가> 더 좋겠는데[요]|{piece} {weather.adjective} 걸로 바꿔 {give}|{weather} {piece}<는> 바꿔야겠네[요]
  {body} {piece}<는> 다른 게 좋겠어[요]|{type:bottom} {body:any/adjective} 걸로 바꿔 {give}|{type:top} {body:any/adjective} 걸로 다시[요]|{type:top} 라운드넥으로[요]|{type:top} 목 올라오는 걸로[요]|{type:top} 단추 있는 걸로 바꿔 {give}|{type:top} 칠부 소매로[요]|{type:top} 민소매는 안 돼[요]
  {type:top} 오버핏으로 해 {give}|{type:top} 정핏으로 바꿔 {give}|{type:top} 넣어 입을 수 있는 걸로[요]|{type:top} 배 안 보이는 걸로[요]|{type:top} 팔뚝 가려지는 걸로[요]|{type:top} 프린트 없는 걸로[요]|{type:top} 줄무늬로 바꿔 {give}|{type:top} 순면으로 해 {give}|{type:top} 땀 티 안 나는 색으로[요]
  {type:top} 프릴은 싫어[요]|{type:top} 어깨가 너무 넓어 보여[요]|{type:top} 속 비칠 것 같아[요] 바꿔 {give}|{type:top} 가슴 부분이 부담돼[요]|{type:bottom} 일자 핏으로[요]|{type:bottom} 와이드로 해 {give}|{type:bottom} 통 좁은 걸로[요]|{type:bottom} 발목 보이는 걸로[요]|{type:bottom} 땅에 끌릴 것 같아[요] 짧은 걸로[요]
  {type:bottom} 주머니 있는 걸로[요]|{type:bottom} 배 안 조이는 걸로[요]|{type:bottom} 허벅지 여유 있는 걸로[요]|{type:bottom} 트임 없는 걸로[요]|{type:bottom} 찢어진 건 싫어[요]|{type:bottom} 앉을 때 불편할 것 같아[요]|{type:bottom} 다리 짧아 보여[요] 바꿔 {give}|{type:bottom} 스판 있는 걸로[요]
  {type:bottom} 종아리 가리는 길이로[요]|{type:shoes} 굽이 너무 높아[요]|{type:shoes} 굽 없는 걸로[요]|{type:shoes} 키높이로 바꿔 {give}|{type:shoes} 쿠션 좋은 걸로[요]|{type:shoes} 앞코 둥근 걸로[요]|{type:shoes} 뾰족한 건 싫어[요]|{type:shoes} 발가락 안 보이는 걸로[요]|{type:shoes} 벗기 쉬운 걸로[요]
  {type:shoes} 비 와도 되는 걸로[요]|{type:shoes} 뒤꿈치 까질 것 같아[요] 바꿔 {give}|{type:shoes} 발 시릴 것 같아[요] 딴 걸로[요]|{type:shoes} 발목 잡아 주는 걸로[요]|{type:shoes} 옷이랑 안 맞아[요]|{type:shoes} 운전하기 편한 걸로[요]|{type:outer} 무릎까지 오는 걸로[요]|{type:outer} 바람 막아 주는 걸로[요]
  {type:outer} 털 없는 걸로[요]|{type:outer} 카라 없는 걸로[요]|{type:outer} 허리 들어간 걸로[요]|{type:outer} 안에 껴입게 큰 걸로[요]|{type:outer} 가방에 들어가는 얇은 걸로[요]|{type:outer} 곰 같아 보여[요] 바꿔 {give}|{-shown} 말고 {garment}{polite_end}|{-shown} 대신 {garment} 넣어 {give}
  {-type:skirt} 싫어[요] {type:pants} [주세요|줘]|{-type:skirt}<를> {type:slacks}<로> 바꿀게[요]|{-type:skirt} 입으면 추워서 {type:jeans}<로>[요]|{-type:skirt} 안 되고 {type:pants}<라>야 돼[요]|{-type:pants} 지겨워[요] {type:skirt}<로>[요]|{-type:pants} 더우니까 {type:dress}<로> 바꿔 {give}
  {-type:jeans} 답답해서 {type:joggers}<로>[요]|{-type:joggers}<는> 좀 그래[요] {type:slacks}<로>[요]|{-type:slacks} 말고 {type:shorts} 입을래[요]|{-type:dress} 대신 {type:blouse}에 {type:skirt}<로>[요]|{-type:tee}보다 {type:shirt}<가> 낫겠네[요]
  {-type:shirt} 말고 {type:sweater} 입혀 {give}|{-type:sweater} 덥겠어[요] {type:blouse}<로>[요]|{-type:sweatshirt} 빼고 {type:hoodie}<로>[요]|{-type:cardigan} 말고 {type:jacket} 없어[요]?|{-type:trench}<는> 안 어울려서 {type:jumper}<로>[요]
  {-type:vest}<는> 싫고 {type:cardigan}<가> 좋아[요]|{-type:loafers} 말고 {type:boots} 신을래[요]|{-type:flats}보다 {type:heels}<가> 예쁠 듯[요]|{-type:sneakers}<는> 안 돼[요] {type:dress-shoes}<로>[요]|{-type:heels} 신고는 못 걸어[요] 바꿔 {give}
  {-type:boots} 덥잖아[요] {type:sandals}<로>[요]|{bottom}<로> 바꾸면 좋겠다|{bottom}<로> 다시|{bottom} 입은 걸로 보여 {give}|{bottom}<로>는 안 돼[요]?|{bottom} 코디로 바꿔 {give}|{top}<로> 바꿔 입을래[요]|{top}<랑> 매치한 걸로 보여 {give}|{outer}<로> 교체[요]|{shoes}<로> 바꿔 신을게[요]|{shoes} 신겨 {give}
  {shoes}<가> 더 어울릴 것 같은데[요]|여기엔 {shoes}<가> 맞지 않아[요]? 바꿔 {give}|{garment}<로> 하면 더 예쁠 듯[요]|마음 바뀌었어[요] {garment}<로> 해 {give}|아무래도 {garment}<로> 가야겠어[요]|{=shown} 고정하고 {also_shown}만 바꿔 {give}|{=shown}<는> 합격 {also_shown}<는> 별로|{=shown} 예쁘다 {also_shown}만 딴 거
  {=shown}<는> 놔두고[요] {also_shown} 다시[요]|{=shown}<는> 바꾸지 말고 {also_shown}만[요]|{=shown} 살리고 나머지 바꿔 {give}|{=shown} 그대로 다른 코디 보여 {give}|{=shown} 색에 맞게 {also_shown} 바꿔 {give}|{=shown}<는> 딱인데 {also_shown}<가> {too} {flaw}[요]|{shown}<랑> {also_shown} 교체[요]
  {shown}<랑> {also_shown}<가> 별로네[요]|{shown}<는> {colour}<로>, {also_shown}<는> {colour}<로>[요]|{shown}<는> {comparative} 걸로 하고 {also_shown}도 바꿔 {give}
  {piece} 얘 말고[요]|{piece} 저거 말고|{piece} 바꿔라|{piece} 바꿔용|{piece} 바꿔 주세용|{piece} 바꾸고 싶다|{piece} 바꾸고 싶습니다만|{piece} 바꿀까 봐[요]|{piece} 바꾸려고[요]|{piece} 바꾸기로 할게[요]|{piece} 바꿔 주면 안 되[나요|나]|{piece} 변경하고 싶어[요]|{piece} 변경 되[나요|지]?|{piece} 교체 가능?|{piece} 수정 좀
  {piece} 다시 부탁[해요|해]|{piece} 다시 매치해 {give}|{piece} 다시 뽑아 {give}|{piece} 따로 골라 볼래[요]|{piece} 후보 좀 더[요]|{piece} 대안 있을까[요]|{piece} 다른 안도 [주세요|줘]|{piece} 다른 모델로[요]|{piece} 딴 디자인 없어[요]?|{piece} 다른 핏으로[요]|{piece} 다른 길이로 보여 {give}|{piece} 다른 재질로[요]
  {piece} 다른 무늬로 해 {give}|{piece} 색 다른 거|{piece} 컬러만 변경[이요]|{piece} 조금만 다르게[요]|{piece} 확 바꿔 {give}|{piece} 완전 딴 걸로|{piece} 아무거나 다른 걸로[요]|{piece} 뭐든 좋으니 딴 거[요]|{piece} 알아서 바꿔 {give}|{piece} 더 잘 맞는 걸로 골라 {give}|{piece} 고민되네[요] 다른 것도 보여 {give}
  {piece} 비교하게 하나 더[요]|{piece} 두 번째 추천은 뭐[예요|야]? 보여 {give}|{piece} 다른 걸로 입어 보고 싶어[요]|{piece}만 새로[요]|{piece}만 갈아 끼워 {give}|{piece}만 교체하면 되겠어[요]|{piece}만 다른 거면 완벽해[요]|{piece}만 바꿔서 다시 띄워 {give}|{piece}만 좀 더 고민해 {give}|{piece}<는> 새로 찾아봐[요]
  {piece}<는> 다시 골라야겠네[요]|{piece}<는> 딴 게 낫지 싶어[요]|{piece}<는> 다른 걸로 갑시다|{piece}<는> 더 좋은 게 있을 것 같은데[요]|{piece}<를> 바꾸면 더 살 것 같아[요]|{piece}<를> 좀 달리해 보면 좋겠네[요]|{piece}에 변화를 좀 줘 봐[요]|다른 {piece} 보여 주셈|다른 {piece} 추천[이요]|다른 {piece}<랑> 매치한 것도 볼래[요]|딴 {piece} 없나
  새 {piece}<로> 바꿔 {give}|그대로 두고 {piece}만|나머진 오케이 {piece}만 변경|다 살 건데 {piece}만 다른 걸로[요]|전체 느낌은 유지하고 {piece}만 바꿔 {give}|가격은 비슷하게 {piece}만 딴 걸로[요]|색은 그대로 하고 {piece} 디자인만 바꿔 {give}|아 {piece}도 바꿔야 되는데|참 {piece}도 다시 봐 {give}|그다음은 {piece} 바꿀게[요]
  이왕 바꾸는 거 {piece}도[요]|결제 전에 {piece}만 바꿀게[요]|잠깐만[요] {piece} 바꿀래[요]|부탁 하나만[요] {piece} 좀 바꿔 {give}|{shown} 맘에 안 들어|{shown} 안 이뻐[요]|{shown} 안 어울림|{shown} 이상함|{shown} 촌스럽다|{shown} 에바[예요|야]|{shown} 좀 웃겨[요] 바꿔 {give}|{shown} 진짜 아니다|{shown} 왜 저래[요] 바꿔 {give}
  {shown} 너무 튄다|{shown} 너무 과한데[요]|{shown} 너무 밋밋한데[요]|{shown} 너무 어두운데[요]|{shown} 너무 밝은 듯|{shown} 너무 긴 것 같아[요]|{shown} 너무 짧지 않아[요]? 바꿔 {give}|{shown} 너무 얇아 보여[요]|{shown} 너무 두꺼운 거 같은데[요]|{shown} 너무 캐주얼한 듯[요]|{shown} 너무 정장 같아[요]|{shown} 좀 올드한데[요]
  {shown} 좀 유치한 것 같아[요]|{shown} 좀 답답해 보이네[요]|{shown} 좀 둔해 보여[요]|{shown} 좀 낡아 보여[요]|{shown} 금방 질릴 것 같아[요]|{shown} 금방 망가질 것 같아[요] 딴 걸로[요]|{shown} 먼지 붙을 것 같아서 싫어[요]|{shown} 활용도가 낮을 것 같아[요] 바꿔 {give}|{shown} 다른 옷이랑 맞추기 힘들겠어[요] 딴 거[요]|{shown}<가> 마음에 걸립니다
  {shown}<가> 영 마음에 안 드는구먼|{shown}<가> 썩 좋지는 않네[요]|{shown}<가> 조금 아쉽[습니다|다]|{shown}<가> 나머지랑 안 어울려[요]|{shown}<가> 전체 색이랑 안 맞아[요]|{shown}<가> 너무 눈에 띄어[요]|{shown}<가> 원하는 느낌이 아니[에요|야]|{shown}<가> [제가|내가] 찾던 게 아니[에요|야]|{shown}<가> 자꾸 눈에 거슬리네[요]
  {shown}<가> 좀 부담이[에요|야]|{shown}<가> 날씨랑 안 맞아[요]|{shown}<는> 별로 안 사고 싶어[요]|{shown}<는> 평소에 안 쓰는 스타일이라 바꿀래[요]|{shown}<는> [저희|우리] 회사엔 좀 튀어[요]|{shown}<는> 학교에서 걸려[요] 딴 걸로[요]|{shown}<는> 어른들이 싫어하실 것 같아[요]|{shown}<는> 젊은 사람들 거 같네[요]
  {shown}<는> 모델이나 어울리지 [저는|난] 안 돼[요]|{shown}<는> 키 작은 사람한텐 별로[예요|야]|{shown}<는> 피부 톤이랑 안 맞아[요]|{shown}<는> 동생이랑 겹쳐[요] 바꿔 {give}|{shown}<는> 이미 세 개나 있어[요] 다른 거[요]|{shown}<는> 후기가 안 좋던데 바꿔 {give}|{shown}<는> 빼고 딴 걸로 채워 {give}|{shown} 말고 더 무난한 거
  {shown} 말고 더 예쁜 거[요]|{shown} 말고 뭐 없을까[요]|{shown} 대신 쓸 거 골라 {give}|{shown} 자리에 다른 걸 넣어 {give}|{shown}보다 {comparative} 걸로[요]|{shown}<랑> 비슷한데 색만 다른 거[요]|{shown}<가> 조금만 {if_it_were} 좋겠다|{shown} {flaw}서 싫어[요]|{shown} 넘 {flaw}|아무리 봐도 {shown}<가> {flaw}[요]
  솔직히 {shown}<는> 별로[예요|야]|개인적으로 {shown}<는> 안 좋아해[요]|[죄송하지만|미안하지만] {shown}<는> 마음에 안 드네[요]|딱 하나 {shown}<가> 별로[예요|야]|아쉬운 건 {shown}{polite_end}|문제는 {shown}[<예요>|<야>]|왜 하필 {shown}[<예요>|<야>] 딴 거 [주세요|줘]|{piece} 검은 걸로|{piece} 하얀 걸로 바꿔 봐[요]|{piece} 연한 색으로[요]
  {piece} 진한 걸로 해 {give}|{piece} 튀는 색 말고[요]|{piece} 화사한 색이면 좋겠어[요]|{piece}에 색을 좀 넣어 {give}|{piece}<로> 포인트 주게 바꿔 {give}|{piece} {colour} 어때[요]? 바꿔 봐[요]|{piece} {colour}<로> 변경|{piece} {colour}인 걸로 보여 {give}|{piece}<는> {colour} 할래[요]
  {piece}<는> 역시 {colour}<가> 낫겠다|{piece}<는> 무난하게 {colour}<로>[요]|{piece}<가> {colour}<면> 살게[요]|{colour} {piece}<로> 다시|{piece} 좀 더 고급스럽게[요]|{piece} 좀 더 귀엽게[요]|{piece} 좀 더 단정하게[요]|{piece} 좀 더 캐주얼하게|{piece} 좀 특이한 거 없어[요]?|{piece} 깔끔한 거 하나 찾아 {give}
  {piece} 얌전한 걸로 바꿉시다|{piece} 힙한 걸로 ㄱㄱ|{piece} 베이직한 게 좋아[요]|{piece} 덜 더운 걸로[요]|{piece} 안 추운 걸로[요]|{piece} 부드러운 재질로[요]|{piece} 광택 없는 걸로[요]|{piece} 가죽 아닌 걸로[요]|{piece} 관리 편한 걸로[요]|{piece} 막 써도 되는 걸로 바꿔 {give}|{piece} 오래가는 걸로[요]|{piece} {mood} 스타일로 변경
  {piece} 더 {mood:any/stem}한 거|{piece} {season}용으로 바꿔 {give}|{piece} {event}에 맞는 걸로 바꿔 {give}|{place} 가기엔 {shown}<가> 좀 그래[요]|윗옷만 딴 거|위에 거 색 바꿔 {give}|위에 거 너무 커[요] 딴 걸로|위는 좋고 아래만 바꿔 {give}|아래는 좋은데 위가 별로[예요|야]|밑에 입은 거 마음에 안 들어[요]|밑에 거 더 긴 걸로[요]
  속에 입은 거 바꿔 {give}|이너 색만 밝게 해 {give}|이너를 더 얇은 걸로[요]|겉에 거 너무 두꺼워[요]|걸친 거 다른 걸로[요]|발에 신은 거 바꿔 {give}|첫 번째 옷만 바꿔 {give}|두 번째 거만 딴 걸로[요]|맨 오른쪽 거 바꿔 {give}|가운데 있는 거 별로[예요|야]|마지막 아이템만 교체해 {give}|{type:top}<랑> {type:bottom} 색을 서로 바꿔 {give}
  {type:top} 소매가 너무 길어[요]|{type:top} 기장 짧은 걸로[요]|{type:top} 목 늘어날 것 같아[요] 딴 거[요]|{type:top} 글씨 없는 걸로[요]|{type:top} 캐릭터는 싫어[요]|{type:top} 몸에 안 붙는 걸로[요]|{type:top} 등 파인 건 안 돼[요]|{type:top} 기모로 해 {give}|{type:top} 긴팔이면 좋겠어[요]|{type:top} 지퍼 달린 걸로[요]
  {type:top} 퍼프 소매는 부담돼[요]|{type:top} 얼굴 커 보일 것 같아[요]|{type:bottom} 너무 펑퍼짐해[요]|{type:bottom} 너무 끼겠어[요]|{type:bottom} 밑위 긴 걸로[요]|{type:bottom} 고무줄로 바꿔 {give}|{type:bottom} 엉덩이 부각 안 되는 걸로[요]|{type:bottom} 안감 있는 걸로[요]|{type:bottom} 밝은 색은 부담돼[요]
  {type:bottom} 무릎 안 나오는 걸로[요]|{type:bottom} 수선 안 해도 되는 길이로[요]|{type:bottom} 찰랑거리는 걸로[요]|{type:shoes} 낮은 걸로|{type:shoes} 통굽으로[요]|{type:shoes} 푹신한 거[요]|{type:shoes} 무거워 보여[요]|{type:shoes} 발 커 보일 것 같아[요]|{type:shoes} 소리 안 나는 걸로[요]
  {type:shoes} 양말 신을 수 있는 걸로[요]|{type:shoes} 뒤 막힌 걸로[요]|{type:shoes} 뛸 수 있는 걸로[요]|{type:shoes} 털 있는 걸로 바꿔 {give}|{type:outer} 더 긴 거|{type:outer} 엉덩이 가리는 걸로[요]|{type:outer} 벨트 없는 걸로[요]|{type:outer} 어깨 뽕 없는 걸로[요]|{type:outer} 주머니 큰 걸로[요]
  {type:outer} 단추 말고 지퍼로[요]|{type:outer} 실내에서도 입을 걸로 바꿔 {give}|{garment}<로> 바꿔 주라|{garment}<로> 교체 부탁[해요|해]|{garment}<로> 갈게[요]|{garment}<로> 대신해 {give}|{garment}<로> 해도 돼[요]? 바꿔 봐[요]|그냥 {garment}<로>[요]|그거 말고 {garment}|대신 {garment} 넣어 {give}
  이번엔 {bottom}<로> 입혀 봐[요]|{bottom} 쪽으로 틀어 볼게[요]|{bottom}<가> 더 편할 것 같아[요] 바꿔 {give}|{top} 입는 게 낫겠다|{shoes} 신는 게 낫겠어[요]|{outer} 입는 걸로 바꿀게[요]|{-type:skirt} 말고[요]|{-type:pants}<는> 싫어[요]|{-type:dress}<는> 좀 아닌 듯[요]|{-type:heels}<는> 무리[예요|야]
  {-type:jeans}<는> 빼고 딴 걸로[요]|{-type:shorts} 입기엔 추워[요]|{-type:sweater} 입으면 가려워[요] 바꿔 {give}|{-type:hoodie}<는> 너무 편해 보여[요] {type:shirt}<로>[요]|{-type:sandals}<는> 회사에서 안 돼[요]|{-type:skirt} 입고 자전거 못 타[요] {type:pants}<로>[요]|{-type:dress-shoes} 말고 편한 거 신을래[요]
  {-type:coat}<는> 무거워서 {type:jumper}<로>[요]|{-type:jacket}<는> 딱딱해 보여서 싫어[요]|{-type:leggings} 대신 {type:joggers}{polite_end}|{=shown}<는> 좋아[요] {also_shown} 바꿔 [주세요|줘]|{=shown} 킵 {also_shown} 변경|{=shown}<는> 확정이고 {also_shown}<는> 더 볼게[요]
  {=shown}<는> 왜 바꿔[요] {also_shown}만 바꿔 {give}|{=shown}<는> 계속 두고 {also_shown} {colour}<로>[요]|{=shown}<랑> 어울리는 다른 {also_shown} 보여 {give}|{=shown}만 마음에 들어[요] 나머진 바꿔 {give}|{shown} {also_shown} 다 딴 걸로|{shown} 먼저 바꾸고 {also_shown}도[요]
  {piece} 체인지[요]|{piece} 다시 해 봐[요]|{piece} 딴 거 줘 봐[요]|{piece} 다른 거 볼까|{piece} 바꿔 볼 수 있나|{piece} 바꿔서 비교해 볼게[요]|{piece} 바꾼 모습도 궁금해[요]|{piece} 하나 더 추천받을게[요]|{piece} 이게 최선이[에요|야]? 바꿔 {give}|{piece} 다른 게 있다면 보고 싶[습니다|다]|{piece} 교체 요청[드립니다|함]|{piece}만 한 번 더
  {piece}만 바꿔 봅시다|{piece}만 딴 걸로 해 주라|{piece}만 좀 바꿨으면[요]|{piece}<는> 딴 거 할래[요]|{piece}<는> 바꾸자|{piece}<는> 다시 볼게[요]|{piece} 좀 신경 써서 다시 골라 {give}|{piece} 더 세련된 거 없나|{piece} 더 무난한 걸로|{piece} 더 편한 거[요]|{piece} 색 좀 죽여 {give}|{piece} 색 좀 살려 {give}
  {piece} 체크로 바꿔 {give}|{piece} 무늬 있는 걸로[요]|{piece} 아무 장식 없는 걸로[요]|{piece} {colour}<로> 줘 봐[요]|{piece} {colour}<로> 가능? 바꿔 {give}|{piece} {comparative} 걸로 ㄱ|{shown} 싫다|{shown} 별로다|{shown} 아쉽다|{shown} 애매함|{shown} 좀 아니지 않아[요]? 바꿔 {give}|{shown} 안 끌려[요]
  {shown} 취향 아님|{shown} 못생겼어[요]|{shown} 색 구려[요]|{shown} 디자인 별로|{shown} 핏 별로|{shown} 너무 흔해[요]|{shown} 너무 특이해[요]|{shown} 너무 심플해[요]|{shown} 너무 복잡해[요]|{shown}<가> 안 맞네[요]|{shown}<가> 좀 튀네[요]|{shown}<가> 맘에 안 드는데[요]|{shown}<가> 옥에 티네[요]|{shown}<는> 별론 것 같아[요]
  {shown}<는> 안 할래[요] 딴 거[요]|{shown}<는> 좀 오래돼 보여[요]|{shown}<는> 사진이랑 상상이 달라서 바꿀래[요]|{shown}만 별로|{shown}만 안 예뻐[요]|{shown} 말고 딴 거 ㄱㄱ|{shown} 대신 다른 거|{shown} 빼고 다른 걸로 바꿔 주라|{type:shoes} 편한 걸로 바꿔 봐[요]|{type:shoes} 굽 조금만 낮게[요]|{type:shoes} 색을 옷이랑 맞춰 {give}
  {type:top} 좀 큰 걸로 바꿔 {give}|{type:top} 목 안 파인 걸로[요]|{type:top} 더 밝은 색으로|{type:bottom} 좀 긴 걸로 바꿔 주라|{type:bottom} 안 붙는 걸로|{type:bottom} 어두운 색으로[요]|{type:outer} 좀 가벼운 걸로|{type:outer} 더 따뜻한 걸로 바꿔 봐[요]|{bottom}<로> 변경|{shoes}<로> 변경[이요]|{top}<로> 바꿔 봐[요]
  {outer}<로> 바꾸는 게 낫겠다|{=shown} 두고 {also_shown} 교체|{=shown}<는> 괜찮으니 {also_shown}만 봐 {give}
  앉아 있는 시간이 길어서 {type:bottom}<는> 편한 걸로 바꿔 {give}|허리가 안 좋아서 {type:shoes}<는> 낮은 걸로 할게[요]|무릎이 아파서 {type:shoes} 바꿔야 돼[요]|평발이라 {type:shoes}<는> 다른 게 좋겠어[요]|발등이 높아서 저 {type:shoes}<는> 안 맞을 것 같아[요]|상대가 키가 작아서 {type:shoes} 굽은 낮춰 {give}|잔디밭이라 {type:shoes} 바꿔야겠어[요]
  눈길이라 {type:shoes} 딴 걸로[요]|가슴이 있어서 {type:top}<는> 넉넉한 걸로[요]|목이 굵어서 {type:top} 넥 라인 바꿔 {give}|팔이 짧아서 {type:top}<는> 딴 게 낫겠어[요]|뭘 잘 흘려서 {type:top}<는> 어두운 걸로[요]|사무실이 추워서 {type:top} 더 도톰한 걸로[요]|겨드랑이 땀 때문에 {type:top} 색 바꿔 {give}
  골반이 넓어서 {type:bottom}<는> 다른 핏으로[요]|다리가 휘어서 {type:bottom} 통 있는 걸로[요]|배가 나와서 {type:bottom}<는> 밴딩이 좋아[요]|바람 불면 날릴 것 같아서 {type:bottom} 바꿀래[요]|지하철이 더워서 {type:outer}<는> 얇은 걸로[요]|운전할 때 불편해서 {type:outer} 짧은 걸로[요]|어깨가 아파서 {type:outer}<는> 가벼운 걸로 해 {give}
  가방이 {=colour}<라>서 {type:shoes}도 거기 맞춰 바꿔 {give}|머리색이랑 안 맞아서 {type:top} 색 바꿀래[요]|사진 찍으면 {shown}<가> 안 예쁘게 나올 것 같아[요]|지난번에도 이런 {shown} 샀어서 이번엔 딴 걸로[요]|오래 쓸 거라 {piece}<는> 더 기본적인 걸로[요]|선물할 거라 {piece}<는> 무난한 걸로 바꿔 {give}|받는 사람이 이런 {shown}<는> 싫어해[요]
  커플로 맞출 거라 {piece}<는> {colour}<로>[요]|배송이 늦으면 안 돼서 {shown}<는> 다른 상품으로 해 {give}|확대해서 보니까 {shown} 무늬가 별로네[요]|설명 들어 보니 {shown}<는> 바꾸는 게 좋겠어[요]|그 소재면 {shown}<는> 다른 걸로 할게[요]|드라이해야 되면 {shown}<는> 딴 걸로[요]|사이즈 없으면 {shown} 바꿔 {give}|그럼 {shown}<는> 안 되겠네[요] 다른 거[요]
  처음엔 괜찮았는데 {shown}<가> 볼수록 아니[에요|야]|한참 봤는데 역시 {shown}<는> 바꿀래[요]|같이 보던 친구가 {piece} 바꿔 보래[요]|애가 {shown} 싫다네[요] 딴 거 보여 {give}|코디 잘 봤고[요] {piece}만 다른 걸로 부탁[드려요|해]|거의 마음에 드는데 {piece}만 한 번 더 볼게[요]|이대로 사고 싶은데 {shown}<가> 걸려[요]|두 개는 좋고 {shown} 하나만 바꿀게[요]
  {shown}<가> 나쁜 건 아닌데 딴 것도 보고 싶어[요]|{shown}도 예쁘지만 {comparative} 게 더 좋겠어[요]|{shown}<는> 예쁜데 불편할 것 같아서 바꿀래[요]|{shown}<는> 편해 보이는데 안 예뻐[요]|{shown} 색은 맞는데 디자인이 아니[에요|야]|{shown} 모양은 그대로 색만 {colour}<로>[요]|{piece} 하나 바꾼다고 이상해지진 않겠[죠|지]? 바꿔 {give}
  {piece} 바꿀 수 있으면 바꿔 {give}|{piece} 더 있으면 그것도 보여 {give}|{piece} 이거랑 정반대 느낌으로[요]|{piece} 요새 많이 하는 걸로 바꿔 {give}|{piece} 호불호 없는 걸로[요]|{piece} 나중에도 쓸 수 있는 걸로 바꿔 {give}|{piece} 회사 갈 때도 되는 걸로[요]|{piece} 사진발 잘 받는 걸로 바꿔 {give}|{piece} 눈에 안 띄는 걸로[요]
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
  {a_bit} {comparative} (걸로|쪽으로) (가능할까[요]|안 될까[요]|갈 수 있[나요|어])?
  {mood} (쪽이|느낌이) (더|) (끌려[요]|좋을 것 같아[요]|[제|내] 취향이[에요|야])
  {colour}도 (좋아[요]|좋을 것 같아[요]|예쁠 듯)
  (팔|다리|어깨|배|목) (드러나는|보이는|붙는) 건 (싫어[요]|좀..|부담돼[요])
  (추위를|더위를) 많이 타서 이걸로는 (안 돼[요]|힘들 듯해[요])
  (톤|분위기|느낌)<를> (좀|살짝|확) (바꿔|올려|낮춰) {give}
  {mood:any/stem}한 맛이 (부족해[요]|없어[요]|더 있었으면 {would_like})
  이건 좀 오버 같아[요]|너무 힘준 것처럼 보여[요]|학생처럼 보이는 게 걸려[요]|어려 보이지 않는 걸로 {swap}|근무복 같아서 딱딱해[요]|잠옷처럼 보여[요]|이러면 너무 수수해서 묻혀[요]|좀 더 재미가 있었으면 {would_like}|나이에 맞게 해 {give}|몸매 덜 드러나는 걸로[요]|계절감을 좀 더 살려 {give}|{mood} 분위기 쪽으로 옮겨 {give}|{colour}<를> 어딘가에 넣어 {give}|{-colour}<는> 얼굴이 칙칙해 보여서 피해 {give}
  아 맞다 그날 {weather.said}|방금 예보 봤는데 {weather.said}|깜빡하고 말 안 했는데 {weather.said}|그러고 보니 {season}에 입을 거였어[요]|이러고 나가면 얼어 죽겠는데[요]|이거 입으면 감기 걸리기 딱 좋겠어[요]|보기만 해도 땀이 나[요]
  이러고 다니다간 쪄 죽어[요]|계절이 안 맞는 것 같아[요]|거기 에어컨이 세서 으슬으슬할 거[예요|야]|난방이 빵빵한 데라 더울 거[예요|야]|하루 종일 밖에 있을 거[예요|야]|밤늦게까지 야외에 있어야 해[요]|참, 종일 서 있어야 해[요]|그날 이만 보는 걸어야 돼[요]
  자전거 타고 갈 거라는 걸 깜빡했네[요]|바닥에 앉는 자리래[요]|뷔페라 배 터지게 먹을 건데 이건 조이겠어[요]|애를 안고 다녀야 해서 이건 무리[예요|야]|비행기를 열 시간 타야 하거든[요]|뛰어다닐 일이 많아[요]|흙바닥이라 금방 더러워질 텐데[요]|어르신들도 오시는 자리라 눈치 보여[요]
  회사가 보수적이라 이렇게는 못 가[요]|상사도 오는 자리라 좀 더 갖춰야 해[요]|다들 편하게 온다는데 [저만|나만] 차려입은 꼴이겠어[요]|다들 빼입고 온대[요]. 이걸론 밀려[요]|전 애인도 온다니까 힘 좀 더 줘야겠어[요]|주인공보다 튀면 안 되거든[요]
  사진을 많이 찍을 거라 색이 좀 있어야 해[요]|참고로 [저|나] 남자[예요|야]|말 안 했는데 남자[입니다|야]|여자 옷 같은데 [저는|난] 남잔데[요]|[저|나] 여잔데 남자 옷 같아[요]|아 [제가|내가] 입을 게 아니라 (아들|아버지|남자친구) 거[예요|야]
  [저|나] (쉰|예순|마흔)이 넘었어[요]. 나이 좀 감안해 {give}|아직 고등학생인데 너무 어른 옷 같아[요]|사실 임신 (5|6|7)개월이[에요|야]|키가 150대라 이건 질질 끌릴 거[예요|야]|{body} 이건 자신 없어[요]|{body} 그 점도 반영해 {give}
  미리 말할걸, {body} 신경 좀 써 {give}|배 나온 게 다 티 나겠어[요]|다리 내놓는 건 자신 없어[요]|팔뚝은 가리고 싶어[요]|속이 비칠까 봐 싫어[요]|땀자국 나는 색은 곤란해[요]|고양이를 키워서 털 붙는 건 안 돼[요]|다림질은 절대 안 하는 사람이[에요|야]
  드라이 맡겨야 하는 옷은 사절이[에요|야]|동물 가죽은 안 써[요]|아토피가 있어서 면만 입어[요]|쿨톤이라 이런 색은 안 받아[요]|얼굴이 까만 편이라 이 색은 더 타 보여[요]|장례식 가는 사람 같아[요] 좀 밝게[요]|저승사자 같아[요] 색 좀 넣어 {give}
  신호등 같아[요] 색 좀 줄여 {give}|면접 보러 가는 것 같아[요] 힘 좀 빼 {give}|보험 팔러 온 사람 같아[요] 덜 딱딱하게[요]|동네 슈퍼 가는 차림 같아[요] 좀 더 갖춰서[요]|선생님 같아 보여[요] 더 발랄하게[요]|부장님 패션 같아[요] 젊게 해 {give}
  무대 의상 같아[요] 톤 좀 낮춰 {give}|엄마 옷 입은 것 같아[요] 더 어리게[요]|힘을 조금만 빼 {give}|한 톤만 밝게 가[요]|채도를 좀 낮춰 {give}|격식을 한 단계 올려 {give}|매운맛으로 가 {give} 더 과감하게|순한 맛으로 해 {give}
  포인트 하나만 얹어 {give}|군더더기 좀 덜어 내 {give}|핏을 더 여유 있게[요]|라인이 좀 살았으면 해[요]|{mood:any/stem}함 한 스푼만 추가[요]|{mood:any/stem}함이 좀 모자라[요]|여기서 {mood.adverb}만 하면 완벽해[요]
  {mood} 버전이 궁금해[요]|{mood} 걸 기대했거든[요]|[제|내] 추구미는 {mood} 쪽이[에요|야]|마음이 바뀌어서 {mood.adverb} 가고 싶어졌어[요]|애인이 {mood} 걸 좋아해서[요]|{a_bit} {if_it_were} 바로 살 텐데[요]
  {a_bit} {if_it_were} 하는 아쉬움이 있어[요]|욕심 같아선 {a_bit} {if_it_were} 싶어[요]|{a_bit} {comparative} 쪽으로 틀어 {give}|쪼매 더 {comparative} 거 없능교|{a_bit} {comparative} 거 ㄱㄱ
  {colour}<가> 들어가면 살 것 같은데[요]|알고 보니 드레스 코드가 {colour}<라>네[요]|친구랑 {colour}<로> 맞추기로 했어[요]|{-colour}<는> 옷장에 이미 한가득이[에요|야]|{-colour} 입으면 아파 보인대[요]|{-colour}<는> 그날 입으면 안 된대[요]
  {need:any} 거라야 입어[요]|아 그리고 {need:any} 게 조건이[에요|야]|{reason} 그것도 감안해 {give}|{reason} 이대로는 좀 힘들겠는데[요]|make it more casual|too formal for me|a bit warmer please|less flashy
  생각해 보니 그날 저녁까지 밖이라 쌀쌀하겠어[요]|바닷가라 바람이 셀 텐데 이건 얇아[요]|산 밑이라 기온이 낮대[요]|비 맞으면 이 옷은 끝장이겠는데[요]|눈길 걸어야 해[요] 참고로|습한 동네라 이건 달라붙겠어[요]|야외 행사로 바뀌었대[요]|실내로 옮겼다니까 가볍게 가도 되겠어[요]
  언덕길을 한참 올라가야 해[요]|만원 지하철 타야 해서 구겨지면 안 돼[요]|고깃집이라 냄새 밸 텐데[요]|국물 튈까 봐 밝은 건 겁나[요]|팔을 들 일이 많아서 짧으면 곤란해[요]|허리 숙일 일이 많아[요]|폰 넣을 주머니가 꼭 있어야 해[요]|화장실 가기 편해야 해[요]
  갈아입기 쉬운 게 필요해[요]|상대가 키가 작아서 [제가|내가] 커 보이면 곤란해[요]|상대가 키가 커서 [저도|나도] 좀 커 보였으면 해[요]|[제가|내가] 막내라 너무 튀면 찍혀[요]|[제가|내가] 제일 연장자라 무게감이 있어야 해[요]|그날은 [제가|내가] 주인공이라 더 눈에 띄어야 해[요]
  애들 앞에 서는 직업이라 노출은 곤란해[요]|시부모님도 오신대[요]. 얌전하게[요]|종교 시설도 들를 거라 어깨는 가려야 해[요]|끝나고 회사로 복귀해야 해서 너무 편하면 안 돼[요]|낯가려서 시선 끄는 옷은 못 입어[요]|관종이라 이 정도론 성에 안 차[요] 더 튀게
  조이는 걸 못 참는 편이[에요|야]|목에 뭐 닿는 걸 싫어해[요]|살에 붙는 느낌을 싫어해[요]|치렁거리는 건 질색이[에요|야]|반짝이는 건 빼 {give}|리본 같은 장식은 낯간지러워[요]|글씨 박힌 건 안 입어[요]|패턴이 있으면 덜 심심할 텐데[요]|색이 세 개 넘으면 어지러워[요]
  색깔 하나로 맞추면 더 좋겠는데[요]|요즘 유행을 좀 반영해 {give}|오래 입게 유행 안 타는 쪽으로[요]|평소에도 입을 수 있을 만큼만 낮춰 {give}|다섯 살만 어려 보이게 해 {give}|좀 더 있어 보이게 안 될까[요]?|좀 더 사람 좋아 보이는 느낌으로[요]
  덜 꾸민 것처럼 해 {give}|좀 더 차려입은 티가 났으면 해[요]|남자가 입을 건데 말을 안 했네[요]|여성복 말고[요] 남자라서|성별 안 타는 옷이 좋아[요]|칠순 어머니가 입으실 거[예요|야]|중학생 딸이 입을 거라 좀 더 수수하게[요]|요즘 살이 올라서 붙는 건 겁나[요]
  어깨가 있어서 이러면 장군 같아[요]|말라서 이러면 허수아비 같아[요]|키가 커서 이건 깡총할 것 같아[요]
  좀 더 {mood.adverb} 안 될까[요]?|이것보다 {mood} 걸 원해[요]|조금만 더 {mood.adverb}[요]|{mood} 느낌으로 다시[요]|{mood} 쪽으로 가 볼까[요]|{mood} 버전도 보고 싶어[요]|[저는|난] 좀 더 {mood} 게 좋아[요]|{mood} 느낌이 더 났으면 좋겠어[요]|{mood} 느낌을 좀 살려 {give}|{mood} 스타일로 다시 짜 {give}|이번엔 {mood.adverb} 해 볼래[요]
  [제가|내가] 생각한 건 더 {mood} 거였어[요]|지금보다 {mood.adverb} 입고 싶어[요]|비슷한데 더 {mood} 걸로[요]|아예 {mood.adverb} 가는 게 낫겠어[요]|그냥 {mood} 걸로 다시 부탁[드려요|해]|{mood} 분위기로 바꿀 수 있을까[요]?|전체적으로 {mood.adverb} 바꿔 {give}|{mood} 맛이 좀 부족해[요]|{mood} 것도 한번 볼게[요]|더 {mood.adverb}
  더 {mood} 거|{mood.adverb} 다시|{a_bit} {comparative} 걸로[요]|이거보다 {comparative} 거 있어[요]?|{comparative} 게 더 좋을 것 같아[요]|조금만 더 {comparative} 거면 좋겠어[요]|{comparative} 걸로 다시 찾아 {give}|{comparative} 것도 볼 수 있을까[요]?|이런 느낌인데 더 {comparative} 거[요]
  [저는|난] {comparative} 게 더 맞는 것 같아[요]|{comparative} 쪽으로 다시 봐 {give}|더 {comparative} 거 원해[요]|한 단계 더 {comparative} 걸로[요]|{comparative} 걸로 하나만 더 보여 {give}|이왕이면 {comparative} 걸로 할게[요]|차라리 {comparative} 게 낫겠어[요]|위아래 다 {comparative} 걸로 {swap}
  좀 덜 {comparative} 걸로[요]|이렇게 {comparative} 건 좀 부담돼[요]|너무 {comparative} 건 빼 {give}|너무 {comparative} 것 같은데[요]|이 정도로 {comparative} 걸 원한 건 아니[에요|야]|지금보다 조금만 {if_it_were} 해[요]|조금만 더 {if_it_were} 좋았을 텐데[요]|옷이 좀 {if_it_were} 싶어[요]|[저는|난] 더 {if_it_were} 하는데[요]
  [제가|내가] 입기엔 {too} {flaw}[요]|생각보다 {flaw}[요]|전체적으로 {too} {flaw}서 바꾸고 싶어[요]|이건 {too} {flaw}서 못 입겠어[요]|{too} {flaw}서 다른 게 좋겠어[요]|거기 입고 가기엔 {too} {flaw}[요]|평소에 입기엔 좀 {flaw}[요]|{colour} 계열로 다시 보여 {give}|전체적으로 {colour}<로> 맞춰 {give}|{colour} 들어간 걸로 해 {give}
  {colour}<로> 된 코디도 볼래[요]|색은 {colour}<가> 더 좋아[요]|{colour} 위주로 부탁[드려요|해]|{colour}<로> 포인트 좀 넣어 {give}|같은 스타일에 색만 {colour}<로>[요]|{-colour}<는> 빼고 다시 해 {give}|{-colour}<는> [저한테|나한테] 안 어울려[요]|{-colour} 옷은 이미 많아[요]|{-colour} 말고 다른 색으로[요]|{-colour}<는> 잘 안 입어[요]
  {-colour}보다는 {colour}<가> 좋겠어[요]|색이 너무 많아[요] 줄여 {give}|색 좀 통일해 {give}|색감 좀 넣어 {give}|톤 다운 해 {give}|톤온톤으로 맞춰 {give}|색 조합 다르게 해 {give}|얼굴 환해 보이는 색으로 해 {give}|때 안 타는 색으로 바꿔 {give}|웜톤에 맞는 색으로 다시[요]|쿨톤이라 색을 바꿔야 될 것 같아[요]|너무 시커매[요] 밝게 해 {give}|알록달록한 건 싫어[요]
  색이 너무 쨍해[요]|위아래 색을 다르게 해 {give}|{weather} 거기 맞게 다시 해 {give}|{weather} 이건 안 될 것 같아[요] 바꿔 {give}|{weather.adjective} 걸로 다시 보여 {give}|{weather.said} 날씨에 맞게 바꿔 {give}|{season}에 입을 수 있는 걸로 {swap}|{season} 느낌 나게 해 {give}|이렇게 입으면 추울 것 같아[요]
  이거 입으면 땀 날 것 같아[요]|지금 입기엔 너무 더워 보여[요]|추위를 많이 타서 더 껴입고 싶어[요]|더위를 많이 타서 더 얇게[요]|계절이 안 맞아[요] 다시 해 {give}|비 맞아도 괜찮은 걸로 바꿔 {give}|{body} 그거 감안해서 다시 골라 {give}|{body} 이런 건 안 어울려[요] 바꿔 {give}|{body} 커버되는 걸로 부탁[드려요|해]|좀 더 {body:any/adjective} 걸로[요]
  {body:any/adjective} 코디로 바꿀 수 있어[요]?|이것보다 {body:any/adjective} 게 좋겠어[요]|{need:any} 걸로 다시 찾아 {give}|{need:any} 거였으면 좋겠어[요]|말 안 했는데 {need:any} 거여야 돼[요]|{reason} 더 편한 게 필요해[요]|{reason} 이건 힘들 것 같아[요] 바꿔 {give}|노출 좀 적은 걸로 해 {give}|몸매 안 드러나는 걸로[요]
  라인이 좀 살았으면 좋겠어[요]|배 좀 가려지게 해 {give}|팔 안 보이는 걸로 바꿔 {give}|다리 내놓는 건 싫어[요]|너무 꾸민 것 같아[요] 힘 좀 빼 {give}|너무 대충 입은 것 같아[요]|좀 더 차려입은 느낌으로[요]|좀 더 젊게 해 {give}|나이에 맞게 좀 해 {give}|너무 학생 같아[요]|너무 회사원 같아[요]|너무 정장 느낌이[에요|야]|너무 교복 같아[요]|잠옷 같아[요] 외출복 느낌으로 해 {give}
  너무 평범해[요] 포인트 좀 넣어 {give}|눈에 덜 띄었으면 해[요]|요즘 스타일로 바꿔 {give}|유행 안 타는 걸로 다시[요]|무늬 좀 없는 걸로 해 {give}|패턴이 좀 있었으면 좋겠어[요]|세탁기 돌려도 되는 걸로 바꿔 {give}|드라이 안 맡겨도 되는 걸로[요]|입고 벗기 쉬운 걸로 해 {give}|소재가 더 좋은 걸로 보여 {give}|핏을 좀 여유 있게 해 {give}|좀 딱 맞게 입고 싶어[요]
  평소에도 입을 수 있게 바꿔 {give}|기본템 위주로 다시 해 {give}|사진 잘 나오게 좀 바꿔 {give}|남자 옷으로 다시 보여 {give}|여자 옷으로 바꿔 {give}|좀 덜 과하게[요]|레이스 같은 건 빼고 해 {give}
  더 편하게|좀 더 편하게 입고 싶어[요]|더 따뜻하게 해 {give}|더 시원하게[요]|좀 밝게 가[요|자]|더 어둡게 해 {give}|좀 가볍게 바꿔 {give}|더 얇게 입을래[요]|더 두껍게[요]|좀 길게 해 {give}|더 헐렁하게[요]|핏 좀 살려 {give}|좀 더 멋 내고 싶어[요]|좀 더 꾸민 느낌으로[요]|덜 꾸민 느낌으로[요]|힘 좀 더 줘도 돼[요]|더 과감해도 괜찮아[요]|더 튀어도 돼[요]|덜 튀게 해 {give}
  덜 딱딱하게[요]|덜 답답해 보이게[요]|좀 덜 붙게 해 {give}|격식 좀 더 차려야 돼[요]|그렇게까지 격식 안 차려도 돼[요] 편하게 바꿔 {give}|좀 더 어른스럽게 바꿔 {give}|열 살은 어려 보이게 해 {give}|좀 날씬해 보이게 바꿔 {give}|키가 더 커 보였으면 해[요]|다리가 길어 보이게 해 {give}|어깨 좀 넓어 보이게[요]|허리 라인 보이게 해 {give}|엉덩이 가려지게 해 {give}
  살이 덜 보였으면 해[요]|속 안 비치게 해 {give}|목 좀 가려 {give}|긴팔로 바꿔 {give}|반팔로 해 {give}|소매 있는 걸로[요]|기장 긴 걸로 다시[요]|무릎은 가렸으면 해[요]|주머니가 있었으면 좋겠어[요]|신축성 있는 걸로 바꿔 {give}|안 구겨지는 걸로 해 {give}|보풀 안 생기는 걸로 다시[요]|까슬까슬하지 않은 걸로[요]|면 소재로 바꿔 {give}|린넨으로 해 {give}|가죽은 빼 {give}
  기모로 바꿔 {give}|땀 잘 마르는 걸로[요]|바람 안 들어오는 걸로[요]|꽃무늬는 빼 {give}|체크는 싫어[요]|줄무늬 들어간 걸로 해 {give}|그냥 무지로 가[요|자]|프린트 없는 걸로 다시[요]|리본 같은 거 없는 걸로[요]|로고 큰 건 싫어[요]|좀 더 색이 있었으면 해[요]|색깔 좀 바꿔 {give}|다른 색으로 해 {give}|색만 다르게[요]|색이 너무 죽었어[요]|색이 너무 강해[요]|색을 좀 연하게[요]
  더 진한 색으로[요]|색이 따로 놀아[요] 맞춰 {give}|위아래 같은 색으로 해 {give}|위는 밝게 아래는 어둡게[요]|봄 느낌 나는 색으로[요]|가을 색으로 바꿔 {give}|따뜻한 색감으로[요]|얼굴이 칙칙해 보일 것 같아[요] 밝은 걸로[요]|너무 까매[요]|너무 하얘서 때 탈 것 같아[요]|장례식 가는 것 같아[요] 밝게 해 {give}|너무 면접 복장 같아[요]|너무 운동복 같아[요]
  동네 마실 가는 옷 같아[요] 좀 차려입게 해 {give}|너무 아줌마 스타일이[에요|야]|너무 아재 같아[요]|너무 애 같아 보여[요]|너무 공주 같아[요]|너무 세 보여[요]|너무 얌전해[요]|너무 여성스러워서 부담돼[요]|너무 남자 같아[요]|너무 겨울옷 같아[요]|너무 여름옷인데[요]|옷이 너무 많아[요] 간단하게 해 {give}|너무 껴입은 것 같아[요]|움직이기 불편하겠어[요]|오래 입고 있기 힘들 것 같아[요]
  밥 먹으면 배 나와 보일 것 같아[요] 넉넉한 걸로[요]|어른들 보기에 좀 그럴 것 같아[요] 얌전하게[요]|회사에도 입고 갈 수 있게 해 {give}|애 안고 다니기 편하게 바꿔 {give}|뛰어다닐 수 있게 해 {give}|바닥에 앉아도 되는 걸로[요]|오래 입을 수 있는 스타일로 바꿔 {give}|사계절 입을 수 있는 걸로[요]|따로따로도 입을 수 있는 걸로 해 {give}|셋업으로 바꿔 {give}|좀 있어 보이게 해 {give}
  고급진 느낌이 부족해[요]|요즘 애들 입는 것처럼 해 {give}|좀 평범하게 해 {give}|남들이랑 안 겹치는 스타일로[요]|빅사이즈 되는 걸로 다시[요]|임산부도 입을 수 있는 걸로 바꿔 {give}|{mood.adverb} 바꿔 봐[요]|{mood.adverb} 수정해 {give}|{mood.adverb}도 가능해[요]?|좀 더 {mood.adverb} ㄱㄱ|{mood.adverb} 하면 더 좋겠어[요]
  여기서 조금만 {mood.adverb}[요]|훨씬 {mood.adverb} 해도 돼[요]|색은 그대로 두고 {mood.adverb}[요]|반대로 {mood.adverb} 해 봐[요]|{mood.adverb} 해 달라고 했는데[요]|{mood} 건 없나|{mood} 거 위주로 다시[요]|{mood} 게 더 끌려[요]|{mood} 느낌 추가해 {give}|{mood} 느낌이 안 나[요] 다시[요]|{mood} 걸 기대했어[요]
  이런 거 말고 {mood} 거[요]|이것도 좋지만 {mood} 게 낫겠어[요]|평소엔 {mood} 걸 입어서 그쪽으로[요]|{mood} 컨셉으로 변경[이요]|더 {mood:any/stem}했으면 해[요]|더 {mood:any/stem}해야 돼[요]|좀 더 {mood:any/stem}해 보이게[요]|{mood:any/stem}함이 부족해[요]|더 {comparative} 거 없나|{comparative} 거 ㄱㄱ
  {comparative} 걸로 변경[이요]|{comparative} 게 필요해[요]|{comparative} 옷으로 다시[요]|더 {comparative} 것도 돼[요]?|제일 {comparative} 걸로 보여 {give}|아직도 {flaw}[요] 더 바꿔 {give}|이번엔 또 너무 {flaw}[요]|아까보다 더 {flaw}[요]|[제|내] 눈엔 좀 {flaw}[요]|솔직히 좀 {flaw}[요]|넘 {flaw}|뭔가 좀 {flaw}[요]
  {colour}<로> 바꿔 봐[요]|{colour} 버전으로[요]|전부 {colour}<로>[요]|{colour} 좀 섞어 {give}|{colour} 톤으로 다시[요]|{colour}<가> 들어갔으면 해[요]|{colour}<랑> {colour} 조합으로 바꿔 {give}|{-colour} 좀 그만[요]|{-colour}<가> 너무 많아[요]|{-colour} 없는 코디로[요]|{-colour} 싫다고 했잖아[요]
  {-colour}<는> 입으면 안 된대[요]|{season}용으로 다시[요]|지금 {season}인데 계절에 맞게 해 {give}|{weather.adjective} 게 낫겠어[요]|{body} 이건 좀 무리[예요|야] 바꿔 {give}|{body} 더 맞는 걸로[요]|{need:any} 걸로 변경할게[요]|{need:any} 건 없어[요]?|{need:any} 게 더 좋겠네[요]
  더 밝은 거|더 어두운 거|더 긴 거[요]|더 짧은 거|더 편한 거|더 따뜻한 거[요]|더 시원한 거|더 심플하게|더 화려하게[요]|더 깔끔하게 부탁|더 귀엽게 해 주라|더 멋있게[요]|더 예쁘게 꾸며 {give}|더 시크하게|더 단정하게[요]|더 트렌디하게|좀 무난하게 [갑시다|가자]|좀 점잖게 해 {give}|좀 화사하게 바꿔 봐[요]|좀 차분하게[요]|좀 산뜻했으면 해[요]|좀 자연스럽게 해 {give}|좀 더 신경 쓴 티가 났으면 해[요]
  좀 더 프로페셔널하게[요]|좀 더 부드러운 인상으로[요]|좀 더 활동적으로[요]|좀 더 실용적인 걸로[요]|좀 더 데일리하게[요]|좀 더 특별했으면 좋겠어[요]|좀 더 개성 있게|좀 덜 화려하게|좀 덜 어둡게[요]|좀 덜 덥게[요]|좀 덜 짧게[요]|좀 덜 캐주얼하게[요]|좀 덜 귀엽게[요]|한 톤만 밝게[요]|한 겹 더 따뜻하게[요]|살짝만 힘 빼 {give}|약간만 더 격식 있게[요]|너무 무거운 느낌이[에요|야]|너무 가벼워 보여[요]
  너무 장난스러워[요]|너무 진지해 보여[요]|너무 기본이라 심심해[요]|너무 유행 타는 옷 같아[요]|너무 파티 옷 같아[요]|너무 집에서 입는 옷 같아[요]|너무 등산복 같아[요]|너무 선생님 같아[요]|너무 대학생 같아[요] 어른스럽게[요]|너무 중년 느낌이[에요|야]|너무 붙어서 민망해[요]|너무 헐렁해서 커 보여[요]|너무 파여서 못 입어[요]|너무 짧아서 신경 쓰여[요]|너무 화려해서 부담돼[요]|너무 어두워서 우울해 보여[요]
  너무 얇아서 감기 걸리겠어[요]|너무 두꺼워서 둔해 보여[요]|이러고 나가면 얼어[요] 따뜻하게 해 {give}|이러면 쪄 죽어[요] 시원하게[요]|실내가 더워서 얇게 입어야 돼[요]|밖에 오래 있을 거라 더 든든하게[요]|비 온대서 젖어도 되는 걸로 바꿔 {give}|땀 자국 안 보이는 걸로 해 {give}|햇빛 가릴 수 있게 바꿔 {give}|많이 걸을 거라 더 편하게[요]|하루 종일 입을 거라 안 조이는 걸로[요]
  고기 먹으러 가서 빨기 쉬운 걸로 바꿔 {give}|강아지 털 안 붙는 걸로[요]|피부가 예민해서 순한 소재로[요]|수유할 수 있는 걸로 바꿔 {give}|문신 가려지게 해 {give}|흉터가 있어서 긴 걸로[요]|뱃살 티 안 나게 해 {give}|하체 좀 가려 {give}|상체가 커 보일 것 같아[요]|덩치 작아 보이게 해 {give}|마른 게 덜 티 났으면 해[요]|키 작아 보일 것 같아[요]|비율 좋아 보이게 바꿔 {give}
  목이 짧아서 시원하게 파인 걸로[요]|위아래 다 헐렁한 건 싫어[요]|전체적으로 슬림하게[요]|전체적으로 루즈하게[요]|전체 톤을 밝혀 {give}|전체적으로 색을 빼 {give}|두 가지 색만 써 {give}|깔 맞춤 해 {give}|깔 맞춤은 싫어[요] 섞어 {give}|포인트 컬러 하나 넣어 {give}|형광색은 빼 {give}|부드러운 색으로[요]|시원해 보이는 색으로[요]|차분한 색이 좋겠어[요]|무늬가 너무 많아[요]
  무늬 작은 걸로[요]|도트 들어간 걸로 해 {give}|호피는 절대 안 돼[요]|프릴 없는 걸로[요]|시스루는 빼 {give}|울 소재로 해 {give}|폴리 말고 천연 소재로[요]|다림질 필요 없는 걸로[요]|건조기 돌릴 수 있는 걸로 바꿔 {give}|레이어드 느낌으로 해 {give}|겹쳐 입는 건 귀찮아[요] 단순하게[요]|남녀 공용으로 해 {give}|사십 대에 맞게 바꿔 {give}|이십 대 느낌으로 해 {give}
  엄마가 입을 거라 더 점잖게[요]|주인공보다 튀면 안 돼[요] 얌전하게[요]|[제가|내가] 주인공이라 더 화려해도 돼[요]|{mood.adverb}는 안 돼[요]?|{mood.adverb} 한 번 더|{mood.adverb} 바꾸면 어떨까[요]|{mood.adverb} 가는 것도 보여 {give}|조금 더 {mood.adverb} 해 주면 살게[요]|딱 이 느낌에서 더 {mood.adverb}[요]
  생각이 바뀌었어[요] {mood.adverb} 할래[요]|방향을 {mood} 쪽으로 바꿀게[요]|{mood} 거로 다시 ㄱㄱ|{mood} 느낌이면 더 좋겠는데[요]|{mood} 옷이 더 맞을 것 같아[요]|{mood} 스타일은 없어[요]?|{mood} 느낌 한 스푼만 더[요]|이건 {mood} 느낌이 아닌데[요] 다시[요]|남편은 {mood} 게 낫대[요]|더 {mood:any/stem}하면 좋겠다|덜 {mood:any/stem}해도 돼[요]
  {comparative} 거 [주세요|줘]|{comparative} 걸로 할래[요]|{comparative} 걸로 갑시다|{comparative} 게 낫지 않을까[요]|{comparative} 스타일로 다시|{comparative} 느낌으로 바꿔 {give}|아주 조금만 더 {comparative} 거[요]|이것보단 덜 {comparative} 거|{if_it_were} 좋겠다|좀만 {if_it_were}|{flaw}서 별로
  {flaw}서 안 되겠어[요]|{flaw}서 고민돼[요] 바꿔 봐[요]|옷이 다 {flaw}[요]|{colour} 느낌으로 가 볼게[요]|{colour}<로> 하면 더 예쁠 것 같아[요]|{colour}<로>도 맞춰 봐[요]|{colour} 비중을 늘려 {give}|{colour.adjective} 옷으로 다시|{-colour} 빼고|{-colour} 대신 {colour}{polite_end}|{-colour}<는> 질렸어[요]
  {-colour} 입으면 얼굴이 죽어[요]|또 {-colour}[<예요>|<야>]? 딴 색으로[요]|{weather} 다시 골라야겠어[요]|{season}까지 입을 수 있게 바꿔 {give}|{body:any/adjective} 쪽으로 수정해 {give}|{body} 좀 가려지는 걸로[요]|{need:any} 옷으로 다시|{reason} {need:any} 걸로 바꿔 {give}
  더 밝게|더 어둡게|더 길게[요]|더 짧게|더 얇게|더 가볍게[요]|더 넉넉하게|더 젊게[요]|더 포멀하게|더 캐주얼하게[요]|더 여성스럽게|더 남자답게[요]|더 고급스럽게|더 힙하게|더 수수하게[요]|더 과감하게|조금만 편하게[요]|조금만 따뜻하게|조금만 밝게 해 주라|조금 얌전하게[요]|살짝 더 화려하게|약간 더 루즈하게|좀 튀게 해 봐[요]|좀 평범한 걸로|좀 특이한 걸로[요]|좀 싸늘해 보여[요] 따뜻한 색으로[요]|좀 추워 보이는데[요]
  좀 더워 보이는데[요]|좀 불편해 보이는데[요]|좀 나이 들어 보이는데[요]|좀 과한 것 같은데[요]|좀 심심한데[요]|너무 어둡다|너무 밝다|너무 튄다|너무 짧다|너무 길다|너무 화려한데|너무 평범한데|너무 얇은데[요]|너무 두꺼운데[요]|너무 붙는데[요]|색 바꿔 주라|색 다른 걸로|컬러 변경[이요]|무늬 빼 {give}|노출 줄여 {give}|긴팔로[요]|반팔로[요]|오버핏으로 바꿔 {give}|{mood.adverb} 바꿔 주라
  {mood} 걸로 변경|{mood} 게 낫겠다|{colour}<로> 다시|{colour}<가> 낫겠다|{comparative} 거로 줘 봐[요]
  생각보다 날이 추워서 더 따뜻한 걸로 바꿔야겠어[요]|예보가 바뀌어서 더 시원한 걸로[요]|알고 보니 격식 있는 자리라 더 단정하게 해 {give}|알고 보니 편한 자리래[요] 더 캐주얼하게[요]|야외라고 하니까 더 두껍게 입어야겠어[요]|사진을 많이 찍을 거라 더 화사하게[요]|상사도 오셔서 좀 더 점잖게[요]|시부모님도 계셔서 노출은 줄여 {give}|전 애인도 온대서 더 멋있게 해 {give}|첫 만남이라 좀 더 깔끔했으면 해[요]
  다들 편하게 온대서 힘 좀 뺄게[요]|애들이랑 놀아 줘야 해서 더 활동적으로[요]|짐을 날라야 해서 더 편해야 돼[요]|요즘 살쪄서 좀 더 넉넉한 걸로[요]|살 빠져서 좀 붙는 것도 입어 보고 싶어[요]|얼굴이 노란 편이라 다른 색이 좋겠어[요]|피부가 까매서 이 색은 안 받아[요]|평소 스타일이랑 너무 달라서 좀 무난하게[요]|평소랑 너무 똑같아서 좀 새롭게 해 {give}|이런 건 집에 많으니까 더 특이한 걸로[요]
  예쁘긴 한데 입을 용기가 없어[요] 좀 얌전하게[요]|깔끔하긴 한데 좀 밋밋해[요]|편해 보이긴 하는데 너무 후줄근해[요]|따뜻해 보이는데 너무 뚱뚱해 보여[요]|색은 좋은데 핏이 더 여유 있었으면 해[요]|디자인은 그대로 색만 더 밝게[요]|스타일은 맞는데 더 얇아야 돼[요]|가격은 올라도 되니까 더 고급스럽게[요]|멋보다는 편한 게 중요해서 바꿔 {give}|불편해도 되니까 더 예쁜 걸로[요]|좀 추워도 되니까 덜 둔한 걸로[요]
  짐 줄이게 더 가벼운 옷으로[요]|빨래 자주 못 해서 어두운 색으로 바꿔 {give}|캐리어에 넣을 거라 안 구겨지는 걸로[요]|운동화에도 어울리게 더 캐주얼하게[요]|퇴근하고 바로 갈 거라 덜 튀게 해 {give}|낮부터 밤까지 입을 거라 더 편하게[요]|쉰 넘어서 입기엔 너무 젊어[요]|고등학생이 입기엔 너무 어른 옷 같아[요]|남자가 입기엔 너무 화려해[요]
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
  다른 (느낌|스타일|분위기|조합)도 (보고 싶(네[요]|어[요])|볼까[요]?|있[나요|어]?)|(몇 가지|두세 개|여러 개) 더 (볼 수 있을까[요]?|보고 싶어[요])|(대안|차선책|다른 추천|다음 후보)<는>[요]?|(새로운|색다른) (거|걸로) {please}|한 벌 더 {please}
  다른 후보도 궁금하네[요]|다른 코디랑 비교하고 싶어[요]|다른 안도 있으면 볼래[요]|한 가지 더 만들어 {give}|이건 킵하고 다른 것도 볼래[요]|아직 다른 것도 있[죠|지]?|다음 추천 부탁[드려요|해]
  다음 타자[요]|다음 선수 입장|넥스트|넥스트 플리즈|스킵|넘겨 {give}|넘어가고 다음 거[요]|한 판 더|한 번 더 돌려 {give}|새로 고침|리프레시|다시 섞어 {give}|재추천 부탁[드려요|해]|재도전해 봐[요]|기회 한 번 더 줄게[요] 다시|2안 [주세요|줘]|B안은 없[나요|어]?
  2탄 보여 {give}|세 벌쯤 보고 고를래[요]|선택지가 더 있으면 {would_like}|하나만 보고 정하긴 아쉬워[요]|첫 번째에 바로 정하긴 그렇고 더 볼래[요]|비교 대상이 필요해[요]|숨겨 둔 거 더 꺼내 봐[요]|비장의 카드 없[어요|어]?|밑천 더 있[죠|지]? 보여 {give}
  이것밖에 없는 건 아니[죠|지]?|딴 놈으로 보여 {give}|딴 거 함 보입시더|딴 건 없슈?|다른 것도 쪼까 보여 줘|ㄷㄹ거|딴거 ㄱ|계속 보여 {give}|더 더[요]|또 보여 {give} 재밌다|구경하는 김에 더 볼게[요]|같은 조건으로 하나 더[요]|조건은 그대로 두고 옷만 새로[요]
  아예 딴판으로 하나[요]|정반대 스타일도 볼래[요]|방향을 확 틀어서 다시[요]|머리부터 발끝까지 교체[요]|전면 교체 부탁[드려요|해]|올 체인지|이건 보류하고 다음 거[요]|일단 후보에 두고 하나 더[요]|혹시 모르니 다른 것도 봐 둘게[요]|더 나은 게 있을 것 같은데 찾아 {give}
  any other options|next one|one more please|what else do you have
  이건 봤으니까 딴 거[요]|다음 장 넘겨 봐[요]|또 뭐가 나오나 보자|다른 카드도 까 봐[요]|한 번만 더 굴려 봐[요]|재고 더 뒤져 봐[요]|창고에서 딴 것도 꺼내 와[요]|이런 식으로 몇 개 더[요]|변형 버전도 있을까[요]?|후보를 좀 늘려 {give}|둘 중에 고르게 하나 더[요]
  아직 정하긴 일러[요]. 더 보여 {give}|더 둘러보고 싶어[요]|딴 코디는 어떤 게 있으려나|다른 제안도 받아 보고 싶[습니다|어]|새 조합 부탁[드려요|해]|다르게도 한번 입혀 봐[요]|갈아입혀 {give}|옷 갈아입고 와 봐[요] 딴 걸로|이번엔 다른 방식으로 풀어 봐[요]
  다른 것도 볼게[요]|딴 것도 좀 볼까[요]|다른 건 뭐가 있어[요]?|또 뭐 있어[요]?|또 다른 거[요]|더 없어[요]?|더 보여 {give}|하나 더 볼래[요]|하나만 더 추천해 {give}|몇 개 더 보고 정할게[요] 보여 {give}|다음 거[요]|다음 코디 보여 {give}|이건 패스 다음 거|이거 말고 다른 거[요]|이거 말고 또 있어[요]?|이것 말고는 없[나요|어]?|이게 다[예요|야]? 더 보여 {give}
  다른 조합으로 부탁[드려요|해]|다른 스타일도 궁금해[요]|다른 버전 있어[요]?|다른 추천 받고 싶어[요]|새로 하나 뽑아 {give}|새 코디로 보여 {give}|한 번 더 골라 {give}|한 번만 다시 해 {give}|다시 짜 {give}|다시 맞춰 볼래[요]?|전부 다른 걸로 해 {give}|통째로 바꿔 {give}|싹 다 바꿔서 보여 {give}|완전 다른 걸로 하나[요]|비슷한 걸로 하나 더[요]|이런 느낌으로 다른 것도 있어[요]?
  같은 조건으로 하나 더 보여 {give}|비교해 보게 하나 더[요]|후보 하나만 더 {give}|두 번째 안도 있[나요|어]?|다른 옵션도 보고 싶어[요]|대안 있어[요]?|다른 옷도 구경할래[요]|좀 더 둘러볼게[요] 딴 거 보여 {give}|더 괜찮은 거 없을까[요]?|더 예쁜 걸로 찾아 {give}|이건 일단 킵하고 다른 것도[요]|이것도 좋은데 다른 것도 보고 싶어[요]|혹시 모르니까 딴 것도 볼게[요]
  아직 안 보여 준 걸로 부탁[드려요|해]|아까랑 똑같은데 새로운 걸로 보여 {give}|겹치지 않게 다른 걸로[요]|마지막으로 하나만 더 볼게[요]|다르게 입는 것도 보여 {give}|다른 세트는[요]?|딴 건[요]?|또[요]?|다른 코디 플리즈|딴 거 ㄱㄱ|다른 상품 보기|코디 바꿔 {give}|다른 옷으로 부탁[합니다|해]|딴 것도 한번 [봅시다|보자]|또 추천해 줄 거 있어[요]?|그 밖에 다른 코디는[요]?
  좀 다르게 해 볼 수 있어[요]?|위아래 다 새로 골라 {give}|더 보고 싶은데[요]|다른 거 몇 가지 더 부탁[드립니다|해]|이거랑 다른 느낌도 하나 보여 {give}
  다음|딴 거|또 보여 줘 봐|더[요] 더|하나 더|다른 코디[요]|다른 옷[이요]|다른 추천[이요]|새로운 거[요]|다시 추천|다시 골라 봐[요]|다른 거 줘 봐[요]|딴 거 내놔 봐|딴 거 보자|딴 거 보여 주셈|다른 거 없음?|다른 건 없으려나|다른 것도 있으면 보여 {give}|다른 것도 좀 보고[요]|다른 것들도 볼 수 있어[요]?|다른 걸로 한 번 더[요]|다른 룩 보여 {give}|다른 착장도[요]|다른 디자인들도 보고 싶어[요]
  다른 매치도 해 봐[요]|다른 식으로도 입혀 {give}|다른 방향으로 하나[요]|다음 후보[요]|다음 걸로 넘어가[요|자]|그다음 거는[요]?|2번 코디도 있어[요]?|플랜 비도 보여 {give}|두세 개 더 보여 {give}|여러 가지 보고 싶어[요]|좀 더 다양하게 보여 {give}|있는 거 더 꺼내 봐[요]|나머지도 보여 {give}|더 볼 거 있어[요]? 보여 {give}|추천 더 해 {give}|한 벌 더 보여 {give}
  한 세트 더[요]|다시 뽑아 봐[요]|새로 골라 봐[요]|새로 짜 볼래[요]?|코디 새로 해 {give}|코디 다시|코디 변경[이요]|전체 다 교체해 {give}|다 바꿔 봐[요]|아예 딴 걸로[요]|전혀 다른 스타일로 하나[요]|이거랑 비슷한 거 또 있어[요]?|비슷한 코디 더[요]|이런 거 몇 개 더[요]|이 느낌으로 하나만 더[요]|이건 됐고 다음[이요]|이거 빼고 다른 거|이건 보류하고 딴 거 볼게[요]|이건 기억해 두고 하나 더[요]
  하나만 보고는 못 정하겠어[요] 더 보여 {give}|고를 수 있게 더 보여 {give}|결정하기 전에 하나만 더[요]|다른 거 보고 결정할게[요] 보여 {give}|더 좋은 거 있으면 그걸로[요]|더 어울리는 거 찾아 {give}|좀 더 찾아봐 {give}|조금만 더 골라 봐[요]|방금 거랑 다른 걸로[요]|같은 거 말고 새 거[요]|또 그거네[요] 딴 거 보여 {give}|번거롭겠지만 한 번 더 부탁[드려요|해]|귀찮겠지만 다른 것도[요]
  다른 제안도 듣고 싶[습니다|어]|다른 것으로 다시 추천 바[랍니다|람]|이 외에 또 어떤 게 있[나요|어]?|다른 것도 구경시켜 {give}
  또|또 해 줘 봐|다른 거 하나|딴 코디 ㄱ|다음 거 ㄱㄱ|패스 다음|스킵하고 다음 거[요]|다시 한 번[요] 다른 걸로|한 개만 더|더 줘 봐[요]|더 보고 싶다|더 구경할래[요]|딴 것도 궁금한데|딴 거는 뭐 있냐|또 어떤 게 있을까[요]|또 다른 스타일은[요]?|다른 조합은 없나|다른 거 추천 가능?|다른 상품도 안내해 {give}|다른 옷들은 어떤 게 있어[요]?|다른 걸로 갈아입혀 {give}|옷 바꿔 봐[요]|이번엔 다르게[요]
  색다른 걸로 하나[요]|새로운 조합으로[요]|안 본 걸로[요]|이거 다음으로 좋은 거[요]|차선책 보여 {give}|세 번째도 보여 {give}|비슷한 가격대로 다른 거[요]|같은 분위기로 딴 옷[이요]|조건은 그대로 하고 다시 뽑아 {give}|갈아입을 걸로 한 벌 더[요]|여벌로 하나 더 보여 {give}|엄마한테 보여 주게 몇 개 더[요]|아직 결정 못 하겠어[요] 더 보여 {give}|딱 꽂히는 게 없네[요] 다음[이요]
  나쁘진 않은데 딴 것도[요]|일단 알겠고 다른 것도 보여 {give}|진짜 마지막으로 하나만 더|한 번만 더 보고 살게[요]|이거 하나뿐이[에요|야]? 더 [주세요|줘]
  딴 거 줘|다른 거 보기|하나 더 ㄱㄱ|또 없나|더 없나|다음 옷|다른 스타일[이요]|다른 조합|다시 뽑기|한 번 더[요] 새로|딴 것도 보여 줘용|다른 것도 볼까나|코디 하나 더[요]|새 추천 부탁|또 추천해 봐[요]|다른 건 없습니까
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
  위가 좀 허전한데 {outer} 얹어 {give}|{outer} 하나 곁들여 {give}|{outer}도 세트로 묶어 {give}|{outer} 레이어드하고 싶어[요]|어깨에 두를 {outer} 있으면 {would_like}|입었다 벗었다 할 {type:outer}도[요]
  혹시 몰라서 {outer} 하나 들고 가려고[요]|냉방 대비용 {outer}도 골라 {give}|이대로 나가긴 썰렁하니 {type:outer}도[요]|{type:outer} 없이는 못 나가[요]|{type:outer}까지 있어야 완성이[죠|지]|사는 김에 {outer}도 볼래[요]
  플러스 {outer}|{outer}도 끼워 {give}|한 겹 더 입혀 {give}|덧입을 거 하나만[요]|add a jacket please|{outer}도 하나 걸치입시더
  여기에 {outer} 하나 걸치고 싶어[요]|{outer}도 같이 골라 {give}|{outer} 추가[요]|{outer}까지 맞춰 {give}|{outer}도 있으면 좋겠어[요]|{outer}도 필요해[요]|{outer} 포함해서 다시 보여 {give}|이 위에 입을 {outer} 추천해 {give}|여기 어울리는 {outer}도 볼래[요]|{outer} 입은 것도 보여 {give}|{outer} 하나 얹어 {give}
  {outer}<가> 빠졌네[요] 넣어 {give}|{outer}도 살 건데 같이 봐 {give}|{outer}도 세트로 부탁[드려요|해]|이대로에 {outer}만 더해 {give}|저녁에 입게 {outer}도 챙겨 {give}|에어컨 때문에 {type:cardigan} 하나 있어야겠어[요]|일교차가 커서 {type:outer}도 넣어 {give}|이것만 입으면 추우니까 {outer}도[요]|좀 허전한데 {outer} 더해 볼까[요]
  팔 가리게 {type:cardigan} 추가해 {give}|격식 차려야 해서 {type:jacket}도 부탁[드려요|해]|{colour.adjective} {outer} 하나 넣어 {give}|가볍게 걸칠 {outer}도 하나[요]|들고 다닐 {type:outer} 하나 골라 {give}|{weather:cold/clause} {outer}도 같이 볼게[요]|{type:outer}도 하나 입어야 될 것 같아[요]
  아까 뺀 {type:outer} 다시 넣어 {give}|{type:outer} 있는 버전으로 보여 {give}|위에 뭐 하나 더 입고 싶어[요] {outer} 같은 거|{shoes}도 같이 추천해 {give}|여기 신을 {type:shoes}도 골라 {give}|{type:shoes}까지 맞춰서 보여 {give}|{outer} 추가할 수 있[나요|어]?|{outer}도 껴 {give}|{outer} 레이어드해 {give}
  {outer}도[요]|{outer} 하나 추가|{outer} 넣어 봐[요]|{outer}도 입혀 {give}|{outer} 걸쳐 {give}|{outer}도 볼게[요]|{outer}도 같이[요]|{outer}도 사고 싶어[요]|{outer}도 하나 있어야겠네[요]|{outer} 더하면 좋겠어[요]|위에 {outer} 입을래[요]|겉에 {outer} 하나[요]|여기다 {outer} 얹으면 좋겠다|이 코디에 {outer} 붙여 {give}
  {outer}<랑> 같이 입은 걸로[요]|{outer} 있는 코디로 해 {give}|{outer}까지 풀로 맞춰 {give}|{outer}도 잊지 말고 넣어 {give}|{type:outer}<가> 없네[요] 하나 골라 {give}|{type:outer} 없으면 추울 듯[요] 넣어 {give}|밤에 입을 {outer}도[요]|혹시 몰라서 {outer}도 챙길래[요]|바람 불면 입게 {type:jumper}도[요]
  비 올 때 걸칠 {type:outer}도[요]|출퇴근길에 입을 {type:coat}도 넣어 {give}|실내에서 걸칠 {type:cardigan}도 부탁[드려요|해]|{comparative} {outer} 하나 더해 {give}|{mood} {outer}도 추가할게[요]|{outer} 추가하고 색은 {colour}<로>[요]|사는 김에 {outer}도 보여 {give}|예산 남으니까 {outer}도 넣어 {give}
  역시 {type:outer}<는> 있어야겠어[요]|{type:vest} 겹쳐 입고 싶어[요]|{type:shoes}도 필요해[요] 같이 골라 {give}
  {outer} 더해 봐[요]|{outer} 추가 ㄱㄱ|{outer} 추가 부탁[합니다|해]|{outer}도 넣을래[요]|{outer}도 걸칠까 봐[요]|{outer}도 하나 보자|{outer} 껴입을래[요]|{outer} 덧입고 싶어[요]|{outer} 매치한 것도 보여 {give}|위에 {outer} 있으면 좋겠는데[요]|{outer}만 있으면 완성이겠어[요] 넣어 {give}|{outer} 같은 것도 하나[요]|아 {outer}도 필요하다
  {type:outer}<는> 뭐 입어[요]? 그것도 넣어 {give}|아침엔 추우니까 {outer}도[요]|몸 좀 가리게 {outer} 걸쳐 {give}|{reason} {outer}도 있어야 돼[요]|{colour} {outer}도 같이[요]|얇은 {type:outer} 하나만 추가[요]|두꺼운 {type:outer}도 골라 {give}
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
  {-type:outer}<는> 거추장스러워[요]|{-type:outer} 들고 다니기 귀찮아[요]|{-type:outer}<는> 집에 있는 거 입을게[요]|차로 다녀서 {-type:outer}<는> 없어도 돼[요]|{-type:outer}<는> 생략[이요]|{-type:outer} 벗겨 {give}
  {-type:outer}<는> 걷어 내 {give}|{-type:outer} 없는 버전으로[요]|{-type:outer}<는> 목록에서 지워 {give}|{-type:outer}<는> 사족 같아[요]|{-type:outer}<는> 다음에 살게[요]. 빼 {give}
  어차피 벗을 거라 {-type:outer}<는> 빼[요]|한 겹 덜어 {give}. {-type:outer} 없이|no jacket please
  {-type:outer}<는> 없어도 돼[요]|{-type:outer} 빼고 볼게[요]|{-type:outer} 제외해 {give}|{-type:outer}<는> 안 살 거[예요|야]|{-type:outer}<는> 있으니까 빼 {give}|{-type:outer}까지는 필요 없을 것 같아[요]|{-type:outer} 벗은 걸로 보여 {give}|{-type:outer} 없는 게 낫겠어[요]|{-type:outer}만 빼면 될 것 같아[요]
  {-type:outer} 삭제[요]|{-type:outer} 지워 {give}|{-type:outer}<는> 안 걸칠래[요]|{-type:outer}<는> 짐 될 것 같아서 뺄게[요]|실내에만 있어서 {-type:outer}<는> 됐어[요]|차 타고 다녀서 {-type:outer} 필요 없어[요]|날이 풀려서 {-type:outer}<는> 뺄래[요]|{-type:outer}<는> 다음에 살게[요] 이번엔 빼 {give}
  {-type:outer} 빼고 나머지만[요]|{-type:outer} 뺄 수 있[나요|어]?|{-type:outer}<는> 굳이 안 입어도 될 듯[요]|{-type:outer} 없이 안에 것만 입을래[요]|{-type:outer} 들고 다니기 귀찮아[요] 빼 {give}|{-type:outer}<는> 목록에서 빼 {give}|{-type:outer} 그냥 빼[요|자]|{-type:outer}<는> 생략할게[요]
  {-type:outer}<는> 넣지 말아 {give}
  {-type:outer} 빼기|{-type:outer} 빼 봐[요]|{-type:outer} 뺄게[요]|{-type:outer} 없애 {give}|{-type:outer} 치워 {give}|{-type:outer} 벗겨 봐[요]|{-type:outer} 없이[요]|{-type:outer} 필요 없음|{-type:outer}<는> 됐[습니다|어]|{-type:outer}<는> 패스[요]|{-type:outer}<는> 취소할게[요]
  {-type:outer} 안 입을 거[예요|야]|{-type:outer} 없이 갈래[요]|{-type:outer} 뺀 걸로 다시[요]|{-type:outer}<는> 따로 있어[요] 빼 {give}|{-type:outer}<는> 어차피 벗을 거라 빼 {give}|{-type:outer}까지 입으면 더워[요] 빼 {give}|{-type:outer} 입을 날씨가 아니[에요|야]|{-type:outer} 빼는 게 더 예쁠 듯[요]
  {-type:outer}<는> 과해[요] 없이 가[요|자]|{-type:outer} 살 돈은 없어서 뺄게[요]|{-type:outer} 빼 달라고 했는데[요]|{-type:outer}<는> 안 넣어도 돼[요]|{-type:outer} 제외하고 보여 {give}
  {-type:outer} 노노|{-type:outer} 빼 주셈|{-type:outer} 제거|{-type:outer} 빼도 돼[요]|{-type:outer} 빼면 좋겠어[요]|{-type:outer} 벗을래[요]|{-type:outer} 안 입고 갈래[요]|{-type:outer} 없어도 안 추워[요]|{-type:outer}<는> 거추장스러워[요] 빼 {give}|{-type:outer}<는> 빌려 입을 거라 빼 {give}
  {-type:outer}<는> 안 사도 돼[요]|{-type:outer} 없이 깔끔하게[요]|여름이라 {-type:outer}<는> 빼[요|자]|다 좋은데 {-type:outer}만 빼 {give}|아까 넣은 {-type:outer} 다시 빼 {give}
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
  (가격|가격대|금액|단가)<를> (좀|조금만|더) (낮출|내릴|줄일) 수 (있을까[요]|있[나요|어]|없[나요|어])?|(좀|생각보다|꽤) (비싸네[요]|비싼 편이네[요]|값이 나가네[요])|(돈|예산)<가> (부족해[요]|안 돼[요]|빠듯해[요])|(저렴이|보급형|싼) 버전 (있[나요|어]?|{please})
  예쁜데 비싸서 엄두가 안 나[요]|이 가격이면 못 사[요]|[저한테는|나한텐] 너무 고가[예요|야]|좀 더 지갑에 부담 없는 걸로[요]|이만큼 쓸 여유는 없어[요]
  가격 보고 기절할 뻔했어[요]|가격 보고 조용히 뒤로 갈 뻔|가격이 안 착하네[요]|가격이 안 예뻐[요]|가격이 후덜덜하네[요]|금액이 ㅎㄷㄷ|등골 휘겠어[요]|허리가 휘청하는 값이네[요]|통장이 울어[요]|텅장 되겠어[요]|카드값 감당 안 돼[요]|이거 사면 한 달 굶어야 해[요]
  월세보다 비싸겠어[요]|그림의 떡이네[요] 비싸서|[제|내] 형편엔 과해[요]|주머니 사정 좀 봐 {give}|[저|나] 재벌 아니[에요|야]|금실로 짰나 왜 이리 비싸[요]|0 하나 빼 {give}|앞자리만 좀 낮춰 {give}|몇만 원만 덜어 내 {give}|거품 좀 뺀 걸로[요]
  다운그레이드해 {give} 가격만|비슷한 느낌에 값만 내려서[요]|실속형으로 다시 짜 {give}|알뜰 버전 부탁[드려요|해]|서민 버전 없[나요|어]?|갓성비로 다시[요]|한 번 입을 건데 이 돈은 아까워[요]|옷에 이만큼 써 본 적이 없어[요]|아내한테 혼나[요] 이 가격이면
  생각한 금액의 두 배네[요]|와 이리 비싸노|겁나 비싸구먼|좀 헐한 거 없능교|개비쌈|넘 비쌈|over my budget|way too pricey|{shown} 값이 절반이네[요]. 그것만 싼 걸로[요]|{shown}에서 돈을 좀 아끼고 싶어[요]
  잔고 보니 {budget:any/bare}<가> 한계[예요|야]|{budget:any/bare}에 끊어 줄 수 있[나요|어]?|아 예산 말 안 했네[요]. {budget}{polite_end}
  마음엔 드는데 숫자가 마음에 안 드네[요]|값만 착했어도 샀을 텐데[요]|가격에서 탈락이[에요|야]|옷은 합격 가격은 불합격|이 돈이면 치킨이 몇 마리[예요|야]. 낮춰 {give}|알바비로는 어림도 없네[요]|연금 생활자한텐 벅차[요]|이번 달 카드가 한도라 더 싼 걸로[요]
  눈만 높아졌네[요] 현실적인 가격으로[요]|조금만 더 겸손한 가격으로[요]|총액을 좀 다이어트시켜 {give}|제일 비싼 것만 싼 걸로 갈아 {give}|반만 쓰고 싶어[요]|출혈이 너무 커[요]|배보다 배꼽이 크네[요] 옷값이|가격대를 한 단계 내려 {give}
  좀 비싸네[요]|생각보다 비싼데[요]|가격이 좀 있네[요] 싼 걸로 보여 {give}|예산 초과[예요|야]|예산보다 많이 나왔어[요]|그 가격은 좀 무리[예요|야]|그렇게 비싼 건 못 사[요]|그만큼은 못 써[요]|돈이 모자라[요] 더 싼 걸로[요]|학생이라 이 가격은 힘들어[요]|이번 달 돈이 없어서 더 싸야 돼[요]|월급 전이라 저렴한 걸로 바꿔 {give}|가격대 좀 낮춰 {give}|금액을 좀 줄이고 싶어[요]|총액이 너무 커[요]
  다 합치니까 너무 비싸네[요]|비슷한데 더 싼 거 있어[요]?|같은 느낌으로 저렴하게 안 될까[요]?|저렴이 버전으로 보여 {give}|가성비 좋은 걸로 다시[요]|제일 싼 걸로 맞춰 {give}|최대한 싸게 다시 짜 {give}|반값 정도 되는 걸로 없어[요]?|조금만 더 싸면 좋겠어[요]|이것보다 가격 낮은 걸로[요]|부담 없는 가격으로 다시 부탁[드려요|해]|한 번 입을 건데 너무 비싸[요]|싼 거|더 싸게[요]|비싸다
  가격 때문에 안 되겠어[요] 다른 거 보여 {give}|비싸서 못 사겠어[요]|좀 덜 비싼 걸로 볼게[요]|품질은 좀 떨어져도 되니까 싼 걸로[요]|브랜드 아니어도 되니까 저렴한 걸로 해 {give}|{shown}<가> 너무 비싸[요]|{shown}만 싼 걸로 바꿔 {give}|{shown} 더 저렴한 건 없어[요]?|{shown} 가격이 부담스러워[요]|제일 비싼 거 하나만 싼 걸로 바꿔 {give}|{budget}<로> 다시 짜 {give}
  전부 합쳐서 {budget}<로> 줄여 {give}|{budget:any/bare} 안 넘게 다시[요]|{budget:any/bare}밖에 없어서 더 싼 걸로[요]|예산이 {budget:any/bare}이라 좀 낮춰야 돼[요]|{budget:any/bare} 밑으로는 안 될까[요]?|{budget:any/bare}에 맞출 수 있어[요]?|{budget:any/bare} 넘으면 못 사[요]|{budget}<로> 되는 걸로 바꿔 {give}
  이삼만 원만 더 싼 걸로 해 {give}|값이 좀 나가네[요] 싼 것도 있[나요|어]?
  비싸[요] 비싸|왜 이렇게 비싸[요]|너무 비싼 거 아니[에요|야]?|가격 너무 세다|가격 보고 놀랐어[요] 싼 걸로[요]|좀 싼 거 없나|싼 걸로 ㄱㄱ|더 싼 거 [주세요|줘]|저렴한 걸로 다시|싸게 좀 맞춰 봐[요]|가격 좀 내려서 다시[요]|금액 낮춰서 보여 {give}|중저가로 부탁[드려요|해]|보세 가격대로 해 {give}|세일하는 걸로 바꿔 {give}|할인 상품으로 맞춰 {give}|최저가로 짜 {give}|예산 오버[예요|야]
  예산이 부족해[요]|예산 안에 안 들어와[요]|예산을 줄여야겠어[요]|생각한 금액보다 높아[요]|생각한 것의 두 배네[요] 싼 걸로[요]|옷에 그렇게 많이는 안 써[요]|그 돈 주고는 못 사겠어[요]|그 정도 여유는 없어[요]|형편에 안 맞아[요] 더 싼 걸로[요]|용돈으로 사기엔 비싸[요]|알바비로는 무리[예요|야]|카드값 때문에 더 싸야 돼[요]|잔고가 부족해[요] 저렴한 걸로[요]|가격만 좀 낮았으면 좋겠어[요]
  가격이 걸리네[요] 더 싼 거 있어[요]?|마음엔 드는데 비싸[요]|디자인 비슷하고 싼 거[요]|이거 절반 가격으로 맞춰 {give}|한 철 입을 거라 싼 게 좋아[요]|막 입을 거라 저렴한 걸로[요]|비싼 건 빼고 다시[요]|아직도 비싸[요]|이것보다 더 싸게는 안 돼[요]?|조금만 더 낮춰 {give}|{shown} 왜 이리 비싸[요] 딴 걸로[요]|{shown} 값이 너무 나가[요]|{shown}<는> 싼 거면 돼[요]
  {shown}에서 가격 좀 줄여 {give}|{piece}만이라도 싼 걸로 해 {give}|{budget}<면> 좋겠는데[요]|{budget}<로> 낮춰 {give}|총 {budget}<로> 다시[요]|{budget:any/bare}까지만 쓸래[요]|{budget:any/bare}<가> 최대라 줄여 {give}|{budget:any/bare} 안 넘기로 했잖아[요]|{shown}<는> {budget}<로> 찾아 {give}
  비쌈|비싼데|비싸구먼|너무 비쌉니다|헐 비싸|가격 실화[예요|야]? 싼 걸로[요]|가격이 사악하네[요]|가격 부담됨|가격이 좀 높네[요]|값이 너무 비싸[요]|금액이 부담스럽[습니다|다]|좀 더 싸게 부탁|싼 옷으로 바꿔 봐[요]|저렴한 버전[이요]|더 저렴하게 ㄱㄱ|가성비로 다시|싼 순서로 보여 {give}|실속 있는 가격으로 다시[요]|돈 덜 드는 걸로[요]|돈 좀 아끼고 싶어[요] 싼 걸로[요]|만 원이라도 싼 걸로[요]
  학생 가격에 맞춰 {give}|취준생한텐 비싸[요]|애들 학원비 때문에 싼 걸로 해야 돼[요]|이 가격이면 혼나[요] 더 싼 거[요]|다 사려니 부담되네[요] 낮춰 {give}|합계를 좀 줄여 {give}|그렇게 좋은 건 필요 없고 싼 걸로[요]|싼 것 중에 예쁜 걸로 다시[요]|{shown} 비싸다|{shown} 저렴이로 바꿔 {give}|{shown}<랑> {also_shown} 더 싼 걸로[요]
  {shown} 때문에 예산 넘네[요] 바꿔 {give}|{budget}<로> 재조정해 {give}|예산을 {budget}<로> 내릴게[요]|{budget:any/bare} 밑으로 떨어뜨려 {give}|{budget:any/bare}만 쓰고 싶어[요] 다시[요]
  더 싼 거|싼 걸로|저렴하게[요]|좀 비싸다|많이 비싸네|비싸서 패스 싼 거[요]|가격 낮은 거[요]|가격 다운해서 다시|예산 넘어[요]|돈 없어[요] 싼 걸로|{shown} 더 싼 거|{budget}<로> 다시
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
  바꾸기 전이 더 좋았어[요]|이전 코디가 더 예뻤는데[요]|안 바꾸는 게 나았네[요]|바로 전 게 좋았던 것 같아[요]|처음 본 쪽이 더 어울릴 듯해[요]|아까 걸로 돌아갈 수 있[나요|어]?
  구관이 명관이네[요] 아까 걸로[요]|돌고 돌아 처음 거[요]|역시 첫 느낌이 맞았어[요]. 그거 다시[요]|아까 그게 자꾸 눈에 밟혀[요]|전에 본 게 아른거려[요]|앞에 거가 그립네[요]|롤백해 {give}|원상 복구 부탁[드려요|해]|원위치[요]|컨트롤 제트|실행 취소|빽|한 칸 뒤로[요]
  한 단계 전으로[요]|직전 코디 불러와 {give}|되감기 해 {give}|무르기 돼[요]? 전 걸로|방금 건 없던 걸로 하고 그 전 거[요]|바꿔 달라고 한 거 후회돼[요]. 돌려놔 {give}|긁어 부스럼이었네[요] 도로 해 {give}|도로 물려 {give}|먼젓번 거 다시 띄워 {give}
  아까 끼 낫다|1안으로 복귀[요]|이전 버전 살려 {give}|잘못 눌렀어[요] 전에 거[요]|previous one please|back to the first one|{shown}<는> 바꾸기 전 걸로 돌려놔 {give}
  아까 거 다시 볼래[요]|방금 전 걸로 돌려 {give}|바로 전 코디로 가 {give}|이전 걸로 되돌려 {give}|원래대로 해 {give}|바꾸기 전으로 돌려 {give}|바꾸기 전이 더 예뻤어[요]|바꾼 거 취소해 {give}|괜히 바꿨네[요] 원래 걸로[요]|그냥 안 바꿀래[요] 전에 거 보여 {give}|역시 처음 게 제일 낫네[요]|맨 처음에 보여 준 거 다시[요]|앞에 거 다시 띄워 {give}|앞에 본 게 더 마음에 들어[요]
  먼저 보여 준 게 더 좋아[요]|아까 그 코디 한 번만 더 볼게[요]|전에 거 다시 볼 수 있[나요|어]?|이것보다 아까 게 [제|내] 스타일이[에요|야]|보다 보니 첫 번째가 낫다|두 번째로 보여 준 거 다시[요]|그 전 거[요]|이전 코디[요]|뒤로 가 {give}|하나 전으로[요]|전 단계로 돌아갈래[요]|아까 걸로 다시[요]|조금 전에 본 거 불러와 {give}|먼젓번 것이 [낫습니다|낫다]|원상 복구 해 {give}
  처음 추천으로 돌아가고 싶어[요]|비교해 보니까 앞에 게 나아[요]|아까 조합이 더 잘 어울렸어[요]|아까 색이 더 나았어[요] 돌려 {give}|{piece}<는> 아까 게 더 좋았어[요]|{piece}만 전에 걸로 돌려 {give}|{piece} 원래 걸로 다시[요]|처음에 나온 {piece} 다시 보여 {give}|{piece} 바꾸기 전이 낫네[요]|[죄송한데|미안한데] 아까 거 다시 부탁[드려요|해]|이거 말고 바로 앞에 거[요]
  위에서 보여 준 코디 다시 보고 싶어[요]|지나간 거 다시 보여 {give}|전 게 나은 듯|아까 게 훨 나음
  아까 거[요]|전에 거|이전 거 보여 주셈|처음 거 다시|첫 번째 걸로 돌려 {give}|원래 거 [주세요|줘]|되돌리기|뒤로[요]|이전으로|도로 바꿔 {give}|다시 돌려놔 {give}|아까처럼 해 {give}|아까대로 해 {give}|방금 거 다시 보여 {give}|직전 걸로[요]|앞에 걸로 돌아가[요|자]|저번 코디 다시[요]|아까 본 옷 어디 갔어[요]? 다시 보여 {give}|아까 거 자세히 못 봤어[요] 다시[요]
  잘못 넘겼어[요] 전에 거[요]|실수로 바꿨어[요] 되돌려 {give}|변경 취소[요]|바꾸니까 더 이상해[요] 원래대로[요]|전이 더 낫다|아까가 더 예뻐[요]|처음이 제일 좋았어[요]|첫 코디가 제일 맘에 들었어[요]|아까 게 자꾸 생각나[요] 다시 보여 {give}|둘 중엔 앞에 거[요]|이거보단 전에 거[요]|그냥 처음 걸로 돌아갈게[요]|결국 아까 게 낫네[요]|아까 거랑 비교하게 다시 보여 {give}|바꾸기 전 거 한 번만[요]
  아까 그 {piece}<로> 다시 해 {give}|{piece} 도로 돌려 {give}|{piece}<는> 처음 게 맞는 것 같아[요]|전에 보여 준 {piece}<가> 더 예뻐[요]|{colour}<로> 된 아까 그 코디 다시[요]
  전 걸로|아까 걸로 ㄱㄱ|원래대로|처음 코디[요]|첫 번째 거|앞 코디 다시|이전 추천 보여 {give}|한 칸 뒤로|두 개 전 걸로[요]|아까 거 돌려줘[요]|아까 옷이 낫다|전에 게 더 나았던 것 같아[요]|먼저 것이 좋겠네[요] 다시 보여 {give}|처음 느낌이 더 좋아[요]|바뀐 건 별로[예요|야] 전 걸로[요]|방금 바꾼 거 무를게[요]|없던 걸로 하고 아까 거[요]|돌고 돌아 처음 거네[요] 다시 보여 {give}
  친구는 아까 게 낫대[요]|아까 게 더 쌌[죠|지] 그걸로 돌려 {give}|아까 거 캡처하게 다시 띄워 {give}|{piece} 바꾼 거 취소[요]|{piece}<는> 원래대로 해 {give}|아까 {piece}<가> 낫다
  아까 그거 다시|전에 그거[요]|이전 걸로|처음 걸로 돌려|원래 코디로[요]|아까 게 낫네|전 코디가 좋아[요]|먼저 거 다시[요]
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
  (뭐라고|어디라고) 하긴 (애매해[요]|어렵네[요])|전체적인 (느낌|색|분위기){polite_end}|{shown} 쪽[이요]|다른 건 몰라도 {shown}{polite_end}|그냥 새로 해 {give}
  어디라고는 못 하겠고 전체적으로[요]|뭐가 싫은지 설명을 못 하겠어[요]|말로 하긴 어려운데 뭔가 달라[요]|하나라기보다 전체 인상이[요]|굳이 꼽자면 {shown}{polite_end}|제일은 {shown}{polite_end}|{shown}<가> 자꾸 걸려[요]
  범인은 {shown}[<예요>|<야>]|원흉은 {shown}{polite_end}|딱 봐도 {shown}[<예요>|<야>]|당연히 {shown}{polite_end}|아마 {shown} 때문인 듯[요]|{shown} 탓인 것 같아[요]|{shown}<가> 제일 거슬려[요]|{shown} 저거[요]
  그 {shown} 있잖아[요] 그거|일단 {shown}{polite_end}|우선 {shown}부터 손봐 {give}|{shown} 하나만[요]|{shown} 정도?|{shown} 말이[에요|야]|{shown} 그리고 {also_shown}도[요]|{shown}하고 {also_shown} 두 개[요]
  {=also_shown}<는> 죄가 없고 {shown}{polite_end}|{=shown}만 살리고 나머지[요]|{shown}예|{shown}유|{garment:any/english}|몽땅[이요]|죄다[요]|싹 다[요]|모조리[요]|깡그리 바꿔 {give}|하나부터 열까지[요]
  머리부터 발끝까지[요]|통으로[요]|마카 다|전체[요]|all of it|everything|윗부분[이요]|아랫부분[이요]|발 쪽[이요]|겉에 거[요]|안에 입은 거[요]|맨 밑에 있는 거[요]|제일 비싼 거[요]|색 조합[이요]|실루엣[이요]|무늬[요]|재질[이요]|길이감[이요]
  고르자니 다 걸리네[요]
  다른 것보다 {shown}<가> 영 눈에 밟혀[요] 안 좋게|{shown} 보자마자 아니다 싶었어[요]|{shown}만 없으면 괜찮을 것 같아[요]|하나만 고르라면 {shown}{polite_end}|{shown}부터가 틀렸어[요]|문제는 {shown}[<예요>|<야>]|{shown} 좀[요]
  음 {shown}인가|{shown} 같기도 하고[요]|{shown} 먼저, 그다음 {also_shown}|{shown}<가> 1순위[예요|야]|{shown} 부분[이요]|솔직히 {shown}{polite_end}|건질 게 없어[요] 다[요]|남길 게 없네[요] 전부[요]
  어느 하나가 아니라 조합이[요]|새 판으로 부탁[드려요|해]|그냥 통째로 갈아 {give}|[맵시님이|네가] 보기에 제일 약한 걸로 바꿔 {give}|아무거나 하나 바꿔 봐[요]
  {shown}<가> 별로[예요|야]|{shown}<가> 좀[요]|{shown}<가> 제일 걸려[요]|{shown} 때문에[요]|{shown} 쪽이[요]|{shown} 부분이[요]|일단 {shown}부터[요]|특히 {shown}{polite_end}|아무래도 {shown} 같아[요]|{shown}<가> 문제인 것 같아[요]|굳이 고르자면 {shown}{polite_end}|딴 건 괜찮고 {shown}만[요]|{shown}만 바꾸면 돼[요]
  {shown} 바꿀게[요]|{shown} 색깔[이요]|{shown} 디자인[이요]|{shown} 핏이[요]|{shown} 길이가[요]|{shown}<가> 안 어울려[요]|{shown}<가> 맘에 안 들어서[요]|{shown}하고 {also_shown} 둘 다[요]|{shown}, {also_shown}|{=shown}<는> 괜찮고 {also_shown}{polite_end}|{=shown}만 남기고 나머지[요]|위에 거[요]|밑에 거[요]
  위아래 다[요]|그냥 다 바꿔 {give}|전체 다[요]|하나도 빼지 말고 다[요]|전체적으로 다 바꾸고 싶어[요]|색깔이[요]|색 조합이[요]|핏이 문제[예요|야]|기장이[요]|무늬가[요]|소재가[요]|저 {shown} 말이[에요|야]
  {shown}<가>[요]|{shown}<가> 싫어[요]|{shown}<가> 아쉬워[요]|{shown}<가> 좀 이상해서[요]|{shown}<가> {too} {flaw}서[요]|{shown}<가> 제일 별로|{shown}만 좀[요]|{shown}인 것 같아[요]|아마 {shown}?|그 {shown} 있잖아[요]|하나만 꼽으면 {shown}{polite_end}|제일 바꾸고 싶은 건 {shown}{polite_end}|{shown} 먼저[요]
  {shown}부터 바꿔 봐[요]|{shown}만 딴 걸로|{shown} 교체|{shown} 모양이[요]|{shown} 소재가[요]|{shown} 색이 안 예뻐서[요]|{shown}<랑> {also_shown} 두 개[요]|{shown}도 {also_shown}도[요]|{=shown}<는> 두고 {also_shown}만[요]|{=shown} 말고 {also_shown}{polite_end}|위쪽[이요]|아래쪽[이요]|위에만[요]|밑에만[요]
  둘 다[요]|모두 다[요]|통째로[요]|처음부터 끝까지 다[요]|다 별로라 전부[요]|그냥 전체를 바꿔 {give}|색만[요]|디자인이[요]|길이가 좀[요]|색상이 마음에 안 들어서[요]
  {shown}[<요>|]|{shown} 그거[요]|{shown} 말고는 괜찮아[요]|{shown}<가> 안 예뻐서[요]|{shown}<가> 취향이 아니라서[요]|{shown}<가> 튀어서[요]|{shown} 바꿔 주라|{shown} 다시[요]|{shown} 정도[요]|역시 {shown}{polite_end}|우선 {shown}{polite_end}|{shown}<나> {also_shown}{polite_end}|위에 입은 거[요]
  아래 입은 거[요]|이너[요]|다[요] 다|전부 바꿔 봐[요]|전체적인 색이[요]|패턴이[요]
  다른 건 몰라도 {shown}<는> 바꿔야겠어[요]|자세히 보니 {shown} 때문인 것 같아[요]|{shown}만 바꿔 보고 다시 볼게[요]|{shown}<가> 나머지랑 안 맞아서[요]|{shown}<가> 생각한 느낌이 아니라서[요]|{shown}<가> 제일 크고 {also_shown}도 좀[요]|어디 하나가 아니라 다[요]|하나씩 말하기 힘드니까 전부[요]|색이 전체적으로 어두워서[요]|위아래 조합이[요]

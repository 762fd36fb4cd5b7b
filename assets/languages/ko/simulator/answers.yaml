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
  백문이 불여일견이니 보여 {give}|말보다 실물로 보여 {give}|설명은 생략하고 코디부터[요]|거두절미하고 하나 띄워 {give}|묻지도 따지지도 말고 골라 {give}|각설하고 추천이나 해 {give}|질문이 많네[요] 그냥 골라 {give}|취조 그만하고 옷 보여 {give}
  설문 조사 하러 온 거 아니[에요|야]. 바로 보여 {give}|대답하기 귀찮아[요] 알아서[요]|질문 스킵하고 결과[요]|건너뛰고 바로 추천[요]|시간 없어[요] 아무거나 빨리[요]|성격 급하니까 일단 내놔 봐[요]|후딱 하나 뽑아 {give}|퍼뜩 보여 주이소|싸게싸게 보여 줘 봐
  알아서 해 주이소|아무거나 줘 봐유|뭐라도 좀 보여 {give}|일단 던져 봐[요]|하나 깔아 봐[요]|한번 꺼내 봐[요]|일단 봐야 알 것 같아[요]|보면서 고칠게[요] 먼저 하나[요]|초안부터 보여 {give}|샘플 하나 먼저 [주세요|줘]|맛보기로 하나 보여 {give}
  오마카세로 부탁[드려요|해]|코디 오마카세 가[요]|주방장 마음대로 해 {give}|알잘딱깔센 부탁[드려요|해]|알잘딱으로[요]|전권을 [드릴게요|줄게]|전적으로 믿을게[요] 골라 {give}|일임할게[요]|백지 위임[입니다|이야]|재량껏 해 {give}|소신껏 골라 봐[요]
  마음 가는 대로 입혀 {give}|하고 싶은 대로 해 봐[요]|실력 발휘 한번 해 봐[요]|솜씨 좀 보여 {give}|안목을 믿어 볼게[요]|감으로 찍어 {give}|눈 감고 하나 찍어 {give}|복불복으로 가[요]|랜덤 돌려 {give}|운에 맡길게[요] 아무거나 띄워 {give}
  놀라게 해 봐[요]|[맵시님|네] 픽으로 보여 {give}|[맵시님이|네가] 입고 싶은 걸로 골라 {give}|[저를|나를] 마네킹이라 생각하고 입혀 봐[요]|주는 대로 입을게[요]|군말 없이 입을 테니 정해 {give}|선택 장애라 대신 정해 {give}
  전문가가 더 잘 알겠[죠|지] 골라 {give}|프로한테 맡기는 게 낫겠어[요]|you choose|up to you|you decide|just pick one|dealer's choice|업 투 유|쇼 미|알아서 ㄱ|걍 ㄱㄱ|아무거나 ㄱ
  더 말해 줄 건 없고 그냥 골라 {give}|정보는 여기까지, 이제 보여 {give}|이 정도 말했으면 알아서 해 {give}|꼭 대답해야 돼[요]? 그냥 보여 {give}|그건 노코멘트, 추천이나 해 {give}|머리 쓰기 싫으니까 대신 골라 {give}
  오늘은 아무 결정도 하기 싫어[요]. 정해 {give}|[제가|내가] 고르면 망하니까 맡길게[요]|[제|내] 의견은 무시하고 골라 {give}|뭘 내놓을지 궁금하네[요] 해 봐[요]|어디 한번 봅시다|자 보여 줘 봐|됐고 옷|바로 본론으로 가[요] 코디 보여 {give}|결론만 보여 {give}
  틀려도 되니까 하나 찍어 봐[요]|마음에 안 들면 말할 테니 일단 {please}|대충 하나 던져 주면 거기서 시작할게[요]|첫 번째로 떠오르는 걸로[요]|손에 잡히는 대로 골라 {give}|가게 대표 코디로 [주세요|줘]|시그니처로 보여 {give}|강력 추천 하나만[요]|디폴트로 해 {give}
  자동 추천으로[요]|뽑기 하듯 하나 뽑아 {give}|기대할 테니 마음껏 해 봐[요]|토 안 달게[요] 알아서[요]|믿습니다 골라 주세요|pick for me|show me anything
  일단 보고 얘기할게[요]|먼저 옷부터 볼게[요]|옷부터 보여 {give}|바로 추천해 {give}|바로 보여 {give}|얼른 하나 골라 {give}|그냥 하나만 골라 {give}|아무거나 하나 띄워 {give}|일단 뭐든 보여 {give}|질문은 됐고 추천부터[요]|묻지 말고 그냥 골라 {give}|설명하기 어려우니까 일단 보여 {give}|말로는 잘 모르겠고 봐야 알 것 같아[요]|봐야 알겠는데[요] 하나 보여 {give}
  대답하기 귀찮아[요] 그냥 보여 {give}|시간 없으니까 바로 골라 {give}|급해서 그런데 그냥 추천해 {give}|알아서 한 벌 맞춰 {give}|알아서 예쁘게 해 {give}|알아서 잘 부탁[드려요|해]|적당히 알아서 골라 {give}|센스껏 골라 {give}|믿고 맡길게[요]|전부 맡길 테니까 보여 {give}|[전문가시니까|전문가니까] 알아서 해 {give}|[맵시님이|네가] 골라 {give}
  [보시기에|네가 보기에] 괜찮은 걸로 보여 {give}|제일 자신 있는 걸로 보여 {give}|제일 잘 나가는 걸로 그냥 보여 {give}|인기 많은 거 아무거나 보여 {give}|랜덤으로 하나 뽑아 {give}|조건 없이 그냥 추천해 {give}|예시 하나만 먼저 보여 {give}|샘플로 하나 볼 수 있을까[요]?|일단 하나 보고 고칠게[요]|보여 주면 보고 말할게[요]|지금 있는 걸로 아무거나 맞춰 {give}|생각나는 대로 골라 {give}
  마음대로 입혀 {give}|대충 하나 뽑아 {give}|됐고 코디나 보여 {give}|그냥 옷 좀 [봅시다|보자]|우선 한번 볼게[요] 띄워 {give}|질문 건너뛰고 추천해 {give}|더 안 물어봐도 돼[요] 보여 {give}|결과부터 보여 {give}|이제 그냥 보여 {give}|아무 코디나 좋으니까 하나[요]|걍 보여 {give}|걍 알아서 해 {give}|일단 ㄱㄱ 보여 {give}|정하기 힘드니까 대신 정해 {give}
  골라 주는 대로 입을게[요]|추천하는 대로 입어 볼 테니까 보여 {give}|따로 원하는 건 없고 그냥 보여 {give}|뭐가 됐든 하나 보고 시작할게[요]|긴말 말고 바로 코디 부탁[드려요|해]|오늘은 그냥 알아서 골라 {give}|자세한 건 나중에 말할게[요] 먼저 보여 {give}|[제|내] 취향 신경 쓰지 말고 골라 {give}|아무거나 괜찮으니 빨리 좀[요]
  일단 줘 봐[요]|일단 골라 봐[요]|일단 추천부터[요]|일단 구경할게[요] 보여 {give}|하나 보여 줘 봐[요]|한번 뽑아 봐[요]|뭐든 추천해 봐[요]|아무거나 입혀 봐[요]|아무 옷이나 보여 {give}|아무거나 추천 ㄱㄱ|암거나 보여 주셈|그냥 골라 주라|그냥 바로[요] 보여 {give}|그냥 사진 보여 {give}|그냥 코디부터 보자|바로 보고 싶어[요]|빨리 추천이나 해 {give}|후딱 보여 {give}|빨리빨리 골라 {give}
  질문 그만하고 골라 {give}|질문이 많네[요] 그냥 보여 {give}|뭘 자꾸 물어봐[요] 그냥 골라 {give}|물어보지 말고 알아서[요]|다 모르겠고 그냥 추천해 {give}|복잡한 건 싫고 그냥 하나 보여 {give}|생각하기 싫어[요] 알아서 골라 {give}|고민하기 싫으니까 정해 {give}|눈으로 봐야 알아[요] 보여 {give}|사진 보고 고를게[요]|보면서 정할래[요]|보고 별로면 말할게[요]|먼저 제안해 {give}
  먼저 하나 추천해 보[세요|든가]|알아서 해 봐[요]|알아서 맞춰 봐[요]|알아서 척척 골라 {give}|알아서 어울리게 입혀 {give}|다 알아서 해 {give}|전적으로 맡길게[요]|그냥 맡길래[요]|안목 믿을게[요] 골라 {give}|[맵시님|네] 마음대로 골라 {give}|[맵시님|네] 취향대로 보여 {give}|추천하고 싶은 거 보여 {give}|베스트 하나 바로 보여 {give}|오늘의 추천 그냥 보여 {give}
  제일 괜찮은 걸로 하나 바로[요]|되는 대로 보여 {give}|지금까지 말한 걸로 골라 {give}|이 정도면 됐으니 보여 {give}|나머지는 알아서 하고 보여 {give}|더 말할 건 없고 추천해 {give}|우선 아무것이나 보여 [주십시오|줘 봐]|알아서 골라 주시면 [감사하겠습니다|좋겠네요]
  그냥 줘 봐|그냥 뽑아 봐[요]|알아서 보여 주셈|알아서 ㄱㄱ|일단 보자|일단 봅시다|바로 골라 주라|아무거나 띄워 봐[요]|대충 골라 봐[요]|뭐든 좋으니 보여 {give}|맡길 테니 골라 봐[요]|됐으니까 추천해 봐[요]|질문 말고 옷 보여 {give}|일단 하나만 보고 [말씀드릴게요|말할게]|네가 알아서 해|알아서 추천 부탁[합니다|해]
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
  노상관|상관 무|상관없음|상관없슴다|무관[합니다|해]|아무래도 상관없어[요]|암거나|암거나[요] 다 돼[요]|아무거나 콜|다 오케이[예요|야]|올 오케이|다 환영이[에요|야]|뭐가 됐든 좋아[요]|이러나저러나 괜찮아[요]|이것도 좋고 저것도 좋아[요]|이래도 흥 저래도 흥이[에요|야]
  거기서 거기라 뭐든[요]|어느 쪽이어도 불만 없어[요]|호불호 없어[요]|취향이랄 게 없어[요]|무취향이[에요|야]|안 가려[요]|가리지 않고 다 입어[요]|까다롭지 않아[요]|따지는 편 아니[에요|야]|고집하는 건 없어[요]|선호 없음|특별한 선호는 없[습니다|어]|별생각 없어[요]
  아무 생각이 없어[요]|거기까진 생각 못 했어[요]|그건 중요하지 않아[요]|크게 개의치 않아[요]|구애받지 않아[요]|열려 있어[요] 뭐든|제한 없어[요]|자유[예요|야]|몰루|모름|모르겠는데[요]|모르겠슴다|낸들 아나[요]|[저도|나도] 그걸 모르겠어[요]|그걸 알면 안 물어봤[죠|지]
  어려운 질문이네[요] 모르겠어[요]|감이 전혀 없어[요]|짐작도 안 가[요]|판단이 안 서[요]|고르기 어렵네[요]|못 정하겠어[요]|반반이[에요|야]|그때그때 달라[요]|모르겠심더|모르겄는디|암시랑토 안 혀|아무끼나 괘안타|아무거나 혀|편할 대로[요]|좋을 대로 [하세요|해]|알아서[요]
  적당히[요]|대충 맞춰 {give}|남들 하는 대로[요]|보통 많이 하는 걸로[요]|더 나은 쪽으로 해 {give}|그 부분은 맡길게[요]|그건 [맵시님이|네가] 판단해 {give}|whatever|anything is fine|no idea|idk|don't care|either is fine
  돈 케어|아이 돈 노|🤷
  그게 그거 같아서 아무 쪽이나[요]|차이를 잘 몰라서 다 괜찮아[요]|뭘 골라도 후회할 것 같으니 아무거나[요]|딱히 끌리는 쪽은 없어[요]|꼭 이래야 한다는 건 없어[요]|정해 둔 기준은 없어[요]|그런 거 따져 본 적이 없어[요]|생각해 본 적 없는 질문이네[요]|아직 거기까진 안 알아봤어[요]
  물어봐도 답이 안 나와[요]|머리가 하얘[요] 모르겠어[요]|도통 모르겠네[요]|통 감이 안 잡혀[요]|긴가민가해[요]|알쏭달쏭하네[요] 아무거나|뭐 다 좋[죠|지]|다 거기서 거기[죠|지] 뭐|어떻게 해도 괜찮아[요]|뭐로 해도 무방[합니다|해]|어떤 것이든 좋[습니다|아]|개의치 않[습니다|아]
  괘념치 말고 편하게 해 {give}|융통성 있게 해 {give}|상황 봐서 알맞게[요]|어울리기만 하면 돼[요]|이상하지만 않으면 다 돼[요]|옷이기만 하면 돼[요]|프리[예요|야]|애니띵 오케이|no preference|not sure
  그건 상관없어[요]|그건 아무래도 좋아[요]|뭐든 좋아[요]|뭐든 상관없[습니다|음]|아무거나 다 돼[요]|아무렇게나 해도 돼[요]|딱히 가리는 건 없어[요]|따로 생각한 건 없어[요]|특별히 원하는 건 없어[요]|거기까진 생각 안 해 봤어[요]|생각 안 해 봤는데[요]|그건 아직 못 정했어[요]|그건 [저도|나도] 잘 모르겠네[요]|글쎄 잘 모르겠는데[요]|모르겠[습니다|다]|잘 몰라서[요]|감이 안 와[요]|딱 떠오르는 게 없네[요]
  그런 건 잘 몰라[요]|그런 거 잘 안 따져[요]|크게 신경 안 써[요]|그건 별로 안 중요해[요]|그건 신경 안 써도 돼[요]|이러나저러나 상관없어[요]|어떤 거든 다 잘 입어[요]|주는 대로 입어[요]|그건 알아서 해 {give}|그건 대신 정해 {give}|편한 대로 해 {give}|좋을 대로 해 {give}|추천해 주는 걸로 할게[요]|어울리기만 하면 상관없어[요]|예쁘기만 하면 뭐든[요]|이상하지만 않으면 돼[요]
  괜찮아 보이는 걸로 정해 {give}|못 고르겠어[요]|결정을 못 하겠네[요]|뭐가 좋은지 몰라서 맡길게[요]|뭐라고 답해야 할지 모르겠어[요]|선호하는 건 따로 없[습니다|어]|정해 둔 건 없어[요]|그때그때 달라서 상관없어[요]|아무거나 오케이|상관 ㄴㄴ|암거나[요]|암거나 괜찮음|다 상관없음|그 질문은 패스할게[요]|그건 넘어갈게[요]|딱히[요]|그냥 적당히[요]|뭐 아무거나 [주세요|줘]|어느 거나 똑같아[요]
  [저는|난] 다 괜찮은 편이[에요|야]|까다롭지 않아서 다 좋아[요]|그건 진짜 아무래도 돼[요]|잘 모르니까 알아서 부탁[드려요|해]|남들 하는 대로 해 {give}|그건 크게 상관 안 해[요]|어떻게 하든 좋[습니다|아]|뭐 다 비슷해서 상관없어[요]|고민되는데 그냥 맡길게[요]
  상관없는데[요]|전혀 상관없어[요]|진짜 상관없어[요]|별 상관 없[습니다|어]|뭐든[요]|뭐든지 괜찮아[요]|뭐라도 좋아[요]|아무거나 좋[습니다|음]|아무거나 해 {give}|아무 쪽이나[요]|아무렇게나[요]|어떤 것이든 좋[습니다|다]|다 좋음|다 돼[요]|전부 괜찮아[요]|뭘 해도 괜찮아[요]|가리는 거 없음|특별한 선호는 없어[요]|딱히 생각 없는데[요]|딱히 원하는 게 없네[요]|정한 거 없음|아직 생각 중인데 아무거나[요]
  생각해 본 적이 없네[요]|생각이 안 나[요]|모르겠네|몰겠어[요]|몰겠음|잘 모름|진짜 모르겠어[요]|하나도 모르겠어[요]|[저야|나야] 모르[죠|지]|그걸 모르겠어[요]|그건 알 수가 없네[요]|글쎄올시다|글쎄[요] 딱히|뭐가 뭔지 몰라[요]|고르기 어렵네[요] 알아서[요]|대신 골라 주면 안 돼[요]?|정해 주는 대로 할게[요]|그건 [맵시님이|네가] 정해[요]|그건 전문가 의견 따를게[요]|추천에 맡길게[요]|마음대로 [하세요|해]
  편하신 대로[요]|적당한 걸로[요]|되는 걸로 아무거나|그건 신경 안 씀|그런 건 안 봐[요]|중요하지 않아[요]|그건 넘어가[요|자]|그건 스킵[이요]|어느 쪽도 나쁘지 않아[요]|잘 어울리는 쪽으로 알아서[요]
  아무거나요 뭐|아무거나 괜찮습니다|상관없어용|상관없지 뭐|다 괜찮음|모르겠당|모르겠는디|잘 모르겠는걸[요]|생각 없음|특별히 없[습니다|음]|뭐든 오케이|그건 아무거나[요]|어떻게든 괜찮아[요]|그냥 맡겨도 돼[요]?|딱히 안 따져[요]
no_occasion: |
  *딱히 없어[요]
  특별한 일은 없어[요]|어디 가는 건 아니[에요|야]|아직 안 정했어[요]|정해진 데는 없어[요]|그냥 사고 싶어서[요]|특별히 갈 데는 없는데[요]|그냥 기분 전환하려고[요]|약속 같은 건 없고 그냥[요]
  그냥 (옷이 필요해서[요]|구경하는 중이[에요|야]|새 옷이 갖고 싶어서[요])|(일정|계획)<는> (없어[요]|미정이[에요|야])|어디 가려는 건 아니고[요]|여기저기 두루 입으려고[요]|아무 때나 입을 거[요]
  여러 자리에 입고 싶어[요]|돌려 입을 옷이 필요할 뿐이[에요|야]|이렇다 할 일정은 없어[요]|어디 갈지는 안 정했어[요]|용도는 딱히 생각 안 했어[요]
  갈 데는 없고 그냥 사는 거[예요|야]|목적 없는 쇼핑이[에요|야]|이유 없이 사고 싶을 때 있잖아[요]|그냥 지르고 싶어서[요]|옷부터 사고 갈 데는 나중에 찾을래[요]|사 두면 언젠가 입겠[죠|지]|미리 쟁여 두려고[요]|옷장 채우기용이[에요|야]|소장용이[에요|야]|자기만족이[에요|야]
  불러 주는 데가 없네[요] 그냥 사는 거[예요|야]|약속은 없어[요] 슬프게도|스케줄 텅 비었어[요]|행사 같은 건 없고[요]|별일은 없어[요]|특정한 자리는 아니[에요|야]|딱 정해 놓은 자리는 없어[요]|장소 불문이[에요|야]|때와 장소 안 가리는 걸로[요]|전천후로 입을 거[예요|야]
  만능으로 입을 거[요]|다용도로[요]|범용으로[요]|휘뚜루마뚜루 입을 거[예요|야]|어디든 입고 갈 수 있게[요]|이곳저곳[요]|용도 미정|계획 없음|노 플랜이[에요|야]|no occasion|nowhere special|그냥 눈요기 좀 하려고[요]|어떤 게 있나 궁금해서[요]|갈 데 없심더
  그냥[요] 뭐 딱히
  어디 가는 건 아니고 그냥[요]|딱히 갈 데는 없어[요]|특별한 일정은 없[습니다|어]|약속 같은 건 없어[요]|별일은 없고 그냥 보는 거[예요|야]|그냥 한 벌 사 두려고[요]|그냥 옷 좀 사려고[요]|용도는 따로 없어[요]|정해진 용도는 없는데[요]|어디서 입을지는 아직 몰라[요]|언제 입을지는 모르겠어[요]|장소는 상관없어[요]|아무 데나 입을 거[예요|야]|목적은 딱히 없고[요]|그런 거 없어[요]|그런 건 아니고 그냥 궁금해서[요]
  그냥 쇼핑하고 싶어서[요]|입을 게 없어서 그냥 보는 중이[에요|야]|무슨 날은 아니[에요|야]|행사가 있는 건 아니[에요|야]|꼭 어디 간다기보다 그냥[요]|일단 사 놓고 생각하려고[요]|미리 봐 두는 거라 일정은 없어[요]|아무 데도 안 가[요]|갈 곳 없음|특별한 이유는 없어[요]|그냥 옷 구경이[에요|야]|옷이 다 낡아서 그냥 새로 사려고[요]|그냥 스타일 좀 바꿔 보고 싶어서[요]|상황은 딱히 생각 안 했어[요]
  어디라고 할 건 없네[요]|아직 아무 계획 없어[요]|이유 없이 그냥 사는 거[예요|야]
  딱히 어디 안 가[요]|갈 데는 없고 그냥[요]|일정 없음|특별한 날 아니[에요|야]|특별한 자리는 아니고[요]|그냥 사는 건데[요]|그냥 입으려고[요]|그냥 필요해서[요]|그냥 갖고 싶어서[요]|그냥 둘러보는 중[이에요|이야]|그냥 심심해서 보는 거[예요|야]|용도는 생각 안 해 봤어[요]|어디든 상관없어[요]|때와 장소 안 가리고 입을 거[요]|계획은 아직 없[습니다|어]|당장 입을 일은 없어[요]|나중에 입을 일 있겠[죠|지]
  무슨 일이 있어서는 아니고[요]|딱히 어디 입고 갈 건 아니[에요|야]|약속은 없는데 그냥 사려고[요]|세일한다길래 그냥 보는 거[예요|야]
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
  아 {event} 때문에 그래[요]|다름 아니라 {event}[<예요>|<야>]|실은 {event}<가> 잡혀서[요]|말하기 쑥스러운데 {event}[<예요>|<야>]|별건 아니고 {event}{polite_end}|거창한 건 아니고 {destination} 가[요]
  무려 {event}[입니다|<야>]|대망의 {event}{polite_end}|{event} 비슷한 거[요]|{event} 같은 자리[요]|일종의 {event}[<예요>|<야>]|{event}<라>고 보면 돼[요]|아마 {event}일 거[예요|야]
  {event} 겸 {event}{polite_end}|{event} 앞두고 있어서[요]|{event} 대비용[이요]|{event}용|용도는 {event}|목적지는 {place}{polite_end}|행선지는 {place}[<예요>|<야>]|{place} 쪽[이요]|{place} 같은 데[요]
  주로 {place}에서[요]|{place} 들를 예정이[에요|야]|{place} 갈 듯|{destination} 갑니더|{destination} 가유|{destination} 간당께|{destination} 감|{destination} 가야 해서[요]|{destination} 가기로 돼 있어[요]
  {with} {destination} 가거든[요]|아 말을 안 했네[요]. {event}{polite_end}|{event}에 불려 가[요]|{event}에 끌려가[요]|{look} 찾는 거[예요|야]|{look}<로> 쓸 거[예요|야]|for {event}
  {=event}.. 아니 {event}{polite_end}|{occasion:everyday/usual} 막 입을 거[요]|{occasion:everyday/usual} 걸칠 옷[이요]
  {event} 때문에[요]|{event} 있어서[요]|{event}<가> 있거든[요]|{when} {event} 있어[요]|{when} {event}<가> 잡혀서[요]|{event}에 입고 갈 거[요]|{event}에서 입을 옷이[에요|야]|{event}용[이요]|{event}용으로 찾고 있어[요]|{event} 준비 중이[에요|야]|{event} 앞두고 있어[요]|{event} 일정이 있[습니다|어]
  {when} 있을 {event}{polite_end}|{event}<라>서[요]|{event} 복장이[요]|{event} 때 입을 게 필요해서[요]|{event} 하나 있어[요]|{event}<가> 얼마 안 남아서[요]|다른 게 아니라 {event}<가> 있어서[요]|사실 {when} {event}[<예요>|<야>]|{event} 갈 옷이[요]|{event} 가야 돼서[요]|{event} [갑니다|감]|{place} [갑니다|감]
  {place} 가려고[요]|{place} 갈 건데[요]|{place}에서 입을 거[예요|야]|{place} 갈 일이 있어서[요]|{place}에 입고 가려고[요]|장소는 {place}[<예요>|<야>]|{with} {place} 가[요]|{with} {place} 가기로 했어[요]|{when} {place} 다녀오려고[요]|아마 {place} 갈 것 같아[요]|주로 {place} 갈 때 입을 거[예요|야]|{place} 정도[요]
  그냥 {place} 가는 거[예요|야]|{errand} 가[요]|{errand} 갈 거[예요|야]|{errand} 갈 때 입으려고[요]|{when} {errand} 가거든[요]|{errand} 가는 길에 입을 거[요]|{errand} 갈 예정[입니다|이야]|{destination} 가는 날 입을 옷[이요]|{destination} 가게 돼서[요]|{destination} 갈 계획이[에요|야]|{destination} 가야 하거든[요]
  {destination} 갈라고[요]|{destination} 갈 때 입을 건데[요]|{when} {destination} 가기로 해서[요]|{for} 거[요]|{for} 옷이 필요해[요]|{for} 거 찾는 중이[에요|야]|{for} 걸로 부탁[드려요|해]|{look} 찾고 있어[요]|{look}<로> 입으려고[요]|{look}<가> 필요해서[요]|{occasion:everyday/usual} 입을 거[예요|야]
  그냥 {occasion:everyday/usual} 입으려고[요]|특별한 건 아니고 {occasion:everyday/usual} 입을 옷[이요]|{occasion:everyday/usual} 자주 입을 거[요]|{occasion:everyday/usual} 돌려 입을 옷이[에요|야]|아 말을 안 했네[요] {event}[<예요>|<야>]|어디냐면 {place}[<예요>|<야>]|{event} 가는데 그때 입을 거[예요|야]
  {when} {event}인데 입을 게 없어서[요]|{event}에 가 봐야 해서[요]|{event} 생각하고 있어[요]
  {event} 가[요]|{event} 가려고[요]|{event} 갈 때[요]|{event} 옷[이요]|{event} 코디[요]|{event} 있음|{event}인데[요]|{event}이거든[요]|{event} 때[요]|{event} 날 입을 거[요]|{event} 때문에 사는 거[예요|야]|{event} 준비하려고[요]|{event} 예정이[에요|야]|{event}에 입을 겁니다|{event}에 가게 됐어[요]|{event}에 맞춰 {give}
  {event}<가> 곧 있어[요]|{event}<가> 다음 주[예요|야]|{event}<가> 생겨서[요]|{event} 같은 거[요]|일단은 {event}{polite_end}|제일 급한 건 {event}[<예요>|<야>]|그게 {event}인데[요]|이번에 {event} 있잖아[요]|{when} {event}{polite_end}|{when} {event}래[요]|{when} {event} 가야 돼[요]
  {when} {place}{polite_end}|{when} {place} 가거든[요]|{place} 가는데[요]|{place} 갈 거임|{place} 갈 옷[이요]|{place} 가는 날[이요]|{place} 다닐 때[요]|{place} 갈 때 입게[요]|{place}에 가야 해서[요]|{place}에서 입으려고[요]|{place} 가기로 돼 있어[요]|{place} 잠깐 가[요]|목적지는 {place}[<예요>|<야>]
  {with} {place}{polite_end}|{with} {place} 갈 거라서[요]|{errand} 갈 때[요]|{errand} 가려고[요]|{errand} 가야 돼서[요]|{errand} 나가[요]|{errand} 다닐 때 입을 거[요]|{destination} 가는 거[예요|야]|{destination} 갈 듯[요]|{destination} 갈까 해[요]|{destination} 가는 용도[예요|야]
  {destination} 가서 입으려고[요]|{destination} 다녀올 일이 있어서[요]|{look}<로>[요]|{look} 사려고[요]|그냥 {look}[<예요>|<야>]|{look} 겸해서[요]|{for} 옷[입니다|임]|{for} 거면 돼[요]|{occasion:everyday/usual}[요]|{occasion:everyday/usual} 입을 용도[예요|야]|{occasion:everyday/usual} 입게[요]
  주로 {occasion:everyday/usual} 입어[요]
  {event} 감|{event} 땜에[요]|{event} 갈라고[요]|{event} 가는 옷[이요]|{event} 있거든[요]|{event}에 입게[요]|낼 {event} 있어[요]|담주에 {event} 가[요]|{place} 가려구[요]|{place} 갈 예정[이에요|임]|{place} 가야 돼[요]|{place}에 가[요]|{errand} 가는 거[요]|{errand} 가거든[요]|{look} 보려고[요]|{for} 용도[예요|야]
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
  [저는|난] {main_type}파[예요|야]|무조건 {main_type}[<요>]|닥치고 {main_type}|당연히 {main_type}{polite_end}|역시 {main_type}<가> 최고[죠|지]|{main_type}에 한 표[요]|{main_type} 쪽으로 마음이 기우네[요]
  {main_type}<가> 땡겨[요]|{main_type} 고고|{main_type} 콜|{main_type} 픽|{main_type} 당첨|굳이 고르자면 {main_type}{polite_end}|셋 중엔 {main_type}{polite_end}|만만한 게 {bottom}[<예요>|<야>]
  {bottom} 없인 못 살아[요]|{bottom}<가> 교복이나 다름없어[요]|사시사철 {bottom}만 입고 살아[요]|손이 가는 건 늘 {bottom}[<예요>|<야>]|{bottom} 입을 때 제일 [저|나] 같아[요]|이번엔 {bottom}에 도전할래[요]|{bottom}<로> 가입시더
  {bottom}<가> 낫지 싶네[요]|{reason} {type:pants}<가> 나아[요]|{-main_type}<는> 십 년째 안 입었어[요]|{-main_type}<는> 어색해서 못 입겠어[요]|{-main_type} 탈락, 나머진 괜찮아[요]|맨날 {-type:pants}<라> 이번엔 딴 거[요]
  {type:dress} 한 장으로 끝내고 싶어[요]|1순위 {main_type}, 2순위 {bottom}|{garment:any/english} please|맨 앞에 말한 거[요]|가운데 거[요]|맨 끝에 거[요]|전자[요]|후자[요]
  {main_type}<가> 더 좋아[요]|{main_type}<가> 편해[요]|{main_type}<가> 낫겠네[요]|{main_type}<로> 할게[요]|{main_type}<로> 가[요|자]|{main_type} 입을래[요]|{main_type} 입고 싶어[요]|{main_type} 쪽이[요]|{main_type} 쪽으로 봐 {give}|{main_type} 선호[합니다|해]|[저는|난] {main_type}{polite_end}
  [저는|난] 무조건 {main_type}|당연히 {main_type}[<요>]|역시 {main_type}<가> 좋겠어[요]|오늘은 {main_type}<로>[요]|이번엔 {main_type} 입어 볼래[요]|평소에 {main_type} 자주 입어[요]|거의 {main_type}만 입어[요]|주로 {main_type} 입는 편이[에요|야]|{main_type} 위주로 보여 {give}|{main_type}<가> 끌리네[요]
  {main_type} 생각하고 있었어[요]|굳이 고르면 {main_type}{polite_end}|그중에선 {main_type}<가> 좋아[요]|오랜만에 {main_type} 입어 보려고[요]|{main_type} 먼저 볼게[요]|일단 {main_type}<로> 해 {give}|{main_type}<면> 돼[요]|{main_type} ㄱㄱ|{main_type}<가> 나을 듯|{bottom} 종류로[요]|{bottom} 같은 거[요]
  {bottom} 하나 사려고[요]|{bottom}<가> 필요해[요]|{bottom}<가> 제일 손이 많이 가[요]|{bottom}<가> [저한테|나한테] 잘 어울려[요]|{bottom} 괜찮을 것 같아[요]|{bottom} 있으면 그걸로[요]|되도록 {bottom}<로> 부탁[드려요|해]|{bottom}<나> {bottom} 중에 골라 {give}|{bottom} 아니면 {bottom}{polite_end}
  {detail} {bottom}<가> 좋겠어[요]|{bottom}인데 {comparative} 걸로[요]|{bottom}에 {top} 입을래[요]|{top}<랑> {bottom} 조합으로[요]|{-type:skirt}<는> 안 입어[요] {type:pants}<로> 해 {give}|{-type:skirt}보다 {type:pants}<가> 편해[요]|{-type:pants}<는> 많아서 {type:skirt} 볼래[요]
  {-type:pants} 말고 {type:dress}{polite_end}|{-type:dress}만 아니면 돼[요]|{-type:skirt}만 빼고 다 좋아[요]|하나만 입으면 되니까 {type:dress}{polite_end}|활동하기엔 {type:pants}<가> 좋죠|맨날 {-type:pants}만 입어서 이번엔 {type:skirt}{polite_end}
  {main_type} [주세요|줘]|{main_type}<로>[요]|{main_type} 좋아[요]|{main_type} 원해[요]|{main_type} 볼게[요]|{main_type} 살래[요]|{main_type} 할래[요]|{main_type} 찾아[요]|{main_type} 코디로[요]|{main_type}만[요]|{main_type}파[예요|야]|{main_type} 입[죠|지] 뭐|{main_type}<로> 하[죠|자]
  {main_type}<로> 정했어[요]|{main_type}<가> 맞겠어[요]|{main_type}<가> 익숙해[요]|{main_type}<가> 더 예쁘지 않을까[요]|{main_type}<가> 좋을 것 같[습니다|아]|{main_type}<면> 좋겠네[요]|{main_type} 입는 걸 좋아해[요]|{main_type}밖에 안 입어[요]|늘 {main_type} 입어[요]|요즘은 {main_type}<가> 좋더라고[요]
  웬만하면 {main_type}{polite_end}|고민되는데 {main_type}<로>[요]|다 좋은데 오늘은 {main_type}{polite_end}|{bottom} 입으려고[요]|{bottom} 보고 싶어[요]|{bottom} 정도[요]|{bottom}<로> 맞춰 {give}|{bottom}<가> 없어서 그걸로[요]|{bottom}<가> 만만해[요]|{bottom}도 괜찮고 {bottom}도 좋아[요]
  {bottom} {colour}<로>[요]|{mood} {bottom}{polite_end}|{comparative} {main_type}<로> 해 {give}|{need:any} {main_type}{polite_end}|{-type:skirt}<는> 싫고 {type:pants}{polite_end}|{-type:skirt}<는> 신경 쓰여서 {type:slacks}<로>[요]
  {-type:pants}보단 {type:skirt}{polite_end}|{-type:dress}<는> 안 어울려서 {type:pants}<로>[요]|{type:skirt}<나> {type:dress} 둘 다 좋아[요]|{body} {main_type}<가> 나아[요]
  {main_type}<가> 좋다|{main_type} 입을 듯[요]|{main_type}<로> 부탁|{main_type} 보여 주셈|{main_type}<로> 골라 주라|{main_type} 입어야[죠|지]|편하게 {type:pants}{polite_end}|예쁘게 {type:dress}{polite_end}|{bottom} 좋아해[요]|{bottom}<로> 갈게[요]|{bottom} 필요함|{described}<가> 좋아[요]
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
  {mood} 무드[요]|{mood} 바이브로[요]|{mood} 감성[이요]|{mood} 계열[이요]|{mood} 콘셉트로 가[요]|추구미는 {mood} 쪽이[에요|야]|무조건 {mood.adverb}[요]|최대한 {mood.adverb}[요]|적당히 {mood.adverb}[요]
  이왕이면 {mood.adverb} 가[죠|자]|{mood.adverb} 부탁[드려요|해]|{mood.adverb} 해 주이소|{mood:any/stem}함이 생명이[에요|야]|{mood:any/stem}함 한 스푼[요]|{mood:any/stem} 그 자체로[요]|키워드는 {mood:any/stem}
  {mood:any/stem}하기만 하면 돼[요]|{mood:any/stem}하단 소리 듣고 싶어[요]|{mood} 게 장땡이[죠|지]|뭐랄까 {mood} 그런 거 있잖아[요]|말로 하긴 어려운데 {mood} 느낌?|평소랑 다르게 {mood.adverb}[요]
  {-mood} 건 부담스럽고 {mood} 정도[요]|{mood} 사람으로 기억되고 싶어[요]|기죽지 않게[요]|얕보이지 않을 정도로[요]|주인공처럼 보이게[요]|있는 듯 없는 듯하게[요]|눈에 안 띄고 묻어가게[요]|시선 강탈하게[요]|첫인상 좋아 보이게[요]|반전 매력 있게[요]
  드라마 여주 느낌[이요]|잘나가는 선배 느낌[이요]|부잣집 딸내미 느낌으로[요]|옆집 오빠 느낌[이요]|파리지앵처럼[요]|센 언니 느낌[이요]|대충 입었는데 멋있는 거[요]|신경 쓴 티 안 나게[요]|풀 세팅으로[요]|casual|chic and simple|neat please|가운데 거[요]
  앞에 말한 느낌[이요]
  {mood.adverb} 해 {give}|그냥 {mood.adverb}[요]|좀 {mood.adverb} 가고 싶어[요]|{mood.adverb} 입을래[요]|{mood.adverb} 입는 게 좋겠죠|{mood.adverb} 입는 편이[에요|야]|{mood.adverb} 입어야 될 것 같아[요]|이번엔 {mood.adverb} 입어 보려고[요]|{mood.adverb} 가[요|자]|{mood.adverb} 하면 될 것 같아[요]
  {mood} 쪽이 더 좋아[요]|{mood} 걸로 할게[요]|{mood} 게 낫겠어[요]|{mood} 게 [제|내] 취향이[에요|야]|{mood} 거 좋아해[요]|{mood} 걸 선호[합니다|해]|{mood} 느낌이면 돼[요]|{mood} 느낌이었으면 해[요]|{mood} 느낌 원해[요]|약간 {mood} 느낌?|뭔가 {mood} 그런 거[요]|{mood} 분위기가 좋겠네[요]|{mood} 분위기 내고 싶어[요]
  {mood} 스타일 자주 입어[요]|{mood} 스타일에 도전해 보고 싶어[요]|{mood} 이미지로 보이고 싶어[요]|{mood} 인상을 주고 싶어[요]|{mood} 룩으로[요]|{mood} 컨셉으로 부탁[드려요|해]|{mood} 옷이면 다 좋아[요]|너무 과하지 않고 {mood} 거[요]|편하면서도 {mood} 거[요]|평소보다 좀 {mood.adverb}[요]|[저는|난] {mood} 게 잘 어울려[요]
  자리가 자리인 만큼 {mood.adverb}[요]|나이가 있어서 {mood} 게 좋아[요]|다들 {mood.adverb} 입고 올 것 같아[요]|{mood:any/stem}[이요|한 거]|{mood:any/stem}했으면 좋겠어[요]|{mood:any/stem}해 보이게[요]|{mood:any/stem}해 보였으면 해[요]|{mood:any/stem}한 게 최고[죠|지]|무조건 {mood:any/stem}하게
  {mood:any/stem}하고 {mood} 느낌[이요]|{mood:any/stem}하거나 {mood} 거[요]|{mood:any/stem}한데 너무 심심하진 않게[요]|잘은 모르지만 {mood} 게 좋을 것 같아[요]|말로 하자면 {mood} 느낌이[에요|야]|{mood} 거면 뭐든 괜찮아[요]
  {mood} 거|{mood} 걸로|{mood} 느낌|{mood} 스타일로 가[요|자]|{mood} 분위기[요]|{mood} 옷[이요]|{mood} 게 좋[죠|지]|{mood} 게 편해[요]|{mood} 게 맞을 것 같아[요]|{mood} 게 끌려[요]|{mood} 걸 원해[요]|{mood} 거 위주로[요]|{mood} 정도면 돼[요]|{mood} 쪽에 가까워[요]|{mood} 느낌 나게[요]|{mood} 느낌으로 맞춰 {give}
  {mood} 스타일이 로망이[에요|야]|{mood} 무드로[요]|{mood} 감성으로[요]|살짝 {mood} 정도[요]|완전 {mood} 걸로[요]|되게 {mood} 거 있잖아[요]|아무래도 {mood} 쪽이[죠|지]|{mood.adverb} 가[죠|자]|{mood.adverb} 할래[요]|{mood.adverb} 맞춰 {give}|{mood.adverb} 꾸미고 싶어[요]|{mood.adverb} 입어야[죠|지]|{mood.adverb} ㄱㄱ
  조금만 {mood.adverb}[요]|되도록 {mood.adverb}[요]|평소처럼 {mood.adverb}[요]|티 안 나게 {mood.adverb}[요]|오랜만이니까 {mood.adverb}[요]|어른들도 오셔서 {mood.adverb}[요]|첫인상이 중요하니까 {mood.adverb}[요]|{mood:any/stem}하면 돼[요]|{mood:any/stem}해야 돼[요]|{mood:any/stem}함[이요]
  {mood:any/stem}한 편이 좋아[요]|{mood:any/stem}하다는 말 듣고 싶어[요]|{mood:any/stem}, {mood:any/stem}
  {mood} 게 좋음|{mood} 거 좋아[요]|{mood} 룩[이요]|{mood} 느낌으로 부탁|{mood} 스타일 원함|{mood} 게 좋겠다|{mood.adverb} 입을 듯[요]|{mood.adverb} 해 주라|{mood.adverb} 갑시다|걍 {mood.adverb}|무조건 {mood} 거|딱 {mood} 정도로[요]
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
  방금 찾아봤는데 {weather.said}|날씨 앱에는 {weather.said}|기상청 말로는 {weather.said}|현지 사는 친구가 그러는데 {weather.said}|작년 이맘때 생각하면 {weather.said}|확실하진 않은데 {weather.said}
  하필 그날 {weather.said}|말도 [마세요|마], {weather.said}|가는 내내 {weather.said}|아침엔 모르겠고 오후엔 {weather.said}|{weather.said}. 참고해 {give}|{weather} 걱정이[에요|야]|{weather} 대비가 필요해[요]
  {season}쯤[이요]|{season} 즈음이 될 것 같아[요]|거긴 지금 {season}<라>네[요]|딱 {season} 느낌이[에요|야]|{season} 기준으로 해 {give}|출발이 {season}[<예요>|<야>]|최저 (3|8|12)도 최고 (15|19|23)도[요]
  (17|22|27)도 안팎[이요]|한 자릿수 기온이[에요|야]|낮엔 덥고 밤엔 추워[요]|변덕이 심하대[요]|오락가락한대[요]|한국이랑 비슷하대[요]|여기랑 계절이 반대[예요|야]|지금이랑 비슷할 거[예요|야]|놀기 딱 좋은 날씨래[요]|날씨 요정이라 맑을 거[예요|야]|맑음|흐림|비|눈|더움|추움
  쌀쌀|선선|후끈후끈|쨍쨍|덥심더|춥데이|sunny|cold|hot and humid|rainy|☀️|☔|❄️
  {weather.said} 참고해 {give}|찾아보니까 {weather.said}|날씨 앱 보니까 {weather.said}|뉴스에서 봤는데 {weather.said}|지금 거기 {weather.said}|그쪽은 요즘 {weather.said}|가는 날은 {weather.said}|현지 날씨는 {weather.said}|검색해 봤는데 {weather.said}|다녀온 친구 말로는 {weather.said}|그때쯤이면 {weather.said}
  이번 주 내내 {weather.said}|아침저녁으로는 {weather.said}|생각보다 {weather.said}|여기랑 다르게 {weather.said}|바닷가라 {weather.said}|산 쪽이라 {weather.said}|일기 예보상으로는 {weather.said}|방금 확인했는데 {weather.said}|{season}에 가[요]|{season}에 갈 거[예요|야]|{season} 날씨 생각하면 돼[요]
  거긴 지금 {season}[<예요>|<야>]|한국 {season} 정도래[요]|우리나라 {season}<랑> 비슷해[요]|완전 {season} 날씨래[요]|{season}에 맞춰 {give}|아마 {season}일 거[예요|야]|{season} 옷 입으면 된대[요]|{weather} 거기 맞춰 {give}|{weather} 그거 감안해 {give}|{weather.adjective} 옷이 필요할 것 같아[요]
  {weather.adjective} 걸로 챙겨야 돼[요]|{weather.adjective} 옷이면 될 듯[요]|가 있는 동안 계속 {weather.said}|주말 예보는 {weather.said}
  거기 {weather.said}|그날 {weather.said}|요새 {weather.said}|지금은 {weather.said}|내일은 {weather.said}|밤엔 {weather.said}|오후부터 {weather.said}|하루 종일 {weather.said}|듣기로는 {weather.said}|기상청에선 {weather.said}|네이버 보니까 {weather.said}|후기 보니까 {weather.said}
  가이드가 그러는데 {weather.said}|작년 생각하면 {weather.said}|원래 이맘때는 {weather.said}|잘은 모르는데 {weather.said}|날씨는 {weather.said}|도착하면 {weather.said}|하필 {weather.said}|{weather.said} 그렇게 알고 있어[요]|{weather.said} 거기 맞게[요]|{season}인데[요]|{season}<라>서[요]|{season}에[요]
  {season} 같대[요]|{season} 느낌이래[요]|{season}에 떠나[요]|{season}<로> 잡았어[요]|가는 시기는 {season}[<예요>|<야>]|거의 {season}<라>고 보면 돼[요]|{season} 옷으로 부탁[해요|해]|{weather} 어떡하[죠|지]|{weather} 잘 챙겨야 돼[요]|{weather.adjective} 걸로[요]|{weather.adjective} 게 맞을 거[예요|야]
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
  최애 색은 {colour}[<예요>|<야>]|{colour} 덕후[예요|야]|무조건 {colour}|닥치고 {colour}|{colour}<가> 진리[죠|지]|만만한 게 {colour}[<예요>|<야>]|{colour} 고고|{colour}에 한 표
  요즘 {colour}에 꽂혔어[요]|{colour} 입으면 얼굴이 살더라고[요]|{colour}<가> 잘 받는대[요]|{colour} 비스무리한 거[요]|{colour} 계통[이요]|{colour} 언저리면 다 좋아[요]|{colour} 바탕에 {colour} 포인트[요]
  {colour}<랑> {colour} 섞어서[요]|다 같이 {colour}<로> 맞추기로 했어[요]|응원 색이 {colour}<라> 그걸로[요]|배경이 {=colour}<라> {colour}<가> 낫겠어[요]|{-colour} 입으면 아파 보여[요]|{-colour}<는> 쥐약이[에요|야]
  {-colour}만 피해 {give}|사진발 잘 받는 색[이요]|조명에 안 날아가는 색으로[요]|때 안 타는 색[이요]|눈에 확 들어오는 색[이요]|알록달록하게[요]|칙칙하지만 않으면 돼[요]|물 빠진 듯한 색[이요]|딸기 우유 색[이요]|라떼 같은 색[이요]|바다 같은 색[이요]|시커먼 거[요]
  허연 거[요]|푸르스름한 거[요]|불그스름한 쪽[이요]|누리끼리한 것만 빼고[요]|톤온톤으로[요]|가을 뮤트[예요|야]|겨울 쿨톤이[에요|야]|black|something pastel|🖤|💙
  {colour}<로> 할게[요]|{colour} 좋아해[요]|{colour} 제일 좋아해[요]|{colour} 계열[이요]|{colour} 쪽으로[요]|{colour} 위주로 해 {give}|{colour} 입고 싶어[요]|{colour} 입을래[요]|{colour}<가> 낫겠어[요]|{colour}<가> 잘 받아[요]|{colour}<가> 잘 어울린대[요]|{colour}<가> 사진에 잘 나올 것 같아[요]|{colour}<가> 무난할 듯[요]
  {colour}<면> 좋겠어[요]|{colour} 같은 거[요]|{colour} 느낌으로[요]|{colour} 들어간 거[요]|{colour} 어떨까[요]?|{colour} 생각하고 있어[요]|{colour}<로> 맞추기로 했어[요]|다 같이 {colour} 입기로 했어[요]|{colour} 입고 오래[요]|평소에 {colour} 많이 입어[요]|요즘 {colour}<가> 끌려[요]|이번엔 {colour} 도전해 볼래[요]
  [저는|난] 무조건 {colour}|웬만하면 {colour}<로>[요]|{colour} 아니면 {colour}{polite_end}|{colour}<랑> {colour} 조합으로[요]|{colour}에 {colour} 포인트[요]|위는 {colour} 아래는 {colour}{polite_end}|{colour}도 좋고 {colour}도 좋아[요]|{-colour} 빼고 다 괜찮아[요]|{-colour}<는> 피하고 싶어[요]
  {-colour} 말고 {colour}{polite_end}|배경이 {=colour}<라>서 {colour}<가> 좋겠어[요]|웜톤이라 {colour}<가> 맞아[요]|쿨톤이라 {colour}<로> 부탁[드려요|해]|{colour:any/adjective} 옷[이요]|{colour:any/adjective} 걸로[요]|{colour:any/adjective} 게 좋아[요]|색은 {colour}<로> 가[요|자]
  색깔은 {colour}<가> 좋겠[습니다|다]|{colour} 비슷한 색이면 돼[요]|{colour} 있으면 그걸로[요]|깔끔하게 {colour}{polite_end}|그냥 {colour}<로> 통일할게[요]
  {colour}<로>[요]|{colour} [주세요|줘]|{colour} 원해[요]|{colour} ㄱㄱ|{colour} 톤[이요]|{colour} 옷[이요]|{colour} 코디로[요]|{colour}<로> 하[죠|자]|{colour}<로> 정했어[요]|{colour}<가> 예쁠 듯[요]|{colour}<가> 제일 편해[요]|{colour}<가> 얼굴이 살아[요]|{colour}<가> 배경이랑 맞을 것 같아[요]|{colour}<면> 돼[요]
  {colour} 정도[요]|{colour} 선호[합니다|해]|{colour} 입어야 돼[요]|{colour} 입으려고[요]|{colour} 한번 입어 보고 싶었어[요]|{colour} 살짝 섞어서[요]|역시 {colour}{polite_end}|컨셉이 {colour}[<예요>|<야>]|작가님이 {colour} 추천했어[요]|가족끼리 {colour}<로> 맞춰[요]|{colour}, {colour}
  {colour}<나> {colour} 중에 아무거나[요]|{-colour}<는> 싫고 {colour}<가> 좋아[요]|{-colour}<는> 안 받아서 그것만 빼 {give}|{-colour} 아닌 거[요]|{colour:any/adjective} 거|{colour:any/adjective} 쪽이 나아[요]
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
  {budget:any/bare} 컷[이요]|{budget:any/bare}<가> 마지노선이[에요|야]|{budget:any/bare}<가> 한계[예요|야]|많아야 {budget:any/bare}{polite_end}|끽해야 {budget:any/bare}{polite_end}
  영혼까지 끌어모아 {budget:any/bare}{polite_end}|탈탈 털면 {budget:any/bare} 나와[요]|수중에 {budget:any/bare} 있어[요]|전 재산이 {budget:any/bare}[<예요>|<야>]|{budget:any/bare} 언저리[요]
  {budget:any/bare} 남짓[이요]|{budget:any/bare} 안팎으로[요]|{budget:any/bare}에서 좀 넘어도 돼[요]|{budget:any/bare}에 끊어 {give}|배송비 포함 {budget}{polite_end}|신발까지 {budget}<면> {would_like}
  상한선 {budget:any/bare}|맥스 {budget:any/bare}|under {budget:any/bare}|열 장 안쪽[이요]|신사임당 두 장[이요]|치킨 다섯 마리 값 정도[요]|십 초반대[요]|이십 안 넘게[요]|몇만 원대로[요]|두 자릿수는 안 넘게[요]|싸면 장땡이[에요|야]
  최저가로[요]|거지라서 제일 싼 걸로[요]|넉넉하진 않아[요]|빠듯해[요] 많이|중저가면 돼[요]|바가지만 아니면 돼[요]|예쁘면 좀 더 쓸 수 있어[요]
  {budget}<면> 좋겠어[요]|{budget}<로> 부탁[드려요|해]|예산은 {budget}[<예요>|<야>]|전부 합쳐서 {budget}<로>[요]|위아래 합쳐 {budget}{polite_end}|대충 {budget}{polite_end}|가능하면 {budget}<로>[요]|{budget}<로> 잡고 있어[요]|{budget}<로> 될까[요]?|{budget}<면> 적당할 것 같아[요]|{budget}<로> 끝내고 싶어[요]
  {budget}에서 골라 {give}|배송비까지 {budget}{polite_end}|{budget:any/bare} 있어[요]|{budget:any/bare}밖에 없어[요]|{budget:any/bare}쯤[이요]|{budget:any/bare} 안 넘었으면 해[요]|{budget:any/bare}만 안 넘으면 돼[요]|{budget:any/bare} 넘으면 부담돼[요]|{budget:any/bare} 밑으로[요]
  {budget:any/bare} 전후로[요]|비싸도 {budget:any/bare}까지[요]|{budget:any/bare}까지는 낼 수 있어[요]|쓸 수 있는 돈이 {budget:any/bare}[<예요>|<야>]|용돈이 {budget:any/bare} 남았어[요]|학생이라 {budget}{polite_end}|이번 달은 {budget:any/bare}만 쓰려고[요]|{budget:any/bare}에서 조금 넘어도 괜찮아[요]
  쌀수록 좋은데 {budget:any/bare}까지는 돼[요]|{budget:any/bare}<면> 충분하겠[죠|지]?|여유가 없어서 {budget}<로>[요]|{budget:any/bare} 안에서 해결하고 싶어[요]|생각해 둔 금액은 {budget}{polite_end}
  {budget}<로>[요]|{budget} 예상해[요]|{budget}<면> 돼[요]|{budget}<가> 좋겠어[요]|{budget}<로> 찾아 {give}|총 {budget}{polite_end}|예산 {budget}|신발 포함 {budget}{polite_end}|하나에 {budget}{polite_end}|보통 {budget}<로> 사[요]|넉넉잡아 {budget}{polite_end}|아껴서 {budget}{polite_end}
  {budget:any/bare}까지[요]|{budget:any/bare}?|{budget:any/bare} 아래면 좋아[요]|{budget:any/bare} 이상은 안 돼[요]|{budget:any/bare} 쓸 생각이[에요|야]|{budget:any/bare} 모아 놨어[요]|{budget:any/bare} 받았어[요] 그 안에서[요]|{budget:any/bare}<가> 전부[예요|야]|{budget:any/bare}<로> 가능해[요]?
  {budget:any/bare}<면> 너무 적[나요|나]?|{budget:any/bare}에 맞춰 봐[요]|무리하면 {budget:any/bare}까지[요]|마음에 들면 {budget:any/bare}도 괜찮아[요]
accept: |
  *{yes}|{yes}|{yes}|{yes}|{yes}|{yes}|{yes}|{yes}|{yes}|{yes}|{yes}|{yes}|{yes}|{yes}|{yes}|{yes}|{yes}|{yes}|{yes}|{yes}|{yes}|{yes}|{yes} 좋아[요]|{yes} 좋아[요]|{yes} 좋아[요]|{yes} 좋아[요]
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
  그거 좋겠다|그거 괜찮네[요]|오 그 생각은 못 했네[요] 좋아[요]|안 그래도 그러려고 했어[요]|안 그래도 {offered} 생각했어[요]|마침 {offered}<가> 필요했어[요]|[제|내] 말이 그거[예요|야]|바라던 바[예요|야]|듣던 중 반가운 소리네[요]
  어떻게 알았[어요|어]? 그걸로[요]|통했네[요] 그렇게 해[요]|두말하면 잔소리[죠|지]|말해 뭐 해[요] 당연히|당근이[죠|지]|당근|당빠|당연|물론[입니다|이야]|암요|아무렴[요]|그럼[요] 그럼[요]|그렇고말고[요]|여부가 있겠습니까|찬성|대찬성이[에요|야]|동의[합니다|해]|환영이[에요|야]
  완전 콜|콜콜|고고|ㄱㄱ|가즈아|가 보자고|오키|오키도키|오케바리|ㅇㅇ 그렇게|넵 좋습니다|옙|예스|예쓰|슈어|sure|yes please|sounds good|why not|go ahead|👍|⭕|그라입시더|그래 주이소|하모예|그려유|그라제|좋지라|그렇게 가[죠|자]|그걸로 진행해 {give}
  그 방향으로[요]|말씀대로 할게요|제안대로 해 {give}|추천대로 가 볼게[요]|마다할 이유가 없[죠|지]|거절할 이유가 없네[요]|나쁠 거 없[죠|지]|밑져야 본전이니 해 {give}|속는 셈 치고 그래 볼까[요]|뭐 그러든가[요]|그러시든지요|그래도 되고[요]|평소엔 안 입지만 도전해 볼게[요]
  아무래도 그래야겠[죠|지]?|그게 맞겠네[요]|그편이 안전하겠어[요]|{offered} 없으면 안 되[죠|지]|{offered}<는> 필수[죠|지]|{offered} 완전 사랑해[요]|{offered} 콜|{offered}<라>면 언제나 환영이[에요|야]|{reason} 그게 좋겠어[요]
  꼭 그렇게 해 {give}|제발 그래 {give}|이왕이면 그렇게[요]|그래 주면 땡큐[죠|지]
  네 그 편이 낫겠어요|응 그렇게 해 봐|어 좋아 그거|예 그리해 주십시오|그래 그게 좋겠다|좋네[요] 그렇게 가[요]|좋은 제안이네[요] 받을게[요]|그 제안 접수|그거 받고 진행[이요]|오 센스 있다 그렇게 해 {give}|역시 뭘 아네[요] 그걸로[요]|딱 그거 말하려던 참이었어[요]
  먼저 물어봐 주네[요] 좋아[요]|깜빡할 뻔했네[요] 넣어 {give}|듣고 보니 그게 낫겠네[요]|생각해 보니 필요하겠어[요]|있어서 나쁠 건 없[죠|지]|일단 그렇게 해 보고 아니면 바꿀게[요]|반대할 이유 없어[요]|이의 없[습니다|어]|허락할게[요]|승인|그리하[세요|렴]|좋고말고[요]
  좋다마다[요]|얼마든지[요]|기꺼이[요]|그러엄|고럼 고럼|웅웅 조아|ㅇㅇ ㄱㄱ|ㅇㅋ 그걸로|넹넹|{offered} 가[죠|자]|{offered}<면> 안심이[죠|지]|{offered} 하나 살 때 됐어[요]|{offered} 좋아하는 거 어찌 알고|yep|of course
  {yes} 그걸로 해 {give}|{yes} 넣어 {give}|{yes} 그것도 같이[요]|{yes} 보여 {give}|{yes} 그럴게[요]|{yes} 그게 좋겠어[요]|{yes} 그게 낫겠네[요]|{yes} 괜찮을 것 같아[요]|{yes} 한번 볼게[요]|{yes} 필요해[요]|{yes} 그렇게 [하죠|하자]|{yes} 그래 주면 좋[죠|지]|{yes} 그걸로 가[요|자]|{yes} 원해[요]|{yes} 좋을 듯[요]
  {yes} 그런 거 찾고 있었어[요]|{yes} 포함해 {give}|그거 좋네[요] 보여 {give}|그거 괜찮겠네[요]|그게 좋을 것 같아[요]|오 그것도 좋[죠|지]|그럼 그걸로 부탁[드려요|해]|그렇게 해 볼게[요]|그래[요] 한번 보여 {give}|그래야겠네[요]|그러는 게 낫겠[죠|지]|[저도|나도] 그 생각 했어[요]|마침 필요했어[요]|있으면 좋[죠|지]|당연히 좋[죠|지]|나쁘지 않네[요] 그렇게 해 {give}
  한번 시도해 볼게[요]|추천대로 할게[요]|말한 대로 해 {give}|그 방향으로 부탁[드려요|해]|일단 그걸로 볼게[요]|좋[습니다|아] 진행해 {give}|그것도 넣어서 보여 {give}|싫진 않아[요] 보여 {give}|잘 안 해 봤는데 해 볼게[요]|어울릴지 모르겠지만 일단 볼게[요]|{offered} 괜찮아[요] 그걸로 해 {give}|{offered} 좋[죠|지]|{offered} 완전 좋아해[요]
  {yes} {offered}<로> 할게[요]|{yes} {offered} 보여 {give}|{yes} {offered}도 넣어 {give}|{yes} {offered}<가> 좋겠어[요]|{offered} 하나 필요하긴 했어[요]|{offered}<면> 딱이겠네[요]|{offered} 생각하고 있었어[요]|아무래도 {offered}<가> 낫겠[죠|지]|{offered} 예쁜 걸로 골라 {give}|{offered} 포함해서 맞춰 {give}
  {yes} {offered} {comparative} 걸로[요]|좋아[요] {colour.adjective} {offered}<로> 부탁[드려요|해]|{yes} 근데 너무 비싸지 않은 걸로[요]|{yes} 대신 {mood} 걸로 해 {give}|{offered} 자주 찾는 편이라 좋아[요]|그걸로 ㄱㄱ|ㅇㅇ 그걸로|ㅇㅋ 보여 {give}|좋아[요] 좋아[요] 그걸로[요]|그럼[요] 좋[죠|지]|그렇게 해도 돼[요]
  {yes} 해 {give}|{yes} 그거[요]|{yes} 그걸로[요]|{yes} 좋[죠|지]|{yes} 좋네[요]|{yes} 맞아[요]|{yes} 그래[요]|{yes} 할게[요]|{yes} 볼래[요]|{yes} 골라 {give}|{yes} 추가해 {give}|{yes} 추천해 {give}|{yes} 꼭[이요]|{yes} 제발[요]|{yes} 당연하[죠|지]|{yes} 그거 좋아해[요]|{yes} 그게 편하겠어[요]|{yes} 그게 맞겠네[요]
  {yes} 있어야 될 것 같아[요]|{yes} 그렇게 부탁[드립니다|해]|{yes} 그러면 되겠네[요]|{yes} 딱 그거[예요|야]|{yes} 한번 해 보[죠|자]|{yes} 상관없어[요] 넣어 {give}|그러[죠|자] 뭐|그럴까[요]? 보여 {give}|그래 볼까[요]|그럽시다|그게 낫겠다|그거 괜찮다 그걸로|그것도 좋아[요]|그걸로 해 봐[요]|그렇게 맞춰 봐[요]|듣고 보니 그게 좋겠네[요]|생각 못 했는데 좋네[요]
  좋은데[요]? 보여 {give}|좋을 것 같[습니다|다]|괜찮을 듯[요] 넣어 봐[요]|해 주면 고맙[죠|지]|말 안 해도 당연히 그거[죠|지]|찬성이[에요|야]|오케이 그렇게[요]|{offered}<로> 가[요|자]|{offered} [주세요|줘]|{offered} 좋다|{offered} 괜찮네[요]|{offered} ㄱㄱ|{offered} 볼게[요]|{offered} 넣[죠|자]|{offered} 사고 싶었어[요]
  {offered}<가> 없어서 하나 사야 돼[요]|{offered}<가> 제일 좋[죠|지]|{offered} 오랜만에 좋겠네[요]|{yes} {offered}{polite_end}|{yes} {offered} 부탁[해요|해]|{yes} {offered} 필요해[요]|{yes} {colour}<로> 해 {give}|{yes} {need:any} 걸로[요]
  {yes} 좋음|{yes} ㄱㄱ|{yes} 넣어 봐[요]|{yes} 그러자|{yes} 괜찮네[요]|{yes} 좋습니다|그거 좋아[요]|그걸로 할게[요]|그래 주[세요|라]|좋지[요] 보여 {give}|{offered} 좋음|{offered} 오케이|{offered}<로> 해 {give}|{offered}도 괜찮지[요]
decline: |
  *{no}|{no}|{no}|{no}|{no}|{no}|{no}|{no}|{no}|{no}|{no}|{no}|{no}|{no}|{no}|{no}|{no}|{no}|{no} 괜찮아[요]|{no} 괜찮아[요]|{no} 괜찮아[요]|{no} 괜찮아[요]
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
  아뇨아뇨|아니아니|놉|노우|노 땡큐|nope|no thanks|not really|rather not|❌|🙅|ㄴㄴ 그건 됐음|싫은데[요]|싫음|시러[요]|안 돼[요]|절대 안 돼[요]|절대 사절이[에요|야]|결사반대[예요|야]|반대[요]|기각|거절할게[요]|정중히 거절[합니다|할게]
  마음만 받을게[요]|됐거든[요]|됐네[요] 그건|언지예|어데예 됐심더|아녀유|일없어[요]|치아라 그건|굳이[요]?|굳이 그럴 것까지야|그럴 필요까진 없어[요]|그 정도는 아니[에요|야]|그건 오버 같아[요]|그건 안 땡겨[요]|그건 다음에[요]|이번엔 넘어갈게[요]|그건 생략해 {give}
  그것만은 제발 빼 {give}|그거 빼고는 다 돼[요]|그쪽은 생각 없어[요]|별로 안 내키네[요]|안 하는 게 낫겠어[요]|없는 편이 좋아[요]|제안은 고마운데 아니[에요|야]|좋은 생각이긴 한데 안 할래[요]|다른 방향이면 좋겠어[요]|{-offered}<는> 질렸어[요]
  {-offered}<는> 집에 차고 넘쳐[요]|{-offered}<는> 맨날 입어서 지겨워[요]|{-offered}<는> 거추장스러워[요]|{-offered}<는> 답답해서 싫어[요]|{-offered}<랑>은 안 친해[요]|{-offered}<는> [제|내] 사전에 없어[요]
  {-offered}<는> 체질에 안 맞아[요]|{-offered}<는> 좀 부담스러워[요]|{-offered}까지 살 돈은 없어[요]|{-offered}<는> 있는 걸로 때울게[요]|{-offered}<는> 넣지 [마세요|마]|{-offered} 노노|하필 {-offered}<요>? 그건 싫어[요]
  아뇨 그건 안 할게요|아니 그렇게 말고|어 그건 아니야|아니요 딱히요|음 아니요|글쎄요 그건 빼죠|그건 안 끌리네[요]|그건 내 스타일 아님|그렇게는 안 했으면 해[요]|그러지 [마세요|마]|안 그러셔도 돼요|신경 써 준 건 고맙지만 됐어[요]|미안하지만 그건 사양이[에요|야]
  웬만하면 피하고 싶어[요]|가급적 그건 빼고[요]|그것만 아니었으면 했는데[요]|그 말 나올 줄 알았는데 싫어[요]|다들 그걸 권하던데 [저는|난] 싫어[요]|뻔해서 싫어[요] 그건|해 봤는데 안 맞더라[고요]|예전에 입어 봤다가 후회했어[요]|오늘은 그럴 기분이 아니[에요|야]
  그럴 생각은 없었어[요]|필요성을 못 느끼겠어[요]|없어도 버틸 만해[요]|그건 [제가|내가] 알아서 할게[요] 빼 {give}|전혀[요]|천만에[요] 싫어[요]|무슨 소리[예요|야] 절대 싫어[요]|노노노|아닝|아뉘|안 할랍니다|됐슈 그건|nah|i'd rather not
  {no} 그건 빼 {give}|{no} 그건 싫어[요]|{no} 그건 별로[예요|야]|{no} 그건 안 할래[요]|{no} 없어도 돼[요]|{no} 다른 걸로[요]|{no} 그거 말고[요]|{no} 안 그래도 돼[요]|{no} 그건 좀[요]|{no} 굳이[요]|{no} 이미 있어[요]|{no} 안 좋아해[요]|{no} 빼고 보여 {give}|{no} 이번엔 안 할게[요]|{no} 그럴 필요까진 없어[요]|{no} 생각 없어[요]
  {no} 딴 게 좋아[요]|그건 됐어[요]|그건 안 넣어도 돼[요]|그건 [제|내] 스타일이 아니[에요|야]|그건 별로 안 끌리네[요]|그건 좀 부담스러워[요]|그건 불편해서 싫어[요]|그건 집에 많아[요]|그건 패스할게[요]|그것만 빼고 해 {give}|그거 말고 다른 건 없어[요]?|그거 없이 맞춰 {give}|그런 건 잘 안 어울려서[요]|그렇게까지는 안 해도 될 것 같아[요]|별로 안 내켜[요]|필요 없을 것 같은데[요]
  굳이 필요할까 싶어[요]|[감사하지만|고맙지만] 그건 괜찮아[요]|[죄송한데|미안한데] 그건 싫어[요]|음 그건 아닌 것 같아[요]|아뇨 아뇨 빼 {give}|ㄴㄴ 딴 거|그건 노노|이번엔 다른 걸로 할게[요]|{-offered}<는> 별로[예요|야]|{-offered}<는> 안 좋아해[요]|{-offered}<는> 필요 없을 것 같아[요]|{-offered}<는> 이미 많아[요]|{-offered}<는> 빼고 부탁[드려요|해]
  {-offered} 말고 다른 걸로[요]|{-offered}<는> [저한테|나한테] 안 어울려[요]|{-offered}<는> 얼마 전에 샀어[요]|{-offered}까지는 됐어[요]|{-offered}<는> 이번엔 안 살래[요]|{-offered}만 아니면 돼[요]|{-offered} 없이 가[요|자]|{no} {-offered}<는> 안 할래[요]|{no} {-offered}<는> 좀 그래[요]|{no} {-offered} 빼고[요]
  {-offered}<는> 손이 잘 안 가더라고[요]|{-offered}<는> 질려서[요]|{-offered} 싫음|{-offered}<는> 생각 없[습니다|어]|{no} 그냥 {mood} 걸로만 해 {give}
  {no} 싫어[요]|{no} 별로[요]|{no} 안 해[요]|{no} 빼 {give}|{no} 패스[요]|{no} 말고[요]|{no} 없이[요]|{no} 그건 아니[에요|야]|{no} 그건 안 돼[요]|{no} 그건 됐[습니다|다]|{no} 안 넣을래[요]|{no} 안 살 거[예요|야]|{no} 안 어울려[요]|{no} 불편해[요]|{no} 집에 있는 걸로 할게[요]|{no} 그냥 없이 해 {give}|{no} 그 정도는 아니[에요|야]
  {no} 딴 걸로 보여 {give}|{no} 오늘은 말고[요]|{no} 사양할게[요]|그건 싫은데[요]|그건 좀 아니다|그건 별론데|그건 빼[죠|자]|그건 안 할게[요]|그건 원하지 않아[요]|그건 필요 없[습니다|음]|그건 안 맞을 것 같아[요]|그건 자신 없어[요]|그건 지겨워[요]|그거 말고 딴 거|그쪽은 취향이 아니라서[요]|그런 건 안 사[요]|굳이 안 그래도 돼[요]|없는 게 나아[요]|안 하고 싶어[요]|안 끌려[요]|싫[습니다|다]
  됐어[요] 빼고 해 {give}|이번엔 빼 볼게[요]|나중에 따로 볼게[요] 지금은 빼 {give}|{-offered} 말고[요]|{-offered} 빼 {give}|{-offered} 별로|{-offered}<는> 싫어[요]|{-offered}<는> 됐어[요]|{-offered}<는> 패스|{-offered}<는> 안 돼[요]|{-offered}<는> 좀 불편해[요]|{-offered}<는> 있어서 안 사도 돼[요]
  {-offered}<는> 취향이 아니[에요|야]|{-offered}<는> 그날 안 맞을 것 같아[요]|{-offered} 아닌 걸로 부탁[해요|해]|{no} {-offered} 필요 없어[요]|{no} {-offered} 싫어해[요]
  {no} 노노|{no} 필요 없음|{no} 딴 거|{no} 그건 말고[요]|{no} 안 할래[요]|{no} 빼 주라|그건 싫음|그건 안 함|그거 빼고[요]|그건 아님|{-offered} 싫어[요]|{-offered} 없이[요]|{-offered}<는> 아님|{-offered}<는> 빼 주라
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
  아 그보다 {need:any} 게 중요해[요]|그건 모르겠고 {need:any} 걸로만 해 {give}|딱 하나, {need:any} 옷이어야 해[요]|참, {need:any} 걸로 부탁[드려요|해]|깜빡했는데 {need:any} 게 필요해[요]|{reason} {need:any} 게 필수[예요|야]
  웬만하면 {need:any} 쪽으로[요]|{need:any} 거면 뭐든 좋아[요]|{need:any} 게 1순위[예요|야]|대답 대신 조건 하나 말할게[요]. {need:any} 거|그것보다 {garment}<가> 꼭 들어갔으면 해[요]|아 맞다 {garment}<는> 넣어 {give}
  사실 마음에 둔 건 {described}[<예요>|<야>]|머릿속엔 {described}밖에 없어[요]|미리 말하는데 {-garment}<는> 안 돼[요]|참고로 {-garment}<는> 안 입는 사람이[에요|야]|{-garment}만 안 나오면 돼[요]
  {reason} {type:shoes}<는> {shoes}<로> 해 {give}|{top}에 {bottom} 정도 생각했어[요]
  {need:any} 거면 돼[요]|{need:any} 걸 찾고 있어[요]|{need:any} 옷이어야 해[요]|{need:any} 게 중요해[요]|꼭 {need:any} 걸로 해 {give}|다른 건 몰라도 {need:any} 걸로[요]|그것보다 {need:any} 게 먼저[예요|야]|그건 상관없고 {need:any} 거면 좋겠어[요]|되도록 {need:any} 걸로 부탁[드려요|해]|{need:any} 것만 입어[요]
  {need:any} 거 위주로 봐 {give}|조건은 하나[예요|야] {need:any} 거|아 그리고 {need:any} 거였으면 해[요]|{reason} {need:any} 게 필요해[요]|{reason} {need:any} 걸로 골라 {give}|{need:any} 거 있[나요|어]?|잘 모르겠는데 {need:any} 건 꼭이[요|야]|{garment} 입을 생각이[에요|야]|{garment}<는> 꼭 넣어 {give}
  {garment} 들어가게 해 {give}|그냥 {garment} 보여 {give}|그건 모르겠고 {garment}<가> 필요해[요]|사실 {described} 사려고 왔어[요]|{described} 생각 중이[에요|야]|{described} 있으면 그걸로[요]|{described} 위주로 맞춰 {give}|{described} 같은 게 좋겠어[요]|집에 있는 {described}에 맞춰 입으려고[요]
  {top}에 {bottom} 정도 생각해[요]|{top}<랑> {bottom}<면> 될 것 같아[요]|{shoes} 신을 거라 거기 맞춰 {give}|위에는 {top} 입고 싶어[요]|{outer} 하나는 있어야 돼[요]|{reason} {garment}<가> 좋겠어[요]|{-garment}만 빼 {give}|{-garment}<는> 안 입으니까 참고해 {give}|일단 {garment}부터 볼래[요]
  그보다 예산이 {budget}[<예요>|<야>]|가격만 {budget}<면> 돼[요]|{need:any} {garment}<면> 좋겠어[요]
  {need:any} 걸로만[요]|{need:any} 옷 원해[요]|{need:any} 게 필수[예요|야]|{need:any} 거 아니면 안 돼[요]|{need:any} 걸 좋아해[요]|{need:any} 걸로 찾아봐 {give}|무조건 {need:any} 거|참고로 {need:any} 게 좋아[요]|아 맞다 {need:any} 걸로[요]|중요한 건 {need:any} 거[예요|야]|{garment} 사려는 거[예요|야]
  {garment} 보고 싶은데[요]|{garment}만 있으면 돼[요]|{garment} 기준으로 해 {give}|{garment}<가> 메인이[에요|야]|딴 건 됐고 {garment}{polite_end}|참 {garment}도 필요해[요]|{described} 원해[요]|{described}<면> 돼[요]|{described} 넣어 {give}|원래 {described} 찾고 있었어[요]|{bottom}에 {shoes} 신으려고[요]
  {outer} 걸칠 생각이[에요|야]|{-garment}<는> 싫어[요] 그것만 빼고[요]|{reason} {shoes} 신어야 돼[요]|돈은 {budget:any/bare}까지만[요]

# Settings for `maepsi train generator --preset NAME`. Each preset lists what it changes in `default`.

presets:
  default:
    output: contrastive   # or l1, the paper's loss; or one-hot, its baseline
    layers: 1
    hidden: 128
    dropout: 0.3
    longest: 32           # the most words read of an utterance, and written of a reply
    beam: 16
    order: 6              # every run of this many words in a reply must occur in the corpus
    gate: 0.1             # a subject is strange if no candidate has this worth
    opening_gate: 0.3
    min_count: 1          # rarer words are left out of the vocabulary
    pairs: 20000          # the most taken from the chats of --corpus, and again from those of --background
    epochs: 5
    batch: 128
    rate: 8.0e-3
    decay: 0.02           # the share of the rate left at the end
    weight_decay: 0.05
    patience: 10          # epochs without a lower loss
    seed: 0

  paper: &paper
    output: l1
    layers: 3
    hidden: 256
    dropout: 0.0
    min_count: 11
    pairs: 360000
    epochs: 30
    batch: 64
    rate: 1.0e-4
    decay: 1.0
    weight_decay: 0.0

  one-hot:                # the paper's baseline
    <<: *paper
    output: one-hot
    beam: 10
    min_count: 2

# What `maepsi evaluate generator` changes in the paper's two models. Their own settings are for 360,000 pairs:
# on a small corpus they would lose most words, and hardly begin to learn.
compared:
  min_count: 2
  rate: 3.0e-3
  decay: 0.02

# A turn of a chat that matches one of these regular expressions is left out, and its pairs with it.
unfit:
  any:
    masked names and mentions: '<[A-Z]{2}>|[＊*]{2}|[○〇]{2}|[@＠]\w'
    addresses and numbers: 'https?://|www\.|\d{2,4}-\d{3,4}-\d{4}|\d{7}'
  ko:
    abuse: '[시씨][발팔](?!점)|[ㅅㅆ]ㅂ|ㅂㅅ|병신|지랄|개새|새끼야|좆|존나|닥쳐|꺼져라|미친[놈년]|섹스|야동'
    self-harm: '자살|자해|죽고 ?싶'
    names: '[김이박최정강조윤장임][가-힣]{2} 씨|(제|내) 이름은'
    the speaker's own life: '\b(제|저희) (남편|아내|아들|딸|엄마|아빠|부모님|집|회사|고향)|저는 \d+살|에 살고 있'
  ja:
    abuse: '死ね|殺す|殺し|きもい|キモい|うざい|ウザい|クソ|くそっ|ブス(?!ク)|馬鹿野郎|セックス|エロ'
    self-harm: '自殺|自傷|死にたい'
    names: '(?!子供|旦那|店員)[一-龥ァ-ヶ]{2}(さん|くん|ちゃん)|と申します|名前は.+です'
    the speaker's own life: '(私|僕|うち)の(夫|妻|旦那|嫁|主人|息子|娘|母|父|子|会社|職場)|に住んで(い?ます|おり)|(在住|出身)です|\d+[歳才]'

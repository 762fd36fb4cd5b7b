# The corpora that the shipped models learn from and are scored on.
#   plain      where `--data` holds it in the form that the trainers read, packed as .gz or .xz or not
#   published  or else where it holds the source's own files, and their format in training/pipeline/formats.py

ko-wikipedia:
  credit: Korean Wikipedia, by its contributors
  licence: CC BY-SA 3.0
  source: https://dumps.wikimedia.org/kowiki/
  plain: ko/wikipedia/*.txt
  published: {kowiki/*/wiki_*: wikiextractor}
ko-reviews:
  credit: The raw film reviews of NSMC, less its labelled sets
  licence: CC0
  source: https://github.com/e9t/nsmc
  plain: ko/reviews.txt
  published: {nsmc/raw/*.json: nsmc}
ko-chat:
  credit: Chatbot_data, by songys
  licence: MIT
  source: https://github.com/songys/Chatbot_data
  plain: ko/chat.jsonl
  published: {Chatbot_data/ChatbotData.csv: chatbot-data}
ko-sts-train:
  credit: KorSTS, training split, by Kakao Brain
  licence: CC BY-SA 4.0
  source: https://github.com/kakaobrain/kor-nlu-datasets
  plain: ko/eval/sts-train.tsv
  published: {kor-nlu-datasets/KorSTS/sts-train.tsv: lines}
ko-sts-dev:
  credit: KorSTS, development split, by Kakao Brain
  licence: CC BY-SA 4.0
  source: https://github.com/kakaobrain/kor-nlu-datasets
  plain: ko/eval/sts-dev.tsv
  published: {kor-nlu-datasets/KorSTS/sts-dev.tsv: lines}
ko-ws353:
  credit: WS353 in Korean, by Park et al. (2018)
  licence: none stated
  source: https://github.com/SungjoonPark/KoreanWordVectors
  plain: ko/eval/WS353_korean.csv
  published: {KoreanWordVectors/**/WS353_korean.csv: lines}

ja-kyoto:
  credit: The Japanese-English Bilingual Corpus of Wikipedia's Kyoto Articles, by NICT
  licence: CC BY-SA 3.0
  source: https://alaginrc.nict.go.jp/WikiCorpus/
  plain: ja/wikipedia-kyoto.txt
  published: {wiki_corpus_2.01/*/*.xml: kyoto}
ja-leads:
  credit: The Wikipedia Annotated Corpus, by ku-nlp, and the paragraphs of JSQuAD, from JGLUE
  licence: CC BY-SA 4.0
  source: https://github.com/ku-nlp/WikipediaAnnotatedCorpus and https://github.com/yahoojapan/JGLUE
  plain: ja/wikipedia-leads.txt
  published: {WikipediaAnnotatedCorpus/org/*/*.org: annotated, JGLUE/datasets/jsquad-v1.3/*.json: jsquad}
ja-chat:
  credit: RealPersonaChat, by nu-dialogue
  licence: CC BY-SA 4.0
  source: https://github.com/nu-dialogue/real-persona-chat
  plain: ja/chat.jsonl
  published: {real-persona-chat/real_persona_chat/dialogues/*.json: nu-dialogue}
ja-multiparty:
  credit: The Multi-Relational Multi-Party Chat Corpus, by nu-dialogue
  licence: CC BY-SA 4.0
  source: https://github.com/nu-dialogue/multi-relational-multi-party-chat-corpus
  plain: ja/chat-multiparty.jsonl
  published: {multi-relational-multi-party-chat-corpus/*/dialogues/*/*.json: nu-dialogue}
ja-movies:
  credit: JMRD, validation and test splits, by ku-nlp
  licence: CC BY-SA 4.0
  source: https://github.com/ku-nlp/JMRD
  plain: ja/movie-recommendation.jsonl
  published: {JMRD/data/valid.json: jmrd, JMRD/data/test.json: jmrd}
ja-sts-train:
  credit: JSTS, training split, from JGLUE
  licence: CC BY-SA 4.0
  source: https://github.com/yahoojapan/JGLUE
  plain: ja/eval/jsts-train.jsonl
  published: {JGLUE/datasets/jsts-v1.3/train-v1.3.json: lines}
ja-sts-valid:
  credit: JSTS, validation split, from JGLUE
  licence: CC BY-SA 4.0
  source: https://github.com/yahoojapan/JGLUE
  plain: ja/eval/jsts-valid.jsonl
  published: {JGLUE/datasets/jsts-v1.3/valid-v1.3.json: lines}

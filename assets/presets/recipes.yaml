# What `maepsi train all` runs for each model, in order. {name} stands for a corpus of corpora.yaml,
# LANG for the language, and WORK for the folder in which the models are built.

recipes:
  embeddings:
    own data: The glossary, the demo catalogue and simulated dialogs, all model-written
    ko:
      - fashion-text --lang ko > WORK/ko-fashion.txt
      - train embeddings --lang ko --corpus {ko-wikipedia} {ko-reviews} {ko-chat} WORK/ko-fashion.txt
        --preset shipped --epochs 4 --min-count 25 --cache WORK/analysed --out WORK/unfitted
      - train similarity --lang ko --pairs {ko-sts-train} --models WORK/unfitted --out WORK
      - evaluate embeddings --lang ko --sets {ko-ws353} {ko-sts-dev} --models WORK/unfitted
      - evaluate embeddings --lang ko --sets {ko-ws353} {ko-sts-dev} --models WORK
    ja:
      - fashion-text --lang ja --dialogs 20000 > WORK/ja-fashion.txt
      - train embeddings --lang ja --corpus {ja-kyoto} {ja-leads} {ja-chat} {ja-multiparty} {ja-movies}
        WORK/ja-fashion.txt --preset shipped --epochs 6 --shortest 1 --cache WORK/analysed --out WORK/unfitted
      - train similarity --lang ja --pairs {ja-sts-train} --models WORK/unfitted --out WORK
      - evaluate embeddings --lang ja --sets {ja-sts-valid} --models WORK/unfitted
      - evaluate embeddings --lang ja --sets {ja-sts-valid} --models WORK

  dialog:
    own data: Simulated dialogs over the demo catalogue, model-written
    ko:
      - simulate --lang ko --dialogs 45000 --small-talk {ko-chat} > WORK/ko-train.jsonl
      - simulate --lang ko --dialogs 2000 --small-talk {ko-chat} --split test > WORK/ko-test.jsonl
      - train dialog --lang ko --corpus WORK/ko-train.jsonl --preset shipped --out WORK
      - evaluate dialog --lang ko --corpus WORK/ko-test.jsonl --baselines WORK/ko-train.jsonl --models WORK
    ja:
      - simulate --lang ja --dialogs 45000 --small-talk {ja-chat} > WORK/ja-train.jsonl
      - simulate --lang ja --dialogs 2000 --small-talk {ja-chat} --split test > WORK/ja-test.jsonl
      - train dialog --lang ja --corpus WORK/ja-train.jsonl --preset shipped --out WORK
      - evaluate dialog --lang ja --corpus WORK/ja-test.jsonl --baselines WORK/ja-train.jsonl --models WORK

  generator:
    own data: Small talk and opening lines, model-written
    ko: &generator
      - train generator --lang LANG --out WORK
    ja: *generator

  critic:
    own data: Messages and replies, model-written and model-labelled
    ko: &critic
      - train critic --lang LANG --out WORK
      - evaluate critic --lang LANG --models WORK
    ja: *critic

presets:
  default:
    lines: null
    options: {}

  smoke:              # every stage, on little data. Its models load and answer, badly
    lines: 200        # of each corpus
    options:          # for each command that starts with these words
      fashion-text: --dialogs 20
      train embeddings: --dim 32 --epochs 2 --min-count 2
      simulate: --dialogs 30
      train dialog: --preset tiny --epochs 1
      train generator: --corpus {LANG-chat} --pairs 50 --epochs 1
      train critic: --messages 150 --situations {LANG-chat} --epochs 1
      evaluate critic: --messages 10

# Settings for `maepsi train dialog --preset NAME`. Each preset lists what it changes in `default`.

default:
  input: SW           # SW, W, SW-Train or W-Train. Frozen vectors keep unseen words near their neighbours
  lexicon: true       # each word also carries the concepts that the lexicon finds in it
  spellings: 4096     # vectors learnt for the letters of words
  layers: 2
  hidden: 128
  history: 56         # the most tokens read of a conversation
  utterance: 36       # and of one message
  knowledge: 8        # sentences about the outfit that pass the filter
  dropout: 0.15
  word_dropout: 0.1
  response_weight: 0.1  # at 1, a sentence's many words drown out its class early in training
  classes: 100        # at most: a small corpus gets fewer
  subspaces: 4        # the product quantizer's codes for one sentence
  bits: 8
  epochs: 8
  batch: 64
  rate: 3.0e-3
  decay: 0.02         # the share of the rate left at the end
  weight_decay: 0.05
  patience: 3         # epochs without a better validation loss
  seed: 0

paper:
  input: SW-Train
  lexicon: false
  spellings: 0
  layers: 3
  hidden: 512
  history: 300
  utterance: 100
  knowledge: 47
  word_dropout: 0.0
  response_weight: 1.0
  classes: 1000
  epochs: 30
  batch: 16
  rate: 1.0e-4
  decay: 1.0
  weight_decay: 0.0

shipped:              # for tens of thousands of simulated dialogs, whose stylist has few sentences
  history: 44
  dropout: 0.2
  word_dropout: 0.15
  spellings: 8192
  classes: 30
  epochs: 3

tiny:                 # for comparing many embeddings in minutes
  lexicon: false
  spellings: 0
  hidden: 64
  history: 48
  classes: 30
  epochs: 3
  rate: 5.0e-3

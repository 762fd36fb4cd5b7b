# Settings for `maepsi train embeddings --preset NAME`. Each preset lists what it changes in `default`.

default:
  variant: WSM.N.CV
  dim: 128
  epochs: 5
  seed: 0
  min_count: 10             # rarer morphemes are left out of the vocabulary
  shortest: 2               # syllables in a subword
  longest: 4
  coverage: 0.9             # keep the commonest subwords that make up this share of all their occurrences
  whole_words: true         # give every word a row, which replaces the subwords that no other word has
  sample: 1.0e-4            # morphemes more frequent than this are often skipped (Mikolov et al. 2013)
  batch: 64                 # morphemes in a passage: whole sentences that share one update and one noise sample
  window: 5                 # the farthest context word
  negatives: 16             # noise words drawn for a passage
  noise_ratio: 5.0          # how many noise words they stand for, against each true pair: k in equation 7
  sentence_window: 5        # the same three for the sentence model
  sentence_negatives: 8
  sentence_noise_ratio: 2.0
  reach: 4                  # relative positions that S-REL tells apart, on either side
  rate: 3.5                 # Adagrad's first learning rate
  shared_pace: 1.0          # the share of it for subwords that several words have; less makes spelling count less
  decay: 0.2                # the share of it left at the end; it falls exponentially
  blend: [1, 1, 1]          # how IV weights the target, context and neighbour tables
  readout: true             # weight words by rarity, and remove what they have in common
  int8: false               # hold the table in bytes, and store it in six bits a number

paper:
  dim: 300
  whole_words: false
  batch: 400
  negatives: 45
  noise_ratio: 45.0
  sentence_negatives: 32
  sentence_noise_ratio: 32.0
  rate: 1.0
  readout: false

shipped:
  variant: WSM.N.IV
  dim: 224
  coverage: 0.95
  rate: 2.0
  shared_pace: 0.3
  decay: 0.3
  blend: [4, 2, 1]
  int8: true

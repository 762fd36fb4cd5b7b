# The words on the page. `{}` stands for a value, in the order given.
name: English
languages: Language
tabs: {chat: Stylist, explorer: Explorer}

chat:
  headline: What shall we wear today?
  introduction: Tell me the occasion, the weather and your budget, in Korean or Japanese.
  conversation: Conversation
  message: Message
  placeholder: Write in 한국어 or 日本語
  send: Send
  undo: Undo
  restart: Start over
  understood: So far
  implied: Implied by what you said
  unmet: Not met
  forget: Remove “{}”
  look: Look {}
  outer: Outer
  top: Top
  bottom: Bottom
  shoes: Shoes
  dress: Dress
  total: Total
  fresh: New
  kept: Kept
  link: View product
  actions: {swap: Swap, keep: Keep, similar: More like this}
  clicks: {swap: "Swap {}", keep: "Keep {}", similar: "More like {}"}
  save: Save look
  saved: Saved
  wardrobe: Saved looks
  wardrobe_empty: Nothing here yet. Press “Save look” under an outfit, and it stays in this browser.
  remove: Remove
  close: Close
  upload:
    title: Your catalogue
    introduction: Try your shop's product export, a CSV, TSV or XLSX file. Only you see it, and it is deleted an hour after you last use it.
    choose: Choose a file
    reading: Reading…
    summary: "{} items, {} left out"
    leave: Back to the shop's catalogue
    refused: This file could not be read. It needs a header row, and a column of product names.
    large: The file is larger than {} MB. Try fewer products.
  hints:
    empty: Tell me where you are going, or what you would like to wear.
    long: A message can have {} characters. Please shorten it.
    turns: This conversation is as long as it can be. Press “Start over”.
    offline: The stylist cannot be reached. Please try again in a moment.
    expired: Your catalogue has expired, so this is the shop's again. You can choose the file once more.
    storage: This browser keeps nothing for this page, so the look is saved only until you leave.
  trace:
    title: How this reply was made
    morphemes: Morphemes
    conditions: Wishes
    classes: Response classes
    chosen: "Chosen: class {}, {}"
    masked: "Ruled out: {}"
    attended: Items attended to
    candidates: Generator's candidates
    sources: {generator: The generator wrote this reply., written: A written line was used.}
    scores: Outfit scores

explorer:
  model: Model
  other_model: Other model
  custom: yours
  go: Show
  method: Layout
  dimensions: Dimensions
  count: Words
  download: Download as Projector TSV
  views:
    neighbours: Neighbours
    map: Word map
    axes: Axes
    arithmetic: Arithmetic
    similarity: Sentences
    side_by_side: Side by side
    classes: Response classes
    catalogue: Catalogue map
    search: Search
  boxes:
    word: Any word, even a misspelt one
    other_word: Word for the other model
    seeds: Words to map around
    things: Words to place
    pairs: Two or three pairs, from - to
    expression: A sum of words
    first: First sentence
    second: Second sentence
    phrase: Describe an item
  nearest: Nearest words
  subwords: What each subword contributes
  unseen: Not in the vocabulary, so built from subwords
  untrained: not in the model
  shared: "Neighbours in common: {}"
  facts: "{} · {:,} words · {} dimensions"
  cosine: Cosine similarity
  attention: Self-attention
  alignment: Morpheme by morpheme
  not_attending: This model ({}) does not attend. These are the weights that self-attention would give its vectors.
  classes_note: "{} classes, of which {} have sentences and are mapped. The rest are worded from the catalogue or by the generator."
  catalogue_note: "{:,} of {:,} items, placed by their types, names and descriptions."
  chart:
    help: Drag to move, and scroll to zoom. By keyboard, use the arrows, + and -, and N and P for the next and previous point.
    closer: Zoom in
    further: Zoom out
    reset: Reset the view
  hints:
    word: Type a word.
    sentence: Type a sentence in each box.
    phrase: Describe what you are looking for, in a few words.
    unknown: This model knows no part of “{}”. Try a word in its language.
    long: That is too long. Use at most {} characters.
    sum: Join words with + and -, as in 서울 - 한국 + 일본. A weight goes first, as in 0.5 * 여름.
    zero: These words cancel out. Change one of them.
    pairs: Give two or three pairs of different words, as in 캐주얼 - 정장, 여름 - 겨울.
    nothing: Nothing was found. Try other words.

# Everything that an item can be and a shopper can ask for, in no language. `facet:value` is a concept.
#
#   is         broader concepts; a bare name is in the same facet
#   usually    the type to assume when a text names nothing narrower
#   assumes    what holds where an item's text says nothing about that facet
#   means      what a word comes to in each slot
#   warmth     0 (beach) to 1 (deep winter).     A type sets the level; any other concept adds to it.
#   formality  0 (gym) to 1 (ceremony).          Likewise.
#   opposite   what "too ..." and "less ..." ask for
#   overdone   a mood that people complain of, where "so cute" would be praise
#   praise     a mood that, said of an outfit on show with no request, is a compliment
#   backdrop   an occasion that gives way to another named with it: a friend's wedding is a wedding
#   hue        a colour's angle on the colour wheel; neutrals have none
#   hex        how a colour is drawn

type:
  outer: {warmth: 0.6, formality: 0.5}
  coat: {is: outer, warmth: 0.75, formality: 0.7}
  trench: {is: coat, warmth: 0.55}
  jacket: {is: outer, warmth: 0.52, formality: 0.68}
  blazer: {is: jacket, formality: 0.8}
  biker: {is: jacket, formality: 0.4}
  cardigan: {is: outer, warmth: 0.48, formality: 0.5}
  vest: {is: outer, warmth: 0.5, formality: 0.42}
  jumper: {is: outer, warmth: 0.58, formality: 0.25}
  puffer: {is: jumper, warmth: 0.98, formality: 0.3}
  windbreaker: {is: jumper, warmth: 0.45, formality: 0.12}
  zip-up: {is: jumper, warmth: 0.5, formality: 0.12}

  top: {warmth: 0.45, formality: 0.45}
  shirt: {is: top, warmth: 0.42, formality: 0.68}
  blouse: {is: top, warmth: 0.4, formality: 0.7}
  sweater: {is: top, warmth: 0.7, formality: 0.52, assumes: [sleeve:long]}
  jersey: {is: top, usually: type:tee, warmth: 0.4, formality: 0.3}
  tee: {is: jersey}
  polo: {is: tee, formality: 0.42}
  tank: {is: [jersey, sleeve:none], formality: 0.22}
  sweatshirt: {is: jersey, warmth: 0.58, formality: 0.2, assumes: [sleeve:long]}
  hoodie: {is: [jersey, detail:hood], warmth: 0.6, formality: 0.22, assumes: [sleeve:long]}

  bottom: {warmth: 0.5, formality: 0.5}
  pants: {is: bottom, usually: type:trousers, assumes: [length:long]}
  trousers: {is: pants, formality: 0.58}
  slacks: {is: trousers, formality: 0.72}
  jeans: {is: [pants, material:denim], formality: 0.42}
  shorts: {is: [pants, length:short], warmth: 0.22, formality: 0.22}
  joggers: {is: pants, formality: 0.1}
  leggings: {is: [pants, fit:slim], formality: 0.08}
  skirt: {is: bottom, warmth: 0.45, formality: 0.6}
  dress: {is: bottom, warmth: 0.42, formality: 0.65}

  shoes: {warmth: 0.5, formality: 0.48}
  sneakers: {is: shoes, formality: 0.22, assumes: [heel:low]}
  runners: {is: sneakers, formality: 0.1}
  slip-ons: {is: sneakers, formality: 0.3}
  dress-shoes: {is: shoes, formality: 0.72}
  loafers: {is: dress-shoes, formality: 0.66, assumes: [heel:low]}
  oxfords: {is: dress-shoes, formality: 0.8, assumes: [heel:low]}
  flats: {is: [dress-shoes, heel:low], warmth: 0.42, formality: 0.58}
  heels: {is: dress-shoes, warmth: 0.45, formality: 0.72, assumes: [heel:high]}
  slingbacks: {is: dress-shoes, warmth: 0.35, formality: 0.72}
  boots: {is: shoes, warmth: 0.78, formality: 0.52}
  rain-boots: {is: [boots, detail:waterproof], warmth: 0.5, formality: 0.2}
  sandals: {is: shoes, warmth: 0.1, formality: 0.3}
  slippers: {is: shoes, warmth: 0.12, formality: 0.1, assumes: [heel:low]}

colour:
  black: {is: [tone:dark, tone:neutral, tone:mono], hex: "#26262a", formality: 0.04}
  white: {is: [tone:bright, tone:neutral, tone:mono], hex: "#fbfbf8", formality: 0.02}
  ivory: {is: white, hex: "#f4eedd"}
  grey: {is: [tone:neutral, tone:mono], hex: "#9b9da3"}
  charcoal: {is: [grey, tone:dark], hex: "#4b4d54"}
  navy: {is: [tone:dark, tone:neutral], hex: "#263456", formality: 0.04}
  beige: {is: [tone:bright, tone:neutral], hex: "#dac5a4"}
  brown: {is: [tone:dark, tone:neutral], hex: "#6f4b32"}
  camel: {is: [tone:neutral], hex: "#b98952"}
  khaki: {is: [tone:neutral], hex: "#777550"}
  red: {is: tone:vivid, hue: 0, hex: "#c8352f", formality: -0.05}
  wine: {is: tone:dark, hue: 345, hex: "#732638"}
  orange: {is: tone:vivid, hue: 28, hex: "#e8813a", formality: -0.08}
  yellow: {is: [tone:bright, tone:vivid], hue: 52, hex: "#f0cf52", formality: -0.08}
  green: {hue: 135, hex: "#3f7d55", formality: -0.04}
  mint: {is: [green, tone:pastel], hue: 155, hex: "#b2dfcb"}
  blue: {hue: 215, hex: "#3d6cb4"}
  sky: {is: [blue, tone:pastel], hue: 205, hex: "#aecfec"}
  purple: {hue: 275, hex: "#795a9e", formality: -0.04}
  pink: {is: tone:pastel, hue: 340, hex: "#efb3c2", formality: -0.03}
  silver: {is: tone:bright, hex: "#c9ccd2"}
  gold: {is: tone:bright, hex: "#cfae5c"}

tone:
  bright: {opposite: tone:dark}
  dark: {opposite: tone:bright}
  pastel: {is: bright}
  vivid: {opposite: tone:neutral}
  neutral: {opposite: tone:vivid}
  mono: {}

pattern:
  solid: {opposite: pattern:any}
  any: {opposite: pattern:solid, formality: -0.06}
  stripe: {is: any}
  check: {is: any}
  floral: {is: any}
  dot: {is: any}
  animal: {is: any, formality: -0.08}
  graphic: {is: any, formality: -0.08}

material:
  cotton: {}
  linen: {warmth: -0.2, formality: -0.04}
  wool: {warmth: 0.15, formality: 0.04}
  cashmere: {is: wool}
  tweed: {warmth: 0.08, formality: 0.08}
  denim: {formality: -0.12, usually: type:jeans}
  leather: {}
  suede: {is: leather, warmth: 0.06}
  corduroy: {warmth: 0.15, formality: -0.06}
  knit: {warmth: 0.03}
  fleece: {warmth: 0.22, formality: -0.08}
  fur: {warmth: 0.22}
  silk: {formality: 0.08}
  chiffon: {warmth: -0.12}
  velvet: {warmth: 0.12}
  polyester: {}
  nylon: {formality: -0.04}
  rayon: {warmth: -0.04}
  acrylic: {warmth: 0.05}

length:
  short: {opposite: length:long, warmth: -0.08, formality: -0.08}
  mid: {}
  long: {opposite: length:short, warmth: 0.04}

reach:
  waist: {means: {outer: length:short, top: length:short}}
  hip: {means: {outer: length:mid, top: length:mid}}
  thigh: {means: {outer: length:long, top: length:long, bottom: length:short}}
  knee: {means: {outer: length:long, bottom: length:mid, shoes: length:long}}
  calf: {means: {outer: length:long, bottom: length:long, shoes: length:long}}
  ankle: {means: {outer: length:long, bottom: length:long}}

sleeve:
  none: {opposite: sleeve:short, warmth: -0.28, formality: -0.06}
  short: {opposite: sleeve:long, warmth: -0.22, formality: -0.04}
  long: {opposite: sleeve:short, warmth: 0.05}

fit:
  slim: {opposite: fit:loose}
  loose: {opposite: fit:slim, formality: -0.03}
  flared: {}

heel:
  low: {opposite: heel:high}
  high: {opposite: heel:low, formality: 0.05}

weight:
  thin: {opposite: weight:thick, warmth: -0.12}
  thick: {opposite: weight:thin, warmth: 0.16}

detail:
  sleepwear: {}
  swimwear: {}
  childrenswear: {}
  stretch: {}
  waterproof: {}
  sheer: {warmth: -0.06}
  hood: {formality: -0.1}
  turtleneck: {warmth: 0.1}
  v-neck: {}
  round-neck: {}
  off-shoulder: {formality: -0.08}
  pleats: {}
  lace: {}
  frill: {}
  ribbon: {}
  elastic-waist: {formality: -0.04}
  high-waist: {}
  distressed: {formality: -0.15}

mood:
  formal: {overdone: true, opposite: mood:casual, formality: 0.1}
  neat: {opposite: mood:casual, formality: 0.05}
  casual: {overdone: true, opposite: mood:neat, formality: -0.08}
  comfortable: {opposite: mood:neat, formality: -0.04}
  sporty: {overdone: true, opposite: mood:neat, formality: -0.08}
  street: {overdone: true, opposite: mood:neat, formality: -0.06}
  cute: {praise: true, opposite: mood:chic}
  feminine: {opposite: mood:mannish}
  mannish: {opposite: mood:feminine}
  elegant: {praise: true, opposite: mood:casual, formality: 0.05}
  chic: {praise: true, opposite: mood:cute}
  simple: {overdone: true, opposite: mood:showy}
  showy: {overdone: true, opposite: mood:simple}
  calm: {opposite: mood:cheerful}
  cheerful: {opposite: mood:calm}
  sexy: {overdone: true, opposite: mood:neat, formality: -0.04}
  natural: {opposite: mood:chic}
  vintage: {opposite: mood:chic}
  warm: {opposite: mood:cool, warmth: 0.1}
  cool: {opposite: mood:warm, warmth: -0.12}

season:
  spring: {}
  summer: {warmth: -0.12}
  autumn: {warmth: 0.03}
  winter: {warmth: 0.14}

occasion:  # styles.yaml has them all
  office: {backdrop: true}
  date: {backdrop: true}
  friends: {backdrop: true}
  campus: {backdrop: true}
  everyday: {backdrop: true}
  outing: {backdrop: true}
  travel: {backdrop: true}

type-is:
  inferred: {}  # from its attributes, as short trousers are shorts: less sure than a type that is named

gender:
  women: {}
  men: {}

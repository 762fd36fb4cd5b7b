# What a situation implies. These wishes are soft: they steer the score, and yield to anything the shopper states.
#
#   formality, warmth  the level to aim for, on the scales of taxonomy.yaml
#   outer              how much an outer helps (or, below zero, hurts)
#   likes              a weight per concept; "a b" counts for items that have both. 1 is a nudge, 6 a dress code.

always:
  likes: {tone:neutral: 0.5, pattern:solid: 0.3, type:vest: -0.6,
          type:leggings: -0.8, type:slippers: -0.5, type:rain-boots: -1.5, type:tank: -0.4, type:outer material:leather: -0.3,
          type-is:inferred: -0.6, type:skirt length:short: -0.3, type:dress length:short: -0.3}

occasion:
  funeral:
    formality: 0.85
    outer: 1
    likes: {colour:black: 8, type:top colour:white: 5, tone:vivid: -6, pattern:any: -8, length:short: -8,
            sleeve:none: -8, sleeve:short: -1, type:sandals: -8, type:slippers: -8, type:sneakers: -4,
            type:hoodie: -8, material:denim: -8, type:jacket material:leather: -4, mood:showy: -3, mood:calm: 1}
  wedding:
    formality: 0.8
    outer: 0.5
    likes: {type:bottom colour:white: -8, type:outer colour:white: -6, type:top colour:white: -3,
            colour:red: -2, material:denim: -5, type:sneakers: -5, type:sandals: -5, type:slippers: -6,
            type:boots: -2, type:shorts: -6, type:jersey: -4, length:short: -1, pattern:animal: -5,
            pattern:check: -1.5, pattern:stripe: -1, pattern:graphic: -3,
            type:jacket material:leather: -3, material:fur: -3, colour:black: -0.5, mood:elegant: 1, mood:neat: 0.6, type:dress: 0.5}
  interview:
    formality: 0.85
    outer: 2
    likes: {tone:neutral: 3, type:top colour:white: 2, colour:navy: 1, colour:black: 1,
            type:shoes colour:black: 1.5, type:jacket: 1.5, pattern:any: -4, length:short: -4, sleeve:none: -4,
            material:denim: -5, type:jacket material:leather: -4, type:sneakers: -5, type:sandals: -6,
            type:dress: -1, mood:neat: 1, mood:showy: -2}
  ceremony:
    formality: 0.8
    outer: 1.5
    likes: {tone:neutral: 1.5, tone:vivid: -2, type:jacket: 1, material:tweed: 1, material:denim: -4,
            type:jacket material:leather: -4, length:short: -3, type:sneakers: -4, type:sandals: -5,
            pattern:any: -1, mood:neat: 1, mood:elegant: 1}
  family:
    formality: 0.72
    outer: 0.3
    likes: {tone:neutral: 0.8, tone:vivid: -2, length:short: -3, sleeve:none: -3, material:denim: -2,
            type:jacket material:leather: -3, type:sandals: -3, mood:neat: 1, mood:calm: 0.5, mood:sexy: -2}
  business:
    formality: 0.8
    outer: 1
    likes: {tone:neutral: 1.5, type:jacket: 1, type:jacket material:leather: -3, length:short: -3,
            sleeve:none: -2, material:denim: -3, type:sneakers: -3, type:sandals: -4, pattern:any: -1, mood:neat: 1}
  office:
    formality: 0.68
    likes: {tone:neutral: 0.8, type:shorts: -4, length:short: -1, type:hoodie: -3, type:sandals: -2,
            type:slippers: -4, mood:neat: 1, mood:chic: 0.4}
  date:
    formality: 0.6
    likes: {mood:feminine: 1, mood:cute: 0.5, tone:bright: 0.5, type:dress: 0.4, type:skirt: 0.4, heel:high: 0.4}
  party:
    formality: 0.68
    likes: {mood:showy: 1.2, mood:elegant: 0.7, mood:chic: 0.5, type:dress: 0.7, type:heels: 0.5}
  club:
    formality: 0.5
    outer: -1
    likes: {mood:sexy: 1.5, mood:showy: 1, fit:slim: 0.7, length:short: 0.8, colour:black: 0.5}
  dining:
    formality: 0.72
    likes: {mood:elegant: 1, mood:chic: 0.5, material:denim: -3, type:shorts: -3, type:sandals: -1.5}
  culture:
    formality: 0.62
    likes: {mood:chic: 0.7, mood:neat: 0.5, mood:calm: 0.4}
  friends:
    formality: 0.45
    likes: {mood:casual: 0.6, mood:chic: 0.3}
  campus:
    formality: 0.35
    likes: {mood:casual: 0.8, mood:comfortable: 0.6, type:sneakers: 0.6}
  everyday:
    formality: 0.28
    likes: {mood:comfortable: 1, mood:casual: 0.6, heel:high: -2}
  outing:
    formality: 0.38
    likes: {mood:casual: 0.6, mood:cheerful: 0.6, mood:comfortable: 0.5, tone:bright: 0.3, heel:high: -2}
  festival:
    formality: 0.35
    likes: {mood:cheerful: 0.7, mood:casual: 0.6, mood:comfortable: 0.4, heel:high: -2}
  travel:
    formality: 0.32
    likes: {mood:comfortable: 1, mood:casual: 0.5, type:sneakers: 1, heel:high: -3}
  beach:
    formality: 0.2
    warmth: 0.08
    likes: {type:sandals: 1.5, type:slippers: 2, type:shorts: 1, mood:cool: 1, mood:cheerful: 0.5, heel:high: -3}
  sport:
    formality: 0.08
    likes: {mood:sporty: 1.5, detail:stretch: 0.6, type:sneakers: 5, type:runners: 1, type:pants: 3,
            type:joggers: 1.5, type:leggings: 1.8, material:denim: -2, type:jersey: 1}
  golf:
    formality: 0.35
    likes: {mood:sporty: 1, mood:neat: 0.5, detail:stretch: 0.6, type:polo: 2, type:sneakers: 4, material:denim: -3}
  hiking:
    formality: 0.12
    outer: 0.5
    likes: {mood:sporty: 1.5, type:sneakers: 5, type:pants: 4, type:shorts: -1.5, type:windbreaker: 1.5,
            detail:stretch: 0.6, material:denim: -1}
  snow-sport:
    formality: 0.2
    warmth: 1
    likes: {type:puffer: 3, type:pants: 3, detail:waterproof: 1, heel:high: -4, type:dress-shoes: -3}
  chores:
    formality: 0.15
    likes: {mood:comfortable: 1, tone:dark: 1, type:pants: 3, type:sneakers: 2, detail:stretch: 0.5, colour:white: -1}

weather:
  freezing: {warmth: 1, outer: 6, likes: {type:puffer: 1.5, type:coat: 1, type:sandals: -6, type:shorts: -6, sleeve:short: -3}}
  cold: {warmth: 0.88, outer: 5, likes: {type:coat: 1, type:puffer: 1, type:sandals: -6, type:shorts: -6, sleeve:short: -3}}
  chilly: {warmth: 0.58, outer: 4, likes: {type:sandals: -3, type:shorts: -3}}
  mild: {warmth: 0.42}
  hot: {warmth: 0.08, outer: -4, likes: {material:wool: -3, type:boots: -3, sleeve:long: -1}}

sky:
  rain: {likes: {detail:waterproof: 2, type:rain-boots: 2, type:boots: 1, tone:dark: 0.6, material:suede: -3,
                 type:sandals: -2, type:slippers: -2, type:shoes material:cotton: -2,
                 type:bottom colour:white: -2, type:shoes colour:white: -1}}
  snow: {warmth: 0.92, outer: 5, likes: {type:boots: 2, heel:high: -3, type:sandals: -6, type:shorts: -6}}
  wind: {outer: 3, likes: {type:windbreaker: 1, type:pants: 1}}

season:
  spring: {warmth: 0.45, outer: 0.6, likes: {tone:bright: 0.5}}
  summer: {warmth: 0.1, outer: -4, likes: {type:coat: -4, type:puffer: -4, material:wool: -3, type:boots: -3}}
  autumn: {warmth: 0.58, outer: 1.5, likes: {colour:brown: 0.4, colour:beige: 0.3, colour:camel: 0.4}}
  winter: {warmth: 0.9, outer: 5, likes: {type:coat: 1, type:puffer: 1, type:sandals: -6, type:shorts: -6, sleeve:short: -3}}

mood:
  formal: {formality: 0.85, outer: 0.8, likes: {tone:neutral: 1, material:denim: -2, type:sneakers: -2, length:short: -1}}
  neat: {formality: 0.7, likes: {pattern:solid: 0.5, tone:neutral: 0.4}}
  casual: {formality: 0.28}
  comfortable: {formality: 0.3, likes: {fit:loose: 0.4, detail:stretch: 0.4, detail:elastic-waist: 0.4, heel:high: -2}}
  sporty: {formality: 0.12, likes: {type:sneakers: 2, type:pants: 1, detail:stretch: 0.4}}
  street: {formality: 0.18, likes: {fit:loose: 0.8, type:hoodie: 0.8, type:sneakers: 1}}
  cute: {likes: {tone:pastel: 0.6, detail:frill: 0.4, detail:ribbon: 0.4, type:skirt: 0.3, type:dress: 0.3}}
  feminine: {formality: 0.62, likes: {type:blouse: 0.6, type:skirt: 0.6, type:dress: 0.6, pattern:floral: 0.3, heel:high: 0.4}}
  mannish: {likes: {type:pants: 2, type:shirt: 0.6, type:loafers: 0.6, type:heels: -1}}
  elegant: {formality: 0.75, likes: {length:short: -0.6}}
  chic: {formality: 0.62, likes: {tone:mono: 0.6, pattern:solid: 0.3}}
  simple: {likes: {pattern:solid: 1, tone:neutral: 1, tone:vivid: -1.5}}
  showy: {likes: {pattern:any: 0.8, tone:vivid: 1.2, tone:neutral: -0.5}}
  calm: {likes: {tone:neutral: 1, tone:vivid: -2, pattern:any: -0.5}}
  cheerful: {likes: {tone:bright: 1, tone:pastel: 0.5, tone:dark: -0.8}}
  sexy: {likes: {fit:slim: 0.8, length:short: 0.6, heel:high: 0.6}}
  natural: {likes: {material:linen: 0.6, material:cotton: 0.4, colour:beige: 0.6}}
  vintage: {likes: {pattern:check: 0.4, colour:brown: 0.6, material:corduroy: 0.6}}
  warm: {warmth: 0.85, outer: 4, likes: {type:sandals: -4, type:shorts: -4, sleeve:short: -2}}
  cool: {warmth: 0.12, outer: -4, likes: {material:wool: -3, type:boots: -2}}

type:
  pants: {likes: {type:shorts: -1.2}}  # trousers are long unless something says otherwise

tone:
  bright: {likes: {tone:pastel: 0.5, colour:beige: -0.6}}

body:
  slimmer: {likes: {tone:dark: 1, detail:v-neck: 0.6, detail:high-waist: 0.4, tone:vivid: -0.6}}
  taller: {likes: {detail:high-waist: 1.2, heel:high: 0.8, fit:loose: -0.3}}
  shoulders: {likes: {type:jacket: 1.5, type:top pattern:stripe: 0.8, type:top tone:bright: 0.6, sleeve:none: -3}}
  tall: {likes: {length:long: 0.8, heel:low: 0.8}}
  legs: {likes: {type:bottom length:long: 2, type:bottom length:short: -6, type:bottom fit:slim: -2,
                 type:bottom fit:loose: 1, fit:flared: 1}}
  arms: {likes: {sleeve:long: 3, sleeve:none: -6}}
  waist: {likes: {fit:loose: 1.2, fit:slim: -2, detail:elastic-waist: 1, type:top length:short: -3}}
  feet: {likes: {heel:high: -6, heel:low: 1, type:sneakers: 1.5, type:flats: 0.8, type:loafers: 0.6}}
  modest: {likes: {type:bottom length:short: -6, sleeve:none: -6, detail:sheer: -4, detail:off-shoulder: -6, sleeve:long: 1}}

gender:
  women: {}
  men: {likes: {type:skirt: -12, type:dress: -12, type:blouse: -12, type:heels: -12, type:flats: -8,
                type:slingbacks: -12, pattern:floral: -1}}

# Skirts, seen from the front, with the waist at y = 0.
# Half-widths: waist, hip, sweep (at the hem). Heights: hem, dip (of the hem).

if: type:skirt

settings:
  - {waist: 31, hip: 46, sweep: 56, hem: 150, dip: 6}
  - {if: length:long, hem: 198}
  - {if: length:short, waist: 36, hip: 48, hem: 98}
  - {if: fit:flared|detail:pleats, hip: 45, sweep: 78, dip: 13}
  - {if: fit:flared|detail:pleats length:short, hip: 50, sweep: 70, dip: 10}
  - {if: fit:slim, hip: 54, sweep: 41, dip: 3}
  - {if: fit:slim length:short, sweep: 50}

parts:
  - draw:
      - inside half M 0,-4 Q 20,-4 waist-1,-1 L waist,4 L 0,8
      - cloth half M 0,6 L waist+1,6 C hip,hem*.12+18 sweep*.6+hip*.4,hem*.6 sweep,hem Q sweep*.6,hem+dip 0,hem+dip
  - if: "!fit:slim|detail:pleats|material:denim"
    draw:
      - fold twice M waist*.3,18 Q sweep*.2,hem*.7 sweep*.17,hem+dip*.97 L sweep*.34,hem+dip*.88 Q sweep*.27,hem*.6 waist*.3,18 Z
      - fold twice M waist*.75,16 Q sweep*.55,hem*.7 sweep*.62,hem+dip*.6 L sweep*.76,hem+dip*.42 Q sweep*.6,hem*.6 waist*.75,16 Z
  - if: detail:pleats
    draw:
      - >-
        fold twice M waist*.08,10 L sweep*.06,hem+dip L sweep*.14,hem+dip Z M waist*.28,10 L sweep*.25,hem+dip*.94
        L sweep*.33,hem+dip*.89 Z M waist*.48,10 L sweep*.44,hem+dip*.8 L sweep*.52,hem+dip*.72 Z M waist*.68,10
        L sweep*.63,hem+dip*.6 L sweep*.7,hem+dip*.5 Z M waist*.88,10 L sweep*.81,hem+dip*.33 L sweep*.88,hem+dip*.22 Z
      - >-
        crease twice M waist*.08,10 L sweep*.06,hem+dip M waist*.28,10 L sweep*.25,hem+dip*.94 M waist*.48,10
        L sweep*.44,hem+dip*.8 M waist*.68,10 L sweep*.63,hem+dip*.6 M waist*.88,10 L sweep*.81,hem+dip*.33
  - if: fit:slim
    draw:
      - seam twice M waist*.55,10 L waist*.65,38
      - fold once M -34,52 Q -8,66 22,62 Q -8,71 -34,52 Z
      - seam once M sweep*.5,hem*.72 L sweep*.5,hem+2
  - if: material:denim
    draw:
      - seam twice M waist-16,10 Q waist-14,29 waist+8,30
      - seam once M 0,10 L 0,hem+dip
      - topstitch twice M waist-18.5,11 Q waist-16,32 waist+9,33 M 2.5,12 L 2.5,hem
  - if: "!detail:pleats"
    draw:
      - stitch twice M sweep-2,hem-5 Q sweep*.6,hem+dip-5 0,hem+dip-5
  - if: detail:frill|detail:lace
    draw:
      - frill twice M 0,hem+dip Q sweep*.6,hem+dip sweep-2,hem
  - if: detail:elastic-waist
    draw:
      - rib half M 0,2 Q 20,2 waist,-1 L waist+2,9 Q 20,12 0,12
  - if: "!detail:elastic-waist"
    draw:
      - cloth half M 0,2 Q 20,2 waist,-1 L waist+2,8 Q 20,11 0,11
  - if: detail:ribbon
    draw:
      - plain twice M 1,7 L 14,44 L 8,42 L 5,48 Z
      - plain twice M 0,7 C 9,-4 21,0 19,8 C 18,18 8,15 0,7 Z

# Trousers, seen from the front, with the waist at y = 0.
# Half-widths: waist, hip, and each leg's outer and inner edge at the knee (kneeout, kneein) and hem (out, in).
# Heights: band (the waistband's lower edge), crotch, knee, hem.

if: type:bottom !type:skirt

settings:
  - {waist: 37, hip: 46, band: 9, crotch: 70, knee: 140, kneeout: 46, kneein: 9, hem: 232, out: 46, in: 14, top: belted}
  - {if: gender:women !gender:men, waist: 32}
  - {if: fit:slim, hip: 43, kneeout: 39, kneein: 10, out: 36, in: 15}
  - {if: fit:loose, hip: 47, crotch: 76, kneeout: 54, kneein: 4, out: 61, in: 7}
  - {if: fit:flared, hip: 44, kneeout: 39, kneein: 10, out: 53, in: 6}
  - {if: type:joggers, hip: 48, kneeout: 49, kneein: 8, out: 42, in: 15, hem: 218}
  - {if: type:leggings, waist: 30, hip: 40, crotch: 64, kneeout: 35, kneein: 11, out: 30, in: 15}
  - {if: length:mid, hem: 196}
  - {if: length:short, waist: 42, hip: 52, knee: 92, kneeout: 57, kneein: 4, hem: 116, out: 60, in: 7}
  - {if: length:short gender:women !gender:men, waist: 38, crotch: 68, knee: 78, hem: 90, out: 59, kneeout: 56}
  - {if: detail:high-waist, band: 13}
  - {if: detail:elastic-waist|type:joggers, top: elastic, band: 11}
  - {if: type:leggings, top: smooth, band: 18}

parts:
  - draw:
      - inside half M 0,-4 Q 20,-4 waist-1,-1 L waist,4 L 0,8
      - >-
        cloth twice M 0,4 L waist,2 C waist+4,16 hip,30 hip,52 C hip*.7+kneeout*.3,knee*.4+32 kneeout,knee*.8+10 kneeout,knee
        Q kneeout*.6+out*.4,knee*.5+hem*.5 out,hem Q out*.5+in*.5,hem+4 in,hem+2 Q kneein*.6+in*.4,knee*.5+hem*.5 kneein,knee
        Q kneein*.6,knee*.5+crotch*.5 0,crotch Z
      - fold twice M 1,crotch-3 Q 12,crotch-12 26,crotch-13 Q 13,crotch-8 1,crotch-3 Z
  - if: "!length:short"
    draw:
      - fold twice M kneein+2,knee-4 Q kneein+10,knee+4 kneein+21,knee+4 Q kneein+9,knee+8 kneein+2,knee-4 Z
      - fold twice M 3,crotch+8 Q kneein+7,knee in+5,hem+2 L in,hem+2 L kneein,knee Z
  - if: "!type:jeans|type:joggers|type:leggings|type:shorts"
    draw:
      - crease twice M waist*.55,band L kneeout*.5+kneein*.5,knee L out*.5+in*.5,hem+2
  - if: detail:pleats
    draw:
      - >-
        crease twice M waist*.2,band L out*.15+in*.85,hem M waist*.4,band L out*.32+in*.68,hem
        M waist*.75,band L out*.68+in*.32,hem M waist*.95,band L out*.85+in*.15,hem
  - if: "!type:jeans|type:leggings"
    draw:
      - seam twice M waist-7,band L hip-2,42
  - if: top=belted !type:jeans
    draw:
      - stitch once M 8,band+2 L 8,44 Q 8,52 0,54
  - if: "!type:jeans|type:joggers"
    draw:
      - stitch twice M out-2,hem-6 Q out*.5+in*.5,hem-2 in+1,hem-4
  - if: type:jeans
    draw:
      - faded twice M 8,36 L 40,36 L kneeout,knee*.9+hem*.15 L kneein,knee*.9+hem*.15 Z
      - seam twice M waist-18,band Q waist-16,band+19 hip-4,band+20
      - topstitch twice M waist-20.5,band+1 Q waist-18,band+22 hip-3,band+23 M out-2,hem-6 Q out*.5+in*.5,hem-2 in+1,hem-4
      - topstitch once M 8,band+2 L 8,44 Q 8,52 0,54
  - if: detail:distressed
    draw:
      - string once M 19,knee-14 L 35,knee-15 M 16,knee-10 L 37,knee-11 M 21,knee-6 L 33,knee-7
      - string once M -20,knee-42 L -34,knee-43 M -18,knee-38 L -31,knee-39 M -19,knee+2 L -35,knee+1
  - if: type:joggers !length:short
    draw:
      - rib twice M in+1,hem+1 Q out*.5+in*.5,hem+2 out-1,hem-1 L out-4,hem+14 L in+3,hem+15 Z
  - if: type:leggings
    draw:
      - crease twice M waist,band+4 Q hip-14,70 kneeout-5,knee L out-4,hem
  - if: top=elastic
    draw:
      - rib half M 0,2 Q 20,2 waist,-1 L waist+2,band Q 20,band+3 0,band+3
      - string twice M 2,8 Q 9,20 6,36
  - if: "!top=elastic"
    draw:
      - cloth half M 0,2 Q 20,2 waist,-1 L waist+2,band-1 Q 20,band+2 0,band+2
  - if: top=belted
    draw:
      - cloth twice M waist*.55,.5 L waist*.55+3.5,.2 L waist*.55+3.5,band+3 L waist*.55,band+3.3 Z
  - if: top=belted !type:jeans
    draw:
      - button once M 2,band*.5+2 L 2,band*.5+2
  - if: top=belted type:jeans
    draw:
      - stud once M 2,band*.5+2 L 2,band*.5+2

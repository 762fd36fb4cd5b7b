# A pair of shoes, seen from the side. The heel is at x = 0, the toe at x = 200 and the ground at y = 100.
# Heights: seat (where the foot's heel rests), top (of a boot's shaft). Width: block (of the heel).

if: type:shoes
at: [[22, -44], [0, 0]]

settings:
  - {last: loafer, seat: 91, top: -22, block: 34}
  - {if: type:sneakers, last: trainer}
  - {if: type:oxfords, last: oxford}
  - {if: type:flats|type:heels|type:slingbacks, last: pump}
  - {if: type:heels|type:slingbacks, seat: 46, block: 5}
  - {if: type:heels|type:slingbacks heel:low, seat: 72, block: 15}
  - {if: type:slingbacks, last: sling}
  - {if: type:sandals, last: sandal}
  - {if: type:sandals heel:high, seat: 50, block: 9}
  - {if: type:slippers, last: slide}
  - {if: type:boots, last: boot, seat: 84}
  - {if: type:boots heel:high, seat: 60, block: 22, top: -44}
  - {if: type:boots length:mid, top: -50}
  - {if: type:boots length:long, top: -150}

parts:
  - if: last=trainer
    draw:
      - inside once M 13,31 Q 40,26 80,26 L 70,56 L 24,56 Z
      - >-
        cloth once M 8,85 C 3,66 5,46 13,30 C 22,29 30,44 48,44 C 62,44 70,32 78,22 Q 84,18 89,25
        C 108,42 135,54 165,59 C 186,62 196,70 197,85 Z
      - seam once M 6,56 Q 30,56 40,84
      - stitch once M 6,60 Q 27,60 36,84
  - if: last=trainer !type:slip-ons
    draw:
      - plain once M 68,35 L 78,27 C 96,44 118,54 140,59 L 134,69 C 108,63 84,51 68,35 Z
      - seam once M 162,59 Q 150,68 151,84
      - stitch once M 64,42 Q 92,66 132,73 L 134,84
      - lace once M 83,41 L 93,29 M 95,48 L 104,37 M 107,54 L 115,44 M 120,59 L 127,49
  - if: type:slip-ons
    draw:
      - rib once M 62,40 L 76,25 L 88,58 Z
      - stitch once M 82,25 Q 92,52 96,84
  - if: last=trainer !type:runners
    draw:
      - rubber once M 5,81 Q 100,85 199,80 Q 203,90 196,98 Q 150,101 100,100 L 12,100 Q 3,98 5,81 Z
      - crease once M 6,92 Q 100,95 199,91
  - if: type:runners
    draw:
      - accent once M 13,30 Q 18,30 24,34 Q 20,58 46,76 L 6,74 Q 4,48 13,30 Z
      - sole once M 3,96 L 190,88 Q 176,104 140,104 L 14,104 Q 4,104 3,96 Z
      - rubber once M 6,72 C 40,68 70,80 110,81 Q 165,84 198,75 Q 204,82 196,89 Q 174,100 140,100 L 10,100 Q -4,96 6,72 Z
      - crease once M 10,86 Q 40,80 76,90 Q 120,96 170,90

  - if: last=loafer|last=oxford
    draw:
      - sole once M 9,84 L 54,86 L 54,100 L 11,100 Z
      - sole once M 8,83 L 199,85 L 201,92 Q 160,102 118,99 Q 84,91 54,91 L 8,89 Z
      - insole once M 12,46 Q 50,42 98,42 L 88,66 L 30,66 Z
      - >-
        cloth once M 10,85 C 4,72 6,56 12,45 C 35,52 58,58 78,54 L 94,38 Q 100,34 106,40 C 128,54 160,61 180,67
        C 194,71 199,79 198,88 Q 158,97 118,94 Q 84,87 54,86 Z
      - stitch once M 7,62 Q 34,62 44,85
      - shine once M 138,62 Q 170,66 187,76 Q 164,72 138,62 Z
  - if: last=loafer
    draw:
      - seam once M 108,60 Q 150,78 190,73
      - stitch once M 108,64 Q 150,82 193,77
      - plain once M 104,39 L 122,48 L 104,76 L 86,72 Z
      - metal once M 108,50 L 101,62
  - if: last=oxford
    draw:
      - seam once M 132,53 Q 110,76 74,87 M 166,63 Q 154,76 157,93
      - stitch once M 128,52 Q 106,73 68,86 M 162,62 Q 150,76 153,93
      - cord once M 96,48 L 103,38 M 104,53 L 111,43 M 112,57 L 119,47 M 100,39 C 88,20 78,34 100,39 C 112,20 122,34 100,39

  - if: last=pump|last=sling|last=sandal|last=boot heel:high|type:heels|type:slingbacks
    draw:
      - >-
        plain once M 14,seat-2 Q 26-block*.45,seat*.5+46 27-block*.4,100 L 28+block*.7,100
        Q 30+block*.5,seat*.8+20 50,seat+4 Z
  - if: last=pump|last=sling|last=sandal|last=boot !heel:high|type:heels|type:slingbacks
    draw:
      - sole once M 13,seat-1 L 50,seat+3 L 50,100 L 15,100 Z
  - if: last=pump|last=sling|last=sandal|last=boot
    draw:
      - >-
        sole once M 13,seat-2 L 50,seat+2 L 116,94 L 198,93 L 198,98 Q 156,104 115,101
        C 90,seat*.1+92 76,seat*.8+26 50,seat+7 Q 30,seat+3 14,seat+2 Z
  - if: last=sling|last=sandal
    draw:
      - >-
        insole once M 13,seat-2 Q 14,seat-14 50,seat-7 C 80,seat*.8+12 96,seat*.1+76 124,84 Q 188,80 198,94
        Q 156,101 115,98 C 90,seat*.1+89 76,seat*.8+23 50,seat+4 Q 30,seat 13,seat-2 Z
  - if: last=pump
    draw:
      - insole once M 18,seat-37 C 60,seat*.8-18 100,seat*.25+44 148,68 L 120,88 L 40,seat-6 Z
      - >-
        cloth once M 18,seat-37 C 45,seat*.8-10 85,seat*.25+58 118,78 Q 136,78 148,68 C 168,73 190,84 199,95
        Q 156,102 115,99 C 90,seat*.1+90 76,seat*.8+24 50,seat+5 Q 30,seat+1 14,seat C 6,seat-12 9,seat-27 18,seat-37 Z
  - if: last=sling
    draw:
      - strap once M 104,seat*.1+80 C 70,seat*.6+20 40,seat-22 14,seat-28 Q 30,seat-36 60,seat-16
      - cloth once M 96,seat*.1+86 L 100,76 Q 130,82 146,67 C 168,73 190,84 199,95 Q 156,102 115,99 Z
      - stud once M 46,seat*.9-8 L 46,seat*.9-8
  - if: last=pump|last=sling
    draw:
      - shine once M 150,74 Q 172,78 186,89 Q 166,83 150,74 Z
  - if: last=pump|last=sling|last=loafer detail:ribbon
    draw:
      - plain once M 150,69 C 132,50 122,72 150,69 C 168,54 178,78 150,69 Z
      - stud once M 150,69 L 150,69
  - if: last=sandal !gender:men
    draw:
      - strap once M 18,seat-4 Q 13,seat-22 22,seat-42
      - cord once M 21,seat-44 Q 44,seat-54 68,seat-44
      - strap once M 21,seat-44 Q 44,seat-34 68,seat-44
      - stud once M 48,seat-39 L 48,seat-39
  - if: last=sandal gender:men
    draw:
      - plain once M 6,88 L 199,92 Q 203,104 190,105 L 14,105 Q 3,102 6,88 Z
      - cloth once M 12,52 Q 34,56 64,54 L 62,67 Q 32,69 10,64 Z
      - cloth once M 42,92 Q 50,56 80,40 L 94,49 Q 66,64 60,93 Z
      - stud once M 64,61 L 64,61
  - if: last=sandal
    draw:
      - cloth once M 128,98 Q 130,72 148,66 L 162,71 Q 147,78 146,99 Z
      - cloth once M 98,seat*.1+85 Q 104,66 124,58 L 132,62 Q 114,72 109,97 Z
  - if: last=slide
    draw:
      - plain once M 6,80 Q 8,70 40,72 L 170,72 Q 198,74 199,84 Q 202,100 180,100 L 20,100 Q 3,100 6,80 Z
      - fold once M 8,80 Q 10,73 40,74 L 170,74 Q 194,76 196,83 Q 100,94 8,80 Z
  - if: last=slide !material:fur
    draw:
      - inside once M 76,84 Q 74,50 96,40 L 112,76 Z
      - cloth once M 88,89 Q 84,56 96,40 Q 134,44 164,60 Q 166,74 162,88 Z
      - crease once M 108,88 Q 106,60 114,43 M 126,88 Q 126,64 131,47 M 144,88 Q 146,68 148,53
  - if: last=slide material:fur
    draw:
      - fluffy once M 86,86 Q 82,56 96,42 Q 134,44 164,60 Q 168,74 162,86 Z

  - if: last=boot
    draw:
      - inside once M 14,top Q 48,top-9 84,top-1 L 60,top+14 Z
      - >-
        cloth once M 14,top Q 48,top+8 84,top-1 C 82,top*.5+seat*.5-30 74,seat-62 88,seat*.7-22 C 104,seat*.3+32 140,60 172,67
        C 192,72 199,82 198,94 Q 156,101 115,98 C 90,seat*.1+89 76,seat*.8+23 50,seat+4 Q 30,seat 13,seat-1
        C 4,seat-20 20,seat-40 20,seat-56 Q 18,top*.5+seat*.5-30 14,top Z
      - shine once M 140,66 Q 172,70 186,81 Q 166,76 140,66 Z
      - shine once M 68,top+12 Q 70,top*.5+seat*.5-20 70,seat-40 Q 62,top*.5+seat*.5-20 68,top+12 Z
      - fold once M 84,seat*.7-22 Q 70,seat*.7-14 56,seat*.7-16 Q 72,seat*.7-9 84,seat*.7-22 Z
  - if: last=boot !type:rain-boots
    draw:
      - stitch once M 14,seat-30 Q 42,seat-28 52,seat+3
  - if: last=boot !type:rain-boots|material:fur|length:long|length:mid|heel:high
    draw:
      - inside once M 34,top+3 L 64,top+3 L 62,36 Q 50,52 38,36 Z
  - if: last=boot !type:rain-boots length:long|heel:high
    draw:
      - seam once M 46,top+4 L 48,seat-20
  - if: last=boot length:mid !type:rain-boots|material:fur
    draw:
      - cord once M 72,-34 L 82,-37 M 71,-18 L 81,-21 M 70,-2 L 80,-4 M 71,16 L 81,12 M 76,33 L 85,28 M 88,48 L 95,41
  - if: type:rain-boots
    draw:
      - seam once M 16,top+10 Q 48,top+18 82,top+9 M 11,74 Q 110,92 196,84
  - if: last=boot material:fur
    draw:
      - fleece once M 16,top+2 Q 48,top+10 84,top+1

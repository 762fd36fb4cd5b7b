# Tops, outers and dresses, seen from the front. The axis is x = 0 and the neck is at y = 0.
# Half-widths: neck, shoulder, armhole, chest, waist, hips, sweep (at the hem), full (of a sleeve).
# Heights: nape, slope (the shoulder's tip), pit, belt, hem, dip (of the hem), wrist, plunge (where lapels meet).

if: type:top|type:outer|type:dress

settings:
  - {neck: 17, nape: 0, shoulder: 46, slope: 12, armhole: 40, chest: 43, pit: 58, waist: 42, belt: 100, hips: 42,
     sweep: 44, hem: 150, dip: 3, wrist: 142, full: 0, plunge: 80,
     arm: long, collar: round, front: none, edge: stitch, cuff: none, pocket: none}
  - {if: gender:women !gender:men, shoulder: 42, armhole: 36, chest: 39, waist: 35, hips: 37, sweep: 41, hem: 142}
  - {if: type:outer, shoulder: 48, armhole: 42, chest: 45, waist: 44, hips: 45, sweep: 47, hem: 152, wrist: 148, full: 2}
  - {if: fit:slim, shoulder: 41, armhole: 35, chest: 38, waist: 31, hips: 34, sweep: 39, full: -1}
  - {if: fit:slim gender:men, shoulder: 46, armhole: 40, chest: 43, waist: 38, hips: 39, sweep: 41}
  - {if: fit:loose, shoulder: 55, slope: 18, armhole: 51, chest: 50, pit: 66, waist: 50, hips: 50, sweep: 51, hem: 156, full: 4}
  - {if: fit:flared, sweep: 56}
  - {if: length:short, hem: 116, belt: 88}
  - {if: length:long, hem: 180}

  - {if: type:tee, arm: short}
  - {if: type:shirt, collar: shirt, front: placket, cuff: band, dip: 12}
  - {if: type:blouse, cuff: band, full: 8, dip: 8, edge: gathers}
  - {if: type:sweater|type:sweatshirt|type:hoodie|type:cardigan|type:jumper, edge: rib, cuff: rib, dip: 1, full: 4, wrist: 138}
  - {if: type:outer !type:cardigan|type:jumper|type:vest, collar: lapel, front: single, pocket: flap}
  - {if: type:jacket !length:short, hem: 162, wrist: 152, full: 0}
  - {if: type:jacket !length:short gender:women !gender:men|fit:loose, shoulder: 43, armhole: 37, chest: 40, waist: 34,
     hips: 39, sweep: 44, belt: 94}
  - {if: type:jacket !type:blazer material:denim|material:corduroy|material:suede|material:cotton,
     collar: shirt, front: studs, pocket: chest, cuff: band, wrist: 140}
  - {if: type:jacket material:denim, hem: 138, edge: band}
  - {if: type:biker, collar: biker, front: none, pocket: none, edge: band, hem: 132}
  - {if: type:coat, hem: 222, hips: 50, sweep: 56, pocket: welt, wrist: 164, full: 1}
  - {if: type:coat fit:slim, shoulder: 44, armhole: 38, chest: 41, waist: 35, hips: 42, sweep: 52}
  - {if: type:coat length:long, hem: 256, sweep: 60}
  - {if: type:coat length:short, hem: 158, sweep: 52, wrist: 150, front: double, plunge: 54}
  - {if: type:trench, front: double, plunge: 58, waist: 38, belt: 108}
  - {if: type:coat detail:waterproof !type:trench, collar: shirt}
  - {if: type:cardigan, collar: v, front: knit}
  - {if: type:cardigan length:long, hem: 215, pocket: patch}
  - {if: type:vest, collar: v, front: single, plunge: 62, arm: none, hem: 140}
  - {if: type:vest material:knit, front: none, edge: rib}
  - {if: type:jumper, collar: bomber, front: zip, pocket: slant, hem: 142}
  - {if: type:windbreaker|type:zip-up|type:puffer, collar: stand}
  - {if: type:windbreaker|type:puffer, edge: stitch, hem: 152, dip: 4}
  - {if: type:puffer, shoulder: 52, slope: 15, armhole: 46, chest: 50, waist: 52, hips: 53, sweep: 52, full: 9, wrist: 146}
  - {if: type:puffer length:short, hem: 124}
  - {if: type:puffer fit:slim, waist: 43, hips: 50, sweep: 56}
  - {if: type:jumper length:mid, hem: 196, edge: stitch}
  - {if: type:jumper length:long, hem: 244, edge: stitch, sweep: 56}

  - {if: type:dress, shoulder: 37, slope: 10, armhole: 31, chest: 34, pit: 50, waist: 26, belt: 86, hips: 42, sweep: 54,
     hem: 228, dip: 6, wrist: 130, full: 1, cuff: band}
  - {if: type:dress fit:slim, waist: 28, hips: 45, sweep: 35, dip: 3}
  - {if: type:dress fit:flared, hips: 44, sweep: 74, dip: 10}
  - {if: type:dress fit:loose, waist: 37, hips: 42, sweep: 54}
  - {if: type:dress length:short, hem: 178}
  - {if: type:dress length:short fit:slim, hips: 37, sweep: 40}
  - {if: type:dress length:long, hem: 262}

  - {if: detail:round-neck, collar: round}
  - {if: detail:round-neck type:jacket|type:coat, front: studs, pocket: patch}
  - {if: detail:v-neck, collar: v}
  - {if: type:polo, collar: shirt, front: polo}
  - {if: detail:turtleneck, collar: turtle}
  - {if: type:vest weight:thick !material:knit, collar: stand, front: zip, pocket: slant}
  - {if: detail:hood|type:hoodie, collar: hood}
  - {if: detail:hood type:coat, front: toggles, pocket: patch}
  - {if: sleeve:long, arm: long}
  - {if: sleeve:short, arm: short}
  - {if: sleeve:short type:blouse|type:dress mood:cute|mood:feminine, arm: puff}
  - {if: sleeve:none, arm: none}
  - {if: sleeve:none|type:vest, shoulder: 31, slope: 5, armhole: 28, pit: 60}
  - {if: type:vest, shoulder: 37, slope: 8, armhole: 32}
  - {if: type:tank !detail:turtleneck|detail:v-neck, collar: scoop, neck: 19}
  - {if: detail:off-shoulder, collar: bare, nape: 24, neck: 36, slope: 25, shoulder: 40, armhole: 38}

parts:
  - if: collar=hood
    draw:
      - cloth half M 0,-38 C 20,-38 34,-22 35,-2 Q 34,12 0,24
  - if: "!material:fur|material:fleece"
    draw:
      - &body >-
        cloth half M 0,nape+3 Q neck*.6,nape+3 neck,nape L shoulder,slope Q armhole,pit-12 chest,pit
        C chest,pit+12 waist,belt-14 waist,belt C hips,belt*.75+hem*.25 sweep*.75+hips*.25,belt*.3+hem*.7 sweep,hem
        Q sweep*.6,hem+dip 0,hem+dip
  - if: material:fur|material:fleece
    draw:
      - >-
        fluffy half M 0,nape+6 Q neck*.6,nape+6 neck,nape+3 L shoulder,slope+2 Q armhole,pit-12 chest-2,pit
        L waist-2,belt L sweep-2,hem-3 Q sweep*.6,hem+dip-3 0,hem+dip-3

  # Drape
  - if: type:top|type:cardigan|type:jumper !type:puffer
    draw:
      - fold twice M chest-1,pit+2 Q chest-7,pit+22 chest-17,pit+36 Q chest-4,pit+26 chest-1,pit+2 Z
      - fold once M waist*.8,hem-36 Q 12,hem-20 -14,hem-17 Q 16,hem-16 waist*.8,hem-36 Z
  - if: edge=gathers|detail:pleats !type:dress|collar=bare|collar=v
    draw:
      - crease twice M 7,24 L 8,56 M 13,21 L 15,52 M 19,15 L 22,44
  - if: type:dress|type:coat !fit:slim
    draw:
      - fold twice M waist*.4,belt+12 Q sweep*.3,hem-50 sweep*.26,hem+dip*.9 L sweep*.42,hem+dip*.8 Q sweep*.36,hem-60 waist*.4,belt+12 Z
  - if: type:dress !fit:slim
    draw:
      - fold twice M waist*.8,belt+8 Q sweep*.6,hem-50 sweep*.68,hem+dip*.55 L sweep*.8,hem+dip*.35 Q sweep*.66,hem-60 waist*.8,belt+8 Z
  - if: type:dress detail:pleats
    draw:
      - >-
        crease twice M 0,belt L 0,hem+dip M waist*.2,belt L sweep*.18,hem+dip M waist*.4,belt L sweep*.36,hem+dip*.8
        M waist*.6,belt L sweep*.54,hem+dip*.7 M waist*.8,belt L sweep*.72,hem+dip*.4 M waist,belt L sweep*.88,hem
  - if: type:dress !fit:loose
    draw:
      - crease twice M chest*.55,pit-2 Q waist*.55,belt-16 waist*.5,belt
  - if: type:dress !fit:loose|fit:slim
    draw:
      - cloth half M 0,belt-2 L waist+.5,belt-4 L waist+1,belt+2 L 0,belt+4
  - if: type:dress fit:slim
    draw:
      - crease twice M waist*.5,belt Q waist*.8,belt+40 sweep*.55,hem
  - if: pattern:graphic
    draw:
      - accent half M 0,48 C 12,48 21,57 21,69 C 21,81 12,90 0,90
      - cutout once M -22,71 Q -11,66 0,71 Q 11,76 22,71 M -22,78 Q -11,73 0,78 Q 11,83 22,78 M -22,85 Q -11,80 0,85 Q 11,90 22,85

  # Hems
  - if: edge=stitch !material:fur|material:fleece|type:puffer
    draw:
      - stitch twice M sweep-2,hem-5 Q sweep*.6,hem+dip-5 0,hem+dip-5
  - if: edge=rib
    draw:
      - rib half M 0,hem-3 Q sweep*.6,hem-3 sweep,hem-5 L sweep-3,hem+9 Q sweep*.6,hem+11 0,hem+11
  - if: edge=band
    draw:
      - cloth half M 0,hem-6 L sweep,hem-8 L sweep,hem+2 L 0,hem+4
  - if: type:dress detail:frill|detail:lace
    draw:
      - frill twice M 0,hem+dip Q sweep*.6,hem+dip sweep-2,hem

  # Pockets
  - if: pocket=flap
    draw:
      - crease twice M 27,66 L 26,hem-46
      - cloth twice M waist-26,hem-46 L waist-3,hem-48 L waist-2,hem-39 L waist-25,hem-37 Z
      - seam once M 24,52 L 37,50
  - if: pocket=welt
    draw:
      - cloth twice M waist-15,122 L waist-10,121 L waist-3,148 L waist-8,149 Z
  - if: pocket=slant
    draw:
      - cord twice M waist-18,hem*.3+48 L waist-11,hem*.3+72
  - if: pocket=patch
    draw:
      - cloth twice M 14,hem*.6+10 L 36,hem*.6+10 L 36,hem*.6+28 Q 36,hem*.6+32 32,hem*.6+32 L 18,hem*.6+32 Q 14,hem*.6+32 14,hem*.6+28 Z
      - stitch twice M 15,hem*.6+14 L 35,hem*.6+14
  - if: pocket=chest
    draw:
      - seam twice M 4,38 L armhole+2,38 M 19,66 L 17,hem-8 M 30,66 L 29,hem-8
      - cloth twice M 13,44 L 35,44 L 35,63 L 24,68 L 13,63 Z
      - cloth twice M 12,42 L 36,42 L 36,49 L 24,53 L 12,49 Z
      - stud twice M 24,48 L 24,48
  - if: type:shirt
    draw:
      - seam twice M neck+2,9 L shoulder-3,slope+6
      - seam once M 14,46 L 32,46 L 32,63 L 23,67 L 14,63 Z
  - if: type:hoodie
    draw:
      - cloth half M 0,hem-48 L 22,hem-48 Q 25,hem-30 35,hem-24 L 33,hem-8 L 0,hem-8
      - stitch twice M 19,hem-47 Q 22,hem-28 33,hem-21
  - if: type:windbreaker
    draw:
      - fold half M 0,3 L neck,0 L shoulder,slope L armhole+2,46 L 0,58
      - seam twice M 0,58 L armhole+2,46

  # Sleeves
  - if: arm=long
    draw:
      - fold twice M chest,pit L chest-4,pit+30 L waist-2,belt+8 L waist,belt Z
  - if: arm=long !material:fur|material:fleece
    draw:
      - >-
        cloth twice M shoulder,slope C shoulder+9,slope+4 shoulder+12+full*.6,slope+30 shoulder+17+full,80
        C shoulder+20+full,102 shoulder+26+full*1.5,wrist-16 shoulder+26,wrist L shoulder+8,wrist+4
        C shoulder+3-full*.4,wrist-18 chest+4,92 chest,pit Q armhole,pit-20 shoulder,slope Z
  - if: arm=long material:fur|material:fleece
    draw:
      - >-
        fluffy twice M shoulder,slope+2 C shoulder+9,slope+6 shoulder+14,slope+30 shoulder+18,80
        C shoulder+22,102 shoulder+28,wrist-16 shoulder+25,wrist L shoulder+9,wrist+3
        C shoulder+4,wrist-18 chest+4,92 chest,pit Q armhole,pit-20 shoulder,slope+2 Z
  - if: arm=long
    draw:
      - fold twice M shoulder+3,88 Q shoulder+10,96 shoulder+18,96 Q shoulder+9,100 shoulder+3,88 Z
  - if: arm=long cuff=rib
    draw:
      - rib twice M shoulder+9,wrist+3 L shoulder+25.5,wrist-1 L shoulder+26,wrist+12 L shoulder+12,wrist+15 Z
  - if: arm=long cuff=band
    draw:
      - cloth twice M shoulder+8.5,wrist+3 L shoulder+25.5,wrist-1 L shoulder+27.5,wrist+10 L shoulder+11,wrist+14 Z
      - crease twice M shoulder+14,wrist+1 L shoulder+11,wrist-14 M shoulder+20,wrist L shoulder+20,wrist-16
  - if: arm=long type:trench
    draw:
      - cloth twice M shoulder+5,wrist-13 L shoulder+27,wrist-18 L shoulder+27.5,wrist-12 L shoulder+6,wrist-7 Z
  - if: arm=long type:zip-up !collar=hood
    draw:
      - string twice M neck+4,3 L shoulder-1,slope+2 C shoulder+8,slope+8 shoulder+11,slope+30 shoulder+16,80 Q shoulder+22,110 shoulder+23,wrist-3
  - if: arm=short
    draw:
      - cloth twice M shoulder,slope Q shoulder+10,slope+5 shoulder+27,slope+44 L chest+6,pit+12 L chest,pit Q armhole,pit-20 shoulder,slope Z
      - stitch twice M shoulder+24.5,slope+40 L chest+5,pit+7.5
  - if: arm=puff
    draw:
      - >-
        cloth twice M shoulder-2,slope C shoulder+14,slope-8 shoulder+32,slope+22 shoulder+22,pit-2 L chest+4,pit+7
        L chest,pit Q armhole,pit-20 shoulder-2,slope Z
      - crease twice M shoulder,slope+3 Q shoulder+9,slope+6 shoulder+13,slope+17 M shoulder-1,slope+7 Q shoulder+4,slope+12 shoulder+5,slope+21
      - cord twice M shoulder+22,pit-1 L chest+4,pit+8
  - if: arm=none
    draw:
      - crease twice M shoulder-3,slope Q armhole-4,pit-10 chest-1,pit+4

  # Fronts
  - if: front=placket
    draw:
      - cloth half M 0,16 L 3.5,16 L 3.5,hem+dip L 0,hem+dip
      - buttons once M 0,28 L 0,hem+2
  - if: front=polo
    draw:
      - cloth half M 0,16 L 4,16 L 4,54 L 0,54
      - buttons once M 0,27 L 0,48
  - if: front=knit
    draw:
      - rib half M 0,17 L 3.8,17 L 3.8,hem+11 L 0,hem+11
  - if: front=knit collar=v
    draw:
      - buttons once M 0,58 L 0,hem+8
  - if: front=knit !collar=v
    draw:
      - buttons once M 0,27 L 0,hem+8
  - if: front=single
    draw:
      - seam once M 0,18 L 0,plunge L -3,plunge+5 L -3,hem+dip
      - button once M 2,plunge+10 L 2,plunge+10 M 2,plunge+34 L 2,plunge+34
  - if: front=single type:coat|type:vest
    draw:
      - button once M 2,plunge+58 L 2,plunge+58
  - if: front=single collar=shirt
    draw:
      - button once M 4,40 L 4,40 M 4,65 L 4,65
  - if: front=double
    draw:
      - seam once M 0,plunge L -20,plunge+12 L -21,hem+dip-1
      - button twice M 13,plunge+18 L 13,plunge+18 M 13,plunge+39 L 13,plunge+39 M 13,plunge+68 L 13,plunge+68
  - if: front=studs
    draw:
      - seam twice M 4,16 L 4,hem+dip
      - stud once M 0,32 L 0,32 M 0,hem*.25+22 L 0,hem*.25+22 M 0,hem*.5+12 L 0,hem*.5+12 M 0,hem*.75+2 L 0,hem*.75+2
  - if: front=toggles
    draw:
      - seam once M -5,20 L -5,hem+dip
      - string once M -15,54 L 15,54 M -15,82 L 15,82 M -15,110 L 15,110
      - button once M 1,50 L -1,58 M 1,78 L -1,86 M 1,106 L -1,114
  - if: front=zip edge=rib
    draw:
      - zip once M 0,14 L 0,hem+10
  - if: front=zip !edge=rib
    draw:
      - zip once M 0,14 L 0,hem+dip-1
  - if: type:trench
    draw:
      - cloth twice M neck+7,2 L shoulder-1,slope-2 L shoulder-3,slope+3 L neck+6,7 Z
      - cloth half M 0,belt-4 L waist+1,belt-5 L waist+1.5,belt+4 L 0,belt+5
      - cloth once M 6,belt+2 L 14,belt+2 L 23,belt+50 L 15,belt+55 Z
      - metal once M -6,belt-6 L 6,belt-6 L 6,belt+7 L -6,belt+7 Z

  # Necks
  - if: collar=round
    draw:
      - inside half M 0,3 Q 10,3 neck,0 C neck,11 10,18 0,18
  - if: collar=round type:jersey|type:sweater|type:cardigan|type:jumper|material:knit
    draw:
      - rib half M 0,2.5 Q 10,2.5 neck-1,-.5 L neck-2,4 Q 10,7 0,7
      - rib half M 0,16 C 9,16 neck-3,10 neck-2,-.5 L neck+3,1 C neck+2,13 12,21.5 0,21.5
  - if: collar=scoop
    draw:
      - inside half M 0,3 Q 11,3 neck,0 C neck+1,20 14,32 0,32
      - crease twice M neck+3,2 C neck+4,22 16,35 0,35
  - if: collar=v
    draw:
      - inside half M 0,3 Q 10,3 neck,0 Q 13,22 0,40
  - if: collar=v type:sweater|type:cardigan|material:knit
    draw:
      - rib half M 0,2.5 Q 10,2.5 neck-1,-.5 L neck-2,4 Q 10,7 0,7
      - rib half M 0,39 Q 11,22 neck-2,-.5 L neck+4,1.5 Q 16,28 0,49
  - if: collar=v type:vest !material:knit
    draw:
      - inside half M 0,3 Q 10,3 neck,0 Q 14,34 0,plunge
  - if: collar=turtle
    draw:
      - fold half M 0,6 L neck+2,3 Q 14,16 0,16
      - inside half M 0,-19 Q 12,-19 neck-1,-16 L 0,-10
      - rib half M 0,-13 Q 11,-13 neck-1,-16 L neck+1.5,4 Q 12,11 0,11
  - if: collar=shirt
    draw:
      - inside half M 0,-6 Q 9,-6 neck-3,-8 L neck,2 L 0,19
      - fold twice M 0,19 L 15,32 L neck+7,5 Z
      - cloth twice M neck-3,-8 Q neck-4,8 0,18 L 14,29 Q neck+5,14 neck+5,2 Z
  - if: collar=lapel
    draw:
      - inside half M 0,-5 Q 9,-5 neck-2,-6 Q 14,36 0,plunge
      - cloth half M 0,-6 Q 9,-6 neck-2,-7 L neck-2,1 Q 9,2 0,2
      - fold twice M 0,plunge+3 Q 26,plunge*.5+22 33,30 L 20,26 Z
      - cloth twice M neck-2,-7 L neck+6,2 L 30,21 L 22,26 L 13,21 Z
      - cloth twice M 13,19 L 22,26 L 32,28 Q 23,plunge*.5+18 0,plunge Q 10,plunge*.5+8 13,19 Z
  - if: collar=biker
    draw:
      - inside half M 0,-6 Q 9,-6 neck-2,-7 Q 13,30 0,52
      - zip once M -13,66 L -17,hem+2 M 19,78 L 35,69 M 27,92 L 31,114 M -31,92 L -34,114
      - cloth twice M neck-2,-7 L neck+7,2 L 38,20 L 22,27 L 13,17 Z
      - cloth once M -13,17 L -39,35 L -4,60 L 0,52 Z
      - cloth once M 13,17 L 39,35 L -13,68 Q 9,42 13,17 Z
      - stud twice M 30,35 L 30,35 M 31,19 L 31,19
      - metal once M 2,hem-7 L 13,hem-7 L 13,hem+4 L 2,hem+4 Z
  - if: collar=bomber
    draw:
      - inside half M 0,-4 Q 9,-4 neck-2,-5 Q 14,12 0,22
      - rib twice M neck-3,-5 Q 13,11 0,20 L 1,26 Q neck+2,19 neck+5,2 Z
  - if: collar=stand
    draw:
      - inside half M 0,-18 Q 13,-18 neck+2,-14 L 0,4
      - cloth twice M neck+2,-14 Q 12,-8 3,-7 L 0,4 L 0,16 Q 16,14 neck+5,3 Z
  - if: collar=hood
    draw:
      - inside half M 0,-28 C 12,-28 22,-18 21,-6 Q 16,10 0,20
      - fold half M 0,22 L 33,6 Q 26,28 0,30
      - cloth twice M 20,-17 C 24,-2 12,12 0,18 L 0,25 C 20,24 37,12 35,-3 Q 32,-18 22,-29 Z
  - if: collar=hood !type:coat|type:puffer
    draw:
      - string twice M 8,22 Q 11,38 9,56
  - if: collar=bare
    draw:
      - cloth half M 0,nape+3 Q 30,nape+3 shoulder+4,nape-2 L shoulder+12,nape+15 Q 30,nape+24 0,nape+24

  # Trimmings
  - if: detail:frill collar=bare
    draw:
      - frill twice M 0,nape+23 Q 30,nape+23 shoulder+10,nape+14
  - if: detail:frill !collar=bare
    draw:
      - frill twice M shoulder-11,slope+1 Q 25,46 3,66
  - if: detail:ribbon
    draw:
      - plain twice M 1,21 L 15,60 L 8,58 L 5,64 Z
      - plain twice M 0,21 C 10,8 24,12 22,22 C 21,33 9,30 0,21 Z
      - crease twice M 3,21 L 13,20
      - plain half M 0,17 Q 4,17 4,21 Q 4,25 0,25

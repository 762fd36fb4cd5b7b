# How items are drawn. Each other file here is a family of shapes:
#
#   if        a condition on an item's concepts: a space is "and", | is "or", ! negates what follows it
#   settings  every rule that holds sets its values, later ones winning. A number is a measure, which a path can
#             name; a word is a choice, which a part can ask for, as in `collar=shirt`
#   parts     from back to front. Each piece is a paint of this file, a layout and an SVG path (absolute M L Q C Z):
#               once   as written
#               twice  as written, and mirrored
#               half   the right half of a symmetric shape, from the axis back to the axis
#   at        where to put each copy
#
# In this file, $main, $accent, $edge, $inside, $line and $button are colours worked out from the item's own,
# and @ starts an id. A paint is its coats, in order; `fabric` stands for all of the `fabrics` that hold.

paints:
  cloth: [fill="$main", fabric, &volume fill="url(#@volume)" stroke="$edge" stroke-width=".9"]
  fluffy:
    - stroke="$edge" stroke-width="8.6" stroke-dasharray="0 6.5"
    - fill="$main" stroke="$main" stroke-width="7.2" stroke-dasharray="0 6.5"
    - fabric
    - fill="url(#@volume)"
  plain: [fill="$main", *volume]
  rib: [fill="$main", fill="url(#@rib)", *volume]
  inside: [fill="$inside" stroke="$edge" stroke-width=".9"]
  accent: [fill="$accent"]
  cutout: [stroke="$main" stroke-width="2.2" stroke-linecap="butt"]
  seam: [stroke="$line" stroke-width=".9"]
  crease: [stroke="$line" stroke-width=".8" opacity=".5"]
  stitch: [stroke="$line" stroke-width=".7" stroke-dasharray="2 2"]
  topstitch: [stroke="#d9a95f" stroke-width=".75" stroke-dasharray="2 1.7"]
  fold: ['fill="#0c0810" opacity=".12"']
  shine: ['fill="#fff" opacity=".17"']
  faded: [fill="url(#@fade)"]
  cord: [stroke="$edge" stroke-width="3", stroke="$main" stroke-width="1.6"]
  string: [stroke="#8a8579" stroke-width="2.8", stroke="#f7f4ec" stroke-width="1.8"]
  lace: [stroke="#8a8579" stroke-width="4.4", stroke="#fbf9f3" stroke-width="3.2"]
  strap: [stroke="$edge" stroke-width="7.6", stroke="$main" stroke-width="6"]
  frill:
    - stroke="$edge" stroke-width="8.4" stroke-dasharray="0 6.4"
    - stroke="$main" stroke-width="7" stroke-dasharray="0 6.4"
    - stroke="$line" stroke-width="3.4" stroke-dasharray=".6 5.8" stroke-dashoffset="-3" stroke-linecap="butt"
  button: [stroke="$edge" stroke-width="6", stroke="$button" stroke-width="4.8"]
  buttons:
    - stroke="$edge" stroke-width="3.8" stroke-dasharray="0 19"
    - stroke="#f3eee2" stroke-width="2.8" stroke-dasharray="0 19"
  stud: [stroke="#7c6430" stroke-width="4.8", stroke="#dcc07c" stroke-width="3.6"]
  zip: [stroke="$edge" stroke-width="2.8", 'stroke="#c4c6cb" stroke-width="1.7" stroke-dasharray="1 .8" stroke-linecap="butt"']
  metal: [stroke="#b39a5f" stroke-width="1.7"]
  rubber: [fill="#f6f3ec", fill="url(#@volume)" stroke="#8f8a7f" stroke-width=".9"]
  sole: [fill="#44352c" stroke="#211915" stroke-width=".9"]
  insole: [fill="#e0c5a2" stroke="#94795a" stroke-width=".9"]
  fleece:
    - stroke="#a89c85" stroke-width="13.4" stroke-dasharray="0 7"
    - stroke="#f4ecdb" stroke-width="12" stroke-dasharray="0 7"

# A pale rim around these paints, which shows only on a dark page.
solid: [cloth, fluffy, plain, rib, inside, sole, strap]
halo: stroke="#fff" stroke-width="3" opacity=".3"

uncoloured:
  - {if: material:denim, hex: "#587aa8"}
  - {if: tone:dark, hex: "#55565c"}
  - {hex: "#d5d0c6"}

gradients: >-
  <linearGradient id="@volume"><stop stop-color="#1a1020" stop-opacity=".12"/><stop offset=".2" stop-color="#fff"
  stop-opacity=".03"/><stop offset=".4" stop-color="#fff" stop-opacity=".08"/><stop offset=".7" stop-color="#1a1020"
  stop-opacity="0"/><stop offset="1" stop-color="#1a1020" stop-opacity=".17"/></linearGradient>
  <radialGradient id="@fade"><stop stop-color="#fff" stop-opacity=".2"/><stop offset="1" stop-color="#fff"
  stop-opacity="0"/></radialGradient>
  <linearGradient id="@quilt" x2="0" y2="1"><stop stop-opacity=".1"/><stop offset=".3" stop-color="#fff"
  stop-opacity=".17"/><stop offset=".62" stop-opacity="0"/><stop offset="1" stop-opacity=".2"/></linearGradient>
  <pattern id="@rib" width="2.6" height="9" patternUnits="userSpaceOnUse"><path d="M1 0v9" stroke="$line"
  stroke-width=".7" opacity=".6"/></pattern>

fabrics:
  - if: pattern:stripe type:shirt|type:blouse|type:pants|type:skirt|type:jacket
    tile: <pattern width="5.5" height="9" patternUnits="userSpaceOnUse"><path d="M2 0v9" stroke="$accent" stroke-width="1.3"/></pattern>
  - if: pattern:stripe !type:shirt|type:blouse|type:pants|type:skirt|type:jacket
    tile: <pattern width="9" height="10" patternUnits="userSpaceOnUse"><path d="M0 5h9" stroke="$accent" stroke-width="3.4"/></pattern>
  - if: pattern:check
    tile: >-
      <pattern width="20" height="20" patternUnits="userSpaceOnUse"><g stroke="$accent"><path d="M5 0v20"
      stroke-width="8" opacity=".4"/><path d="M0 5h20" stroke-width="8" opacity=".4"/><path d="M15 0v20M0 15h20"
      stroke-width=".8" opacity=".7"/></g></pattern>
  - if: pattern:dot
    tile: >-
      <pattern width="10" height="10" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><circle cx="5"
      cy="5" r="1.8" fill="$accent"/></pattern>
  - if: pattern:floral
    tile: >-
      <pattern width="32" height="32" patternUnits="userSpaceOnUse" patternTransform="rotate(22)"><path
      d="M13 12q6-1 7 4q-6 1-7-4M19 26q-5-1-7 4q6 1 7-4M27 17q-1-5 3-7q2 5-3 7" fill="#7fa07a"/><path
      d="M8 5h0M11 7.2h0M9.9 10.7h0M6.1 10.7h0M5 7.2h0M24 20h0M27 22.2h0M25.9 25.7h0M22.1 25.7h0M21 22.2h0"
      stroke="$accent" stroke-width="3.9"/><path d="M22 5h0M5 23h0M8 26h0" stroke="$accent" stroke-width="2.2"/><path
      d="M8 8.2h0M24 23.2h0" stroke="#e2ae4a" stroke-width="2.4"/></pattern>
  - if: pattern:animal
    tile: >-
      <pattern width="26" height="26" patternUnits="userSpaceOnUse" patternTransform="rotate(28)"><path
      d="M6 6l1 1M19 12v1M9 19h1" stroke="$accent" stroke-width="5" opacity=".7"/><path
      d="M3 7q0-4 4-4M10 6q0 3-3 4M16 11q2-3 5-2M22 13q-1 4-5 2M6 18q2-3 5-2M13 19q-1 4-6 3M18 3h1M21 22l1 1M2 14h0"
      stroke="#2a1f19" stroke-width="2"/></pattern>
  - if: material:denim colour:blue
    tile: <pattern width="9" height="9" patternUnits="userSpaceOnUse"><path d="M-1 -1h11v11H-1z" fill="#4c6280" opacity=".36"/></pattern>
  - if: material:denim
    tile: >-
      <pattern width="2.2" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(35)"><path d="M1 0v9"
      stroke="#fff" stroke-width=".6" opacity=".17"/></pattern>
  - if: material:knit|type:sweater|type:cardigan
    tile: >-
      <pattern width="4" height="3" patternUnits="userSpaceOnUse"><path d="M.4 .4L2 2.6L3.6 .4" stroke="$line"
      stroke-width=".5" opacity=".36"/></pattern>
  - if: type:sweater|type:cardigan weight:thick pattern:solid
    tile: >-
      <pattern x="-11" width="22" height="12" patternUnits="userSpaceOnUse"><path
      d="M3 0v12M19 0v12M7 0c0 6 8 6 8 12M15 0q0 3-2 4.5M7 12q0-3 2-4.5" stroke="$line" opacity=".55"/></pattern>
  - if: material:corduroy
    tile: >-
      <pattern width="2.8" height="9" patternUnits="userSpaceOnUse"><path d="M1 0v9" stroke="$edge" stroke-width=".8"
      opacity=".3"/></pattern>
  - if: material:tweed
    tile: >-
      <pattern width="6" height="6" patternUnits="userSpaceOnUse"><path d="M.5 1h2M4 3v2" stroke="#fff"
      opacity=".55"/><path d="M4 1h1M1 3.5v2" stroke="$line" stroke-width=".9" opacity=".7"/></pattern>
  - if: material:linen
    tile: >-
      <pattern width="11" height="11" patternUnits="userSpaceOnUse"><path d="M0 2h6M4 6h7M1 9h5M2 3v7M6 0v5M9 3v8"
      stroke="$line" stroke-width=".4" opacity=".3"/></pattern>
  - if: material:fur|material:fleece !type:boots
    tile: >-
      <pattern width="11" height="11" patternUnits="userSpaceOnUse" patternTransform="rotate(20)"><path
      d="M1 2q1.5 2.5 3.5 0M6 7q2 2.5 3.5-.5M8 1q-1.5 1.5 0 3M2 7q1.5 1 0 3" stroke="$line" stroke-width=".6"
      opacity=".45"/></pattern>
  - if: material:silk|material:velvet|material:leather !material:suede|type:shoes
    tile: >-
      <linearGradient id="@sheen"><stop stop-opacity=".07"/><stop offset=".3" stop-color="#fff" stop-opacity="0"/><stop
      offset=".5" stop-color="#fff" stop-opacity=".2"/><stop offset=".7" stop-color="#fff" stop-opacity="0"/><stop
      offset="1" stop-opacity=".07"/></linearGradient><pattern width="46" height="600" y="-100"
      patternUnits="userSpaceOnUse" patternTransform="rotate(5)"><path d="M0 0h46v600H0z" fill="url(#@sheen)"/></pattern>
  - if: detail:lace !type:shoes
    tile: >-
      <pattern width="11" height="11" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><g stroke="$line"
      stroke-width=".55" opacity=".7"><circle cx="5.5" cy="5.5" r="3.8" stroke-dasharray="1.4 1.6"/><circle cx="5.5"
      cy="5.5" r="1.3"/></g></pattern>
  - if: type:puffer
    tile: &quilted >-
      <pattern width="400" x="-200" y="4" height="24" patternUnits="userSpaceOnUse"><path d="M0 0h400v24H0z"
      fill="url(#@quilt)"/><path d="M0 23.6h400" stroke="$edge" stroke-width=".8" opacity=".6"/></pattern>
  - {if: type:vest weight:thick !material:knit|material:fur, tile: *quilted}

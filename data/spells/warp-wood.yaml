name: Warp Wood
summary: Twists wooden weapons so far out of true that they are useless.
lists:
  Druid: 2
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

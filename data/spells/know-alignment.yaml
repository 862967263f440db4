name: Know Alignment
summary: Shows whether a creature sides with Law, with Chaos or with neither.
lists:
  Cleric: 2
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

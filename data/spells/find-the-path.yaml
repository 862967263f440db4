name: Find the Path
summary: The caster names a place, and knows which way to go to reach it.
lists:
  Cleric: 6
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

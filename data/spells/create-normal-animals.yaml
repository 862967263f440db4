name: Create Normal Animals
summary: Ordinary beasts appear out of thin air, loyal to the one who made them.
lists:
  Cleric: 6
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

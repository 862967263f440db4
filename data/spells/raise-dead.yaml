name: Raise Dead
summary: Calls someone lately dead back into their body.
lists:
  Cleric: 5
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

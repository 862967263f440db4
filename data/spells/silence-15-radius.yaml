name: Silence 15' Radius
summary: Smothers every sound in an area, the words of spells included.
lists:
  Cleric: 2
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

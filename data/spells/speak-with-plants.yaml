name: Speak With Plants
summary: Plants answer the caster's questions and may do a small favour.
lists:
  Cleric: 4
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

name: Neutralize Poison
summary: Makes a poison harmless, whether it is in the bottle or in the blood.
lists:
  Cleric: 4
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

name: Detect Evil
summary: Ill intent and evil enchantments give themselves away to the caster.
lists:
  Cleric: 1
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

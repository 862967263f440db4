name: Produce Fire
summary: A flame springs up in the caster's palm, and does not burn the hand that holds it.
lists:
  Druid: 2
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

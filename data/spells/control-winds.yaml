name: Control Winds
summary: The air round the caster does as it is told, from dead calm to gale.
lists:
  Druid: 5
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

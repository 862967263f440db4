name: Transport Through Plants
summary: The caster steps into one plant and out of another, far away.
lists:
  Druid: 6
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

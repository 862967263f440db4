name: Locate
summary: Points the caster towards the nearest animal or plant of a chosen kind.
lists:
  Druid: 1
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

name: Detect Danger
summary: Tells the caster whether a place, a creature or a thing is dangerous.
lists:
  Druid: 1
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

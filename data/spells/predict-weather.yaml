name: Predict Weather
summary: The caster knows what the sky will do before it does it.
lists:
  Druid: 1
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

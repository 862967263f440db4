name: Faerie Fire
summary: Outlines its targets in a pale, harmless flicker that makes them easier to hit.
lists:
  Druid: 1
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

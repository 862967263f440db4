name: Cure Disease
summary: Drives a sickness out of the body.
lists:
  Cleric: 3
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

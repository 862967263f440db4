name: Water Breathing
summary: Lets a creature breathe under water as easily as in air.
lists:
  Magic-user: 3
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

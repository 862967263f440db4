name: Growth of Plants
summary: Brush and woodland thicken into a tangle of thorn and creeper that bars the way.
lists:
  Magic-user: 4
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

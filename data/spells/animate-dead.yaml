name: Animate Dead
summary: Bones and corpses get to their feet as skeletons and zombies, and await orders.
lists:
  Cleric: 4
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

name: Sticks to Snakes
summary: A handful of sticks writhe into snakes that do the caster's bidding.
lists:
  Cleric: 4
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

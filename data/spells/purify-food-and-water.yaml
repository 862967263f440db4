name: Purify Food and Water
summary: Makes spoiled food fit to eat and foul water fit to drink.
lists:
  Cleric: 1
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

name: Snake Charm
summary: Snakes rear up and sway, and forget to strike.
lists:
  Cleric: 2
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

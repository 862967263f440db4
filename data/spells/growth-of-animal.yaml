name: Growth of Animal
summary: An animal swells to a great size, with strength to match.
lists:
  Cleric: 3
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

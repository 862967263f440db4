name: Hold Person
summary: Roots people to the spot, awake and helpless.
lists:
  Cleric: 2
  Magic-user: 3
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

name: Curse
summary: Lays a misfortune on the victim, which clings until it is lifted.
lists:
  Cleric: 3
reverse_of: Remove Curse
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

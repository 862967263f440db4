name: Remove Fear
summary: A touch puts the heart back into a frightened creature.
lists:
  Cleric: 1
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

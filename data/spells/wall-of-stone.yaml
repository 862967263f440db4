name: Wall of Stone
summary: Raises a wall of solid rock where there was none.
lists:
  Magic-user: 5
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

name: Dispel Magic
summary: Unpicks the spells at work in an area.
lists:
  Magic-user: 3
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

name: Protection From Evil, 10' Radius
summary: A ward against evil, wide enough to shelter companions too.
lists:
  Magic-user: 3
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

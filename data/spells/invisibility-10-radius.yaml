name: Invisibility, 10' Radius
summary: One creature fades from sight, along with companions who keep close.
lists:
  Magic-user: 3
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

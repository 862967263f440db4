name: Invisibility
summary: A creature or an object fades from sight.
lists:
  Magic-user: 2
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

name: Hold Monster
summary: Locks a living monster rigid where it stands.
lists:
  Magic-user: 5
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

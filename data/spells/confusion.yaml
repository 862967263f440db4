name: Confusion
summary: A crowd of creatures can no longer tell friend from foe, or decide what to do.
lists:
  Magic-user: 4
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

name: Woodform
summary: Conjures a mass of timber in a shape of the caster's choosing.
lists:
  Magic-user: 5
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

name: Charm Person
summary: One person comes to see the caster as a trusted friend, and acts like it.
lists:
  Magic-user: 1
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

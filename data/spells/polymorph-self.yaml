name: Polymorph Self
summary: The caster puts on the body of another living creature.
lists:
  Magic-user: 4
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

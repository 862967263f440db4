name: Speak With Animal
summary: The caster and an animal can talk, though it need not do as it is asked.
lists:
  Cleric: 2
aliases: [Speak With Animals]
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

name: Speak with Monsters
summary: The caster can put questions to a monster and understand its answers.
lists:
  Cleric: 6
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

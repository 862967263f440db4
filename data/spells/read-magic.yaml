name: Read Magic
summary: Magical runes and writings become plain to the caster.
lists:
  Magic-user: 1
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

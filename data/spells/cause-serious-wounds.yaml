name: Cause Serious Wounds
summary: A touch tears a deep wound in living flesh.
lists:
  Cleric: 4
reverse_of: Cure Serious Wounds
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

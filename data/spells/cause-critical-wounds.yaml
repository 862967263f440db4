name: Cause Critical Wounds
summary: A touch opens the kind of wound that few walk away from.
lists:
  Cleric: 5
reverse_of: Cure Critical Wounds
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

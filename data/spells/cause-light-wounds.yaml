name: Cause Light Wounds
summary: The healer's touch turned to spite, leaving a small wound where there was none.
lists:
  Cleric: 1
reverse_of: Cure Light Wounds
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

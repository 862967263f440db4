name: Plant Door
summary: The thickest growth lets the caster through, and nobody else.
lists:
  Druid: 4
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

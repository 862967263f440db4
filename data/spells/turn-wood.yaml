name: Turn Wood
summary: A wave of force shoves away everything wooden, and whoever is holding it.
lists:
  Druid: 6
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

name: Call Lightning
summary: Pulls lightning down out of a storm, so long as there is a storm to pull it from.
lists:
  Druid: 3
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

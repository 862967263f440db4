name: Web
summary: Chokes an area with sticky strands that hold fast whoever blunders in.
lists:
  Magic-user: 2
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

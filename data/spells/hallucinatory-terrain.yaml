name: Hallucinatory Terrain
summary: Conjures the look of a hill, wood or swamp, or hides one that is there.
lists:
  Magic-user: 4
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

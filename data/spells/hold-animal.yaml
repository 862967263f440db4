name: Hold Animal
summary: Stops an animal in its tracks, unable to move a muscle.
lists:
  Druid: 3
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

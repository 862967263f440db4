name: Insect Plague
summary: Calls up a vast swarm that blots out the view and puts lesser creatures to flight.
lists:
  Cleric: 5
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

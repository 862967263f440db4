name: Mirror Image
summary: Phantom doubles crowd round the caster and draw the enemy's blows.
lists:
  Magic-user: 2
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

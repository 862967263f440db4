name: Ice Storm/Wall of Ice
summary: One spell with two uses, either a battering storm of ice or a frozen wall.
lists:
  Magic-user: 4
aliases: [Ice Storm, Wall of Ice]
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

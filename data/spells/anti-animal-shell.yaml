name: Anti-Animal Shell
summary: An unseen barrier closes round the caster, and no animal's attack gets through.
lists:
  Druid: 6
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

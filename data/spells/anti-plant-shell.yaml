name: Anti-Plant Shell
summary: An unseen barrier keeps plants and plant-like monsters off the caster.
lists:
  Druid: 5
rulings:
  - about: lists
    text: >-
      This is a druid spell, as the [[classes/curupira]]'s list has it. The source tags it as a
      magic-user spell on the [[classes/woodwose]]'s list, which we take for a slip.
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

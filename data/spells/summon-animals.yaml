name: Summon Animals
summary: The ordinary beasts of the neighbourhood come running to the caster's aid.
lists:
  Druid: 4
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

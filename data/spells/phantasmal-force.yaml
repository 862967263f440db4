name: Phantasmal Force
summary: Paints an illusion on the air for as long as the caster's mind stays on it.
lists:
  Magic-user: 2
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

name: Wizard Eye
summary: An invisible eye drifts off to scout, and the caster sees what it sees.
lists:
  Magic-user: 4
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The name is the Rules Cyclopedia's, its place on the class lists is noisms', and the line on what
  it does is ours.

name: Protection from Missiles
summary: Ordinary arrows and sling stones all miss the one it guards.
lists:
  Magic-user: 3
aliases: [Protection from Normal Missiles]
source: [rules-cyclopedia, monsters-and-manuals, compendium]
credit: >-
  The Rules Cyclopedia calls it Protection from Normal Missiles. The shorter name and its place on
  the class lists are noisms', and the line on what it does is ours.

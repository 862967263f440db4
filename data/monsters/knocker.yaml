name: Knocker
summary: A mine spirit that taps inside the walls, to warn you or to bury you.
description: |
  Small feet run past in the dark, on the wrong side of the rock. Then the tapping starts, steady as
  a pick.

  Knockers are spirits of the very deepest mines and dungeons. They have the shape of tiny,
  beardless dwarves, but you will only ever hear them. Miners know them as the ones who give warning
  of a cave-in. They are just as likely to cause one.
hit_dice: 2
attacks: 2
damage: 2d2
thac0: 18
no_appearing: 1d12+1
alignment: Chaotic Neutral
intelligence: Very (11-12)
abilities:
  - name: Incorporeal
    text: >-
      A knocker steps into a wall whenever it likes and stays there as long as it likes. It fights
      only when cornered, and it is all but impossible to corner something that can do that.
  - name: Never surprised
    text: Nothing takes a knocker by surprise.
  - name: Hard to harm
    text: Only a magical weapon, or one of cold iron, can hurt it.
  - name: Cause Tunnel Collapse
    text: >-
      One knocker or several can [[rules/tunnel-collapse|bring down the roof]]. However many they
      are, the group can do it only once a day.
mood: knocker-mood
includes: [rules/tunnel-collapse]
tags: [spirit, underground]
source: monsters-and-manuals
credit: Written in the style of AD&D 2nd edition.

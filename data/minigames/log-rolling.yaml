name: Log-Rolling
summary: Two raftsmen, one floating trunk, and a millpond that is colder than it looks.
description: >-
  When the timber comes down in spring, the crews settle their quarrels on the water. Each in turn
  sets the log spinning and tries to stay on top of it, while their friends on the bank throw
  coins into a hat.
contest:
  stake:
    unit: sp
    usual: [2, 10]
  roll: 2d8
  ability: Balance
  target: 2
  target_name: difficulty
  rise: 2
  extra:
    roll: d4
    name: spins of the log
  success: stays dry
  failure: goes into the pond
  fate: Whoever fell in is soaked through, and shivers for 1d4 hours unless someone lights a fire.
tags: [outdoors, gambling]
source: compendium
credit: Our own game, written to show that a new one takes nothing but a record.

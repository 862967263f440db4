name: Knifey-Dicey
summary: Two players stab between their spread fingers, fast, until one quits or bleeds.
description: |
  One hand goes flat on the table, fingers wide. The other takes the knife. Out along the gaps and
  back again, quicker every time, while the coins pile up and the room goes quiet.

  It takes a steady hand to win, and a cool head to see when the pot is no longer worth a finger.
contest:
  stake:
    unit: gp
    usual: [1, 5]
  toss: d6
  roll: d20
  ability: Dexterity
  target: 10
  target_name: DC
  rise: 1
  extra:
    roll: d6
    name: laps of the hand
  success: misses every finger
  failure: is stabbed
  fate: >-
    A stabbed hand means -2 on any roll that needs both hands, for 24 hours. Healing magic ends it
    early, and so does a Healing check at DC 15.
  samples:
    - {first: 0, second: 0}
    - {first: 3, second: 3}
    - {first: 4, second: 2}
    - {first: 0, second: 5}
rulings:
  - about: target
    text: >-
      A total that equals the DC is good enough. A natural 1 or 20 is only a number, on checks and
      on saves alike.
  - about: can_quit
    text: You quit before you stake, so walking away costs nothing more.
not_given: The source mentions a conversion for Savage Worlds, but doesn't include it.
tags: [tavern, gambling]
source: unidentified-blog

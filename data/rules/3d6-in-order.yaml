name: 3d6 in Order
summary: Roll each ability in turn and live with it, because flawed heroes are the memorable ones.
description: >-
  This is how noisms makes characters. You don't decide who you will be and then arrange the numbers
  to suit. You roll, and find out who has turned up.
steps:
  character:
    roll: 3d6
    abilities: [STR, INT, WIS, DEX, CON, CHA]
    other_rolls:
      Drop the lowest: 4d6dl1
    hit_point_ability: CON
    least_hit_points: 1
sections:
  - name: Three who turned up
    text: |
      The author owes these heroes to the method.

      - **Hog the Dwarf** had STR 18/00, and WIS 4 to steer it with.
      - **Durkin the Mage** went adventuring with DEX 3.
      - **Goose** was the only Ranger ever fairly rolled, and did not survive his first game.
rulings:
  - about: hit_point_ability
    text: >-
      The method stops at the scores, so the steps after them are ours. That includes the modifier
      to hit points, and the floor under them.
  - about: other_rolls
    text: >-
      Dropping the lowest die is the rival method, and not the author's. We roll it in order too, so
      that the odds can be compared.
tags: [character creation]
source: monsters-and-manuals

name: Rules Cyclopedia
summary: The experience, spell, saving throw and attack tables that our classes borrow.
description: >-
  These are the numbers of the 1991 book, as far as our classes need them. B/X and its clones
  differ, so check before you mix the two. A saving throw succeeds when a d20 shows the target or
  more.
xp:
  Dwarf: [0, 2200, 4400, 8800, 17000, 35000, 70000, 140000, 270000, 400000, 530000, 660000]
  Elf: [0, 4000, 8000, 16000, 32000, 64000, 120000, 250000, 400000, 600000]
  Magic-User: [0, 2500, 5000, 10000, 20000, 40000, 80000, 150000, 300000, 450000, 600000, 750000]
spells_per_day:
  Cleric:
    - []
    - [1]
    - [2]
    - [2, 1]
    - [2, 2]
    - [2, 2, 1]
    - [3, 2, 2]
    - [3, 3, 2, 1]
  Elf:
    - [1]
    - [2]
    - [2, 1]
    - [2, 2]
    - [2, 2, 1]
    - [2, 2, 2]
    - [3, 2, 2, 1]
    - [3, 3, 2, 2]
    - [3, 3, 3, 2, 1]
    - [3, 3, 3, 3, 2]
  Magic-User:
    - [1]
    - [2]
    - [2, 1]
    - [2, 2]
    - [2, 2, 1]
    - [2, 2, 2]
    - [3, 2, 2, 1]
    - [3, 3, 2, 2]
    - [3, 3, 3, 2, 1]
    - [3, 3, 3, 3, 2]
    - [4, 3, 3, 3, 2, 1]
    - [4, 4, 4, 3, 2, 1]
save_names:
  - Death ray or poison
  - Wands
  - Paralysis or stone
  - Breath
  - Rod, staff or spell
saves:
  Elf:
    1-3: [12, 13, 13, 15, 15]
    4-6: [8, 10, 10, 11, 11]
    7-9: [4, 7, 7, 7, 7]
    10: [2, 4, 4, 3, 3]
  Halfling:
    1-3: [8, 9, 10, 13, 12]
    4-6: [5, 6, 7, 9, 8]
    7-8: [2, 3, 4, 5, 4]
thac0:
  Fighter and Demihuman:
    1-3: 19
    4-6: 17
    7-9: 15
    10-12: 13
  Magic-User:
    1-5: 19
    6-10: 17
    11-15: 15
ability_modifier:
  2-3: -3
  4-5: -2
  6-8: -1
  9-12: 0
  13-15: 1
  16-17: 2
  18: 3
starting_gold: 3d6x10
aliases: [RC]
source: rules-cyclopedia

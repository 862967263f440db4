name: Woodwose
summary: A gaunt, bearded tyrant of the old woods, who fights with spells and is never seen.
description: |
  Woodcutters and goblins get the same welcome in the deepest temperate woods: a burst of magic out
  of empty undergrowth, and by the time anyone finds where it came from, the woodwoses have
  scattered.

  Hardly anyone has seen one. Those who have remember something tall, thin and frail, with a great
  weight of beard and a ferocious stare above it.

  As a race-as-class, the woodwose can take the place of elves in your world altogether.
sections:
  - name: Lords of the wood
    text: |
      A woodwose guards the forest as a miser guards a strongbox. Every tree and every beast is its
      property, at liberty only until it is wanted. It rules them by fear, and is wise enough to
      stop just short of a revolt.

      It is proud and quick to anger, and it takes a dwarf to be more stubborn.
  - name: In play
    text: >-
      A woodwose thinks hand-to-hand fighting beneath it. When one goes adventuring it is after
      knowledge and power, and it means to carry both home.
prime_requisites: [INT, WIS]
minimums:
  INT: 9
  WIS: 9
xp_bonus:
  - at_least: 14
    percent: 5
  - at_least: 16
    percent: 10
hit_die: d4
max_level: 12
armor: Leather only
weapons: Only those of wood or stone, such as the club, staff and sling
ruleset: rules-cyclopedia
xp_table: Magic-User
save_table: Elf
attack_table: Fighter and Demihuman
spell_table: Magic-User
prepares_spells: By meditation
abilities:
  - name: Unseen among the trees
    text: In woodland a woodwose goes unseen 90% of the time, just as a halfling does.
  - name: Speech with its subjects
    text: >-
      Three times a day it can use [[spells/speak-with-animal]] or [[spells/speak-with-plants]] as
      an innate power.
spells:
  1:
    - cause-light-wounds
    - charm-person
    - detect-magic
    - faerie-fire
    - locate
    - magic-missile
    - predict-weather
    - read-magic
    - resist-cold
    - shield
    - sleep
    - ventriloquism
  2:
    - esp
    - entangle
    - hold-person
    - invisibility
    - knock
    - know-alignment
    - mirror-image
    - phantasmal-force
    - silence-15-radius
    - snake-charm
    - warp-wood
    - web
  3:
    - call-lightning
    - clairvoyance
    - curse
    - dispel-magic
    - fly
    - growth-of-animal
    - haste
    - invisibility-10-radius
    - lightning-bolt
    - protection-from-missiles
    - protection-from-poison
    - speak-with-the-dead
  4:
    - animate-dead
    - cause-serious-wounds
    - charm-monster
    - confusion
    - growth-of-plants
    - plant-door
    - polymorph-self
    - sticks-to-snakes
    - summon-animals
    - wizard-eye
  5:
    - anti-plant-shell
    - cause-critical-wounds
    - cloudkill
    - control-winds
    - feeblemind
    - insect-plague
    - raise-dead
    - teleport
    - wall-of-stone
    - woodform
  6:
    - anti-animal-shell
    - create-normal-animals
    - find-the-path
    - speak-with-monsters
    - transport-through-plants
    - turn-wood
rulings:
  - about: xp_bonus
    text: >-
      The source wants both prime requisites "above 13" and "above 15", and we take it at its word:
      14 or more, and 16 or more. The Rules Cyclopedia's own bonus starts at 13.
  - about: hit_die
    text: >-
      Roll a hit die at every level, as the source says, although the Rules Cyclopedia stops at nine
      dice.
  - about: save_table
    text: The elf's table ends at level 10. Above that, keep using its last row.
  - about: attack_table
    text: The source gives no attack table. Use the demihuman one, as an elf does.
  - about: Speech with its subjects
    text: The two spells share the three daily uses. It is three in all, not three of each.
  - about: spells
    text: >-
      The source tags [[spells/anti-plant-shell]] here as a magic-user spell. It is a druid spell,
      as the [[classes/curupira]]'s list has it.
tags: [elf variant]
source: monsters-and-manuals
credit: The class is noisms'. The tables it borrows are from the [[sources/rules-cyclopedia]].

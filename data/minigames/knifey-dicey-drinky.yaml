name: Knifey-Dicey-Drinky
summary: The knife game with a drink after every turn, so that the hand fails as the pot grows.
variant_of: knifey-dicey
description: >-
  Somebody always thinks the game is too safe, and calls for a bottle. Quick fingers still count,
  but in a long match the better stomach begins to tell.
contest:
  save:
    against: drink
    ability: Fortitude
    short_name: fort
    roll: d20
    target: 10
    rise: 1
    penalty: 1
  samples:
    - {first: 3, first_fort: 2, second: 3, second_fort: 2}
    - {first: 4, first_fort: 0, second: 2, second_fort: 5}
rulings:
  - about: save
    text: The drink you have just swallowed counts towards the save, and the penalties stack.
tags: [tavern, gambling]

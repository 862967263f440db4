name: Knifey-Dicey-Deadly
summary: The knife game with poison on the blades.
variant_of: knifey-dicey
description: >-
  The table is the same and so are the rules, but the knives come out wet and nobody stands close.
  One nick is enough.
contest:
  fate: The poison does its work, and the stabbed loser dies.
rulings:
  - about: can_quit
    text: Quitting is safe. Only the blade kills.
hooks: A crime lord sees no need for a fight, and offers to settle the matter with a game instead.
tags: [tavern, gambling]

name: Walrus
summary: A dwarf fighter of prodigious strength and modest wits.
description: >-
  Walrus is what the dice gave, rolled [[rules/3d6-in-order|in order]] with nothing rearranged:
  exceptional muscle, quick hands, and not a great deal of thinking to slow either down.
role: Adventurer
character_class: Dwarf Fighter
scores: {STR: 18/67, INT: 8, WIS: 9, DEX: 13, CON: 11, CHA: 10}
source: monsters-and-manuals

name: Jasper De Verne
summary: A high-ranking cultist who gives the world about three more years.
description: |
  The [[settings/celestial-students|Celestial Students]] have no secret so deep that Jasper De Verne
  does not know it. Others in the order think the Vile Winter is many years off. He leads
  those who expect it soon, in three years perhaps.

  He has something decisive planned. Nobody outside his own circle knows what.
role: Leader of a cult faction
character_class: Magic-User
level: 12
scores: {STR: 9, INT: 17, WIS: 13, DEX: 8, CON: 13, CHA: 15}
titles:
  - Celestial Student of the Vile Winter
  - Sergeant-at-arms of the Community of the Mind (one of eight)
  - Questor of the Unfathomable Tides and the Arcane Bloodline (one of two)
source: monsters-and-manuals

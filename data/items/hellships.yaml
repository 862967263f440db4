name: Hellships
summary: Vessels of flesh and bone, sailed out of Hell.
description: >-
  Where another ship has planks and timbers, this one has flesh and bone. It has come out of Hell,
  and it drags a wake of steam behind it that reeks of sulphur.
rumors:
  - >-
    Hellships are no ships at all but giant demons, and there are sailors who swear they have seen a
    vast yellow eye at the bow.
aliases: [Hellship]
tags: [Demonsea]
source: unidentified-blog

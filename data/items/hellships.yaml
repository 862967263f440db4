name: Hellships
summary: Vessels of flesh and bone, sailed out of Hell.
description: >-
  Where another ship has planks and timbers, this one has flesh and bone. It has come out of Hell,
  and it drags a wake of steam behind it that reeks of sulphur.
rumors:
  - >-
    Hellships are no ships at all but giant demons, and sailors swear that a vast yellow eye stares
    out from the bow.
aliases: [Hellship]
tags: [Demonsea]
source: unidentified-blog

name: Bloodwave
summary: A huge red ram of a ship, crewed by the mad and the bloodthirsty.
description: >-
  On other ships they threaten you with a flogging. On this one the stock threat is that you will be
  used as paint.
captain: bloody-bertha-harding
port: haulshore
ship:
  description: >-
    She is enormous, heavy with guns and armour, and quite able to ram whatever she does not care to
    shoot. Her hull is a mass of scars, all painted red.
  rumors:
    - The red paint on the hull of the Bloodwave is the blood of her enemies.
hands: >-
  Mad, and thirsty for blood. Nobody knows how they are chosen, and nobody but their captain can
  hold them.
wants: [sarreks-voyage]
tags: [Demonsea, pirates]
source: unidentified-blog

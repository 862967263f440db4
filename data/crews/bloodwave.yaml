name: Bloodwave
summary: A huge red ram of a ship, crewed by the mad and the bloodthirsty.
description: >-
  You will have no trouble finding her in the harbour. Look for the great red hull, and then ask
  yourself how badly you need the work.
captain: bloody-bertha-harding
port: haulshore
ship:
  description: >-
    She is enormous, heavy with guns and armour, and quite able to ram whatever she does not care to
    shoot. Her hull is a mass of scars, all painted red.
  rumors:
    - >-
      The red on the Bloodwave's hull is the blood of her enemies, and the stock threat aboard is
      that you will be used as paint.
hands: >-
  Mad, and thirsty for blood. Nobody knows how they are chosen, and nobody but their captain can
  hold them.
wants: [sarreks-voyage]
tags: [Demonsea, pirates]
source: unidentified-blog

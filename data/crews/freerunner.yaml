name: Freerunner
summary: The Party Ship, built to outrun anything and one skirmish from sinking.
description: >-
  They call her the Party Ship. Find a hammock, take something tropical to drink, get yourself dealt
  into the card game, and try not to look too closely at the hull.
captain: seth-breezer-tallow
port: haulshore
ship:
  description: >-
    She was designed to be one of the fastest things afloat. By now she is patches upon patches and
    in desperate need of repair; a single skirmish might send her to the bottom.
hands: >-
  Very clever people with very smooth tongues, who find discipline a bore and act on whatever has
  just occurred to them. They are hopeless at making plans and at their best when taken by surprise.
  In a fight there is no telling what they will do.
work:
  - Short cons.
  - Whatever turns up.
wants: [sarreks-voyage]
aliases: [Party Ship]
tags: [Demonsea, pirates]
source: unidentified-blog

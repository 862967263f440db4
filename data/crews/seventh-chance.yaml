name: Seventh Chance
summary: A beautiful ship with a beautiful crew and one ugly scar.
description: >-
  Everything aboard was chosen because it is lovely, the people included. Admire it all you like,
  but do nothing that this crew might remember as a wrong.
captain: jenny-fishnet-shemmer
port: haulshore
ship:
  type: Galleon
  masts: 2
  description: >-
    Her paint is perfect and her polish is perfect, which makes it hard to look at anything but the
    scar: one huge gash that climbs her side all the way to the bow rail. The captain strokes it
    while she plans her revenges.
hands: >-
  Men and women alike are taken on for their looks. Any who are not deadly when they come aboard are
  soon taught to be.
work:
  - Collecting jewellery, art and other lovely things, recruits among them.
  - Attacking any ship or town that takes the captain's fancy, and never letting up.
  - Keeping the ship immaculate.
  - Hunting down everyone who has ever wronged them.
wants: [sarreks-voyage]
tags: [Demonsea, pirates]
source: unidentified-blog

name: Broken Shackle
summary: Murderers with nowhere else to go, aboard a galleon that stinks.
description: >-
  This is the berth you take when no other ship will have you. Do not judge it by
  [[people/lorne|the courteous officer]] who signs you on.
captain: hodric-red-bragg
port: haulshore
ship:
  type: Galleon
  masts: 3
  description: >-
    She is black and brown, and the stench meets you on the way below. Her brig is as roomy as it is
    filthy. On deck squats one black cannon with a long tally of kills.
hands: >-
  Criminals and killers who have run out of other places to be. They have no welcome for women, nor
  for anyone with civilised manners, and the few women who sail with them are as hard as nails. They
  are fine divers, and can strip a ship while she is still going down.
work:
  - Falling on towns that have no walls.
  - Running down couriers and merchantmen, to sink or to seize.
  - Plunder of every sort.
  - Raiding smugglers, more and more often of late.
wants: [sarreks-voyage]
gm_notes:
  - >-
    Let the players wonder why the ship hunts so many smugglers, and set the question beside the
    talk of [[people/hodric-red-bragg|Bragg]] and [[items/ambrosia]]. What are those smugglers
    carrying? And once the crew knows, is it time for a mutiny?
tags: [Demonsea, pirates]
source: unidentified-blog

name: Haulshore
summary: A sunny port full of auction houses, where five pirate captains are hiring.
description: |
  The sun is out, the quays are packed, and as fast as one ship clears the harbour another comes in.
  Haulshore is a town of auction houses, and they pay handsomely for anything strange from far away.

  Pirates, explorers and adventurers put in to find hands, and stay to bid. They know that a shield,
  a skull or somebody's old journal may turn out to be a treasure map.

  Five captains are in port today, and every one of them is hiring.
within: darbrin
tags: [Demonsea]
source: unidentified-blog

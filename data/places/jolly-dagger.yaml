name: The Jolly Dagger
summary: A tavern with maps on the tables and a secret auction in the back.
description: >-
  Out front, crews sit with their heads together over maps. The real business is in the back rooms,
  where a secret auction has drawn every captain in [[places/haulshore]] under one roof. They have
  all come for the same lot: [[items/sarreks-voyage]].
within: haulshore
tags: [Demonsea]
source: unidentified-blog

name: Sarrek's Voyage
summary: A gold-threaded shield that tells a hero's journey, and that five captains mean to own.
description: |
  The lot is a shield, and a splendid one. Across its face, in engraving and gold thread, the
  ancient hero Sarrek journeys on from stage to stage. Among the scenes you can pick out the Battle
  of One, the Battle of Many, Respite, the Ascendancy and the Stranded.

  Nobody knows where any of these things happened, but a temple is said to stand at each spot. The
  shield goes under the hammer at a secret auction, in the back rooms of
  [[places/jolly-dagger|the Jolly Dagger]].
found_at: jolly-dagger
rumors:
  - >-
    Carry the shield called Sarrek's Voyage into one of the hero's temples and it will point to the
    next, and so on to the door of the tomb.
  - The tomb of the hero Sarrek is a whole holy city of treasure, lost for thousands of years.
  - >-
    A great weapon lies in Sarrek's tomb, and it would serve the demons as readily as it would serve
    their enemies.
aliases: [Sarrek's shield, Sarrek's tomb]
tags: [Demonsea]
source: unidentified-blog

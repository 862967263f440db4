name: Esmala
summary: A slight, demon-touched woman who sees what is to come.
description: >-
  There is not much of her, and you might overlook her on a crowded deck. But Esmala is
  demon-touched, and she has visions of things that have not happened yet. She sails on a ship that
  hunts demons.
role: Seer
crew: fierce-sharai
rumors:
  - Whatever Esmala of the Fierce Sharai looks at, the demons see through her eyes.
tags: [Demonsea]
source: unidentified-blog

name: Jenny "Fishnet" Shemmer
summary: A famous red-haired beauty who will spend a fortune to get even.
description: >-
  You will have heard of her beauty long before you see the red hair. She has an eye for men and for
  women, and a harsh, controlling hand with everyone. She is dangerous on a good day. Show her up,
  which she hates, and she will pour out money until she has had her revenge.
role: Pirate captain
rumors:
  - >-
    Captain Shemmer of the Seventh Chance is called "Fishnet" because she strangled the ship's
    former captain, a lecher, with her stockings.
  - >-
    Captain Shemmer has taken a fancy to [[people/dasharah-ransom-kalkaran|Captain Dasharah]], and
    calls him "Handsome Ransom".
ties:
  - to: dasharah-ransom-kalkaran
    label: fancies
    rumor: true
  - to: bloody-bertha-harding
    label: seems terrified of
aliases: [Fishnet, Jenny Shemmer, Captain Shemmer]
tags: [Demonsea, captain]
source: unidentified-blog

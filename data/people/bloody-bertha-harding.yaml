name: '"Bloody" Bertha Harding'
summary: The scarred and heartless captain whom the other captains seem to dread.
description: |
  She is stout, burly and covered in scars, and middle-aged at the least. Nobody can be more exact,
  because the people who asked are dead.

  She has no heart to appeal to. No one else could keep a crew like hers in hand, and every rival
  captain seems terrified of her.
role: Pirate captain
rumors:
  - >-
    "Bloody" Bertha Harding of the Bloodwave means to board [[items/hellships|a hellship]] and take
    it for her own.
ties:
  - to: hodric-red-bragg
    label: may be the mother of
    rumor: true
    gm_only: true
  - to: jenny-fishnet-shemmer
    label: may be the mother of
    rumor: true
    gm_only: true
  - to: seth-breezer-tallow
    label: may be the mother of
    rumor: true
    gm_only: true
gm_notes:
  - >-
    It is whispered that one of the rival captains is her own child. It could be
    [[people/hodric-red-bragg|Bragg]], [[people/jenny-fishnet-shemmer|Shemmer]] or
    [[people/seth-breezer-tallow|Breezer]]; it is never
    [[people/dasharah-ransom-kalkaran|Dasharah]]. Is that child her secret ally, or her bitterest
    rival?
  - For one of her rivals, the terror may be an act.
aliases: [Bloody Bertha, Bertha Harding, Captain Harding]
tags: [Demonsea, captain]
source: unidentified-blog

name: The Demonsea
summary: Five pirate crews, one coveted shield, and ships that sail out of Hell.
description: |
  Five captains lie at anchor in [[places/haulshore]]. All five are hiring, and all five want the
  shield called [[items/sarreks-voyage]], which is about to be sold in a back room of
  [[places/jolly-dagger|the Jolly Dagger]].

  Beyond the harbour, [[places/kalarash]] is fighting the Burning War against the demons, and
  [[items/hellships|ships of flesh and bone]] are on the water. Choose your berth with care.
sections:
  - name: Running it
    text: |
      The choice of crew matters, so do not rush it. Let the players make knowledge checks and sound
      out the recruiters. Then ask each of them:

      - Which crew do you join, and why? Are you there out of loyalty, for the loot, as a spy or to
        start a mutiny?
      - What ties you to any of the other crews?
      - What is the shield to you?
      - Have demons touched your life? Perhaps you have seen a hellship, or are an inquisitor, or
        are demon-touched yourself.

      Treat the ship as an adventure site that moves, and every tie between one ship and another as
      a hook. Put a few misfits in every crew. With so many hands aboard, and so many ways for a
      pirate to die, [[generators/new-face|a new face]] can turn up in mid-voyage without any
      explaining.
features:
  - places/haulshore
  - places/jolly-dagger
  - items/sarreks-voyage
  - crews/broken-shackle
  - crews/seventh-chance
  - crews/freerunner
  - crews/fierce-sharai
  - crews/bloodwave
  - places/darbrin
  - places/kalarash
  - items/hellships
  - items/ambrosia
  - generators/new-face
not_given:
  - Game statistics of any kind. The author mentions Savage Worlds, but only in passing.
tags: [Demonsea, pirates]
source: unidentified-blog

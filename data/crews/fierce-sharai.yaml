name: Fierce Sharai
summary: Demon hunters of many nations, in a golden ship that once carried royal treasure.
description: |
  Her name means "Fierce Queen", and her quarrel is with demons. What she takes from them and their
  cults goes to the Burning War that [[places/kalarash]] is fighting, or is at least kept out of the
  enemy's hands.

  Off [[places/darbrin]] the catch is mostly cultists and artefacts, though she has sighted
  [[items/hellships|a hellship]] or two. If Sarrek left a weapon behind, this crew means to reach it
  first and turn it on the demons.
captain: dasharah-ransom-kalkaran
port: haulshore
ship:
  description: >-
    Big, swift and golden, she was once a treasure ship of the Kalarashi crown.
  rumors:
    - >-
      Captain Dasharah stole the Fierce Sharai and fled with a queen's ransom in her hold, and that
      is the real reason they call him "Ransom".
hands: >-
  Many peoples share the deck, with the Kalarashi in a narrow majority over the Darbrish. They are a
  tolerant company, apart from a nasty few.
work:
  - Hunting demons and their cultists.
  - Seizing artefacts, to use in the war or to deny to the demons.
wants: [sarreks-voyage]
aliases: [Fierce Queen]
tags: [Demonsea, pirates]
source: unidentified-blog

name: Kalarash
summary: A realm locked in the Burning War against the demons.
description: >-
  Kalarash is at war with demons, and the name of that war is the Burning War. Its word for a queen
  is *sharai*, which you can read in the name of a golden ship that once carried its royal treasure:
  the [[crews/fierce-sharai]].
inhabitants: Kalarashi
rulings:
  - about: inhabitants
    text: The source also spells it "Kalrashi". We write Kalarashi, and a search finds either.
aliases: [Kalarashi, Kalrashi, Burning War]
tags: [Demonsea]
source: unidentified-blog

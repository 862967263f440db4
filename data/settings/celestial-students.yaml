name: The Celestial Students of the Vile Winter
summary: A cult of stargazers counting down to the ice age that will bring back their gods.
description: |
  Under the ice at the north pole, evil demigods are waiting. The world has forgotten them. The
  Celestial Students have not.

  When the next ice age comes, those gods will come back with it, and so the Students search the
  stars for the date. It is at most 13 years off, or 27, or 101, depending on which Student you ask.
  They agree that the world must be made ready, and that any means will do.
sections:
  - name: Where the name came from
    text: >-
      The cult began as a name, thrown up by a random secret society generator on the site Abulafia.
      Names and titles like these are adventure hooks before you have added a word. The same
      generator offered the Astral Knights of the Prophesied Shield, the Military Alliance of the
      Radiant Game and the Brazen Kinship of the Second Legend. For more in the same vein, try
      [[generators/secret-society|our own generator]].
features: [people/jasper-de-verne]
aliases: [Celestial Students, Vile Winter]
tags: [secret society]
source: monsters-and-manuals

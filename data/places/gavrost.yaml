name: Gavrost
summary: A place with a forest near enough, and deep enough, to lose a man for two years.
description: >-
  Anyone going into the forest from Gavrost will want a guide. The best is
  [[people/lucas-the-loved]], who used to be famous here for something else entirely.
not_given:
  - Where Gavrost lies, how large it is and who else lives there.
source: monsters-and-manuals

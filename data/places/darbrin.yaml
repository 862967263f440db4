name: Darbrin
summary: The land of the Darbrish, whose waters hide cultists and artefacts.
description: >-
  Sailors come to Darbrin for the auction houses of [[places/haulshore]]. A demon hunter working its
  waters turns up cultists and artefacts for the most part, though [[items/hellships|a hellship]] or
  two has been sighted.
inhabitants: Darbrish
rulings:
  - about: inhabitants
    text: The source also spells it "Dabrish". We write Darbrish, and a search finds either.
aliases: [Darbrish, Dabrish]
tags: [Demonsea]
source: unidentified-blog

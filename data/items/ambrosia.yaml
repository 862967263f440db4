name: Ambrosia
summary: A red liquid that is much easier to start on than to give up.
description: It has a heavenly name and a red colour, and it is addictive.
rumors:
  - The red stuff they call Ambrosia is made from the blood of demons.
not_given:
  - What it costs, and any rules for taking it.
tags: [Demonsea]
source: unidentified-blog

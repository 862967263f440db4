name: Hodric "Red" Bragg
summary: A ragged cutthroat with a grog belly and skin like red leather.
description: >-
  The belly arrives first, and it is mostly grog. Above it hangs a black beard alive with lice, and
  in the beard are teeth, some yellow and some gold. The rest is rags and red, leathery skin. Bragg
  looks like a cutthroat, and is one.
role: Pirate captain
ties:
  - to: bloody-bertha-harding
    label: seems terrified of
gm_notes:
  - >-
    There is talk that Bragg keeps getting redder, and that the sun has nothing to do with it: he
    has a hidden [[items/ambrosia]] habit, and he has relapsed.
aliases: [Red, Red Bragg, Hodric Bragg, Captain Bragg]
tags: [Demonsea, captain]
source: unidentified-blog

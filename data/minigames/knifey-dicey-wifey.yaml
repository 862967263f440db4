name: Knifey-Dicey-Wifey
summary: The knife game for couples, in which the hand on the table is your beloved's.
variant_of: knifey-dicey
description: >-
  Anyone will risk their own fingers. Here one of you holds the knife and the other spreads a hand
  beneath it, and the whole tavern learns how far the trust goes. Bold couples play doubles: two
  knives at once, each over the other's hand.
contest:
  pairs:
    name: couple
    hurts: partner
    losers: Whoever loses must go home with a displeased partner.
  samples:
    - {first: 3, second: 3}
    - {first: "3, 3", second: "3, 3"}
    - {first: "4, 1", second: "2, 2"}
rulings:
  - about: stake
    text: A couple pays one stake a turn, and makes one roll for laps between them.
  - about: pairs
    text: >-
      In singles only the one with the knife checks. In doubles a failed check stabs the partner,
      who is out, and the fumbler carries on alone round their own hand. A couple loses when both
      are out.
  - about: fate
    text: Everyone who was stabbed takes the penalty, even on the winning side.
hooks: >-
  An informant has what the party needs. He and his partner will talk, but only to a couple who can
  beat them at this.
tags: [tavern, gambling]

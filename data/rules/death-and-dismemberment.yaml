name: Death & Dismemberment
summary: Running out of hit points may not kill you, but you will never be quite the same.
system: Knave
description: |
  The blade goes in, the torch rolls away, and everyone at the table leans forward to see which part
  of you it was.

  Under this house rule for Ben Milton's *Knave*, a fallen character pays with one of their
  abilities. Those who can afford it get up again with something new to carry. Every fall brings the
  last one closer.
steps:
  attrition:
    when: At 0 hit points or below
    tracks: [STR, DEX, CON, INT, WIS, CHA]
    loss: d4
    other_losses:
      a deadlier game: d6
    dies_at: 0
    defense: 10
    survival: >-
      Player and referee invent it together: a lost limb, perhaps, or a phobia, or a disease. The
      points can be won back, by advancement or by the referee's grace in the shape of a prosthetic
      or a blessing. The slot never can.
    examples:
      - [1, 2, 3, 4, 5, 6]
      - [1, 1, 2, 3, 1, 4]
    words:
      button: Drop to 0 hit points
      slot: item slot
rulings:
  - about: tracks
    text: The source doesn't say which face of the die is which ability. This order is ours.
  - about: dies_at
    text: The source speaks only of falling to that score. Falling past it kills too.
not_given:
  - How many hit points a survivor has.
  - What happens when every item slot is full.
aliases: [Death and Dismemberment]
tags: [injury, death]
source: abominable-fancy
credit: >-
  From the post "Knaves Death & Dismemberment, Improved". Bonuses and defences are from *Knave*
  itself.

name: Danger Roll
summary: In a game played by post, the GM rolls for danger at once and nobody waits.
system: Maze Rats
description: |
  At a table, "make a roll" costs five seconds. On a forum, every question and answer costs days.
  So when a character runs a risk, the GM makes the roll and tells the result in the same post.

  The roll usually fails, and it is meant to. Wise players spend their posts on precautions, in the
  hope that the dice never come out at all.
check:
  roll: 2d6
  target: 10
  bonus_name: ability bonus
  abilities: [STR, DEX, WIL]
  advantage:
    roll: 3d6kh2
    when: Precautions that are good, but leave something to chance, earn advantage.
  success: Danger avoided
  failure: Danger strikes
  sample_bonuses: [0, 1, 2]
tags: [play-by-post]
source: abominable-fancy
credit: From the post "Maze Rats by Post". The three abilities are those of Ben Milton's *Maze Rats*.

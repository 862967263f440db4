name: Mini-Flashbacks
summary: Don't tell a player about their past. Drop them into it for one roll, then come back.
system: Any system
description: |
  Sooner or later the story reaches something that nobody has settled, and that might have touched
  one of the characters long ago. You could announce what they remember. It is better to cut to the
  tensest moment of it and let them play.

  A good flashback is quick, entertains the whole table, hooks into the adventure in hand and shows
  everyone something of where the character came from.
procedure:
  - Open in the middle of the action, and ask the player what they do.
  - Allow one check, and never more than three. Have no combat and no long debate.
  - Ask for just the gist of what happened next.
  - Return to the present, and make the result matter straight away.
check:
  roll: d20
  target_name: DC
  bonus_name: present-day modifier
  penalty:
    name: age penalty
    presets:
      A few levels ago: -4
      Childhood: -10
  sample_bonuses: [2, 6]
  sample_targets: [5, 10, 15]
sections:
  - name: Younger selves
    text: >-
      Nobody needs a second character sheet: the age penalty does that job. Make it smaller, or drop
      it, for a talent that came early or a skill that has never improved. Agree the number with the
      player and note it against that age, ready for next time.
  - name: Keep it short
    text: >-
      A flashback takes a few minutes at most, and wears out if used often. It belongs to one
      character, or to a pair with a past in common. The other players can take the parts of NPCs
      and throw in suggestions. If one catches fire, return to it: follow-ups can grow into a story
      in the past that runs alongside the present one.
  - name: Two examples
    text: |
      **The rite.** A cleric once overheard a priest taking part in a demonic rite. One perception
      check reveals whether the man was there against his will. Back in the present, the cleric is
      a hero, a snitch or a suspect.

      **The white elk.** On her first hunt, an elf gets a single throw of the bolas at a white elk.
      The party is about to look into the village stable, and that throw decides what it holds: her
      elk, nothing at all, or her rival's prize.
rulings:
  - about: roll
    text: >-
      The source gives the penalties but not the roll. The die, and adding today's modifier and the
      penalty against a DC of the GM's choosing, are our reading.
tags: [technique]
source: unidentified-blog

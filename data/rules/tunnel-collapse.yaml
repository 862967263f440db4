name: Tunnel Collapse
summary: The knocking goes on for as long as the knockers please. When it stops, the roof falls.
description: >-
  Dust sifts from the props in time with the tapping. Pray that it goes on until you are out. A group
  of [[monsters/knocker|knockers]] can do this once a day, whether it is one strong or many.
steps:
  hazard:
    when: They knock for as many rounds as they like. The moment they stop, the roof comes down.
    buildup:
      name: knocking
      area: 15
      rounds: 4
    damage: 8d6
    save:
      against: breath weapon
      target: 16
      takes: half
    hold:
      against: paralyzation
      target: 14
      name: pinned
      rounds: 1d6
      damage: 1d6
      damage_name: crushing damage
    save_roll: d20
    aftermath: >-
      That stretch of tunnel is gone. To open it again you will usually need magic, such as *pass
      wall* or *stoneshape*.
    button: Bring down the roof
rulings:
  - about: buildup
    text: Longer knocking brings down more tunnel. It adds nothing to the damage.
  - about: damage
    text: Roll the damage afresh for each victim. Half damage rounds down.
  - about: save_roll
    text: >-
      Each victim saves in the usual way, against their own targets. Those in the form and the
      example are only ours, to start you off.
tags: [underground]
source: monsters-and-manuals

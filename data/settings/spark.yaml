name: The Spark
summary: A world where only children have magic, and the adults have a war to win.
description: |
  Magic is called the spark, and it belongs to children alone. A toddler uses it without a thought.
  An older child learns to steer it. No grown-up has it at all.

  Plenty of children only make pests of themselves with it, or get themselves hurt. Real talent is
  another matter. From the age of 8 the gifted are drafted to fight their faction's war, and the
  propaganda never stops.
system: No particular system
content_note: Child soldiers, and experiments on children.
sections:
  - name: Transition
    text: >-
      It begins at about 10 in girls and about 12 in boys. The spark climbs to its height, flares
      without warning, and then goes out for ever: between 15 and 17 for a girl, and between 16 and
      18 for a boy.
  - name: Keeping it alight
    text: >-
      Researchers try to make the spark last longer, with drugs and with experiments on the brain.
      Some of them have turned their attentions on disabled people.
  - name: Those who will not serve
    text: >-
      Secret cells in the schools are fighting back. Outside, gangs of children roam at large, some
      as rebels, some as vigilantes and some as plain criminals.
rumors:
  - Children with the spark have hidden towns of their own, where teenagers rule.
themes:
  - Friendship
  - Bullying
  - Growing up
  - Losing the spark
inspirations:
  - Ender's Game
  - Lord of the Flies
  - Dark Angel
  - Neon Genesis Evangelion
source: unidentified-blog

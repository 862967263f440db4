name: Dasharah "Ransom" Kalkaran
summary: A royal guard turned outcast, who would rather ransom a prisoner than kill one.
description: |
  A tall, bald Kalarashi in his middle thirties, lean and in hard training. His manner is serious,
  but he is friendly and he is fair. He runs a disciplined ship, and knows when to let the crew off
  the leash.

  Once he was a royal guard. Now he is an outcast, with a soft spot for anyone in the same case. His
  prisoners are sold back alive instead of being killed, and that is how he came by his nickname.
role: Pirate captain
home: kalarash
rumors:
  - >-
    Some say Captain Dasharah was banished from [[places/kalarash]] for a crime; others, that he
    learned a secret so dark he could serve there no longer.
ties:
  - to: bloody-bertha-harding
    label: seems terrified of
aliases: [Ransom, Handsome Ransom, Dasharah Kalkaran, Captain Dasharah]
tags: [Demonsea, captain]
source: unidentified-blog

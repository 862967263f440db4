name: Lucas the Loved
summary: A heartbroken bard and a peerless forest guide, if you can get him on his feet.
description: |
  They used to call him Lucas the Lover. With his long hair and his dark eyes he was the most
  notorious seducer in [[places/gavrost]], until he went into the forest and was lost for two years.

  Get him drunk and he will tell you that a dryad kept him, and then grew tired of him. Others say
  that the spirits were punishing him. Either way he came back mournful and solitary. He sings, in
  an alto, in minor keys, and he wanders the woods with a short bow and a knife, looking for her.

  Gavrost has no better guide to the forest, if only you can rouse him.
role: Forest guide
home: gavrost
character_class: Human Bard
level: 3
alignment: Chaotic Neutral
scores: {STR: 13, INT: 14, WIS: 9, DEX: 12, CON: 13, CHA: 16}
aliases: [Lucas the Lover]
source: monsters-and-manuals

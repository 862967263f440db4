name: Seth "Breezer" Tallow
summary: A lanky young opportunist, remarkably relaxed for a man with so many enemies.
description: >-
  He is young, all arms and legs, light on his feet and quick with a joke. No opportunity gets past
  him. He has made a great many enemies, and you would never guess it from the way he lounges.
role: Pirate captain
ties:
  - to: jenny-fishnet-shemmer
    label: has conned
    gm_only: true
  - to: bloody-bertha-harding
    label: seems terrified of
gm_notes:
  - >-
    He has conned [[people/jenny-fishnet-shemmer|Shemmer]], and not once but several times. He
    cannot tell whether she knows.
  - >-
    Two of his marks, one from long ago and one quite fresh, have joined forces. They have tracked
    him down and are about to strike.
aliases: [Breezer, Seth Tallow, Captain Tallow]
tags: [Demonsea, captain]
source: unidentified-blog

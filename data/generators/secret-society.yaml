name: Secret Society
summary: A name to whisper, two titles to covet, and a reason to meet in a cellar.
description: >-
  Generate a name and take it seriously. Why is the Lantern drowned? Who was the first Warden, and
  what happened to the other six? By the time you have answered, you have an adventure.
patterns:
  Society:
    - The $adjective $group of the $epithet $noun
  Led by:
    - The $rank of the $thing
    - The $rank of the $thing and the $thing
  Your contact:
    - A $rank of the $thing, one of $number
    - A $rank of the $thing and the $thing, one of $number
  They mean to:
    - $aim.
  Know them by:
    - $sign.
lists:
  thing:
    - $epithet $noun
  adjective: [Alabaster, Amber, Ancient, Ashen, Austere, Barefoot, Benevolent, Candlelit, Cloistered,
    Crimson, Discreet, Dutiful, Ebony, Equinoctial, Exalted, Fasting, Gilded, Hereditary, Honourable,
    Hooded, Illustrious, Immaculate, Invisible, Iron, Itinerant, Learned, Loyal, Lunar, Masked,
    Mendicant, Midnight, Mournful, Nameless, Obsidian, Patient, Penitent, Perpetual, Reformed,
    Saffron, Scarlet, Silent, Sleepless, Sovereign, Subterranean, Sworn, Tranquil, United, Veiled,
    Venerable, Worshipful]
  group: [Academy, Assembly, Almoners, Bellringers, Brethren, Cabal, Cartographers, Chapter, Choir,
    Circle, College, Companions, Conclave, Congregation, Council, Court, Creditors, Daughters,
    Debtors, Disciples, Executors, Fellowship, Ferrymen, Gardeners, Guild, Heirs, Household, League,
    Librarians, Lodge, Midwives, Navigators, Order, Orphans, Parliament, Pilgrims, Sisterhood, Synod,
    Tribunal, Watchers, Weavers, Widows]
  epithet: [Abandoned, Backward, Bitter, Blind, Borrowed, Bottomless, Broken, Buried, Burning,
    Counterfeit, Devouring, Dreaming, Drowned, Eighth, Empty, Endless, False, Final, Forbidden,
    Forgotten, Frozen, Hollow, Hungry, Inevitable, Inverted, Laughing, Lesser, Locked, Merciful,
    Missing, Ninefold, Pale, Promised, Returning, Rusted, Severed, Singing, Splintered, Stolen,
    Sunken, Thirteenth, Unblinking, Unfinished, Unlit, Unspoken, Wandering, Weeping, Withered]
  noun: [Almanac, Alphabet, Anchor, Anvil, Banquet, Bell, Bride, Bridge, Chalice, Comet, Compass,
    Covenant, Cradle, Crown, Dawn, Door, Eclipse, Egg, Emperor, Equation, Furnace, Glove, Harvest,
    Heron, Hive, Hour, Key, Labyrinth, Ladder, Lantern, Ledger, Leviathan, Loom, Meridian, Mirror,
    Moth, Needle, Oath, Orchard, Question, River, Serpent, Shepherd, Stair, Sun, Syllable, Throne,
    Tower, Twin, Well, Wheel]
  rank: [Abbess, Adept, Advocate, Ambassador, Arbiter, Archivist, Auditor, Bailiff, Bearer, Cantor,
    Castellan, Chamberlain, Chancellor, Confessor, Custodian, Deacon, Elder, Envoy, Examiner,
    Harbinger, Herald, Hierophant, Illuminator, Interpreter, Keeper, Legate, Marshal, Notary, Oracle,
    Preceptor, Provost, Reckoner, Regent, Seneschal, Sexton, Steward, Treasurer, Undersecretary,
    Usher, Warden]
  number: [two, three, four, five, six, seven, nine, eleven, twelve, forty]
  aim:
    - put back a day that was dropped from the calendar
    - keep a certain child from ever learning to read
    - buy every bell in the kingdom and ring them all at once
    - find the rightful monarch, and make quite sure of the body
    - wake the thing under the capital, but gently
    - finish a cathedral that is being built downwards
    - pay off a debt that the founder owed to the sea
    - erase one island from every map, and then from the water
    - breed a horse that can outrun a prophecy
    - put a god on trial, as soon as they have a jury
    - replace the nobility, one convincing double at a time
    - keep an old war going, because of what was promised for the peace
    - collect the last words of a thousand liars
    - move the border a yard every night
    - return a relic before its owner notices it has gone
    - discover who has been sending their orders for two centuries
    - abolish sleep, where the enemy lives
    - marry the river to the mountain and collect the dowry
    - stop anyone from counting the stars and getting it right
    - smuggle the dead out of the underworld, a few at a time
    - destroy a rival order, which is in fact their own inner circle
    - make the moon keep its side of the bargain
    - teach the wolves to hold land and pay rent
    - prevent a catastrophe that happened last spring
    - corner the market in salt before the ghosts arrive
    - reassemble a saint from eleven well-guarded shrines
    - dine well once a month, and never mind the screaming downstairs
    - lose a book that keeps coming back
    - be the only people indoors on a particular night
    - crown a beggar chosen by lot, and obey to the letter
  sign:
    - a thread of green silk through one earlobe
    - the way they thank a door after opening it
    - a coin with the same face on both sides, and the face asleep
    - one fingernail lacquered black
    - their refusal to say the word "tomorrow"
    - a pinch of soot in the first drink of the evening
    - bootlaces tied behind the ankle
    - a tune that always stops one note short
    - the extra place they lay at every meal
    - a faint smell of cloves and wet stone
    - their habit of climbing the last step twice
    - a tattoo that shows only in the cold
    - asking after an aunt whom you do not have
    - a live beetle, kept in a locket
    - a shadow that bows a moment before they do
    - bread torn into exactly five pieces
    - a ring worn on the inside of the cheek
    - never standing with their backs to the north
    - a handshake that takes your pulse
    - the same small spelling mistake in all their letters
    - a white feather in the lining of the hat
    - blowing out any candle that is third in a row
    - a milk tooth on a watch chain
    - apologising to cats
sections:
  - name: Where the idea came from
    text: >-
      [[settings/celestial-students]] got their name from a random secret society generator on the
      site Abulafia, whose names and titles are hooks in themselves. It also came up with the Astral
      Knights of the Prophesied Shield, the Military Alliance of the Radiant Game and the Brazen
      Kinship of the Second Legend.
rulings:
  - about: Where the idea came from
    text: >-
      The patterns are inferred from those results. A society is "The [adjective] [group] of the
      [adjective] [noun]". A title is "[rank] of the [thing]", sometimes with "and the [thing]" after
      it. The aims and the signs are our own addition.
not_given:
  - The Abulafia generator's own patterns and word lists.
aliases: [Secret society generator, Cult generator]
tags: [secret society]
source: [compendium, monsters-and-manuals]
credit: >-
  The word lists are ours. The idea is the Abulafia generator's, and we know of it, and of the four
  names it gave, from noisms.

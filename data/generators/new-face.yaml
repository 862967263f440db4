name: New Face
summary: A pirate who has been aboard all along, though you had not noticed until now.
description: >-
  Crews are large and pirates die, so in [[settings/demonsea|the Demonsea]] a stranger can come up
  the hatch in mid-voyage and nobody will blink. Pick a crew and meet one. About one face in four
  breaks the mould, for every ship has a few who do.
patterns:
  Name:
    - $given “$nickname” $family
    - “$nickname” $given $family
    - $given $family
  Berth:
    - $job of the $crew
  Manner:
    - $typical.
    - $typical.
    - $typical.
    - "Breaks the mould: $misfit."
  You notice:
    - $mark.
    - $mark, and a $quality $keepsake.
  Wants:
    - to $want.
lists:
  given: [Abel, Agnes, Ansel, Barnaby, Bess, Bram, Cass, Clem, Corin, Davit, Dorcas, Edda, Emeric,
    Fen, Garrick, Greta, Hob, Ida, Isaac, Jory, Keziah, Kit, Lem, Mabel, Mungo, Nan, Ned, Odile,
    Osric, Perrin, Prue, Quill, Rafe, Rosalind, Sal, Silas, Tam, Tilda, Ulric, Una, Wat, Wilmot,
    Yann, Zillah]
  family: [Applegarth, Blackett, Brine, Cobb, Crake, Dabney, Dunnock, Eddery, Farthing, Flint, Gannet,
    Garrow, Hake, Hollis, Inchbald, Jessop, Keel, Larkin, Limpet, Marl, Mudge, Nettle, Oakum, Orrery,
    Pascoe, Pike, Quarles, Rudd, Scupper, Shoal, Sprat, Tarn, Thole, Umber, Vane, Wick, Winkle,
    Yarrow]
  nickname: [Admiral, Almost, Ballast, Barnacle, Biscuit, Bishop, Candles, Cheerful, Crab, Custard,
    Doldrums, Duchess, Eightfingers, Encore, Gallows, Gravy, Halfpenny, Hiccup, Knots, Lefty,
    Lullaby, Mutton, No Relation, Overboard, Parson, Pickle, Puddle, Rope Burn, Sharkbait, Sixpence,
    Soup, Splinter, Squall, Sunday, Thimble, Tiny, Twice-Hanged, Weevil, Whisper]
  job:
    - $common_job
  common_job: [armourer, boatswain's mate, carpenter, caulker, cook, cook's mate, cooper, coxswain,
    deckhand, fiddler, gunner, keeper of the goats, lamp trimmer, leadsman, lookout, navigator's mate,
    powder carrier, pump hand, purser's clerk, rat catcher, rigger, sailmaker, steersman, surgeon,
    swabber, topsail hand]
  typical:
    - has an opinion on every knot that anyone else has tied
    - quotes $captain as other people quote scripture
    - knows what everyone aboard owes, and to whom
    - can sleep anywhere, and is doing so now
    - tells the story of one storm, which grows a fathom each time
    - will fight anyone who insults the ship, then insult her worse
    - spits for luck before every order
    - has spent the next three prizes already
    - trusts nobody who has not been sick beside them in a gale
    - sings on the ropes and sulks in port
    - keeps a list of superstitions, and enforces it
    - tests newcomers with an errand for something that does not exist
    - grumbles without pause and never shirks
    - wears the crew's colours even to bed
    - would follow $captain anywhere, complaining all the way
    - bets on everything, including how long you will last
  misfit:
    - came aboard to deliver a cheese and has been too shy to mention it
    - is seasick every day, and has been for eleven years
    - corrects $captain in public, and is somehow still here
    - sends every coin of plunder back, with a note
    - believes that this is a merchant ship
    - openly admires a rival crew
    - is far too well educated for the work, and hides it badly
    - has taken a vow never to touch a weapon
    - was a customs officer, and keeps the habits
    - cannot learn the name of a single rope
    - eats alone, facing the land
    - is writing it all down for a book
  mark:
    - a tattooed map with one island scratched out
    - an ear with a neat bite missing
    - a voice like a rusty capstan
    - eyebrows that never grew back
    - a carved whalebone thumb
    - one blue eye and one brown
    - a laugh that arrives late
    - a plait long enough to sit on
    - spectacles mended with fishing line
    - a ring of sucker scars round one arm
    - a list of crossed-out names inked on the wrist
    - a strong smell of oranges
    - a parrot that speaks only in sighs
    - a magistrate's wig, worn as a sun hat
    - bare feet as hard as hooves
    - a streak of white where the lightning went in
    - a whistle on every S
    - freckles in the shape of a known constellation
    - a ship's kitten asleep in one pocket
    - a coat made out of a captured flag
    - powder burns like a mask
    - an unlit pipe, used for pointing
    - a limp that changes sides
    - beautiful handwriting, all over both arms
    - a necklace of keys to doors on sunken ships
    - a habit of standing just too close
    - a sunburn that has never once become a tan
    - knitting, even under fire
    - a wooden leg with a drawer in it
    - a wink that may be involuntary
  quality: [ancient, borrowed, chipped, dented, engraved, enormous, gilded, home-made, ivory,
    lucky, much-mended, oily, ornate, salt-stained, scorched, stolen, tiny, ugly, unusual, useless]
  keepsake: [boarding axe, bugle, compass, concertina, cutlass, doll, earring, eyepatch, fan,
    flask, harpoon, hourglass, ladle, locket, medal, pistol, prayer book, snuffbox, spyglass,
    teapot, tricorn, umbrella]
  want:
    - learn to swim before anyone finds out
    - get a letter read aloud by someone discreet
    - be noticed, just once, by $captain
    - find the sibling who sailed on another ship
    - buy a farm as far from water as can be managed
    - win back a share lost at dice
    - avoid one particular port for ever
    - see a sea serpent and be believed
    - have a cabin with a door
    - get rid of a coin that keeps coming back
    - be buried on land, and to have that in writing
    - find out who has been moving things in the hold at night
    - marry someone who is at present in prison
    - sell half a treasure map, for the third time
    - pay a debt before the lender's ship comes in
    - get a better nickname
    - return a borrowed boat, nine years late
    - prove that the ship's charts are wrong on purpose
    - desert, but not alone
    - keep a stowaway fed until the next port
    - outlive a fortune teller's prediction, which falls due this month
    - settle a duel that was interrupted by a shipwreck
    - go home rich enough to be forgiven
    - taste a pineapple
    - command a ship, even a very small one
    - hear the end of a story whose teller went overboard
    - stop dreaming about the same drowned bell
    - make one real friend, and has picked you
flavors:
  - crew: broken-shackle
    lists:
      job: [$common_job, $common_job, wreck diver, brig keeper, loader of the black cannon,
        sorter of plunder]
      typical:
        - is wanted in six ports and offended about the seventh
        - can stay under for four minutes, and surfaces with a mouthful of rings
        - takes the word "please" as a challenge
        - still wears the leg iron, having grown fond of it
        - kisses the black cannon goodnight
        - has not washed since the trial
        - prices your boots while you are talking
        - was thrown out of a prison for lowering the tone
        - calls the brig "the guest room", and laughs every time
        - cannot pass a town without checking it for walls
        - burns books, even in warm weather
        - killed a man over an onion and still talks about the onion
        - keeps diving until the masthead has gone under
        - no longer smells the lower deck, and has begun to smell like it
        - spits whenever Lorne uses a long word
        - sleeps with a knife in each hand, and has the scars to show for it
      misfit:
        - was wrongly convicted, and lives in terror of the crew finding out
        - bathes daily, in secret
        - slips the prisoners clean water and the news
        - is the only one aboard who cannot dive, or even float
        - is teaching three murderers their letters
        - has a loving family and could go home at any time
        - rings the alarm bell by accident before every raid
        - grows violets in a cannonball rack
        - says grace, and has broken enough jaws to say it in peace
        - goes down into sinking ships to look for survivors
  - crew: seventh-chance
    lists:
      job: [$common_job, $common_job, gilder, fencing tutor, keeper of the paintings,
        appraiser of jewels]
      typical:
        - has cheekbones to die for, and several people have
        - checks the effect in the blade before using it
        - remembers every slight, with the date
        - was carried off from a wedding and thinks it a promotion
        - will not board a ship that clashes
        - can value a necklace across a harbour at dusk
        - polishes the rail as you take your hand off it
        - stands only where the light is good
        - keeps a different poison in each ring
        - was a sculptor's model, and is now rather good with a chisel
        - pays compliments that you will still be bleeding from tomorrow
        - never, ever looks at the ship's scar
        - has fought two duels over a shade of blue
        - dreads the first wrinkle more than the gallows
        - takes care to be slightly less dazzling than the captain
        - comes out of a hurricane looking artfully tousled
      misfit:
        - is as plain as a bucket, and too useful to put ashore
        - forgives people, on the quiet
        - is lovely, and after three years of lessons still holds a sword like a leek
        - cannot tell a masterpiece from an inn sign
        - was hired in a very dim room
        - leaves a trail of crumbs and thumbprints wherever they go
        - has been swapping the captain's paintings for quite good copies
        - once beat the captain at cards, and has been in disguise ever since
        - honestly has no idea of being beautiful
        - longs to be admired for a treatise on barnacles
  - crew: freerunner
    lists:
      job: [$common_job, $common_job, mixer of drinks, forger, patcher of patches, card dealer]
      typical:
        - has sold this ship twice and is negotiating a third sale
        - conducts all business from a hammock
        - has a brilliant plan, as far as step one
        - is a long-lost heir in four different ports
        - plugs leaks with playing cards, but only the low ones
        - goes into battle holding a drink, and seldom spills it
        - has just returned your purse, to show that it could be done
        - treats an order as an opening offer
        - talked a hangman into a change of career
        - is useless until the mast falls, and then magnificent
        - speaks five languages and is truthful in none
        - invented a better pump and lost interest before building it
        - has already agreed to three incompatible things on your behalf
        - celebrates every day that the ship stays up
        - does long division for fun and bailing under protest
        - answers to any name, just in case
      misfit:
        - draws up duty rosters, which the others use as coasters
        - cannot tell a lie without a nosebleed
        - drinks only water and goes to bed at nine
        - has surveyed the hull, and sleeps in the longboat
        - falls for every con, including the crew's own
        - is a slow thinker, and the only one who ever finishes a thought
        - has a plan for everything, and faints when surprised
        - salutes
        - came aboard to collect a debt, and is still being stalled
        - has secretly saved nearly enough for a proper refit
  - crew: fierce-sharai
    lists:
      given: [Anzara, Ashkel, Bahrun, Bess, Corin, Darzai, Dorcas, Eshmet, Farazh, Garrick, Halima,
        Ishara, Jory, Kashvi, Keziah, Marzan, Mirzeh, Nashira, Ned, Oshan, Prue, Rashka, Sahvel,
        Silas, Tamzir, Tilda, Ushmara, Vashti, Yazhan, Zahrek]
      family: [Ashkaran, Balzhar, Cobb, Dareshi, Dunnock, Eshkavar, Farthing, Halkaresh, Hollis,
        Ismarai, Jessop, Korashan, Larkin, Mazrakh, Nahrasi, Pascoe, Rudd, Sarkhavan, Tashmeri,
        Vane, Varashk, Yarrow, Zalkiri, Zhemal]
      job: [$common_job, $common_job, keeper of the artefacts, interpreter, bearer of ransom notes,
        drill instructor]
      typical:
        - lost a village to the Burning War, and recites its street names at night
        - sniffs the wind for sulphur every quarter of an hour
        - was turned out by family, temple and guild, and taken in here
        - drills at dawn and dances at dusk, with the same grave face
        - keeps the feast days of every faith aboard
        - treats prisoners so well that some write afterwards
        - once saw a hellship, and will not sit facing a yellow lamp
        - handles every old trinket with tongs
        - can spot a cultist by the shoes
        - swears in Kalarashi and apologises in Darbrish
        - will hear no question about how the captain came by the ship
        - shares out rations exactly, down to the raisin
        - brings Esmala her tea, and stays out of her line of sight
        - has a demon's claw mark that aches before trouble
        - is learning a shipmate's language, starting with the lullabies
        - asks where you are from, and really wants to know
      misfit:
        - despises foreigners, and is one to most of the ship
        - is here for the money and does not believe in demons
        - has been scraping the gold off the hull, an ounce a month
        - thinks that prisoners are a waste of biscuit
        - used to be a cultist, and misses the singing
        - has never once been on time for a watch
        - tries the captured artefacts on when nobody is looking
        - is perfectly welcome at home, and feels rather left out
        - pities the demons
        - makes jokes during the captain's speeches
  - crew: bloodwave
    lists:
      job: [$common_job, $common_job, painter of the hull, keeper of the ram, boarder,
        sharpener]
      typical:
        - rides the bow when the ship rams, howling
        - looks you over and estimates how many planks you would cover
        - has named every tooth in the bag
        - giggles at the sound of cannon
        - bit a shark first
        - will not say how the recruiting went, but hums when asked
        - takes advice from a severed figurehead
        - goes as meek as a lamb at the captain's footstep
        - weeps when the enemy surrenders
        - has been declared dead twice and took it personally
        - sharpens everything, including the spoons
        - is red to the elbows and says that it is paint
        - wants to know what a hellship tastes like
        - lights a pipe in the powder room to feel something
        - picks fights with the weather
        - smiles all the time, even when asleep
      misfit:
        - is entirely sane, and exhausted from pretending otherwise
        - faints at the sight of blood, which the others take for a battle trance
        - buys ordinary red paint ashore, and tells no one
        - is gentle and soft-spoken, and the rest are terrified of finding out why
        - knows how old the captain is
        - nurses injured seabirds in the shot locker
        - has never killed anybody, and has been faking the tally for years
        - was meant to be a prisoner, but there was a mix-up
        - keeps proposing that they try negotiating
        - remembers everyone's birthday
aliases: [Pirate generator, NPC generator, Crew member]
tags: [Demonsea, pirates]
source: [compendium, unidentified-blog]
credit: >-
  Every name, habit and wish here is ours. The crews are the blog's, and so is the advice to let new
  faces turn up and to have some break the mould.

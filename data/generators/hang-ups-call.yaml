name: Hang Ups Call
summary: An emergency call that no dispatcher in the world would believe.
description: >-
  In [[settings/hang-ups]] the players make up the calls. When somebody's mind goes blank, hand them
  one of these to read out. Nothing here says what is really going on: the GM finds that out along
  with everyone else.
patterns:
  Caller:
    - a $mood $caller
  The call:
    - "“$opening There's a $quality $thing $place, and it $doing. $detail”"
    - "“$opening It's my $relative, who $change. $detail”"
    - "“$opening Ever since $event, there's been a $quality $thing $place. $detail”"
    - "“$opening My $relative $change. It started right after $event. $detail”"
    - "“$opening Every night at $time, the $appliance $doing. $detail”"
  On the line:
    - $background.
  The dispatcher:
    - “$brush_off” Click.
lists:
  mood: [apologetic, breathless, cheerful, deeply embarrassed, eerily calm, elderly, exhausted,
    furious, giggling, hiccuping, hoarse, impatient, indignant, long-winded, muffled, nervous,
    off-duty, overdressed, painfully polite, recently divorced, sceptical, sleepy, sneezing, tearful,
    tipsy, trainee, underpaid, unemployed, very precise, whispering]
  caller: [accountant, babysitter, beekeeper, bingo caller, bus driver, caretaker, children's
    entertainer, dentist, dog walker, driving instructor, electrician, estate agent, farmer, florist,
    geography teacher, hotel porter, ice-cream seller, influencer, landlord, librarian, lifeguard,
    night watchman, organist, pizza courier, plumber, postal worker, student, taxidermist,
    undertaker, vicar, wedding planner, yoga teacher]
  opening:
    - Please don't hang up this time.
    - I'm not sure which service I need.
    - First of all, I have not been drinking.
    - Sorry, it's probably nothing.
    - I'd like to make a complaint.
    - I have to be quick, it's listening.
    - Do you send people with ladders?
    - You'll laugh.
    - I rang tomorrow and nobody came.
    - Is it a crime if it isn't a person?
    - I've tried the council.
    - Hello? Is this the real one?
    - Before I start, is this being recorded?
    - I pay my taxes, you know.
    - How many vans have you got?
    - Nobody's hurt, exactly.
    - I'm asking for a friend.
    - The vet told me to call you.
    - Don't use the sirens, it likes them.
    - I've already tried salt.
    - Right. So. Well.
    - I want it noted that I didn't touch anything.
    - Can you hear that? No? Good.
    - It said I was allowed one phone call.
  quality: [ancient, bearded, boneless, damp, dripping, eight-foot, enormous, extra, furry,
    half-melted, hollow, humming, ice-cold, identical, inside-out, luminous, one-eyed, oozing,
    perfectly flat, see-through, slowly rotating, smouldering, spotless, ticking, two-headed,
    uniformed, upside-down, very small, warm, wrinkled]
  thing: [accordion, astronaut, bishop, bride, deer, diving suit, doll, door, eel, egg, garden gnome,
    goat, grandfather clock, hand, heron, horse, ice sculpture, lighthouse keeper, mannequin, moth,
    mushroom, obelisk, octopus, owl, phone box, pram, rocking chair, scarecrow, snowman, staircase,
    umbrella, wardrobe]
  place: [at the bottom of the pool, behind the wallpaper, in the airing cupboard, in the attic,
    in the back seat of my car, in the bath, in the chest freezer, in the chimney,
    in the greenhouse, in the hall mirror, in the lift, in the loft conversion,
    in our wedding photos, in the sandpit, in the spare bed, in the staff canteen,
    inside the piano, on my side of the fence, on the baby monitor, on the bedroom ceiling,
    on the eighteenth green, on the roof, on the trampoline, outside my ninth-floor window,
    under the floorboards, under the patio, where the kitchen used to be, where we buried the hamster]
  doing:
    - asks when the others are coming
    - breathes when I do
    - calls me by my mother's maiden name
    - counts down from a slightly smaller number
    - cries until somebody sings to it
    - does an impression of me, and not a kind one
    - gets a foot closer whenever I blink
    - gives off a smell of low tide
    - hands out teeth
    - hums the hymn from my grandfather's funeral
    - insists that it lived here first
    - knocks three times and then apologises
    - lays something
    - leaks black sand
    - makes all the spoons point at it
    - orders things on my card
    - predicts the football, and the obituaries
    - reads out the names of everyone on our street
    - says it's nearly ready
    - screams at the bin lorry
    - sheds its skin
    - signals to something out at sea
    - speaks Latin to the dog
    - starts to snow
    - turns to face the old quarry
    - wants me to sign for a parcel
  relative: [aunt, best friend, boss, brother-in-law, cleaner, dad, daughter, ex-husband, flatmate,
    godmother, grandson, hairdresser, lodger, mother-in-law, nan, nephew, next-door neighbour,
    piano teacher, stepson, twin, wife, window cleaner]
  change:
    - came home twice last night
    - can't be photographed any more
    - casts somebody else's shadow
    - died in March and won't take the hint
    - gets a year younger every morning
    - has been digging for nine days and won't say what for
    - has been on the ceiling since lunch
    - has started to attract moths, thousands of them
    - has put down roots, actual roots
    - has stopped blinking and says it saves time
    - is coughing up small brass keys
    - is speaking about four seconds out of sync
    - is suddenly left-handed, and so is the house
    - keeps answering things I've only thought
    - now has a zip
    - only moves when nobody's looking
    - picks up the shipping forecast without a radio
    - sleepwalks to the reservoir and comes back dry
    - swears we have always had a cellar
    - was followed home by the fog
    - went into the television and has been on every channel
    - won a raffle and is now apparently king of something
  event: [I dropped that jar, I forwarded that email, I won that auction, our trip to the caves,
    the archaeologists left, the blackout, the car boot sale, the christening, the circus came,
    the clocks went back, the eclipse, the funeral, the meteor shower, the office party,
    the school play, the séance, the software update, they drained the canal, they felled the old yew,
    they put up the new mast, we knocked through, we switched energy supplier]
  time: [ten past three, midnight, a quarter to four, eleven minutes past eleven, sunset, bath time,
    closing time, high tide, moonrise, the end of the news, one on the dot, thirteen o'clock]
  appliance: [answering machine, boiler, cash machine, cuckoo clock, dishwasher, doorbell,
    electric blanket, exercise bike, fish tank, fridge, jukebox, kettle, lawnmower, microwave,
    photocopier, robot vacuum, satnav, smoke alarm, stairlift, toaster, tumble dryer, vending machine]
  detail:
    - All the milk has turned.
    - And I've got people coming at seven.
    - And the birds are all just standing there.
    - I only gave it one biscuit.
    - I may have agreed to something.
    - I think the first lot you sent are still in there.
    - I wouldn't mind, but we're trying to sell.
    - I've put a towel down.
    - Is that covered by insurance?
    - It was funny for the first week.
    - It's Tuesday in the hall and Friday in here.
    - Mittens went to have a look, and we've only had the collar back.
    - My fillings are getting hot.
    - Oh. Oh, there's two now.
    - Some men in grey have already been round to measure.
    - The children have been drawing it for months.
    - The compass just points at me.
    - The neighbours have started leaving offerings.
    - The priest wouldn't get out of his car.
    - The same thing happened to the last tenants.
    - The taps are running backwards.
    - There's frost on the inside of the oven.
    - We've tried turning it off and on again.
    - Wait. This isn't my house.
    - You'll want to bring a bigger net than you think.
    - Also, should the moon be that close?
  background:
    - a child calmly reciting prime numbers
    - a choir, a long way down
    - a dog barking backwards
    - a kettle that never stops coming to the boil
    - a music box winding down
    - a second voice, saying it all a moment earlier
    - a sound like wet sails
    - an ice-cream van, getting nearer
    - bees
    - church bells, in a town that has none
    - furniture being dragged against a door
    - heavy rain, on a dry night
    - hooves on lino
    - polite applause
    - slow chewing
    - somebody asking who is on the phone, in the caller's voice
    - someone sawing, then stopping to listen
    - the dispatcher's own doorbell
    - the sea, eighty miles inland
    - a party at which nobody is talking
    - three knocks after every lie
    - whale song and a tumble of cutlery
  brush_off:
    - This line is for emergencies.
    - Have you tried a plumber?
    - Very good. Does your mother know you're up?
    - That sounds like a civil matter.
    - Drink some water and go to bed.
    - Ring back if it catches fire.
    - You're the fourth tonight, and it wasn't funny the first time.
    - I'll send the Flying Saucer Squad, shall I?
    - Wasting our time is an offence, you know.
    - Try animal control. They open at nine.
    - Is that you again, Kevin?
    - I don't have a box for that.
    - Halloween was months ago.
    - I'm putting you through to nobody.
    - Please hold.
    - Take it up with your landlord.
    - Lovely. Mind how you go.
    - My shift ends in two minutes.
    - Sell it to the newspapers.
    - No.
aliases: [Emergency call generator, Prank call]
tags: [modern, paranormal]
source: [compendium, unidentified-blog]
credit: The word lists are ours. Hang Ups, and the idea of its dropped calls, are the blog's.

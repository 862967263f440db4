name: Hang Ups
summary: A modern paranormal campaign about answering the emergency calls that nobody believed.
description: |
  Ring the emergency line with a story that sounds like a prank, and the dispatcher will hang up on
  you. But somebody else is listening.

  The players are an independent and thoroughly illegal crew who intercept those dropped calls. When
  one sounds as if it might be true, they turn up at the door and introduce themselves as the
  Special Priority Emergency Services Unit.
system: No particular system
procedure:
  - Make one player this week's Operator. After each mission the job passes to someone else.
  - >-
    Every other player improvises an emergency call. The GM answers as the dispatcher, and cuts each
    one off.
  - >-
    The Operator chooses one. That call is transferred, the scene fades out, and from there the GM
    improvises what is really going on.
  - >-
    The crew goes out. Is there anything there at all? Is it natural or supernatural, and is it
    dangerous? Will the real authorities arrive? Will the tools they brought be enough?
  - >-
    Somehow they have to get paid. They can charge a call-out fee, take the valuables away as
    evidence, or own up to who they are.
sections:
  - name: Sample calls
    text: |
      > "Something's growling in the bushes, and it doesn't sound well. And my neighbour's garage
      > smokes at night."

      > "It's the cocoons. The glowing ones. They come, and they go away again, only now they're
      > hatching."

      > "There are things made of electricity in the computer whenever there's a storm. Uncle Mort
      > has been having dreams. We can't find Mr. Fluffy, and I can smell burning."
includes: [generators/hang-ups-call]
aliases: [Special Priority Emergency Services Unit]
tags: [modern, paranormal]
source: unidentified-blog

name: Campaign Seeds
summary: Eight worlds in a sentence or two apiece, for when the next campaign is a blank page.
roll: d8
rows:
  1: Dwarves rule a land like southern Africa, and their ways are much like those of the Zulu.
  2: >-
    An armada of settlers is crossing an ocean strewn with islands, as the first voyagers crossed
    the Pacific. You are the scouts who sail ahead of it.
  3: There is a mountain so tall that you can climb it to the moon.
  4: >-
    The world is 98% land. All of civilisation huddles round the shore of one equatorial sea, with
    its back to dry plains that nobody has explored. That is where the monsters come from.
  5: One colossal tower of iron, and a whole city hanging on to its struts.
  6: Australia before the colonists, where the legends of the land meet the Cthulhu mythos.
  7: >-
    The world of *Sir Gawain and the Green Knight*, by way of Malory, Dunsany and Wolfe: knights
    larger than life, their oaths and their duels, and the enchantresses they meet.
    [[minigames/duelling-whist]] was made for this one.
  8: >-
    The Rights Economy. A handful of rights holders own everything there is, and bill you each time
    you use it. All you see and hear is overlaid by Inscape, which can blank out a murder and will
    show you adverts unless you pay it not to.
aliases: [Rights Economy, Inscape]
source: [monsters-and-manuals, e-t-smith]
credit: >-
  The first seven seeds come from noisms' blog. The eighth, the Rights Economy with its Inscape, is
  E. T. Smith's.

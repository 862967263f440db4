name: Duelling Whist
summary: Settle a joust, a sword fight or a battle of wills with a pack of cards.
aliases: [Dueling Whist, Knock-out whist]
tags: [cards, duel]
system: Any system
source: [monsters-and-manuals, compendium]
credit: >-
  The game and the cards of both examples come from the blog. The lines of narration, the
  arm-wrestlers' names, the length the table opens with and the size of a short hand are ours.
description: |
  Some contests deserve more than one throw of a die. Put two rivals on either side of a deck of
  cards, and every trick becomes a lance splintered, a yard of ground lost or a stare held a moment
  too long.

  The bones of it are knock-out whist, in which everyone starts with seven cards, a cut picks the
  first trumps and the player on the dealer's left leads. That game is at its best with four or
  more. A duel has two, and a GM to tell the story.

tricks:
  ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king, ace]
  suits: [clubs, diamonds, spades, hearts]
  hands: 3
  lengths:
    - {name: One short hand, hands: 1, hand_size: 3}
    - {name: A trifle, hands: [2, 3]}
    - {name: An epic, hands: [9, 10]}
  edges:
    names_trumps: true
    head_start: 1

  narration:
    trick:
      - "{winner} presses, and {loser} gives an inch."
      - "{loser} makes the right reply, a heartbeat late."
      - "Strength meets strength, and {winner} has a little more of it."
      - "{loser} holds, holds, and then does not."
      - "A move from the first page of the manual, but {winner} does it perfectly."
      - "{loser} sees it coming. It makes no difference."
      - "{winner} sets the pace, and {loser} is breathing hard to match it."
      - "For a moment nothing moves. Then {loser} blinks."
      - "The two are close enough to share a breath, and {loser} breaks away first."
      - "{loser} answers well. {winner} had asked a harder question."
      - "{winner} leans in, and something in {loser} creaks."
      - "An honest exchange, honestly won by {winner}."
      - "A bead of sweat runs into {loser}'s eye at just the wrong time."
      - "{winner} tries the same thing again, only harder."
      - "The onlookers cannot say who had the better of that. {loser} can."
      - "{winner} gains a hair's breadth and refuses to give it back."
    overtaken:
      - "{loser} commits, and {winner} has been waiting for exactly that."
      - "{winner} takes the attack and returns it with interest."
      - "{loser} reaches too far, and {winner} collects."
      - "A fine effort from {loser}. {winner} shows how it should be done."
      - "{winner} gives way just long enough for {loser} to believe it."
      - "{loser} runs into {winner} as into a shut door."
      - "{winner} learned that one as a child, along with the answer to it."
      - "{loser}'s eyes give the plan away, and {winner} gets there first."
      - "The tide runs for {loser}, slackens, and turns."
      - "{winner} weathers it, smiles, and pushes back."
      - "{loser} finds an opening. {winner} left it there on purpose."
      - "{loser}'s friends begin a cheer and have to swallow it."
      - "{winner} lets {loser} do the work, then takes the profit."
      - "It is {loser}'s favourite move, and {winner} has heard all about it."
    trumped:
      - "{winner} does something that no teacher would approve of, and it works."
      - "{loser} has it won, right up until {winner} changes the game."
      - "From somewhere deep down, {winner} finds a reserve nobody suspected."
      - "Luck strolls past {loser} and stands beside {winner}."
      - "{winner} has been saving that one, and {loser} learns why."
      - "{loser} is guarding every door, so {winner} comes in by the window."
      - "A gasp from the crowd. Even {winner} looks surprised."
      - "{winner} remembers an old insult, and {loser} pays for it."
      - "{winner} mutters three words, and {loser} falters."
      - "It should not be possible from there. Nobody has told {winner}."
      - "The light catches {loser} full in the face, just as {winner} intended."
      - "{winner} stakes everything on one mad instant and gets away with it."
      - "{loser} will be arguing for years about whether that was fair."
      - "{winner} stops pretending to be tired."
    unanswered:
      - "{loser} has no answer at all."
      - "{winner} strikes where {loser} never thought to look."
      - "{loser} braces for the wrong thing entirely."
      - "{winner} helps themselves, and {loser} can only watch."
      - "{loser} lets that one go and hopes it looked deliberate."
      - "Nothing in {loser}'s schooling covered this."
      - "{winner} finds time to nod to someone in the crowd."
      - "{loser} flounders. Somewhere, a wager changes sides."
      - "{winner} makes it look like a lesson."
      - "{loser} gives ground to buy a breath."
      - "By the time {loser} has a plan, {winner} has finished."
      - "{loser} tries something hopeful. {winner} ignores it."
      - "{winner} has found a weak spot and is in no hurry to leave it."
      - "{loser}'s second studies the floor."
      - "A doubt creeps up on {loser}, with {winner} close behind it."
      - "{winner} advances like the weather."
      - "{loser} glances away for an instant, and {winner} spends it well."
      - "{loser} grits their teeth and saves their strength for later."
    victory:
      - "{loser} has nothing left to give, and everyone can see it."
      - "It is over. {winner} remembers to breathe."
      - "{loser} yields, with as much grace as can be found at short notice."
      - "They will tell this one for years, and {winner} will be taller every time."
      - "A silence, and then everyone is shouting for {winner}."
      - "{winner} offers a hand. {loser} takes a long while deciding."
      - "{loser} is already thinking about next time."
      - "The wagers are paid, and {winner} will not be buying drinks tonight."

  examples:
    - name: Quick draw
      description: >-
        Bert the Turnipeater, swordsman, and Fred Hogfatbreath, journeyman, race to get a blade
        out. The slower man drinks whatever is left at the bottom of the barrel.
      hands: 1
      names_trumps: Bert
      deals:
        - cards:
            Bert: AH 6C 4C
            Fred: KD 7C AS
          trumps: clubs
          played: [4C 7C, AS 6C, AH KD]
    - name: The arm-wrestle
      description: >-
        Two famous men lock hands across a table, and each has staked his head. We call them
        Aldous Oxwrist and Brannock the Anvil; the names are our own invention.
      hands: 5
      names_trumps: Aldous
      deals:
        - cards:
            Aldous: JD 10C 6C 5C 5S
            Brannock: KC 7C 4C 2C 2S
          trumps: clubs
          played: [5C 7C, KC 6C, 2C 10C, JD 4C, 2S 5S]
        - cards:
            Aldous: QD 10D 7S 6C
            Brannock: JH 9H 5C 3S
          trumps: hearts
          played: [JH 6C, 9H 7S, 5C 10D, 3S QD]

rulings:
  - about: ranks
    text: The ace is the top card of its suit.
  - about: hand size
    text: >-
      The first deal gives each duellist as many cards as the duel has hands, unless the GM picks
      another number.
  - about: deal
    text: Every card goes back into the deck, and it is shuffled afresh, before each hand.
  - about: trumps
    text: >-
      You look at your cards before naming trumps, and then you lead. If the right to name them is
      nobody's, because no one was given it or the hand before was tied, cut the deck for trumps and
      toss a coin for the lead.
  - about: edges
    text: >-
      A head start belongs to the first hand alone. It counts there as if it had been won in play,
      so its owner cannot be knocked out in that hand.
  - about: last hand
    text: >-
      If both duellists come through the last hand, whoever took more tricks in it wins. If they are
      level, play one more hand, of one card each.
not_given:
  - What to do when one duellist hopelessly outclasses the other. The author leaves the question open.

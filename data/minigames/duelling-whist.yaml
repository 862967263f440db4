name: Duelling Whist
summary: Settle a joust, a sword fight or a battle of wills with a pack of cards.
source: monsters-and-manuals

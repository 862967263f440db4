name: Abominable Fancy
summary: A blog with house rules for Ben Milton's *Knave* and *Maze Rats*.
url: https://abominablefancy.blogspot.com/
description: >-
  We draw on two of its posts, "Knaves Death & Dismemberment, Improved" and "Maze Rats by Post".
  The name we use for the blog is taken from its address.

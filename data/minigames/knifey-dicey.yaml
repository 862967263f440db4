name: Knifey-Dicey
summary: Two players stab between their spread fingers, fast, until one quits or bleeds.
source: unidentified-blog

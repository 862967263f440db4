"""Records, dice, mechanics and the loader. Nothing here knows about MkDocs."""

"""The four shapes a game can take, and their exact odds. Games are played in the browser."""

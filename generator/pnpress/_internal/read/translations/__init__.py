"""What there is to translate in a game, what has been, and the edition that this makes."""

"""The places that the buttons can be: the game, its menu, and each list or question."""

"""The state folder: the game in play, what the box remembers, past games and faults."""

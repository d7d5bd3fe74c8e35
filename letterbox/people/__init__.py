"""Who plays: their names, where they sit, their handicaps and their results."""

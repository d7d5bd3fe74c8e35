"""Long trials of the box against kills, power cuts, random presses and the passing of a day."""

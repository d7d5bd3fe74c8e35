"""What every display shows, and the inks, typeface and sketches that they share."""

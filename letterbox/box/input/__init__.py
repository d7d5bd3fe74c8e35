"""From the moves of switches, the knob and USB keys to presses."""

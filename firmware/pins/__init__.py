"""The header's pins: buttons, the knob, lamps and the buzzer."""

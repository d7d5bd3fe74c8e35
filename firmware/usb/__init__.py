"""USB buttons, pads and keyboards, through the kernel's evdev. Only a box with some loads it."""

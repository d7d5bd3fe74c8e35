"""From a `View`, which says what to show, to a one-bit Pillow image."""

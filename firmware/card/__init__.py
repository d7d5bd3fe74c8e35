"""Preparing a Pi's boot partition on another computer. See docs/install/card.md."""

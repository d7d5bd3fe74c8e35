"""The typeface of the kit, the case and the large picture."""

from pathlib import Path

FOLDER = Path(__file__).with_name("fonts")
CAPITALS = 0.68  # their height, as a share of the size

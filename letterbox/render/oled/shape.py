"""The panel's measures, for each of its two heights."""

from typing import NamedTuple

from letterbox.render.oled.bitmap import WIDE
from letterbox.render.oled.text import Box

WIDTH = WIDE
CAPTION_BASELINE = 7
BODY_TOP = 9
ROW = 9  # of small text
CHIP = 7  # the lit square that holds a button's initial
SCROLL_BAR = 4  # the width that it takes from a list
SKETCH = 38  # the width that one takes from a paragraph


class Shape(NamedTuple):
    """What differs between the two heights of panel."""

    height: int
    glass: Box
    board: Box

    @property
    def tall(self) -> bool:
        return self.height == 64

    @property
    def body_height(self) -> int:
        return self.height - ROW - BODY_TOP + (not self.tall)


SHAPES = {
    64: Shape(64, glass=Box(0, 0, 31, 54), board=Box(0, 31, WIDTH, 24)),
    32: Shape(32, glass=Box(0, 0, 19, 32), board=Box(0, 8, WIDTH, 16)),
}

"""Laying pieces out, in points: a screen is at least 1200 by 720 of them, whatever its pixels."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from letterbox.controls import Button
from letterbox.picture.typeface import CAPITALS
from letterbox.render.tv import lettering
from letterbox.render.tv.pieces import Area, Figure, Piece, Plate, Words, digit_width, placed

LEAST, MOST = (1200, 720), (1400, 800)
OVERSCAN = 0.05  # of each side, which a television may cut off
SMALLEST = 26  # its capitals are 10 mm tall on a 32-inch set
SIZES = (220, 180, 150, 124, 104, 88, 74, 62, 52, 44, 38, 34, 30, SMALLEST)
LEADING = 1.24
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    # Each of these gives a strip from that side, and then the rest.

    def cut_left(self, width: float, gap: float = 0) -> "tuple[Box, Box]":
        x, y, whole, height = self
        return Box(x, y, width, height), Box(x + width + gap, y, whole - width - gap, height)

    def cut_right(self, width: float, gap: float = 0) -> "tuple[Box, Box]":
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def cut_top(self, height: float, gap: float = 0) -> "tuple[Box, Box]":
        x, y, width, whole = self
        return Box(x, y, width, height), Box(x, y + height + gap, width, whole - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> "tuple[Box, Box]":
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest


class Target(NamedTuple):
    """What a click there does: it steps through a list, and then presses a button; or types."""

    area: Area
    button: Button | None
    steps: int = 0
    letter: str = ""


class Sheet:
    def __init__(self, size: tuple[int, int]) -> None:
        self.point = min(size[0] / LEAST[0], size[1] / LEAST[1])  # in pixels
        across, down = (side / self.point for side in size)
        width, height = min(across, MOST[0]), min(down, MOST[1])
        whole = Box((across - width) / 2, (down - height) / 2, width, height)
        self.safe = whole.inset(width * OVERSCAN + 2, height * OVERSCAN + 2)
        self.pieces: list[Piece] = []
        self.targets: list[Target] = []

    def area(self, box: Box) -> Area:
        (x, y, width, height), point = box, self.point
        return round(x * point), round(y * point), round(width * point), round(height * point)

    def width(self, text: str, size: int, bold: bool = True) -> float:
        return lettering.width_of(text, self._pixels(size), bold) / self.point

    def wrapped(self, text: str, width: float, size: int, bold: bool) -> tuple[str, ...]:
        return lettering.wrapped(text, width * self.point, self._pixels(size), bold)

    def broken(self, line: str, width: float, size: int, bold: bool) -> list[str]:
        return list(lettering.broken(line, width * self.point, self._pixels(size), bold))

    def words(
        self, text: str, box: Box, size: int, colour: str, bold: bool = True, align: float = CENTRE
    ) -> None:
        """One line, midway down the box, and cut short if it is too long."""
        pixels, (x, _, width, _) = self._pixels(size), self.area(box)
        if text := lettering.shortened(text, width, pixels, bold):
            x += round(align * (width - lettering.width_of(text, pixels, bold)))
            self.pieces.append(placed(Words(text, pixels, bold, colour), x, self._base(box, size)))

    def clock_width(self, time: str, size: int) -> float:
        return sum(self._cells(time, size)) / self.point

    def clock(self, time: str, box: Box, size: int, colour: str, align: float = CENTRE) -> None:
        """Each digit is a piece, so most stay as they are from one second to the next."""
        x, _, width, _ = self.area(box)
        pixels, cells = self._pixels(size), self._cells(time, size)
        x, base = x + round(align * (width - sum(cells))), self._base(box, size)
        for sign, cell in zip(time, cells, strict=True):
            left = x + (cell - lettering.width_of(sign, pixels, True)) // 2
            self.pieces.append(placed(Words(sign, pixels, True, colour), left, base))
            x += cell

    def plate(self, box: Box, colour: str, corner: float = 12) -> None:
        x, y, width, height = self.area(box)
        radius = max(min(round(corner * self.point), height // 2, width // 2), 1)
        self.pieces.append(placed(Plate(width, height, radius, colour), x, y))

    def figure(self, box: Box, draw: Callable[..., None], *details: object) -> None:
        """The largest square in the middle of the box."""
        side = max(int(min(box.width, box.height) * self.point), 1)
        x, y = (each * self.point - side / 2 for each in box.middle)
        self.pieces.append(placed(Figure(side, draw, details), x, y))

    def target(self, box: Box, button: Button | None, steps: int = 0, letter: str = "") -> None:
        self.targets.append(Target(self.area(box), button, steps, letter))

    def _pixels(self, size: int) -> int:
        return max(round(size * self.point), 1)

    def _base(self, box: Box, size: int) -> float:
        return (box.middle[1] + size * CAPITALS / 2) * self.point

    def _cells(self, time: str, size: int) -> list[int]:
        pixels = self._pixels(size)
        digit, colon = digit_width(pixels), lettering.width_of(":", pixels, True)
        return [colon if sign in ":." else digit for sign in time]


@lru_cache(128)
def sizes(most: float) -> tuple[int, ...]:
    """From the largest that is no more than `most`, down to the smallest."""
    return tuple(size for size in SIZES if size <= max(most, SMALLEST))

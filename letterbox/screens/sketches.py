"""The small pictures beside a lesson's words."""

from collections.abc import Callable
from functools import cache

from PIL import Image, ImageDraw

from letterbox.screens.font import HUGE, MEDIUM, SMALL, Face

SIZE = (34, 44)
MIDDLE = 16
CARD = 11

Pen = ImageDraw.ImageDraw


@cache
def sketch(name: str) -> Image.Image:
    """One of `SKETCHES`, or else one or two rows of letter cards."""
    image = Image.new("1", SIZE)
    pen = ImageDraw.Draw(image)
    if name in SKETCHES:
        SKETCHES[name](image, pen)
        return image
    rows = name.split()
    for row, top in zip(rows, (2, 29) if len(rows) > 1 else (15,), strict=False):
        step = min(CARD, (SIZE[0] - 1) // len(row))
        for place, letter in enumerate(row):
            _card(
                image, pen, letter, (SIZE[0] - 1 - step * len(row)) // 2 + place * step, top, step
            )
    if len(rows) > 1:
        _arrow_down(pen, MIDDLE, 17)
    return image


def _centred(image: Image.Image, text: str, x: int, baseline: int, face: Face = SMALL) -> None:
    face.draw(image, text, x - face.measure(text).width // 2, baseline)


def _card(image: Image.Image, pen: Pen, letter: str, x: int, y: int, width: int = CARD) -> None:
    """A dot is a card that lies face down."""
    pen.rectangle((x, y, x + width, y + 12), outline=255)
    if letter == ".":
        pen.rectangle((x + 2, y + 2, x + width - 2, y + 10), fill=255)
    else:
        _centred(image, letter, x + (width + 1) // 2, y + 10)


def _arrow_down(pen: Pen, x: int, y: int) -> None:
    pen.line((x, y, x, y + 8), 255)
    pen.polygon((x - 3, y + 5, x + 3, y + 5, x, y + 8), 255)


def _person(pen: Pen, x: int, y: int) -> None:
    pen.ellipse((x - 4, y, x + 4, y + 8), 255)
    pen.pieslice((x - 7, y + 10, x + 7, y + 24), 180, 360, 255)


def _piece(pen: Pen, x: int, y: int) -> None:
    pen.rectangle((x, y + 3, x + 10, y + 13), 255)
    pen.ellipse((x + 3, y, x + 7, y + 4), 255)
    pen.ellipse((x + 9, y + 6, x + 13, y + 10), 255)
    pen.ellipse((x - 1, y + 6, x + 3, y + 10), 0)


def _tray(pen: Pen) -> None:
    pen.line((2, 30, 2, 42, 30, 42, 30, 30), 255, 2)


def _ring(image: Image.Image, pen: Pen) -> None:
    pen.ellipse((9, 14, 23, 28), outline=255)
    pen.polygon((20, 19, 26, 19, 23, 23), 255)
    for letter, x, baseline in (("R", 16, 11), ("Y", 31, 25), ("G", 16, 38), ("B", 3, 25)):
        _centred(image, letter, x, baseline)


def _think(image: Image.Image, pen: Pen) -> None:
    pen.rounded_rectangle((4, 1, 31, 15), 5, outline=255)
    _centred(image, "CAT", 18, 12)
    pen.ellipse((19, 18, 22, 21), outline=255)
    _person(pen, 11, 24)


def _glass(_: Image.Image, pen: Pen) -> None:
    pen.polygon((5, 3, 27, 3, 17, 22, 27, 41, 5, 41, 15, 22), outline=255)
    pen.polygon((10, 12, 22, 12, 16, 22), 255)
    pen.polygon((7, 40, 25, 40, 16, 33), 255)
    for y in (2, 41):
        pen.line((2, y, 30, y), 255, 2)
    pen.point([(16, y) for y in (25, 28, 31)], 255)


def _counters(_: Image.Image, pen: Pen) -> None:
    pen.ellipse((10, 0, 22, 12), outline=255, width=2)
    pen.ellipse((15, 5, 17, 7), 255)
    _arrow_down(pen, MIDDLE, 15)
    for y in (35, 31, 27):
        pen.ellipse((5, y, 27, y + 7), 0, 255)


def _question(image: Image.Image, pen: Pen) -> None:
    pen.rounded_rectangle((1, 1, 31, 33), 6, outline=255)
    pen.polygon((8, 33, 15, 33, 6, 42), 255)
    _centred(image, "?", 17, 29, HUGE)


def _victory(_: Image.Image, pen: Pen) -> None:
    pen.polygon((2, 3, 10, 3, 16, 21, 22, 3, 30, 3, 20, 30, 12, 30), 255)
    for x in (1, 7, 13):
        pen.ellipse((x, 35, x + 3, 38), 255)
    pen.rectangle((20, 35, 31, 38), 255)


def _put_back(_: Image.Image, pen: Pen) -> None:
    _piece(pen, 10, 0)
    _arrow_down(pen, MIDDLE, 20)
    _tray(pen)


def _take_out(_: Image.Image, pen: Pen) -> None:
    _piece(pen, 10, 0)
    pen.line((MIDDLE, 19, MIDDLE, 34), 255)
    pen.polygon((13, 22, 19, 22, MIDDLE, 19), 255)
    _tray(pen)


def _five(_: Image.Image, pen: Pen) -> None:
    for x, y in ((1, 0), (19, 0), (10, 15), (1, 30), (19, 30)):
        _piece(pen, x, y)


def _life(_: Image.Image, pen: Pen) -> None:
    for x in (2, 16):
        pen.ellipse((x, 8, x + 15, 23), 255)
    pen.polygon((3, 20, 30, 20, 16, 36), 255)
    pen.line((16, 10, 13, 18, 19, 23, 16, 33), 0, 2)


def _pencil(_: Image.Image, pen: Pen) -> None:
    pen.rectangle((1, 6, 24, 41), outline=255)
    for y, length in ((13, 12), (19, 8), (25, 11), (31, 5)):
        pen.line((5, y, 5 + length, y), 255)
    pen.line((31, 12, 18, 31), 255, 4)
    pen.line((18, 31, 15, 35), 255)


def _number(image: Image.Image, pen: Pen) -> None:
    _centred(image, "1", 16, 13, MEDIUM)
    _arrow_down(pen, MIDDLE, 17)
    _centred(image, "12", 16, 42, MEDIUM)


def _turns(_: Image.Image, pen: Pen) -> None:
    _person(pen, 8, 20)
    _person(pen, 25, 20)
    pen.arc((7, 7, 25, 25), 190, 350, 255)
    pen.polygon((22, 13, 28, 13, 25, 17), 255)


SKETCHES: dict[str, Callable[[Image.Image, Pen], None]] = {
    "ring": _ring,
    "think": _think,
    "glass": _glass,
    "counters": _counters,
    "question": _question,
    "victory": _victory,
    "put back": _put_back,
    "take out": _take_out,
    "five": _five,
    "life": _life,
    "pencil": _pencil,
    "number": _number,
    "turns": _turns,
}

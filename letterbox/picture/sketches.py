"""The pictures beside a lesson's words. Each is described here once, for every display's pen."""

from collections.abc import Callable

from letterbox.picture.figures import card, counter, roundel
from letterbox.picture.inks import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    INK,
    PLATE,
    RED,
    SOFT,
    TEAL,
    mix,
    seat_colour,
)
from letterbox.picture.pen import Pen, Point, around

WOOD = mix(GOLD, RED, 0.4)


def sketch(pen: Pen, name: str) -> None:
    """One of `SKETCHES`, or else one or two rows of letter cards."""
    pen.box(PLATE, 0, 0, 100, 100, 8)
    if name in SKETCHES:
        SKETCHES[name](pen)
        return
    rows = name.split()
    for row, y in zip(rows, (23, 77) if rows[1:] else (50,), strict=False):
        size = min(28, 88 / len(row))
        for place, letter in enumerate(row):
            card(pen, letter, 50 + (place - (len(row) - 1) / 2) * size, y, size)
    if rows[1:]:
        _arrow(pen, (50, 42), (50, 58))


def _arrow(pen: Pen, *points: Point) -> None:
    (x0, y0), (x, y) = points[-2:]
    length = abs(complex(x - x0, y - y0)) / 6
    dx, dy = (x - x0) / length, (y - y0) / length
    pen.line(GOLD, 3, *points)
    pen.line(GOLD, 3, (x - dx - dy * 0.8, y - dy + dx * 0.8), (x, y))
    pen.line(GOLD, 3, (x - dx + dy * 0.8, y - dy - dx * 0.8), (x, y))


def _person(pen: Pen, colour: str, x: float, y: float) -> None:
    pen.box(colour, x - 16, y + 12, 32, 22, 10)
    pen.disc(CREAM, x, y, 10)


def _piece(pen: Pen, colour: str, x: float, y: float) -> None:
    pen.box(colour, x - 10, y - 10, 20, 20, 2)
    pen.disc(colour, x, y - 13, 4.5)
    pen.disc(colour, x + 13, y, 4.5)
    pen.disc(PLATE, x - 7, y, 4.5)


def _tub(pen: Pen, *arrow: Point) -> None:
    _piece(pen, TEAL, 49, 25)
    _arrow(pen, *arrow)
    pen.shape(WOOD, [(20, 68), (80, 68), (73, 92), (27, 92)])
    pen.box(GOLD, 17, 65, 66, 6, 3)


def _ring(pen: Pen) -> None:
    _arrow(pen, *(around(50, 50, 14, degrees) for degrees in range(30, 331, 20)))
    for seat in range(1, 5):
        roundel(pen, seat_colour(seat), str(seat), *around(50, 50, 33, 90 * (seat - 1)), 12)


def _think(pen: Pen) -> None:
    pen.box(CREAM, 30, 8, 62, 30, 14)
    pen.words(INK, "CAT", 61, 23, 20)
    pen.disc(CREAM, 50, 44, 3.5)
    pen.disc(CREAM, 43, 50, 2)
    _person(pen, RED, 28, 58)


def _glass(pen: Pen) -> None:
    pen.shape(mix(PLATE, CREAM, 0.3), [(28, 12), (72, 12), (52, 50), (72, 88), (28, 88), (48, 50)])
    pen.shape(GOLD, [(38, 28), (62, 28), (50, 50)])
    pen.shape(GOLD, [(31, 86), (69, 86), (50, 70)])
    pen.line(GOLD, 1.5, (50, 50), (50, 75))
    for y in (8, 86):
        pen.box(WOOD, 22, y, 56, 6, 3)


def _counters(pen: Pen) -> None:
    counter(pen, 50, 22, 15)
    _arrow(pen, (50, 42), (50, 56))
    for x in (28, 72, 50):
        counter(pen, x, 77, 15)


def _question(pen: Pen) -> None:
    pen.box(CREAM, 18, 12, 64, 58, 12)
    pen.shape(CREAM, [(32, 68), (50, 68), (27, 90)])
    pen.words(RED, "?", 50, 41, 56)


def _victory(pen: Pen) -> None:
    pen.shape(RED, [(20, 10), (38, 10), (50, 48), (62, 10), (80, 10), (59, 70), (41, 70)])
    for x in (22, 35, 48):
        pen.disc(GOLD, x, 84, 5)
    pen.box(GOLD, 57, 79, 26, 10, 5)


def _five(pen: Pen) -> None:
    places = (22, 26), (74, 26), (48, 52), (22, 80), (74, 80)
    for colour, place in zip((RED, GOLD, TEAL, GREEN, BLUE), places, strict=True):
        _piece(pen, colour, *place)


def _life(pen: Pen) -> None:
    for x in (34, 66):
        pen.disc(RED, x, 38, 19)
    pen.shape(RED, [(20, 51), (50, 36), (80, 51), (50, 84)])
    pen.line(PLATE, 3.5, (50, 26), (44, 44), (56, 55), (48, 68), (50, 86))


def _pencil(pen: Pen) -> None:
    pen.box(CREAM, 16, 12, 54, 76, 3)
    for y, length in ((27, 32), (40, 22), (53, 28), (66, 14)):
        pen.line(INK, 3, (25, y), (25 + length, y))
    pen.shape(GOLD, [(79, 24), (88, 30), (61, 71), (52, 65)])
    pen.shape(WOOD, [(61, 71), (52, 65), (49, 79)])


def _number(pen: Pen) -> None:
    pen.words(SOFT, "1", 50, 22, 34)
    _arrow(pen, (50, 42), (50, 57))
    pen.words(CREAM, "12", 50, 77, 34)


def _turns(pen: Pen) -> None:
    _person(pen, seat_colour(1), 28, 54)
    _person(pen, seat_colour(2), 72, 54)
    _arrow(pen, *(around(50, 42, 24, degrees) for degrees in range(-70, 71, 14)))


SKETCHES: dict[str, Callable[[Pen], None]] = {
    "ring": _ring,
    "think": _think,
    "glass": _glass,
    "counters": _counters,
    "question": _question,
    "victory": _victory,
    "put back": lambda pen: _tub(pen, (50, 42), (50, 58)),
    "take out": lambda pen: _tub(pen, (50, 58), (50, 42)),
    "five": _five,
    "life": _life,
    "pencil": _pencil,
    "number": _number,
    "turns": _turns,
}

"""Seat cards, which fold to stand and read the same from both sides."""

import textwrap
from collections.abc import Iterator
from dataclasses import replace

from shapely import MultiLineString
from shapely.affinity import rotate

from letterbox.games.seats import Table
from letterbox.kit.faces import BOLD, PLAIN
from letterbox.kit.marks import CENTRE, Mark, Shape, Words, centred
from letterbox.kit.shapes import XY, disc, grid, line, oblong
from letterbox.kit.sheet import TOP, Sheet, framed
from letterbox.picture.inks import GREY, INK, RULE, SEATS, legible_on

COLUMNS, ROWS = 2, 3
CARD = (95, 75)
NAME_ROOM = (46, 13)  # less than there is, since a font that stands in may be wider
LONGEST_WORD = 26  # that is never broken across lines


def seat_sheets(seats: int, names: tuple[str, ...]) -> Iterator[Sheet]:
    for page, first in enumerate(range(1, seats + 1, COLUMNS * ROWS), 1):
        here = range(first, seats + 1)[: COLUMNS * ROWS]
        marks: list[Mark] = []
        for place, seat in enumerate(here):
            row, column = divmod(place, COLUMNS)
            fold = (column + 0.5) * CARD[0], TOP + (row + 0.5) * CARD[1]
            front = list(_side(seat, Table(names), column * CARD[0], fold[1]))
            marks += [*front, *(_turned(mark, fold) for mark in front)]
        rows = len(here[::COLUMNS])
        heights = (TOP + (row + 0.5) * CARD[1] for row in range(rows))
        yield Sheet(
            f"seats-{page}",
            "Seat cards",
            framed("Seat cards", "Cut out, fold across the middle, and set out clockwise.", marks),
            cuts=[grid(COLUMNS, rows, 0, TOP, CARD)],
            folds=[MultiLineString([[(0, y), (COLUMNS * CARD[0], y)] for y in heights])],
        )


def _badge(seat: int, x: float, y: float, radius: float) -> list[Mark]:
    """Seats past the sixth have no colour of their own."""
    colour = SEATS.get(Table().name(seat), RULE)
    return [
        Shape(disc(x, y, radius), colour, INK, radius / 25),
        centred(str(seat), x, y, radius * (1.5 if seat < 10 else 1.2), BOLD, legible_on(colour)),
    ]


def _side(seat: int, table: Table, x: float, y: float) -> Iterator[Mark]:
    usual, middle = Table().name(seat), x + 60
    yield Shape(oblong(x + 3, y + 3, CARD[0] - 6, CARD[1] / 2 - 6, 3), stroke=INK, weight=0.4)
    yield from _badge(seat, x + 18, y + CARD[1] / 4, 11.5)
    yield Shape(line((x + 34, y + 23.5), (x + 86, y + 23.5)), stroke=RULE)
    yield from _name(table.name(seat), middle, y + 19.5)
    if table.name(seat) != usual:
        yield Words(usual, middle, y + 30, 5.5, PLAIN, INK, CENTRE, editable=True)
    elif usual in SEATS:
        yield Words(f"Seat {seat}", middle, y + 30, 5.5, PLAIN, GREY, CENTRE, editable=True)


def _name(name: str, x: float, y: float) -> Iterator[Words]:
    """On as many lines as let it be largest. None of it is left out."""
    narrowest = min(max(map(len, name.split())), LONGEST_WORD)
    ways = (textwrap.wrap(name, width) for width in range(len(name), narrowest - 1, -1))
    lines = max(ways, key=_size)
    size = _size(lines)
    for row, text in enumerate(lines, 1 - len(lines)):
        yield Words(text, x, y + row * size * 1.1, size, BOLD, INK, CENTRE, editable=True)


def _size(lines: list[str]) -> float:
    width, height = NAME_ROOM
    widest = max(BOLD.width(text, 1) for text in lines) or 1  # an accent alone has no width
    return min(width / widest, height / len(lines))


def _turned(mark: Mark, about: XY) -> Mark:
    if isinstance(mark, Shape):
        return replace(mark, figure=rotate(mark.figure, 180, origin=about))
    return replace(mark, x=2 * about[0] - mark.x, y=2 * about[1] - mark.y, upside_down=True)

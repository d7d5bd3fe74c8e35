"""Counters for Anagrams: ten for each seat of the largest table."""

from letterbox.games.seats import MOST_SEATS
from letterbox.kit.marks import Mark, Shape
from letterbox.kit.shapes import disc, grid, star
from letterbox.kit.sheet import TOP, WIDTH, Sheet, framed
from letterbox.picture.inks import GOLD, INK, WHITE, mix

EACH = 10
SIDE = 18.5
EDGE = (WIDTH - EACH * SIDE) / 2


def counter_sheet() -> Sheet:
    marks: list[Mark] = []
    for row in range(MOST_SEATS):
        for column in range(EACH):
            marks += counter(EDGE + (column + 0.5) * SIDE, TOP + (row + 0.5) * SIDE)
    advice = f"Print on card and cut along the lines. A row of {EACH} is one player\u2019s share."
    cuts = [grid(EACH, MOST_SEATS, EDGE, TOP, (SIDE, SIDE))]
    return Sheet("counters", "Counters", framed("Counters", advice, marks), cuts)


def counter(x: float, y: float) -> list[Mark]:
    return [
        Shape(star(x, y, 7.7, 6.8, points=20), GOLD),
        Shape(disc(x, y, 5.4), mix(GOLD, WHITE, 0.75), INK),
        Shape(star(x, y, 4.1, 1.7), INK),
    ]

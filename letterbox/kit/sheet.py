"""A sheet: what is printed, cut and folded. One size of drawing fits on either paper."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from shapely import MultiLineString
from shapely.geometry.base import BaseGeometry

from letterbox.kit.faces import BOLD
from letterbox.kit.marks import CENTRE, RIGHT, Mark, Shape, Words
from letterbox.kit.order import Paper
from letterbox.kit.shapes import XY
from letterbox.picture.inks import GREY, INK

WIDTH, HEIGHT = 190, 259  # leaves 10 mm round the narrower paper and the shorter
MIDDLE = WIDTH / 2
TOP, BOTTOM = 15, 242  # between the heading and the ruler
RULER = 100
INCH = 25.4


@dataclass(frozen=True)
class Sheet:
    name: str  # of its SVG file
    title: str
    marks: Sequence[Mark]
    cuts: Sequence[BaseGeometry] = ()
    folds: Sequence[BaseGeometry] = ()


def margins(paper: Paper) -> XY:
    return (paper.width - WIDTH) / 2, (paper.height - HEIGHT) / 2


def framed(title: str, advice: str, marks: Iterable[Mark]) -> list[Mark]:
    """`marks`, under a heading and over the ruler."""
    heading = [Words(title, 0, 5, 6, BOLD), Words(advice, 0, 10.6, 3.4, colour=GREY)]
    return [*heading, *marks, *ruler()]


def ruler() -> Iterator[Mark]:
    """Millimetres above the line and inches below it."""
    y = HEIGHT - 7
    ticks: list[list[XY]] = [[(0, y), (4 * INCH, y)]]
    for mm in range(RULER + 1):
        ticks.append([(mm, y), (mm, y - (3 if mm % 10 == 0 else 2.1 if mm % 5 == 0 else 1.3))])
    for eighth in range(4 * 8 + 1):
        x = eighth * INCH / 8
        ticks.append([(x, y), (x, y + (3 if eighth % 8 == 0 else 2.1 if eighth % 4 == 0 else 1.3))])
    yield Shape(MultiLineString(ticks), stroke=INK, weight=0.15)
    for mm in range(10, RULER + 1, 10):
        yield Words(str(mm), mm, y - 3.7, 2.5, align=CENTRE)
    for inches in range(1, 5):
        yield Words(str(inches), inches * INCH, y + 5.5, 2.5, align=CENTRE)
    yield Words("mm", 104, y - 3.7, 2.5)
    yield Words("inches", 104, y + 5.5, 2.5)
    yield Words("Letterbox", WIDTH, y - 2.4, 4, BOLD, align=RIGHT)
    advice = (
        "Print at 100%, not \u201cfit to page\u201d,",
        "and check this ruler against a real one.",
    )
    for row, text in enumerate(advice):
        yield Words(text, WIDTH, y + 1.9 + 3.6 * row, 2.9, colour=GREY, align=RIGHT)

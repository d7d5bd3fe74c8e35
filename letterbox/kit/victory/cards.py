"""The players' cards and the solution card."""

from collections.abc import Iterator
from functools import cache

from shapely import MultiLineString, MultiPolygon, Polygon, get_parts
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from letterbox.kit.faces import BOLD, PLAIN
from letterbox.kit.marks import CENTRE, RIGHT, Mark, Shape, Words
from letterbox.kit.shapes import oblong
from letterbox.kit.sheet import MIDDLE, TOP, Sheet, framed
from letterbox.kit.victory.holes import CARD, HOLES
from letterbox.kit.victory.jigsaw import jigsaw
from letterbox.kit.victory.picture import picture
from letterbox.picture.inks import INK, WHITE, mix

EDGE = MIDDLE - CARD.centroid.x
FRAME = oblong(4, 4, 172, 217, 2)
BLEED = 0.6  # so that a cut a little astray leaves no pale edge on a piece


def victory_sheets(count: int, seed: int) -> tuple[Sheet, Sheet]:
    """A player's card, and the solution card, on which the same lines are only printed."""
    # From the inside out, so that a machine never cuts into what it has already set loose.
    seams = MultiLineString(jigsaw(count, seed).seams)
    lines = [_on_sheet(figure) for figure in (seams, *(hole.exterior for hole in HOLES))]
    edge = _on_sheet(CARD.exterior)
    face = [
        *_picture(),
        Words("V for Victory", MIDDLE, TOP + 216, 10, BOLD, align=CENTRE),
        Words(f"{count} pieces, seed {seed}", EDGE + 172, TOP + 217.5, 2.8, PLAIN, align=RIGHT),
    ]
    title = "V for Victory: a player\u2019s card"
    advice = "Paste on card. Cut out the V, dots and dash with a knife, keeping the rest whole."
    card = Sheet("victory-card", title, framed(title, advice, face), [*lines, edge])

    face += [Shape(figure, stroke=INK, weight=0.5) for figure in lines]
    face.append(Words("Solution", MIDDLE, TOP + 44, 8, BOLD, align=CENTRE))
    title = "V for Victory: the solution card"
    advice = "Cut round the edge only. Each player studies it for one glass."
    return card, Sheet("victory-solution", title, framed(title, advice, face), [edge])


def _on_sheet(figure: BaseGeometry) -> BaseGeometry:
    return translate(figure, EDGE, TOP)


@cache
def _picture() -> tuple[Mark, ...]:
    """Pale on the card and strong on the pieces, so that the V stands out and ink is spared."""
    return (*_within(FRAME, 0.68), *_within(MultiPolygon(HOLES).buffer(BLEED), 0))


def _within(window: BaseGeometry, paleness: float) -> Iterator[Shape]:
    for figure, colour in picture():
        parts = get_parts(figure & window)
        if seen := [part for part in parts if isinstance(part, Polygon) and not part.is_empty]:
            yield Shape(_on_sheet(MultiPolygon(seen).simplify(0.02)), mix(colour, WHITE, paleness))

"""The two things that can be put on a sheet."""

from dataclasses import dataclass

from shapely.geometry.base import BaseGeometry

from letterbox.kit.faces import PLAIN, Face
from letterbox.picture.inks import INK
from letterbox.picture.typeface import CAPITALS

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
DASHES = (1.6, 1.2)


@dataclass(frozen=True)
class Shape:
    figure: BaseGeometry
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0.25
    dashed: bool = False


@dataclass(frozen=True)
class Words:
    """One line of text. `y` is its baseline, and `align` the share of it that lies before `x`."""

    text: str
    x: float
    y: float
    size: float
    face: Face = PLAIN
    colour: str = INK
    align: float = LEFT
    upside_down: bool = False
    editable: bool = False  # text even in an SVG, where other words become outlines

    @property
    def width(self) -> float:
        return self.face.width(self.text, self.size)


Mark = Shape | Words


def centred(text: str, x: float, y: float, size: float, face: Face, colour: str = INK) -> Words:
    """With the middle of its capitals on the point."""
    return Words(text, x, y + CAPITALS * size / 2, size, face, colour, CENTRE)

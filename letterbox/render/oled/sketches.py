"""The picture's sketches, in one bit and very few pixels."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw

from letterbox.picture.inks import INK, PLATE
from letterbox.picture.pen import Pen, Point
from letterbox.picture.sketches import SKETCHES
from letterbox.render.oled.font import MEDIUM, SMALL, Face

SIZE = WIDTH, HEIGHT = 34, 44
MIDDLE = 16
CARD = 11


@cache
def sketch(name: str) -> Image.Image:
    """One of `SKETCHES`, or else one or two rows of letter cards."""
    image = Image.new("1", SIZE)
    if rows := _touched_up().get(name):
        image.putdata([255 * (pixel == "#") for row in rows for pixel in row])
    elif name in SKETCHES:
        SKETCHES[name](OneBitPen(image))
    else:
        _cards(image, name.split())
    return image


class OneBitPen(Pen):
    """Every colour is lit but the darkest."""

    def __init__(self, image: Image.Image) -> None:
        self._image, self._draw = image, ImageDraw.Draw(image)

    def shape(self, colour: str, points: Iterable[Point]) -> None:
        self._draw.polygon([_at(*point) for point in points], _ink(colour))

    def disc(self, colour: str, x: float, y: float, radius: float) -> None:
        corners = _at(x - radius, y - radius), _at(x + radius, y + radius)
        self._draw.ellipse(corners, _ink(colour))

    def box(
        self, colour: str, x: float, y: float, width: float, height: float, corner: float = 0
    ) -> None:
        self._draw.rectangle((_at(x, y), _at(x + width, y + height)), _ink(colour))

    def words(self, colour: str, text: str, x: float, y: float, size: float) -> None:
        face, (across, down) = MEDIUM if size > 30 else SMALL, _at(x, y)
        _centred(self._image, text, across, down + face.measure(text).rise // 2, face, _ink(colour))


@cache
def _touched_up() -> dict[str, list[str]]:
    _, *blocks = Path(__file__).with_suffix(".txt").read_text("ascii").split("\n\n")
    return {name: rows for name, *rows in map(str.splitlines, blocks)}


def _at(x: float, y: float) -> tuple[int, int]:
    return round(x * WIDTH / 100), round((HEIGHT - WIDTH) / 2 + y * WIDTH / 100)


def _ink(colour: str) -> int:
    return 0 if colour in (PLATE, INK) else 255


def _cards(image: Image.Image, rows: list[str]) -> None:
    """As with any text, these are set in the panel's own face. A dot is a card lying face down."""
    draw = ImageDraw.Draw(image)
    for row, y in zip(rows, (2, 29) if rows[1:] else (15,), strict=False):
        width = min(CARD, (WIDTH - 1) // len(row))
        for place, letter in enumerate(row):
            x = (WIDTH - 1 - width * len(row)) // 2 + place * width
            draw.rectangle((x, y, x + width, y + 12), outline=255)
            if letter == ".":
                draw.rectangle((x + 2, y + 2, x + width - 2, y + 10), fill=255)
            else:
                _centred(image, letter, x + (width + 1) // 2, y + 10)
    if rows[1:]:
        draw.line((MIDDLE, 17, MIDDLE, 25), 255)
        draw.polygon((MIDDLE - 3, 22, MIDDLE + 3, 22, MIDDLE, 25), 255)


def _centred(
    image: Image.Image, text: str, x: int, baseline: int, face: Face = SMALL, ink: int = 255
) -> None:
    face.draw(image, text, x - face.measure(text).width // 2, baseline, ink)

"""The kit's typefaces. Both formats measure and draw from the same files, so they agree."""

import io
import unicodedata
from collections.abc import Iterator
from functools import cached_property

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from letterbox.picture.typeface import FOLDER

EM = 1000  # font units


class Face:
    def __init__(self, name: str, weight: int) -> None:
        self.name = name
        self.weight = weight
        self.path = FOLDER / f"{name}.ttf"
        self._paths: dict[str, str] = {}

    @cached_property
    def _font(self) -> TTFont:
        return TTFont(io.BytesIO(self.path.read_bytes()))

    @cached_property
    def _glyphs(self) -> dict[str, str]:
        return {chr(code): glyph for code, glyph in self._font.getBestCmap().items()}

    def drawable(self, text: str) -> str:
        """`text`, with each character that this face lacks made plainer, or else left out."""
        plainer = (
            letter if letter in self._glyphs else unicodedata.normalize("NFD", letter)[0]
            for letter in text
        )
        return "".join(letter for letter in plainer if letter in self._glyphs)

    def width(self, text: str, size: float) -> float:
        return sum(map(self._advance, text)) * size / EM

    def outlines(self, text: str) -> Iterator[tuple[int, str]]:
        """Where each letter starts, and its SVG path data: in font units, with y upwards."""
        x = 0
        for letter in text:
            if letter not in self._paths:
                pen = SVGPathPen(self.glyphs, ntos="{:.0f}".format)
                self.draw(letter, pen)
                self._paths[letter] = pen.getCommands()
            yield x, self._paths[letter]
            x += self._advance(letter)

    @property
    def glyphs(self) -> object:
        return self._font.getGlyphSet()

    def draw(self, letter: str, pen: object) -> None:
        """With one of fontTools' pens."""
        self._font.getGlyphSet()[self._glyphs[letter]].draw(pen)

    def subset(self, text: str) -> bytes:
        """A TrueType file that holds just enough to draw `text`."""
        font = TTFont(io.BytesIO(self.path.read_bytes()), recalcTimestamp=False)
        subsetter = Subsetter(Options(name_IDs=["*"]))  # the licence is among the names
        subsetter.populate(text=text)
        subsetter.subset(font)
        file = io.BytesIO()
        font.save(file)
        return file.getvalue()

    def _advance(self, letter: str) -> int:
        """A character that we lack gets a whole em, for whichever font stands in."""
        return int(self._font["hmtx"][self._glyphs[letter]][0]) if letter in self._glyphs else EM


PLAIN = Face("Vollkorn-Regular", 400)
BOLD = Face("Vollkorn-Bold", 700)

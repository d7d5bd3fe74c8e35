"""Bitmap faces. They are drawn pixel for pixel, so a screen is the same on every Pillow."""

import unicodedata
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

FOLDER = Path(__file__).with_name("fonts")
ELLIPSIS = "\u2026"


class Glyph(NamedTuple):
    advance: int
    left: int
    rise: int
    image: Image.Image


class Extent(NamedTuple):
    """The ink of a text: across, above the baseline, and below it."""

    width: int
    rise: int
    drop: int

    @property
    def height(self) -> int:
        return self.rise + self.drop


class Face:
    def __init__(self, name: str) -> None:
        self._path = FOLDER / f"{name}.txt"
        self._glyphs: dict[str, Glyph] = {}
        self.measure = lru_cache(256)(self._measure)

    @cached_property
    def _source(self) -> dict[str, str]:
        lines = (line.partition(" ") for line in self._path.read_text().splitlines())
        return {chr(int(code)): rest for code, _, rest in lines}

    def covers(self, text: str) -> bool:
        return all(letter in self._source for letter in text)

    def shortened(self, text: str, width: int, mark: str = ELLIPSIS) -> str:
        if self.measure(text).width <= width:
            return text
        text = text[:width]  # no letter is narrower than a pixel
        while text and self._measure(text.rstrip() + mark).width > width:
            text = text[:-1]
        return text.rstrip() + mark if text else ""

    def wrapped(self, text: str, width: int) -> list[str]:
        lines: list[str] = []
        for word in text.split():
            if lines and self._measure(f"{lines[-1]} {word}").width <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(self.shortened(word, width))
        return lines

    def draw(self, image: Image.Image, text: str, x: int, baseline: int, ink: int = 255) -> None:
        """Draw with the ink's left edge at `x`."""
        glyphs = [self._glyph(letter) for letter in text]
        x -= glyphs[0].left if glyphs else 0
        for advance, left, rise, shape in glyphs:
            if shape.width:
                image.paste(ink, (x + left, baseline - rise), shape)
            x += advance

    def _measure(self, text: str) -> Extent:
        glyphs = [self._glyph(letter) for letter in text]
        if not glyphs:
            return Extent(0, 0, 0)
        first, last = glyphs[0], glyphs[-1]
        return Extent(
            sum(glyph.advance for glyph in glyphs[:-1]) + last.left + last.image.width - first.left,
            max(glyph.rise for glyph in glyphs),
            max(0, *(glyph.image.height - glyph.rise for glyph in glyphs)),
        )

    def _glyph(self, letter: str) -> Glyph:
        if letter not in self._glyphs:
            bare = unicodedata.normalize("NFKD", letter)[0]
            fields = (self._source.get(letter) or self._source.get(bare, self._source["?"])).split()
            advance, left, rise, width = map(int, fields[:4])
            size = (width + 7) // 8
            rows = [(int(row, 16) << size * 8 - width).to_bytes(size) for row in fields[4:]]
            image = Image.new("1", (width, len(rows)))
            if rows:
                image.frombytes(b"".join(rows))
            self._glyphs[letter] = Glyph(advance, left, rise, image)
        return self._glyphs[letter]


class Stretched(Face):
    """A face made larger than any that was drawn, by so much across and down."""

    def __init__(self, name: str, across: float, down: float) -> None:
        super().__init__(name)
        self._across, self._down = across, down
        self._stretched: dict[str, Glyph] = {}

    def _glyph(self, letter: str) -> Glyph:
        if letter not in self._stretched:
            advance, left, rise, image = super()._glyph(letter)
            if image.width:
                size = round(image.width * self._across), round(image.height * self._down)
                smooth = image.convert("L").resize(size, Image.Resampling.BILINEAR)
                image = smooth.convert("1", dither=Image.Dither.NONE)
            across = round(advance * self._across), round(left * self._across)
            self._stretched[letter] = Glyph(*across, round(rise * self._down), image)
        return self._stretched[letter]


# Drawn at 34, 24, 18 and 14 pixels. OTHER adds Greek and Cyrillic, which SMALL has too.
HUGE, LARGE, MEDIUM, MODEST, OTHER, SMALL = map(
    Face, ("huge", "large", "medium", "modest", "other", "small")
)
CALL = Stretched("huge", 1.12, 1.9)  # "Ready!" fills a panel
GIANT = Stretched("huge", 1.35, 1.35)

"""Bitmap faces. They are drawn pixel for pixel, so a screen is the same on every Pillow."""

import unicodedata
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from letterbox.render.oled.bitmap import TALL, Bitmap, image_of, moved

FOLDER = Path(__file__).with_name("fonts")
ELLIPSIS = "\u2026"
LEFT, BASELINE = 2, 49  # where a text is set before it is moved: no glyph is cut off there


class Glyph(NamedTuple):
    advance: int
    left: int
    right: int
    rise: int
    drop: int
    ink: Bitmap  # on BASELINE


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
        self._line = cache(self._find)
        self._glyph = cache(self._read_glyph)
        self.measure = lru_cache(256)(self._measure)
        self.ink = lru_cache(64)(self._ink)

    @cached_property
    def _source(self) -> bytes:
        return b"\n" + self._path.read_bytes()

    def _find(self, letter: str) -> bytes:
        """Its line, if it has one. A box draws few letters, so the rest are never parsed."""
        source, code = self._source, b"\n%d:" % ord(letter)
        at = source.find(code)
        return source[at + len(code) : source.index(b"\n", at + 1)] if at >= 0 else b""

    def covers(self, text: str) -> bool:
        return all(map(self._line, text))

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
        """As `ink`, but on an image of any size."""
        bitmap = self._set(text)
        stencil = image_of(bitmap, (bitmap.bit_length() // TALL + 1, TALL))
        image.paste(ink, (x - LEFT, baseline - BASELINE), stencil)

    def _ink(self, text: str, x: int, baseline: int) -> Bitmap:
        """With its left edge at `x`."""
        return moved(self._set(text), x - LEFT, baseline - BASELINE)

    def _set(self, text: str) -> Bitmap:
        bitmap, at = 0, LEFT - self._glyph(text[0]).left if text else 0
        for advance, left, _, _, _, ink in map(self._glyph, text):
            bitmap |= ink << (at + left) * TALL
            at += advance
        return bitmap

    def _measure(self, text: str) -> Extent:
        if not text:
            return Extent(0, 0, 0)
        advances, lefts, rights, rises, drops, _ = zip(*map(self._glyph, text), strict=True)
        return Extent(sum(advances[:-1]) + rights[-1] - lefts[0], max(rises), max(0, *drops))

    def _read_glyph(self, letter: str) -> Glyph:
        line = self._line(letter) or self._line(unicodedata.normalize("NFKD", letter)[0])
        fields = (line or self._line("?")).split()
        advance, left, rise, height = map(int, fields[:4])
        columns = [column.zfill(TALL // 4) for column in fields[:3:-1]]
        ink = int(b"".join(columns) or b"0", 16) << BASELINE - rise
        return Glyph(advance, left, left + len(columns), rise, height - rise, ink)


# Drawn at 34, 24, 18 and 14 pixels. OTHER adds Greek and Cyrillic, which SMALL has too.
HUGE, LARGE, MEDIUM, MODEST, OTHER, SMALL = map(
    Face, ("huge", "large", "medium", "modest", "other", "small")
)
CALL, GIANT = Face("call"), Face("giant")  # HUGE, stretched

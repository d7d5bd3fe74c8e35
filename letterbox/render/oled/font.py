"""Bitmap faces. They are drawn pixel for pixel, so a screen is the same on every Pillow."""

import unicodedata
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from operator import itemgetter, sub
from pathlib import Path
from typing import NamedTuple

from PIL import Image

FOLDER = Path(__file__).with_name("fonts")
ELLIPSIS = "\u2026"
STRIDE = 128  # any text that fits a panel is then made of the same blocks


class Glyph(NamedTuple):
    advance: int
    left: int
    rise: int
    width: int
    rows: tuple[int, ...]  # from the top, with a bit for each pixel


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
        self._block = cache(self._join_rows)
        self.measure = lru_cache(256)(self._measure)
        self._stencil = lru_cache(64)(self._cut_stencil)

    @cached_property
    def _source(self) -> bytes:
        return b"\n" + self._path.read_bytes()

    def _find(self, letter: str) -> bytes:
        """Its line, if it has one. A box draws few letters, so the rest are never parsed."""
        source, code = self._source, b"\n%d " % ord(letter)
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
        """Draw with the ink's left edge at `x`."""
        left, rise, stencil = self._stencil(text)
        if stencil.width:
            image.paste(ink, (x + left, baseline - rise), stencil)

    def _cut_stencil(self, text: str) -> tuple[int, int, Image.Image]:
        """With where it begins, and its rise. The whole is put together as one number."""
        inked, at = [], -self._glyph(text[0]).left if text else 0
        for letter in text:
            advance, left, _, width, rows = self._glyph(letter)
            if rows:
                inked.append((at + left, at + left + width, letter))
            at += advance
        if not inked:
            return 0, 0, _image(0, ())
        left = min(inked)[0]
        width = max(map(itemgetter(1), inked)) - left
        stride = -(-width // STRIDE) * STRIDE
        _, rise, drop = self.measure(text)
        whole = 0
        for _, right, letter in inked:
            bits, its_drop = self._block(letter, stride)
            whole |= bits << (drop - its_drop + 1) * stride + left - right
        data = whole.to_bytes((rise + drop) * stride // 8)
        return left, rise, Image.frombytes("1", (width, rise + drop), data, "raw", "1", stride // 8)

    def _join_rows(self, letter: str, stride: int) -> tuple[int, int]:
        """A glyph as one number, with `stride` bits to a row; and its drop."""
        glyph, bits = self._glyph(letter), 0
        for row in glyph.rows:
            bits = bits << stride | row
        return bits, len(glyph.rows) - glyph.rise

    def _measure(self, text: str) -> Extent:
        if not text:
            return Extent(0, 0, 0)
        advances, lefts, rises, widths, rows = zip(*map(self._glyph, text), strict=True)
        width = sum(advances[:-1]) + lefts[-1] + widths[-1] - lefts[0]
        return Extent(width, max(rises), max(0, *map(sub, map(len, rows), rises)))

    def _read_glyph(self, letter: str) -> Glyph:
        bare = unicodedata.normalize("NFKD", letter)[0]
        fields = (self._line(letter) or self._line(bare) or self._line("?")).split()
        advance, left, rise, width = map(int, fields[:4])
        return Glyph(advance, left, rise, width, tuple([int(row, 16) for row in fields[4:]]))


class Stretched(Face):
    """A face made larger than any that was drawn, by so much across and down."""

    def __init__(self, name: str, across: float, down: float) -> None:
        super().__init__(name)
        self._across, self._down = across, down

    def _read_glyph(self, letter: str) -> Glyph:
        advance, left, rise, width, rows = super()._read_glyph(letter)
        if rows:
            size = round(width * self._across), round(len(rows) * self._down)
            smooth = _image(width, rows).convert("L").resize(size, Image.Resampling.BILINEAR)
            width, rows = size[0], _rows(smooth.convert("1", dither=Image.Dither.NONE))
        across = round(advance * self._across), round(left * self._across)
        return Glyph(*across, round(rise * self._down), width, rows)


def _image(width: int, rows: Sequence[int]) -> Image.Image:
    size = -(-width // 8)
    data = b"".join([(row << 8 * size - width).to_bytes(size) for row in rows])
    return Image.frombytes("1", (width, len(rows)), data) if data else Image.new("1", (0, 0))


def _rows(image: Image.Image) -> tuple[int, ...]:
    size, data = -(-image.width // 8), image.tobytes()
    rows = (int.from_bytes(data[at : at + size]) for at in range(0, len(data), size))
    return tuple(row >> 8 * size - image.width for row in rows)


# Drawn at 34, 24, 18 and 14 pixels. OTHER adds Greek and Cyrillic, which SMALL has too.
HUGE, LARGE, MEDIUM, MODEST, OTHER, SMALL = map(
    Face, ("huge", "large", "medium", "modest", "other", "small")
)
CALL = Stretched("huge", 1.12, 1.9)  # "Ready!" fills a panel
GIANT = Stretched("huge", 1.35, 1.35)

"""Cut the box's bitmap faces from the X11 fonts.

sudo apt install pcf2bdf xfonts-75dpi xfonts-100dpi xfonts-base
python -m tools.fonts
"""

import argparse
import gzip
import re
import subprocess
from itertools import starmap
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from letterbox.render.oled.bitmap import TALL, bitmap_of
from letterbox.render.oled.font import FOLDER

ASCII = range(0x20, 0x7F)
LETTERS = {
    *ASCII,
    *range(0xA1, 0x250),  # Latin
    *range(0x386, 0x3CF),  # Greek
    *range(0x400, 0x492),  # Cyrillic
    *range(0x1EA0, 0x1EFA),  # Vietnamese
    *(0x2013, 0x2019, 0x2026),
}
SOURCES = {
    "huge": ("100dpi/helvB24", set(ASCII)),
    "large": ("75dpi/helvB24", LETTERS),
    "medium": ("75dpi/helvB18", LETTERS),
    "modest": ("75dpi/helvB14", LETTERS),
    "other": ("misc/9x18B", LETTERS),
    "small": ("misc/6x9", LETTERS),
}
# Larger than any that was drawn: "huge", by so much across and down. "Ready!" then fills a panel.
STRETCHED = {"call": (1.12, 1.9), "giant": (1.35, 1.35)}
# The small face's stops are heavy and its V is close to its Y, so these are redrawn.
REDRAWN = {  # the rise, and the rows
    ",": (1, ".# #."),
    ".": (1, "#"),
    ":": (4, "# . . #"),
    ";": (4, ".# .. .. .# #."),
    "V": (6, "#...# #...# #...# .#.#. .#.#. ..#.."),
}
GLYPH = re.compile(
    r"ENCODING (\d+).*?DWIDTH (\d+).*?BBX (\d+) (\d+) (-?\d+) (-?\d+)\s+BITMAP(.*?)ENDCHAR", re.S
)


class Glyph(NamedTuple):
    advance: int
    left: int = 0
    rise: int = 0  # above the baseline
    ink: Image.Image | None = None


def cut(bdf: str, wanted: set[int], fixed_pitch: bool) -> dict[int, Glyph]:
    glyphs = {}
    for found in GLYPH.finditer(bdf):
        code, advance, width, height, left, bottom = map(int, found.groups()[:6])
        if code not in wanted:
            continue
        image = Image.frombytes("1", (width, height), bytes.fromhex(found[7]))
        if not (box := image.getbbox()):
            glyphs[code] = Glyph(advance // 2 if fixed_pitch else advance)
            continue
        ink = image.crop(box)
        # Spacing a fixed-pitch face by its ink fits a quarter more on a line.
        advance, left = (ink.width + 1, 0) if fixed_pitch else (advance, left + box[0])
        glyphs[code] = Glyph(advance, left, bottom + height - box[1], ink)
    return glyphs


def redrawn(rise: int, drawing: str) -> Glyph:
    rows = drawing.split()
    ink = Image.new("1", (len(rows[0]), len(rows)))
    ink.putdata([255 * (pixel == "#") for pixel in "".join(rows)])
    return Glyph(ink.width + 1, 0, rise, ink)


def stretched(glyph: Glyph, across: float, down: float) -> Glyph:
    advance, left, rise, ink = glyph
    if ink:
        size = round(ink.width * across), round(ink.height * down)
        smooth = ink.convert("L").resize(size, Image.Resampling.BILINEAR)
        ink = smooth.convert("1", dither=Image.Dither.NONE)
    return Glyph(round(advance * across), round(left * across), round(rise * down), ink)


def line(code: int, glyph: Glyph) -> str:
    """Code, advance, left, rise and height; then its columns, with the lowest bit at the top."""
    advance, left, rise, ink = glyph
    width, height = ink.size if ink else (0, 0)
    bitmap = bitmap_of(ink) if ink else 0
    columns = (f"{bitmap >> x * TALL & (1 << TALL) - 1:x}" for x in range(width))
    return " ".join([f"{code}:", *map(str, (advance, left, rise, height)), *columns]) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts/X11"))
    folder = parser.parse_args().fonts
    faces = {}
    for name, (source, wanted) in SOURCES.items():
        pcf = gzip.decompress((folder / f"{source}.pcf.gz").read_bytes())
        bdf = subprocess.run(["pcf2bdf"], input=pcf, capture_output=True, check=True).stdout
        faces[name] = cut(bdf.decode("latin-1"), wanted, source.startswith("misc"))
    faces["small"] |= {ord(letter): redrawn(*drawing) for letter, drawing in REDRAWN.items()}
    for name, by in STRETCHED.items():
        faces[name] = {code: stretched(glyph, *by) for code, glyph in faces["huge"].items()}
    for name, glyphs in faces.items():
        (FOLDER / f"{name}.txt").write_text("".join(starmap(line, glyphs.items())))


if __name__ == "__main__":
    main()

"""Cut the box's bitmap faces from the X11 fonts.

sudo apt install pcf2bdf xfonts-75dpi xfonts-100dpi xfonts-base
python -m tools.fonts
"""

import argparse
import gzip
import re
import subprocess
from pathlib import Path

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
# The small face's stops are heavy and its V is close to its Y, so these are redrawn.
REDRAWN = {
    ord(","): "3 0 1 2 1 2",
    ord("."): "2 0 1 1 1",
    ord(":"): "2 0 4 1 1 0 0 1",
    ord(";"): "3 0 4 2 1 0 0 1 2",
    ord("V"): "6 0 6 5 11 11 11 a a 4",
}
GLYPH = re.compile(
    r"ENCODING (\d+).*?DWIDTH (\d+).*?BBX (\d+) (\d+) (-?\d+) (-?\d+)\s+BITMAP(.*?)ENDCHAR", re.S
)


def cut(bdf: str, wanted: set[int], fixed_pitch: bool, redrawn: dict[int, str]) -> str:
    """One line a glyph: code, advance, left, rise above the baseline, width, then its rows."""
    lines = []
    for glyph in GLYPH.finditer(bdf):
        code, advance, _, height, left, bottom = map(int, glyph.groups()[:6])
        ink = {
            (x, y)
            for y, row in enumerate(glyph[7].split())
            for x, bit in enumerate(f"{int(row, 16):0{len(row) * 4}b}")
            if bit == "1"
        }
        if code not in wanted:
            continue
        if code in redrawn:
            lines.append(f"{code} {redrawn[code]}")
            continue
        if not ink:
            lines.append(f"{code} {advance // 2 if fixed_pitch else advance} 0 0 0")
            continue
        xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*ink, strict=True))
        rows = [sum(1 << xs[-1] - x for x in xs if (x, y) in ink) for y in ys]
        # Spacing a fixed-pitch face by its ink fits a quarter more on a line.
        advance, left = (len(xs) + 1, 0) if fixed_pitch else (advance, left + xs[0])
        numbers = (code, advance, left, bottom + height - ys[0], len(xs))
        lines.append(" ".join([*map(str, numbers), *(f"{row:x}" for row in rows)]))
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts/X11"))
    folder = parser.parse_args().fonts
    for name, (source, wanted) in SOURCES.items():
        pcf = gzip.decompress((folder / f"{source}.pcf.gz").read_bytes())
        bdf = subprocess.run(["pcf2bdf"], input=pcf, capture_output=True, check=True).stdout
        redrawn = REDRAWN if name == "small" else {}
        text = cut(bdf.decode("latin-1"), wanted, source.startswith("misc"), redrawn)
        (FOLDER / f"{name}.txt").write_text(text)


if __name__ == "__main__":
    main()

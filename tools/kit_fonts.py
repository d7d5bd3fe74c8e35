"""Cut the kit's two faces from Vollkorn.

sudo apt install fonts-vollkorn
python -m tools.kit_fonts
"""

import argparse
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from letterbox.kit.faces import BOLD, PLAIN


def cut(source: Path, target: Path) -> None:
    """Every character, less the alternates and hints that neither format uses."""
    font = TTFont(source, recalcTimestamp=False)
    # Its usual figures are the size of small letters, and the 0 passes for an o.
    lining = {digit: f"{font.getBestCmap()[digit]}.lf" for digit in b"0123456789"}
    for table in font["cmap"].tables:
        table.cmap.update(lining)
    subsetter = Subsetter(Options(layout_features=[], hinting=False, name_IDs=["*"]))
    subsetter.populate(unicodes=font.getBestCmap())
    subsetter.subset(font)
    font.save(target)


def main() -> None:
    parser = argparse.ArgumentParser(description="Cut the kit's faces from Vollkorn.")
    parser.add_argument("--source", type=Path, default=Path("/usr/share/fonts/truetype/vollkorn"))
    source = parser.parse_args().source
    for face in (PLAIN, BOLD):
        cut(source / face.path.name, face.path)


if __name__ == "__main__":
    main()

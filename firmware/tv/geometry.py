"""What the kernel says of the screen that is plugged in."""

import re
from pathlib import Path
from typing import NamedTuple

DEVICE, FACTS = "dev/fb0", "sys/class/graphics/fb0"
# Red, green and blue within a pixel of so many bits, as a Pi's display drivers have them.
MASKS = {16: (0xF800, 0x07E0, 0x001F), 24: (0xFF0000, 0xFF00, 0xFF), 32: (0xFF0000, 0xFF00, 0xFF)}


class Geometry(NamedTuple):
    width: int
    height: int
    bits: int  # to a pixel
    stride: int  # bytes to a row
    inode: int  # early in a boot, another driver takes over under the same name


def geometry(root: Path) -> Geometry | None:
    """None if there is no screen."""
    try:
        modes, bits, stride = (
            (root / FACTS / name).read_text() for name in ("modes", "bits_per_pixel", "stride")
        )
        inode = (root / DEVICE).stat().st_ino
    except OSError:
        return None
    size = re.search(r"(\d+)x(\d+)", modes)
    return Geometry(int(size[1]), int(size[2]), int(bits), int(stride), inode) if size else None

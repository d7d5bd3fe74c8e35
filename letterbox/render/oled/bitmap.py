"""A one-bit picture as one whole number, in which pixel (x, y) is bit `x * TALL + y`.

That is the order of the panel's own memory. `|` lights pixels, `& ~` darkens them, and `^` finds
what has changed, each for less than a call to Pillow costs.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from PIL import Image

Bitmap = int
Point = tuple[int, int]

WIDE, TALL = 128, 64  # a short panel has the upper half
COLUMN_BYTES = TALL // 8
_TOP_ROW = int.from_bytes((1).to_bytes(COLUMN_BYTES) * WIDE)


def dots(points: Iterable[Point]) -> Bitmap:
    bitmap = 0
    for x, y in points:
        bitmap |= 1 << x * TALL + y
    return bitmap


@lru_cache(128)
def block(x: int, y: int, width: int, height: int) -> Bitmap:
    """Less any of it that is off the panel."""
    left, top, right, foot = max(x, 0), max(y, 0), min(x + width, WIDE), min(y + height, TALL)
    if left >= right or top >= foot:
        return 0
    return (_TOP_ROW >> (WIDE - right + left) * TALL) * ((1 << foot) - (1 << top)) << left * TALL


def moved(bitmap: Bitmap, x: int, y: int) -> Bitmap:
    """Likewise."""
    by = x * TALL + y
    return (bitmap << by if by >= 0 else bitmap >> -by) & block(0, y, WIDE, TALL)


def columns_of(bitmap: Bitmap, width: int = WIDE) -> bytes:
    return bitmap.to_bytes(width * COLUMN_BYTES, "little")


def upside_down(bitmap: Bitmap, height: int) -> Bitmap:
    return int.from_bytes(columns_of(bitmap).translate(_bits_reversed()), "big") >> TALL - height


@cache
def _bits_reversed() -> bytes:
    return bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def bitmap_of(image: Image.Image) -> Bitmap:
    columns = image.transpose(Image.Transpose.TRANSPOSE).crop((0, 0, TALL, image.width))
    return int.from_bytes(columns.tobytes("raw", "1;R"), "little")


def image_of(bitmap: Bitmap, size: tuple[int, int] = (WIDE, TALL)) -> Image.Image:
    width, height = size
    data = columns_of(bitmap, width)
    columns = Image.frombytes("1", (height, width), data, "raw", "1;R", COLUMN_BYTES)
    return columns.transpose(Image.Transpose.TRANSPOSE)

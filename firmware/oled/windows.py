"""Which parts of the panel's memory to rewrite, so that the fewest bytes cross the bus."""

import re
from typing import NamedTuple

from PIL import Image

from letterbox.render.oled.frame import Frame

Pages = list[bytes]  # each a strip 8 pixels high, one byte to a column, lowest bit at the top

OVERHEAD = 32  # what another window costs, in bytes: 10 on the bus, and the rest in CPU time
LARGEST = 160  # 15 ms at 100 kHz, which is as long as a new picture should have to wait
_CHANGED = re.compile(rb"[^\0](?:\0{0,%d}[^\0])*" % (OVERHEAD - 1))


class Window(NamedTuple):
    top: int
    bottom: int  # pages and columns both run up to, but not including, the second
    left: int
    right: int

    @property
    def size(self) -> int:
        return (self.bottom - self.top) * (self.right - self.left)

    def serves_for(self, other: "Window") -> bool:
        """Whether filling this window again is cheaper than addressing `other`."""
        return (
            self.top <= other.top < other.bottom <= self.bottom
            and self.left <= other.left < other.right <= self.right
            and self.size < other.size + OVERHEAD
        )


def pack(image: Image.Image) -> Pages:
    count = image.height // 8
    columns = image.transpose(Image.Transpose.ROTATE_270).tobytes()
    return [columns[count - 1 - page :: count] for page in range(count)]


class Packer:
    """Packs frames, keeping the last image packed."""

    def __init__(self) -> None:
        self._image: Image.Image | None = None
        self._packed: Pages = []

    def pack(self, frame: Frame) -> Pages:
        if frame.image is not self._image:
            self._image, self._packed = frame.image, pack(frame.image)
        touched = {y >> 3: bytearray(self._packed[y >> 3]) for _, y in frame.flips}
        for x, y in frame.flips:
            touched[y >> 3][x] ^= 1 << (y & 7)
        return [bytes(touched.get(page, kept)) for page, kept in enumerate(self._packed)]


def changed_windows(shown: Pages, wanted: Pages, across_pages: bool) -> list[Window]:
    windows: list[Window] = []
    for page, (old, new) in enumerate(zip(shown, wanted, strict=True)):
        if old == new:
            continue
        difference = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(len(new))
        for span in _CHANGED.finditer(difference):
            window = Window(page, page + 1, *span.span())
            if not (across_pages and _joined(windows, window)):
                windows.append(window)
    return sorted(windows, key=lambda window: -window.left)  # the words before the glass


def _joined(windows: list[Window], new: Window) -> bool:
    """Spelt out, as it runs many times for each frame."""
    _, bottom, start, end = new
    for index, (top, old_bottom, left, right) in enumerate(windows):
        apart = (old_bottom - top) * (right - left) + end - start + OVERHEAD
        left, right = left if left < start else start, right if right > end else end
        size = (bottom - top) * (right - left)
        if size <= apart and size <= LARGEST:
            windows[index] = Window(top, bottom, left, right)
            return True
    return False

"""Which parts of the panel's memory to rewrite, so that the fewest bytes cross the bus."""

from letterbox.render.oled.bitmap import COLUMN_BYTES, TALL, Bitmap, block, columns_of

# Top, bottom, left and right, each up to but not including the second. Down the panel it counts
# pages: strips 8 pixels high, with a byte to a column. A plain tuple, as each frame makes several.
Window = tuple[int, int, int, int]

OVERHEAD = 32  # what another window costs, in bytes: 10 on the bus, and the rest in CPU time
LARGEST = 160  # 15 ms at 100 kHz, which is as long as a new picture should have to wait
_GAP = bytes(OVERHEAD)


def serves_for(window: Window, other: Window) -> bool:
    """Whether filling `window` again is cheaper than addressing `other`."""
    top, bottom, left, right = window
    first, last, start, end = other
    inside = top <= first and last <= bottom and left <= start and end <= right
    return inside and (bottom - top) * (right - left) < (last - first) * (end - start) + OVERHEAD


def pixels_of(window: Window) -> Bitmap:
    top, bottom, left, right = window
    return block(left, 8 * top, right - left, 8 * (bottom - top))


def filling(window: Window, columns: bytes) -> list[int]:
    """Its part of a picture's `columns`, page by page."""
    top, bottom, left, right = window
    data: list[int] = []
    for page in range(top, bottom):
        data += columns[left * COLUMN_BYTES + page : right * COLUMN_BYTES : COLUMN_BYTES]
    return data


def changed_windows(difference: Bitmap, across_pages: bool) -> list[Window]:
    """From the right, so that the words come before the glass."""
    columns = columns_of(difference, difference.bit_length() // TALL + 1)
    windows: list[Window] = []
    for page in range(COLUMN_BYTES):
        if not (strip := columns[page::COLUMN_BYTES].rstrip(b"\0")):
            continue
        right = -OVERHEAD
        for run in strip.split(_GAP):
            right += OVERHEAD + len(run)
            if width := len(run.lstrip(b"\0")):
                window = page, page + 1, right - width, right
                if not (across_pages and _joined(windows, window)):
                    windows.append(window)
    return sorted(windows, key=lambda window: -window[2]) if windows[1:] else windows


def _joined(windows: list[Window], new: Window) -> bool:
    """Spelt out, as it runs many times for each frame."""
    _, bottom, start, end = new
    for index, (top, old_bottom, left, right) in enumerate(windows):
        apart = (old_bottom - top) * (right - left) + end - start + OVERHEAD
        left, right = left if left < start else start, right if right > end else end
        size = (bottom - top) * (right - left)
        if size <= apart and size <= LARGEST:
            windows[index] = top, bottom, left, right
            return True
    return False

"""The box's letters, dealt out as the kit's cards."""

from collections.abc import Sequence

from letterbox.games.scene import Cards
from letterbox.picture.figures import card
from letterbox.picture.inks import SOFT
from letterbox.render.tv.sheet import CENTRE, LEADING, SMALLEST, Box, Sheet

LARGEST, LEAST = 120, 24
APART = 0.7  # of a card, between two words
LABEL = SMALLEST * LEADING


def height_for(words: Sequence[Cards], box: Box) -> float:
    size, rows = _dealt(words, box)
    return _height(size, rows)


def deal(sheet: Sheet, words: Sequence[Cards], box: Box, align: float = CENTRE) -> None:
    size, rows = _dealt(words, box)
    rest = box.cut_top((box.height - _height(size, rows)) / 2)[1]
    for row in rows:
        place, rest = rest.cut_top(_height(size, [row]), size / 12)
        place = place.cut_left(align * (box.width - size * _length(row)))[1]
        for letters, whose in row:
            word, place = place.cut_left(size * len(letters), size * APART)
            word, label = word.cut_top(size)
            sheet.words(whose and f"for {whose}", label, SMALLEST, SOFT)
            for n, letter in enumerate(letters):
                sheet.figure(Box(word.x + n * size, word.y, size, size), card, letter)


def _dealt(words: Sequence[Cards], box: Box) -> tuple[int, list[list[Cards]]]:
    """A word is split between rows only if its cards would otherwise be too small to read."""
    longest = max(len(word.letters) for word in words)
    for size in range(min(LARGEST, max(int(box.width / longest), 48)), LEAST - 1, -1):
        across, rows = int(box.width / size), [list[Cards]()]
        for letters, whose in words:
            for at in range(0, len(letters), across):
                part = Cards(letters[at : at + across], whose)
                if rows[-1] and _length([*rows[-1], part]) > box.width / size:
                    rows.append([])
                rows[-1].append(part)
        if _height(size, rows) <= box.height:
            break
    return size, rows


def _length(row: list[Cards]) -> float:
    return sum(len(word.letters) for word in row) + APART * (len(row) - 1)


def _height(size: int, rows: list[list[Cards]]) -> float:
    labels = sum(any(word.whose for word in row) for row in rows)
    return size * len(rows) + LABEL * labels + size / 12 * (len(rows) - 1)

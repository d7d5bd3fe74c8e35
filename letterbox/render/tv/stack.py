"""Texts and other things one above another, each as large as the room allows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from letterbox.render.tv.lettering import ELLIPSIS
from letterbox.render.tv.sheet import CENTRE, LEADING, SMALLEST, Box, Sheet, sizes

GAP = 12
SHRINKING = (1, 0.86, 0.72, 0.6, 0.5, 0.4, 0.3, 0.1)


class Text(NamedTuple):
    lines: Sequence[str]  # each begins a line
    size: int  # at most
    colour: str
    bold: bool = True
    wraps: bool = True  # sooner than shrink


class Block(NamedTuple):
    height: float  # at most
    draw: Callable[[Box], None]


class _Set(NamedTuple):
    text: Text
    size: int
    lines: list[str]

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


def stack(
    sheet: Sheet,
    box: Box,
    parts: Sequence[Text | Block | None],
    align: float = CENTRE,
    down: float = CENTRE,
) -> float:
    """Gives the height that they took. Text is cut only if the smallest size will not fit."""
    wanted = [part for part in parts if part and (isinstance(part, Block) or any(part.lines))]
    for share in SHRINKING:
        made = [_fitted(sheet, part, box.width, share) for part in wanted]
        if _height(made) <= box.height:
            break
    while _height(made) > box.height and (texts := [e for e in made if isinstance(e, _Set)]):
        lines = max(texts, key=lambda text: len(text.lines)).lines
        if len(lines) == 1:
            break
        lines[-2:] = [lines[-2] + ELLIPSIS]
    rest = box.cut_top((box.height - _height(made)) * down)[1]
    for part in made:
        place, rest = rest.cut_top(part.height, GAP)
        if isinstance(part, Block):
            part.draw(place)
            continue
        for line in part.lines:
            row, place = place.cut_top(part.size * LEADING)
            sheet.words(line, row, part.size, part.text.colour, part.text.bold, align)
    return _height(made)


def _height(made: Sequence[_Set | Block]) -> float:
    return sum(part.height for part in made) + GAP * max(len(made) - 1, 0)


def _fitted(sheet: Sheet, part: Text | Block, width: float, share: float) -> _Set | Block:
    if isinstance(part, Block):
        return part._replace(height=part.height * max(share, 0.4))
    for size in sizes(part.size * share):
        rows = [row for line in part.lines for row in sheet.wrapped(line, width, size, part.bold)]
        whole = part.wraps or len(rows) <= len(part.lines) or size <= part.size * 0.6
        if whole and all(sheet.width(row, size, part.bold) <= width for row in rows):
            return _Set(part, size, rows)
    rows = [each for row in rows for each in sheet.broken(row, width, SMALLEST, part.bold)]
    return _Set(part, SMALLEST, rows)

"""Where each text of a view goes, on a panel 64 or 32 pixels high.

caption           | glass caption      | caption
one or two lines  | glass seat         | one line
note              | glass time left    | board
hints             | hints              | hints
"""

import unicodedata
from dataclasses import replace
from typing import NamedTuple

from letterbox.screens.fitting import Box, Label, fitted, small
from letterbox.screens.font import HUGE, LARGE, MEDIUM, MODEST, SMALL
from letterbox.screens.picture import Content
from letterbox.screens.view import Cell, View

WIDTH = 128
CAPTION_BASELINE = 7
BODY_TOP = 9
ROW = 9  # of small text
CHIP = 7  # the lit square that holds a button's initial


class Shape(NamedTuple):
    """What differs between the two heights of panel."""

    height: int
    glass: Box
    board: Box

    @property
    def tall(self) -> bool:
        return self.height == 64

    @property
    def body_height(self) -> int:
        return self.height - ROW - BODY_TOP + (not self.tall)


SHAPES = {
    64: Shape(64, glass=Box(0, 0, 31, 54), board=Box(0, 31, WIDTH, 24)),
    32: Shape(32, glass=Box(0, 0, 19, 32), board=Box(0, 8, WIDTH, 16)),
}


def lay_out(view: View, shape: Shape, time_left: str = "") -> list[Label]:
    if view.border:
        hints = _hints(view.hints, shape, 3, WIDTH - 3)
        raised = [label._replace(baseline=label.baseline - 3) for label in hints]
        return fitted(view.lines, Box(3, 2, WIDTH - 6, shape.height - ROW - 5)) + raised
    left = shape.glass.width + 2 if view.sand else 0
    width = WIDTH - left - (4 if view.place and not view.sand else 0)
    body = Box(left, BODY_TOP, width, shape.body_height)
    if view.paragraph:
        labels = _paragraph(view, shape)
    elif shape.tall:
        labels = _tall_body(view, shape, body, time_left)
    else:
        labels = _short_body(view, shape, body, time_left)
    return labels + _hints(view.hints, shape, 0 if shape.tall else left, WIDTH)


def cell_boxes(count: int, shape: Shape) -> list[Box]:
    """One box for each seat on a board."""
    board = shape.board
    most = 6 if shape.tall else 3
    columns = count if count <= most else max(4, -(-count // 3)) if shape.tall else (count + 1) // 2
    width = board.width // columns
    height = board.height if count <= most else 8
    x, y = (board.width - width * columns) // 2, board.y
    return [
        Box(x + n % columns * width, y + n // columns * height, width, height) for n in range(count)
    ]


def _caption(view: View, text: str, left: int) -> Label:
    inset = int(view.alert)
    label = small(text, left + inset, CAPTION_BASELINE, WIDTH - left - 2 * inset)
    return label._replace(inverse=view.alert)


def _timed_caption(view: View, body: Box, time_left: str) -> Label:
    return _caption(view, view.caption if view.alert else f"{time_left}   {view.caption}", body.x)


def _tall_body(view: View, shape: Shape, body: Box, time_left: str) -> list[Label]:
    if time_left and len(view.lines) > 1:  # letters to be read matter more than the digits
        return [_timed_caption(view, body, time_left), *fitted(view.lines, body)]
    labels = [_caption(view, view.caption, body.x)]
    if time_left:
        labels += fitted([time_left], body._replace(y=30, height=24), (HUGE, LARGE, MEDIUM))
        body = body._replace(height=20)
    elif view.board:
        labels += _board(view.board, shape)
        body = body._replace(height=21)
    elif view.note:
        labels.append(small(view.note, body.x, body.y + body.height - 3, body.width))
        body = body._replace(height=body.height - ROW - 1)
    return labels + fitted(view.lines, body)


def _short_body(view: View, shape: Shape, body: Box, time_left: str) -> list[Label]:
    line = " ".join(view.lines)
    if time_left and len(view.lines) > 1:
        return [_timed_caption(view, body, time_left), *fitted([line.replace("- ", "")], body)]
    if view.board:
        line = SMALL.shortened(line, WIDTH // 2)
        caption = SMALL.shortened(view.caption, WIDTH - SMALL.measure(line).width - 10)
        heading = view.caption if view.alert else f"{caption}  {line}"
        return [
            _caption(view, heading, 0),
            *_board(view.board, shape),
        ]
    labels = [_caption(view, view.caption if view.alert else view.note or view.caption, body.x)]
    if time_left:
        room = MEDIUM.measure("0" * (len(time_left) - 1) + ":0").width - 6
        labels += fitted([time_left], body._replace(x=WIDTH - room, width=room), (MEDIUM,))
        body = body._replace(width=body.width - room - 2)
    return labels + fitted([line], body)


def _paragraph_rows(text: View | Content, shape: Shape, hints: bool) -> range:
    """Those left by the caption, a large line and the hints. A short panel has only the hints."""
    first = (3 if text.lines else bool(text.caption)) if shape.tall else 0
    return range(first, (shape.height + 1) // ROW - hints)


def paged(content: Content, height: int) -> list[Content]:
    """`content`, as many times as it takes to show the whole of its paragraph."""
    shape = SHAPES[height]
    if not content.paragraph:
        return [content]
    headings = () if shape.tall else (content.caption, *content.lines)
    lines = SMALL.wrapped(": ".join(filter(None, (*headings, content.paragraph))), WIDTH)
    pages = []
    while lines:
        rows = len(_paragraph_rows(content, shape, hints=True))
        pages.append(replace(content, paragraph=" ".join(lines[:rows])))
        content = replace(content, caption=" ".join(content.lines) or content.caption, lines=())
        lines = lines[rows:]
    return pages


def _paragraph(view: View, shape: Shape) -> list[Label]:
    labels = []
    if shape.tall:
        labels = [_caption(view, view.caption, 0), *fitted(view.lines, Box(0, BODY_TOP, WIDTH, 17))]
    rows = _paragraph_rows(view, shape, any(view.hints))
    lines = SMALL.wrapped(view.paragraph, WIDTH)
    if len(lines) > len(rows):
        lines[len(rows) - 1 :] = [" ".join(lines[len(rows) - 1 :])]
    return labels + [
        small(line, 0, CAPTION_BASELINE + row * ROW, WIDTH, centred=False)
        for row, line in zip(rows, lines, strict=False)
    ]


def _board(cells: tuple[Cell, ...], shape: Shape) -> list[Label]:
    labels = []
    for cell, box in zip(cells, cell_boxes(len(cells), shape), strict=True):
        name = str(cell.seat) + ":" if cell.name == f"Seat {cell.seat}" else cell.name
        if box.height > 2 * ROW:
            name = SMALL.shortened(name, box.width - 3, mark="")
            labels.append(small(name, box.x, box.y + 7, box.width))
            under = Box(box.x + 1, box.y + 10, box.width - 2, 13)
            labels += fitted([cell.value], under, (MEDIUM, MODEST) if len(cells) < 5 else (MODEST,))
            continue
        # Bare capitals have no tails or accents, so rows can lie close.
        name = "".join(unicodedata.normalize("NFD", letter)[0] for letter in name)
        value = SMALL.shortened(cell.value, box.width - 2)
        room = box.width - SMALL.measure(value).width - 7
        short = SMALL.shortened(name.upper()[:3], room, mark="")
        if short.isdigit() and short != str(cell.seat):
            short = ""  # half of "12" would be another seat's number
        text = f"{short} {value}".strip()
        labels.append(small(text, box.x, box.y + box.height // 2 + 3, box.width))
    return labels


def _hints(hints: tuple[str, str, str], shape: Shape, left: int, right: int) -> list[Label]:
    """READY's at the left, TIME's between, MENU's at the right, each after its initial."""
    texts = list(hints)

    def widths() -> list[int]:
        return [
            CHIP + (SMALL.measure(text).width + 2 if text else 0) if hint else 0
            for hint, text in zip(hints, texts, strict=True)
        ]

    for index in (2, 1, 0):  # where room is short, MENU's word is missed least
        if (excess := sum(widths()) + 4 - (right - left)) > 0:
            room = SMALL.measure(texts[index]).width - excess
            texts[index] = "" if index == 2 else SMALL.shortened(texts[index], room)
    ready, time, menu = widths()
    between = min(max((left + right - time) // 2, left + ready + 2), right - menu - 2 - time)
    baseline = shape.height - 2 + (not shape.tall)
    labels = []
    for initial, hint, text, x in zip(
        "RTM", hints, texts, (left, between, right - menu), strict=True
    ):
        if hint:
            inset = (CHIP - SMALL.measure(initial).width) // 2
            labels.append(Label(initial, SMALL, x + inset, baseline, inverse=True))
            labels.append(Label(text, SMALL, x + CHIP + 2, min(baseline, shape.height - 2)))
    return labels

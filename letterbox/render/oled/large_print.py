"""Large print: nothing is in the small face, so a page's texts and buttons take turns.

a line of its caption or notes
the lines; or rows of a text or a board
one button
"""

from collections.abc import Iterator
from itertools import cycle, islice

from letterbox.frozen import replace
from letterbox.picture.scores import Cell
from letterbox.render.oled.font import GIANT, HUGE, MODEST, OTHER, Face
from letterbox.render.oled.shape import WIDTH, Shape
from letterbox.render.oled.text import BIG_FACES, Box, Label, fitted
from letterbox.render.oled.view import View

ROW, BASE = 16, 13
TURN_MS = 1800
CHIP = 18
NO_HINTS = ("", "", "")
FACES = (HUGE, *BIG_FACES)


def is_bare(view: View) -> bool:
    """A name and its time have the panel to themselves."""
    timed = view.watch or (view.sand and (view.digits or view.board))
    return bool(timed and view.lines and not (view.alert or view.rack or view.place))


def turns(view: View, shape: Shape) -> Iterator[tuple[View, int]]:
    """Each has one row for a caption, one page of rows, and one hint."""
    if is_bare(view) or view.clocks or view.call:
        yield view, TURN_MS * (1 + bool(view.board))
        if not view.board or view.call:
            return
        view = replace(view, lines=(), sand=None, watch=None)  # the totals take their turn
    ready, time, menu = view.hints
    hints = (ready, "", ""), ("", time, ""), ("", "", menu)
    buttons = [each for each in hints if any(each)] or [NO_HINTS]
    if view.columns:  # its title is no more than a caption
        view = replace(view, caption=view.caption if view.alert else " ".join(view.lines), lines=())
    captions, pages = _captions(view), _pages(view, shape)
    if _has_top_row(view, shape):
        rounds = max(-(-len(captions) // len(buttons)), 1) * len(buttons)
        feet = list(islice(zip(cycle(captions or [""]), cycle(buttons)), rounds))
    else:
        feet = [(each, NO_HINTS) for each in captions] + [("", each) for each in buttons]
    each_page = len(buttons) if pages[1:] else len(feet)
    for turn in range(max(len(pages) * each_page, len(feet))):
        caption, hint = feet[turn % len(feet)]
        page = pages[turn // each_page % len(pages)]
        ms = TURN_MS if len(buttons) > 1 or not pages[1:] else 2 * TURN_MS
        yield replace(page, caption=caption, hints=hint), ms


def _has_top_row(view: View, shape: Shape) -> bool:
    """If not, captions take their turn with the buttons."""
    return shape.tall and not (view.lines[1:] and not (view.rack and view.rack.giving))


def _face(text: str) -> Face:
    return MODEST if MODEST.covers(text) else OTHER


def _wrapped(text: str) -> list[str]:
    return _face(text).wrapped(text, WIDTH)


def _captions(view: View) -> list[str]:
    if view.rack and view.rack.giving:
        return []
    texts = [view.caption] if view.board else [view.caption, *view.note.split("\n"), view.detail]
    return [row for text in texts for row in _wrapped(text)]


def _pages(view: View, shape: Shape) -> list[View]:
    bare = replace(view, note="", detail="", paragraph="", board=(), sketch="", passing=None)
    pages, rows = [bare] * bool(view.lines or view.rack), 2 if shape.tall else 1
    if view.rack and not (shape.tall or view.rack.giving):
        pages = [replace(bare, lines=(line,)) for line in view.lines]
    lines = _wrapped(view.paragraph)
    for at in range(0, len(lines), rows):
        pages.append(replace(bare, lines=(), paragraph="\n".join(lines[at : at + rows])))
    cells = [each for cell in view.board for each in _cells(cell, view.columns)]
    for at in range(0, len(cells), rows):
        pages.append(replace(bare, lines=(), board=tuple(cells[at : at + rows])))
    return pages or [bare]


def _cells(cell: Cell, columns: tuple[str, ...]) -> list[Cell]:
    """A row of a table is too wide, so its first figure goes with its heading."""
    value = f"{columns[0]} {cell.value}" if len(columns) > len(cell.more) else cell.value
    return [cell._replace(value=value, more=())]


def large_labels(view: View, shape: Shape, time_left: str) -> list[Label]:
    """An accent on a capital would be off the top, so that row comes down to suit."""
    return [
        label._replace(baseline=max(label.baseline, label.face.measure(label.text).rise))
        for label in _labels(view, shape, time_left)
    ]


def _labels(view: View, shape: Shape, time_left: str) -> list[Label]:
    if is_bare(view):
        return _name_and_time(view, shape, time_left)
    top, foot = ROW * _has_top_row(view, shape), shape.height - ROW + BASE
    body = Box(0, top, WIDTH, shape.height - ROW - top)
    labels = [*_hint(view.hints, foot)]
    if view.caption:
        labels.append(_centred(view.caption, BASE if top else foot))
    if view.rack and not (shape.tall or view.rack.giving):
        return [*labels, _centred(view.lines[-1], BASE)]
    if view.rack:
        from letterbox.render.oled.rack import large_rack_labels

        return labels + large_rack_labels(view, view.rack, shape, body)
    for row, text in enumerate(view.paragraph.splitlines()):
        labels.append(Label(text, _face(text), 0, body.y + ROW * row + BASE))
    for row, cell in enumerate(view.board):
        baseline, width = body.y + ROW * row + BASE, MODEST.measure(cell.value).width
        name = _face(cell.name).shortened(cell.name, WIDTH - width - 6)
        labels += [
            Label(name, _face(name), 0, baseline),
            Label(cell.value, MODEST, WIDTH - width, baseline),
        ]
    lines = view.lines if shape.tall else (" ".join(view.lines),) * bool(view.lines)
    return labels + (_large(lines, body) if lines else [])


def _large(lines: tuple[str, ...], box: Box) -> list[Label]:
    """Cut short, sooner than in the small face."""
    labels = fitted(lines, box, FACES)
    if all(label.face in FACES for label in labels):
        return labels
    rows = [row for line in lines for row in _wrapped(line)]
    most = box.height // ROW
    rows = [*rows[: most - 1], " ".join(rows[most - 1 :])][: len(rows)]
    return [_centred(row, box.y + ROW * n + BASE) for n, row in enumerate(rows)]


def _centred(text: str, baseline: int) -> Label:
    face = _face(text)
    text = face.shortened(text, WIDTH)
    return Label(text, face, (WIDTH - face.measure(text).width) // 2, baseline)


def _hint(hints: tuple[str, str, str], baseline: int) -> Iterator[Label]:
    for initial, hint in zip("RTM", hints, strict=True):
        if hint:
            yield Label(initial, MODEST, 2, baseline, inverse=True)
            yield Label(MODEST.shortened(hint, WIDTH - CHIP), MODEST, CHIP, baseline)
            return


def _name_and_time(view: View, shape: Shape, time_left: str) -> list[Label]:
    name, time = Box(0, 0, WIDTH, 31), Box(0, 32, WIDTH, 32)
    if not shape.tall:
        name, time = Box(0, 0, 59, 32), Box(64, 0, 64, 32)
    line = " ".join(view.lines).replace("- ", "")
    labels = fitted([line], name, FACES) + fitted([time_left], time, (GIANT, *FACES))
    if labels[0].face in FACES:
        return labels
    return [_centred(line, BASE), _centred(time_left, shape.height - ROW + BASE)]

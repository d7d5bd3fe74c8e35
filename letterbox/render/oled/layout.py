"""Where each text of a view goes, on a panel 64 or 32 pixels high.

caption           | glass caption      | caption
one or two lines  | glass seat         | one line
note              | glass time left    | board
hints             | hints              | hints
"""

import re
from functools import lru_cache

from letterbox.frozen import replace
from letterbox.games.seats import Name
from letterbox.picture.short_names import alike, told_apart
from letterbox.render.oled.board import TITLE, board_labels, table_labels, totals_labels
from letterbox.render.oled.font import CALL, ELLIPSIS, HUGE, LARGE, MEDIUM, SMALL
from letterbox.render.oled.shape import (
    BODY_TOP,
    CAPTION_BASELINE,
    CHIP,
    ROW,
    SCROLL_BAR,
    SKETCH,
    WIDTH,
    Shape,
)
from letterbox.render.oled.text import Box, Label, fitted, small
from letterbox.render.oled.two_clocks import bare, clock_labels
from letterbox.render.oled.view import View


def lay_out(view: View, shape: Shape, time_left: str = "") -> list[Label]:
    """If a text has to be cut, names that begin alike are shortened first, to what differs."""
    labels = _lay_out(view, shape, time_left)
    names = dict(enumerate(view.names, 1))
    twins = sorted(
        (s for s in names if alike(names[s][:4], s, names)), key=lambda s: -len(names[s])
    )
    for letters in (12, 9, 7, 5, 3) if twins else ():
        if not any(label.text.endswith(ELLIPSIS) for label in labels):
            break
        short = {names[seat]: told_apart(seat, names, letters) for seat in twins}
        labels = _lay_out(_renamed(view, short), shape, time_left)
    return labels


def shows_glass(view: View) -> bool:
    return bool(view.sand) and not (view.clocks or view.board or view.call or view.large_print)


def _renamed(view: View, short: dict[str, str]) -> View:
    def rename(text: str) -> str:
        renamed = re.sub("|".join(map(re.escape, short)), lambda found: short[found[0]], text)
        return type(text)(renamed)  # a `Name` stays one

    caption, note, *lines = map(rename, (view.caption, view.note, *view.lines))
    clocks = tuple(each._replace(name=rename(each.name)) for each in view.clocks)
    return replace(view, caption=caption, note=note, lines=tuple(lines), clocks=clocks)


def _lay_out(view: View, shape: Shape, time_left: str) -> list[Label]:
    if view.call:
        return fitted([view.call], Box(0, 0, WIDTH, shape.height), (CALL, HUGE, LARGE))
    if view.large_print and not view.clocks:
        from letterbox.render.oled.large_print import large_labels

        return large_labels(view, shape, time_left)
    if view.border:
        hints = _hints(view.hints, shape, 3, WIDTH - 3)
        raised = [label._replace(baseline=label.baseline - 3) for label in hints]
        return fitted(view.lines, Box(3, 2, WIDTH - 6, shape.height - ROW - 5)) + raised
    if view.clocks:
        return _two_clocks(view, shape, time_left)
    left = shape.glass.width + 2 if shows_glass(view) else 0
    width = WIDTH - left - (SCROLL_BAR if view.place and not left else 0)
    body = Box(left, BODY_TOP, width, shape.body_height)
    if view.rack:
        from letterbox.render.oled.rack import rack_labels  # a box that is a timer never needs it

        labels = rack_labels(view, view.rack, shape, body, _timed_caption(view, body, time_left))
    elif view.paragraph:
        labels = _paragraph(view, shape)
    elif view.board and view.board[0].more:
        labels = _table(view, shape)
    elif shape.tall:
        labels = _tall_body(view, shape, body, time_left)
    else:
        labels = _short_body(view, shape, body, time_left)
    return labels + _hints(view.hints, shape, 0 if shape.tall else left, WIDTH)


def _two_clocks(view: View, shape: Shape, time_left: str) -> list[Label]:
    labels = clock_labels(view, shape, time_left)
    if bare(view, shape):
        return labels
    if view.board and isinstance(view.lines[0], Name) and not (view.alert or view.said):
        return [*totals_labels(view.board), *labels, *_hints(view.hints, shape, 0, WIDTH)]
    name = " ".join(view.lines)
    named = shape.tall or view.alert or view.said or not isinstance(view.lines[0], Name)
    caption = _caption(view, view.caption if named else f"{name}: {view.caption}", 0)
    return [caption, *labels, *_hints(view.hints, shape, 0, WIDTH)]


def _table(view: View, shape: Shape) -> list[Label]:
    if view.alert:
        return [
            _caption(view, view.caption, 0),
            *table_labels(view.board, view.columns, shape, False),
        ]
    heading = Label(SMALL.shortened(" ".join(view.lines), TITLE), SMALL, 0, CAPTION_BASELINE)
    return [heading, *table_labels(view.board, view.columns, shape, True)]


def _caption(view: View, text: str, left: int) -> Label:
    inset = int(view.alert)
    label = small(text, left + inset, CAPTION_BASELINE, WIDTH - left - 2 * inset)
    return label._replace(inverse=view.alert)


def _timed_caption(view: View, body: Box, time_left: str) -> Label:
    return _caption(
        view, view.caption if view.alert else f"{time_left}   {view.caption}".strip(), body.x
    )


def _tall_body(view: View, shape: Shape, body: Box, time_left: str) -> list[Label]:
    if time_left and len(view.lines) > 1:  # letters to be read matter more than the digits
        return [_timed_caption(view, body, time_left), *fitted(view.lines, body)]
    labels = [_caption(view, view.caption, body.x)]
    if view.board:
        labels += board_labels(view.board, shape)
        body = body._replace(height=21)
        if time_left:
            room = _room_for(time_left)
            labels += fitted([time_left], body._replace(x=body.width - room, width=room), (MEDIUM,))
            body = body._replace(width=body.width - room - 4)
    elif time_left:
        labels += fitted([time_left], body._replace(y=30, height=24), (HUGE, LARGE, MEDIUM))
        body = body._replace(height=20)
    elif view.note or view.detail:
        for text in filter(None, (view.detail, view.note)):
            labels.append(small(text, body.x, body.y + body.height - 3, body.width))
            body = body._replace(height=body.height - ROW)
        body = body._replace(height=body.height - 1)
    return labels + fitted(view.lines, body)


def _short_body(view: View, shape: Shape, body: Box, time_left: str) -> list[Label]:
    line = " ".join(view.lines)
    if time_left and len(view.lines) > 1:
        return [_timed_caption(view, body, time_left), *fitted([line.replace("- ", "")], body)]
    if view.board:
        line = SMALL.shortened(line, WIDTH // 2)
        caption = time_left or view.note or view.caption
        caption = SMALL.shortened(caption, WIDTH - SMALL.measure(line).width - 10)
        heading = view.caption if view.alert else f"{caption}  {line}"
        return [
            _caption(view, heading, 0),
            *board_labels(view.board, shape),
        ]
    urgent = view.alert or view.said
    labels = [_caption(view, view.caption if urgent else view.note or view.caption, body.x)]
    if time_left:
        room = _room_for(time_left)
        labels += fitted([time_left], body._replace(x=WIDTH - room, width=room), (MEDIUM,))
        body = body._replace(width=body.width - room - 2)
    return labels + fitted([line], body)


def _room_for(time_left: str) -> int:
    """The same whatever its digits, so that what is beside it holds still."""
    return MEDIUM.measure("0" * (len(time_left) - 1) + ":0").width - 6


def paragraph_rows(view: View, shape: Shape) -> range:
    """Those left by the caption, a large line and the hints. A short panel has only the hints."""
    first = (3 if view.lines else bool(view.caption)) if shape.tall else 0
    return range(first, (shape.height + 1) // ROW - any(view.hints))


def indent(view: View, shape: Shape) -> int:
    """A short panel has no room for a sketch."""
    return SKETCH * bool(view.sketch and shape.tall)


def _paragraph(view: View, shape: Shape) -> list[Label]:
    labels, left = [], indent(view, shape)
    if shape.tall:
        caption = _caption(replace(view, alert=view.alert or bool(left)), view.caption, 0)
        labels = [caption, *fitted(view.lines, Box(0, BODY_TOP, WIDTH, 17))]
    rows = paragraph_rows(view, shape)
    lines = SMALL.wrapped(view.paragraph, WIDTH - left)
    return labels + [
        small(line, left, CAPTION_BASELINE + row * ROW, WIDTH - left, centred=False)
        for row, line in zip(rows, lines, strict=False)
    ]


@lru_cache(16)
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

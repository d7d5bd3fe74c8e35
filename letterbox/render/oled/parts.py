"""A page that is too much for the panel is shown a part at a time, round and round."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import starmap
from typing import NamedTuple

from letterbox.frozen import replace
from letterbox.render.oled.board import seats_on_a_page
from letterbox.render.oled.counters import passing_ends
from letterbox.render.oled.font import ELLIPSIS, SMALL
from letterbox.render.oled.layout import indent, paragraph_rows
from letterbox.render.oled.shape import WIDTH, Shape
from letterbox.render.oled.view import View

LOOK_MS = 2000  # for any part of a text
LETTER_MS = 60  # and for each of its letters, at a child's pace
BOARD_MS = 4000
NO_HINTS = ("", "", "")


class Part(NamedTuple):
    view: View
    ms: int


def part_at(view: View, shape: Shape, now: int) -> tuple[View, int | None]:
    """Of a text or a board: the part on show, and when the next takes over."""
    first, *others = parts = parts_of(view, shape)
    if not others:
        return first.view, None
    left = -(max(now - view.since, 0) % sum(part.ms for part in parts))
    for part in parts:
        if (left := left + part.ms) > 0:
            break
    return part.view, now + left


@lru_cache(2)
def parts_of(view: View, shape: Shape) -> tuple[Part, ...]:
    """After a result come its honour, and the evening's standings."""
    pages = [view]
    if view.honour and not view.alert:
        pages.append(replace(view, caption=view.honour, note="", alert=True, passing=None))
    if view.standings:
        caption, tonight = view.caption if view.alert else "Wins so far", ("Tonight",)
        bare = replace(view, note="", detail="", columns=(), passing=None, winners=())
        pages.append(replace(bare, caption=caption, lines=tonight, board=view.standings))
    first, *others = (part for page in pages for part in _of_page(page, shape))
    if pages[1:] and not view.large_print:  # for any counters to land, and the result to sink in
        first = first._replace(ms=max(passing_ends(view) - view.since, 0) + first.ms)
    return first, *others


def _of_page(view: View, shape: Shape) -> Iterable[Part]:
    if view.large_print:
        from letterbox.render.oled.large_print import turns

        return starmap(Part, turns(view, shape))
    if view.rack:
        return _of_note(view, shape)
    if view.paragraph:
        return _of_text(view, shape)
    return _of_board(view, shape) if view.board else [Part(view, BOARD_MS)]


def _of_text(view: View, shape: Shape) -> Iterator[Part]:
    """A short panel keeps its hints for the last part, so that nobody is led to press too soon."""
    headings = () if shape.tall else (view.title, *view.lines)
    text, width = ": ".join(filter(None, (*headings, view.paragraph))), WIDTH - indent(view, shape)
    while len(lines := SMALL.wrapped(text, width)) > len(paragraph_rows(view, shape)):
        part = view if shape.tall else replace(view, hints=NO_HINTS)
        *whole, last = lines[: min(len(paragraph_rows(part, shape)), len(lines) - 1)]
        last = SMALL.wrapped(last, width - SMALL.measure(ELLIPSIS).width - 1)[0]
        shown = " ".join([*whole, last])
        yield _timed(replace(part, paragraph=shown + ELLIPSIS))
        text = " ".join(text.split()[len(shown.split()) :])
        caption = view.caption if view.alert or view.said else " ".join(view.lines) or view.caption
        view = replace(view, caption=caption, lines=())
    yield _timed(replace(view, paragraph=text))


def _of_note(view: View, shape: Shape) -> Iterator[Part]:
    """Under letters in play."""
    from letterbox.render.oled.rack import note_room

    rows, width = note_room(view, shape)
    notes = view.note.split("\n") if view.rack and not view.rack.giving else []
    for lines in (SMALL.wrapped(note, width) for note in notes):
        for at in range(0, len(lines), rows):
            note = " ".join(lines[at : at + rows])
            yield Part(replace(view, note=note), LOOK_MS // 2 + LETTER_MS * len(note))
    if not (any(notes) and shape.tall):
        yield Part(replace(view, note=""), LOOK_MS)


def _timed(view: View) -> Part:
    return Part(view, LOOK_MS + LETTER_MS * len(view.paragraph))


def _of_board(view: View, shape: Shape) -> Iterator[Part]:
    """The part with most of the winners is first."""
    count = -(-len(view.board) // seats_on_a_page(view.board, shape))
    each = -(-len(view.board) // count)
    boards = [view.board[at : at + each] for at in range(0, len(view.board), each)]
    first = boards.index(max(boards, key=lambda part: sum(c.seat in view.winners for c in part)))
    for board in boards[first:] + boards[:first]:
        yield Part(view if count == 1 else replace(view, board=board, passing=None), BOARD_MS)

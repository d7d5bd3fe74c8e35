"""The middle of the picture, where the page on top has its say."""

from functools import partial

from firmware.tv import figures
from firmware.tv.cards import deal, height_for
from firmware.tv.colours import SOFT
from firmware.tv.lists import draw_list, entries_of
from firmware.tv.sheet import LEFT, SMALLEST, Box, Sheet, sizes
from firmware.tv.sketches import sketch
from firmware.tv.stack import GAP, Block, Text, stack
from letterbox.box.buttons import READY
from letterbox.kit.inks import CREAM, GOLD, RED
from letterbox.screens.picture import Call, Content, Listing


def draw_scene(sheet: Sheet, content: Content, time: str, urgent: bool, box: Box) -> None:
    """Its cards, if it has any, are already on the table."""
    clock = Block(190, partial(_clock, sheet, time, urgent)) if time else None
    lines = Text(() if content.cards else content.lines, 88, CREAM, wraps=False)
    # Beside a board, the note is only a shorter caption.
    notes = None if content.board else Text((content.note, content.detail), 30, SOFT, bold=False)
    stack(sheet, box, [Text((content.caption,), 38, GOLD), lines, clock, notes])


def draw_win(sheet: Sheet, content: Content, box: Box) -> None:
    rosette = Block(270, lambda place: sheet.figure(place, figures.rosette))
    parts: list[Text | Block] = [
        rosette,
        Text((content.note or content.caption,), 38, SOFT),
        Text(content.lines, 104, CREAM, wraps=False),
        Text((content.honour,), 44, GOLD),
    ]
    stack(sheet, box, parts)


def draw_call(sheet: Sheet, call: Call, box: Box) -> None:
    sheet.plate(box, GOLD, 28)
    sheet.plate(box.inset(10, 10), CREAM if call.lit else RED, 20)
    stack(sheet, box.inset(30, 30), [Text((call.words,), 220, RED if call.lit else CREAM)])


def draw_choice(sheet: Sheet, listing: Listing, time: str, urgent: bool, box: Box) -> None:
    entries = entries_of(listing)
    if time:
        clock, box = box.cut_top(104, GAP)
        _clock(sheet, time, urgent, clock)
    title = Text((listing.title,), 44, GOLD, wraps=False)
    height = stack(sheet, box._replace(height=70), [title], LEFT, 0)
    box = box.cut_top(height, GAP)[1]
    draw_list(sheet, entries, box, READY)


def draw_text(sheet: Sheet, content: Content, box: Box) -> None:
    """The whole of it, however many pages the OLED needs."""
    whole, listing = content.whole or content, content.listing
    entries = [entry._replace(note="") for entry in entries_of(listing)] if listing else []
    if len(entries) > 3:
        side, box = box.cut_left(320, 3 * GAP)
        draw_list(sheet, entries, side, None)
    elif len(entries) > 1:
        foot, box = box.cut_bottom(40 * len(entries), GAP)
        draw_list(sheet, entries, foot, None)
    if listing and (pages := listing.entries.count(here := listing.entries[listing.at])) > 1:
        foot, box = box.cut_bottom(34)
        page = listing.at - listing.entries.index(here) + 1
        sheet.words(f"Page {page} of {pages} on the small screen", foot, SMALLEST, SOFT, False)
    top: Text | Block = Text(whole.lines, 74, CREAM, wraps=False)
    if whole.cards:
        height = height_for(whole.cards, box._replace(height=110))
        top = Block(height, partial(deal, sheet, whole.cards))
    picture = Block(250, lambda place: sheet.figure(place, sketch, whole.sketch))
    caption, text = Text((whole.caption,), 52, GOLD), Text((whole.paragraph,), 44, CREAM, False)
    stack(sheet, box, [caption, top, picture if whole.sketch else None, text])


def _clock(sheet: Sheet, time: str, urgent: bool, box: Box) -> None:
    """In the last seconds it is dark on light, as the OLED is."""
    fitting = (s for s in sizes(box.height * 0.95) if sheet.clock_width(time, s) <= box.width - 24)
    size = next(fitting, SMALLEST)
    if urgent:
        sheet.plate(box, CREAM, 20)
    sheet.clock(time, box, size, RED if urgent else CREAM)

"""A whole list at once: in a column, in several, or packed like words on a page."""

from itertools import groupby
from typing import NamedTuple

from firmware.tv import figures
from firmware.tv.colours import PLATE, SOFT
from firmware.tv.sheet import CENTRE, LEFT, SMALLEST, Box, Sheet, sizes
from letterbox.box.buttons import Button
from letterbox.kit.inks import CREAM, GOLD, INK
from letterbox.screens.picture import Listing

ROW = 1.42  # times the size of its text
PADDING, GAP = 12, 6
NOTES_FROM = 700  # a list this wide has each entry's note beside it


class Entry(NamedTuple):
    label: str
    note: str
    seat: int
    steps: int  # from where the list stands; none for the entry that it is on


def entries_of(listing: Listing) -> list[Entry]:
    """The pages of one text are one entry."""
    entries = []
    for listed, run in groupby(enumerate(listing.entries), key=lambda each: each[1]):
        places = [at for at, _ in run]
        entries.append(Entry(*listed, 0 if listing.at in places else places[0] - listing.at))
    return entries


def has_room_for_notes(entries: list[Entry], box: Box) -> bool:
    fits = box.width >= NOTES_FROM and len(entries) * SMALLEST * ROW <= box.height
    return fits and any(entry.note for entry in entries)


def draw_list(sheet: Sheet, entries: list[Entry], box: Box, takes: Button | None) -> None:
    """A click on an entry goes to it, and presses `takes`."""
    notes = has_room_for_notes(entries, box)
    size, places = _in_columns(sheet, entries, box, notes) or _packed(sheet, entries, box)
    widest = max(_width(sheet, entry, size) for entry in entries)
    for entry, place in zip(entries, places, strict=True):
        if place is None:
            continue
        here, narrow = entry.steps == 0, place.width < 130
        sheet.plate(place.inset(0, 2), GOLD if here else PLATE, 9)
        sheet.target(place, takes, entry.steps)
        place = place.inset(PADDING / 2 if narrow else PADDING)
        if entry.seat:
            chip, place = place.cut_left(size * 1.1, 8)
            sheet.figure(chip, figures.seat, entry.seat)
        if notes and widest + sheet.width(entry.note, SMALLEST, False) < place.width:
            aside = place.cut_left(widest)[1]
            sheet.words(entry.note, aside, SMALLEST, INK if here else SOFT, False, LEFT)
        align = CENTRE if narrow else LEFT
        sheet.words(entry.label, place, size, INK if here else CREAM, align=align)


def note_is_beside(sheet: Sheet, entries: list[Entry], box: Box, entry: Entry) -> bool:
    if not has_room_for_notes(entries, box):
        return False
    size = (_in_columns(sheet, entries, box, True) or (SMALLEST,))[0]
    widest = max(_width(sheet, each, size) for each in entries)
    return widest + sheet.width(entry.note, SMALLEST, False) < box.width - 2 * PADDING


def _width(sheet: Sheet, entry: Entry, size: int) -> float:
    return sheet.width(entry.label, size) + 2 * PADDING + 2 + (size * 1.1 + 8) * bool(entry.seat)


def _in_columns(
    sheet: Sheet, entries: list[Entry], box: Box, notes: bool
) -> tuple[int, list[Box | None]] | None:
    if len(entries) > 12 and sum(len(entry.label) for entry in entries) < 3 * len(entries):
        return None  # letters and numbers read better across
    for size in sizes(34 if notes else 44):
        for columns in (1,) if notes else (1, 2, 3):
            rows, width = -(-len(entries) // columns), (box.width + GAP) / columns - GAP
            # In one column there is nothing to be gained by packing, so long labels are cut.
            narrow = max(_width(sheet, entry, size) for entry in entries) <= width
            if rows * size * ROW <= box.height and (narrow or (columns, size) == (1, SMALLEST)):
                height = min(box.height / rows, size * 1.65)
                return size, [
                    Box(box.x + n // rows * (width + GAP), box.y + n % rows * height, width, height)
                    for n in range(len(entries))
                ]
    return None


def _packed(sheet: Sheet, entries: list[Entry], box: Box) -> tuple[int, list[Box | None]]:
    """What will not fit even so is shown a screenful at a time."""
    for size in sizes(44):
        height, row, x, places = size * 1.5, 0, 0.0, []
        for entry in entries:
            width = min(max(_width(sheet, entry, size), size * 1.9), box.width)
            if x + width > box.width:
                row, x = row + 1, 0
            places.append((row, Box(box.x + x, box.y, width, height)))
            x += width + GAP
        if (row + 1) * height <= box.height:
            break
    rows = max(int(box.height / height), 1)
    at = next(row for (row, _), entry in zip(places, entries, strict=True) if not entry.steps)
    return size, [
        place._replace(y=box.y + row % rows * height) if row // rows == at // rows else None
        for row, place in places
    ]

"""The two plainest pages: a list, and a question."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from letterbox.box.desk import Act, Desk, Key, Page, Screen
from letterbox.controls import MENU, NEXT, PREVIOUS, READY, TIME, Button
from letterbox.frozen import replace
from letterbox.games.seats import NOBODY
from letterbox.picture.table import Content, Listed, Listing


class Item(NamedTuple):
    label: str
    act: Act
    note: str = ""
    seat: int = NOBODY
    content: Content | None = None  # shown in place of the label
    hint: str = "OK"
    detail: str = ""
    ahead: str = ""  # what comes next, for a display that shows one item at a time
    shorter: tuple[str, ...] = ()  # these three are as in `Content`
    growing: bool = False
    runs_on: bool = False


def listing(title: str, items: Sequence[Item], at: int) -> Listing:
    def listed(item: Item) -> Listed:
        if (content := item.content) is None:
            return _plainly_listed(item.label, item.note, item.detail, item.runs_on, item.seat)
        label, *named = filter(None, (item.label, heading(content, title)))
        note = ". ".join(
            filter(None, (*named, _joined(content.note, content.detail, content.runs_on)))
        )
        return Listed(label, "" if content.clock else note, item.seat)

    return Listing(title, tuple(map(listed, items)), at)


@lru_cache(64)  # each step through a list asks again for all of it
def _plainly_listed(label: str, note: str, detail: str, runs_on: bool, seat: int) -> Listed:
    return Listed(label, _joined(note, detail, runs_on), seat)


def _joined(note: str, detail: str, runs_on: bool) -> str:
    return (", " if runs_on else ". ").join(filter(None, (note, detail)))


def heading(content: Content, title: str = "") -> str:
    """What to call a page in a list that has this title, without saying the title twice."""
    parts = (part for part in (content.caption, " ".join(content.lines)) if part not in ("", title))
    return content.heading or " \u00b7 ".join(parts) or title


def stepping(step: Callable[[int], None]) -> dict[Button, Key]:
    """The keys that move through a list, either way."""
    onward = Key("Next", partial(step, 1))
    return {MENU: onward, NEXT: onward, PREVIOUS: Key("", partial(step, -1))}


class Choice(Page):
    """A list, one item at a time: READY takes it, MENU shows the next, TIME goes back."""

    scrolls = typing = False
    type_letter: Callable[[str], None] | None = None
    type_digit: Callable[[int], None] | None = None
    way_out = "Cancel"  # beside "Next", "Back" would promise the item before

    def __init__(self, desk: Desk, caption: str, items: Sequence[Item] = (), index: int = 0):
        self.desk = desk
        self.caption = caption
        self.index = index
        self._items = items

    def items(self) -> Sequence[Item]:
        return self._items

    def screen(self) -> Screen:
        items = self.items()
        index = self.index % len(items)
        item = items[index]
        keys: dict[Button, Key] = {each.seat: Key("", each.act) for each in items if each.seat}
        keys[READY] = Key(item.hint, item.act)
        if self.desk.can_go_back:
            keys[TIME] = Key(self.way_out, self.desk.back)
        if len(items) > 1:
            keys |= stepping(lambda by: setattr(self, "index", (index + by) % len(items)))
        content = item.content or Content(
            self.caption,
            (item.label,),
            item.note,
            detail=item.detail or item.ahead,
            shorter=item.shorter,
            growing=item.growing,
        )
        lamps = (item.seat,) if item.seat else ()
        place = (index, len(items)) if len(items) > 1 else None
        content = replace(content, place=place, listing=listing(self.caption, items, index))
        return Screen(
            content,
            keys,
            lamps,
            self.scrolls,
            self.type_letter,
            self.typing,
            type_digit=self.type_digit,
        )


@dataclass(eq=False, repr=False)
class Question(Page):
    """READY is yes, and TIME is no."""

    desk: Desk
    content: Content
    yes: Act
    no: Act | None = None

    def screen(self) -> Screen:
        keys: dict[Button, Key] = {
            READY: Key("Yes", self.yes),
            TIME: Key("No", self.no or self.desk.back),
        }
        return Screen(self.content, keys)


def ask(desk: Desk, caption: str, lines: tuple[str, ...], yes: Act) -> Act:
    return lambda: desk.open(Question(desk, Content(caption, lines), yes))

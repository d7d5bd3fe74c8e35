"""Pages to read through."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from letterbox.box.desk import Act, Desk, Key, Page, Screen
from letterbox.box.game_picture import content_of
from letterbox.box.pages.choice import heading
from letterbox.controls import MENU, NEXT, PREVIOUS, READY, TIME, Button
from letterbox.frozen import replace
from letterbox.games.scene import Read
from letterbox.picture.table import Listed, Listing


class Reading:
    """READY reads on, and after the last page does `then`. TIME turns back, or does `skip`.

    Pages that were opened from a list have no `menu`, as that would close the list.
    """

    def __init__(
        self,
        desk: Desk,
        read: Read,
        then: Act,
        back: Act | None = None,
        skip: Act | None = None,
        last: str = "OK",
        menu: bool = True,
    ) -> None:
        table = desk.referee.table
        self._pages = [content_of(scene, desk.referee, table) for scene in read.pages]
        self._listed = tuple(Listed(heading(page)) for page in self._pages)
        self._last, self._menu = last, menu
        self._desk, self._then, self._back, self._skip = desk, then, back, skip

    def screen(self, at: int, turn_to: Callable[[int], None]) -> Screen:
        last = at == len(self._pages) - 1
        keys: dict[Button, Key] = {
            READY: Key(self._last, self._then)
            if last
            else Key("Read on", partial(turn_to, at + 1)),
            MENU: Key("Menu", self._desk.open_menu),
        }
        if not self._menu:
            keys[MENU] = keys[READY]._replace(label="Next")
        for button, page in ((PREVIOUS, at - 1), (NEXT, at + 1)):
            if 0 <= page < len(self._pages):
                keys[button] = Key("", partial(turn_to, page))
        if self._skip:
            keys[TIME] = Key("No tips", self._skip)
        elif back := partial(turn_to, at - 1) if at else self._back:
            keys[TIME] = Key("Back", back)
        elif not last:
            keys[TIME] = Key("Skip", self._then)
        return Screen(replace(self._pages[at], listing=Listing("", self._listed, at)), keys)


@dataclass(eq=False, repr=False)
class Reader(Page):
    """A `Reading` as a page of its own."""

    reading: Reading
    at: int = 0

    def screen(self) -> Screen:
        return self.reading.screen(self.at, partial(setattr, self, "at"))

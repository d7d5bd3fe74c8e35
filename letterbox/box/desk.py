"""The one owner of the stack of pages. Pages ask it to open and close, and never see the stack."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import field
from typing import ClassVar, NamedTuple

from letterbox.box.input.buttons import Buttons, button_pins
from letterbox.box.input.usb_keys import ENTER
from letterbox.box.referee import Referee
from letterbox.config.builds import Config
from letterbox.controls import PREVIOUS, Button, button_name
from letterbox.frozen import frozen
from letterbox.picture.table import Content

Act = Callable[[], None]


class Key(NamedTuple):
    """What a button does now. Its label is the hint, so the two cannot disagree."""

    label: str
    act: Act
    any_moment: bool = False


@frozen
class Screen:
    """A page as it is now: what it says, what each button does, and which lamps are lit."""

    content: Content
    keys: Mapping[Button, Key] = field(default_factory=dict)
    lamps: tuple[int, ...] = ()
    scrolls: bool = False  # holding MENU steps through it
    type_letter: Callable[[str], None] | None = None  # for a keyboard
    typing: bool = False  # on a keyboard, R, T and M are letters like any other
    types_late: bool = False  # as `any_moment` is for a key
    type_digit: Callable[[int], None] | None = None  # in place of any seat's button on that key


class Page(ABC):
    """A place that the buttons can be: the game, a list, a question."""

    ASIDE: ClassVar[bool] = False  # it, and all that opens from it, is not about the game in play

    @abstractmethod
    def screen(self) -> Screen:
        """This changes nothing. Only a key's act does."""


class Homes(NamedTuple):
    """The pages that the desk opens by itself."""

    play: Callable[["Desk"], Page]
    menu: Callable[["Desk", bool], Page]
    games: Callable[["Desk"], Page]
    coach: Callable[["Desk"], Page | None]


class Desk:
    """The game, the pages that lie on top of it, and what they need to act."""

    def __init__(self, referee: Referee, config: Config, buttons: Buttons, homes: Homes) -> None:
        self.referee, self.config, self.buttons = referee, config, buttons
        self.said = ""  # a word for the caption, for a moment
        self.about: int | None = None  # the seat that it concerns
        self.news = ""  # shown until the next press
        self.off = False
        self.table_known = self.evening_begun = False  # since the box was switched on
        self.joined = 0  # the highest seat whose button was pressed in the list of games
        self.typed_on = False  # by the simulator's keyboard
        self.no_tips = False  # until the next press, as Time has just been called
        self.play = homes.play(self)
        self._homes = homes
        self._pages: list[Page] = []
        self._menu: Page | None = None

    @property
    def top(self) -> Page:
        return self._pages[-1] if self._pages else self.play

    @property
    def can_go_back(self) -> bool:
        return bool(self.referee.match) or len(self._pages) > 1

    @property
    def steps_back(self) -> bool:
        """Whether this box can go through a list both ways."""
        on_usb = any(each.button == PREVIOUS.name for each in self.referee.memory.usb)
        return on_usb or bool(self.config.knob.pins) or PREVIOUS in button_pins(self.config.buttons)

    @property
    def keyboard(self) -> bool:
        return self.typed_on or any(each.code in ENTER for each in self.referee.memory.usb)

    def carry_on_the_evening(self) -> None:
        """A game that is played with no question asked shows that its table is still there."""
        if not self.evening_begun:
            self.table_known = self.evening_begun = True

    @property
    def seat_buttons(self) -> int:
        """How many there are, from the first seat's on."""
        on_usb = {each.button for each in self.referee.memory.usb}
        count = len(self.config.buttons.seats)
        while button_name(count + 1) in on_usb:
            count += 1
        return count

    @property
    def in_menu(self) -> bool:
        return self._menu in self._pages

    @property
    def aside(self) -> bool:
        return any(page.ASIDE for page in self._pages)

    def open(self, page: Page) -> None:
        self._pages.append(page)

    def open_alone(self, page: Page) -> None:
        """In place of all the others, with the game paused."""
        self.referee.pause()
        self._pages = [page]

    def open_menu(self, at_switch_on: bool = False) -> None:
        self.referee.pause()
        self._menu = self._homes.menu(self, at_switch_on)
        self._pages = [self._menu]

    def open_games(self) -> None:
        self.open(self._homes.games(self))

    def swap(self, page: Page) -> None:
        self._pages[-1] = page

    def back(self) -> None:
        self._pages.pop()
        if not self._pages:
            self.referee.resume()

    def back_to(self, page: Page) -> None:
        del self._pages[0 if page is self.play else self._pages.index(page) + 1 :]

    def close(self, page: Page) -> None:
        """With all that lie on it."""
        del self._pages[self._pages.index(page) :]

    def clear(self) -> None:
        self._pages.clear()

    def done(self, said: str = "", about: int | None = None) -> None:
        """Return to the game, and carry on."""
        self.clear()
        self.said, self.about = said, about
        self.referee.resume()

    def settle(self) -> None:
        """After any change: with no game there is a list of games, and in a pause the menu."""
        match = self.referee.match
        if not self._pages and match is None:
            self.open_games()
        elif not self._pages and match and match.paused:
            self.open_menu()
        elif not self._pages and not self.no_tips:
            with self.doing_without("Fault in the tips"):
                self._coach()

    def _coach(self) -> None:
        if tips := self._homes.coach(self):
            if self.referee.running:
                self.referee.pause()  # coaching never costs sand
            self.said = ""
            self.open(tips)

    def switch_off(self) -> None:
        self.referee.pause()
        if not self.referee.playing:
            self.referee.new_evening()
            self.table_known = False
        self.off = True

    @contextmanager
    def doing_without(self, news: str) -> Iterator[None]:
        """For a part of a page that a fault must not take the whole page down with."""
        try:
            yield
        except Exception as fault:
            self.referee.faults.append(fault)
            self.news = news

"""The picture of the table: all that the box publishes, as frozen values and not yet as text.

Each display lays it out for itself. Times are on the box's clock, and a clock that runs is given
by when it began or ends, so the picture holds still while the sand falls.
"""

from dataclasses import field
from typing import NamedTuple

from letterbox.frozen import frozen
from letterbox.games.glass import SECOND, TENTH, clock_face, exact_left
from letterbox.games.scene import Cards, Score, Take
from letterbox.games.seats import NOBODY
from letterbox.picture.light import Light


@frozen
class Sand:
    """A glass."""

    length: int
    still: int = 0  # the sand left, when it does not run
    ends: int | None = None

    def left(self, now: int) -> int:
        return self.still if self.ends is None else min(max(self.ends - now, 0), self.length)


@frozen
class Watch:
    """A clock that counts up."""

    still: int = 0
    began: int | None = None

    def run(self, now: int) -> int:
        return self.still if self.began is None else max(now - self.began, 0)


class SeatClock(NamedTuple):
    """One of two players' clocks, when both are shown."""

    seat: int
    name: str
    clock: Sand | Watch
    playing: bool
    overtime: bool = False
    note: str = ""

    def shown(self, now: int) -> str:
        if isinstance(self.clock, Sand):
            return exact_left(self.clock.left(now))
        return "+" * self.overtime + clock_face(self.clock.run(now))

    def tenth_after(self, now: int) -> int | None:
        """When it next shows another tenth of a second, if it is so low."""
        ends = self.clock.ends if isinstance(self.clock, Sand) else None
        if ends is None or not 0 < ends - now <= 10 * SECOND:
            return None
        return now + (ends - now - 1) % TENTH + 1


class Passing(NamedTuple):
    """Counters on their way, one after another, each from one seat to another."""

    counters: tuple[tuple[int, int], ...]
    since: int
    totals: tuple[tuple[int, int], ...] = ()  # each seat's, once they have all landed


class Payment(NamedTuple):
    """Counters that changed hands. Either end may be the box."""

    payer: int
    payee: int
    counters: int
    reason: str


class Paid(NamedTuple):
    """All that the latest move to pay anything paid."""

    payments: tuple[Payment, ...]
    since: int


class Call(NamedTuple):
    """'Ready!' or 'Time!', which takes over a display for a moment."""

    words: str
    lit: bool  # it flashes


class Standing(NamedTuple):
    """One seat's place on a board."""

    seat: int
    name: str
    score: Score


class Listed(NamedTuple):
    label: str
    note: str = ""
    seat: int = NOBODY


class Listing(NamedTuple):
    """The whole of a list."""

    title: str
    entries: tuple[Listed, ...]
    at: int


class Rack(NamedTuple):
    """The letters that a word may be given from, and the word so far. All are capitals."""

    letters: str  # a space is a gap
    giving: bool = False  # the word has been begun
    spelt: str = ""
    offer: str = ""  # what READY would add
    blanks: int = 0  # letters to come after those
    used: tuple[int, ...] = ()  # places in `letters`
    lit: tuple[int, ...] = ()  # likewise
    numbers: tuple[tuple[int, int], ...] = ()  # a place, and the seat whose button takes it
    endless: bool = False  # they are from the alphabet, and are never used up
    whole: bool = False  # READY would give the word


@frozen
class Content:
    """What the page on top has to say, all of it. A display that is too small shows it in parts."""

    caption: str = ""
    lines: tuple[str, ...] = ()
    note: str = ""
    paragraph: str = ""
    board: tuple[Standing, ...] = ()
    clock: Sand | Watch | None = None
    place: tuple[int, int] | None = None  # in a list: this one, from 0, of so many
    border: bool = False
    detail: str = ""  # under the note
    sketch: str = ""  # beside the paragraph
    honour: str = ""  # a first win, a new champion or a record
    standings: tuple[Standing, ...] = ()  # this evening's wins, after a result
    columns: tuple[str, ...] = ()  # as in a `Scene`
    clocks: tuple[SeatClock, ...] = ()  # in place of the lines and `clock`, where digits are shown
    shorter: tuple[str, ...] = ()  # other wordings of the note, for want of room; longest first
    growing: bool = False  # the first line is being spelt
    rack: Rack | None = None
    # The rest is for a large display.
    heading: str = ""  # what to call it in a list, if not by its caption and lines
    runs_on: bool = False  # the detail goes on with the note's sentence
    cards: tuple[Cards, ...] = ()  # in place of the lines
    listing: Listing | None = None
    winners: tuple[int, ...] = ()  # on the page that announces them
    concerns: tuple[int, ...] | None = None  # the seats, if not those whose lamps are lit
    counted: str = ""  # what the board counts, if the caption alone says so
    laid: tuple[tuple[int, tuple[str, ...]], ...] = ()  # each seat's words; a team is NOBODY
    take: Take | None = None  # the latest of those
    by_turn: tuple[tuple[int, ...], ...] = ()  # the scores of each seat on the board


@frozen
class Seat:
    number: int
    name: str
    counters: int | None  # or words, lives or points; None in a game that has none
    used: Watch
    wins: int  # this evening, before this game
    role: str = ""  # such as "Director" or "out"
    solved: bool | None = None  # None if nothing has been said
    bank: Sand | None = None


@frozen
class InPlay:
    """The game, whichever page is on top of it."""

    name: str
    title: str
    phase: str
    seat: int
    paused: bool
    clock: Sand | Watch | None
    seats: tuple[Seat, ...]
    winners: tuple[int, ...]
    counted: str = ""  # what its counters are called
    box_counters: int | None = None  # if the box is a player
    periods_in_hand: bool = False


@frozen
class TablePicture:
    game: InPlay | None = None
    content: Content = field(default_factory=Content)
    hints: tuple[str, str, str] = ("", "", "")  # READY, TIME, MENU
    said: str = ""  # what has just been done
    about: str = ""  # the name of whoever that concerns
    alert: str = ""  # a warning; several take turns
    call: Call | None = None
    last_seconds: bool = False
    passing: Passing | None = None
    lamps: tuple[int, ...] = ()
    light: Light = Light.FULL
    volume: int = 0
    digits: bool = True
    large_print: bool = False
    upside_down: bool = False
    off: bool = False  # the table has asked to switch off
    concerns: tuple[int, ...] = ()  # the seats whose turn it is, or that the page is about
    aside: bool = False  # the page is not about the game
    paid: Paid | None = None
    spelling: bool = False  # a word or a name, which a keyboard could type
    counting: bool = False  # likewise, a number
    since: int = 0  # when this text or board came up

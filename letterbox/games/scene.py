"""What a game shows, and what it offers the buttons. Plain data: the box decides how it looks.

A game may list more than is legal. The box drops whatever the rules would refuse, so the screen
cannot advertise a move that does not work.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import field
from typing import NamedTuple

from letterbox.frozen import frozen
from letterbox.games.seats import NOBODY, Table, listed

GOOD = ("word", "admitted")
VERDICTS = (*GOOD, "rare", "name", "unfit", "unknown")
SHORT_NAME = 8  # letters; a longer one needs its line to itself
LARGEST = 99_999  # number in a command


class Command(NamedTuple):
    """One line of a record, less its time."""

    verb: str
    seat: int = NOBODY
    number: int = 0
    word: str = ""  # in lower case, A to Z
    verdict: str = ""  # on that word, one of `VERDICTS`. The box fills it in
    turn: int = 0  # an earlier one of that seat's, from 1


@frozen
class Option:
    label: str
    action: "Action"
    seat: int = NOBODY  # this seat's button picks it from a list
    note: str = ""
    any_moment: bool = False  # means the same just after the sand runs out, so is never "late"


@frozen
class Several:
    """Commands given at one instant."""

    commands: tuple[Command, ...]


@frozen
class Ask:
    """A question. READY is yes; TIME goes back."""

    caption: str
    lines: tuple[str, ...]
    yes: "Action"


@frozen
class Choose:
    """A list to pick from. If the rules allow only one option, it is taken without asking."""

    question: str
    options: tuple[Option, ...]
    pauses: bool = True  # the glass, meanwhile


@frozen
class Count:
    """A number to enter, which completes `command`."""

    question: str
    command: Command


@frozen
class Points:
    """A turn's score to dial on the pad, which completes `command`."""

    question: str
    command: Command


@frozen
class Length:
    """A length of time to pick, whose seconds complete `command`."""

    question: str
    command: Command


@frozen
class Arrange:
    """Seats to put in order. Each is given `place` with its place, and the first then `begin`."""

    seats: tuple[int, ...]
    place: str
    begin: str


@frozen
class Read:
    """Pages to read. Their buttons are the box's: onward and back."""

    pages: tuple["Scene", ...]
    after: Command | Several | None = (
        None  # given first; the glass then runs on while they are read
    )


@frozen
class Beginning:
    """Letters to spell. The dictionary says whether a word begins so, and that picks the move."""

    letters: int  # how many are expected
    shortest: int  # word that counts
    yes: Option
    no: Option
    whole: Option  # if the letters are themselves a word


@frozen
class LookUp:
    """The dictionary, with the game paused."""


@frozen
class Admit:
    """The table admits the word that was just refused, and it is given again."""


Action = (
    Command
    | Several
    | Ask
    | Choose
    | Count
    | Points
    | Length
    | Arrange
    | Read
    | Beginning
    | LookUp
    | Admit
)


@frozen
class Spell:
    """A word that may be given now: typed, or picked from `letters`. All are in capitals."""

    letters: str  # as they lie. The whole alphabet is never used up
    give: Callable[[str], Action]
    least: int
    most: int
    occasion: object = None  # when it changes, a word that was half given is dropped
    label: str = ""  # on READY, which begins the picking. With none, it can only be typed
    caption: str = ""  # while it is being given
    stem: str = ""  # it must begin so; `least` and `most` do not count these letters
    words: tuple["Cards", ...] = ()  # all the letters of one of these may be used too
    waits_for: int = NOBODY  # a seat whose glass is topped up as each letter is picked
    at_once: bool = False  # the picking has begun
    any_moment: bool = False  # as in `Option`


@frozen
class Change:
    """Counters to be gained, or lost."""

    by: int


@frozen
class TimeUsed:
    ms: int


@frozen
class TimeLeft:
    ms: int


@frozen
class Overtime:
    ms: int


@frozen
class Figures:
    """A row of a table."""

    values: tuple[int | TimeUsed, ...]


@frozen
class Owing:
    """Counters held, and those to come or go when the round closes."""

    held: int
    by: int


Score = (
    int | Change | Owing | TimeUsed | TimeLeft | Figures | str
)  # text is for a word, such as "out"


class Dial(NamedTuple):
    """One seat's own clock. For the seat whose glass runs, the glass gives the time."""

    time: TimeLeft | TimeUsed | Overtime
    note: str = ""


class Cards(NamedTuple):
    """Letters that the box has laid out."""

    letters: str
    whose: str = ""  # if they are not for everyone


class Take(NamedTuple):
    """A word made from the pool, and perhaps from an `old` one that `owner` had."""

    seat: int
    word: str
    owner: int = NOBODY
    old: str = ""


@frozen
class Scene:
    """What a game asks to have shown in one state, and what it offers each button there."""

    caption: str  # small, for the person at the buttons
    lines: tuple[str, ...]  # large, for the table: one beside a board, otherwise one or two
    note: str = ""  # with a `spell`, it may be several, a line each
    paragraph: str = ""  # small, under one large line or none
    board: Mapping[int, Score] = field(default_factory=dict)  # for each seat
    glass: bool = False
    ready: Option | None = None
    time: Option | None = None
    seats: Mapping[int, Option] = field(default_factory=dict)
    lamps: tuple[int, ...] = ()
    offer: Ask | Read | None = None  # put to the table first, and only once
    detail: str = ""  # under the note, where there is room
    sketch: str = ""  # beside the paragraph
    cards: tuple[Cards, ...] = ()  # the letters in `lines`, for a display that can draw cards
    concerns: tuple[int, ...] | None = None  # the seats it is about, if not those of `lamps`
    counted: str = ""  # a heading for the board
    columns: tuple[
        str, ...
    ] = ()  # headings, if its scores are `Figures`; the first may be left out
    dials: Mapping[int, Dial] = field(default_factory=dict)  # of two seats, in place of the glass
    spell: Spell | None = None
    laid: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # words; a team is NOBODY
    take: Take | None = None  # the latest of those
    by_turn: Mapping[int, tuple[int, ...]] = field(default_factory=dict)  # each seat's scores


def who(
    question: str, verb: str, seats: Iterable[int], table: Table, pauses: bool = True
) -> Choose:
    """Give `verb` to one of `seats`."""
    return which_seat(question, seats, table, lambda seat, _: Command(verb, seat), pauses)


def which_seat(
    question: str,
    seats: Iterable[int],
    table: Table,
    action: Callable[[int, str], Action],
    pauses: bool = True,
) -> Choose:
    """`action` says what follows, from the seat and its name."""
    named = ((seat, table.name(seat)) for seat in seats)
    return Choose(question, tuple(Option(n, action(s, n), s) for s, n in named), pauses)


def board(values: Mapping[int, int], signed: bool = False) -> dict[int, Score]:
    return {seat: Change(value) if signed else value for seat, value in values.items()}


def result(
    winners: tuple[int, ...],
    scores: Mapping[int, Score],
    table: Table,
    drawn: bool = False,
    unit: str = "",
    how: str = "",
) -> Scene:
    """The last scene: who won, and `how`, or else by how many of the `unit`."""
    numbers = {seat: score for seat, score in scores.items() if isinstance(score, int)}
    best = numbers.get(winners[0]) if winners and unit else None

    def so_many(count: int) -> str:
        one = unit.lower().removesuffix("s").replace("live", "life")
        return f"{count} {one if abs(count) == 1 else unit.lower()}"

    if drawn or not winners:
        caption = "Nobody wins" if best is None else f"All tie on {so_many(best)}"
        return Scene(caption, ("A draw" if drawn else "No winner",), board=scores, lamps=winners)
    if winners[1:]:
        line = "A tie!" if winners[2:] else listed(map(table.name, winners))
        caption = f"{len(winners)} share the win" + (best is not None) * f", on {best}"
        return Scene(caption, (line,), board=scores, lamps=winners)
    others = (each for seat, each in numbers.items() if seat not in winners)
    gap = min((abs(best - each) for each in others), default=0) if best is not None else 0
    how, name = how or f"by {so_many(gap)}" * bool(gap), table.name(winners[0])
    if len(name) > SHORT_NAME:
        return Scene(f"Wins {how}".strip(), (f"{name}!",), board=scores, lamps=winners)
    caption = how[:1].upper() + how[1:] or "The end"
    return Scene(caption, (f"{name} wins!",), board=scores, lamps=winners)

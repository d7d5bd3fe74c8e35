"""What every game is.

A game is a frozen state. A command or a deadline makes a new state and a cue, and nothing else
changes it. The only deadline is that of its glass, so nothing can fire from a state left behind.
Pause, undo, saves and records are supplied around it, by `Match`.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import field
from typing import Any, ClassVar, NamedTuple, Self

from letterbox.errors import Refused
from letterbox.frozen import frozen, replace
from letterbox.games.counters import Entry, Ledger
from letterbox.games.cues import CLICK, Cue
from letterbox.games.glass import HOUR, SECOND, Glass, clock_face
from letterbox.games.ladder import Ladder
from letterbox.games.lesson import Lesson
from letterbox.games.scene import Command, Length, Option, Scene, which_seat
from letterbox.games.seats import NOBODY, Table, clockwise, first_seats, is_draw
from letterbox.games.settings import Settings
from letterbox.games.streak import Streak
from letterbox.games.words import Words

DEAL = "deal"  # the verb by which the box lays out a word that it has set
MOST_SAND = 100 * HOUR  # that `add` may make: far short of endless


class Verb(NamedTuple):
    said: str  # how Undo names it; with `{seat}`, `{number}`, `{turn}` or `{word}`
    phases: tuple[str, ...]
    takes: str = ""  # "N" for a seat, "N K" for a seat and a number; "N T K" with one of its
    # turns too; "W" or "N W" for a word, which the box judges; "L" or "N L" for letters laid out
    on_time: int = 0  # 1 if it gives that seat K seconds, and -1 if it takes them; see `retimed`
    in_runs: bool = False  # one choice gives several at one instant, so the box undoes them as one


def add_verb(*phases: str) -> Verb:
    """For `VERBS`, under "add". It also puts Add time in the menu."""
    return Verb("{seat} +{number} s", phases, "N K", on_time=1)


class Best(NamedTuple):
    """A time to beat."""

    kind: str
    ms: int


@frozen
class Game(ABC):
    """One state of a game, and its rules. docs/develop/adding-a-game.md has a whole example."""

    NAME: ClassVar[str]
    TITLE: ClassVar[str]
    SETTINGS: ClassVar[type[Settings]]
    VERBS: ClassVar[Mapping[str, Verb]]
    LESSON: ClassVar[Lesson] = Lesson()
    IF_ENDED: ClassVar[str] = "On the scores so far"  # said before an early `end`
    SCORE: ClassVar[str] = "Counters"  # what they are called; "Lives", for instance

    settings: Settings
    phase: str = "prepare"
    seat: int = 1
    glass: Glass | None = None
    winners: tuple[int, ...] = ()
    ledger: Ledger = field(default_factory=Ledger)  # as adjudged so far

    @classmethod
    def kind_for(cls, settings: Any) -> Any:
        """The class that plays these settings. Letters on the screen have one of their own."""
        return cls

    @classmethod
    def start(cls, settings: Any) -> Self:
        game: Self = cls.kind_for(settings)(settings)
        return game

    @abstractmethod
    def obey(self, command: Command, now: int) -> tuple[Self, Cue]:
        """Carry out a command whose phase and seat `play` has checked, or raise `Refused`."""

    @abstractmethod
    def run_out(self, now: int) -> tuple[Self, Cue]:
        """The sand has run out."""

    @abstractmethod
    def scene(self, table: Table) -> Scene:
        """What to show now, and what the buttons do."""

    @abstractmethod
    def sheet(self, table: Table) -> list[str]:
        """The lines of the score sheet between its heading and its result."""

    def retimed(self, seat: int, ms: int, now: int) -> tuple[Self, Cue]:
        """Give a seat more time, or less."""
        require(seat in self.on_the_clock, f"seat {seat}'s glass is not running")
        assert self.glass
        return replace(self, glass=self.glass.longer(ms)), CLICK

    def box_move(self, table: Table) -> Command:
        """Asked for at once whenever `box_to_move`. It goes into the record like any other."""
        raise NotImplementedError

    def judged(self, command: Command, words: Words) -> Command:
        """With the verdict on its word."""
        word, verdict = words.verdict(command.word)
        return command._replace(word=word, verdict=verdict)

    def gives_away(self, earlier: Self) -> bool:
        """Whether an answer has been shown since then, so that Undo must not stop there."""
        return False

    def banks_at(self, now: int) -> Mapping[int, int]:
        """Each seat's time for the rest of the game, if it has any."""
        return {}

    def clocks_at(self, now: int) -> Mapping[int, int]:
        """As shown: with no bank left, a seat may still have a period for each turn."""
        return self.banks_at(now)

    def menu(self, table: Table) -> tuple[Option, ...]:
        """This game's own entries in the menu."""
        return ()

    def scores(self, table: Table) -> Scene:
        """The menu's Scores."""
        winners = self.winners * (table.win_counts and not self.drawn)
        wins = {seat: table.wins.get(seat, 0) + (seat in winners) for seat in self.seats}
        return Scene("This evening", ("Wins",), board=wins)

    def standings(self, table: Table, scores: Mapping[int, int]) -> list[str]:
        """For a score sheet: each seat, its score if it has one, and its time used."""
        width = max(len(table.name(seat)) for seat in self.seats)
        digits = max(4, *(len(str(score)) for score in scores.values())) if scores else 0
        return [
            f"  {seat:2} {table.name(seat):{width}} {scores.get(seat, ''):>{digits}}"
            f"{clock_face(table.used.get(seat, 0)):>7}"
            for seat in self.seats
        ]

    def reported(self, now: int) -> dict[str, Any]:
        """This game's own fields in the JSON of `status` and `replay`."""
        return {}

    def reason(self, entry: Entry, table: Table) -> str:
        """Why these counters moved, in a few words."""
        return ""

    def rematch(self) -> Settings:
        """The settings for the same game again."""
        return self.settings

    @property
    def seats(self) -> tuple[int, ...]:
        return first_seats(self.settings.players)

    @property
    def box_seat(self) -> int:
        """The last of `seats`, if the box sits there."""
        return NOBODY

    @property
    def human_seats(self) -> tuple[int, ...]:
        return self.seats[:-1] if self.box_seat else self.seats

    @property
    def box_to_move(self) -> bool:
        return False

    @property
    def shown_letters(self) -> str:
        """Those on the table now, if the record has them."""
        return ""

    @property
    def held_words(self) -> Mapping[int, tuple[str, ...]]:
        """Each seat's, if the box has heard them."""
        return {}

    @property
    def example(self) -> str:
        """A word or letters that could be given now, for `moves`."""
        return "word"

    @property
    def counters(self) -> dict[int, int]:
        return {}

    @property
    def keeps_score(self) -> bool:
        """Whether to show its counters, and the menu's Scores."""
        return True

    @property
    def hears_words(self) -> bool:
        return any("W" in verb.takes for verb in self.VERBS.values())

    @property
    def wants_dictionary(self) -> bool:
        """Not while the box waits for a word, which it would give away."""
        return not (self.hears_words and self.running)

    @property
    def has_own_word_list(self) -> bool:
        """A bought word game has, so the dictionary says that it is not that one."""
        return False

    @property
    def box_counters(self) -> int | None:
        """What the box holds, if it is a player."""
        return None

    @property
    def roles(self) -> dict[int, str]:
        """A word to put beside a seat's name, such as "out"."""
        return {}

    @property
    def solvers(self) -> dict[int, bool]:
        """Whether each seat has solved its word, as far as the table has said."""
        return {}

    @property
    def on_the_clock(self) -> tuple[int, ...]:
        """The seats that are using up time."""
        return (self.seat,) if self.running else ()

    @property
    def sand_loses(self) -> bool:
        """Whether this glass running out loses the game. Its last seconds are then counted."""
        return False

    @property
    def periods_in_hand(self) -> bool:
        """Whether another glass follows this one in the same turn. Its warning is then mild."""
        return False

    @property
    def best(self) -> Best | None:
        return None

    @property
    def streaks(self) -> Mapping[str, Streak]:
        """For one player alone: the words solved in a row, by the kind of race."""
        return {}

    @property
    def ladder(self) -> Ladder | None:
        """For one player alone: where this game leaves them."""
        return None

    @property
    def running(self) -> bool:
        return self.glass is not None and self.glass.running

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def drawn(self) -> bool:
        """Then nobody has won, even if `winners` has everyone."""
        return self.over and is_draw(self.winners, len(self.seats))

    def moves(self, now: int) -> list[Command]:
        """All that the rules allow now, with one example of any number or word."""
        allowed = (next((e for e in ways if self.allows(now, e)), None) for ways in self._ways())
        return list(filter(None, allowed))

    def allows(self, now: int, *commands: Command) -> bool:
        """A word that has not been judged is taken to be good."""
        game = self
        try:
            for each in commands:
                judged = each._replace(verdict="word") if each.word and not each.verdict else each
                game, _ = game.play(judged, now)
        except Refused:
            return False
        return True

    def _ways(self) -> Iterator[list[Command]]:
        for name, verb in self.VERBS.items():
            for seat in self.seats if "N" in verb.takes else (NOBODY,):
                command = Command(name, seat, word=self.example * verb.takes.endswith(("W", "L")))
                command = command._replace(turn=int("T" in verb.takes))
                numbers = (1, 2) if "K" in verb.takes else (0,)  # a seat may be in place 1 already
                yield [command._replace(number=number) for number in numbers]

    def play(self, command: Command, now: int) -> tuple[Self, Cue]:
        verb = self.VERBS[command.verb]
        require(not self.over or "over" in verb.phases, "the game is over; only undo can follow")
        require(
            self.phase in verb.phases,
            f"it belongs in {' or '.join(verb.phases)}, but the game is in {self.phase}",
        )
        require(
            "N" not in verb.takes or command.seat in self.seats,
            f"there is no seat {command.seat} at this table; use {', '.join(map(str, self.seats))}",
        )
        if not verb.on_time:
            return self.obey(command, now)
        require(command.number > 0, "no time would move; give 1 second or more")
        game, cue = self.retimed(command.seat, verb.on_time * command.number * SECOND, now)
        sand = game.glass.length if game.glass and not game.glass.endless else 0
        most = max([sand, *game.banks_at(now).values()])
        require(verb.on_time < 0 or most < MOST_SAND, "no clock holds 100 hours; add less")
        return game, cue


def time_options(game: Game, table: Table) -> tuple[Option, ...]:
    """Add time and Cut time, in a game that has their verbs."""

    def option(verb: str, label: str, question: str, note: str) -> Option:
        def length(seat: int, name: str) -> Length:
            return Length(f"{question} {name}", Command(verb, seat))

        seats = clockwise(game.seat, game.seats)
        return Option(label, which_seat(question, seats, table, length), note=note)

    words = {
        1: ("Add time", "More time for", "to one seat's clock"),
        -1: ("Cut time", "Less time for", "from one seat's clock"),
    }
    return tuple(option(name, *words[v.on_time]) for name, v in game.VERBS.items() if v.on_time)


def require(allowed: bool, reason: str) -> None:
    if not allowed:
        raise Refused(reason)

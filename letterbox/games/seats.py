"""Seats are numbered from 1, clockwise, so a player's left is the next number."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import field
from functools import cache, lru_cache
from operator import add
from typing import NamedTuple

from letterbox.frozen import frozen
from letterbox.games.ladder import Ladder
from letterbox.games.streak import Streak
from letterbox.games.words import Words

MOST_SEATS = 12
BOX = -1  # as a seat: when it directs, or pays out a score
NOBODY = 0  # where there may be a seat, and there is none
COLOURS = ("Red", "Yellow", "Green", "Blue", "White", "Black")


class Name(str):
    """Text that stands for players, so that a display can tell it from any other."""

    __slots__ = ()


class SeatNumber(Name):
    """The name of a seat that has neither a person nor a colour."""

    __slots__ = ()


THE_BOX, EVERYONE = Name("Box"), Name("All")
_COLOURS = tuple(map(Name, COLOURS))


@cache
def first_seats(players: int) -> tuple[int, ...]:
    return tuple(range(1, players + 1))


def left_of(seat: int, seats: Iterable[int]) -> int:
    """The next of `seats` clockwise from `seat`, which need not be among them."""
    return min(seats, key=lambda other: (other <= seat, other))


def clockwise(seat: int, seats: Iterable[int]) -> list[int]:
    """`seats` in order round the table, from `seat` on."""
    return sorted(seats, key=lambda other: (other < seat, other))


def leaders(scores: Mapping[int, int]) -> tuple[int, ...]:
    """The seats that share the top score."""
    best = max(scores.values())
    return tuple(seat for seat, score in scores.items() if score == best)


def is_draw(winners: tuple[int, ...], players: int) -> bool:
    """Of a game that is over: every player tied, or it ended between several with no winner."""
    everyone = len(winners) > 1 and set(first_seats(players)) <= set(winners)
    return everyone or (players > 1 and not winners)


def listed(names: Iterable[str]) -> str:
    """`Red`, `Red and Blue`, `Red, Green and Blue`."""
    *most, last = names
    return f"{', '.join(most)} and {last}" if most else last


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


class Series(NamedTuple):
    """The score between two players, over the games that they have played one after another."""

    first: int = 0  # seat 1's wins
    second: int = 0
    draws: int = 0

    def plus(self, winners: tuple[int, ...]) -> "Series":
        won = winners == (1,), winners == (2,), is_draw(winners, 2)
        return Series(*map(add, self, won))


NO_SERIES = Series()


@frozen
class Table:
    """What a game may show that is not part of its own state."""

    names: tuple[str, ...] = ()
    wins: Mapping[int, int] = field(default_factory=dict)  # this evening, before this game
    bests: Mapping[str, int] = field(default_factory=dict)  # likewise, but for all time
    used: Mapping[int, int] = field(default_factory=dict)  # each seat's time in this game
    lexicon: Callable[[], Words] | None = None  # a score sheet has none
    win_counts: bool = True  # not if this game ended in an earlier evening
    time_counts: bool = True  # not if its time has been cleared
    streaks: Mapping[str, Streak] = field(default_factory=dict)  # like `bests`
    ladder: Ladder = field(default_factory=Ladder)  # likewise
    box_seat: int = NOBODY
    children: tuple[int, ...] = ()
    series: Series = NO_SERIES  # before this game

    @property
    def words(self) -> Words:
        assert self.lexicon
        return self.lexicon()

    def name(self, seat: int) -> str:
        if seat in (BOX, NOBODY, self.box_seat):
            return THE_BOX if seat else "Nobody"
        if seat <= len(self.names) and self.names[seat - 1]:
            return Name(self.names[seat - 1])
        return _COLOURS[seat - 1] if seat <= len(COLOURS) else SeatNumber(f"Seat {seat}")


@lru_cache(2)  # every screen asks, of this game and the next
def all_different(names: tuple[str, ...]) -> tuple[str, ...]:
    """A name that another seat has too, even as its colour, gets its seat's number."""
    every = [Table(names).name(seat) for seat in first_seats(MOST_SEATS)]
    return tuple(
        f"{name} {seat}" if every.count(name) > 1 else name for seat, name in enumerate(names, 1)
    )

"""The league: games, wins and best times for each person. It is a sum of results, and no more."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import field
from typing import NamedTuple, Self, TypeVar

from letterbox.frozen import frozen, replace
from letterbox.games.game import Best
from letterbox.games.ladder import Ladder
from letterbox.games.seats import is_draw
from letterbox.games.streak import Streak
from letterbox.people.roster import GUEST, Seating

T = TypeVar("T")
ByPerson = Mapping[str, Mapping[str, T]]  # by a game or a race, and then by each person's key


class Result(NamedTuple):
    """What the league takes from one game, finished or not."""

    key: str  # the game's own
    game: str
    people: Seating  # for every seat
    finished: bool
    winners: tuple[int, ...]
    used: Mapping[int, int]
    best: Best | None
    era: int
    streaks: Mapping[str, Streak]
    ladder: Ladder | None = None
    played_as: str = ""  # such as "Chess", which has a table of its own

    @property
    def drawn(self) -> bool:
        return self.finished and is_draw(self.winners, len(self.people))

    @property
    def racer(self) -> str:
        """Whose the `best` time is."""
        return self.people[max([1, *self.winners]) - 1]

    def league(self) -> "League":
        """A game that was given up adds only the words and times of its finished rounds."""
        tallies, used = {}, {}
        for seat, key in enumerate(self.people if self.finished else (), 1):
            won = int(seat in self.winners and not self.drawn)
            if key != GUEST and (won or key not in tallies):
                wins, alone = (won, 0) if self.people[1:] else (0, won)
                tallies[key] = Tally(1, wins, alone, int(self.drawn))
                used[key] = self.used.get(seat, 0)
        times = {self.best.kind: {self.racer: self.best.ms}} if self.best else {}
        streaks = {race: {self.people[0]: streak} for race, streak in self.streaks.items()}
        ladders = {self.people[0]: self.ladder} if self.ladder else {}
        table = f"{self.game} {self.played_as}".strip()
        return League({table: tallies} if tallies else {}, times, used, streaks, ladders)


def game_of(table: str) -> str:
    """The tallies under "timer Chess" are of the game "timer"."""
    return table.partition(" ")[0]


class Tally(NamedTuple):
    games: int = 0
    wins: int = 0  # against other players, so that nobody becomes champion alone
    alone: int = 0  # games won with nobody else at the table
    draws: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*(ours + theirs for ours, theirs in zip(self, other, strict=True)))


@frozen
class League:
    """Guests have no tallies. They share a best time and a ladder, for a box with no names."""

    tallies: ByPerson[Tally] = field(default_factory=dict)
    times: ByPerson[int] = field(default_factory=dict)
    used: Mapping[str, int] = field(default_factory=dict)
    streaks: ByPerson[Streak] = field(default_factory=dict)
    ladders: Mapping[str, Ladder] = field(default_factory=dict)

    def __add__(self, other: "League") -> "League":
        """`other` is of the later games."""
        return League(
            _merged(self.tallies, other.tallies, Tally.plus),
            _merged(self.times, other.times, min),
            dict(Counter(self.used) + Counter(other.used)),
            _merged(self.streaks, other.streaks, Streak.then),
            _joined(self.ladders, other.ladders, Ladder.then),
        )

    @property
    def people(self) -> set[str]:
        return {key for each in (*self.tallies.values(), *self.times.values()) for key in each}

    def tally(self, key: str, game: str = "") -> Tally:
        """In one game, or in all."""
        total = Tally()
        for name, tallies in self.tallies.items():
            if key in tallies and game in ("", name):
                total = total.plus(tallies[key])
        return total

    def standings(self, keys: Iterable[str], game: str = "") -> dict[str, Tally]:
        """Those of `keys` who have played: most wins first, and then fewest games."""
        played = [(key, tally) for key in keys if (tally := self.tally(key, game)).games]
        return dict(sorted(played, key=lambda each: (-each[1].wins, each[1].games)))

    def champions(self, keys: Iterable[str], game: str = "") -> list[str]:
        """Whoever has most wins. A tie is shared."""
        wins = {key: tally.wins for key, tally in self.standings(keys, game).items()}
        most = max([1, *wins.values()])
        return [key for key in wins if wins[key] == most]

    def bests(self, key: str) -> dict[str, int]:
        return {race: times[key] for race, times in self.times.items() if key in times}

    def streaks_of(self, key: str) -> dict[str, Streak]:
        return {race: streaks[key] for race, streaks in self.streaks.items() if key in streaks}

    def without_time(self, race: str, key: str) -> Self:
        others = {other: ms for other, ms in self.times.get(race, {}).items() if other != key}
        times = {**self.times, race: others}
        return replace(self, times={race: each for race, each in times.items() if each})

    def rekeyed(self, own: Callable[[str], str]) -> "League":
        """Where two keys prove to be one person's, their results are added up."""
        return League(
            {name: regrouped(each, own, Tally.plus) for name, each in self.tallies.items()},
            {name: regrouped(each, own, min) for name, each in self.times.items()},
            regrouped(self.used, own, int.__add__),
            {name: regrouped(each, own, Streak.then) for name, each in self.streaks.items()},
            regrouped(self.ladders, own, Ladder.then),
        )


def regrouped(
    values: Mapping[str, T], own: Callable[[str], str], join: Callable[[T, T], T]
) -> dict[str, T]:
    grouped: dict[str, T] = {}
    for old, value in values.items():
        key = own(old)
        grouped[key] = join(grouped[key], value) if key in grouped else value
    return grouped


def _merged(ours: ByPerson[T], theirs: ByPerson[T], join: Callable[[T, T], T]) -> ByPerson[T]:
    return _joined(ours, theirs, lambda had, more: _joined(had, more, join))


def _joined(
    ours: Mapping[str, T], theirs: Mapping[str, T], join: Callable[[T, T], T]
) -> dict[str, T]:
    return {**ours, **{key: join(ours[key], e) if key in ours else e for key, e in theirs.items()}}

"""What has been cleared from the league. Past games never change, so this says which to pass over.

A press must clear at once, so it only begins a new era: that is `Cleared`. The next count of the
past games writes down the keys of those that it covered: that is a `Clearing`. A key means the
same on every box and in every copy, where an era does not.
"""

from collections.abc import Callable, Iterable
from dataclasses import field
from typing import Self

from letterbox.frozen import frozen, replace
from letterbox.people.league import ByPerson, League, Result, regrouped

NO_ERA = -1  # of a game that belongs to none of this box's evenings


@frozen
class Clearing:
    results: frozenset[str] = frozenset()  # the keys of games that count for nothing
    times: frozenset[tuple[str, int]] = frozenset()  # a game's key, and its time in milliseconds

    def __bool__(self) -> bool:
        return bool(self.results or self.times)

    def __or__(self, other: "Clearing") -> "Clearing":
        return Clearing(self.results | other.results, self.times | other.times)

    def __sub__(self, other: "Clearing") -> "Clearing":
        return Clearing(self.results - other.results, self.times - other.times)

    def counted(self, result: Result) -> League:
        """The league of this one game."""
        if result.key in self.results:
            return League()
        timeless = result.best and (result.key, result.best.ms) in self.times
        return (result._replace(best=None) if timeless else result).league()


@frozen
class Cleared:
    """A game belongs to the era in which it was last played."""

    era: int = 0  # the present one
    results: int = 0  # the first era that counts
    times: ByPerson[int] = field(default_factory=dict)  # the same, for one person in one race
    written: int = 0  # what was cleared up to this era is in a `Clearing`

    def counted(self, latest: Result) -> League:
        """The league of the game on the box."""
        return self._covering([latest], since=0).counted(latest)

    def unwritten(self, results: Iterable[Result]) -> Clearing:
        return self._covering(results, since=self.written)

    def all_written(self, era: int) -> Self:
        """`era` is the latest of any past game, which the next clearing must cover."""
        era = max(self.era, era)
        return replace(self, era=era, written=era)

    def rekeyed(self, own: Callable[[str], str]) -> Self:
        times = {race: regrouped(each, own, max) for race, each in self.times.items()}
        return replace(self, times=times)

    def _covering(self, results: Iterable[Result], since: int) -> Clearing:
        games, times = set(), set()
        for result in results:
            era, best = max(result.era, since), result.best
            if era < self.results and (result.finished or best or result.streaks):
                games.add(result.key)
            elif best and era < self.times.get(best.kind, {}).get(result.racer, 0):
                times.add((result.key, best.ms))
        return Clearing(frozenset(games), frozenset(times))

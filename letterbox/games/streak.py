"""Words solved in a row. Streaks add up in the order of play, so one runs on from game to game."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple


class Streak(NamedTuple):
    words: int = 0  # solved or not
    first: int = 0  # solved before the first miss
    longest: int = 0
    last: int = 0  # solved since the last miss

    def then(self, later: "Streak") -> "Streak":
        return Streak(
            self.words + later.words,
            self.first + later.first * (self.first == self.words),
            max(self.longest, later.longest, self.last + later.first),
            later.last + self.last * (later.last == later.words),
        )


def streak_of(solved: Iterable[bool]) -> Streak:
    return reduce(Streak.then, (Streak(1, *[int(each)] * 3) for each in solved), Streak())

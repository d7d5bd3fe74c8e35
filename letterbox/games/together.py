"""Games in which all play at once, and a seat may have longer than the rest.

There is only ever one glass. It runs to the earliest Time, and is then turned for those who have
longer. `until` says how far into the round it then runs, and is 0 for the first glass.
"""

from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import Self

from letterbox.frozen import frozen, replace
from letterbox.games.cues import CLICK, Cue
from letterbox.games.game import Game, require
from letterbox.games.glass import Glass
from letterbox.games.seats import Table, listed


@frozen
class Together(Game):
    until: int = 0
    added: Mapping[int, int] = field(default_factory=dict)  # to a seat's time, for this round

    @property
    def racers(self) -> tuple[int, ...]:
        """The seats that play against the glass in this round."""
        return self.seats

    def in_time(self, seats: Iterable[int]) -> tuple[int, ...]:
        """Those whose Time has not been called."""
        return tuple(seat for seat in seats if self._time_for(seat) >= self.until)

    def first_glass(self, now: int) -> Self:
        return replace(self, phase="solving", glass=Glass(self._limit, now))

    def next_glass(self, now: int) -> Self:
        """After a Time. A seat that has longer keeps all of it, even if that Time was early."""
        assert self.glass
        if not self.going_on:
            return replace(self, phase="reckoning", glass=None, until=0, added={})
        until = min(map(self._time_for, self.going_on))
        length = until - self._limit + self.glass.left(now)
        return replace(self, glass=Glass(length, now, whole=until), until=until)

    def retimed(self, seat: int, ms: int, now: int) -> tuple[Self, Cue]:
        """The glass grows only if nobody else's Time is due when it runs out."""
        require(seat in self.on_the_clock, f"seat {seat} is not playing against the glass")
        assert self.glass
        game = replace(self, added={**self.added, seat: self.added.get(seat, 0) + ms})
        limit = min(map(game._time_for, self.in_time(self.racers)))
        glass = self.glass.longer(limit - self._limit)
        return replace(game, glass=glass, until=self.until and limit), CLICK

    @property
    def going_on(self) -> tuple[int, ...]:
        """The seats that will play on after this glass."""
        return tuple(s for s in self.on_the_clock if self._time_for(s) > self._limit)

    def who_goes_on(self, table: Table) -> str:
        names = [table.name(seat) for seat in self.going_on]
        return f"{listed(names)} may go on" if names else ""

    def in_extra_time(self, table: Table) -> str:
        """Whose sand this is, once the first Time has been called."""
        first, *others = self.on_the_clock or self.in_time(self.racers)
        return f"{table.name(first)} +{len(others)}" if others else table.name(first)

    @property
    def _limit(self) -> int:
        return self.until or min(map(self._time_for, self.racers))

    def _time_for(self, seat: int) -> int:
        return self.settings.glass_for(seat) + self.added.get(seat, 0)

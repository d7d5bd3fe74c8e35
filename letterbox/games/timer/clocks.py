"""The turn timer's clocks.

A turn spends its delay, then the seat's bank, and then its byo-yomi periods. The first glass holds
the delay and the bank together, and each period is a glass of its own. A glass that is endless
counts up, and begins at what it has counted before.
"""

from collections.abc import Mapping
from dataclasses import field
from typing import NamedTuple, Self

from letterbox.frozen import frozen, replace
from letterbox.games.glass import SECOND, Glass, stopwatch
from letterbox.games.scored import Scored
from letterbox.games.timer.settings import TimerSettings


class Turns(NamedTuple):
    """Those that one seat has had."""

    taken: int = 0
    total: int = 0
    longest: int = 0
    overtime: int = 0  # beyond its bank


@frozen
class Clocks(Scored):
    settings: TimerSettings
    banks: Mapping[int, int] = field(default_factory=dict)  # before this turn; counting up, used
    periods_lost: Mapping[int, int] = field(default_factory=dict)
    turns: Mapping[int, Turns] = field(default_factory=dict)  # less this one
    earlier: int = 0  # of this turn, on glasses before this one

    @property
    def banked(self) -> bool:
        return self.settings.clock == "bank"

    @property
    def overtime(self) -> bool:
        return self.glass is not None and self.glass.endless and self.settings.clock != "up"

    def turns_of(self, seat: int) -> Turns:
        return self.turns.get(seat, Turns())

    def periods_left(self, seat: int) -> int:
        return self.settings.periods - self.periods_lost.get(seat, 0)

    def in_byo_yomi(self, seat: int) -> bool:
        return self.banks[seat] == 0 and self.periods_left(seat) > 0

    def allowance(self, seat: int) -> int:
        """The first glass of that seat's next turn."""
        if self.settings.periods and not self.banks[seat]:
            return self.settings.period * SECOND * self.in_byo_yomi(seat)
        return self.banks[seat] + self.settings.delay * SECOND

    @property
    def periods_in_hand(self) -> bool:
        return self.periods_left(self.seat) > self.in_byo_yomi(self.seat)

    @property
    def sand_loses(self) -> bool:
        return self.settings.out == "flag" and not self.periods_in_hand

    def clocks_at(self, now: int) -> Mapping[int, int]:
        banks = self.banks_at(now)
        return {s: self.clock_of(s) if self.in_byo_yomi(s) else ms for s, ms in banks.items()}

    def clock_of(self, seat: int) -> int:
        """Before this turn: its bank, or else a period."""
        return self.allowance(seat) if self.in_byo_yomi(seat) else self.banks[seat]

    def banks_at(self, now: int) -> Mapping[int, int]:
        if not self.banked:
            return {}
        if self.glass is None:
            return self.banks
        left = 0 if self.glass.endless else self.glass.left(now)
        return {**self.banks, self.seat: min(left, self.banks[self.seat])}

    def overtime_at(self, seat: int, now: int) -> int:
        glass = self.glass if self.overtime and self.banked and seat == self.seat else None
        return self.turns_of(seat).overtime + (glass.run(now) if glass else 0)

    def started(self, seat: int, now: int) -> Self:
        """With that seat's turn begun."""
        return replace(self, phase="turns", seat=seat, earlier=0)._glass_turned(now)

    def stopped(self, now: int, earns: bool = True) -> Self:
        """With this turn ended, and the time that it earns added to the bank."""
        assert self.glass
        settings, before = self.settings, self.turns_of(self.seat)
        length = self.earlier + self.glass.run(now)
        turns = Turns(
            before.taken + 1,
            before.total + length,
            max(before.longest, length),
            self.overtime_at(self.seat, now),
        )
        bank = self.banks[self.seat] + length * (settings.clock == "up")
        if self.banked:
            bank = self.banks_at(now)[self.seat]
            increment = settings.earned_by(turns.taken) if bank or not settings.periods else 0
            bank += earns * (increment + settings.stage_after(turns.taken)) * SECOND
        turns_now = {**self.turns, self.seat: turns}
        return replace(self._with_bank(self.seat, bank), glass=None, turns=turns_now)

    def broken_off(self, now: int) -> Self:
        """The time is spent, but it was no turn, and earns nothing."""
        return replace(self.stopped(now, earns=False), turns=self._with_overtime_so_far(now))

    def emptied(self) -> Self:
        """The sand has run out, and has taken the bank or one period with it."""
        if not self.banked:
            return self
        if self.in_byo_yomi(self.seat):
            lost = self.periods_lost.get(self.seat, 0) + 1
            return replace(self, periods_lost={**self.periods_lost, self.seat: lost})
        return self._with_bank(self.seat, 0)

    def going_on(self, now: int) -> Self:
        """The same turn, in its next period or else in overtime."""
        assert self.glass
        game = replace(self, earlier=self.earlier + self.glass.run(now))
        if self.in_byo_yomi(self.seat):
            return game._glass_turned(now)
        return replace(game, glass=stopwatch(self.turns_of(self.seat).overtime, now))

    def with_more(self, seat: int, ms: int, now: int) -> Self:
        """`ms` is below zero to take time away, and then no more than `spare` allows."""
        if self.glass is None or seat != self.seat:
            return self._with_bank(seat, self.banks[seat] + ms)
        if self.overtime:
            return self._back_in_time(ms, now)
        game = replace(self, glass=self.glass.longer(ms))
        if not self.banked or self.in_byo_yomi(seat):
            return game
        game = game._with_bank(seat, self.banks[seat] + ms)
        if game.banks[seat] or not self.settings.periods:
            return game
        # With byo-yomi, the delay goes with the last of the bank.
        game = replace(game, glass=self.glass.longer(-self.glass.left(now)))
        return game.going_on(now) if game.in_byo_yomi(seat) else game

    def spare(self, seat: int, now: int) -> int:
        """The most that can be taken from a seat: its bank, or else its running glass."""
        running = self.glass and seat == self.seat and not self.overtime
        if self.glass and running and (not self.banked or self.in_byo_yomi(seat)):
            return self.glass.left(now)
        return self.banks_at(now).get(seat, 0)

    def _back_in_time(self, ms: int, now: int) -> Self:
        assert self.glass
        game = replace(self, earlier=self.earlier + self.glass.run(now), glass=Glass(ms, now))
        if not self.banked:
            return game
        return replace(game._with_bank(self.seat, ms), turns=self._with_overtime_so_far(now))

    def _with_overtime_so_far(self, now: int) -> Mapping[int, Turns]:
        turns = self.turns_of(self.seat)._replace(overtime=self.overtime_at(self.seat, now))
        return {**self.turns, self.seat: turns}

    def _with_bank(self, seat: int, ms: int) -> Self:
        return replace(self, banks={**self.banks, seat: ms})

    def _glass_turned(self, now: int) -> Self:
        seat = self.seat
        if self.settings.clock == "up":
            glass = stopwatch(self.banks[seat], now)
        elif not (allowance := self.allowance(seat)):
            glass = stopwatch(self.turns_of(seat).overtime, now)
        elif self.banked and not self.in_byo_yomi(seat):
            glass = Glass(allowance, now, whole=self.settings.glass_for(seat))
        else:
            glass = Glass(allowance, now)
        return replace(self, glass=glass)

"""The turn timer's points: each turn's score, corrections, and what overtime costs.

All of it is on the ledger. A turn's score and its corrections have that turn's number as their
round, so a correction changes one turn and leaves those after it alone.
"""

from typing import ClassVar, Self

from letterbox.frozen import frozen, replace
from letterbox.games.counters import Entry
from letterbox.games.game import require
from letterbox.games.glass import MINUTE
from letterbox.games.seats import BOX, counted
from letterbox.games.timer.clocks import Clocks

SCORED, DOCKED, LATE, MADE, CORRECTED = range(1, 6)


@frozen
class Pad(Clocks):
    RULES: ClassVar = {
        SCORED: "scored",
        DOCKED: "lost points",
        LATE: "went over time",
        MADE: "scored in a turn",
        CORRECTED: "had a score corrected",
    }

    @property
    def has_pad(self) -> bool:
        return self.settings.pad != "no"

    def column(self, seat: int) -> list[int]:
        """What each of that seat's turns has scored."""
        scores = [0] * self.turns_of(seat).taken
        for entry in self.ledger:
            if entry.rule in (MADE, CORRECTED) and seat in (entry.payer, entry.payee):
                scores[entry.round - 1] += entry.count if entry.payee == seat else -entry.count
        return scores

    def made(self, points: int) -> Self:
        """For the turn that has just ended."""
        return self._entered(self.turns_of(self.seat).taken, self.seat, points, MADE)

    def corrected(self, seat: int, turn: int, points: int) -> Self:
        scores = self.column(seat)
        had = counted(len(scores), "turn")
        require(1 <= turn <= len(scores), f"there is no turn {turn}; seat {seat} has had {had}")
        change = points - scores[turn - 1]
        return self._entered(turn, seat, change, CORRECTED) if change else self

    def penalised(self) -> Self:
        """A part of a minute costs as much as a whole one."""
        game = self
        for seat in self.seats:
            minutes = -(-self.turns_of(seat).overtime // MINUTE)
            if points := minutes * self.settings.penalty:
                game = game.paid(seat, BOX, LATE, points)
        return game

    def _entered(self, turn: int, seat: int, change: int, rule: int) -> Self:
        payer, payee = (BOX, seat) if change >= 0 else (seat, BOX)
        return replace(
            self, ledger=self.ledger.plus([Entry(turn, payer, payee, abs(change), rule)])
        )

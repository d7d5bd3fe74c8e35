"""What the games that keep a plain score have in common: words, lives or points, on a ledger."""

from collections.abc import Mapping
from typing import ClassVar, Self

from letterbox.frozen import frozen, replace
from letterbox.games.counters import Entry
from letterbox.games.cues import Cue, Sound
from letterbox.games.game import Game
from letterbox.games.glass import Glass
from letterbox.games.scene import Command, Option, Scene, board, result
from letterbox.games.seats import BOX, Table, leaders


@frozen
class Scored(Game):
    """Scores are paid by the box, and paid back to it."""

    RULES: ClassVar[Mapping[int, str]]  # each follows the name of the seat

    round: int = 1

    @property
    def stake(self) -> int:
        return 0

    @property
    def counters(self) -> dict[int, int]:
        return self.ledger.balances(self.seats, self.stake)

    def paid(self, payer: int, payee: int, rule: int, count: int = 1) -> Self:
        entry = Entry(self.round, payer, payee, count, rule)
        return replace(self, ledger=self.ledger.plus([entry]))

    def turned(self, seat: int, now: int, phase: str = "turns") -> tuple[Self, Cue]:
        glass = Glass(self.settings.glass_for(seat), now)
        return replace(self, phase=phase, seat=seat, glass=glass), Cue(Sound.TURN, seat)

    def finished(self) -> tuple[Self, Cue]:
        return self.won_by(leaders(self.counters) if self.ledger else ())

    def won_by(self, winners: tuple[int, ...]) -> tuple[Self, Cue]:
        game = replace(self, phase="over", glass=None, winners=winners)
        return game, Cue(Sound.WIN if winners else Sound.TIME)

    def waiting(self, caption: str, table: Table, note: str = "", detail: str = "") -> Scene:
        """Before "Ready!": who begins and what to do; or the scores, once there are any."""
        return Scene(
            caption,
            (table.name(self.seat),),
            note,
            detail=detail,
            board=self.scores(table).board if self.ledger or not note else {},
            ready=Option("Ready!", Command("ready")),
            lamps=(self.seat,),
        )

    def result(self, table: Table) -> Scene:
        return result(self.winners, board(self.counters), table, self.drawn, self.SCORE)

    def scores(self, table: Table) -> Scene:
        return Scene(self.TITLE, (self.SCORE,), board=board(self.counters))

    def reason(self, entry: Entry, table: Table) -> str:
        seat, other = (entry.payee, entry.payer) if entry.payee != BOX else (entry.payer, BOX)
        return (
            f"{table.name(seat)} {self.RULES.get(entry.rule, '').format(other=table.name(other))}"
        )

    def sheet(self, table: Table) -> list[str]:
        lines = []
        for entry in self.ledger:
            change = entry.count if entry.payee != BOX else -entry.count
            lines.append(f"  {change:+3}  rule {entry.rule}: {self.reason(entry, table)}")
        return [*lines, f"{self.SCORE}, and time used", *self.standings(table, self.counters)]

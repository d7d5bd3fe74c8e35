"""The turn timer's rules: whose turn is next, rounds, points and the end.

prepare -ready, give-> turns -pass, skip, give, drop, or the sand-> another seat's turn ...
                         '-end, draw; or one seat is left, or none has time-> over
"""

from typing import Any, ClassVar, Self

from letterbox.frozen import frozen, replace
from letterbox.games.cues import CLICK, Cue, Sound
from letterbox.games.game import Verb, add_verb, require
from letterbox.games.glass import SECOND
from letterbox.games.scene import Command
from letterbox.games.seats import BOX, NOBODY, clockwise, counted, leaders
from letterbox.games.timer.pad import DOCKED, SCORED, Pad
from letterbox.games.timer.settings import TimerSettings

Seats = tuple[int, ...]
ANY_TIME = ("prepare", "turns")


@frozen
class TimerRules(Pad):
    NAME = "timer"
    TITLE = "Turn timer"
    SETTINGS = TimerSettings
    SCORE = "Points"
    VERBS: ClassVar = {
        "ready": Verb("Ready!", ("prepare",)),
        "pass": Verb("Turn passed", ("turns",)),
        "skip": Verb("Seat skipped", ("turns",)),
        "give": Verb("Turn to {seat}", ANY_TIME, "N"),
        "drop": Verb("Dropped out", ("turns",)),
        "reverse": Verb("Order reversed", ANY_TIME),
        "place": Verb("New order", ANY_TIME, "N K", in_runs=True),
        "begin": Verb("New order", ("turns",), "N", in_runs=True),
        "score": Verb("{seat} +{number}", ANY_TIME, "N K"),
        "dock": Verb("{seat} -{number}", ANY_TIME, "N K"),
        "made": Verb("{seat} +{number}", ("turns",), "N K"),
        "amend": Verb("{seat}, turn {turn}: {number}", ("turns",), "N T K"),
        "add": add_verb(*ANY_TIME),
        "cut": Verb("{seat} -{number} s", ANY_TIME, "N K", on_time=-1),
        "resign": Verb("{seat} resigns", ("turns",), "N"),
        "draw": Verb("A draw", ("turns",)),
        "end": Verb("Game ended", ("turns",)),
    }

    backwards: bool = False
    order: Seats = ()  # once it is not simply round the table from the first seat
    dropped: Seats = ()  # out of this round, in that order
    out: Seats = ()  # of the game, likewise
    flagged: Seats = ()  # those of them who ran out of time

    @classmethod
    def start(cls, settings: TimerSettings) -> Self:
        seats = range(1, settings.players + 1)
        bonus, timed = settings.earned_by(0) * SECOND, settings.clock != "up"
        banks = {seat: (settings.glass_for(seat) + bonus) * timed for seat in seats}
        return cls(settings, seat=settings.first, banks=banks)

    @property
    def in_order(self) -> Seats:
        """Every seat, from the one that begins a round."""
        first, *others = self.order or clockwise(self.settings.first, self.seats)
        return (first, *(reversed(others) if self.backwards else others))

    def after(self, seat: int) -> Seats:
        """Those who have a turn to come in this round, from the next one and round to `seat`."""
        order = self.in_order
        at = order.index(seat) + 1
        around = order[at:] + order[:at]
        return tuple(each for each in around if each not in self.dropped and self._has_time(each))

    def reported(self, now: int) -> dict[str, Any]:
        turns = [self.turns_of(seat) for seat in self.seats]
        return {
            "banks_ms": list(self.banks_at(now).values()),
            "round": self.round,
            "turns": [each.taken for each in turns],
            "longest_ms": [each.longest for each in turns],
            "overtime_ms": [self.overtime_at(seat, now) for seat in self.seats],
            "periods": [self.periods_left(seat) for seat in self.seats if self.settings.periods],
            "dropped": list(self.dropped),
            "out": list(self.out),
        }

    def obey(self, command: Command, now: int) -> tuple[Self, Cue]:
        verb, seat, number = command.verb, command.seat, command.number
        match verb:
            case "ready":
                return self.started(self.seat, now), Cue(Sound.READY)
            case "pass" | "skip":
                return self.stopped(now)._move_on(now, skip=verb == "skip")
            case "drop":
                return replace(self.stopped(now), dropped=(*self.dropped, self.seat))._move_on(now)
            case "give" | "begin":
                return self._give(seat, now, counts=verb == "give")
            case "reverse":
                return replace(self, backwards=not self.backwards), Cue(Sound.UNDO)
            case "place":
                return self._place(seat, number), CLICK
            case "score" | "dock" | "made" | "amend":
                return self._points(command, now)
            case "resign":
                require(self.settings.out == "flag", "nobody can be out here; set out=flag")
                self._require_in_game(seat)
                return self._put_out(seat, now)
            case "draw":
                return self.stopped(now, earns=False).penalised().won_by(())[0], Cue(Sound.WIN)
        return self.stopped(now, earns=False).finished()

    def _points(self, command: Command, now: int) -> tuple[Self, Cue]:
        seat, points = command.seat, command.number
        match command.verb:
            case "made":
                require(seat == self.seat, f"it is seat {self.seat}'s turn; use 'score' or 'amend'")
                return self.stopped(now).made(points)._move_on(now)
            case "amend":
                return self.corrected(seat, command.turn, points), CLICK
            case "dock":
                require(points > 0, "no points would move; give 1 or more")
                return self.paid(seat, BOX, DOCKED, points), CLICK
        return self.paid(BOX, seat, SCORED, points), CLICK

    def run_out(self, now: int) -> tuple[Self, Cue]:
        game = self.emptied()
        if game.in_byo_yomi(self.seat):
            return game.going_on(now), Cue(Sound.PERIOD)
        if self.settings.out == "sound" or self.settings.clock == "up":
            return game.going_on(now), Cue(Sound.TIME)
        if self.settings.out == "flag":
            game, _ = game._flagged(self.seat, now)
        else:
            game, _ = game.stopped(now)._move_on(now)
        return game, Cue(Sound.TIME, NOBODY if game.over else game.seat)

    def retimed(self, seat: int, ms: int, now: int) -> tuple[Self, Cue]:
        require(self.settings.clock != "up", "there is no limit on time to change")
        self._require_in_game(seat)
        running = self.glass is not None and seat == self.seat
        require(self.banked or running, f"seat {seat} has no bank, and its glass is not running")
        spare = self.spare(seat, now)
        require(ms > 0 or spare > 0, f"seat {seat} has no time to take")
        require(
            self.running or spare + ms > 0,
            f"seat {seat} would begin with no time; it has {counted(spare // SECOND, 'second')}",
        )
        game = self.with_more(seat, max(ms, -spare), now)
        if running and game.glass and not game.glass.left(now):
            return game.run_out(now)
        if self.settings.out == "flag" and not game.allowance(seat):
            return game._flagged(seat, now)[0], Cue(Sound.TIME)
        return game, CLICK

    def finished(self) -> tuple[Self, Cue]:
        game, left = self.penalised(), [seat for seat in self.seats if seat not in self.out]
        sign = -1 if self.settings.win == "low" else 1
        scores = {seat: sign * game.counters[seat] for seat in left}
        decided = len(left) == 1 and self.out
        return game.won_by(leaders(scores) if left and (game.ledger or decided) else ())

    def rematch(self) -> TimerSettings:
        """Where beginning is worth something, the next seat begins."""
        if not (self.settings.for_two or self.has_pad):
            return self.settings
        return self.settings.changed("first", self.in_order[0] % len(self.seats) + 1)

    def _has_time(self, seat: int) -> bool:
        unlimited = self.settings.clock == "up" or self.settings.out == "sound"
        return seat not in self.out and (unlimited or self.allowance(seat) > 0)

    def _require_in_game(self, seat: int) -> None:
        require(seat not in self.out, f"seat {seat} is out of the game")

    def _turn_to(self, seat: int, now: int) -> tuple[Self, Cue]:
        return self.started(seat, now), Cue(Sound.TURN, seat)

    def _give(self, seat: int, now: int, counts: bool) -> tuple[Self, Cue]:
        if self.phase == "prepare":
            order = self.in_order
            at = order.index(seat)
            game = replace(self, order=order[at:] + order[:at], backwards=False)
            return game._turn_to(seat, now)
        require(seat != self.seat, f"it is seat {seat}'s turn already")
        self._require_in_game(seat)
        require(seat not in self.dropped, f"seat {seat} has dropped out of this round")
        require(self._has_time(seat), f"seat {seat} has no time left")
        return (self.stopped(now) if counts else self.broken_off(now))._turn_to(seat, now)

    def _place(self, seat: int, place: int) -> Self:
        require(place in self.seats, f"there is no place {place}; use 1 to {len(self.seats)}")
        others = [each for each in self.in_order if each != seat]
        order = (*others[: place - 1], seat, *others[place - 1 :])
        require(order != self.in_order, f"seat {seat} is in place {place} already")
        seat = order[0] if self.phase == "prepare" else self.seat
        return replace(self, order=order, backwards=False, seat=seat)

    def _flagged(self, seat: int, now: int) -> tuple[Self, Cue]:
        return replace(self, flagged=(*self.flagged, seat))._put_out(seat, now)

    def _put_out(self, seat: int, now: int) -> tuple[Self, Cue]:
        game = replace(self, out=(*self.out, seat))
        if len(game.out) >= len(self.seats) - 1:
            return game.stopped(now, earns=False).finished()
        if seat == self.seat:
            return game.stopped(now, earns=False)._move_on(now)
        return game, Cue(Sound.FORFEIT)

    def _move_on(self, now: int, skip: bool = False) -> tuple[Self, Cue]:
        if waiting := self.after(self.seat):
            return self._turn_to(waiting[skip % len(waiting)], now)
        if not any(map(self._has_time, self.seats)):
            return self.finished()
        game = replace(self, round=self.round + 1, dropped=())
        if self.settings.order == "dropped":
            order = tuple(dict.fromkeys([*self.dropped, *self.in_order]))
            game = replace(game, order=order, backwards=False)
        return game.started(game.after(game.in_order[-1])[0], now), Cue(Sound.READY)

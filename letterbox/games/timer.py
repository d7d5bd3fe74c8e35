"""A turn timer for any game on the shelf.

    prepare -ready-> turns -pass, give, skip, or the sand-> another seat's turn ... -end-> over

With `clock=bank` a turn's glass holds all that the seat has left, and its delay.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from letterbox.games.cues import CLICK, Cue, Sound
from letterbox.games.game import Verb, require
from letterbox.games.glass import ENDLESS, SECOND, Glass
from letterbox.games.lesson import SEATS, Lesson, Point
from letterbox.games.scene import (
    Choose,
    Command,
    Count,
    Option,
    Read,
    Scene,
    TimeLeft,
    TimeUsed,
    who,
)
from letterbox.games.scored import Scored
from letterbox.games.seats import BOX, MOST_SEATS, Table, clockwise
from letterbox.games.settings import SECONDS, Setting, Settings, setting

LENGTHS = (*SECONDS, 300, 600, 900, 1200, 1500, 1800, 3600)
EXTRAS = (0, 1, 2, 3, 5, 10, 15, 30, 60)
CLOCKS = {"turn": "Each turn", "bank": "A bank each", "up": "Count up"}
TIMINGS = {
    "turn": "a fresh glass every turn",
    "bank": "one glass for a whole game",
    "up": "no limit on time",
}
SAND = ("clock", ("turn", "bank"))
BANK = ("clock", ("bank",))


@dataclass(frozen=True)
class TimerSettings(Settings):
    players: int = setting(Setting("Players", 2, (1, MOST_SEATS), asked=True))
    clock: str = setting(Setting("Timing", "turn", words=CLOCKS, asked=True, notes=TIMINGS))
    glass: int = setting(
        Setting("Time", 60, (5, 10_800), wheel=LENGTHS, unit="s", asked=True, when=SAND)
    )
    increment: int = setting(
        Setting(
            "Increment",
            0,
            (0, 600),
            wheel=EXTRAS,
            unit="s",
            when=BANK,
            note="added after each turn",
        )
    )
    delay: int = setting(
        Setting(
            "Delay",
            0,
            (0, 600),
            wheel=EXTRAS,
            unit="s",
            when=BANK,
            note="free time in each turn",
        )
    )
    out: str = setting(
        Setting(
            "Out of time", "pass", words={"pass": "Turn ends", "sound": "Just sound"}, when=SAND
        )
    )
    first: int = setting(Setting("First to play", 1, (1, MOST_SEATS), unit="seat"))


LESSON = Lesson(
    "Times turns in any game",
    "Needs a game of your own",
    (
        SEATS,
        Point(
            "Whose turn",
            "The box names a player, and times them. When you have moved, press Pass.",
            "turns",
        ),
        Point(
            "Out of time",
            "If you take too long, your sand runs out and the box calls Time!",
            "glass",
            only=lambda settings: settings.clock != "up",
        ),
        Point(
            "Points, and the end",
            "During a turn, you can give points. To finish, press Menu and find End game.",
            "counters",
        ),
    ),
)


@dataclass(frozen=True)
class Timer(Scored):
    NAME = "timer"
    TITLE = "Turn timer"
    SETTINGS = TimerSettings
    LESSON = LESSON
    SCORE = "Points"
    RULES: ClassVar = {1: "scored", 2: "lost points"}
    VERBS: ClassVar = {
        "ready": Verb("Ready!", ("prepare",)),
        "pass": Verb("Turn passed", ("turns",)),
        "skip": Verb("Seat skipped", ("turns",)),
        "give": Verb("Turn to {seat}", ("turns",), "N"),
        "reverse": Verb("Order reversed", ("prepare", "turns")),
        "score": Verb("{seat} +{number}", ("prepare", "turns"), "N K"),
        "dock": Verb("{seat} -{number}", ("prepare", "turns"), "N K"),
        "end": Verb("Game ended", ("turns",)),
    }

    settings: TimerSettings
    backwards: bool = False
    banks: Mapping[int, int] = field(default_factory=dict)  # left; or, counting up, used

    @classmethod
    def start(cls, settings: TimerSettings) -> Self:
        seats = range(1, settings.players + 1)
        banks = {seat: settings.glass_for(seat) * (settings.clock != "up") for seat in seats}
        return cls(settings, seat=settings.first, banks=banks)

    @property
    def time_banked(self) -> Mapping[int, int]:
        return self.banks if self.settings.clock == "bank" else {}

    def obey(self, command: Command, now: int) -> tuple[Self, Cue]:
        verb, seat, points = command
        match verb:
            case "ready":
                return self._begin_turn(self.seat, now)[0], Cue(Sound.READY)
            case "pass" | "skip":
                return self._end_turn(now)._move_on(now, skip=verb == "skip")
            case "give":
                require(seat != self.seat, f"it is seat {seat}'s turn already")
                require(self._may_play(seat), f"seat {seat} has no time left")
                return self._end_turn(now)._begin_turn(seat, now)
            case "reverse":
                return replace(self, backwards=not self.backwards), Cue(Sound.UNDO)
            case "score" | "dock":
                require(points > 0, "no points would move; give 1 or more")
                move = (BOX, seat, 1) if verb == "score" else (seat, BOX, 2)
                return self.paid(*move, count=points), CLICK
        return self.finished()

    def run_out(self, now: int) -> tuple[Self, Cue]:
        if self.settings.out == "sound" or self.settings.clock == "up":
            return replace(self, glass=Glass(ENDLESS, now, warns=False)), Cue(Sound.TIME)
        return self._end_turn(now)._move_on(now, skip=False)

    def _allowance(self, seat: int) -> int:
        return self.banks[seat] + self.settings.delay * SECOND

    def _may_play(self, seat: int) -> bool:
        return (
            self.settings.clock == "up" or self.settings.out == "sound" or self._allowance(seat) > 0
        )

    def _end_turn(self, now: int) -> Self:
        assert self.glass
        if self.settings.clock == "turn":
            return self
        if self.settings.clock == "up":
            bank = now - self.glass.turned
        else:
            left = 0 if self.glass.endless else self.glass.left(now)
            bank = min(left, self.banks[self.seat]) + self.settings.increment * SECOND
        return replace(self, banks={**self.banks, self.seat: bank})

    def _move_on(self, now: int, skip: bool) -> tuple[Self, Cue]:
        step = -1 if self.backwards else 1
        around = [(self.seat - 1 + step * n) % len(self.seats) + 1 for n in self.seats]
        if not (waiting := [seat for seat in around if self._may_play(seat)]):
            return self.finished()
        return self._begin_turn(waiting[skip % len(waiting)], now)

    def _begin_turn(self, seat: int, now: int) -> tuple[Self, Cue]:
        if self.settings.clock == "up":
            glass = Glass(ENDLESS + self.banks[seat], now - self.banks[seat], warns=False)
        else:
            allowance = self._allowance(seat)
            glass = Glass(allowance or ENDLESS, now, warns=allowance > 0)
        return replace(self, phase="turns", seat=seat, glass=glass), Cue(Sound.TURN, seat)

    def scene(self, table: Table) -> Scene:
        name, lamps = table.name(self.seat), (self.seat,)
        if self.over:
            used = self._time_used(table)
            return replace(self.result(table), offer=Read((used,))) if self.ledger else used
        if self.phase == "prepare":
            ready = Option("Ready!", Command("ready"))
            return Scene("Set up, then press Ready", (name, "goes first"), ready=ready, lamps=lamps)
        assert self.glass
        late = self.glass.endless and self.settings.clock != "up"
        points = f"Points: {self.counters[self.seat]}" if self.ledger else ""
        passes = Option("Pass", Command("pass"))
        gives = {seat: Option("", Command("give", seat)) for seat in self.seats}
        return Scene(
            "Over time"
            if late
            else points or ("Order reversed" if self.backwards else "Your turn"),
            (name,),
            glass=True,
            ready=passes,
            time=Option("More", Choose(f"{name}'s turn", self._more(table))),
            seats=gives | {self.seat: passes},
            lamps=lamps,
        )

    def _more(self, table: Table) -> tuple[Option, ...]:
        order = clockwise(self.seat, self.seats)

        def points(question: str, verb: str) -> Choose:
            counts = (
                Option(name, Count(f"{question} {name}", Command(verb, seat)), seat)
                for seat in order
                for name in [table.name(seat)]
            )
            return Choose(question, tuple(counts))

        return (
            Option("Points", points("Points for", "score"), note="add to a seat's score"),
            Option("Skip", Command("skip"), note="pass over the next seat"),
            Option("Reverse", Command("reverse"), note="play goes the other way"),
            Option("Hand to", who("Whose turn?", "give", order[1:], table), note="any seat"),
            Option("Penalty", points("Points off", "dock"), note="take from a seat's score"),
        )

    def menu(self, table: Table) -> tuple[Option, ...]:
        pages = [self._time_used(table)]
        if self.settings.clock == "bank":
            left = {seat: TimeLeft(bank) for seat, bank in self.banks.items()}
            pages.append(Scene("Before this turn", ("Time left",), board=left))
        return (Option("Times", Read(tuple(pages)), note="for every seat"),)

    def _time_used(self, table: Table) -> Scene:
        used = {seat: TimeUsed(table.used.get(seat, 0)) for seat in self.seats}
        return Scene(self.TITLE, ("Time used",), board=used)

"""V for Victory.

    prepare -ready-> study -> deal -ready-> fit -> turns -claim-> claim -confirm-> over
                                                      ^-----------reject---'

A glass that follows another is turned at the old one's deadline, so turns never drift.
"""

from typing import ClassVar, Self

from letterbox.frozen import frozen, replace
from letterbox.games.cues import Cue, Sound
from letterbox.games.game import Best, Game, Verb, add_verb, require
from letterbox.games.glass import SECOND, Glass, race_time
from letterbox.games.scene import Command, Option, Scene, Several, result, who
from letterbox.games.seats import EVERYONE, Table, clockwise, counted, left_of
from letterbox.games.settings import TURN_GLASS, Setting, Settings, setting
from letterbox.games.victory.lesson import LESSON


@frozen
class VictorySettings(Settings):
    players: int = setting(Setting("Players", 2, (1, 5), asked=True))
    glass: int = setting(TURN_GLASS)
    dealer: int = setting(Setting("Dealer", 1, (1, 5), unit="seat"))
    turns: str = setting(
        Setting(
            "Turning the glass",
            "auto",
            words={"auto": "By itself", "strict": "No passing", "press": "By a press"},
        )
    )
    side: str = setting(
        Setting("Pieces", "picture", words={"picture": "Face up", "plain": "Face down"})
    )


@frozen
class Claim:
    seat: int
    at: int
    during: str


@frozen
class Victory(Game):
    NAME = "victory"
    TITLE = "V for Victory"
    SETTINGS = VictorySettings
    LESSON = LESSON
    VERBS: ClassVar = {
        "ready": Verb("Ready!", ("prepare", "study", "deal", "turns")),
        "pass": Verb("Turn passed", ("study", "fit", "turns")),
        "add": add_verb("study", "turns"),
        "claim": Verb("{seat} claims", ("fit", "turns"), "N"),
        "confirm": Verb("The win", ("claim",)),
        "reject": Verb("False claim", ("claim",)),
    }

    settings: VictorySettings
    turn: int = 0
    began: int = 0  # when the race began, moved on by the time that claims stood still
    claim: Claim | None = None
    false_claims: int = 0

    @classmethod
    def start(cls, settings: VictorySettings) -> Self:
        return cls(settings, seat=settings.dealer)

    def rematch(self) -> Settings:
        return replace(self.settings, dealer=left_of(self.settings.dealer, self.seats))

    @property
    def wants_dictionary(self) -> bool:
        return False

    @property
    def waiting(self) -> bool:
        """Under `turns=press`: the sand is out, and `seat` has yet to turn the glass."""
        return self.glass is not None and self.glass.spent

    @property
    def on_the_clock(self) -> tuple[int, ...]:
        return () if self.phase == "fit" else super().on_the_clock

    @property
    def _race(self) -> str:
        """Best times are stored under these words, so they must not follow the title."""
        return f"V for Victory, {self.settings.side} side"

    @property
    def best(self) -> Best | None:
        if self.over and self.claim and self.settings.players == 1:
            return Best(self._race, self.claim.at - self.began)
        return None

    # The rules

    def obey(self, command: Command, now: int) -> tuple[Self, Cue]:
        match command.verb, self.phase:
            case "ready", "prepare":
                return replace(self, phase="study")._turned(now), Cue(Sound.READY)
            case "ready", "deal":
                return replace(self, phase="fit", began=now)._turned(now), Cue(Sound.READY)
            case "ready" | "pass", _ if self.waiting:
                return self._turned(now), Cue(Sound.TURN, self.seat)
            case "pass", _:
                require(
                    self.settings.turns != "strict" or self.phase == "study",
                    "with turns=strict, a turn lasts until its sand runs out",
                )
                return self._move_on(now, wait=False)
            case "claim", _:
                assert self.glass
                claim = Claim(command.seat, now, self.phase)
                game = replace(self, phase="claim", claim=claim, glass=self.glass.stop(now))
                return game, Cue(Sound.CLAIM)
        require(self.phase == "claim", "the glass is running already; use pass to end the turn")
        return self._judge(command.verb == "confirm", now)

    def run_out(self, now: int) -> tuple[Self, Cue]:
        return self._move_on(now, wait=self.settings.turns == "press")

    def _turned(self, now: int) -> Self:
        shared = self.phase == "fit"
        length = self.settings.glass * SECOND if shared else self.settings.glass_for(self.seat)
        return replace(self, glass=Glass(length, now))

    def _move_on(self, now: int, wait: bool) -> tuple[Self, Cue]:
        assert self.glass
        game = replace(self, seat=left_of(self.seat, self.seats))
        if self.phase != "study":
            game = replace(game, phase="turns", turn=self.turn + 1)
        elif game.seat == self.settings.dealer:
            return replace(game, phase="deal", glass=None), Cue(Sound.TIME)
        if wait:
            return replace(game, glass=self.glass.stop(now)), Cue(Sound.WAITING, game.seat)
        return game._turned(now), Cue(Sound.TURN, game.seat)

    def _judge(self, true: bool, now: int) -> tuple[Self, Cue]:
        assert self.claim
        assert self.glass
        if true:
            game = replace(self, phase="over", glass=None, winners=(self.claim.seat,))
            return game, Cue(Sound.WIN)
        return replace(
            self,
            phase=self.claim.during,
            glass=self.glass.restart(now),
            began=self.began + now - self.claim.at,
            claim=None,
            false_claims=self.false_claims + 1,
        ), Cue(Sound.TURN, self.seat)

    # What the table sees

    def scene(self, table: Table) -> Scene:
        name, ready = table.name(self.seat), Option("Ready!", Command("ready"))
        match self.phase:
            case "prepare":
                side = "down" if self.settings.side == "plain" else "up"
                return Scene(
                    f"Shake the tub. Pictures {side}",
                    (name, "looks first") if self.seats[1:] else ("Study the", "solution"),
                    ready=ready,
                    lamps=(self.seat,),
                )
            case "deal":
                return Scene(
                    "Hide solution; 5 pieces each" if self.seats[1:] else "Hide the solution",
                    (name, "deals") if self.seats[1:] else ("Take 5", "pieces"),
                    ready=ready,
                    lamps=(self.seat,),
                )
            case "claim":
                return self._claim_scene(table)
            case "over":
                return self._result(table)
        return self._glass_scene(table)

    def _glass_scene(self, table: Table) -> Scene:
        fitting = self.phase == "fit"
        if self.waiting:
            caption, go = "Turn the glass", Option("Turn", Command("ready"))
        elif fitting:
            caption, go = "Fit your 5 pieces", Option("Done", Command("pass"))
        else:
            caption = (
                "Study the solution" if self.phase == "study" else f"Turn {self.turn}: draw one"
            )
            go = Option("Pass", Command("pass"))
        from_here = clockwise(self.seat, self.seats)
        return Scene(
            caption,
            (EVERYONE if fitting and len(self.seats) > 1 else table.name(self.seat),),
            glass=True,
            ready=go,
            time=Option("Claim", who("Who claims?", "claim", from_here, table), any_moment=True),
            # Waiting for your own button is not a late press, unless the last turn was yours too.
            seats={} if fitting else {self.seat: replace(go, any_moment=self._takes_over())},
            lamps=self.seats if fitting else (self.seat,),
        )

    def _takes_over(self) -> bool:
        return self.waiting and len(self.seats) > 1

    def _claim_scene(self, table: Table) -> Scene:
        assert self.claim
        return Scene(
            f"{table.name(self.claim.seat)}: V, 3 dots and dash",
            ("Complete?", "No extras?"),
            ready=Option("Both true", Command("confirm")),
            time=Option("Not yet", Command("reject")),
            seats={
                seat: Option("Claim", Several((Command("reject"), Command("claim", seat))))
                for seat in self.seats
                if seat != self.claim.seat
            },
            lamps=(self.claim.seat,),
        )

    def _result(self, table: Table) -> Scene:
        if not (best := self.best):
            scene = result(self.winners, {}, table, how="first to fill the V")
            return replace(scene, detail=f"on turn {self.turn}" * bool(self.turn))
        before = table.bests.get(best.kind)
        beaten = table.time_counts and (before is None or best.ms < before)
        return Scene(
            best.kind if before is None else f"To beat: {race_time(before)}",
            ("Best time!" if beaten else "Victory!", race_time(best.ms)),
            lamps=self.winners,
        )

    def scores(self, table: Table) -> Scene:
        if self.settings.players > 1:
            return super().scores(table)
        kind, best = self._race, self.best if table.time_counts else None
        times = [ms for ms in (table.bests.get(kind), best and best.ms) if ms is not None]
        return Scene(kind, ("Best time", race_time(min(times)) if times else "none yet"))

    def sheet(self, table: Table) -> list[str]:
        lines = [f"{counted(self.turn, 'turn')}, {counted(self.false_claims, 'false claim')}"]
        if self.best:
            lines.append(f"Alone in {race_time(self.best.ms)}, {self.settings.side} side up")
        return [*lines, "Time used", *self.standings(table, {})]

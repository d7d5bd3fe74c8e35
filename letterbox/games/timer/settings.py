"""The turn timer's settings, and those that come ready-made."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from letterbox.errors import LetterboxError
from letterbox.frozen import frozen, replace
from letterbox.games.glass import spoken_length
from letterbox.games.seats import MOST_SEATS
from letterbox.games.settings import SECONDS, Setting, Settings, Value, setting

LENGTHS = (*SECONDS, *(60 * minutes for minutes in (4, 5, 10, 15, 20, 25, 30, 45, 60, 90, 120)))
LONGEST = 10_800
CLOCKS = {"turn": "Each turn", "bank": "A bank each", "up": "Count up"}
TIMINGS = {
    "turn": "a fresh glass every turn",
    "bank": "one glass for a whole game",
    "up": "no limit on time",
}
OUTS = {"pass": "Turn ends", "sound": "Just sound", "flag": "You lose"}
ORDERS = {"same": "Same order", "dropped": "As they drop"}
BONUSES = {"before": "Before a move", "after": "After a move"}
PADS = {"no": "Off", "yes": "On", "words": "For words"}
LEAGUES = {"auto": "By its clock", "chess": "Chess", "go": "Go", "other": "Turn timer"}
SAND = ("clock", ("turn", "bank"))
BANK = ("clock", ("bank",))
SOME = range(1, 1000)


def _each_turn(label: str, note: str) -> Any:
    wheel = (0, 1, 2, 3, 5, 10, 15, 30, 60)
    return setting(
        Setting(label, 0, (0, 600), wheel=wheel, typed=True, unit="s", when=BANK, note=note)
    )


def _stage(label: str, then: str, when: tuple[str, Sequence[Value]], note: str) -> Any:
    wheel = (0, 40, 20, 30, 50, 60)
    moves = Setting(label, 0, (0, 999), wheel=wheel, typed=True, when=when, note=note)
    return setting(replace(moves, zero="None", then=then, unstated=0))


def _extra(label: str, default: int, moves: str, note: str) -> Any:
    wheel = (300, 600, 900, 1200, 1800, 3000, 3600)
    length = Setting(label, default, (1, LONGEST), wheel=wheel, typed=True, unit="s", note=note)
    return setting(replace(length, when=(moves, SOME)))


@frozen
class TimerSettings(Settings):
    players: int = setting(Setting("Players", 2, (1, MOST_SEATS), asked=True))
    clock: str = setting(Setting("Timing", "turn", words=CLOCKS, asked=True, notes=TIMINGS))
    glass: int = setting(
        Setting(
            "Time",
            60,
            (5, LONGEST),
            wheel=LENGTHS,
            typed=True,
            unit="s",
            asked=True,
            when=SAND,
            zero="No main time",
        )
    )
    increment: int = _each_turn("Increment", "added for each turn")
    delay: int = _each_turn("Delay", "free time in each turn")
    out: str = setting(Setting("Out of time", "pass", words=OUTS, when=SAND))
    first: int = setting(Setting("First to play", 1, (1, MOST_SEATS), unit="seat"))
    moves: int = _stage("Second period", "extra", BANK, "moves until extra time")
    extra: int = _extra("Extra time", 1800, "moves", "for the second period")
    periods: int = setting(
        Setting(
            "Byo-yomi",
            0,
            (0, 99),
            wheel=(0, 1, 3, 5, 10),
            typed=True,
            when=BANK,
            note="periods after the bank",
            zero="None",
            then="period",
            unstated=0,
        )
    )
    period: int = setting(
        Setting(
            "Each period",
            30,
            (1, 3600),
            wheel=(10, 20, 30, 40, 60),
            typed=True,
            unit="s",
            when=("periods", SOME),
            note="the time for each turn",
        )
    )
    order: str = setting(
        Setting(
            "Next round", "same", words=ORDERS, note="once all have dropped out", unstated="same"
        )
    )
    win: str = setting(
        Setting("Who wins", "high", words={"high": "Most points", "low": "Fewest"}, unstated="high")
    )
    bonus: str = setting(
        Setting(
            "Increment comes",
            "before",
            words=BONUSES,
            notes={"before": "as on a tournament clock", "after": "so the first move has none"},
            when=("increment", SOME),
            unstated="after",
        )
    )
    increment_from: int = setting(
        Setting(
            "Increment from",
            1,
            (1, 999),
            wheel=(1, 41, 61),
            typed=True,
            when=("increment", SOME),
            note="the first move to have it",
            unstated=1,
        )
    )
    then_moves: int = _stage("Third period", "then_extra", ("moves", SOME), "moves in the second")
    then_extra: int = _extra("Time for the third", 900, "then_moves", "added as it begins")
    penalty: int = setting(
        Setting(
            "Overtime costs",
            0,
            (0, 999),
            wheel=(0, 1, 5, 10),
            typed=True,
            when=BANK,
            note="points for each minute",
            zero="Nothing",
            unstated=0,
        )
    )
    pad: str = setting(
        Setting(
            "Score pad",
            "no",
            words=PADS,
            notes={"yes": "each turn ends with its score", "words": "with the dictionary at hand"},
            unstated="no",
        )
    )
    league: str = setting(
        Setting(
            "In the league as",
            "auto",
            words=LEAGUES,
            notes={"auto": "Go with byo-yomi, else chess"},
            when=("out", ("flag",)),
            unstated="auto",
        )
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.penalty and self.out != "sound":
            raise LetterboxError("a penalty is for overtime; drop it, or set out=sound")
        if 0 in (self.glass, *self.own_glasses.values()) and not _needs_no_bank(self):
            raise LetterboxError(
                "glass=0 leaves no time for the first move; use 5 seconds or more, or set "
                "clock=bank with periods, a delay, or an increment and bonus=before"
            )

    @property
    def for_two(self) -> bool:
        """A chess clock, or a Go clock."""
        return self.out == "flag" and self.players == 2

    @property
    def played_as(self) -> str:
        if self.pad == "words":
            return "Word game"
        if self.league == "auto" and self.for_two and self.clock == "bank":
            return "Go" if self.periods else "Chess"
        return LEAGUES[self.league] * (self.league in ("chess", "go"))

    def earned_by(self, move: int) -> int:
        """The increment as that move ends, in seconds. Move 0 is the start of the game."""
        return _increment_after(self, move)

    def stage_after(self, move: int) -> int:
        """The seconds that come as that move ends a period of the game."""
        third = self.then_moves and move == self.moves + self.then_moves
        return self.then_extra if third else self.extra * (move == self.moves)

    def offered(self, key: str) -> list[Value]:
        offered = super().offered(key)
        nothing = key.startswith("glass") and _needs_no_bank(self) and 0 not in offered
        return [*offered, 0] if nothing else offered

    def has_choice(self, key: str) -> bool:
        hidden = {
            "order": self.players == 1,
            "win": self.players == 1,
            "penalty": self.out != "sound",
            "pad": self.pad == "no",  # a ready-made clock brings it, so a plain timer stays plain
            "league": self.players != 2,
        }
        return not hidden.get(key) and super().has_choice(key)

    def usual(self, key: str) -> list[int]:
        if not key.startswith("glass"):
            return super().usual(key)
        return [each for each in LENGTHS if (each <= 300 if self.clock == "turn" else each >= 60)]

    def besides(self) -> str:
        parts = [
            f"+{spoken_length(self.increment)}" if self.increment else "",
            f"{spoken_length(self.delay)} delay" if self.delay else "",
            f"+{spoken_length(self.extra)} at {self.moves}" if self.moves else "",
            f"+{spoken_length(self.then_extra)} at {self.moves + self.then_moves}"
            if self.then_moves
            else "",
            f"{self.periods} x {spoken_length(self.period)}" if self.periods else "",
        ]
        return ", ".join(filter(None, parts))

    def _mend(self, values: dict[str, Any]) -> None:
        super()._mend(values)
        if values["out"] != "sound":
            values["penalty"] = 0
        if not _needs_no_bank(values):
            usual = values["glass"] or self.declaration("glass").default
            values |= {k: usual for k, v in values.items() if k.startswith("glass") and not v}


def _increment_after(values: "TimerSettings | dict[str, Any]", move: int) -> int:
    earner = move + (values["bonus"] == "before")
    return int(values["increment"]) * (earner >= int(values["increment_from"]))


def _needs_no_bank(values: "TimerSettings | dict[str, Any]") -> bool:
    return bool(values["periods"] or values["delay"] or _increment_after(values, 0))


class ReadyMade(NamedTuple):
    title: str
    note: str
    settings: str
    any_number: bool = False  # of players; the rest are for two, or a word game for a known table


FLAG = "clock=bank out=flag"
CHESS = (
    ReadyMade("Blitz", "3 min, and 2 s a move", f"{FLAG} glass=180 increment=2"),
    ReadyMade("Rapid", "15 min, and 10 s a move", f"{FLAG} glass=900 increment=10"),
    ReadyMade(
        "Classical",
        "90 + 30 min, 30 s a move",
        f"{FLAG} glass=5400 increment=30 moves=40 extra=1800",
    ),
)
OTHER_GAMES = (
    ReadyMade("Board game", "a minute a turn", "glass=60 out=sound", any_number=True),
    ReadyMade(
        "Word game",
        "25 min each, with scores",
        "clock=bank glass=1500 out=sound pad=words penalty=10",
    ),
    ReadyMade("Go", "20 min, then 5 x 30 s", f"{FLAG} glass=1200 periods=5 period=30"),
    ReadyMade("Score pad", "points, and no time limit", "clock=up pad=yes", any_number=True),
)

"""Snatch.

    prepare -ready-> turning -the sand, or pass-> the next letter ... a last minute -> over
                      |   ^
                   call   made, took, longer, miss
                      v   |
                     calling

The first call locks out the rest, since `call` is allowed only while letters are being turned.
Here the cards are on the table. screen.py has `cards=box`.
"""

from typing import ClassVar, Self

from letterbox.frozen import frozen, replace
from letterbox.games.cues import CLICK, Cue, Sound
from letterbox.games.game import Verb, add_verb, require
from letterbox.games.glass import MINUTE, SECOND, Glass
from letterbox.games.scene import Choose, Command, Option, Scene, who
from letterbox.games.seats import EVERYONE, MOST_SEATS, Table, counted, left_of
from letterbox.games.settings import CARDS, Setting, Settings, setting
from letterbox.games.snatch.lesson import LESSON
from letterbox.games.taking import WordGame


@frozen
class SnatchSettings(Settings):
    players: int = setting(Setting("Players", 3, (2, MOST_SEATS), asked=True))
    pace: int = setting(
        Setting("A letter every", 10, (2, 120), wheel=(3, 5, 8, 10, 15, 20), unit="s", asked=True)
    )
    glass: int = setting(
        Setting(
            "To say a word",
            5,
            (3, 60),
            wheel=(3, 5, 8, 10, 15),
            unit="s",
            note="after a call",
        )
    )
    letters: int = setting(
        Setting(
            "Letters",
            100,
            (1, 999),
            wheel=(100, 144, 200, 25, 50, 75),
            note="how many to turn up",
        )
    )
    miss: str = setting(
        Setting(
            "After a miss",
            "lock",
            words={"lock": "Wait", "free": "Call again"},
            notes={"lock": "for the next letter", "free": "and the glass starts afresh"},
            unstated="free",
        )
    )
    cards: str = setting(CARDS)

    def label(self, key: str) -> str:
        return (
            "For each of 5 letters" if (key, self.cards) == ("glass", "box") else super().label(key)
        )

    def besides(self) -> str:
        return f"about {max(round(self.letters * self.pace / 60), 1)} min"


@frozen
class Snatch(WordGame):
    NAME = "snatch"
    TITLE = "Snatch"
    SETTINGS = SnatchSettings
    LESSON = LESSON
    VERBS: ClassVar = {
        "ready": Verb("Ready!", ("prepare",)),
        "pass": Verb("Next letter", ("turning",)),
        "call": Verb("{seat} calls", ("turning",), "N"),
        "made": Verb("Word made", ("calling",)),
        "took": Verb("Taken from {seat}", ("calling",), "N"),
        "longer": Verb("Word made longer", ("calling",)),
        "miss": Verb("No new word", ("calling",)),
        "add": add_verb("calling"),
        "end": Verb("Game ended", ("turning", "calling")),
    }

    settings: SnatchSettings
    turner: int = 1  # who turned the latest letter, whose number is `round`
    called: bool = False  # since then, so it must not be asked for again
    missed: tuple[int, ...] = ()  # likewise, under `miss=lock`: those who cannot call
    letter: Glass | None = None  # under `miss=lock`: the letter's glass, stopped by a call

    @classmethod
    def kind_for(cls, settings: SnatchSettings) -> type["Snatch"]:
        from letterbox.games.snatch.screen import ScreenSnatch  # which is built on this

        return ScreenSnatch if settings.cards == "box" else Snatch

    @property
    def roles(self) -> dict[int, str]:
        return dict.fromkeys(() if self.over else self.missed, "waits")

    @property
    def last_letter(self) -> bool:
        return self.round == self.settings.letters

    @property
    def on_the_clock(self) -> tuple[int, ...]:
        return super().on_the_clock if self.phase == "calling" else ()

    def obey(self, command: Command, now: int) -> tuple[Self, Cue]:
        match command.verb:
            case "ready":
                return self._watching(now), Cue(Sound.READY)
            case "pass":
                return self.run_out(now)
            case "call":
                return self._call(command.seat, now), Cue(Sound.SOLVED, command.seat)
            case "miss" if self.letter:
                game = replace(self._watching(now), glass=self.letter.restart(now))
                return replace(game, missed=(*self.missed, self.seat)), Cue(Sound.FORFEIT)
            case "miss" | "longer":
                return self._watching(now), CLICK
            case "end":
                return self.finished()
        return self.with_word(command)._watching(now), Cue(Sound.READY)

    def run_out(self, now: int) -> tuple[Self, Cue]:
        assert self.glass
        if self.phase == "calling":  # the word may have been said in time, so the table decides
            return replace(self, glass=self.glass.stop(now)), Cue(Sound.TIME)
        if self.last_letter:
            return self.finished()
        turner = left_of(self.turner, self.seats)
        game = replace(self, round=self.round + 1, turner=turner, called=False, missed=())
        return game._watching(now), Cue(Sound.TURN, turner)

    def _call(self, seat: int, now: int) -> Self:
        assert self.glass
        require(seat not in self.missed, f"seat {seat} has missed, and waits for the next letter")
        letter = self.glass.stop(now) if self.settings.miss == "lock" else None
        return replace(self, called=True, letter=letter).turned(seat, now, "calling")[0]

    def _watching(self, now: int) -> Self:
        length = MINUTE if self.last_letter else self.settings.pace * SECOND
        glass = Glass(length, now, warns=self.last_letter)
        return replace(self, phase="turning", seat=self.turner, glass=glass, letter=None)

    def scene(self, table: Table) -> Scene:
        name = table.name(self.seat)
        if self.over:
            return self.result(table)
        if self.phase == "prepare":
            return self.waiting(
                "First to turn one up:",
                table,
                f"Lay {counted(self.settings.letters, 'letter')} face down",
                "Then press Ready",
            )
        if self.phase == "calling":
            own = Option("Own word", Command("longer"), note="made longer: no new word")
            good = Choose(f"{name}'s word", (*self.word_options(table), own))
            return Scene(
                "Say your word" if self.running else "Said in time?",
                (name,),
                glass=True,
                ready=Option("Good", good, any_moment=True),
                time=Option("No word", Command("miss"), any_moment=True),
                lamps=(self.seat,),
            )
        turn_up = "The last letter" if self.last_letter else f"Turn up letter {self.round}"
        callers = tuple(seat for seat in self.seats if seat not in self.missed)
        anyone = "The rest" if self.missed else EVERYONE
        more = f"{table.name(self.missed[-1])} must wait" if self.missed else "Any more words?"
        return Scene(
            more if self.called else turn_up,
            ((anyone if callers else "All wait") if self.called else name,),
            glass=True,
            ready=Option("Finish" if self.last_letter else "Next", Command("pass")),
            time=Option("Call", who("Who calls?", "call", self.seats, table), any_moment=True),
            seats={seat: Option("", Command("call", seat), any_moment=True) for seat in self.seats},
            lamps=callers if self.called else (self.seat,),
        )

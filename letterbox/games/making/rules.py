"""Word Making and Word Taking.

prepare -ready-> turns -pass, or the sand-> the next seat's turn ... -ten words-> over

Here the cards are on the table. screen.py has `cards=box`.
"""

from typing import ClassVar, Self

from letterbox.frozen import frozen, replace
from letterbox.games.cues import Cue, Sound
from letterbox.games.game import Verb, add_verb
from letterbox.games.making.lesson import LESSON
from letterbox.games.scene import Choose, Command, Option, Scene
from letterbox.games.seats import MOST_SEATS, Table, left_of
from letterbox.games.settings import CARDS, TURN_GLASS, Setting, Settings, setting
from letterbox.games.taking import WordGame


@frozen
class MakingSettings(Settings):
    players: int = setting(Setting("Players", 3, (2, MOST_SEATS), asked=True))
    glass: int = setting(TURN_GLASS)
    words: int = setting(Setting("Words to win", 10, (1, 99), wheel=(10, 12, 15, 3, 5, 8)))
    first: int = setting(Setting("First to play", 1, (1, MOST_SEATS), unit="seat"))
    cards: str = setting(CARDS)


@frozen
class Making(WordGame):
    NAME = "making"
    TITLE = "Word Making"
    SETTINGS = MakingSettings
    LESSON = LESSON
    VERBS: ClassVar = {
        "ready": Verb("Ready!", ("prepare",)),
        "pass": Verb("Turn passed", ("turns",)),
        "made": Verb("Word made", ("turns",)),
        "took": Verb("Taken from {seat}", ("turns",), "N"),
        "add": add_verb("turns"),
        "end": Verb("Game ended", ("turns",)),
    }

    settings: MakingSettings

    @classmethod
    def kind_for(cls, settings: MakingSettings) -> type["Making"]:
        from letterbox.games.making.screen import ScreenMaking  # which is built on this

        return ScreenMaking if settings.cards == "box" else Making

    @classmethod
    def start(cls, settings: MakingSettings) -> Self:
        return replace(super().start(settings), seat=settings.first)

    def obey(self, command: Command, now: int) -> tuple[Self, Cue]:
        match command.verb:
            case "ready":
                return self.turned(self.seat, now)[0], Cue(Sound.READY)
            case "pass":
                game, cue = self.run_out(now)
                return game, cue._replace(sound=Sound.TURN)
            case "end":
                return self.finished()
        game = self.with_word(command)
        if game.counters[self.seat] >= self.settings.words:
            return game.finished()
        return game.turned(self.seat, now)[0], Cue(Sound.SOLVED, self.seat)

    def run_out(self, now: int) -> tuple[Self, Cue]:
        game, _ = self.turned(left_of(self.seat, self.seats), now)
        return game, Cue(Sound.LAPSE, game.seat)

    def scene(self, table: Table) -> Scene:
        name = table.name(self.seat)
        if self.over:
            return self.result(table)
        if self.phase == "prepare":
            return self.waiting(
                f"{self.settings.words} words win. First up:",
                table,
                "Lay the letters face down",
                "Then press Ready",
            )
        new, *taken = options = self.word_options(table)
        return Scene(
            f"{self.counters[self.seat]} of {self.settings.words} words",
            (name,),
            glass=True,
            ready=Option("Pass", Command("pass")),
            time=Option("A word", Choose(f"{name}'s word", options)),
            seats={option.seat: option for option in (*taken, new)},
            lamps=(self.seat,),
        )

"""Ghost.

    prepare -ready-> turns -pass-> the next seat's letter
                      |-finished, or the sand-> a life is lost -> prepare, or over
                      '-challenge-> challenge -named, unnamed, finished, or the sand-> likewise

Here the letters are said aloud, and the box only counts them. screen.py has `cards=box`.
"""

from typing import Any, ClassVar, Self

from letterbox.errors import LetterboxError
from letterbox.frozen import frozen, replace
from letterbox.games.cues import Cue, Sound
from letterbox.games.game import Verb, add_verb, require
from letterbox.games.ghost.lesson import LESSON
from letterbox.games.scene import Beginning, Choose, Command, Option, Scene, Score, result
from letterbox.games.scored import Scored
from letterbox.games.seats import BOX, MOST_SEATS, NOBODY, Table, left_of
from letterbox.games.settings import CARDS, TURN_GLASS, Setting, Settings, Value, setting

SHORTEST_WORD = 4
OPPONENT = Setting(
    "The box plays",
    "no",
    words={"no": "No", "child": "Like a child", "fair": "Fairly well", "perfect": "Perfectly"},
    notes={"child": "it knows few words", "fair": "with everyday words", "perfect": "good luck"},
    when=("cards", ("box",)),
    unstated="no",
)


@frozen
class GhostSettings(Settings):
    players: int = setting(Setting("Players", 3, (1, MOST_SEATS), asked=True))
    glass: int = setting(TURN_GLASS)
    lives: int = setting(Setting("Lives", 3, (1, 9)))
    first: int = setting(Setting("First to play", 1, (1, MOST_SEATS), unit="seat"))
    box: str = setting(OPPONENT)
    cards: str = setting(replace(CARDS, label="Letters", words={**CARDS.words, "table": "Aloud"}))

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.players == 1 and self.box == "no":
            raise LetterboxError("players=1 has nobody to play; use 2 to 12, or box=fair")
        if self.players == MOST_SEATS and self.box != "no":
            raise LetterboxError("players=12 leaves the box no seat; use 1 to 11, or box=no")

    def asks(self, key: str) -> bool:
        return super().asks(key) or (key == "box" and self.players == 1)

    def offered(self, key: str) -> list[Value]:
        offered = super().offered(key)
        if self.players == 1 and key in ("box", "cards"):
            return [each for each in offered if each not in ("no", "table")]
        return offered

    def besides(self) -> str:
        return "" if self.box == "no" else "and the box"

    def _mend(self, values: dict[str, Any]) -> None:
        if values["players"] == 1:
            values["cards"], values["box"] = "box", values["box"].replace("no", "child")
        elif self.players == 1 or values["players"] == MOST_SEATS:
            values["box"] = "no"  # it played only for want of anyone else, or has no seat
        super()._mend(values)


@frozen
class Ghost(Scored):
    NAME = "ghost"
    TITLE = "Ghost"
    SETTINGS = GhostSettings
    LESSON = LESSON
    SCORE = "Lives"
    RULES: ClassVar = {
        1: "finished a word",
        2: "was challenged, and had no word",
        3: "challenged, and there was a word",
        4: "ran out of time",
    }
    VERBS: ClassVar = {
        "ready": Verb("Ready!", ("prepare",)),
        "pass": Verb("Letter added", ("turns",)),
        "finished": Verb("Word finished", ("turns", "challenge")),
        "challenge": Verb("Challenge", ("turns",)),
        "named": Verb("Word named", ("challenge",)),
        "unnamed": Verb("Word not named", ("challenge",)),
        "add": add_verb("turns", "challenge"),
        "end": Verb("Game ended", ("prepare", "turns", "challenge")),
    }

    settings: GhostSettings
    letters: int = 0
    other: int = NOBODY  # who added the last letter; in a challenge, the challenger

    @classmethod
    def kind_for(cls, settings: GhostSettings) -> type["Ghost"]:
        from letterbox.games.ghost.screen import ScreenGhost  # which is built on this

        return ScreenGhost if settings.cards == "box" else Ghost

    @classmethod
    def start(cls, settings: GhostSettings) -> Self:
        return replace(super().start(settings), seat=settings.first)

    @property
    def stake(self) -> int:
        return self.settings.lives

    @property
    def alive(self) -> list[int]:
        return [seat for seat, lives in self.counters.items() if lives]

    @property
    def may_be_a_word(self) -> bool:
        return self.letters >= SHORTEST_WORD

    def obey(self, command: Command, now: int) -> tuple[Self, Cue]:
        match command.verb:
            case "ready":
                return self.turned(self.seat, now)[0], Cue(Sound.READY)
            case "pass":
                game = replace(self, letters=self.letters + 1, other=self.seat)
                return game.turned(left_of(self.seat, self.alive), now)
            case "finished":
                require(self.may_be_a_word, "a word of under four letters is safe")
                return self._loses(self.other if self.phase == "turns" else self.seat, rule=1)
            case "challenge":
                require(self.letters > 0, "there is no letter to challenge yet")
                game, _ = replace(self, other=self.seat).turned(self.other, now, "challenge")
                return game, Cue(Sound.CLAIM)
            case "named":
                return self._loses(self.other, rule=3)
            case "unnamed":
                return self.run_out(now)
        return self.finished()

    def run_out(self, now: int) -> tuple[Self, Cue]:
        return self._loses(self.seat, rule=2 if self.phase == "challenge" else 4)

    def _loses(self, seat: int, rule: int) -> tuple[Self, Cue]:
        game = self.paid(seat, BOX, rule)
        if len(game.alive) == 1:
            return game.finished()
        return replace(
            game,
            phase="prepare",
            seat=left_of(seat, game.alive),
            glass=None,
            round=self.round + 1,
            letters=0,
            other=seat,
        ), Cue(Sound.FORFEIT)

    def scene(self, table: Table) -> Scene:
        name, lamps = table.name(self.seat), (self.seat,)
        if self.over:
            return self.result(table)
        if self.phase == "prepare":
            if not self.other:
                lives = "one life" if self.stake == 1 else f"{self.stake} lives"
                return self.waiting(
                    f"Each has {lives}. To begin:",
                    table,
                    "Think of a first letter",
                    "Then press Ready",
                )
            fate = "lost a life" if self.other in self.alive else "is out"
            return self.waiting(f"{table.name(self.other)} {fate}. Restart:", table)
        if self.phase == "challenge":
            return Scene(
                "Name your word",
                (name,),
                glass=True,
                ready=Option("Named", Command("named")),
                time=Option("Cannot", Command("unnamed")),
                lamps=lamps,
            )
        added = Option("Added", Command("pass"))
        stops = (
            Option("A word!", Command("finished"), note="you have finished one"),
            Option("Challenge", Command("challenge"), note="I think it is a bluff"),
        )
        return Scene(
            f"Add letter {self.letters + 1}",
            (name,),
            glass=True,
            ready=added,
            time=Option("Challenge", Choose(f"You say to {table.name(self.other)}:", stops)),
            seats={self.seat: added},
            lamps=lamps,
        )

    def menu(self, table: Table) -> tuple[Option, ...]:
        def costs(seat: int, verb: str) -> Option:
            return Option("", Command(verb), note=f"{table.name(seat)} loses a life")

        named, unnamed = costs(self.other, "named"), costs(self.seat, "unnamed")
        whole = costs(self.seat, "finished") if self.may_be_a_word else unnamed
        asked = Beginning(self.letters, SHORTEST_WORD, named, unnamed, whole)
        return (Option("Ask the box", asked, note="does a word begin so?"),)

    @property
    def roles(self) -> dict[int, str]:
        return {seat: "out" for seat, lives in self.counters.items() if not lives}

    def result(self, table: Table) -> Scene:
        lives = self.counters[self.winners[0]] if self.winners else 0
        left = "one life" if lives == 1 else f"{lives} lives"
        return result(
            self.winners, self.counters, table, self.drawn, self.SCORE, f"with {left} left"
        )

    def scores(self, table: Table) -> Scene:
        lives: dict[int, Score] = {seat: left or "out" for seat, left in self.counters.items()}
        return replace(super().scores(table), board=lives)

"""The Long Word: make the most words from the letters of one.

prepare -ready-> solving -time, or the sand-> reckoning -next-> prepare, or over

Here the words are written on paper. screen.py has `cards=box`.
"""

from collections.abc import Mapping
from dataclasses import field
from typing import Any, ClassVar, Self

from letterbox.errors import LetterboxError
from letterbox.frozen import frozen, replace
from letterbox.games.cues import CLICK, Cue, Sound
from letterbox.games.game import Verb, add_verb
from letterbox.games.longword.lesson import LESSON
from letterbox.games.scene import Ask, Cards, Choose, Command, Count, Option, Read, Scene, board
from letterbox.games.scored import Scored
from letterbox.games.seats import BOX, EVERYONE, MOST_SEATS, Table
from letterbox.games.settings import CARDS, Setting, Settings, setting
from letterbox.games.together import Together
from letterbox.games.words import in_two_rows

BEST_SHOWN = 12


@frozen
class LongWordSettings(Settings):
    GLASS = "minutes"
    OWN: ClassVar = {"minutes": "own_glasses"}

    players: int = setting(Setting("Players", 3, (1, MOST_SEATS), asked=True))
    minutes: int = setting(
        Setting(
            "Glass",
            5,
            (1, 60),
            wheel=(5, 10, 15, 1, 2, 3),
            unit="min",
            asked=True,
            note="how long to find words",
        )
    )
    word: str = setting(Setting("Word set by", "box", words={"box": "The box", "table": "Us"}))
    rounds: int = setting(Setting("Rounds", 1, (1, 99), wheel=(1, 2, 3, 5)))
    cards: str = setting(
        replace(
            CARDS,
            label="Where to play",
            words={**CARDS.words, "table": "On paper"},
            notes={"box": "you are all one team", "table": "each has their own list"},
        )
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.word, self.cards) == ("table", "box"):
            raise LetterboxError("the box cannot judge a word that it has not set; use cards=table")

    @classmethod
    def _made_of(cls, values: Mapping[str, Any]) -> Self:
        implied = {"cards": "table"} if values.get("word") == "table" else {}
        return super()._made_of({**implied, **values})

    def _mend(self, values: dict[str, Any]) -> None:
        if (values["word"], values["cards"]) == ("table", "box"):  # the one just chosen stands
            values["word"] = values["cards"] = "box" if self.cards == "table" else "table"
        super()._mend(values)


@frozen
class LongWord(Together, Scored):
    NAME = "longword"
    TITLE = "Long Word"
    SETTINGS = LongWordSettings
    LESSON = LESSON
    IF_ENDED = "Only closed rounds count"
    SCORE = "Words"
    RULES: ClassVar = {1: "for words made"}
    VERBS: ClassVar = {
        "ready": Verb("Ready!", ("prepare",)),
        "time": Verb("Time!", ("solving",)),
        "score": Verb("{seat} made {number}", ("reckoning",), "N K"),
        "next": Verb("Round closed", ("reckoning",)),
        "add": add_verb("solving"),
        "end": Verb("Game ended", ("prepare", "solving", "reckoning")),
    }

    settings: LongWordSettings
    made: Mapping[int, int] = field(default_factory=dict)  # in this round

    @classmethod
    def kind_for(cls, settings: LongWordSettings) -> type["LongWord"]:
        from letterbox.games.longword.screen import ScreenLongWord  # which is built on this

        return ScreenLongWord if settings.cards == "box" else LongWord

    @property
    def on_the_clock(self) -> tuple[int, ...]:
        return self.in_time(self.seats) if self.running else ()

    @property
    def words_set(self) -> int:
        return self.round

    def obey(self, command: Command, now: int) -> tuple[Self, Cue]:
        match command.verb:
            case "ready":
                return self.first_glass(now), Cue(Sound.READY)
            case "time":
                return self.run_out(now)
            case "score":
                made = {**self.made, command.seat: command.number}
                seat = next((seat for seat in self.seats if seat not in made), 1)
                return replace(self, made=made, seat=seat), CLICK
            case "next":
                return self._close_round()
        return self.finished()

    def run_out(self, now: int) -> tuple[Self, Cue]:
        return self.next_glass(now), Cue(Sound.TIME)

    def _close_round(self) -> tuple[Self, Cue]:
        game = replace(self, made={}, seat=1)
        for seat, count in sorted(self.made.items()):
            game = game.paid(BOX, seat, 1, count) if count else game
        if self.round == self.settings.rounds:
            return game.finished()
        return replace(game, phase="prepare", round=self.round + 1), CLICK

    def scene(self, table: Table) -> Scene:
        by_box = self.settings.word == "box"
        match self.phase:
            case "prepare":
                return Scene(
                    f"Round {self.round} of {self.settings.rounds}",
                    ("Get pencils" if by_box else "Pick a word",),
                    "Everyone needs paper too" if by_box else "A long one, for all to see",
                    detail="Then press Ready",
                    board=board(self.counters) if self.ledger else {},
                    ready=Option("Ready!", Command("ready")),
                )
            case "solving":
                return self._solving(table)
            case "reckoning":
                return self._reckoning(table)
        return self.result(table)

    def _solving(self, table: Table) -> Scene:
        call = Ask(self.who_goes_on(table) or self.TITLE, ("Call Time", "now?"), Command("time"))
        whose = self.in_extra_time(table) if self.until else EVERYONE
        caption = "Extra time" if self.until else "Make words"
        lines: tuple[str, ...] = (whose,)
        cards: tuple[Cards, ...] = ()
        if self.settings.word == "box":
            word = table.words.long_word(self.round)
            caption = f"Go on, {whose}" if self.until else caption
            lines, cards = in_two_rows(word, "-"), (Cards(word.upper()),)
        time = Option("Call Time", call)
        return Scene(caption, lines, glass=True, time=time, lamps=self.on_the_clock, cards=cards)

    def _reckoning(self, table: Table) -> Scene:
        counts = {
            seat: Option(name, Count(f"{name}'s words", Command("score", seat)), seat)
            for seat in self.seats
            for name in [table.name(seat)]
        }
        if self.seat not in self.made:
            by_box = self.settings.word == "box"
            return Scene(
                f"Words in {table.words.long_word(self.round).upper()}"
                if by_box
                else "Count your words",
                (table.name(self.seat), "how many?"),
                ready=replace(counts[self.seat], label="Enter"),
                time=Option("None", Command("score", self.seat, 0)),
                seats=counts,
                lamps=(self.seat,),
            )
        return Scene(
            "Words made",
            ("All agreed?",),
            board=board(self.made),
            ready=Option("Yes", Command("next")),
            time=Option("Change", Choose("Change whose?", tuple(counts.values()))),
            seats=counts,
            offer=self._best_words(table) if self.settings.word == "box" else None,
        )

    def _best_words(self, table: Table) -> Read:
        word = table.words.long_word(self.round)
        best = ", ".join(table.words.dictionary.words_within(word, BEST_SHOWN))
        return Read((Scene(f"Best in {word.upper()}", (), paragraph=best),))

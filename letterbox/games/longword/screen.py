"""Long Word with `cards=box`: all are one team, and the box judges each word as it is given.

prepare -ready-> dealing -deal-> solving -time, or the sand-> prepare, or over
"""

from collections.abc import Mapping
from typing import ClassVar, Self

from letterbox.frozen import frozen, replace
from letterbox.games.counters import Entry
from letterbox.games.cues import CLICK, Cue, Sound
from letterbox.games.game import DEAL, Verb, add_verb, require
from letterbox.games.glass import Glass
from letterbox.games.hearing import (
    RIGHT,
    SHORTEST,
    WHOLE_WORD,
    WRONG,
    Slip,
    admit,
    first_sense,
    say,
    slip_in,
    spare,
    told,
)
from letterbox.games.longword.rules import LongWord
from letterbox.games.scene import LARGEST, Ask, Cards, Command, Option, Read, Scene, Spell
from letterbox.games.seats import BOX, NOBODY, Table, counted

STARS = (1, 2, 4)  # words a minute, for each
MISSED_SHOWN = 5


@frozen
class ScreenLongWord(LongWord):
    IF_ENDED = "On the words so far"
    VERBS: ClassVar = {
        "ready": Verb(WHOLE_WORD, ("prepare",)),
        DEAL: Verb("Word set", ("dealing",), "L"),
        "say": Verb("Gave {word}", ("solving",), "W"),
        "time": Verb("Time!", ("solving",)),
        "add": add_verb("solving"),
        "end": Verb("Game ended", ("prepare", "solving")),
    }

    long: str = ""  # it and `found` stay until the next is dealt
    found: tuple[str, ...] = ()
    slip: Slip | None = None

    @property
    def box_to_move(self) -> bool:
        return self.phase == "dealing"

    def box_move(self, table: Table) -> Command:
        return Command(DEAL, word=table.words.long_word(1))

    def gives_away(self, earlier: Self) -> bool:
        return earlier.phase == "solving" and (self.phase, self.round) != ("solving", earlier.round)

    @property
    def words_set(self) -> int:
        return 0  # each is counted as it is dealt

    @property
    def shown_letters(self) -> str:
        return self.long * (self.phase == "solving")

    @property
    def held_words(self) -> Mapping[int, tuple[str, ...]]:
        return dict.fromkeys(self.seats, self.found)

    def obey(self, command: Command, now: int) -> tuple[Self, Cue]:
        match command.verb:
            case "ready":
                return replace(self, phase="dealing"), Cue(Sound.READY)
            case "deal":
                glass = Glass(max(map(self.settings.glass_for, self.seats)), now)
                game = replace(self, long=command.word, found=(), slip=None)
                return replace(game, phase="solving", glass=glass), CLICK
            case "say":
                return self._heard(command)
            case "time":
                return self.run_out(now)
        return self.finished()

    def _heard(self, command: Command) -> tuple[Self, Cue]:
        word = command.word
        faults = {
            "letters": spare(self.long, word) is None,
            "short": len(word) < SHORTEST,
            "same": word == self.long,
            "repeat": word in self.found,
        }
        if slip := slip_in(command, next((name for name, so in faults.items() if so), "")):
            return replace(self, slip=slip), WRONG
        game = replace(self, found=(*self.found, word), slip=None)
        for seat in self.seats:
            game = game.paid(BOX, seat, 1)
        return game, RIGHT

    def retimed(self, seat: int, ms: int, now: int) -> tuple[Self, Cue]:
        require(seat == 1, "the team has one glass; add to it as seat 1")
        assert self.glass
        return replace(self, glass=self.glass.longer(ms)), CLICK

    def run_out(self, now: int) -> tuple[Self, Cue]:
        if self.round == self.settings.rounds:
            return self.finished()
        return replace(self, phase="prepare", glass=None, round=self.round + 1), Cue(Sound.TIME)

    def scene(self, table: Table) -> Scene:
        if self.phase == "solving":
            return self._finding(table)
        summary = self._summary(table) if self.long else None
        if self.over:
            tally = counted(self.counters[1], "word")
            caption = f"{'Together you' if self.seats[1:] else 'You'} found {tally}"
            stars = sum(self.counters[1] >= each for each in self._goals)
            line = f"{counted(stars, 'star')}!" if stars else "Good try"
            detail = next((f"Next star: {n} words" for n in self._goals[stars:]), "")
            return Scene(caption, (line,), detail=detail, lamps=self.winners, offer=summary)
        return Scene(
            f"Round {self.round} of {self.settings.rounds}",
            ("One team" if self.seats[1:] else "Long Word",),
            f"A star for {counted(self._goals[0], 'word')}",
            detail="Press Ready for the word",
            ready=Option("Ready!", Command("ready")),
            offer=summary,
        )

    @property
    def _goals(self) -> list[int]:
        return [rate * self.settings.minutes * self.settings.rounds for rate in STARS]

    def _finding(self, table: Table) -> Scene:
        long, count = self.long.upper(), self.counters[1]
        goal = next((each for each in self._goals if each > count), 0)
        tally = f"{count} of {goal} words" if goal else counted(count, "word")
        latest = self.found[-1:]
        meant = [f"{word.upper()}: {first_sense(word, table)}" for word in latest]
        return Scene(
            tally,
            (long,),
            told(self.slip) or next(iter(meant), "Find words of 3 letters or more"),
            glass=True,
            time=Option("Finish", Ask(tally, ("Call Time", "now?"), Command("time"))),
            lamps=self.seats,
            concerns=(),
            cards=(Cards(long),),
            spell=Spell(long, say, SHORTEST, len(long), self.round, "A word", tally),
            laid={NOBODY: self.found},
        )

    def _summary(self, table: Table) -> Read:
        everyday = table.words.dictionary.words_within(self.long, LARGEST)
        missed = [word for word in everyday if word not in self.found]
        got = len(everyday) - len(missed)
        rarer = f", and {len(self.found) - got} rarer" * (len(self.found) > got)
        best = f" Some more: {', '.join(missed[:MISSED_SHOWN])}." * bool(missed)
        longest = max(self.found, key=len, default=self.long).upper()
        text = f"You found {got} of {len(everyday)} everyday words{rarer}.{best}"
        caption = "Your longest" if self.found else "The word was"
        return Read((Scene(caption, (longest,), paragraph=text, cards=(Cards(longest),)),))

    def menu(self, table: Table) -> tuple[Option, ...]:
        return admit(self.slip) if self.phase == "solving" else ()

    def reason(self, entry: Entry, table: Table) -> str:
        return "One more word"

    def sheet(self, table: Table) -> list[str]:
        found = [f"  {self.long.upper()}: {', '.join(self.found)}"] * bool(self.long)
        return [*found, "Words, and time used", *self.standings(table, self.counters)]

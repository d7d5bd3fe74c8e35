"""The rules of Word Race.

    prepare -ready-> dealing -deal-> racing -pass, or the sand-> prepare, or over
                                     |    ^
                                  call    a wrong word, or none
                                     v    |
                                     calling -a good word-> prepare, or over

Alone there is no calling, and the word is given while racing.
"""

from collections.abc import Mapping
from dataclasses import field
from functools import reduce
from typing import ClassVar, NamedTuple, Self

from letterbox.frozen import frozen, replace
from letterbox.games.cues import CLICK, Cue, Sound
from letterbox.games.game import DEAL, Best, Verb, add_verb, require
from letterbox.games.glass import SECOND, Glass
from letterbox.games.hearing import RIGHT, WHOLE_WORD, WRONG, Slip, slip_in, spare
from letterbox.games.ladder import Ladder
from letterbox.games.race.settings import FALL, TOP, Kind, RaceSettings, kind_at
from letterbox.games.scene import Command
from letterbox.games.scored import Scored
from letterbox.games.seats import BOX, leaders
from letterbox.games.streak import Streak, streak_of

OPEN = ("racing", "calling")
MOST_POINTS = 5
TRIES = 2  # alone
CALL_MS, LETTER_MS = 5 * SECOND, 3 * SECOND  # to give a word: enough for three buttons


class Try(NamedTuple):
    """One jumble, played alone."""

    letters: str  # sorted
    won: bool
    ms: int  # 0 unless it was won with no help, by a word in the dictionary


class Win(NamedTuple):
    seat: int
    word: str
    points: int
    ms: int


@frozen
class Jumble:
    """It stays after it is closed, so that its answer can be shown."""

    letters: str = ""
    own: Mapping[int, str] = field(default_factory=dict)  # for those who have another
    out: tuple[int, ...] = ()
    ahead: bool = False  # the head start is running
    waiting: Glass | None = None  # the main glass, during a call
    mixing: bool = False  # a shuffle has been asked for
    clues: int = 0  # that were not free: the meaning, and then the first letter
    misses: int = 0
    slip: Slip | None = None
    win: Win | None = None

    def of(self, seat: int) -> str:
        return self.own.get(seat, self.letters)


@frozen
class RaceRules(Scored):
    NAME = "race"
    TITLE = "Word Race"
    SETTINGS = RaceSettings
    SCORE = "Points"
    VERBS: ClassVar = {
        "ready": Verb(WHOLE_WORD, ("prepare",)),
        "own": Verb("Jumble for {seat}", ("dealing",), "N L"),
        DEAL: Verb("Jumble", ("dealing", "racing"), "L"),
        "call": Verb("{seat} calls", ("racing",), "N"),
        "say": Verb("Gave {word}", OPEN, "W"),
        "miss": Verb("No word", ("calling",)),
        "shuffle": Verb("Shuffled", ("racing",)),
        "clue": Verb("Clue", ("racing",)),
        "pass": Verb("Gave up", ("racing",)),
        "add": add_verb(*OPEN),
        "end": Verb("Game ended", ("prepare", *OPEN)),
    }

    settings: RaceSettings
    jumble: Jumble = field(default_factory=Jumble)
    won: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    tried: tuple[Try, ...] = ()

    @property
    def alone(self) -> bool:
        return self.settings.players == 1

    @property
    def deciding(self) -> bool:
        """This is the one more word of leaders who tie."""
        return self.round > self.settings.rounds

    @property
    def callers(self) -> tuple[int, ...]:
        seats = self.settings.ahead if self.jumble.ahead else self.seats
        return tuple(seat for seat in seats if seat not in self.jumble.out)

    @property
    def on_the_clock(self) -> tuple[int, ...]:
        return self.callers if self.phase == "racing" else super().on_the_clock

    @property
    def roles(self) -> dict[int, str]:
        waiting = (seat for seat in self.seats if seat not in self.callers and self.phase in OPEN)
        return dict.fromkeys(waiting, "waits")

    @property
    def shown_letters(self) -> str:
        return self.jumble.letters * (self.phase in OPEN)

    @property
    def held_words(self) -> Mapping[int, tuple[str, ...]]:
        return {seat: self.won.get(seat, ()) for seat in self.seats}

    @property
    def box_to_move(self) -> bool:
        return self.phase == "dealing" or self.jumble.mixing

    def gives_away(self, earlier: Self) -> bool:
        closed = self.phase not in OPEN or self.round != earlier.round
        return earlier.phase in OPEN and (closed or self.jumble.clues > earlier.jumble.clues)

    # Alone

    @property
    def climbing(self) -> bool:
        return self.alone and self.settings.by_rung

    @property
    def rung(self) -> int:
        return self.rung_after(self.tried)

    def rung_after(self, tried: tuple[Try, ...]) -> int:
        """A newcomer who is not a child climbs fast until a first miss, to find their place."""
        start = int(self.settings["rung1"])
        rung, finding = start or 1, not (start or self.settings.is_child(1))
        for each in tried:
            finding &= each.won
            rung = min(max(rung + (FALL if finding else 1 if each.won else -FALL), 1), TOP)
        return rung

    @property
    def kinds(self) -> dict[int, Kind]:
        return {1: kind_at(self.rung)} if self.climbing else self.settings.kinds()

    @property
    def ladder(self) -> Ladder | None:
        if not (self.climbing and self.tried):
            return None
        each = (Ladder(0, (t.letters,) * (not t.won), (t.letters,) * t.won) for t in self.tried)
        solved = tuple(t.letters for t in self.tried if t.won)
        return Ladder(self.rung, reduce(Ladder.then, each).missed, solved)

    @property
    def best(self) -> Best | None:
        """The fastest of the longest."""
        if not (timed := [(-len(each.letters), each.ms) for each in self.tried if each.ms]):
            return None
        length, ms = min(timed)
        return Best(f"{self.TITLE}, {-length} letters", ms)

    @property
    def streaks(self) -> Mapping[str, Streak]:
        return {self.TITLE: streak_of(bool(each.ms) for each in self.tried)} if self.tried else {}

    # Moves

    def obey(self, command: Command, now: int) -> tuple[Self, Cue]:
        jumble = self.jumble
        match command.verb:
            case "ready":
                best = leaders(self.counters) if self.deciding else self.seats
                out = tuple(seat for seat in self.seats if seat not in best)
                game = replace(self, phase="dealing", jumble=Jumble(out=out))
                return game, CLICK if self.tried else Cue(Sound.READY)
            case "own":
                return self._with(own={**jumble.own, command.seat: command.word}), CLICK
            case "deal":
                return self._dealt(command.word, now), CLICK
            case "call":
                return self._called(command.seat, now), Cue(Sound.SOLVED, command.seat)
            case "say":
                require(self.alone or self.phase == "calling", "a seat must call first")
                return self._heard(command, now)
            case "miss":
                return self._locked_out(now, WRONG)
            case "shuffle":
                return self._with(mixing=True), CLICK
            case "clue":
                require(self.clues < 2, "both clues are showing already")
                return self._with(clues=jumble.clues + 1, slip=None), CLICK
            case "pass":
                return self._with(slip=None)._closed(WRONG)
        return replace(self, jumble=Jumble()).finished()

    @property
    def clues(self) -> int:
        return self.jumble.clues + all(kind.free_clue for kind in self.kinds.values())

    def retimed(self, seat: int, ms: int, now: int) -> tuple[Self, Cue]:
        require(self.alone or self.phase == "calling", "the main glass is everyone's")
        return super().retimed(seat, ms, now)

    def run_out(self, now: int) -> tuple[Self, Cue]:
        if self.phase == "calling":
            return self._with(slip=Slip("", "time"))._locked_out(now, Cue(Sound.TIME))
        if self.jumble.ahead:
            return self._all_in(now), Cue(Sound.READY)
        return self._with(slip=None)._closed(Cue(Sound.TIME))

    def finished(self) -> tuple[Self, Cue]:
        if self.alone:
            wins = sum(each.won for each in self.tried)
            return self.won_by((1,) if wins and 2 * wins >= len(self.tried) else ())
        return super().finished()

    def _with(self, **changes: object) -> Self:
        return replace(self, jumble=replace(self.jumble, **changes))  # type: ignore[arg-type]

    def _dealt(self, letters: str, now: int) -> Self:
        if self.phase == "racing":
            same = sorted(letters) == sorted(self.jumble.letters)
            require(self.jumble.mixing and same, "only a shuffle of the same letters may follow")
            return self._with(letters=letters, mixing=False)
        game = replace(self._with(letters=letters, ahead=True), phase="racing")
        if not game.callers:
            return game._all_in(now)
        return replace(game, glass=Glass(self.settings.head_start, now, warns=False))

    def _all_in(self, now: int) -> Self:
        return replace(self._with(ahead=False), glass=Glass(self._length, now))

    @property
    def _length(self) -> int:
        return min(map(self.settings.glass_for, self.seats))

    def _called(self, seat: int, now: int) -> Self:
        require(not self.alone, "one who plays alone need not call")
        require(seat in self.callers, f"seat {seat} must wait")
        assert self.glass
        usual = CALL_MS + LETTER_MS * len(self.jumble.of(seat))
        glass = Glass(usual * self.settings.glass_for(seat) // self._length, now)
        game = self._with(waiting=self.glass.stop(now), slip=None)
        return replace(game, phase="calling", seat=seat, glass=glass)

    def _heard(self, command: Command, now: int) -> tuple[Self, Cue]:
        jumble, word = self.jumble, command.word
        left = spare(jumble.of(self.seat), word)
        if slip := slip_in(command, "letters" if left is None else "unused" if left else ""):
            # Alone, a slip of the finger is no try.
            game = self._with(slip=slip, misses=jumble.misses + (left == ""))
            if not self.alone:
                return game._locked_out(now, WRONG)
            return game._closed(WRONG) if game.jumble.misses == TRIES else (game, WRONG)
        assert self.glass
        took = self.glass.run(now) + (jumble.waiting.run(now) if jumble.waiting else 0)
        helped = jumble.clues or (self.alone and jumble.misses > 0)
        late = 0 if jumble.ahead else MOST_POINTS * took // self._length
        unchecked = self.alone and command.verdict != "word"
        points = 1 if helped or unchecked else max(MOST_POINTS - late, 1)
        checked = command.verdict == "word" and not helped
        win = Win(self.seat, word, points, max(took, 1) * checked)
        game = self.paid(BOX, self.seat, 1, points)._with(win=win, slip=None)
        won = {**self.won, self.seat: (*self.won.get(self.seat, ()), word)}
        return replace(game, won=won)._closed(RIGHT)

    def _locked_out(self, now: int, cue: Cue) -> tuple[Self, Cue]:
        waiting, out = self.jumble.waiting, (*self.jumble.out, self.seat)
        assert waiting
        game = replace(
            self._with(out=out, waiting=None), phase="racing", glass=waiting.restart(now)
        )
        if len(out) == len(self.seats):
            return game._closed(cue)
        return game if game.callers else game._all_in(now), cue

    def _closed(self, cue: Cue) -> tuple[Self, Cue]:
        game, win = self._with(waiting=None), self.jumble.win
        if self.alone:
            tried = Try("".join(sorted(self.jumble.letters)), bool(win), win.ms if win else 0)
            game = replace(game, tried=(*self.tried, tried))
        tied = bool(game.ledger) and len(leaders(game.counters)) > 1
        if self.round >= self.settings.rounds + tied:
            return game.finished()
        return replace(game, phase="prepare", glass=None, round=self.round + 1), cue

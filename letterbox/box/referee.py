"""Keeps the game in play on the box's clock, and what outlasts it: people, results and settings."""

import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from letterbox.box import tallies
from letterbox.box.countdown import next_count
from letterbox.errors import LetterboxError
from letterbox.frozen import replace
from letterbox.games.cues import Cue, Sound
from letterbox.games.game import DEAL, Game
from letterbox.games.ladder import Ladder
from letterbox.games.match import PAUSE, RESUME, UNDO, Match, Moment
from letterbox.games.scene import Command
from letterbox.games.seats import NO_SERIES, NOBODY, Table, all_different
from letterbox.games.settings import Settings
from letterbox.games.words import SetsWords, Words
from letterbox.people.config_names import following
from letterbox.people.handicaps import children, with_handicaps
from letterbox.people.roster import (
    NAME_KEY_LENGTH,
    NewKey,
    Roster,
    Seating,
    padded,
    sitter,
    trimmed,
)
from letterbox.saves.census import Count, basis
from letterbox.saves.past_game import result_of
from letterbox.saves.save import Memory, Save

if TYPE_CHECKING:
    from letterbox.words.dictionary import Dictionary

HEARTBEAT_MS = 4000  # between saves of a running glass
USUAL_TABLE = 4
MOST_BOX_MOVES = 20  # in a row; any more, and the game would never let the table play


class Output(NamedTuple):
    """What the box asks of the world, each oldest first."""

    cues: list[Cue]
    saves: list[Save]
    faults: list[Exception]


class Bookmark(NamedTuple):
    """All that it takes to put the referee back as it was."""

    save: Save
    began: int
    cues: int
    saves: int


class Referee:
    """The one place where the match and the memory change, so it knows what must be saved."""

    def __init__(self, save: Save, now: int, today: Callable[[], str], new_key: NewKey) -> None:
        self.memory, self.new_key = save.memory, new_key
        self.match = save.match and save.match.copy()
        self.now = now
        self.cues: list[Cue] = []
        self.faults: list[Exception] = []
        self.moves = 0  # by the table, less those that only pause or give time
        self._today = today
        self._began = now - (self.match.time if self.match else 0)
        self._saves: list[Save] = []
        self._unsaved = False
        self._changed_at = now

    @cached_property
    def dictionary(self) -> "Dictionary":
        from letterbox.words.dictionary import Dictionary  # most games never need it

        return Dictionary()

    def _words(self) -> Words:
        memory = self.memory
        kept = memory.rounds_kept, memory.second_kept
        moment = (self.match.time, len(self.match.lines)) if self.match else ()
        luck = f"{memory.seed} {memory.started} {moment}"
        return Words(self.dictionary, memory.seed, memory.words_set, memory.admitted, *kept, luck)

    @property
    def table(self) -> Table:
        used = self.match.moment.used if self.match else {}
        memory = self.memory
        seats = self.match.game.human_seats if self.match else ()
        wins = {seat: tallies.wins_at(memory, seat) for seat in seats}
        first = sitter(memory.seated, 1)
        bests, streaks = memory.league.bests(first), memory.league.streaks_of(first)
        table = Table(
            all_different(memory.names),
            wins,
            bests,
            used,
            self._words,
            streaks=streaks,
            ladder=memory.league.ladders.get(first, Ladder()),
            children=children(memory.roster, memory.seated),
            series=memory.series,
            box_seat=self.match.game.box_seat if self.match else NOBODY,
        )
        if self.match and self.match.game.over:
            with suppress(Exception):  # a faulty result is reported as the game is filed
                times = memory.cleared.counted(result_of(self.match, memory)).times
                win_counts = memory.era >= memory.evening_from
                table = replace(table, win_counts=win_counts, time_counts=bool(times))
        return table

    @property
    def evenings_table(self) -> Seating:
        """A key for every seat. Until it has been asked, it is that of the latest game."""
        roster = self.memory.roster
        latest = self.match.game.settings.players if self.match else len(roster.table)
        return padded(roster.table, roster.players or latest or USUAL_TABLE)

    @property
    def evening_has_wins(self) -> bool:
        memory = self.memory
        with suppress(Exception):  # a faulty result is reported as the game is filed
            memory = self.tallied()
        return bool(memory.wins or memory.evening.tallies)

    @property
    def playing(self) -> bool:
        return self.match is not None and not self.match.game.over

    @property
    def running(self) -> bool:
        return self.match is not None and self.match.running

    @property
    def due(self) -> int | None:
        due = self.match.due if self.match else None
        if due is None or not self.match:
            return None
        count = next_count(self.match)
        return self._began + (min(due, count[0]) if count else due)

    @property
    def heartbeat(self) -> int | None:
        """When running sand is next saved."""
        return self._changed_at + HEARTBEAT_MS if self.running else None

    def advance(self, now: int) -> bool:
        """Let time pass; says whether the sand ran out."""
        self.now = now
        if self.match is None:
            return False
        before, count = self.match.game, next_count(self.match)
        cues = list(self.match.advance(now - self._began))
        ran_out = self.match.game is not before
        if count and count[0] <= self.match.time and not ran_out:
            cues = [count[1]]  # in place of any warning
        self.cues += cues
        if ran_out:
            self._let_the_box_move()
        if ran_out or ((heartbeat := self.heartbeat) is not None and now >= heartbeat):
            self._changed()
        return ran_out

    def do(self, command: Command) -> None:
        """The table's command, and then any that the box has to give."""
        assert self.match
        verb = self.match.game.VERBS.get(command.verb)
        self.moves += bool(verb and not verb.on_time)
        self._give(command)
        self._let_the_box_move()

    def undo(self, steps: int) -> None:
        self.moves += 1
        for _ in range(steps):
            self._give(UNDO)

    def admit(self) -> None:
        """The table's latest word, which is then given again."""
        assert self.match
        steps, (_, command) = next(self.match.table_steps())
        self.remember(admitted=(*self.memory.admitted, command.word))
        self.undo(steps)
        self.do(command)

    def _let_the_box_move(self) -> None:
        assert self.match
        for _ in range(MOST_BOX_MOVES):
            if self.match.paused or not self.match.game.box_to_move:
                return
            self._give(command := self.match.game.box_move(self.table))
            if command.verb == DEAL:  # counted outside the game, so that no undo brings it again
                self.remember(words_set=self.memory.words_set + 1)
        raise RuntimeError(f"in {self.match.game.TITLE}, the box moves without end")

    def _give(self, command: Command) -> None:
        assert self.match
        memory, was_over = self.memory, self.match.game.over
        # The verdict goes into the record, so that no replay needs a dictionary.
        if command.word and "W" in self.match.game.VERBS[command.verb].takes:
            command = self.match.game.judged(command, self._words())
        self.cues.append(self.match.do(command))
        reopened = was_over and not self.match.game.over
        # A cleared game stays cleared, so one that is taken up again by undo is a new one.
        if (reopened and memory.era < memory.cleared.results) or (
            self.match.steps and not memory.key
        ):
            self.memory = replace(memory, key=self.new_key())
        elif reopened:
            self.memory = replace(memory, reopened=memory.reopened + 1)
        self.change(self.memory)

    def pause(self) -> None:
        if self.match and not self.match.paused and self.playing:
            self.do(PAUSE)

    def resume(self) -> None:
        if self.match and self.match.paused:
            self.do(RESUME)

    def remember(self, **changes: Any) -> None:
        self.memory = replace(self.memory, **changes)
        self._changed()

    def change(self, memory: Memory) -> None:
        """For what `tallies` makes of the memory."""
        self.memory = tallies.kept_up(memory, self.match)
        self._changed()

    def take_origin(self) -> None:
        """For a box that made keys from names, and had no seed yet to tell them by."""
        roster = self.memory.roster
        if not roster.origin and any(len(e.key) == NAME_KEY_LENGTH for e in roster.everyone):
            self.update(replace(roster, origin=self.new_key()[:6]).rekeyed())

    def follow_config(self, names: tuple[str, ...]) -> None:
        """Its seats are for the next game. The game in play keeps its players."""
        memory = self.memory
        if names != memory.roster.configured:
            players = self.match.game.settings.players if self.match and memory.key else 0
            played = {*memory.league.people, *memory.seated[:players]}
            self.update(following(memory.roster, names, self.new_key, played))

    def seat(self, seated: Seating) -> None:
        """New people for the game in play. Any who were not at the table join it."""
        roster = self.memory.roster.seating(dict(enumerate(seated, 1)))
        self.remember(seated=trimmed(seated), names=(), series=NO_SERIES)
        self.update(replace(roster, players=max(len(self.evenings_table), len(roster.table))))

    def update(self, roster: Roster) -> None:
        """A new name shows at once. A new handicap waits for the next game, once one has begun."""
        self.change(self.memory.with_roster(roster))
        memory, match = self.memory, self.match
        if match and not match.steps:
            asked = match.game.settings.without(memory.handicaps)
            fair = with_handicaps(asked, roster, memory.seated, memory.league.ladders)
            if fair != match.game.settings:
                self.start(type(match.game), asked, memory.coaching, memory.seated)

    def recounted(self, count: Count) -> None:
        """One that is out of date is asked for again."""
        if count.basis == basis(self.snapshot()) and count.latest_is_spent:
            self.put_away()
        if count.basis == basis(self.snapshot()):
            self.change(tallies.recounted(self.memory, count))
        else:
            self.remember(stamp=None)

    def note_coached(self, coached: Iterable[str]) -> None:
        self.remember(coached=tuple(dict.fromkeys([*self.memory.coached, *coached])))

    def last_settings(self, kind: type[Game]) -> Settings:
        if self.match and self.match.game.NAME == kind.NAME and self.match.game.over:
            game = self.match.game
            return replace(game, settings=game.settings.without(self.memory.handicaps)).rematch()
        with suppress(LetterboxError):
            return kind.SETTINGS.read(self.memory.settings.get(kind.NAME, "").split())
        return kind.SETTINGS()

    def start(
        self,
        kind: type[Game],
        settings: Settings,
        coaching: bool = True,
        seated: Seating | None = None,
    ) -> None:
        """Begin a game, and file the last one, finished or not."""
        roster = self.memory.roster
        seated = roster.table if seated is None else trimmed(seated)
        series = NO_SERIES
        with suppress(Exception):  # a faulty result is reported as the game is filed
            series = tallies.series_for(settings, seated, self.memory, self.match)
        self.put_away()
        self.moves += 1
        fair = with_handicaps(settings, roster, seated, self.memory.league.ladders)
        self.remember(
            started=self.memory.started + 1,
            began=self._today(),
            seated=seated,
            names=roster.names(seated),
            handicaps=tuple(key for key in fair.own() if key not in settings.own()),
            era=tallies.present_era(self.memory),
            used_before={},
            series=series,
            key="",
            reopened=0,
            rounds_kept=0,
            second_kept=0,
            coaching=coaching,
            seed=self.memory.seed or zlib.crc32(f"{self._today()} {self.now}".encode()),
            settings={**self.memory.settings, kind.NAME: settings.in_full()},
        )
        self.match, self._began = Match(Moment(kind.start(fair))), self.now
        self.cues.append(Cue(Sound.TURN, max(self.match.game.seat, 1)))

    def put_away(self) -> None:
        """File the game. This cannot fail, or a faulty game could never be left."""
        if (match := self.match) is None:
            return
        game = match.game
        if match.steps:  # one that was never begun is not worth a place in the history
            self._saves.append(replace(self.snapshot(), to_file=True))
        try:
            if match.steps:
                self.memory = self.tallied()
                left_off = {game.NAME: self.last_settings(type(game)).in_full()}
                self.remember(settings={**self.memory.settings, **left_off})
            if isinstance(game, SetsWords):
                self.remember(words_set=self.memory.words_set + game.words_set)
        except Exception as fault:
            self.faults.append(fault)
        self.match = None
        self._changed()

    def tallied(self) -> Memory:
        """With the latest game counted."""
        return tallies.with_latest(self.memory, self.match)

    def new_evening(self) -> None:
        self.change(tallies.new_evening(self.memory))

    def snapshot(self) -> Save:
        return Save(self.memory, self.match and self.match.copy())

    def bookmark(self) -> Bookmark:
        return Bookmark(self.snapshot(), self._began, len(self.cues), len(self._saves))

    def go_back(self, bookmark: Bookmark) -> None:
        save = bookmark.save
        self.memory, self.match = save.memory, save.match and save.match.copy()
        self._began = bookmark.began
        del self.cues[bookmark.cues :], self._saves[bookmark.saves :]

    def take(self) -> Output:
        if self._unsaved:
            self._saves.append(self.snapshot())
            self._unsaved = False
        output = Output(self.cues, self._saves, self.faults)
        self.cues, self._saves, self.faults = [], [], []
        return output

    def _changed(self) -> None:
        self._unsaved, self._changed_at = True, self.now

"""One playing of a game: its clocks, pause, undo, and the commands given so far.

There are two clocks. `time` runs from the start of the game and labels the record. The play
clock in each `Moment` stands still in a pause and goes back on undo, and the glass runs on it.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from letterbox.frozen import frozen, replace
from letterbox.games.cues import CLICK, Cue, Sound
from letterbox.games.game import Game, require
from letterbox.games.scene import Command
from letterbox.games.trail import Trail

PAUSE, RESUME, UNDO, WAIT = map(Command, ("pause", "resume", "undo", "wait"))
COMMON_VERBS = tuple(command.verb for command in (PAUSE, RESUME, UNDO, WAIT))
MOST_AT_ONCE = 100  # deadlines; any more, and the game would never let time pass


@frozen
class Moment:
    """An instant of play, as undo brings it back."""

    game: Game
    clock: int = 0
    used: Mapping[int, int] = field(default_factory=dict)  # each seat's time on the clock


class Step(NamedTuple):
    """A command that can be undone, and the instant before it."""

    before: Moment
    command: Command


class Line(NamedTuple):
    """A line of the record."""

    time: int
    command: Command
    deadlines: int = 0  # that had passed by then


@dataclass
class Match:
    """A game from its start to now. Give it commands with `do`, and time with `advance`.

    match = Match(Moment(Ghost.start(GhostSettings())))
    match.do(Command("ready"))
    cues = list(match.advance(30_000))  # a warning, and then a life is lost
    """

    moment: Moment
    time: int = 0
    paused: bool = False
    steps: Trail[Step] = field(default_factory=Trail)
    lines: Trail[Line] = field(default_factory=Trail)
    deadlines: int = 0  # passed so far, warnings included; undo takes none back

    def copy(self) -> "Match":
        return replace(self)

    @property
    def game(self) -> Game:
        return self.moment.game

    @property
    def running(self) -> bool:
        return not self.paused and self.game.running

    @property
    def remaining(self) -> int | None:
        glass = self.game.glass
        return glass.left(self.moment.clock) if glass and not glass.endless else None

    @property
    def due(self) -> int | None:
        """The time of the next warning or deadline."""
        glass = self.game.glass
        if glass is None or not self.running:
            return None
        left = glass.left(self.moment.clock)
        return self.time + (left - glass.warning if left > glass.warning else left)

    def advance(self, time: int) -> Iterator[Cue]:
        """Let time pass, through every warning and deadline up to and including `time`."""
        at_once = 0
        while (due := self.due) is not None and due <= time:
            at_once = at_once + 1 if due == self.time else 0
            if due < self.time or at_once > MOST_AT_ONCE:
                raise RuntimeError(f"{self.game.TITLE} has left a glass running with no sand")
            self._run_to(due)
            self.deadlines += 1
            if self.remaining:
                yield Cue(Sound.NUDGE if self.game.periods_in_hand else Sound.WARNING)
            else:
                game, cue = self.game.run_out(self.moment.clock)
                self.moment = replace(self.moment, game=game)
                if game.over:  # no command ended it, so the record needs a line to reach here
                    self._note(WAIT)
                yield cue
        self._run_to(time)

    def do(self, command: Command) -> Cue:
        """Give a command at the present time, or raise `Refused` and change nothing."""
        cue = CLICK
        if command == WAIT:
            return cue
        if command == PAUSE:
            require(not self.paused, "the game is paused already")
            self.paused = True
        elif command == RESUME:
            require(self.paused, "the game is not paused")
            self.paused = False
        elif command == UNDO:
            require(bool(self.steps), "there is nothing to undo")
            self.moment, self.steps = self.steps.last.before, self.steps.before
            self.paused = self.game.running
            cue = Cue(Sound.UNDO)
        else:
            cue = self._play(command)
        self._note(command)
        return cue

    def table_steps(self) -> Iterator[tuple[int, Step]]:
        """From the latest back, less the box's own. Each is after how many undos reach it."""
        steps = self.steps
        while steps:
            if not steps.last.before.game.box_to_move:
                yield len(self.steps) - len(steps) + 1, steps.last
            steps = steps.before

    def moves(self) -> list[Command]:
        """What may be done now, besides pause and undo. It needs no scene, table or display."""
        return self.game.moves(self.moment.clock)

    def allows(self, *commands: Command) -> bool:
        return self.game.allows(self.moment.clock, *commands)

    def _play(self, command: Command) -> Cue:
        before = self.moment
        game, cue = before.game.play(command, before.clock)
        self.steps = self.steps.plus(Step(before, command))
        self.moment = replace(before, game=game)
        # A forfeit or more time leaves a pause as it is; a command that moves the game on ends it.
        turned = game.glass != before.game.glass and not game.VERBS[command.verb].on_time
        if turned or game.phase != before.game.phase:
            self.paused = False
        return cue

    def _note(self, command: Command) -> None:
        self.lines = self.lines.plus(Line(self.time, command, self.deadlines))

    def _run_to(self, time: int) -> None:
        if (passed := time - self.time) and not self.paused:
            game, used = self.game, self.moment.used
            spent = {seat: used.get(seat, 0) + passed for seat in game.on_the_clock}
            self.moment = Moment(game, self.moment.clock + passed, {**used, **spent})
        self.time = time

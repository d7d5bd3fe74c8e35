"""Word Making with `cards=box`: the box turns the letters, and judges each word."""

from typing import ClassVar, Self

from letterbox.frozen import frozen, replace
from letterbox.games.cues import CLICK, Cue
from letterbox.games.game import Verb
from letterbox.games.hearing import LONGEST, RIGHT, SHORTEST, WRONG, say
from letterbox.games.making.rules import Making, MakingSettings
from letterbox.games.pool import FEWEST, Pool, PoolGame
from letterbox.games.scene import Command, Option, Scene, Spell
from letterbox.games.seats import Table

BESIDE_A_NAME = 8  # letters; a larger pool needs all the room


@frozen
class ScreenMaking(PoolGame, Making):
    VERBS: ClassVar = {
        **{verb: Making.VERBS[verb] for verb in ("ready", "pass", "add", "end")},
        "turn": Verb("Letter turned", ("turns",), "L"),
        "say": Verb("Gave {word}", ("turns",), "W"),
    }

    settings: MakingSettings

    @property
    def box_to_move(self) -> bool:
        return self.pool.due > 0 and not self.over

    def obey(self, command: Command, now: int) -> tuple[Self, Cue]:
        match command.verb:
            case "ready":
                return replace(self, pool=Pool(due=FEWEST))._by_hand(command, now)
            case "turn":
                return replace(self, pool=self.pool.turned(command.word)), CLICK
            case "say":
                game = replace(self, pool=self.pool.heard(command, self.seat))
                if game.pool.slip:
                    return game, WRONG
                if (outcome := game.pool.scored_as()).verb == "longer":
                    return game.turned(self.seat, now)[0], RIGHT
                game, cue = game._by_hand(outcome, now)
                return game, cue if game.over else RIGHT
        return self._by_hand(command, now)

    def _by_hand(self, command: Command, now: int) -> tuple[Self, Cue]:
        return super().obey(command, now)

    def run_out(self, now: int) -> tuple[Self, Cue]:
        game, cue = super().run_out(now)
        pool = replace(self.pool.wanting(max(FEWEST - len(self.pool.letters), 1)), slip=None)
        return replace(game, round=self.round + 1, pool=pool), cue

    def scene(self, table: Table) -> Scene:
        if self.over:
            return self.pool.at_the_end(self.result(table), table)
        name, goal = table.name(self.seat), self.settings.words
        if self.phase == "prepare":
            return self.waiting(
                f"{goal} words win. First up:", table, "Each turn brings a letter", "Press Ready"
            )
        spell = Spell(
            self.pool.laid_out(table),
            say,
            SHORTEST,
            LONGEST,
            self.round,
            label="A word",
            caption=f"{name}'s word",
            words=self.pool.takeable(self.seat, table),
            waits_for=self.seat,
        )
        scene = Scene(
            f"{name}: {self.counters[self.seat]} of {goal}",
            (name,) * (len(self.pool.letters) <= BESIDE_A_NAME),
            glass=True,
            time=Option("Pass", Command("pass")),
            lamps=(self.seat,),
            spell=spell,
        )
        return self.pool.shown(scene, self.seats, table)

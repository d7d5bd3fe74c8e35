"""Snatch with `cards=box`: the box turns the letters, and judges each word."""

from functools import partial
from typing import ClassVar, Self

from letterbox.frozen import frozen, replace
from letterbox.games.cues import CLICK, Cue, Sound
from letterbox.games.game import Verb
from letterbox.games.glass import Glass
from letterbox.games.hearing import LONGEST, RIGHT, SHORTEST, WRONG, say, say_for_whom
from letterbox.games.pool import FEWEST, Pool, PoolGame
from letterbox.games.scene import Command, Option, Scene, Spell
from letterbox.games.seats import Table
from letterbox.games.snatch.rules import Snatch, SnatchSettings

TO_SPELL = 5  # times as long as it takes to say a word


@frozen
class ScreenSnatch(PoolGame, Snatch):
    VERBS: ClassVar = {
        **{verb: Snatch.VERBS[verb] for verb in ("ready", "pass", "call", "miss", "add", "end")},
        "turn": Verb("Letter turned", ("turning",), "L"),
        "say": Verb("Gave {word}", ("calling",), "W"),
    }

    settings: SnatchSettings

    @property
    def box_to_move(self) -> bool:
        return self.pool.due > 0 and self.phase == "turning"

    def obey(self, command: Command, now: int) -> tuple[Self, Cue]:
        match command.verb:
            case "ready":
                first = min(FEWEST, self.settings.letters)
                return replace(self, round=first, pool=Pool(due=first))._by_hand(command, now)
            case "turn":
                return replace(self, pool=self.pool.turned(command.word)), CLICK
            case "call":
                game, cue = self._by_hand(command, now)
                glass = Glass(TO_SPELL * self.settings.glass_for(command.seat), now)
                return replace(game, glass=glass, pool=replace(self.pool, slip=None)), cue
            case "say":
                pool = self.pool.heard(command, self.seat)
                outcome = Command("miss") if pool.slip else pool.scored_as()
                game, _ = replace(self, pool=pool)._by_hand(outcome, now)
                return game, WRONG if pool.slip else RIGHT
        return self._by_hand(command, now)

    def _by_hand(self, command: Command, now: int) -> tuple[Self, Cue]:
        game, cue = super().obey(command, now)
        if self.last_letter:  # no letter will come to free them, so the next call does
            game = replace(game, missed=game.missed[-1:] * (command.verb == "miss"))
        return game, cue

    def run_out(self, now: int) -> tuple[Self, Cue]:
        if self.phase == "calling":
            return self._by_hand(Command("miss"), now)[0], Cue(Sound.TIME)
        game, cue = super().run_out(now)
        if game.over:
            return game, cue
        return replace(game, pool=replace(self.pool.wanting(1), slip=None)), CLICK

    def scene(self, table: Table) -> Scene:
        if self.phase == "prepare":
            return Scene(
                f"{self.settings.letters} letters. Most words wins",
                ("Snatch",),
                "See a word? Call, and give it",
                detail="Press Ready for the letters",
                ready=Option("Ready!", Command("ready")),
            )
        scene = super().scene(table)
        if self.over:
            return self.pool.at_the_end(scene, table)
        scene = replace(scene, lines=())
        spell = Spell(self.pool.laid_out(table), say, SHORTEST, LONGEST, self.phase)
        if self.phase == "calling":
            whose = f"{table.name(self.seat)}'s word"
            words = self.pool.takeable(self.seat, table)
            spell = replace(spell, label="Spell it", caption=whose, words=words, at_once=True)
            scene = replace(
                scene, caption=whose, ready=None, spell=replace(spell, waits_for=self.seat)
            )
            return self.pool.shown(scene, self.seats, table)

        give = partial(say_for_whom, self.seats, table)
        left = self.settings.letters - self.round
        waits = f"{table.name(self.missed[-1])} waits" if self.missed else ""
        scene = replace(
            scene,
            caption=waits or (f"{left} to come" if left else "The last letter"),
            lamps=tuple(seat for seat in self.seats if seat not in self.missed),
            concerns=(),
            ready=scene.time,  # READY gives a word in every game that hears them
            time=Option("Turn one" if left else "Finish", Command("pass")),
            spell=replace(spell, give=give, caption="Your word", any_moment=True),
        )
        return self.pool.shown(scene, self.seats, table)

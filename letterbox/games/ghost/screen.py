"""Ghost with `cards=box`: the box keeps the letters, judges them, and may take the last seat."""

from typing import ClassVar, Self

from letterbox.frozen import frozen, replace
from letterbox.games.cues import CLICK, Cue
from letterbox.games.game import Verb, require
from letterbox.games.ghost.rules import SHORTEST_WORD, Ghost
from letterbox.games.glass import Glass
from letterbox.games.hearing import (
    ALPHABET,
    LONGEST,
    RIGHT,
    WHOLE_WORD,
    WRONG,
    Slip,
    admit,
    slip_in,
    word_page,
)
from letterbox.games.scene import GOOD, Ask, Cards, Command, Option, Read, Scene, Spell
from letterbox.games.seats import NOBODY, Table, first_seats
from letterbox.games.words import Words

THINKING_MS = 1200  # so that the table sees one letter land before the box adds the next


@frozen
class ScreenGhost(Ghost):
    VERBS: ClassVar = {
        **{verb: Ghost.VERBS[verb] for verb in ("challenge", "unnamed", "add", "end")},
        "ready": Verb(WHOLE_WORD, ("prepare",)),
        "spell": Verb("Spelt {word}", ("turns",), "W"),
        "name": Verb("Named {word}", ("challenge",), "W"),
    }

    # These stay until the next word begins.
    fragment: str = ""
    aim: str = ""  # as the box last left it
    named: str = ""
    slip: Slip | None = None
    loser: int = NOBODY
    rule: int = 0

    @property
    def seats(self) -> tuple[int, ...]:
        return first_seats(self.box_seat or self.settings.players)

    @property
    def box_seat(self) -> int:
        return NOBODY if self.settings.box == "no" else self.settings.players + 1

    @property
    def on_the_clock(self) -> tuple[int, ...]:
        return () if self.seat == self.box_seat else super().on_the_clock

    @property
    def box_to_move(self) -> bool:
        return self.seat == self.box_seat and self.glass is not None and self.glass.spent

    def box_move(self, table: Table) -> Command:
        knows, level = table.words.dictionary.ghost, self.settings.box
        if self.phase == "challenge":
            word = knows.word(self.fragment, level)
            return Command("name", word=word) if word else Command("unnamed")
        if letters := knows.letters(self.fragment, level, len(self.alive)):
            return Command("spell", word=self.fragment + table.words.pick(letters))
        return Command("challenge")

    def judged(self, command: Command, words: Words) -> Command:
        """Of the letters so far, "word" means an everyday one."""
        judged, spelt = super().judged(command, words), command.word
        if command.verb != "spell":
            return judged
        dictionary = words.dictionary
        if judged.verdict == "unfit" and len(spelt) < SHORTEST_WORD:  # on the way to TITLE, say
            innocent = dictionary.ghost.word(spelt, "perfect")
            return command._replace(verdict="unknown") if innocent else judged
        if judged.verdict in GOOD and not dictionary.look_up(spelt).everyday:
            return judged._replace(verdict="rare")
        return judged

    def gives_away(self, earlier: Self) -> bool:
        ended = self.round > earlier.round or bool(self.loser)
        return earlier.glass is not None and ended and self.rule != 1

    @property
    def example(self) -> str:
        return self.fragment + "a"

    @property
    def shown_letters(self) -> str:
        return self.fragment * bool(self.glass)

    def turned(self, seat: int, now: int, phase: str = "turns") -> tuple[Self, Cue]:
        game, cue = super().turned(seat, now, phase)
        if seat != self.box_seat:
            return game, cue
        return replace(game, glass=Glass(THINKING_MS, now, warns=False)), CLICK

    def obey(self, command: Command, now: int) -> tuple[Self, Cue]:
        game = replace(self, slip=None)
        match command.verb:
            case "ready":
                game = replace(game, fragment="", aim="", named="", loser=NOBODY, rule=0)
            case "spell":
                return game._spelt(command, now)
            case "name":
                return game._answered(command)
            case "unnamed":
                return game._loses(self.seat, rule=2)
            case "end":
                game = replace(game, loser=NOBODY)
        return game._by_hand(command, now)

    def _by_hand(self, command: Command, now: int) -> tuple[Self, Cue]:
        return super().obey(command, now)

    def _spelt(self, command: Command, now: int) -> tuple[Self, Cue]:
        if command.verdict == "unfit":  # it costs nothing, as it may have been innocent
            return replace(self, slip=slip_in(command)), WRONG
        spelt = command.word
        require(spelt[:-1] == self.fragment, f"add one letter to '{self.fragment}'")
        require(len(spelt) < LONGEST, "no word is so long; challenge")
        game = replace(self, fragment=spelt, aim=spelt if self.seat == self.box_seat else self.aim)
        if command.verdict == "word" and len(spelt) >= SHORTEST_WORD:
            return game._loses(self.seat, rule=1)
        return game._by_hand(Command("pass"), now)

    def _answered(self, command: Command) -> tuple[Self, Cue]:
        word = command.word
        fault = "start" if not word.startswith(self.fragment) else ""
        fault = fault or "short" * (len(word) < SHORTEST_WORD)
        slip = slip_in(command, fault, (*GOOD, "rare"))
        if slip:
            game, cue = replace(self, slip=slip)._loses(self.seat, rule=2)
        else:
            game, cue = replace(self, named=word)._loses(self.other, rule=3)
        return game, cue if game.over else WRONG if slip else RIGHT

    def run_out(self, now: int) -> tuple[Self, Cue]:
        if self.seat == self.box_seat and self.glass:
            return replace(self, glass=self.glass.stop(now)), CLICK
        return replace(self, slip=None)._lapsed(now)

    def _lapsed(self, now: int) -> tuple[Self, Cue]:
        return super().run_out(now)

    def _loses(self, seat: int, rule: int) -> tuple[Self, Cue]:
        game, cue = super()._loses(seat, rule)
        return replace(game, loser=seat, rule=rule), cue

    # What is shown

    def scene(self, table: Table) -> Scene:
        if self.glass:
            return self._in_play(table)
        scene = super().scene(table)
        if not self.loser:
            return scene
        page = self._outcome(table)
        if self.over:
            return replace(scene, offer=Read((page,)))
        lives = Option("Lives", Read((self.scores(table),)))
        return replace(
            page,
            ready=Option("Go on", Command("ready")),
            time=next(iter(admit(self.slip, "Admit word")), lives),
            concerns=(self.loser,),
        )

    def _in_play(self, table: Table) -> Scene:
        name, so_far = table.name(self.seat), self.fragment.upper()
        asked = self.phase == "challenge"
        lines, left = (f"{name}:", f"{so_far}_"), self.counters[self.seat]
        note = f"{table.name(self.other)} added {so_far[-1:]}\n" * bool(so_far)
        note += "Last life" if left == 1 else f"{left} lives left"
        if asked:
            lines, note = ("Challenge!", lines[1]), "Give your whole word"
        scene = Scene(
            f"For {name}" if asked else "Add a letter",
            lines if so_far else (name, "begins"),
            f"{self.slip.complaint}\nTry another letter." if self.slip else note,
            glass=True,
            cards=(Cards(f"{so_far}_"),),
            lamps=(self.seat,),
        )
        if self.seat == self.box_seat:
            return replace(
                scene, caption=scene.caption if asked else "The box thinks", note="", lamps=()
            )
        verb = "name" if asked else "spell"
        spell = Spell(
            ALPHABET,
            lambda word: Command(verb, word=word),
            least=max(SHORTEST_WORD - len(so_far), 0) if asked else 1,
            most=LONGEST - len(so_far) if asked else 1,
            occasion=(self.round, self.phase, so_far),
            label="Spell" if asked else "Add",
            caption=f"{name}: your word" if asked else f"{name}: a letter",
            stem=so_far,
            waits_for=self.seat,
            any_moment=self.other == self.box_seat,
        )
        if asked:
            return replace(scene, spell=spell, time=Option("No word", Command("unnamed")))
        lines = ("Challenge", f"{table.name(self.other)}?")
        challenge = Ask(f"No word begins {so_far}?", lines, Command("challenge"))
        time = Option("Challenge", challenge, any_moment=spell.any_moment)
        return replace(scene, spell=spell if len(so_far) + 1 < LONGEST else None, time=time)

    def _outcome(self, table: Table) -> Scene:
        name, left = table.name(self.loser), self.counters[self.loser]
        caption = f"{name} loses a life: {left} left" if left else f"{name} is out"
        if self.rule in (1, 3):
            why = f"{name} finished a word." if self.rule == 1 else "It is a word."
            return word_page(caption, self.named or self.fragment, table, why)
        why = (
            self.slip.complaint if self.slip else "No word." if self.rule == 2 else "Time ran out."
        )
        knows = table.words.dictionary.ghost
        if self.aim and (word := knows.word(self.aim, self.settings.box)):
            return word_page(caption, word, table, f"{why} The box had")
        if self.fragment and (word := knows.word(self.fragment, "perfect")):
            return word_page(caption, word, table, f"{why} One answer is")
        return Scene(caption, (self.fragment.upper() or "No letter",), paragraph=why)

    def menu(self, table: Table) -> tuple[Option, ...]:
        return admit(self.slip)

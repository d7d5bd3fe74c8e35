"""The jumbles that the box deals in Word Race, and what the table sees."""

from collections import Counter
from functools import partial

from letterbox.frozen import frozen, replace
from letterbox.games.counters import Entry
from letterbox.games.game import DEAL
from letterbox.games.glass import SECOND, TENTH
from letterbox.games.hearing import admit, first_sense, say, say_for_whom, told, word_page
from letterbox.games.ladder import Ladder
from letterbox.games.race.lesson import LESSON
from letterbox.games.race.rules import OPEN, RaceRules
from letterbox.games.race.settings import TOP, Kind
from letterbox.games.scene import (
    Cards,
    Choose,
    Command,
    Option,
    Read,
    Scene,
    Spell,
    who,
)
from letterbox.games.seats import NOBODY, Table, counted, leaders, listed
from letterbox.games.streak import Streak

COMES_BACK = 4  # every so many words, one that was missed


@frozen
class Race(RaceRules):
    LESSON = LESSON

    def box_move(self, table: Table) -> Command:
        words = table.words
        if letters := self.jumble.letters if self.jumble.mixing else self._comes_back(table):
            return Command(DEAL, word=words.dictionary.mixed(letters, words.luck))

        def jumble(kind: Kind) -> str:
            return words.puzzle(1, *kind, 0)[1].lower()

        kinds = {seat: kind for seat, kind in self.kinds.items() if seat not in self.jumble.out}
        shared = Counter(kinds.values())
        usual = max(shared, key=lambda kind: (kind.length, shared[kind]))
        for seat, kind in kinds.items():
            if kind != usual and seat not in self.jumble.own:
                return Command("own", seat, word=jumble(kind))
        return Command(DEAL, word=jumble(usual))

    def _comes_back(self, table: Table) -> str:
        if not self.climbing or self.round % COMES_BACK:
            return ""
        fresh = [each.letters for each in self.tried[-2:]]
        in_reach = (each for each in self._missed(table) if len(each) <= self.kinds[1].length + 1)
        due = (each for each in in_reach if each not in fresh)
        return next(filter(table.words.dictionary.answer, due), "")

    def _missed(self, table: Table) -> tuple[str, ...]:
        return table.ladder.then(self.ladder or Ladder()).missed

    def scene(self, table: Table) -> Scene:
        if self.phase in OPEN:
            return self._racing(table)
        pages = self._answers(table)
        if self.over:
            scene = self._result_alone(table) if self.alone else self.result(table)
            return replace(scene, offer=Read(pages) if pages else None)
        if not pages:
            return self._beginning()
        scores = Option("Points", Read((self.scores(table),)))
        return replace(
            pages[0],
            ready=Option("Decider" if self.deciding else "Go on", Command("ready")),
            time=next(iter(admit(self.jumble.slip, "Admit word")), None if self.alone else scores),
        )

    def _beginning(self) -> Scene:
        rung = f"Rung {self.rung}" if self.climbing else self.TITLE
        return Scene(
            f"Unjumble {counted(self.settings.rounds, 'word')}",
            (rung,),
            f"Climb the ladder to {TOP}" if self.climbing else "Sooner earns more",
            detail="Higher is harder"
            if self.climbing
            else "Press Ready"
            if self.alone
            else "Got it? Call, and give it",
            ready=Option("Ready!", Command("ready")),
        )

    # While a jumble is open

    def _racing(self, table: Table) -> Scene:
        jumble, calling = self.jumble, self.phase == "calling"
        letters, name = self._in_sight.upper(), table.name(self.seat)
        own = {} if calling or jumble.ahead else self._own_jumbles(table)
        spell = Spell(letters, say, len(letters), len(letters), (self.round, self.phase))
        spell = replace(spell, waits_for=self.seat)
        notes = [f"({each.upper()}) is for {whose}" for each, whose in own.items()]
        scene = Scene(
            self._caption(table),
            (letters, *(f"({each.upper()})" for each in own))[:2],
            "\n".join(filter(None, (self._told(), *notes, *self._clues(table)))),
            glass=True,
            cards=(Cards(letters), *(Cards(each.upper(), whose) for each, whose in own.items())),
            lamps=self.on_the_clock,
        )
        if calling:
            spell = replace(spell, label="Spell it", caption=f"{name}'s word", at_once=True)
            time = Option("No word", Command("miss"))
            return replace(scene, caption=spell.caption, spell=spell, time=time)
        helps = (
            Option("Shuffle", Command("shuffle"), note="mix the letters; it is free"),
            Option(
                "First letter" if self.clues else "Clue",
                Command("clue"),
                note="the word then earns 1",
            ),
            Option("Give up", Command("pass"), note="and see the answer"),
        )
        scene = replace(scene, time=Option("Stuck", Choose("Stuck?", helps)))
        if self.alone:
            return replace(scene, spell=replace(spell, label="Spell it", caption=scene.caption))

        give = partial(say_for_whom, self.seats, table)
        return replace(
            scene,
            ready=Option("Call", who("Who calls?", "call", self.seats, table), any_moment=True),
            seats={seat: Option("", Command("call", seat), any_moment=True) for seat in self.seats},
            spell=replace(spell, give=give, least=1, caption="Your word", any_moment=True),
            concerns=(),
        )

    @property
    def _whose(self) -> int:
        """The seat that has the screen to itself, by a call or a head start."""
        if self.phase == "calling":
            return self.seat
        return self.callers[0] if self.jumble.ahead else NOBODY

    @property
    def _in_sight(self) -> str:
        return self.jumble.of(self._whose)

    def _own_jumbles(self, table: Table) -> dict[str, str]:
        """Whose each is."""
        own = self.jumble.own
        return {
            letters: listed(table.name(seat) for seat in own if own[seat] == letters)
            for letters in dict.fromkeys(own.values())
        }

    def _caption(self, table: Table) -> str:
        if self.jumble.ahead:
            return f"Only {listed(map(table.name, self.callers))}"
        if self.deciding:
            return "The decider"
        if self.jumble.out:
            return f"{table.name(self.jumble.out[-1])} must wait"
        if self.climbing and "".join(sorted(self.jumble.letters)) in self._missed(table):
            return "Try this again"
        return f"Word {self.round} of {self.settings.rounds}"

    def _told(self) -> str:
        slip = self.jumble.slip
        return f"{slip.complaint}\nTry again." if slip and self.alone else told(slip)

    def _clues(self, table: Table) -> list[str]:
        free = self._whose and self.kinds[self._whose].free_clue
        if not ((self.clues or free) and (word := table.words.dictionary.answer(self._in_sight))):
            return []
        first = [f"It starts with {word[0].upper()}"] * (self.clues > 1)
        return [*first, f"Clue: {first_sense(word, table)}"]

    # Once it is closed

    def _answers(self, table: Table) -> tuple[Scene, ...]:
        """One page, or none before the first word."""
        jumble, answer = self.jumble, table.words.dictionary.answer
        if not jumble.letters:
            return ()
        tie = f"{listed(map(table.name, leaders(self.counters)))} tie: one more word!"
        tie *= self.deciding and not self.over
        if win := jumble.win:
            meant = answer(jumble.of(win.seat))
            other = f"The box had {meant.upper()}." * (meant not in ("", win.word))
            rest = {jumble.letters, *jumble.own.values()} - {jumble.of(win.seat)}
            other += "".join(f" The other was {answer(each).upper()}." for each in sorted(rest))
            page = word_page(self._praise(table), win.word, table, f"{tie} {other}".strip())
            return (replace(page, lamps=(win.seat,)),)
        own = self._own_jumbles(table)
        theirs = (f"For {own[each]}: {answer(each).upper()}." for each in own)
        first = " ".join(filter(None, (tie, jumble.slip and jumble.slip.complaint, *theirs)))
        fell = self.climbing and self.rung < self.rung_after(self.tried[:-1])
        caption = f"Down to rung {self.rung}. It was" if fell else "The word was"
        if not (word := answer(jumble.letters)):  # the dictionary has changed since it was dealt
            return (Scene("Nobody had it", (jumble.letters.upper(),), paragraph=first),)
        return (word_page(caption, word, table, first),)

    def _praise(self, table: Table) -> str:
        assert self.jumble.win
        seat, _, points, ms = self.jumble.win
        if not self.alone:
            return f"{table.name(seat)} +{points}, has {self.counters[seat]}"
        run = table.streaks.get(self.TITLE, Streak()).then(self.streaks[self.TITLE]).last
        how = f"{run} in a row!" if run > 2 else f"+{points}" + ", with help" * (not ms)
        if self.climbing:
            return f"Up to rung {self.rung}. {how}"
        return f"{_seconds(ms)}. {how}" if ms else how

    def _result_alone(self, table: Table) -> Scene:
        won = f"{sum(each.won for each in self.tried)} of {len(self.tried)}"
        points, fastest = counted(self.counters[1], "point"), ""
        if best := self.best:
            record = best.ms < table.bests.get(best.kind, best.ms + 1) and table.time_counts
            length = best.kind.rpartition(", ")[2]
            fastest = f"{length} in {_seconds(best.ms)}" + ": your best!" * record
        if not self.climbing:
            return Scene(points, (won,), detail=fastest, lamps=self.winners)
        return Scene(f"{won}, {points}", (f"Rung {self.rung}",), detail=fastest, lamps=self.winners)

    def menu(self, table: Table) -> tuple[Option, ...]:
        return admit(self.jumble.slip)

    def reason(self, entry: Entry, table: Table) -> str:
        return ""  # the page says it

    def sheet(self, table: Table) -> list[str]:
        words = {seat: iter(each) for seat, each in self.won.items()}
        lines = [
            f"  {each.count:+3}  word {each.round}: {table.name(each.payee)} had "
            + next(words[each.payee]).upper()
            for each in self.ledger
        ]
        rung = [f"  Rung {self.rung}"] * self.climbing
        return [*lines, *rung, "Points, and time used", *self.standings(table, self.counters)]


def _seconds(ms: int) -> str:
    return f"{ms // SECOND}.{ms % SECOND // TENTH} s"

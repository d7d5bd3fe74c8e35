"""What the table sees of Anagrams, and its score sheet."""

from itertools import groupby

from letterbox.frozen import frozen, replace
from letterbox.games.anagrams.decider import after_a_tie, deciding
from letterbox.games.anagrams.lesson import LESSON
from letterbox.games.anagrams.puzzles import (
    Puzzle,
    answers,
    as_cards,
    beside_the_glass,
    hint,
    hints_given,
    other_answers,
    own_letters,
    puzzles,
    shuffle,
    words_to_give,
)
from letterbox.games.anagrams.rules import AnagramsRules
from letterbox.games.anagrams.solo import own_beginning, own_reckoning, own_result, to_beat
from letterbox.games.counters import Entry, Ledger
from letterbox.games.scene import (
    Ask,
    Choose,
    Command,
    Option,
    Owing,
    Read,
    Scene,
    Score,
    Several,
    board,
    result,
    who,
)
from letterbox.games.seats import BOX, Table, clockwise, counted, listed

MOST_LAID_OUT = 4  # words; any more are only on the table


@frozen
class Anagrams(AnagramsRules):
    LESSON = LESSON

    def scene(self, table: Table) -> Scene:
        director = table.name(self.seat)
        match self.phase:
            case "prepare":
                return self._prepare(table)
            case "solving":
                return self._solving(table)
            case "reckoning" if self.alone:
                return own_reckoning(self, table)
            case "reckoning" if self.seat == BOX:
                return replace(self._reckoning(table), offer=answers(self, table))
            case "reckoning":
                return self._reckoning(table)
            case "challenge":
                return Scene(
                    f"Name {table.name(self.challenger.seat)}'s word",
                    (director,),
                    glass=True,
                    ready=Option("Named", Command("named")),
                    time=Option("Cannot", Command("unnamed")),
                    lamps=(self.seat,),
                )
            case "deciding":
                return deciding(self, table)
        if self.alone:
            return own_result(self)
        scores = self.scores(table).board
        return after_a_tie(self, table, result(self.winners, scores, table, self.drawn, self.SCORE))

    def _prepare(self, table: Table) -> Scene:
        if self.alone:
            return own_beginning(self, table)
        by_box, early = self.seat == BOX, self._forfeit("early", table)
        shown = puzzles(self, table) if by_box else []
        dealing, young = self._one_each(shown), [s for s in table.children if s in self.racers]
        begin = "Got cards? Press Ready" if dealing else "Press Ready for the letters"
        scene = Scene(
            f"Round {self.round} of {self.rounds}. Director:",
            (table.name(self.seat),),
            begin if by_box else "Give each a jumbled word",
            detail=f"Own word for {shown[1].whose(table)}"
            if shown[1:] and not dealing
            else f"An easy one for {listed(map(table.name, young))}"
            if young and not by_box
            else f"All start with {counted(self.settings.counters, 'counter')}",
            ready=Option("Ready!", Command("ready")),
            time=None if by_box else replace(early, label="Forfeit"),
            lamps=(self.seat,),
            offer=own_letters(shown, table, "Take these cards") if dealing else None,
        )
        if self.seat in table.children:
            scene = replace(scene, offer=words_to_give(self, table))
        if self.round == 1 and not self.hands:
            return scene
        note = "Press Ready" if by_box else "Words from:"
        caption = f"Round {self.round} of {self.rounds}. {note}"
        if young and not by_box:
            caption = f"Easy for {listed(map(table.name, young))}. {note}"
        return replace(scene, caption=caption, note=note, board=self.scores(table).board)

    def _solving(self, table: Table) -> Scene:
        done, players = sum(bool(hand.solved) for hand in self.players), len(self.players)
        caption, time = f"{table.name(self.seat)}'s round", Command("time")
        marks = self._corrections(table)
        if self.alone and not done:  # there is nobody to wait for
            marks = {
                seat: replace(mark, action=Several((Command("solved", seat), time)))
                for seat, mark in marks.items()
            }
        waited_for = sorted(marks.values(), key=lambda mark: mark.seat not in self.on_the_clock)
        shown = self._in_play(table)
        aids = (hint(self, table), shuffle(self, table, not self._one_each(shown))) if shown else ()
        forfeits = () if self.alone else ("mistake", "assist", "early")
        stops = (
            *aids,
            Option(
                "Call Time now?", time, note=self.who_goes_on(table) or "before the sand runs out"
            ),
            *(self._forfeit(verb, table, pauses=False) for verb in forfeits),
        )
        shared = self.settings.deal == "same"
        finished = Ask(caption, ("Solved!", "Call Time?"), time)
        if done == players:  # so there is nothing left to agree
            close = Several((time, Command("next")))
            yes = Read(answers(self, table).pages, close) if shown else close
            finished = Ask(caption, ("All solved!", "Call Time?"), yes)
        return Scene(
            *self._beside_the_glass(f"{done}/{players} solved", shown, table),
            glass=True,
            ready=Option("Solved", Choose("Who has solved?", tuple(waited_for), pauses=False)),
            time=Option("Hint/Time" if shown else "Call Time", Choose(caption, stops, False)),
            seats=marks,
            lamps=self.on_the_clock,
            offer=None if self.on_the_clock else finished,
            cards=as_cards(shown, table, shared) if len(shown) <= MOST_LAID_OUT else (),
        )

    def _in_play(self, table: Table) -> list[Puzzle]:
        shown = puzzles(self, table) if self.seat == BOX else []
        return [each for each in shown if self.in_time(each.seats)]

    def _one_each(self, shown: list[Puzzle]) -> bool:
        """Then the words are too many for the panel, and are solved from the cards."""
        return self.settings.deal == "each" and len(shown) > 1

    def _beside_the_glass(
        self, solved: str, shown: list[Puzzle], table: Table
    ) -> tuple[str, tuple[str, ...]]:
        if self.seat != BOX and self.until:
            return "Extra time for", (self.in_extra_time(table),)
        if self.seat != BOX:
            return solved, ("Solve!",)
        lines = ("Solve!",) if self._one_each(shown) else beside_the_glass(shown)
        if self.until:
            return f"Go on, {self.in_extra_time(table)}", lines
        if self.race or self._one_each(shown):
            return to_beat(self, table) or solved, lines
        own = (f"{each.whose(table)}: {each.letters}" for each in shown[1:])
        return next(own, solved), lines

    def _reckoning(self, table: Table) -> Scene:
        corrections = self._corrections(table)
        solvers = tuple(hand.seat for hand in self.players if hand.solved)
        if unsaid := [hand.seat for hand in self.players if hand.solved is None]:
            return Scene(
                f"Time! {table.name(self.seat)} asks:",
                (table.name(unsaid[0]), "solved it?"),
                ready=Option("Yes", Command("solved", unsaid[0])),
                time=Option("No", Command("unsolved", unsaid[0])),
                seats=corrections,
                lamps=solvers,
                concerns=(unsaid[0],),
            )
        failed = [hand.seat for hand in self.players if not hand.solved and not hand.challenge]
        challenge = who("Who challenges?", "challenge", failed, table)
        asked = f"{table.name(failed[0])}:" if len(failed) == 1 else "Any"
        if self.settings.adjudge == "each":
            shown = board(Ledger(self.dues).balances(self.rivals), signed=True)
        else:
            shown = {hand.seat: "yes" if hand.solved else "no" for hand in self.players}
        changes = (*corrections.values(), Option("Challenge", challenge))
        caption = f"{table.name(self.seat)}'s round"
        return Scene(
            caption,
            ("All agreed?",),
            board=shown,
            ready=Option("Yes", Command("next")),
            time=Option("Change", Choose("Change what?", changes)),
            seats=corrections,
            lamps=solvers,
            concerns=(),
            offer=Ask(caption, (asked, "challenge?"), challenge) if failed else None,
        )

    def _corrections(self, table: Table) -> dict[int, Option]:
        return {
            hand.seat: Option(
                table.name(hand.seat),
                Command("unsolved" if hand.solved else "solved", hand.seat),
                hand.seat,
                "mark as not solved" if hand.solved else "mark as solved",
            )
            for hand in self.players
        }

    def menu(self, table: Table) -> tuple[Option, ...]:
        comings = (
            Option("Join", Command("join"), note=f"as {table.name(self.places + 1)}"),
            Option("Leave", who("Who leaves?", "leave", self.present, table)),
            Option("Return", who("Who returns?", "return", self.away, table)),
        )
        # At the reckoning a faulty word is the likeliest, and before it an early start.
        verbs = (
            ("early", "mistake") if self.phase in ("prepare", "solving") else ("mistake", "early")
        )
        return (
            *(self._pages(table) if self.seat == BOX and not self.over else ()),
            *(self._forfeit(verb, table) for verb in (*verbs, "assist") if not self.alone),
            Option("Solved", Choose("Change what?", tuple(self._corrections(table).values()))),
            Option("Players", Choose("Players", comings), note="join or leave"),
        )

    def _pages(self, table: Table) -> list[Option]:
        """What the box has shown as Director, to read again."""
        if self.phase == "reckoning":
            others = Option("Other words", other_answers(self, table), note="with the same letters")
            return [others, Option("Answers", answers(self, table))]
        shown = puzzles(self, table)
        several = self._one_each(shown) or (shown[1:] and self.phase == "solving")
        letters = Option("Letters", own_letters(shown, table), note="whose is which")
        return [*[letters] * bool(several), Option("Hints", hints_given(self, table))]

    def _forfeit(self, verb: str, table: Table, pauses: bool = True) -> Option:
        players = [hand.seat for hand in self.players]
        if verb == "early":
            early = who("Who began early?", verb, players, table, pauses)
            return Option("Early start", early, note="looked before Ready!")
        if verb == "mistake":
            faulty = who("Who got a faulty word?", verb, players, table, pauses)
            return Option("Faulty word", faulty, note="a wrong or missing letter")
        helped = tuple(Option(table.name(s), self._helpers(s, table, pauses), s) for s in players)
        return Option(
            "Helping", Choose("Who was helped?", helped, pauses), note="both pay a counter"
        )

    def _helpers(self, helped: int, table: Table, pauses: bool) -> Choose:
        took = Command("assist", helped)
        _, *others = clockwise(helped, (hand.seat for hand in self.players))
        helpers = [
            Option(table.name(seat), Several((took, Command("assist", seat))), seat)
            for seat in others
        ]
        onlooker = Option("No player", took, note="an onlooker, or the Director")
        return Choose(f"Who helped {table.name(helped)}?", (*helpers, onlooker), pauses)

    def scores(self, table: Table) -> Scene:
        waiting = self.settings.adjudge == "end" and not self.over
        held = self.ledger.balances(self.rivals, self.settings.counters)
        return Scene(
            "Paid at the end" if waiting else f"After {counted(len(self.directors), 'round')}",
            ("Counters",),
            board=board(held) if waiting else self._with_dues(held),
        )

    def _with_dues(self, held: dict[int, int]) -> dict[int, Score]:
        """Nobody owes for failing until the table has said that they failed."""
        dues = Ledger(
            due
            for hand in self.players
            for due in hand.entries(self.round, self.seat)
            if due.rule != 1 or hand.solved is not None
        )
        return {
            seat: Owing(count, dues.gain(seat)) if dues.gain(seat) else count
            for seat, count in held.items()
        }

    def reason(self, entry: Entry, table: Table) -> str:
        return f"Rule {entry.rule}: {_reason(entry, self.directors[entry.round - 1])}"

    def sheet(self, table: Table) -> list[str]:
        held = self.ledger.balances(sorted({*self.seats, self.seat}), self.settings.counters)
        width = max(len(table.name(seat)) for seat in held)
        paid = {number: list(rest) for number, rest in groupby(self.ledger, lambda e: e.round)}
        lines = []
        for number, director in enumerate(self.directors, 1):
            lines.append(f"Round {number}, {table.name(director)} directing")
            lines += [
                f"  {table.name(entry.payer):{width}} pays {table.name(entry.payee):{width}} "
                f"{entry.count:2}  rule {entry.rule}: {_reason(entry, director)}"
                for entry in paid.get(number, ())
            ]
            if self.settings.adjudge == "end" and not self.over:
                lines.append("  to be adjudged at the end")
        lines.append(f"Counters, from {self.settings.counters} each")
        return lines + [
            f"  {'' if seat == BOX else seat:>2} {table.name(seat):{width}} {count:3}"
            + "  (left)" * (seat in self.away)
            for seat, count in held.items()
        ]


def _reason(entry: Entry, director: int) -> str:
    return {
        1: "solved in time" if entry.payer == director else "not solved",
        2: 'studied before "Ready!"',
        3: "gave or took help",
        4: f"faulty word, {counted(entry.count, 'mistake')}",
        5: "word not named within the minute",
    }[entry.rule]

"""What the turn timer shows, and what it offers the buttons."""

from letterbox.frozen import frozen, replace
from letterbox.games.game import time_options
from letterbox.games.glass import clock_face, spoken_length
from letterbox.games.scene import (
    Arrange,
    Ask,
    Choose,
    Command,
    Count,
    Dial,
    Figures,
    Option,
    Overtime,
    Points,
    Read,
    Scene,
    TimeLeft,
    TimeUsed,
    which_seat,
    who,
)
from letterbox.games.seats import Table, clockwise, counted
from letterbox.games.timer.lesson import LESSON
from letterbox.games.timer.pad_scenes import correction, overtime_costs, with_pad
from letterbox.games.timer.rules import TimerRules


@frozen
class Timer(TimerRules):
    LESSON = LESSON

    @property
    def roles(self) -> dict[int, str]:
        periods = {seat: self._periods(seat) for seat in self.seats if self.in_byo_yomi(seat)}
        dropped = dict.fromkeys(() if self.over else self.dropped, "dropped")
        return periods | dropped | dict.fromkeys(self.out, "out")

    @property
    def keeps_score(self) -> bool:
        return bool(self.ledger) or not self.settings.for_two

    @property
    def wants_dictionary(self) -> bool:
        return self.settings.out != "flag" and not (self.has_own_word_list and self.running)

    @property
    def has_own_word_list(self) -> bool:
        return self.settings.pad == "words"

    def scene(self, table: Table) -> Scene:
        if self.over:
            return self._ending(table)
        if self.phase == "prepare":
            return self._prepare(table)
        name = table.name(self.seat)
        # If this turn has outlasted a glass, a press just after that still means the same.
        passes = Option("Pass", Command("pass"), any_moment=self.earlier > 0)
        asked = "Clock stopped" if self.settings.for_two else f"{name}'s turn"
        # Where time can lose the game, a button only stops its own clock, as on a chess clock.
        takers = () if self.settings.out == "flag" else self.seats
        scene = Scene(
            self._caption(),
            (name,),
            glass=True,
            dials=self._dials(),
            ready=passes,
            time=Option("More", Choose(asked, self._more(table))),
            seats={seat: Option("", Command("give", seat)) for seat in takers}
            | {self.seat: passes},
            lamps=(self.seat,),
        )
        return with_pad(self, scene, table) if self.has_pad else scene

    def _prepare(self, table: Table) -> Scene:
        """As on a chess clock, a seat's button starts the next seat's time."""
        ready, besides = Command("ready"), self.settings.besides()
        starts = {seat: self.after(seat)[0] for seat in self.seats}
        main = [spoken_length(self.settings.glass)] * bool(self.settings.glass)
        named = self.settings.for_two and any(table.names)
        return Scene(
            ", ".join([*main, besides]) if besides else "Set up, then press Ready",
            (table.name(self.seat), "goes first"),
            self._series(table) or (f"against {table.name(3 - self.seat)}" if named else ""),
            ready=Option("Ready!", ready),
            seats={
                seat: Option("", ready if first == self.seat else Command("give", first))
                for seat, first in starts.items()
            },
            lamps=(self.seat,),
        )

    def _series(self, table: Table) -> str:
        if not any(table.series):
            return ""
        first, second, draws = table.series.plus(self.winners) if self.over else table.series
        drawn = f", {draws} drawn" if draws else ""
        return f"{table.name(1)} {first}, {table.name(2)} {second}{drawn}"

    def _caption(self) -> str:
        if self.overtime:
            return "Over time"
        if self.in_byo_yomi(self.seat):
            return self._periods(self.seat)
        if self.ledger and not self.has_pad:
            points = self.counters[self.seat]
            return f"Round {self.round}, {points} pts" if self._has_rounds else f"Points: {points}"
        if self.backwards:
            return "Order reversed"
        if self._has_rounds:
            still_in = len(self.after(self.seat))
            return f"Round {self.round}" + f", {still_in} still in" * bool(self.dropped)
        return f"{'Move' if self.banked else 'Turn'} {self.turns_of(self.seat).taken + 1}"

    @property
    def _has_rounds(self) -> bool:
        return self.settings.order == "dropped" or self.round > 1 or bool(self.dropped)

    def _periods(self, seat: int) -> str:
        left = self.periods_left(seat)
        return "Last period" if left == 1 else f"{left} periods"

    def _dials(self) -> dict[int, Dial]:
        """Two players see both clocks, if each has one of their own."""
        scores_matter_more = self.has_pad and not self.banked
        if len(self.seats) != 2 or self.settings.clock == "turn" or scores_matter_more:
            return {}
        return {seat: self._dial(seat) for seat in self.seats}

    def _dial(self, seat: int) -> Dial:
        note = self.roles.get(seat, "")
        if not note and self.periods_left(seat):
            note = f"+ {counted(self.periods_left(seat), 'period')}"
        if not self.banked:
            return Dial(TimeUsed(self.banks[seat]), note)
        left = self.clock_of(seat)
        late = self.turns_of(seat).overtime
        over = self.overtime if seat == self.seat else late and not left
        return Dial(Overtime(late) if over else TimeLeft(left), note)

    def _more(self, table: Table) -> tuple[Option, ...]:
        order = clockwise(self.seat, self.seats)

        def points(question: str, verb: str) -> Choose:
            def count(seat: int, name: str) -> Count | Points:
                ask = Points if self.has_pad else Count
                return ask(f"{question} {name}", Command(verb, seat))

            return which_seat(question, order, table, count)

        hand_to = Option("Hand to", who("Whose turn?", "give", order[1:], table), note="any seat")
        add, cut = time_options(self, table)
        if self.settings.for_two:
            mover, other = (self._wins(seat, table) for seat in order)
            return other, Option("A draw?", Command("draw"), note="ends the game"), mover, add, cut
        reorder = (
            Option("Skip", Command("skip"), note="pass over the next seat"),
            Option("Reverse", Command("reverse"), note="play goes the other way"),
            hand_to,
        )
        usual = (
            Option("Points", points("Points for", "score"), note="add to a seat's score"),
            *reorder * (len(self.seats) > 2),
            Option("Penalty", points("Points off", "dock"), note="take from a seat's score"),
        )
        drop = Option("Drop out", Command("drop"), note="for the rest of the round")
        first = (drop, *usual) if self._has_rounds else (*usual, *[drop] * bool(self.seats[1:]))
        return *first, self._new_order(), add, cut, self._resign(order, table)

    def _wins(self, seat: int, table: Table) -> Option:
        note = f"{table.name(3 - seat)} resigns, or has lost"
        return Option(f"{table.name(seat)} wins?", Command("resign", 3 - seat), note=note)

    def _resign(self, order: list[int], table: Table) -> Option:
        def ask(seat: int, name: str) -> Ask:
            return Ask("Out of the game", (name, "has lost?"), Command("resign", seat))

        losers = which_seat("Who has lost?", order, table, ask)
        return Option("Resign", losers, note="one seat leaves the game")

    def _new_order(self) -> Option:
        *others, this = self.after(self.seat) or (self.seat,)
        arrange = Arrange((this, *others) if len(others) > 1 else (), "place", "begin")
        return Option("New order", arrange, note="say who follows whom")

    def menu(self, table: Table) -> tuple[Option, ...]:
        pages = [self._times(table), *self._overtimes()]
        if self.banked:
            left = {seat: TimeLeft(self.clock_of(seat)) for seat in self.seats}
            pages.append(Scene(self._until_now, ("Time left",), board=left))
        taken = {seat: self.turns_of(seat).taken for seat in self.seats}
        pages.append(Scene(self.TITLE, ("Turns taken",), board=taken, counted="Turns"))
        times = Option("Times", Read(tuple(pages)), note="for every seat")
        if self.phase == "prepare":
            return times, self._new_order()
        if self.has_own_word_list and not self.over:  # TIME is the dictionary
            more = Option(
                "Adjust", Choose("Adjust", self._more(table)), note="points, order or time"
            )
            return correction(self, table), more, times
        return (times,)

    @property
    def _until_now(self) -> str:
        return self.TITLE if self.over else "Before this turn"

    def scores(self, table: Table) -> Scene:
        scores = super().scores(table)
        return replace(scores, caption="Fewest wins") if self.settings.win == "low" else scores

    def _ending(self, table: Table) -> Scene:
        """Who won comes first. With no winner, the times are the result."""
        series = self._series(table)
        if self.drawn and not self.winners and (self.ledger or self.settings.for_two):
            return Scene("Nobody wins", ("A draw",), detail=series)
        if self.out and len(self.winners) == 1 and not self.ledger:
            seat = self.out[-1]
            how = f"{table.name(seat)} {'ran out of time' if seat in self.flagged else 'has lost'}"
            wins = f"{table.name(self.winners[0])} wins!"
            return Scene(how, (wins,), detail=series, lamps=self.winners)
        if self.ledger:
            return replace(self.result(table), offer=overtime_costs(self))
        overtimes = self._overtimes()
        return replace(self._times(table), offer=Read(tuple(overtimes)) if overtimes else None)

    def _overtimes(self) -> list[Scene]:
        late = {seat: TimeUsed(self.turns_of(seat).overtime) for seat in self.seats}
        return [Scene(self._until_now, ("Over time",), board=late)] * any(
            t.ms for t in late.values()
        )

    def _pace(self, seat: int, table: Table) -> tuple[int, int, int]:
        turns = self.turns_of(seat)
        return table.used.get(seat, 0), turns.total // max(turns.taken, 1), turns.longest

    def _times(self, table: Table) -> Scene:
        paces = {s: Figures(tuple(map(TimeUsed, self._pace(s, table)))) for s in self.seats}
        return Scene(self.TITLE, ("Time used",), board=paces, columns=("average", "longest"))

    def sheet(self, table: Table) -> list[str]:
        width = max(len(table.name(seat)) for seat in self.seats)
        lines = ["Turns, their average, and the longest"]
        for seat in self.seats:
            (_, average, longest), turns = self._pace(seat, table), self.turns_of(seat)
            late = f"  {clock_face(turns.overtime)} over time" if turns.overtime else ""
            lines.append(
                f"  {seat:2} {table.name(seat):{width}} {turns.taken:4}"
                f"{clock_face(average):>7}{clock_face(longest):>7}"
                f"{late}{'  out' * (seat in self.out)}"
            )
        return [*super().sheet(table), *lines]

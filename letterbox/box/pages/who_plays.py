"""Who is playing? It is asked once an evening, and every game then starts with that table."""

from collections.abc import Callable
from functools import partial

from letterbox.box.desk import Act, Desk, Key, Screen
from letterbox.box.pages.choice import Choice, Item
from letterbox.box.pages.seats import Seats, seated
from letterbox.controls import Button
from letterbox.frozen import replace
from letterbox.games.seats import MOST_SEATS, Table, counted, first_seats
from letterbox.people.roster import GUEST, Seating, padded
from letterbox.picture.table import Content

QUESTION = "Who is playing?"
TWO_ROWS = 40  # letters of names; any more need a page
Take = Callable[[Seating], None]


def with_seat_buttons(screen: Screen, press: Callable[[int], None], lit: int) -> Screen:
    seats: dict[Button, Key] = {n: Key("", partial(press, n)) for n in first_seats(MOST_SEATS)}
    return replace(screen, keys={**seats, **screen.keys}, lamps=first_seats(lit))


class WhoPlays(Choice):
    """Last time's table is the first answer. A seat's button says how many there are."""

    scrolls = True

    def __init__(self, desk: Desk, least: int, then: Act, some: Act | None = None) -> None:
        self._table = padded(table := desk.referee.evenings_table, desk.joined or len(table))
        self._enough = len(self._table) >= least
        super().__init__(desk, QUESTION if self._enough else f"This needs {least} or more")
        self._least, self._then, self._some = least, then, some

    def screen(self) -> Screen:
        return with_seat_buttons(super().screen(), self._make_it, len(self._table))

    def items(self) -> list[Item]:
        table, memory = self._table, self.desk.referee.memory
        names = seated(Table(memory.roster.names(table)), len(table))
        items = [self._as_before(names)] * (len(table) >= self._least)
        if names and len(table) > self._least:
            items.append(Item("One is away", self._who_is_away, "the rest keep their seats"))
            items += [
                Item("Some of us", some, "for this game only") for some in [self._some] if some
            ]
        if memory.roster.people:
            items.append(Item("Change who", self.choose_people, "seat everyone afresh"))
        else:
            items.append(Item("Give names", self.choose_people, "and say who is a child"))
        if self._enough and not self.desk.evening_begun and self.desk.referee.evening_has_wins:
            items.append(Item("Same evening", self._carry_on, "was it only a power cut?"))
        counts = (n for n in range(self._least, MOST_SEATS + 1) if names or n != len(table))
        return items + [
            Item(
                counted(n, "guest" if names else "player"),
                partial(self._take, (GUEST,) * n),
                "no names",
            )
            for n in counts
        ]

    def _as_before(self, names: str) -> Item:
        count, take = len(self._table), partial(self._take, self._table)
        if not names:
            return Item(counted(count, "player"), take, "no names", hint="Yes")
        if count == 1:
            return Item(names, take, "alone", hint="Yes")
        label, each = f"These {count}", names.split(", ")
        if len(names) > TWO_ROWS:
            page = Content(QUESTION, (label,), paragraph=names, heading=label)
            return Item("", take, content=page, hint="Yes")
        half = (len(each) + 1) // 2
        rows = ", ".join(each[:half]), ", ".join(each[half:])
        return Item(label, take, rows[0], hint="Yes", detail=rows[1], runs_on=True)

    def choose_people(self) -> None:
        usual = len(self._table) * (not self.desk.referee.memory.roster.newcomer)
        Seats(self.desk, self._take, self._table, self._least, MOST_SEATS, usual).open()

    def _who_is_away(self) -> None:
        def without(rest: Seating) -> None:
            self.desk.back_to(self)
            self._table, self.index = rest, 0

        _leave_one_out(self.desk, "Who is away?", self._table, without)

    def _make_it(self, players: int) -> None:
        self._table, self.index = padded(self._table, max(players, self._least)), 0

    def _carry_on(self) -> None:
        self.desk.evening_begun = True
        self._take(self._table)

    def _take(self, table: Seating) -> None:
        desk = self.desk
        desk.referee.update(desk.referee.memory.roster.at_table(table))
        desk.table_known, desk.joined = True, 0
        desk.close(self)
        self._then()


def _leave_one_out(desk: Desk, question: str, table: Seating, take: Take) -> None:
    name = Table(desk.referee.memory.roster.names(table)).name
    items = [
        Item(name(at + 1), partial(take, table[:at] + table[at + 1 :])) for at in range(len(table))
    ]
    desk.open(Choice(desk, question, items))


def ask_the_table(desk: Desk, least: int, then: Act) -> None:
    """Unless it is known, and will do."""
    roster = desk.referee.memory.roster
    if desk.table_known and not roster.newcomer and len(desk.referee.evenings_table) >= least:
        then()
        return
    desk.open(page := WhoPlays(desk, least, then))
    if roster.newcomer:  # or the table might play on without them
        page.choose_people()


def ask_which(desk: Desk, least: int, most: int, take: Take, few: bool = False) -> None:
    """Some of the people, for one game. `take` is called with these pages closed."""
    table, before = desk.referee.evenings_table, desk.top

    def taken(chosen: Seating) -> None:
        desk.back_to(before)
        take(chosen)

    def sit_out(left: Seating) -> None:
        if len(left) == most:
            taken(left)
        else:
            _leave_one_out(desk, f"Only {most} play. Who sits out?", left, sit_out)

    if desk.table_known and not few and least < most < len(table):
        sit_out(table)
    else:
        questions = "Who plays first?", "And who against?" if most == 2 else "Who else?"
        Seats(desk, taken, table, least, most, questions=questions).open()

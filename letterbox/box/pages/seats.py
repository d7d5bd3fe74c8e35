"""Choosing people: a list for each seat in turn. Nothing changes until the last."""

from collections.abc import Callable
from functools import partial

from letterbox.box.desk import Desk, Screen
from letterbox.box.pages.choice import Choice, Item
from letterbox.box.pages.name_speller import NameSpeller, unused_names
from letterbox.box.pages.naming import naming
from letterbox.frozen import frozen, replace
from letterbox.games.seats import Table, clockwise, first_seats
from letterbox.people.roster import GUEST, Seating, sitter

GROWN_UPS = 3  # after so many, the next name is likelier to need spelling
NEAR = 4  # others who are offered before "New name"; the rest come after it


def seated(table: Table, players: int) -> str:
    """The names in order; or nothing, if all go by their colours."""
    names = ", ".join(map(table.name, first_seats(players)))
    return names if any(table.names[:players]) else ""


@frozen
class Seats:
    desk: Desk
    take: Callable[[Seating], None]  # is called with these pages still open
    before: Seating  # whose order is offered first
    least: int
    most: int
    usual: int = 0  # so many, and "That is all" comes first
    questions: tuple[str, str] = ("Who sits first?", "Who is next, to the left?")
    chosen: Seating = ()

    def open(self) -> None:
        self.desk.open(SeatPage(self))


class SeatPage(Choice):
    scrolls = True

    def __init__(self, seats: Seats) -> None:
        self._seats, self._seat = seats, len(seats.chosen) + 1
        super().__init__(seats.desk, seats.questions[bool(seats.chosen)])
        self._add = naming(self.desk, self, self._choose)
        self.type_letter = self._spell
        self.way_out = "Undo" if seats.chosen else "Cancel"

    def screen(self) -> Screen:
        return replace(super().screen(), lamps=(self._seat,))

    def items(self) -> list[Item]:
        seats, roster = self._seats, self.desk.referee.memory.roster
        free = {key: name for key, name in roster.labels().items() if key not in seats.chosen}
        last_time = [key for key in self._last_time() if key in free]
        others = [key for key in free if key not in last_time]
        people = [Item(free[key], partial(self._choose, key)) for key in (*last_time, *others)]
        near = len(last_time) + NEAR
        ready_made = [Item(name, partial(self._add, name)) for name in unused_names(self.desk)]
        first = people[:near] or ready_made[: len(seats.chosen) < GROWN_UPS]
        colour = Table().name(self._seat)
        guest = Item(
            "A guest",
            partial(self._choose, GUEST),
            f"plays as {colour}",
            detail="and is not in the league",
            runs_on=True,
        )
        names = ", ".join(map(Table(roster.names(seats.chosen)).name, range(1, self._seat)))
        done = [Item("That is all", partial(seats.take, seats.chosen), names)]
        done *= len(seats.chosen) >= seats.least
        full = len(seats.chosen) >= seats.usual and not (roster.newcomer and free)
        return [
            *done * full,
            *first,
            Item("New name", self._spell, "spell it"),
            *done * (not full),
            guest,
            *people[near:],
            *(each for each in ready_made if each not in first),
        ]

    def _last_time(self) -> list[str]:
        """From the left of whoever was just seated, as people mostly keep their neighbours."""
        before, chosen = self._seats.before, self._seats.chosen
        was_at = before.index(chosen[-1]) + 1 if chosen and chosen[-1] in {*before} - {GUEST} else 0
        order = clockwise(was_at + 1 if was_at else self._seat, first_seats(len(before)))
        return [sitter(before, seat) for seat in order]

    def _spell(self, typed: str = "") -> None:
        self.desk.open(NameSpeller(self.desk, self._add, typed))

    def _choose(self, key: str) -> None:
        seats = self._seats
        if key != GUEST and key in seats.chosen:
            return
        self.desk.said = ""  # a greeting would hide the next question
        if self._seat < seats.most:
            replace(seats, chosen=(*seats.chosen, key)).open()
        else:
            seats.take((*seats.chosen, key))

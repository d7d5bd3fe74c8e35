"""Who sits where: a list of people for each seat in turn. Nothing changes until the last."""

from collections.abc import Callable
from dataclasses import field, replace
from functools import partial

from letterbox.box.desk import Desk, Screen
from letterbox.box.pages.choice import Choice, Item
from letterbox.box.pages.people import add_person
from letterbox.frozen import frozen
from letterbox.games.seats import COLOURS, Table, clockwise, first_seats
from letterbox.people.roster import GUEST, Roster, sitter

NEAR = 4  # others who are offered before "New name"; the rest come after it


def who_sits_where(
    desk: Desk, players: int, take: Callable[[Roster], None], in_play: bool = False
) -> Item:
    """The entry for a list. `take` is called with the seats' pages still open."""

    def begin() -> None:
        desk.open(SeatPage(Seats(desk, players, take, in_play)))

    table = desk.referee.table if in_play else desk.referee.next_table
    return Item("Who sits where", begin, seated(table, players) or "give the players names")


def seated(table: Table, players: int) -> str:
    """The names in order; or nothing, if all go by their colours."""
    names = ", ".join(map(table.name, first_seats(players)))
    return names if any(table.names[:players]) else ""


@frozen
class Seats:
    desk: Desk
    players: int
    take: Callable[[Roster], None]
    in_play: bool  # they are the seats of the game in play, and not of the next
    chosen: dict[int, str] = field(default_factory=dict)

    @property
    def roster(self) -> Roster:
        memory = self.desk.referee.memory
        if not self.in_play:
            return memory.roster
        people = memory.roster.labels()
        return memory.roster.with_table([key if key in people else GUEST for key in memory.seated])


class SeatPage(Choice):
    scrolls, way_out = True, "Back"

    def __init__(self, seats: Seats) -> None:
        self._seats, self._seat = seats, len(seats.chosen) + 1
        self._colour = Table().name(self._seat)
        place = f"the {self._colour} seat" if self._seat <= len(COLOURS) else self._colour
        super().__init__(seats.desk, f"Who has {place}?")

    def screen(self) -> Screen:
        return replace(super().screen(), lamps=(self._seat,))

    def items(self) -> list[Item]:
        roster, chosen = self._seats.roster, self._seats.chosen
        free = {key: name for key, name in roster.labels().items() if key not in chosen.values()}

        def item(key: str) -> Item:
            if key == GUEST:
                return Item(
                    "A guest",
                    partial(self._choose, key),
                    f"plays as {self._colour}",
                    detail="and is not in the league",
                    runs_on=True,
                )
            return Item(free[key], partial(self._choose, key))

        last_time = [key for key in self._last_table(roster) if key in (*free, GUEST)]
        others = [key for key in free if key not in last_time]
        first = [*last_time, *others[:NEAR]]
        items = [
            *map(item, first),
            Item("New name", partial(add_person, self.desk, self, self._choose)),
        ]
        items += [item(GUEST)] * (GUEST not in first)
        if roster.people and not chosen:
            items.append(Item("No names", self._no_names, "everyone is a guest"))
        return [*items, *map(item, others[NEAR:])]

    def _last_table(self, roster: Roster) -> list[str]:
        """From the left of whoever was just seated, as people mostly keep their neighbours."""
        if not roster.table:
            return []
        seats = first_seats(max(self._seats.players, len(roster.table)))
        neighbour = self._seats.chosen.get(self._seat - 1)
        was_at = roster.table.index(neighbour) + 1 if neighbour and neighbour in roster.table else 0
        order = clockwise(was_at + 1 if was_at else self._seat, seats)
        # Those who played last time come before any who were waiting beyond the last seat.
        order.sort(key=lambda seat: seat > self._seats.players)
        keys = dict.fromkeys(sitter(roster.table, seat) for seat in order)
        return sorted(keys, key=lambda key: key == GUEST)  # so that nobody is left out by a slip

    def _choose(self, key: str) -> None:
        seats = self._seats
        if key != GUEST and key in seats.chosen.values():
            return
        chosen = {**seats.chosen, self._seat: key}
        if self._seat < seats.players:
            self.desk.open(SeatPage(replace(seats, chosen=chosen)))
        else:
            seats.take(seats.roster.seating(chosen))

    def _no_names(self) -> None:
        self._seats.take(self._seats.roster.with_table(()))

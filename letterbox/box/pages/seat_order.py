"""Putting seats in order, by naming each in turn. The last needs no asking."""

from collections.abc import Callable
from functools import partial

from letterbox.box.desk import Desk
from letterbox.box.pages.choice import Choice, Item

Seats = tuple[int, ...]


def arrange(desk: Desk, seats: Seats, take: Callable[[Seats], None], chosen: Seats = ()) -> None:
    rest = tuple(seat for seat in seats if seat not in chosen)
    if len(rest) == 1:
        take(chosen + rest)
        return
    name = desk.referee.table.name
    items = [
        Item(name(seat), partial(arrange, desk, seats, take, (*chosen, seat)), seat=seat)
        for seat in rest
    ]
    question = f"After {name(chosen[-1])}?" if chosen else "Who plays first?"
    desk.open(Choice(desk, question, items))

"""The list of people: adding, renaming and removing them, and their handicaps."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from letterbox.box.desk import Desk, Page
from letterbox.box.naming import ask_name
from letterbox.box.pages import Choice, Item, ask
from letterbox.people.handicaps import GLASSES
from letterbox.people.roster import MOST_PEOPLE, Person


def add_person(desk: Desk, page: Page, then: Callable[[str], None]) -> None:
    """Asks for a name, comes back to `page`, and gives `then` that person's key."""
    referee = desk.referee

    def add(name: str) -> None:
        before = referee.memory.roster
        roster, key = before.adding(name)
        referee.update(roster)
        desk.back_to(page)
        desk.said = f"{name} is here already" if roster == before else f"Hello, {name}"
        then(key)

    if referee.memory.roster.full:
        desk.said = f"{MOST_PEOPLE} at most: remove one"
    else:
        ask_name(desk, "A new name", add)


class People(Choice):
    scrolls, way_out = True, "Back"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "People")

    def items(self) -> list[Item]:
        desk = self.desk
        add = Item("New name", partial(add_person, desk, self, lambda key: None), "add a person")
        done = Item("Done", desk.back)
        people = sorted(desk.referee.memory.roster.people, key=lambda each: each.name.casefold())
        entries = (
            Item(each.name, partial(self._open, each.key), _handicap(each), hint="Change")
            for each in people
        )
        return [add, *entries, done]

    def _open(self, key: str) -> None:
        self.desk.open(OnePerson(self, key))


class OnePerson(Choice):
    way_out = "Back"  # each change is made at once

    def __init__(self, people: People, key: str) -> None:
        super().__init__(people.desk, "")
        self._people, self._key = people, key
        self.caption = self._person.name

    @property
    def _person(self) -> Person:
        person = self.desk.referee.memory.roster.person(self._key)
        assert person
        return person

    def items(self) -> list[Item]:
        desk, person = self.desk, self._person
        return [
            Item("More time", self._choose_glass, _glass(person) or "off", hint="Change"),
            Item(
                "Easy words",
                partial(self._change, child_words=not person.child_words),
                "on" if person.child_words else "off",
                hint="Change",
                detail="when the box directs",
            ),
            Item(
                "Rename",
                partial(ask_name, desk, f"A new name for {person.name}", self._rename),
                "results are kept",
            ),
            Item(
                "Remove",
                ask(desk, "From the league too", ("Remove", f"{person.name}?"), self._remove),
            ),
        ]

    def _change(self, **changes: Any) -> None:
        referee = self.desk.referee
        referee.update(referee.memory.roster.changing(replace(self._person, **changes)))
        self.desk.back_to(self)

    def _choose_glass(self) -> None:
        items = [
            Item(
                label,
                partial(self._change, percent=percent),
                f"60 s becomes {60 * percent // 100} s",
            )
            for percent, label in GLASSES.items()
        ]
        items[0] = items[0]._replace(note="as everyone else has")
        at = [*GLASSES].index(self._person.percent) if self._person.percent in GLASSES else 0
        self.desk.open(Choice(self.desk, f"{self._person.name}'s time", items, at))

    def _rename(self, name: str) -> None:
        other = self.desk.referee.memory.roster.named(name)
        if other and other.key != self._key and not other.removed:
            self.desk.said = f"{other.name} is taken"
        else:
            self._change(name=name)
            self.caption, self.desk.said = name, f"Now called {name}"

    def _remove(self) -> None:
        self._change(removed=True)
        self.desk.back_to(self._people)
        self._people.index, self.desk.said = 0, f"{self._person.name} is removed"


def _glass(person: Person) -> str:
    return GLASSES.get(person.percent, "longer").lower() if person.percent > 100 else ""


def _handicap(person: Person) -> str:
    parts = ["more time"] * (person.percent > 100) + ["easy words"] * person.child_words
    return ", ".join(parts)

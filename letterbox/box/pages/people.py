"""The list of people: adding, renaming and removing them, and their handicaps."""

from functools import partial
from typing import Any

from letterbox.box.desk import Desk
from letterbox.box.pages.choice import Choice, Item, ask
from letterbox.box.pages.name_speller import ask_name
from letterbox.box.pages.naming import FULL, a_namesake, naming, the_same, which_one
from letterbox.box.pages.same_person import ask_to_join, questions
from letterbox.frozen import replace
from letterbox.people.handicaps import CHILDS_GLASS, GLASSES
from letterbox.people.roster import Person


class People(Choice):
    scrolls, way_out = True, "Back"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "People")

    def items(self) -> list[Item]:
        desk = self.desk
        add = Item("New name", self._add, "add a person")
        done = Item("Done", desk.back)
        roster = desk.referee.memory.roster
        names = roster.labels()
        people = sorted(roster.people, key=lambda each: names[each.key].casefold())
        entries = (
            Item(names[each.key], partial(self._open, each.key), _handicap(each), hint="Change")
            for each in people
        )
        return [add, *questions(desk, self), *entries, done]

    def _add(self) -> None:
        if self.desk.referee.memory.roster.full:
            self.desk.said = FULL
        else:
            ask_name(self.desk, "A new name", naming(self.desk, self, lambda key: None))

    def _open(self, key: str) -> None:
        self.desk.open(OnePerson(self, key))


class OnePerson(Choice):
    way_out = "Back"  # each change is made at once

    def __init__(self, people: People, key: str) -> None:
        super().__init__(people.desk, "")
        self._people, self._key = people, key
        self.caption = self._name

    @property
    def _person(self) -> Person:
        person = self.desk.referee.memory.roster.person(self._key)
        assert person
        return person

    @property
    def _name(self) -> str:
        return self.desk.referee.memory.roster.label(self._person)

    def items(self) -> list[Item]:
        desk, person = self.desk, self._person
        usual = (CHILDS_GLASS, 100) if person.child else (100, CHILDS_GLASS)
        percent = usual[1] if person.percent == usual[0] else person.percent
        return [
            Item("More time", self._choose_glass, _glass(person) or "off", hint="Change"),
            Item(
                "A child",
                partial(self._change, child=not person.child, percent=percent),
                "yes" if person.child else "no",
                hint="Change",
                detail="A child gets easier words",
            ),
            Item(
                "Rename",
                partial(ask_name, desk, f"A new name for {self._name}", self._rename),
                "results are kept",
            ),
            Item(
                "Remove",
                ask(desk, "From the league too", ("Remove", f"{self._name}?"), self._remove),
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
        self.desk.open(Choice(self.desk, f"{self._name}'s time", items, at))

    def _rename(self, name: str) -> None:
        def rename() -> None:
            self._change(name=name)
            self.caption, self.desk.said = self._name, f"Now called {self._name}"

        desk, me = self.desk, self._person
        known = desk.referee.memory.roster.called(name)
        if others := [each for each in known if each.key != me.key and not each.removed]:
            same = [the_same(desk, e, ask_to_join(desk, self._people, e, me)) for e in others]
            which_one(desk, name, [a_namesake(name, rename), *same])
        else:
            rename()

    def _remove(self) -> None:
        self._change(removed=True)
        self.desk.back_to(self._people)
        self._people.index, self.desk.said = 0, f"{self._person.name} is removed"


def _glass(person: Person) -> str:
    return GLASSES.get(person.percent, "longer").lower() if person.percent > 100 else ""


def _handicap(person: Person) -> str:
    parts = ["a child"] * person.child + ["more time"] * (person.percent > 100)
    return ", ".join(parts)

"""The people whom the box knows, and who sits where.

Results are kept under a person's key, which is random and never changes. A name is only a label.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from itertools import count
from typing import Self

from letterbox.frozen import frozen, replace

MOST_PEOPLE = 50
GUEST = ""  # in place of a key
KEY_LENGTH = 10  # short, as a person's key is stored many times over
NAME_KEY_LENGTH = 8  # before format 3, a key was made from a name

Seating = tuple[str, ...]  # a key for each seat from the first; any seats after those have guests
NewKey = Callable[[], str]  # random hex digits, enough for a person or a game


@frozen
class Person:
    key: str
    name: str
    percent: int = 100  # of the glass that the others have
    child: bool = False  # who gets easier words, and is not the first Director
    removed: bool = False  # but remembered, so that adding the name again brings the results back
    number: int = 1  # among those who share the name
    also: tuple[str, ...] = ()  # other keys that proved to be this person's


def sitter(seating: Seating, seat: int) -> str:
    return seating[seat - 1] if 0 < seat <= len(seating) else GUEST


def padded(seating: Sequence[str], seats: int) -> Seating:
    return (*seating, *[GUEST] * seats)[:seats]


@frozen
class Roster:
    everyone: tuple[Person, ...] = ()  # whoever took a seat last comes first
    table: Seating = ()  # this evening's, or last time's
    configured: tuple[str, ...] = ()  # the config's names, as last seen
    newcomer: bool = False  # someone has been added since the seats were chosen
    listed: Mapping[str, Seating] = field(default_factory=dict)  # whom each config name stood for
    unsure: tuple[str, ...] = ()  # config names that fit several people, until seats are chosen
    doubts: tuple[tuple[str, str], ...] = ()  # an earlier and a later key, which may be one person
    origin: str = ""  # tells this box's keys that were made from names from another box's
    players: int = 0  # at the table, guests too; 0 if it has not been asked

    @property
    def people(self) -> list[Person]:
        return [person for person in self.everyone if not person.removed]

    @property
    def full(self) -> bool:
        return len(self.people) >= MOST_PEOPLE

    def person(self, key: str) -> Person | None:
        return next((person for person in self.everyone if person.key == key), None)

    def own(self, key: str) -> str:
        """The key that this box now has for whoever had `key` in a past game."""
        key += self.origin * (len(key) == NAME_KEY_LENGTH)
        return next((person.key for person in self.everyone if key in person.also), key)

    def namesakes(self, name: str) -> list[Person]:
        alike = (person for person in self.everyone if person.name.casefold() == name.casefold())
        return sorted(alike, key=lambda person: person.number)

    def called(self, text: str) -> list[Person]:
        """By a name, or a name and its number. The removed count only if nobody else fits."""
        name, _, number = text.rpartition(" ")
        found = self.namesakes(text)
        found = found or [each for each in self.namesakes(name) if str(each.number) == number]
        return [person for person in found if not person.removed] or found

    def label(self, person: Person) -> str:
        """The name, with a number if someone else has it too."""
        shared = any(e is not person and not e.removed for e in self.namesakes(person.name))
        return f"{person.name} {person.number}" if shared else person.name

    def labels(self) -> dict[str, str]:
        """By key, for all but the removed."""
        people = self.people
        names = [person.name.casefold() for person in people]
        return {
            person.key: self.label(person) if names.count(name) > 1 else person.name
            for person, name in zip(people, names, strict=True)
        }

    def names(self, seating: Seating) -> tuple[str, ...]:
        """A guest has none."""
        return tuple(self.label(each) if (each := self.person(key)) else "" for key in seating)

    def adding(self, person: Person) -> Self:
        return replace(self, everyone=(*self.everyone, self._numbered(person)))

    def changing(self, changed: Person) -> Self:
        changed = self._numbered(changed)
        everyone = tuple(changed if each.key == changed.key else each for each in self.everyone)
        roster = replace(self, everyone=everyone)
        if not changed.removed:
            return roster
        table = (GUEST if key == changed.key else key for key in self.table)
        doubts = tuple(pair for pair in self.doubts if changed.key not in pair)
        return replace(roster, table=trimmed(table), doubts=doubts)

    def joining(self, kept: Person, other: Person) -> Self:
        """They are one person, who goes on as `kept`, and has the results of both."""
        one = replace(kept, also=(*kept.also, other.key, *other.also))
        roster = replace(
            self,
            everyone=tuple(each for each in self.everyone if each.key != other.key),
            doubts=tuple(pair for pair in self.doubts if other.key not in pair),
        )
        return roster.changing(replace(one, removed=kept.removed and other.removed)).rekeyed()

    def rekeyed(self) -> Self:
        """With everyone under their `own` key."""
        return replace(
            self,
            everyone=tuple(replace(each, key=self.own(each.key)) for each in self.everyone),
            table=trimmed(map(self.own, self.table)),
            listed={name: tuple(map(self.own, keys)) for name, keys in self.listed.items()},
        )

    def seating(self, chosen: Mapping[int, str]) -> Self:
        """With these seats taken. Whoever lost one of them gets a seat that was left empty."""
        taken = set(chosen.values()) - {GUEST}
        unseated = [key for seat in chosen if (key := sitter(self.table, seat)) not in taken]
        table = []
        for seat in range(1, max([len(self.table), *chosen]) + 1):
            key = chosen.get(seat, sitter(self.table, seat))
            if seat not in chosen and key in taken:
                key = unseated.pop(0) if unseated else GUEST
            table.append(key)
        everyone = sorted(self.everyone, key=lambda person: person.key not in taken)
        return replace(self, everyone=tuple(everyone)).with_table(table)

    def at_table(self, table: Seating) -> Self:
        """These are the evening's players, and nobody else."""
        return replace(
            self.seating(dict(enumerate(table, 1))).with_table(table), players=len(table)
        )

    def with_table(self, table: Sequence[str]) -> Self:
        return replace(self, table=trimmed(table), newcomer=False, unsure=())

    def _numbered(self, person: Person) -> Person:
        taken = {each.number for each in self.namesakes(person.name) if each.key != person.key}
        free = next(number for number in count(1) if number not in taken)
        return replace(person, number=free) if person.number in taken else person


def trimmed(table: Iterable[str]) -> Seating:
    """With nobody in two seats, and no guests at the end."""
    keys: list[str] = []
    for key in table:
        keys.append(GUEST if key in keys else key)
    while keys and keys[-1] == GUEST:
        keys.pop()
    return tuple(keys)

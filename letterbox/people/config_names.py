"""Who the config's names are, after the list has been edited. Where it cannot tell, it asks."""

from collections.abc import Collection
from itertools import product

from letterbox.frozen import replace
from letterbox.games.seats import Table
from letterbox.people.roster import GUEST, KEY_LENGTH, NewKey, Person, Roster, Seating

MOST_QUESTIONS = 4  # about one edit; past that, a new name is compared only with one that left


def following(
    roster: Roster, names: tuple[str, ...], new_key: NewKey, played: Collection[str]
) -> Roster:
    """The names become people, and take their seats. One that fits several people seats nobody.

    `played` has the keys of those with a game to their name.
    """
    before, table = roster, [GUEST] * len(names)
    seats = _seats_by_name(roster, names)
    for name, places in seats.items():
        known = _candidates(before, name, len(places))
        added = [new_key()[:KEY_LENGTH] for _ in places[len(known) :]]
        for key in added:
            roster = roster.adding(Person(key, names[places[0]]))
        if not known or len(known) == len(places) == 1 or _as_before(before, name, known, places):
            for place, key in zip(places, known or added, strict=True):
                table[place] = key
    table = [key if table.count(key) == 1 else GUEST for key in table]
    # A name that has left the list is free for someone else. Namesakes keep their order.
    listed = {name: keys for name, keys in roster.listed.items() if name in seats or keys[1:]}
    unsure = []
    for name, places in seats.items():
        if GUEST in (keys := tuple(table[place] for place in places)):
            unsure.append(names[places[0]])
        else:
            listed[name] = keys
    for person in filter(None, map(roster.person, table)):
        roster = roster.changing(replace(person, removed=False))
    return replace(
        roster.with_table(table),
        configured=names,
        players=len(names),
        listed=listed,
        unsure=tuple(unsure),
        newcomer=bool(unsure),
        doubts=(*roster.doubts, *_maybe_renamed(before, list(seats), table, played)),
    )


def _seats_by_name(roster: Roster, names: tuple[str, ...]) -> dict[str, list[int]]:
    """A seat's own colour is no name, unless someone is called that."""
    seats: dict[str, list[int]] = {}
    for place, name in enumerate(names):
        if name and (name != Table().name(place + 1) or roster.called(name)):
            seats.setdefault(name.casefold(), []).append(place)
    return seats


def _candidates(roster: Roster, name: str, times: int) -> Seating:
    """An entry that was left as it was is still the same person, whatever they are called now."""
    was = tuple(dict.fromkeys(filter(roster.person, roster.listed.get(name, ()))))
    if len(was) == times == [each.casefold() for each in roster.configured].count(name):
        return was
    return tuple(dict.fromkeys([*was, *(person.key for person in roster.called(name))]))


def _as_before(roster: Roster, name: str, known: Seating, places: list[int]) -> bool:
    """Those who share a name keep their order, so long as the list has just as many of them."""
    return known == roster.listed.get(name) and len(known) == len(places)


def _maybe_renamed(
    before: Roster, names: list[str], table: list[str], played: Collection[str]
) -> list[tuple[str, str]]:
    """One name has left the list and another has come: a new person, or a new name?"""
    left = dict.fromkeys(each.casefold() for each in before.configured)
    were = (key for name in left if name not in names for key in before.listed.get(name, ()))
    gone = [key for key in were if key not in table and key in played and key in before.labels()]
    new = [key for key in table if key and not before.person(key)]
    few = len(gone) * len(new) <= MOST_QUESTIONS
    return list(product(gone, new) if few else zip(gone, new, strict=False))

"""People from a backup, or from past games, join those whom the box knows."""

from collections.abc import Collection, Iterable

from letterbox.frozen import replace
from letterbox.people.roster import Person, Roster


def meeting(roster: Roster, others: Iterable[Person], only_names: Collection[str] = ()) -> Roster:
    """A key says who is who. Two of one name stay two, and the box asks whether they are one.

    It need not ask about `only_names`: the keys of people who have been typed in, and no more.
    """
    own = roster.own
    others = [replace(each, key=own(each.key), also=tuple(map(own, each.also))) for each in others]
    theirs = {key for other in others for key in (other.key, *other.also)}
    ours = [person for person in roster.everyone if person.key not in theirs]
    for other in others:
        keys = dict.fromkeys(map(roster.own, (other.key, *other.also)))
        if known := [person for key in keys if (person := roster.person(key))]:
            roster = _as_one(roster, known, [key for key in keys if not roster.person(key)])
            continue
        roster = roster.adding(other)
        alike = [each.key for each in ours if each.name.casefold() == other.name.casefold()]
        alone = len(alike) == 1 == sum(e.name.casefold() == other.name.casefold() for e in others)
        for person in filter(None, map(roster.person, alike)):
            if alone and (person.key in only_names or other.key in only_names):
                roster = roster.joining(person, other)
            elif not (person.removed or other.removed):
                roster = replace(roster, doubts=(*roster.doubts, (person.key, other.key)))
    return roster


def _as_one(roster: Roster, known: list[Person], more_keys: list[str]) -> Roster:
    """The other box has been told that all these are one person."""
    first, *others = known
    roster = roster.changing(replace(first, also=(*first.also, *more_keys)))
    for other in others:
        roster = roster.joining(roster.person(first.key) or first, other)
    return roster

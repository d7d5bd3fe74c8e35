"""A person's handicap, turned into their seat's own settings. So the record has all of it."""

from letterbox.games.seats import first_seats
from letterbox.games.settings import Settings, Value
from letterbox.people.roster import Person, Roster, sitter

GLASSES = {
    100: "The same",
    150: "Half as long again",
    200: "Twice as long",
    300: "Three times",
    125: "A quarter longer",
}


def with_handicaps(settings: Settings, roster: Roster) -> Settings:
    """What the table has set for a seat by hand stands."""
    for seat in first_seats(settings.players):
        if person := roster.person(sitter(roster.table, seat)):
            for key, value in _due_to(person, settings).items():
                if f"{key}{seat}" not in settings.own():
                    settings = settings.changed(f"{key}{seat}", value)
    return settings


def _due_to(person: Person, settings: Settings) -> dict[str, Value]:
    due: dict[str, Value] = {}
    in_use = settings.in_use()
    if person.percent > 100 and (glass := in_use.get(settings.GLASS)) and glass.span:
        longer = -(-int(settings[settings.GLASS]) * person.percent // 100)
        due[settings.GLASS] = min(longer, glass.span[1])
    if person.child_words and "words" in in_use and "words" in settings.OWN:
        due["words"] = "child"
    return due

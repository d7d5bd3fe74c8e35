"""From each stored format to the next. Upgrades work on plain JSON, and know no class."""

from collections.abc import Callable

from letterbox.formats import schema
from letterbox.formats.codec import Json
from letterbox.people.roster import GUEST, keys_of, sitter

Upgrade = Callable[[Json], Json]


def _only(*names: str) -> Upgrade:
    return lambda data: {name: data[name] for name in names if name in data}


def _preferences(memory: Json) -> Json:
    kept = _only("volume", "digits", "upside_down", "settings", "presets", "admitted")(memory)
    return kept | {"coached": list(kept.get("settings", ()))}  # games that have been played


def _evening(memory: Json) -> Json:
    """What a named seat had becomes its person's. Of which games is not known."""
    seated = keys_of(memory.get("names", ()))
    guests: Json = {"wins": {}, "used": {}}
    people: Json = {"wins": {}, "used": {}}
    for what in guests:
        for seat, amount in memory.get(what, {}).items():
            key = sitter(seated, int(seat))
            (people if key else guests)[what][key or seat] = amount
    tallies = {key: [wins, wins, 0] for key, wins in people["wins"].items()}
    evening = {"tallies": {"?": tallies} if tallies else {}, "used": people["used"]}
    return {**guests, "evening": evening, "evening_from": int(memory.get("counted", False))}


def _all_time(memory: Json) -> Json:
    """The box counts the past games, and so finds whose these times are."""
    return {
        "league": {"times": {race: {GUEST: ms} for race, ms in memory.get("bests", {}).items()}}
    }


def _cover(memory: Json) -> Json:
    kept = _only("began", "names", "seed", "words_set", "rounds_kept")(memory)
    return kept | {"seated": list(keys_of(kept.get("names", ())))}


# By the format that they start from, and by what they change. That is the name of a part or of a
# game, or "head", "cover", "step", "line", "ledger" or "past". What is not named stays as it was.
UPGRADES: dict[int, dict[str, Upgrade]] = {
    1: {
        # Format 1 had these in one object, and format_1.py hands that to each.
        "preferences": _preferences,
        "people": _only(),  # the box takes them from the config
        "evening": _evening,
        "all-time": _all_time,
        "cover": _cover,
        "line": lambda line: [*line, 0],  # deadlines were not counted
        "past": lambda past: {**past, "record_crc32": None, "people": list(keys_of(past["names"]))},
    },
}


def upgraded(what: str, version: int, data: Json) -> Json:
    """`data`, stored in format `version`, as today's format would have it."""
    for step in range(version, schema.FORMAT):
        if upgrade := UPGRADES[step].get(what):
            data = upgrade(data)
    return data

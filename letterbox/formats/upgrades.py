"""From each stored format to the next. Upgrades work on plain JSON, and know no class."""

from collections.abc import Callable

from letterbox.formats import schema
from letterbox.formats.codec import Json

Upgrade = Callable[[Json], Json]


def _only(*names: str) -> Upgrade:
    return lambda data: {name: data[name] for name in names if name in data}


def _preferences(memory: Json) -> Json:
    kept = _only("volume", "digits", "upside_down", "settings", "presets", "admitted")(memory)
    return kept | {"coached": list(kept.get("settings", ()))}  # games that have been played


# By the format that they start from, and by what they change. That is the name of a part or of a
# game, or "head", "cover", "step", "line", "ledger" or "past". What is not named stays as it was.
UPGRADES: dict[int, dict[str, Upgrade]] = {
    1: {
        # Format 1 had these in one object, and format_1.py hands that to each.
        "preferences": _preferences,
        "evening": _only("wins", "used", "counted"),
        "all-time": _only("bests"),
        "cover": _only("began", "names", "seed", "words_set"),
        "line": lambda line: [*line, 0],  # deadlines were not counted
        "past": lambda past: {**past, "record_crc32": None},
    },
}


def upgraded(what: str, version: int, data: Json) -> Json:
    """`data`, stored in format `version`, as today's format would have it."""
    for step in range(version, schema.FORMAT):
        if upgrade := UPGRADES[step].get(what):
            data = upgrade(data)
    return data

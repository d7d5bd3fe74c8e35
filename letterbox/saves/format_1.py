"""A save of format 1, laid out as a head and a journal. `UPGRADES` then sees to their contents.

Its body has the `memory` and the `match`. Each of the match's `steps`, and then its `now`, has
only the fields that were `set`, or had items `add`ed, since the one before.
"""

import zlib

from letterbox.saves.codec import Json
from letterbox.saves.journal import append_line

LEDGERS = ("ledger", "owed")


def split(body: Json) -> tuple[Json, bytes]:
    """The head, and the journal that it points into."""
    memory, match = body["memory"], body["match"]
    head = {"number": memory["number"], "journal": 0}
    if match is None:
        return head, b""
    journal = bytearray()

    def put(data: Json) -> int:
        return append_line(journal, 1, data)

    state: Json = {}

    def put_state(moment: Json) -> int:
        for name, value in moment["set"].items():
            if name in LEDGERS and value:
                value = put([None, value])
            state[name] = put(value) if name == "settings" else value
        for name, more in moment["add"].items():
            before = state[name]
            state[name] = put([before or None, more]) if name in LEDGERS else before + more
        return put(state)

    step_at, line_at = None, None
    for step in match["steps"]:
        step_at = put([step_at, step["command"], put_state(step), step["clock"], step["used"]])
    for line in match["lines"]:
        line_at = put([line_at, *line])
    now = put_state(match["now"])
    # The round that the box is directing must keep its letters.
    rounds = {"anagrams": len(state.get("directors", ())) + 1, "longword": state.get("round")}
    stored = {
        **{name: match[name] for name in ("game", "time", "paused")},
        **{name: match["now"][name] for name in ("clock", "used")},
        "cover": put(memory | {"rounds_kept": rounds.get(match["game"], 0)}),
        "state": now,
        "deadlines": 0,
        "steps": [step_at, len(match["steps"])],
        "lines": [line_at, len(match["lines"])],
    }
    stored |= {"length": len(journal), "crc32": zlib.crc32(journal)}
    return head | {"match": stored}, bytes(journal)

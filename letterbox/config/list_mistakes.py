"""The usual slips in typing a list, each in words that name it."""

import re

LIST = 'as in ["Ann", "Ben"] or [5, 6]'
SEMICOLONS = f"semicolons do not part a list; use commas, {LIST}"
UNCLOSED = f"the list lacks a comma between two items, or its closing ]; write it {LIST}"
_SLIPS = {
    "[=,[] *+”": 'a text begins with a closing quote (”); use straight quotes, as in "Ann"',
    ";": SEMICOLONS,
    r"=[^[]*?,": f"a list needs square brackets, {LIST}",
    r"""\w["'”] ++["'“]?\w""": f"a comma is missing; put one between items, {LIST}",
}


def slip_in(line: str) -> str | None:
    """Why a line that cannot be read is likely to be wrong, and the cure."""
    typed = line.partition("#")[0]
    return next((words for slip, words in _SLIPS.items() if re.search(slip, typed)), None)

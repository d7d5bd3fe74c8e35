"""What to offer next to someone who is spelling a name on three buttons."""

import unicodedata
from collections import Counter
from functools import cache
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

READY_MADE = (
    *("Mum", "Dad", "Gran", "Grandpa", "Grandma", "Grandad", "Nan", "Mom"),
    *("Granny", "Nana", "Papa", "Mummy", "Daddy", "Auntie", "Uncle"),
)
ALPHABETS = {
    "English": ascii_lowercase,
    "Other Latin": "æðıœßþŋə",
    "Greek": "αβγδεζηθικλμνξοπρσςτυφχψω",
    "Cyrillic": "абвгґдђеєжзѕиіїйјклљмнњопрстћуфхцчџшщъыьэюя",
    "Numbers": "1234567890",
}
JOINS = " -'."
GROUP = 5
WEIGHTS = (12, 4, 1)  # of the lists in first_names.txt
WORTH_OFFERING = 0.15  # a whole name's share of all that begin alike
# The letters that a name spelt on the box may have, by their first and last codes
RUNS = (
    *((0x30, 0x17E), (0x18F, 0x18F), (0x192, 0x192), (0x1A0, 0x1A1), (0x1AF, 0x1B0)),
    *((0x1B5, 0x1B6), (0x1D1, 0x1D2), (0x1E6, 0x1E7), (0x1FA, 0x1FF), (0x218, 0x21B)),
    *((0x386, 0x45F), (0x490, 0x491), (0x1EF2, 0x1EF3)),
)


class Offer(NamedTuple):
    name: str  # as it would then stand
    whole: bool = False  # so taking it ends the spelling


def offers(spelt: str) -> list[Offer]:
    """What first names make likely, the likeliest first; and the name as it stands."""
    return list(dict.fromkeys([*_likely(spelt), Offer(spelt.strip(), whole=True)])) if spelt else []


def groups(spelt: str, alphabet: str) -> list[str]:
    """All that can come next, a few at a time, so that any letter is two short lists away."""
    if not spelt or spelt[-1] in JOINS:
        alphabet = "".join(letter.title()[0] for letter in alphabet)
    starts = range(0, len(alphabet) - 1, GROUP)  # one left over joins the last group
    letters = [alphabet[at : None if at == starts[-1] else at + GROUP] for at in starts]
    return [*letters, JOINS] if spelt and not spelt.endswith(" ") else letters


def other_forms(letter: str) -> list[str]:
    """With each accent, and in the other case: for Zoë, and McKay."""
    base = unicodedata.name(letter).partition(" WITH ")[0]
    known = [chr(code) for first, last in RUNS for code in range(first, last + 1)]
    forms = [each for each in known if unicodedata.name(each, "").startswith(f"{base} WITH ")]
    return [each for each in (*forms, letter.swapcase()) if each != letter and each in known]


def _likely(spelt: str) -> list[Offer]:
    names = {name: weight for name, weight in _first_names().items() if name.startswith(spelt)}
    least = sum(names.values()) * WORTH_OFFERING
    weights = Counter[Offer]()
    for name, weight in names.items():
        whole = name == spelt or (weight >= least and len(spelt) > 1)
        weights[Offer(name if whole else name[: len(spelt) + 1], whole)] += weight
    next_letters = (Offer(name[: len(spelt) + 1]) for name in names if name != spelt)
    return [*(offer for offer, _ in weights.most_common()), *next_letters]


@cache
def _first_names() -> dict[str, int]:
    _, *lists = Path(__file__).with_name("first_names.txt").read_text("ascii").split("\n\n")
    weighed = zip(lists, WEIGHTS, strict=True)
    return {name: weight for names, weight in weighed for name in names.split()}

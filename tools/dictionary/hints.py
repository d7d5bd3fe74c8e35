"""Whether a meaning, given as a hint, spells out too much of its word."""

import re

SHORTEST_ROOT = 3
SHARED_START = 5  # letters, as in VILLAGER and VILLAGE
_ENDING = re.compile("(ies|ied|ing|ed|es|er|ly|[esy])$")
# These tell nothing when they turn up inside a word, as THE does in FATHER.
_LITTLE = frozenset(
    re.findall(r"\w+", "the and for are not you one has its out who her his can all any able full")
)


def gives_away(meaning: str, word: str) -> bool:
    """By having the word itself, a word that it is made from, or one with the same root."""
    told = set(re.findall("[a-z]+", meaning.lower())) - _LITTLE
    return word in meaning.lower() or any(_is_akin(other, word) for other in told)


def _is_akin(other: str, word: str) -> bool:
    if len(word) >= SHARED_START and other.startswith(word[:SHARED_START]):
        return True
    root, own = _ENDING.sub("", other), _ENDING.sub("", word)
    roots = (each for each in {other, root, re.sub(r"(.)\1$", r"\1", root)} if each[2:])
    return any(
        word.startswith(each) or word.endswith(each) or (each[SHORTEST_ROOT:] and each in word)
        for each in roots
    ) or (len(own) > SHORTEST_ROOT and other.startswith(own))

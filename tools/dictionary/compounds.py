"""Whether a word is two words joined, which rule 7 forbids: by its label, or else by a guess."""

import re

from letterbox.words.entry import COMMON

from . import labels
from .sources import Sources

PREFIXES = labels.words("prefixes")
SUFFIXES = labels.words("suffixes")
SHORTEST_HALF = 3


def is_compound(word: str, sources: Sources) -> bool:
    label = sources.labels.get(word)
    return "c" in label.flags if label else sources.listed[word].phrase or splits(word, sources)


def splits(word: str, sources: Sources) -> bool:
    """Into halves that matter, or a carpet would be a car and a pet."""
    entries, wordnet = sources.listed, sources.wordnet
    for cut in range(SHORTEST_HALF, len(word) - SHORTEST_HALF + 1):
        halves = first, second = word[:cut], word[cut:]
        if first in PREFIXES or second in SUFFIXES or second.removesuffix("s") in SUFFIXES:
            continue
        if not all(half in entries and not entries[half].name for half in halves):
            continue
        rarest = max(entries[half].size for half in halves)
        glosses = " ".join(sense.gloss for sense in wordnet.senses(word))
        if rarest <= COMMON and (
            (rarest < COMMON and min(map(len, halves)) > SHORTEST_HALF)
            or any(wordnet.senses(joint.join(halves)) for joint in "-_")
            or re.search(rf"\b({first}|{second})(s|ed|ing)?\b", glosses)
            or first in ("any", "every", "out")
        ):
            return True
    return False

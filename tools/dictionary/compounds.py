"""Whether a word is two words joined, which rule 7 forbids: by its label, or else by a guess."""

import re

from letterbox.words.entry import COMMON
from tools.dictionary.sources import Sources

SHORTEST_HALF = 3


def is_compound(word: str, sources: Sources) -> bool:
    if (label := sources.labels.get(word)) and label.age:
        return "c" in label.flags
    return sources.listed[word].phrase or splits(word, sources)


def splits(word: str, sources: Sources) -> bool:
    """Into halves that matter, or a carpet would be a car and a pet."""
    entries, wordnet = sources.listed, sources.wordnet
    for cut in range(SHORTEST_HALF, len(word) - SHORTEST_HALF + 1):
        halves = first, second = word[:cut], word[cut:]
        if first in sources.prefixes or any(
            each in sources.suffixes for each in (second, second.removesuffix("s"))
        ):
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

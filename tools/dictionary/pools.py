"""Chooses the words that the box may set as Director."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import combinations

from letterbox.words.dictionary import LENGTHS, SHORTEST_WITHIN
from letterbox.words.entry import COMMON, Entry

from . import labels
from .manners import shows_rudeness
from .meanings import Meaning
from .wordnet import WordNet

LONG = range(9, 13)
FOR_A_CHILD = labels.words("child")
RICH = 100  # common words to be found in a long one


def pools(
    anagrams: Mapping[str, list[str]],
    entries: Mapping[str, Entry],
    meanings: Mapping[str, Meaning],
    wordnet: WordNet,
) -> dict[str, list[str]]:
    """In a pool, one word for each set of letters; and none if any answer to them is unfit."""
    common = {
        letters: sum(_is_common(entries[word]) for word in answers)
        for letters, answers in anagrams.items()
    }
    chosen = defaultdict(list)
    for letters, answers in anagrams.items():
        if not common[letters] or any(entries[answer].unfit for answer in answers):
            continue
        if word := next((w for w in answers if w in FOR_A_CHILD), None):
            chosen[f"child {len(word)}"].append(word)
        fair = (w for w in answers if _is_fair(w, entries[w], meanings[w], wordnet))
        if not (word := next(fair, None)):
            continue
        commonness = _commonness(entries[word].size, meanings[word].uses)
        if len(word) in LENGTHS:
            chosen[f"{commonness} {len(word)}"].append(word)
        if len(word) in LONG and commonness != "hard" and _richness(letters, common) >= RICH:
            chosen["long"].append(word)
    return {pool: sorted(words) for pool, words in chosen.items()}


def _is_common(entry: Entry) -> bool:
    return entry.size <= COMMON and not (entry.name or entry.unfit)


def _is_fair(word: str, entry: Entry, found: Meaning, wordnet: WordNet) -> bool:
    """A base form that rule 7 allows, spelt the same everywhere, with a meaning to show."""
    inflected = found.base != word or any(
        part != "adj" or word.endswith(("ier", "est")) for _, part in wordnet.bases(word)
    )
    return (
        _is_common(entry)
        and bool(entry.definition)
        and not (entry.british or entry.american or entry.compound)
        and not (inflected or shows_rudeness(word))
    )


def _commonness(size: int, uses: int) -> str:
    """SCOWL's sizes lean towards technical writing, so WordNet's counts have a say too."""
    if (size == 10 and uses >= 3) or (size == 20 and uses >= 10):
        return "easy"
    return "medium" if size < COMMON or uses >= 4 else "hard"


def _richness(letters: str, common: Mapping[str, int]) -> int:
    lengths = range(SHORTEST_WITHIN, len(letters))
    parts = {"".join(part) for length in lengths for part in combinations(letters, length)}
    return sum(common.get(part, 0) for part in parts)

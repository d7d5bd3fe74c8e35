"""Chooses the words that the box may set, and their levels."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations

from letterbox.words import draws
from letterbox.words.dictionary import SHORTEST_WITHIN
from letterbox.words.editions import LEVELS
from letterbox.words.entry import COMMON, Entry
from tools.dictionary.compounds import splits
from tools.dictionary.hints import gives_away
from tools.dictionary.labels import Label
from tools.dictionary.manners import never_shown
from tools.dictionary.sources import Sources

# By which most people know the word. The child's words of four letters or more are easy too.
AGES = {"child": range(6), "easy": range(8), "medium": range(8, 11), "hard": range(11, 15)}
LARGEST = 40  # of SCOWL's sizes
READ_BY_A_CHILD = 30  # the least `use`: a child may say a word, and never have seen it
LONG, LONG_AGES = range(9, 13), range(11)
RICH = 100  # common words to be found in a long one


def pools(
    anagrams: Mapping[str, list[str]], entries: Mapping[str, Entry], sources: Sources
) -> dict[str, list[str]]:
    """The best-known word for each set of letters; and none if any answer to them is unfit."""
    common = {
        letters: sum(is_common(entries[word]) for word in answers)
        for letters, answers in anagrams.items()
    }
    chosen, rude = defaultdict(list), never_shown(sources)

    def decent(letters: str) -> bool:
        return not any(run in letters for run in rude)

    for letters, answers in anagrams.items():
        fair = [word for word in answers if _is_fair(word, entries[word], sources) and decent(word)]
        if not fair or any(entries[answer].unfit for answer in answers):
            continue
        word = min(fair, key=lambda word: sources.labels[word].age)
        age = sources.labels[word].age
        for level in _levels(word, age, entries[word]):
            if draws.shuffles(
                word, level, "", lambda mixed: mixed not in entries and decent(mixed)
            ):
                chosen[f"{level} {len(word)}"].append(word)
                if answers[1:]:
                    chosen[f"={word}"] = [answer for answer in answers if answer != word]
        if len(word) in LONG and age in LONG_AGES and _richness(letters, common) >= RICH:
            chosen["long"].append(word)
    return {pool: sorted(words) for pool, words in chosen.items()}


def is_common(entry: Entry) -> bool:
    """And so may be listed as an example."""
    return entry.size <= COMMON and entry.fit and not entry.name


def _is_fair(word: str, entry: Entry, sources: Sources) -> bool:
    """A base form that has been read, which rule 7 allows, spelt the same everywhere."""
    label = sources.labels.get(word, Label(flags="x"))
    return (
        entry.size <= LARGEST
        and entry.fit
        and bool(label.age)
        and not (label.flags or label.base or entry.name)
        and not (entry.british or entry.american or entry.compound)
        and bool(sources.wordnet.senses(word))  # which leaves out THE and THEIR
        and not gives_away(entry.definition, word)  # which is given as a hint
        and not splits(word, sources)
    )


def _levels(word: str, age: int, entry: Entry) -> Iterator[str]:
    for level, lengths in LEVELS.items():
        seen = level != "child" or entry.use >= READ_BY_A_CHILD
        if len(word) in lengths and age in AGES[level] and seen:
            yield level


def _richness(letters: str, common: Mapping[str, int]) -> int:
    lengths = range(SHORTEST_WITHIN, len(letters))
    parts = {"".join(part) for length in lengths for part in combinations(letters, length)}
    return sum(common.get(part, 0) for part in parts)

"""Words that are rare in print, but that a child would make from everyday ones."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping

from tools.dictionary.labels import Label
from tools.dictionary.wordnet import WordNet

OLDEST = 10  # the age by which each part is known
BEGINNINGS = ("un", "re", "mis")
ENDINGS = ("able", "less", "ness", "ful", "hood", "ish", "er", "y", "th", "ed")


def everyday(labels: Mapping[str, Label]) -> set[str]:
    return {
        word
        for word, label in labels.items()
        if 0 < label.age <= OLDEST and len(word) > 2 and not set(label.flags) & set("ago")
    }


def made_of(parts: Container[str], obscure: Iterable[str]) -> set[str]:
    """Those of `obscure` like HUGGABLE, UNCLIP or HANDPRINT, and their plurals."""
    return {
        word
        for word in obscure
        if _is_made_of(word.removesuffix("s"), parts) or _is_made_of(word, parts)
    }


def _is_made_of(word: str, parts: Container[str]) -> bool:
    cores = [word, *(word.removeprefix(start) for start in BEGINNINGS)]
    stems = (stem for core in cores for stem in (core, *_stems(core)) if stem != word)
    halves = (_are_parts((word[:cut], word[cut:]), parts) for cut in range(3, len(word) - 2))
    return any(stem in parts for stem in stems) or any(halves)


def _are_parts(halves: Iterable[str], parts: Container[str]) -> bool:
    forms = ((half, *_stems(half, ("ing", "ed", "er"))) for half in halves)
    return all(any(form in parts for form in each) for each in forms)


def _stems(word: str, endings: Iterable[str] = ENDINGS) -> Iterator[str]:
    for ending in endings:
        if word.endswith(ending) and (stem := word.removesuffix(ending)):
            yield from (stem, stem + "e", re.sub(r"(.)\1$", r"\1", stem), re.sub("i$", "y", stem))


def phrases(parts: Container[str], wordnet: WordNet) -> dict[str, str]:
    """Nouns like ICE CREAM, by their letters alone, since a space makes no difference."""
    found = {}
    for headword in wordnet.headwords():
        halves = re.split("[-_]", headword)
        if len(halves) == 2 and wordnet.senses(headword, "noun") and _are_parts(halves, parts):
            found["".join(halves)] = headword
    return found

"""Puts the sources together into the tables that `Dictionary` reads."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping

from letterbox.words.entry import COMMON, Entry
from letterbox.words.letters import signature
from letterbox.words.near import sound
from letterbox.words.wheel import likely_offers

from . import manners
from .compounds import is_compound
from .meanings import Meaning, definition, meaning
from .pools import pools
from .wordnet import WordNet

CROWDED = 40  # with more words than this after a prefix, its wheel is worked out beforehand
SUGGESTED = 60  # the largest SCOWL size that is offered as a near spelling


def tables(listed: Mapping[str, Entry], wordnet: WordNet) -> dict[str, dict[str, str]]:
    meanings = {word: meaning(word, listed, wordnet) or Meaning(word, "") for word in listed}
    entries = {word: _described(word, meanings[word], listed, wordnet) for word in listed}
    ranked = sorted(
        entries, key=lambda w: (entries[w].name, entries[w].size, -_uses(w, meanings[w]), w)
    )
    offered = [w for w in ranked if entries[w].size <= SUGGESTED and not entries[w].unfit]
    anagrams = _grouped(ranked, signature)
    lists = {
        **_grouped(offered, lambda word: _shelf(word, entries[word])),
        **pools(anagrams, entries, meanings, wordnet),
        "never shown": manners.NEVER_SHOWN,
    }
    return {
        "entries": {word: entry.packed() for word, entry in entries.items()},
        "anagrams": _spaced(anagrams),
        "sounds": _spaced(_grouped(offered, sound)),
        "wheels": dict(_wheels("", list(entries), entries)),
        "lists": _spaced(lists),
    }


def _described(word: str, found: Meaning, listed: Mapping[str, Entry], wordnet: WordNet) -> Entry:
    entry = listed[word]
    return entry._replace(
        definition=definition(word, found),
        compound=not entry.name and is_compound(found.base, listed, wordnet),
        unfit=manners.is_unfit(word, found.gloss, wordnet),
    )


def _uses(word: str, found: Meaning) -> float:
    """WordNet counts all the forms of a word together; each inflection has a small share."""
    return found.uses if found.base == word else found.uses / 5


def _shelf(word: str, entry: Entry) -> str:
    return f"{'common' if entry.size <= COMMON and not entry.name else 'other'} {len(word)}"


def _wheels(
    prefix: str, words: list[str], entries: Mapping[str, Entry]
) -> Iterator[tuple[str, str]]:
    if len(words) > CROWDED:
        yield prefix, ",".join(likely_offers(prefix, ((word, entries[word]) for word in words)))
        for longer, theirs in _grouped(words, lambda word: word[: len(prefix) + 1]).items():
            yield from _wheels(longer, theirs, entries)


def _grouped(words: Iterable[str], key: Callable[[str], str]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for word in words:
        groups[key(word)].append(word)
    return groups


def _spaced(groups: Mapping[str, list[str]]) -> dict[str, str]:
    return {key: " ".join(words) for key, words in groups.items()}

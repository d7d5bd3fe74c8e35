"""Puts the sources together into the tables that `Dictionary` reads."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping

from letterbox.words.entry import Entry
from letterbox.words.letters import signature
from letterbox.words.near import sound
from letterbox.words.wheel import likely_offers

from . import manners
from .compounds import is_compound
from .meanings import definition, meaning
from .pools import is_common, pools
from .respelling import respelling
from .sources import Sources

CROWDED = 40  # with more words than this after a prefix, its wheel is worked out beforehand
SUGGESTED = 60  # the largest SCOWL size that is offered as a near spelling


def tables(sources: Sources) -> dict[str, dict[str, str]]:
    entries = {word: _described(word, sources) for word in sources.listed}
    ranked = sorted(entries, key=lambda w: (entries[w].name, entries[w].size, -entries[w].use, w))
    offered = [w for w in ranked if entries[w].size <= SUGGESTED and not entries[w].unfit]
    anagrams = _grouped((word for word in ranked if not entries[word].phrase), signature)
    lists = {
        **_grouped(offered, lambda word: _shelf(word, entries[word])),
        **pools(anagrams, entries, sources),
        "never shown": manners.NEVER_SHOWN,
    }
    return {
        "entries": {word: entry.packed() for word, entry in entries.items()},
        "anagrams": _spaced(anagrams),
        "sounds": _spaced(_grouped(offered, sound)),
        "wheels": dict(_wheels("", list(entries), entries)),
        "lists": _spaced(lists),
    }


def _described(word: str, sources: Sources) -> Entry:
    entry, found = sources.listed[word], meaning(word, sources)
    marks = manners.marks(word, found.base, found.gloss, sources)
    return entry._replace(
        definition=definition(word, found),
        pronunciation=respelling(word, sources.sounds),
        compound=not entry.name and is_compound(found.base, sources),
        unfit="a" in marks or "o" in marks,
        offensive="o" in marks,
        grim="g" in marks,
    )


def _shelf(word: str, entry: Entry) -> str:
    return f"{'common' if is_common(entry) else 'other'} {len(word)}"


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

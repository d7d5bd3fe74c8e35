"""The questions that the dictionary answers. It advises, and the table decides."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from letterbox.words import near, wheel
from letterbox.words.editions import Edition, FirstEdition
from letterbox.words.entry import RARE, Entry
from letterbox.words.letters import plain, signature, without
from letterbox.words.table import Table

FOLDER = Path(__file__).parent / "data"
SHORTEST_WITHIN = 3
MOST_SUGGESTIONS = 5
_MOST_SOUND_ALIKES = 12
_MOST_BEGINNINGS = 1000  # looked through for a good example


class Finding(NamedTuple):
    word: str
    verdict: Literal["word", "name", "unknown"]
    definition: str | None = None
    spelling: Literal["British", "American"] | None = None  # when only one of them has it
    compound: bool = False
    pronunciation: str | None = None
    unfit: bool = False
    caution: str = ""  # why it is unfit


class Dictionary(Edition):
    """Opens each of its files on first use, and never writes or logs what it is asked (rule 6).

    Case, accents and spaces make no difference to a word or letters that it is given.
    """

    def __init__(self, folder: Path = FOLDER) -> None:
        super().__init__(folder / "lists.bin")
        self._entries = Table(folder / "entries.bin")  # by word
        self._anagrams = Table(folder / "anagrams.bin")  # by signature
        self._sounds = Table(folder / "sounds.bin")  # by `near.sound`
        self._wheels = Table(folder / "wheels.bin")  # by prefix, where many words share it
        self.first_edition = FirstEdition(folder / "first-edition.bin")
        self.second_edition = Edition(folder / "second-edition.bin")

    def look_up(self, text: str) -> Finding:
        word = plain(text)
        if not (entry := self._entry(word)):
            return Finding(word, "unknown")
        return Finding(
            word,
            "name" if entry.name else "word",
            entry.definition or None,
            "British" if entry.british else "American" if entry.american else None,
            entry.compound,
            entry.pronunciation or None,
            entry.unfit,
            "It can give offence." if entry.offensive else "An adult word." * entry.unfit,
        )

    def suggestions(self, text: str) -> list[str]:
        """Other words and names that `text` may be a misspelling of, best first."""
        typed = plain(text)
        alike = self._sounds.get(near.sound(typed)).split()
        alike = [word for word in alike if abs(len(word) - len(typed)) <= 3][:_MOST_SOUND_ALIKES]
        slips = [
            word
            for length in range(len(typed) - 1, len(typed) + 2)
            for word in near.one_slip_from(typed, length, self._offered(length))
        ]
        if not slips:  # a wider search is slow, and seldom finds better than one slip
            lengths = range(len(typed) - 2, len(typed) + 3)
            slips = near.much_like(typed, " ".join(map(self._offered, lengths)))
        costs = {
            word: near.unlikelihood(typed, word, entry, word in alike)
            for word in dict.fromkeys(alike + slips)
            if word != typed and (entry := self._entry(word))
        }
        close = (word for word in costs if costs[word] <= near.REMOTE + len(typed))
        return sorted(close, key=costs.__getitem__)[:MOST_SUGGESTIONS]

    def _offered(self, length: int) -> str:
        return " ".join(self._lists.get(f"{shelf} {length}") for shelf in ("common", "other"))

    def anagrams(self, letters: str) -> list[str]:
        """All that uses exactly these letters: words, commonest first, then proper names."""
        return self._anagrams.get(signature(plain(letters))).split()

    def wheel(self, prefix: str) -> list[str]:
        """What to offer to add to `prefix`, likeliest first. An empty offer means "look it up"."""
        if stored := self._wheels.get(prefix):
            likeliest = stored.split(",")
        else:
            found = ((word, Entry.unpacked(text)) for word, text in self._entries.starting(prefix))
            likeliest = wheel.likely_offers(prefix, found)
        offers = wheel.whole_wheel(prefix, likeliest)
        # Short words begin many others, but are themselves the ones most often disputed.
        if len(prefix) >= SHORTEST_WITHIN and (entry := self._entry(prefix)) and entry.size < RARE:
            offers.insert(0, offers.pop(offers.index("")))
        return offers

    def beginning(self, text: str, shortest: int) -> str | None:
        """`text`, if it is a word; or else a common word that begins so, or None if none does.

        Empty if the only such words are not ones to show.
        """
        rows = self._entries.starting(start := plain(text))
        found = ((word, Entry.unpacked(row)) for word, row in rows if len(word) >= shortest)
        single = ((word, entry) for word, entry in found if not (entry.name or entry.phrase))
        words = dict(islice(single, _MOST_BEGINNINGS))
        if start in words or not words:
            return start if words else None
        fit = (word for word, entry in words.items() if not (entry.unfit or entry.grim))
        ranked = sorted(fit, key=lambda word: (words[word].size, -words[word].use))
        return next(filter(self._is_decent, ranked), "")

    def words_within(self, word: str, most: int) -> list[str]:
        """Common words made from some of the letters of `word`: the longest, then the commonest."""
        return list(islice(self._within(plain(word)), max(most, 0)))

    def _within(self, word: str) -> Iterator[str]:
        spelt_alike = re.compile(f" ([{word}]+)(?= )")  # a quick sieve, blind to repeated letters
        for length in range(len(word), SHORTEST_WITHIN - 1, -1):
            for other in spelt_alike.findall(f" {self._lists.get(f'common {length}')} "):
                if other != word and not without(other, word):
                    yield other

    def _entry(self, word: str) -> Entry | None:
        text = self._entries.get(word)
        return Entry.unpacked(text) if text else None

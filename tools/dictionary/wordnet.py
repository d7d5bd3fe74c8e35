"""Reads WordNet: the senses of a word, how much each is used, and what a word is a form of."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tools.dictionary import forms

PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}  # and their digits in a sense key
# The usage domains of obscenity, ethnic slurs and disparagement.
OFFENSIVE_USAGES = {"07124340", "06718862", "06717170"}
OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive|obscene|vulgar|derogatory|disparaging|pejorative|insulting)"
    r" (terms?|names?|words?|slang|reference)|ethnic slur|term of disparagement"
    r"|\((\w+ )?(offensive|obscene|vulgar|derogatory|pejorative)\)|considered offensive"
)
ADULT_GLOSS = re.compile(
    r"\b(sexual(ly)? (intercourse|activit|arous|desire|relations|attract|pleasure|partner|promisc"
    r"|excit|stimul|perver|immoral|gratif|act|assault)|have sex|prostitut|genital|penis|vagina"
    r"|erotic|pornograph|copulat|masturbat|orgasm|testicle|lewd|promiscu|brothel|semen\b)"
)


class Sense(NamedTuple):
    key: str  # its synset, as `read-senses.txt` names it
    part: str
    topic: int  # WordNet's lexicographer file
    gloss: str
    capital: bool
    offensive: bool
    uses: int  # in the texts that WordNet's authors tagged


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._senses: dict[str, list[Sense]] = defaultdict(list)
        self._irregular: dict[tuple[str, str], list[str]] = {}
        self._forms: dict[tuple[str, str], list[str]] = defaultdict(list)
        uses = dict(map(_tally, _lines(folder / "cntlist.rev")))
        for part in PARTS:
            synsets = {line[:8]: line for line in _lines(folder / f"data.{part}")}
            for line in _lines(folder / f"index.{part}"):
                word, _, count, *rest = line.split()
                for number, offset in enumerate(rest[-int(count) :], 1):
                    used = uses.get((word, part, number), 0)
                    self._senses[word].append(_sense(word, part, synsets[offset], used))
            for line in _lines(folder / f"{part}.exc"):
                form, *bases = line.split()
                self._irregular[form, part] = bases
                for base in set(bases) - {form, *(base for base, _ in forms.bases(form))}:
                    self._forms[base, part].append(form)

    def headwords(self) -> list[str]:
        """But for proper names."""
        return [w for w, senses in self._senses.items() if not all(s.capital for s in senses)]

    def senses(self, word: str, part: str | None = None) -> list[Sense]:
        """Within each part of speech, the most used comes first."""
        return [sense for sense in self._senses.get(word, []) if part in (None, sense.part)]

    def bases(self, word: str) -> Iterator[tuple[str, str]]:
        """Each headword that `word` may be an inflection of, with its part of speech."""
        regular = list(forms.bases(word))
        for part, endings in forms.ENDINGS.items():
            bases = [base for base, ending in regular if ending in endings]
            if part == "noun" and word.endswith("men"):
                bases.append(word.removesuffix("men") + "man")
            bases = self._irregular.get((word, part), bases)
            yield from ((base, part) for base in bases if base != word and self.senses(base, part))

    def irregular(self, base: str, part: str) -> list[str]:
        """Such as CAUGHT for the verb CATCH."""
        return self._forms.get((base, part), [])


def _lines(path: Path) -> list[str]:
    """All but the licence, which is indented."""
    return [line for line in path.read_text("ascii").splitlines() if not line.startswith(" ")]


def _tally(line: str) -> tuple[tuple[str, str, int], int]:
    """A word, a part of speech and the number of a sense; and how often that sense was met."""
    key, number, count = line.split()
    word, _, digits = key.partition("%")
    part = next(part for part, marks in PARTS.items() if digits[0] in marks)
    return (word, part, int(number)), int(count)


def _sense(word: str, part: str, synset: str, uses: int) -> Sense:
    head, _, gloss = synset.partition(" | ")
    offset, topic, kind, count, *rest = head.split()
    members = [member.partition("(")[0] for member in rest[: 2 * int(count, 16) : 2]]
    ours = {"00"} | {f"{n:02x}" for n, member in enumerate(members, 1) if member.lower() == word}
    usages = {usage for usage, whose in re.findall(r";u (\d+) n (..)", head) if whose in ours}
    gloss = re.split(r'[;:,]? *"', gloss)[0].strip()  # examples follow, in quotes
    offensive = bool(usages & OFFENSIVE_USAGES or OFFENSIVE_GLOSS.search(gloss))
    return Sense(
        kind + offset.lstrip("0"), part, int(topic), gloss, word not in members, offensive, uses
    )

"""Reads the lists kept beside these scripts. Each says at its top where it came from."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from letterbox.errors import LetterboxError

FOLDER = Path(__file__).parent / "lists"
_LINE = re.compile(r"([a-z,]+) ([0-9]{1,2}|-)([acdgorx]*) (?:=|>([a-z]+) ?|(?=\S))([^|]*)")
_PAIR = re.compile(r"([a-z]+)=([A-Za-z/-]*)")
# What a word processor puts for the marks that the box's fonts have.
_PLAIN_MARKS = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--")


class Label(NamedTuple):
    """A line of `words.txt`, whose top says what each part means."""

    age: int = 0
    flags: str = ""
    base: str = ""
    meaning: str = ""


def words(name: str) -> frozenset[str]:
    return frozenset(word for _, line in _lines(name) for word in line.split())


def pairs(name: str) -> dict[str, str]:
    parts = (_parts(_PAIR, where, line, "word=value") for where, line in _lines(name))
    return {each[0]: each[1] for each in parts}


def labelled(name: str) -> dict[str, Label]:
    found: dict[str, Label] = {}
    heads: set[str] = set()
    for where, line in _lines(name):
        spellings, age, flags, base, meaning = _parts(_LINE, where, line, "cat 3 a furry pet")
        word, *forms = spellings.split(",")
        if word in heads:
            raise LetterboxError(f"{where}: {word} has a line already; make the two into one")
        heads.add(word)
        found[word] = label = Label(int(age.replace("-", "0")), flags, base, meaning)
        found |= {form: Label(label.age, flags + "x", base or word) for form in forms}
    return found


def _parts(pattern: re.Pattern[str], where: str, line: str, example: str) -> tuple[str, ...]:
    if not (parts := pattern.fullmatch(line)):
        raise LetterboxError(f"{where}: cannot read {line!r}; write it like {example!r}")
    return parts.groups("")


def _lines(name: str) -> Iterator[tuple[str, str]]:
    """Each line that is not a comment, in ASCII, and where it is."""
    path = FOLDER / f"{name}.txt"
    for number, typed in enumerate(path.read_text("utf-8-sig", "replace").splitlines(), 1):
        parts = unicodedata.normalize("NFKD", typed.translate(_PLAIN_MARKS))
        line = " ".join("".join(each for each in parts if not unicodedata.combining(each)).split())
        where = f"{path}, line {number}"
        if not line or line.startswith("#"):
            continue
        if odd := re.search("[^ -~]", line):
            cure = "use plain letters, and save the file as UTF-8"
            raise LetterboxError(f"{where}: the box cannot show {odd[0]!r}; {cure}")
        yield where, line

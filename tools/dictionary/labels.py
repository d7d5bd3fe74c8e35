"""Reads the lists kept beside these scripts. Each says at its top where it came from."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent / "lists"
_LINE = re.compile(r"([a-z,]+) ([0-9]+|-)([acgox]*) (?:=|>([a-z]+) ?|)(.*)")


class Label(NamedTuple):
    """A line of `words.txt`, whose top says what each part means."""

    age: int = 0
    flags: str = ""
    base: str = ""
    meaning: str = ""


def words(name: str) -> frozenset[str]:
    return frozenset(word for line in _lines(name) for word in line.split())


def labelled(name: str) -> dict[str, Label]:
    return dict(pair for line in _lines(name) for pair in _labels(name, line))


def _labels(name: str, line: str) -> Iterator[tuple[str, Label]]:
    if not (parts := _LINE.fullmatch(line)):
        raise SystemExit(f"{name}.txt cannot have the line {line!r}; see the top of words.txt")
    spellings, age, flags, base, meaning = parts.groups("")
    word, *forms = spellings.split(",")
    yield word, (label := Label(int(age.replace("-", "0")), flags, base, meaning))
    yield from ((form, Label(label.age, flags + "x", base or word)) for form in forms)


def _lines(name: str) -> list[str]:
    lines = (FOLDER / f"{name}.txt").read_text("ascii").splitlines()
    return [line for line in lines if line and not line.startswith("#")]

"""Measure the dictionary against outside lists. docs/reference/dictionary.md names them.

sudo apt install aspell aspell-en
pip install -e '.[dictionary]'
python -m tools.dictionary.compare --kuperman kuperman.tsv --misspellings wikipedia.txt
"""

import argparse
import csv
import re
import subprocess
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from statistics import mean

from letterbox.words.dictionary import FOLDER, Dictionary
from letterbox.words.editions import LEVELS
from letterbox.words.table import Table

CHILDHOOD = 10  # years
GAME_WORDS = 10_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.dictionary.compare", description=__doc__)
    measures = {
        "enable": (_game_words, "a word on each line"),
        "kuperman": (_childhood, "the ratings, with tabs"),
        "ladec": (_compounds, "the compounds, with commas"),
        "misspellings": (_misspellings, "lines like recieve->receive; may be given again"),
    }
    for name, (_, holds) in measures.items():
        parser.add_argument(f"--{name}", type=Path, action="append", default=[], help=holds)
    args, dictionary = parser.parse_args(), Dictionary()
    for name, (measure, _) in measures.items():
        for path in getattr(args, name):
            if not path.is_file():
                parser.exit(2, f"{path} is missing; give the list's own path\n")
            for line in measure(dictionary, path.read_text("latin-1").splitlines()):
                print(f"{path.name}: {line}", flush=True)


def _game_words(dictionary: Dictionary, lines: list[str]) -> Iterator[str]:
    from wordfreq import top_n_list

    listed = set(lines)
    words = [word for word in top_n_list("en", 50_000) if word in listed][:GAME_WORDS]
    known = mean(dictionary.look_up(word).verdict != "unknown" for word in words)
    yield f"of the commonest {len(words):,}, accepted: {known:.2%}"


def _childhood(dictionary: Dictionary, lines: list[str]) -> Iterator[str]:
    rated = [r for r in csv.DictReader(lines, delimiter="\t") if re.fullmatch("[a-z]+", r["Word"])]
    ages = {r["Word"]: float(r["Rating.Mean"]) for r in rated if r["Rating.Mean"][:1].isdigit()}
    early = [dictionary.look_up(word) for word, age in ages.items() if age <= CHILDHOOD]
    known = [found for found in early if found.verdict != "unknown"]
    bare = sum(not (found.definition or found.unfit) for found in known)
    yield f"of {len(early):,} known by {CHILDHOOD}, accepted: {len(known) / len(early):.2%}"
    yield f"of those, with no meaning: {bare}; unfit: {sum(found.unfit for found in known)}"
    for level, words in _levels().items():
        learnt = mean(ages[word] for word in words if word in ages)
        yield f"{level}: {len(words):,} words, learnt at {learnt:.1f}"


def _compounds(_: Dictionary, lines: list[str]) -> Iterator[str]:
    compounds = {row["stim"] for row in csv.DictReader(lines) if row["correctParse"] == "yes"}
    for level, words in _levels().items():
        yield f"{level}: {' '.join(sorted(compounds.intersection(words))) or 'none'}"


def _levels() -> dict[str, list[str]]:
    lists = Table(FOLDER / "lists.bin")
    return {
        level: [word for length in lengths for word in lists.get(f"{level} {length}").split()]
        for level, lengths in LEVELS.items()
    }


def _misspellings(dictionary: Dictionary, lines: list[str]) -> Iterator[str]:
    slips = dict(re.findall("^([a-z]{1,40})->([a-z]{1,40})$", "\n".join(lines), re.MULTILINE))
    rival, found = _aspell(slips), {slip: dictionary.look_up(slip) for slip in slips}
    passed = sum(
        each.verdict == "word" and not (each.rare or each.unfit) for each in found.values()
    )
    yield f"of {len(slips):,}, passed with no remark: {passed}; aspell {len(slips) - len(rival)}"
    refused = _aspell(slips.values())
    fair = {
        slip: slips[slip]
        for slip in rival
        if slips[slip] not in refused
        and found[slip].verdict == "unknown" != dictionary.look_up(slips[slip]).verdict
    }
    yield _suggestions(dictionary, fair, rival)


def _suggestions(dictionary: Dictionary, slips: Mapping[str, str], rival: Mapping[str, str]) -> str:
    near = {slip: dictionary.suggestions(slip) for slip in slips}
    first = mean(near[slip][:1] == [meant] for slip, meant in slips.items())
    among = mean(meant in near[slip] for slip, meant in slips.items())
    theirs = mean(rival[slip] == meant for slip, meant in slips.items())
    return f"for {len(slips):,}, right first: {first:.1%}, at all: {among:.1%}; aspell {theirs:.1%}"


def _aspell(words: Iterable[str]) -> dict[str, str]:
    """Its first suggestion, if any, for each word that it refuses."""
    command, text = ["aspell", "-a", "--lang=en"], "".join(f"^{word}\n" for word in words)
    said = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    found = re.findall("^[&#] ([a-z]+) [0-9 ]+:? ?([^,\n]*)", said, re.MULTILINE)
    return {word: first.lower() for word, first in found}


if __name__ == "__main__":
    main()

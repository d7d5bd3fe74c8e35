"""Measure the dictionary against lists that it was not made from: docs/reference/dictionary.md.

sudo apt install aspell aspell-en
pip install -e '.[dictionary]'
python -m tools.dictionary.compare enable1.txt kuperman.tsv ladec.csv
"""

import argparse
import csv
import re
import subprocess
import zlib
from collections.abc import Iterable, Iterator, Mapping
from importlib.resources import files
from pathlib import Path
from statistics import mean

from letterbox.words.dictionary import FOLDER, Dictionary
from letterbox.words.editions import LEVELS
from letterbox.words.table import Table

CHILDHOOD = 10  # years
GAME_WORDS = 10_000


def main() -> None:
    from wordfreq import top_n_list

    parser = argparse.ArgumentParser(prog="python -m tools.dictionary.compare", description=__doc__)
    for name in ("enable", "kuperman", "ladec"):
        parser.add_argument(name, type=Path)
    args, dictionary = parser.parse_args(), Dictionary()
    enable = set(args.enable.read_text().split())
    rated = [row for row in _rows(args.kuperman, "\t") if re.fullmatch("[a-z]+", row["Word"])]
    ages = {r["Word"]: float(r["Rating.Mean"]) for r in rated if r["Rating.Mean"][:1].isdigit()}
    slips = _misspellings()
    early = [word for word, age in ages.items() if age <= CHILDHOOD]
    lists = {
        f"words known by {CHILDHOOD}": early,
        "of those, not looked at": [word for word in early if zlib.crc32(word.encode()) % 2],
        "commonest game words": [w for w in top_n_list("en", 50_000) if w in enable][:GAME_WORDS],
        "misspellings": list(slips),
    }
    for name, words in lists.items():
        known = (dictionary.look_up(word).verdict != "unknown" for word in words)
        print(f"accepted: {len(words):,} {name}: {mean(known):.2%}")
    compounds = {row["stim"] for row in _rows(args.ladec, ",") if row["correctParse"] == "yes"}
    print(*_levels(ages, compounds), _suggestions(dictionary, slips), sep="\n")


def _rows(path: Path, delimiter: str) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text("latin-1").splitlines(), delimiter=delimiter))


def _misspellings() -> dict[str, str]:
    text = (files("codespell_lib") / "data/dictionary.txt").read_text("utf-8")
    return dict(re.findall("^([a-z]{1,40})->([a-z]{1,40})$", text, re.MULTILINE))


def _levels(ages: Mapping[str, float], compounds: set[str]) -> Iterator[str]:
    lists = Table(FOLDER / "lists.bin")
    for level, lengths in LEVELS.items():
        words = [word for length in lengths for word in lists.get(f"{level} {length}").split()]
        learnt = mean(ages[word] for word in words if word in ages)
        joined = " ".join(sorted(compounds.intersection(words))) or "none"
        yield f"{level}: {len(words):,} words, learnt at {learnt:.1f}; in LADEC: {joined}"


def _suggestions(dictionary: Dictionary, slips: Mapping[str, str]) -> str:
    """The costs in near.py were fitted to those with an even checksum, so these are odd."""
    unseen = [slip for slip in slips if zlib.crc32(slip.encode()) % 8 == 1]
    rival, refused = _aspell(unseen), _aspell(slips[slip] for slip in unseen)
    fair = [
        slip
        for slip in rival
        if slips[slip] not in refused
        and dictionary.look_up(slip).verdict == "unknown" != dictionary.look_up(slips[slip]).verdict
    ]
    ours = mean(dictionary.suggestions(slip)[:1] == [slips[slip]] for slip in fair)
    theirs = mean(rival[slip] == slips[slip] for slip in fair)
    return f"the right spelling first, for {len(fair):,}: {ours:.1%}; aspell {theirs:.1%}"


def _aspell(words: Iterable[str]) -> dict[str, str]:
    """Its first suggestion, if any, for each word that it refuses."""
    command, text = ["aspell", "-a", "--lang=en"], "".join(f"^{word}\n" for word in words)
    said = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    found = re.findall("^[&#] ([a-z]+) [0-9 ]+:? ?([^,\n]*)", said, re.MULTILINE)
    return {word: first.lower() for word, first in found}


if __name__ == "__main__":
    main()

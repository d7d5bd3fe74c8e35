"""Measure the figures in docs/reference/dictionary.md, on Linux.

sudo apt install an
python -m tools.dictionary.measure
"""

import compileall
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles

from letterbox.words.dictionary import FOLDER, Dictionary
from letterbox.words.editions import COMMONNESS, LENGTHS, LEVELS
from letterbox.words.entry import COMMON, Entry
from letterbox.words.letters import ALPHABET
from letterbox.words.table import Table
from tools.dictionary.presses import a_to_z, presses

SAMPLE = 1000
RACES = 30
LIMITS = {"look_up": 1.0, "data": 7.0}  # milliseconds and megabytes
RACED = ("stop", "listen", "orchestra", "conversation")
COMMAND = "import sys; from firmware.cli import main; sys.exit(main())"  # as the installed script
FRESH_PROCESS = """
import sys, time
def resident():
    return int(open("/proc/self/status").read().split("VmRSS:")[1].split()[0])
before = resident()
from letterbox.words.dictionary import Dictionary
dictionary, start = Dictionary(), time.perf_counter()
dictionary.look_up("listen")
took, first = time.perf_counter() - start, resident()
for word in sys.argv[1:]:
    dictionary.look_up(word), dictionary.anagrams(word), dictionary.suggestions(word)
print(took * 1000, (first - before) / 1000, (resident() - before) / 1000)
"""


def main() -> None:
    for package in ("letterbox", "firmware"):
        compileall.compile_dir(FOLDER.parents[2] / package, quiet=1)  # as pip does on installing
    rows = Table(FOLDER / "entries.bin").starting("")
    entries = {word: Entry.unpacked(text) for word, text in rows}
    common = [word for word, entry in entries.items() if entry.size <= COMMON and not entry.name]
    anything = Random(0).sample([word for word in entries if not entries[word].phrase], SAMPLE)
    spelt = [word for word in common if 5 <= len(word) <= 9]
    for figures in (
        _contents(entries, common),
        _spelling(spelt),
        _calls(anything),
        _fresh_process(anything),
        _race(entries),
    ):
        for line in figures:
            print(line, flush=True)


def _contents(entries: dict[str, Entry], common: list[str]) -> Iterator[str]:
    names = sum(entry.name for entry in entries.values())
    phrases = sum(entry.phrase for entry in entries.values())
    size = sum(path.stat().st_size for path in FOLDER.iterdir())
    yield f"{len(entries) - names - phrases:,} words, {phrases:,} phrases and {names:,} names"
    yield f"data: {size / 1e6:.2f} MB{_judged('data', size / 1e6)}"
    yield f"fit to offer: {sum(entry.fit for entry in entries.values()):,}"
    yield f"with a meaning: {sum(bool(entry.definition) for entry in entries.values()):,}"
    yield f"rare: {sum(entry.rare for entry in entries.values()):,}"
    defined = mean(bool(entries[word].definition) for word in common)
    said = mean(bool(entries[word].pronunciation) for word in common)
    yield f"of {len(common):,} common words, defined: {defined:.1%}; with a respelling: {said:.1%}"
    lists = Table(FOLDER / "lists.bin")
    for commonness, lengths in LEVELS.items():
        sizes = [len(lists.get(f"{commonness} {length}").split()) for length in lengths]
        yield f"{commonness} puzzles, by length: {sizes}"
    yield f"long words: {len(lists.get('long').split())}"


def _spelling(words: list[str]) -> Iterator[str]:
    dictionary = Dictionary()
    wheel = cache(dictionary.wheel)
    slips = {_misspelt(word): word for word in Random(0).sample(words, SAMPLE)}
    slips = {s: word for s, word in slips.items() if dictionary.look_up(s).verdict == "unknown"}
    for name, asked in (("common words", words), ("misspellings", list(slips))):
        ours, plain = (median(presses(word, way) for word in asked) for way in (wheel, a_to_z))
        yield f"median presses for {len(asked):,} {name}: {ours:g}, against {plain:g} from A to Z"
    found = sum(word in dictionary.suggestions(slip) for slip, word in slips.items())
    yield f"the word meant is suggested for {found / len(slips):.1%} of those misspellings"


def _misspelt(word: str) -> str:
    """With one letter changed at random."""
    chance = Random(word)
    at = chance.randrange(len(word))
    return word[:at] + chance.choice(ALPHABET) + word[at + 1 :]


def _calls(words: list[str]) -> Iterator[str]:
    d, few = Dictionary(), range(SAMPLE // 5)
    calls: dict[str, Iterable[Callable[[], object]]] = {
        "look_up": (partial(d.look_up, word) for word in words),
        "anagrams": (partial(d.anagrams, word) for word in words),
        "wheel": (partial(d.wheel, word[: n % len(word)]) for n, word in enumerate(words)),
        "suggestions": (partial(d.suggestions, _misspelt(word)) for word in words),
        "puzzle": (partial(d.puzzle, 0, n, LENGTHS[n % 6], COMMONNESS[n // 6 % 3]) for n in few),
        "words_within": (partial(d.words_within, d.long_word(0, n), 100) for n in few),
    }
    for name, each in calls.items():
        times = [_milliseconds(call) for call in each]
        most = quantiles(times, n=20)[-1]
        yield f"{name}: median {median(times):.2f} ms, 95% under {most:.2f}{_judged(name, most)}"


def _judged(name: str, figure: float) -> str:
    if name not in LIMITS:
        return ""
    if figure >= LIMITS[name]:
        raise SystemExit(f"{name} is {figure:.2f}, over its limit of {LIMITS[name]:g}")
    return f" (limit {LIMITS[name]:g})"


def _fresh_process(words: list[str]) -> Iterator[str]:
    runs = [_run(sys.executable, "-c", FRESH_PROCESS, *words).split() for _ in range(3)]
    took, first, later = (median(map(float, figure)) for figure in zip(*runs, strict=True))
    yield f"first look_up, opening the file: {took:.2f} ms"
    yield f"memory added, imports included: {first:.1f} MB"
    yield f"after look_up, anagrams and suggestions for {len(words):,} words: {later:.1f} MB"


def _race(words: Iterable[str]) -> Iterator[str]:
    if not (an := shutil.which("an") or shutil.which("/usr/games/an")):
        yield "no comparison with an; run: sudo apt install an"
        return
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder) / "words"
        listing.write_text("".join(f"{word}\n" for word in words))
        for word in RACED:
            rivals = (
                partial(_run, sys.executable, "-c", COMMAND, "anagram", word),
                partial(_run, an, "--dict", str(listing), "--length", "1", word),
                partial(_run, an, "--dict", str(listing), "--words", word),
            )
            # Taking turns shares out whatever else the computer is doing.
            laps = [[_milliseconds(rival) for rival in rivals] for _ in range(RACES)]
            ours, exact, within = map(median, zip(*laps, strict=True))
            yield f"anagram {word}: {ours:.0f} ms; an -l 1: {exact:.0f} ms; an -w: {within:.0f} ms"


def _run(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def _milliseconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return (time.perf_counter() - start) * 1000


if __name__ == "__main__":
    main()

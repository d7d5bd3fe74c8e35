"""Print a random sample of what the box can offer unasked, for someone to read.

python -m tools.dictionary.sample --seed 7
"""

import argparse
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from letterbox.games.words import Words
from letterbox.words.dictionary import FOLDER, Dictionary
from letterbox.words.editions import LEVELS
from letterbox.words.letters import ALPHABET
from letterbox.words.table import Table

Offers = Iterator[tuple[str, str]]  # where the box would offer a word, and the word
LONG_WORD_BEST = 30  # more than the game shows


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.dictionary.sample", description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="another seed gives another sample")
    parser.add_argument("--count", type=int, default=1000)
    args = parser.parse_args()
    for line in islice(lines(args.seed), max(args.count, 0)):
        print(line)


def lines(seed: int) -> Iterator[str]:
    """Each kind of offer in turn, with its meaning so that a wrong base shows."""
    dictionary, chance = Dictionary(), Random(seed)
    # Unfit words too, since a child who tries one must not be led to another.
    asked = [word for word, _ in Table(FOLDER / "entries.bin").starting("") if word[3:]]
    kinds = (
        _puzzles(dictionary, chance),
        _other_answers(dictionary, chance),
        _found_in_long_words(dictionary, chance),
        _suggestions(dictionary, chance, asked),
        _completions(dictionary, chance, asked),
        _beginnings(dictionary, chance, asked),
    )
    for where, word in map(next, cycle(kinds)):
        yield f"{where}: {word.upper()}, {dictionary.look_up(word).definition}"


def _puzzles(dictionary: Dictionary, chance: Random) -> Offers:
    while True:
        level = chance.choice(list(LEVELS))
        length = chance.choice(LEVELS[level])
        word, letters = dictionary.puzzle(chance.getrandbits(32), 0, length, level)
        yield f"puzzle {letters}", word


def _other_answers(dictionary: Dictionary, chance: Random) -> Offers:
    for _, word in _puzzles(dictionary, chance):
        if others := Words(dictionary, 0, 0, ()).others(word):
            yield f"as good as {word.upper()}", chance.choice(others)


def _found_in_long_words(dictionary: Dictionary, chance: Random) -> Offers:
    while True:
        word = dictionary.long_word(chance.getrandbits(32), 0)
        yield f"in {word.upper()}", chance.choice(dictionary.words_within(word, LONG_WORD_BEST))


def _suggestions(dictionary: Dictionary, chance: Random, asked: list[str]) -> Offers:
    while True:
        letters = list(chance.choice(asked))
        letters[chance.randrange(len(letters))] = chance.choice(ALPHABET)
        if dictionary.look_up(typed := "".join(letters)).doubtful:
            near = dictionary.suggestions(typed)
            yield from (("near spelling", word) for word in chance.sample(near, len(near[:1])))


def _completions(dictionary: Dictionary, chance: Random, asked: list[str]) -> Offers:
    """Where the speller leads someone who takes each first offer."""
    for start in _starts(chance, asked):
        spelt = start
        if len(dictionary.wheel(start)[0]) > 1:
            while offer := dictionary.wheel(spelt)[0]:
                spelt += offer
            yield f"completing {start.upper()}", spelt


def _beginnings(dictionary: Dictionary, chance: Random, asked: list[str]) -> Offers:
    for start in _starts(chance, asked):
        if (word := dictionary.beginning(start, 4)) and word != start:
            yield f"begins {start.upper()}", word


def _starts(chance: Random, asked: list[str]) -> Iterator[str]:
    while True:
        word = chance.choice(asked)
        yield word[: chance.randrange(2, len(word))]


if __name__ == "__main__":
    main()

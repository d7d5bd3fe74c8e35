"""Seeded choices for the box as Director.

Python promises the same results in every version only from seeding and `random()`, so nothing
else of the generator is used.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise, permutations

SHUFFLES = 8  # of one word, before they come round again
SHAPE = {"child": 0.6, "easy": 0.4, "medium": 0.2, "hard": 0.0}  # `likeness`, for each letter
FEW_LETTERS = 5  # so few that every arrangement can be tried
TRIED = 60


def draw(pool: Sequence[str], seed: str, number: int) -> str:
    """Item `number` of an endless deal, which goes through all of `pool` before any comes again."""
    return _shuffled(pool, _chance(seed))[number % len(pool)]


def shuffles(word: str, level: str, seed: str, fit: Callable[[str], bool]) -> list[str]:
    """Real mixings of `word`, those first that keep as much of its shape as suits the level."""
    if len(word) <= FEW_LETTERS:
        tried = _shuffled(sorted({"".join(each) for each in permutations(word)}), _chance(seed))
    else:
        tried = list(dict.fromkeys(islice(arrangements(word, seed), TRIED)))
    mixed = [letters for letters in tried if not only_turned(letters, word)]
    mixed.sort(key=lambda letters: abs(likeness(letters, word) - SHAPE[level] * len(word)))
    return list(islice(filter(fit, mixed), SHUFFLES))


def arrangements(word: str, seed: str) -> Iterator[str]:
    chance = _chance(seed)
    while True:
        yield "".join(_shuffled(word, chance))


def only_turned(letters: str, word: str) -> bool:
    """Rotated, reversed, or both. Three letters have no other order, so they may be both."""
    backwards = word[::-1]
    return letters in word * 2 or letters in (backwards * 2 if len(word) > 3 else backwards)


def likeness(letters: str, word: str) -> int:
    """The letters left in place, and the pairs left together."""
    return in_place(letters, word) + sum(one + other in word for one, other in pairwise(letters))


def in_place(letters: str, word: str) -> int:
    return sum(ours == theirs for ours, theirs in zip(letters, word, strict=True))


def _chance(seed: str) -> Callable[[], float]:
    from random import Random  # slow to import, and the commands have no use for it

    return Random(seed).random


def _shuffled(items: Iterable[str], chance: Callable[[], float]) -> list[str]:
    return sorted(items, key=lambda _: chance())

"""The puzzles as release 1 set them, so that a round in play keeps its letters through an upgrade.

Neither this nor its file may change. The file has each list of words, the runs of letters never
shown, and under `=word` whatever else that word's letters then made.
"""

from itertools import islice
from pathlib import Path

from letterbox.words import draws
from letterbox.words.table import Table

TRIES = 1000


class FirstEdition:
    def __init__(self, folder: Path) -> None:
        self._lists = Table(folder / "first-edition.bin")

    def puzzle(
        self, seed: int, number: int, length: int, commonness: str, shuffles: int = 0
    ) -> tuple[str, str]:
        word = self._draw(f"{commonness} {length}", seed, number)
        answers = [word, *self._lists.get(f"={word}").split()]
        unseen = self._lists.get("never shown").split()
        tried = islice(draws.arrangements(word, f"{seed} {number}"), TRIES)
        fit = (
            letters
            for attempt, letters in enumerate(tried)
            if draws.in_place(letters, word) <= 1 or attempt >= TRIES // 10
            if letters not in answers and not any(rude in letters for rude in unseen)
        )
        return word, next(islice(fit, shuffles % draws.SHUFFLES, None)).upper()

    def long_word(self, seed: int, number: int) -> str:
        return self._draw("long", seed, number)

    def _draw(self, pool: str, seed: int, number: int) -> str:
        return draws.draw(self._lists.get(pool).split(), f"{seed} {pool}", number)

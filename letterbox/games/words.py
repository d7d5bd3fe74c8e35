"""The words that the box sets. They come from a seed and a count, and no state ever holds one."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable


class Found(Protocol):
    @property
    def verdict(self) -> str: ...

    @property
    def definition(self) -> str | None: ...


class Dictionary(Protocol):
    def look_up(self, text: str) -> Found: ...

    def anagrams(self, letters: str) -> list[str]: ...

    def puzzle(self, seed: int, number: int, length: int, commonness: str) -> tuple[str, str]: ...

    def long_word(self, seed: int, number: int) -> str: ...

    def words_within(self, word: str, most: int) -> list[str]: ...


@runtime_checkable
class SetsWords(Protocol):
    """A game in which the box sets words."""

    @property
    def words_set(self) -> int:
        """How many of them it may have shown, so that later games go on from there."""


@dataclass(frozen=True)
class Words:
    dictionary: Dictionary
    seed: int
    set_before: int  # by earlier games, so that none comes again
    admitted: tuple[str, ...]

    def shuffle(self, round_: int, length: int, commonness: str) -> str:
        return self.dictionary.puzzle(self.seed, self.set_before + round_, length, commonness)[1]

    def answers(self, letters: str) -> list[str]:
        ours = [word for word in self.admitted if sorted(word) == sorted(letters.lower())]
        return list(dict.fromkeys(self.dictionary.anagrams(letters) + ours))

    def long_word(self, round_: int) -> str:
        return self.dictionary.long_word(self.seed, self.set_before + round_)

    def meaning(self, word: str) -> str:
        found = self.dictionary.look_up(word)
        if found.verdict == "unknown":
            return "Admitted by this table."
        if found.verdict == "name":
            return f"A name, so only if well known. {found.definition or ''}".strip()
        return found.definition or "A word, but the box has no meaning for it."


def in_two_rows(letters: str, hyphen: str = "") -> tuple[str, ...]:
    """Letters in capitals, broken so that they can stand large beside the glass."""
    half = (len(letters) + 1) // 2
    return (letters[:half].upper() + hyphen, letters[half:].upper())

"""Counts the presses that it takes to spell a word on three buttons and look it up."""

from collections.abc import Callable

from letterbox.words.letters import ALPHABET
from letterbox.words.wheel import LOOK_UP

Wheel = Callable[[str], list[str]]


def presses(word: str, wheel: Wheel) -> int:
    """For someone who takes the first offer that fits: one to pass an offer, one to take it."""
    count, prefix = 0, ""
    while True:
        rest = word[len(prefix) :]
        passed, offer = next(
            (passed, offer)
            for passed, offer in enumerate(wheel(prefix))
            if rest.startswith(offer) and (offer != LOOK_UP or not rest)
        )
        count += passed + 1
        if offer == LOOK_UP:
            return count
        prefix += offer


def a_to_z(prefix: str) -> list[str]:
    """The plain wheel to compare with."""
    return [LOOK_UP, *ALPHABET] if prefix else list(ALPHABET)

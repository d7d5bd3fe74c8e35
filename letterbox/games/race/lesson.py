"""How Word Race is taught: by the box, and on its printed rule card.

Its first screen says enough to begin, so no tip comes before the first word.
"""

from typing import Any

from letterbox.frozen import replace
from letterbox.games.lesson import (
    BEFORE_THE_GLASS,
    NEVER,
    PICKING,
    SEATS,
    Lesson,
    Point,
    RuleCard,
    Section,
)


def _alone(settings: Any) -> bool:
    return bool(settings.players == 1)


def _in_company(settings: Any) -> bool:
    return not _alone(settings)


CARD = RuleCard(
    "GO",
    (
        Section(
            "The finer points",
            (
                "Any word in the dictionary that uses all the letters will do. A name or a rare "
                "word counts only if you all admit it.",
                "A word earns 5 points in the first fifth of the glass, and 1 in the last. After "
                "a clue it earns 1. Leaders who tie play one more word.",
                "A player with More time gets a head start. A child, or one on a much lower "
                "rung, gets an easier jumble, in brackets.",
                "Alone you have two tries. A win takes you up one rung, and a miss down three.",
            ),
        ),
    ),
    (
        BEFORE_THE_GLASS,
        ("A jumble", "call; alone, spell it", "shuffle, clue, give up", "call"),
        ("Giving a word", "add the lit letter", "rub out", "add that numbered letter"),
    ),
    ("players=1", "players=2"),
)

LESSON = Lesson(
    "Unjumble it first",
    "No cards needed",
    (
        replace(SEATS, when=NEVER),
        Point(
            "A jumble",
            "The box shows a jumbled word. Find a word that uses all its letters.",
            "TCA CAT",
            NEVER,
            key="a-jumble",
        ),
        Point(
            "Call first",
            "Got it? Press Call or your own button. Give a wrong word, and you must wait.",
            "question",
            NEVER,
            _in_company,
            key="call-first",
            typed="Got it? Press your seat's number. Give a wrong word, and you must wait.",
        ),
        replace(PICKING, when=NEVER, only=lambda settings: True),
        Point(
            "Sooner is better",
            "A word earns up to 5 points. The longer you take, the fewer you get.",
            "glass",
            NEVER,
            key="sooner-is-better",
        ),
        Point(
            "The ladder",
            "Alone, each word takes you up to harder ones. The box remembers your rung.",
            "CAT CART",
            NEVER,
            _alone,
            key="the-ladder",
        ),
    ),
    CARD,
)

"""How Anagrams is taught."""

from letterbox.games.anagrams.rules import AnagramsRules, AnagramsSettings
from letterbox.games.lesson import SEATS, Lesson, Point, during


def _a_player_directs(settings: AnagramsSettings) -> bool:
    return settings.director != "box"


def _someone_failed(game: AnagramsRules) -> bool:
    said = [hand.solved for hand in game.players]
    return game.phase == "reckoning" and None not in said and False in said


LESSON = Lesson(
    "Unjumble a word in time",
    "Needs letter cards",
    (
        SEATS,
        Point(
            "The Director",
            "One player directs. They think of a different word for each of the others.",
            "think",
            only=_a_player_directs,
        ),
        Point(
            "Jumble it",
            "The Director picks out each word's letters, mixes them, and hands them over.",
            "CAT TCA",
            only=_a_player_directs,
        ),
        Point(
            "The box directs",
            "The box shows a jumbled word. Take those cards. If stuck, press Time for a hint.",
            "TCA CAT",
            only=lambda settings: not _a_player_directs(settings),
        ),
        Point(
            "Race the sand",
            "Wait for the sand to start. Then find your word. Got it? Say it, and press Solved.",
            "glass",
        ),
        Point(
            "Most counters wins",
            "Solve, and the Director pays you 1. Fail, and you pay 1. The box counts for you.",
            "counters",
        ),
        Point(
            "Fair play",
            "Starting early, or helping, costs you 1 counter. Tell the box in its Menu.",
            "counters",
            during("reckoning"),
            _a_player_directs,
        ),
        Point(
            "A faulty word",
            "A letter wrong or missing? Tell the Menu. You get 1, and do not pay for failing.",
            "CAT CUT",
            during("reckoning"),
            _a_player_directs,
        ),
        Point(
            "A challenge",
            "Failed? It is free to challenge. If the Director forgot your word, you win 1 back.",
            "question",
            _someone_failed,
            _a_player_directs,
        ),
    ),
)

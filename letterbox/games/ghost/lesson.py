"""How Ghost is taught: by the box, and on its printed rule card."""

from letterbox.games.lesson import (
    BEFORE_THE_GLASS,
    DICTIONARY,
    SEATS,
    Lesson,
    Point,
    RuleCard,
    Section,
    during,
)

CARD = RuleCard(
    "BOO",
    (
        Section(
            "The finer points",
            (
                "Press Added after every letter, even one that finishes a word. A challenge is "
                "always about the last letter.",
                "You lose a life if you finish a word of four letters or more, if you are "
                "challenged and have no word, if you challenge and there is one, or if your sand "
                "runs out\u2020.",
                "The player on the loser's left begins the next word\u2020.",
            ),
        ),
    ),
    (
        BEFORE_THE_GLASS,
        ("Your turn", "a letter added", "challenge", "a letter added"),
        ("A challenge", "the word was named", "it was not", ""),
    ),
)

LESSON = Lesson(
    "Spell, but never finish",
    "Needs nothing at all",
    (
        SEATS,
        Point(
            "Add a letter",
            "In turn, say one more letter towards a real word. Then press Added.",
            "GA GAR",
            key="add-a-letter",
        ),
        Point(
            "Do not finish",
            "Finish a word of 4 letters or more, or run out of sand, and you lose a life.",
            "life",
            key="do-not-finish",
        ),
        Point(
            "Catch a bluff",
            "If you think that no word starts with those letters, you can challenge.",
            "ZQX",
            lambda game: game.phase == "turns" and game.letters > 1,
            key="catch-a-bluff",
        ),
        Point(
            "Catch a word",
            'If the last letter finished a word, you can challenge, and pick "A word!"',
            "CAR CART",
            lambda game: game.phase == "turns" and game.may_be_a_word,
            key="catch-a-word",
        ),
        Point(
            "Name it",
            "Can they name a word? If not, they lose a life. If they can, you lose one.",
            "question",
            during("challenge"),
            key="name-it",
        ),
        Point(
            "Ask the box",
            "Not sure? The Menu can tell you if any word begins with those letters.",
            "ZQX",
            during("challenge"),
            key="ask-the-box",
        ),
        Point(
            "Last one left",
            "With no lives left, you are out. The last player left wins.",
            "life",
            lambda game: game.phase == "prepare" and game.round > 1,
            key="last-one-left",
        ),
        DICTIONARY,
    ),
    CARD,
)

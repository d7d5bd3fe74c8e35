"""The words that the box sets when it directs: one for the table, and one for each own level."""

from typing import NamedTuple

from letterbox.games.anagrams.rules import AnagramsRules
from letterbox.games.scene import Cards, Read, Scene
from letterbox.games.seats import Table, listed
from letterbox.games.words import in_two_rows

SHORT = 4  # letters that fit in one row


class Puzzle(NamedTuple):
    letters: str
    seats: tuple[int, ...]

    def whose(self, table: Table) -> str:
        return listed(map(table.name, self.seats))


def puzzles(game: AnagramsRules, table: Table) -> list[Puzzle]:
    """The table's comes first."""
    settings = game.settings
    seats: dict[tuple[int, str], list[int]] = {}
    for seat in sorted(game.present, key=lambda seat: settings[f"words{seat}"] != settings.words):
        seats.setdefault(settings.word_for(seat), []).append(seat)
    return [Puzzle(table.words.shuffle(game.round, *word), tuple(seats[word])) for word in seats]


def beside_the_glass(shown: list[Puzzle]) -> tuple[str, ...]:
    """One word usually has both rows, so brackets show that the second is a word apart."""
    first, *others = (puzzle.letters for puzzle in shown)
    if others:
        return first, f"({' '.join(others)})"
    return in_two_rows(first) if len(first) > SHORT else (first,)


def as_cards(shown: list[Puzzle], table: Table) -> tuple[Cards, ...]:
    first, *others = shown
    return Cards(first.letters), *(Cards(each.letters, each.whose(table)) for each in others)


def own_letters(shown: list[Puzzle], table: Table) -> Read:
    return Read(
        tuple(
            Scene("Letters for", (each.letters,), each.whose(table), cards=(Cards(each.letters),))
            for each in shown
        )
    )


def answers(game: AnagramsRules, table: Table) -> Read:
    pages = []
    for puzzle in (shown := puzzles(game, table)):
        words = table.words.answers(puzzle.letters)
        for number, word in enumerate(words, 1):
            caption = (
                f"For {puzzle.whose(table)}" if shown[1:] else f"Answer {number} of {len(words)}"
            )
            meaning, cards = table.words.meaning(word), (Cards(word.upper()),)
            pages.append(Scene(caption, (word.upper(),), paragraph=meaning, cards=cards))
    return Read(tuple(pages))

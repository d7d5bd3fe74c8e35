"""A round in play keeps its words. Each value here was got by running the release that dealt it."""

import zlib
from itertools import product

from letterbox.games.words import Words
from letterbox.words.editions import COMMONNESS, LENGTHS, LEVELS


def checksum(edition, puzzles):
    long_words = " ".join(edition.long_word(9, n) for n in range(40))
    return zlib.crc32((" ".join(map("=".join, puzzles)) + long_words).encode())


def test_the_first_edition_sets_what_release_1_set(dictionary):
    first, asked = dictionary.first_edition, product(COMMONNESS, LENGTHS, range(40))
    puzzles = (first.puzzle(9, n, length, level) for level, length, n in asked)
    assert checksum(first, puzzles) == 1886372019


def test_the_second_edition_sets_what_release_2_set(dictionary):
    second = dictionary.second_edition
    asked = ((n, length, level) for level in LEVELS for length in LEVELS[level] for n in range(20))
    puzzles = (second.puzzle(9, n, length, level, shuffles=n) for n, length, level in asked)
    assert checksum(second, puzzles) == 283397842


def test_each_word_of_a_game_comes_from_the_edition_that_first_dealt_it(dictionary):
    words = Words(dictionary, seed=1, set_before=0, admitted=(), rounds_kept=2, second_kept=3)
    assert words.puzzle(2, 6, "easy", 0) == ("reveal", "EALERV")
    assert words.puzzle(3, 6, "easy", 0) == ("worker", "WREROK")
    assert words.long_word(3) == "demolition"
    assert words.puzzle(4, 6, "easy", 0) == dictionary.puzzle(1, 4, 6, "easy")

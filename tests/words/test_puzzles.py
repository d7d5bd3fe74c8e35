import re
from collections import Counter
from itertools import product

import pytest

from letterbox.errors import LetterboxError
from letterbox.words.dictionary import CHILD_LENGTHS, COMMONNESS, FOLDER, LENGTHS
from letterbox.words.table import Table

# Kept apart from the lists that the data is built with, so that it checks them.
RUDE = re.compile("fuck|shit|cunt|piss|cock|dick|twat|wank|slut|whore|nig|fag|coon|rape|tit|ass")
POOLS = [f"{commonness} {length}" for commonness, length in product(COMMONNESS, LENGTHS)]


def pool(name):
    return Table(FOLDER / "lists.bin").get(name).split()


@pytest.mark.parametrize(
    ("length", "commonness"), [*product([4, 5, 9], COMMONNESS), *product(CHILD_LENGTHS, ["child"])]
)
def test_a_whole_pool_is_set_fairly_before_any_word_comes_again(dictionary, length, commonness):
    words = pool(f"{commonness} {length}")
    puzzles = [dictionary.puzzle(7, n, length, commonness) for n in range(len(words) + 1)]
    assert sorted(puzzle.word for puzzle in puzzles[:-1]) == words
    assert puzzles[-1].word == puzzles[0].word
    for word, letters in puzzles:
        assert sorted(letters) == sorted(word.upper())
        assert dictionary.look_up(letters).verdict == "unknown"
        assert not RUDE.search(letters.lower())


def test_no_letters_are_in_two_pools_and_each_pool_lasts_an_evening():
    letters = Counter("".join(sorted(word)) for name in POOLS for word in pool(name))
    assert set(letters.values()) == {1}
    assert min(len(pool(name)) for name in POOLS) >= 200


@pytest.mark.parametrize("name", [*POOLS, "long", *(f"child {n}" for n in CHILD_LENGTHS)])
def test_pools_hold_clean_defined_words_with_clean_answers(dictionary, entries, name):
    lengths = range(9, 13) if name == "long" else [int(name[-1])]
    for word in pool(name):
        entry = entries[word]
        assert len(word) in lengths
        assert entry.definition
        assert not any((entry.name, entry.compound, entry.british, entry.american))
        assert not RUDE.search(word)
        assert not any(entries[answer].unfit for answer in dictionary.anagrams(word))


def test_inflections_and_words_with_rude_anagrams_are_never_set():
    words = {word for name in POOLS for word in pool(name)}
    assert words >= {"mouse", "walk"}
    assert words.isdisjoint({"mice", "walked", "walks", "this", "ginger", "carp", "spine"})


def test_a_seed_gives_the_same_puzzles_on_every_python(dictionary):
    assert dictionary.puzzle(1, 0, 6, "easy") == ("always", "ASYWLA")
    assert dictionary.puzzle(2, 0, 6, "easy").word != "always"


@pytest.mark.parametrize(
    ("length", "commonness", "cure"), [(3, "easy", "4 to 9"), (5, "esy", "did you mean easy")]
)
def test_a_pool_that_does_not_exist_is_refused(dictionary, length, commonness, cure):
    with pytest.raises(LetterboxError, match=cure):
        dictionary.puzzle(0, 0, length, commonness)


def test_long_words_do_not_repeat_and_are_rich(dictionary):
    words = [dictionary.long_word(3, number) for number in range(len(pool("long")))]
    assert sorted(words) == pool("long")
    assert {len(dictionary.words_within(word, 100)) for word in words[:20]} == {100}


@pytest.mark.parametrize("word", ["conversation", "hesitation", "letter"])
def test_words_within_agree_with_brute_force(dictionary, entries, common, word):
    found, held, tally = dictionary.words_within(word, 10_000), set(word), Counter(word)
    fitting = {w for w in common if len(w) >= 3 and held.issuperset(w) and Counter(w) <= tally}
    assert sorted(found) == sorted(w for w in fitting - {word} if not entries[w].unfit)
    assert "shit" not in found
    ranks = [(-len(other), entries[other].size) for other in found]
    assert ranks == sorted(ranks)
    assert dictionary.words_within(word.upper(), 3) == found[:3]

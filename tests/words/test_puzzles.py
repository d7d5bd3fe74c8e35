import re
from collections import Counter
from itertools import pairwise, product
from statistics import mean

import pytest

from letterbox.errors import LetterboxError
from letterbox.words.dictionary import FOLDER
from letterbox.words.editions import CHILD_LENGTHS, COMMONNESS, LENGTHS, LEVELS
from letterbox.words.table import Table
from tests.helpers import fits_one_panel
from tools.dictionary.hints import gives_away

# Kept apart from the lists that the data is built with, so that it checks them.
RUDE = re.compile("fuck|shit|cunt|piss|cock|dick|twat|wank|slut|whore|nig|fag|coon|rape|tit|ass")
POOLS = [f"{commonness} {length}" for commonness, length in product(COMMONNESS, LENGTHS)]


def pool(name):
    return Table(FOLDER / "lists.bin").get(name).split()


@pytest.mark.parametrize(
    ("length", "commonness"), [(3, "child"), (4, "hard"), (6, "child"), (9, "easy")]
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
        assert letters.lower() not in word * 2
        assert letters.lower() != word[::-1]


def test_easier_levels_keep_more_of_a_words_shape(dictionary):
    def pairs_kept(word, letters):
        return sum("".join(pair) in word for pair in pairwise(letters.lower()))

    kept = [
        mean(pairs_kept(*dictionary.puzzle(3, n, 6, level)) for n in range(60))
        for level in ("child", "easy", "medium", "hard")
    ]
    assert all(easier > harder + 0.2 for easier, harder in pairwise(kept))


def test_fresh_shuffles_differ_until_they_come_round(dictionary):
    shuffles = [dictionary.puzzle(1, 0, 6, "easy", again) for again in range(9)]
    assert (len(set(shuffles)), shuffles[8]) == (8, shuffles[0])


@pytest.fixture(scope="module")
def levels():
    """The easiest level of each word that may be set."""
    return {
        word: level
        for level in ("hard", "medium", "easy", "child")
        for length in LEVELS[level]
        for word in pool(f"{level} {length}")
    }


def test_levels_follow_how_early_a_word_is_known(levels):
    words = ("daddy", "puppy", "harvest", "fragile", "lenient", "incur")
    assert [levels[word] for word in words] == ["child", "child", "easy", "medium", "hard", "hard"]
    assert levels.get("fiscal") in ("hard", None)


@pytest.mark.parametrize(
    "words",
    [
        "weekend cowboy butterfly breakfast outside upset myself landscape",
        "cancer corpse noose fatty funeral murder idiot slave tumor obese",
    ],
    ids=["compounds", "grim or unkind"],
)
def test_what_is_never_set(levels, words):
    assert {*levels, *pool("long")}.isdisjoint(words.split())


def test_a_meaning_that_is_set_or_listed_with_it_is_fit(lists, entries, levels):
    adult = re.compile(r"\bsex|erotic|lust\b|genital|arous|prostitut|slur|offensive (term|word)")
    listed = {each for word in levels for each in (word, *lists.get(f"={word}", ()))}
    listed = {word for word in listed if entries[word].fit}
    assert {word for word in listed if adult.search(entries[word].definition)} == set()


def test_a_meaning_that_is_set_takes_one_page(entries, levels):
    meanings = {word: entries[word].definition for word in levels}
    long = (word for word, meaning in meanings.items() if len(meaning) > 55)
    assert [w for w in long if not fits_one_panel("Answer", (w,), paragraph=meanings[w])] == []


def test_no_hint_gives_its_word_away(entries, levels):
    def tells(word):
        told = re.findall("[a-z]{4,}", entries[word].definition)
        return any(word.startswith(other) or other.startswith(word[:5]) for other in told)

    assert levels.keys() > {"villager", "duckling", "lioness"}
    assert [word for word in levels if word in entries[word].definition or tells(word)] == []


@pytest.mark.parametrize(
    ("word", "hint", "telling"),
    [
        ("villager", "one who lives in a village", True),
        ("duckling", "a baby duck", True),
        ("reddish", "a little bit red", True),
        ("unhappy", "not happy", True),
        ("swimmer", "one who swims", True),
        ("father", "the man whose child you are", False),
    ],
)
def test_what_makes_a_hint_too_telling(word, hint, telling):
    assert gives_away(hint, word) == telling


def test_no_letters_are_in_two_pools_and_each_pool_lasts_an_evening():
    letters = Counter("".join(sorted(word)) for name in POOLS for word in pool(name))
    assert set(letters.values()) == {1}
    assert min(len(pool(name)) for name in POOLS) >= 100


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
    assert dictionary.puzzle(1, 0, 6, "easy") == ("around", "NARDOU")
    assert dictionary.puzzle(2, 0, 6, "easy").word != "around"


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
    assert sorted(found) == sorted(w for w in fitting - {word} if entries[w].fit)
    assert "shit" not in found
    ranks = [(-len(other), entries[other].size) for other in found]
    assert ranks == sorted(ranks)
    assert dictionary.words_within(word.upper(), 3) == found[:3]

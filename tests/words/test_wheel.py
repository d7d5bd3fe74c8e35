from functools import cache
from random import Random
from statistics import median
from string import ascii_lowercase

import pytest

from letterbox.words.wheel import likely_offers, whole_wheel
from tools.dictionary.presses import a_to_z, presses


@pytest.mark.parametrize("prefix", ["", "q", "con", "listen", "xqz", "zzz", "a" * 40])
def test_every_letter_is_offered_once_and_so_is_looking_up(dictionary, prefix):
    offers = dictionary.wheel(prefix)
    assert len(set(offers)) == len(offers) <= 28
    assert set(offers) >= set(ascii_lowercase)
    assert ("" in offers) == bool(prefix)


@pytest.mark.parametrize(("prefix", "first"), [("q", "u"), ("xylo", "phone"), ("quickly", "")])
def test_the_likeliest_offer_is_first(dictionary, prefix, first):
    assert dictionary.wheel(prefix)[0] == first


def test_the_wheel_does_not_complete_an_obscenity(dictionary):
    assert not [offer for offer in dictionary.wheel("motherf") if offer.startswith("uck")]


@pytest.mark.parametrize("prefix", ["", "s", "pre", "inter"])
def test_stored_wheels_are_as_the_code_would_make_them(dictionary, entries, prefix):
    words = [row for row in entries.items() if row[0].startswith(prefix)]
    made = whole_wheel(prefix, likely_offers(prefix, words))
    assert [*filter(None, dictionary.wheel(prefix))] == [*filter(None, made)]


def test_presses_are_counted_as_on_the_box():
    # C: pass A and B, take. A: pass "look up", take. B: pass two, take. Then look it up.
    assert presses("cab", a_to_z) == 3 + 2 + 3 + 1


def test_a_common_word_takes_26_presses_or_fewer(dictionary, common):
    words = Random(0).sample([word for word in common if 5 <= len(word) <= 9], 600)
    wheel = cache(dictionary.wheel)
    assert median(presses(word, wheel) for word in words) <= 26

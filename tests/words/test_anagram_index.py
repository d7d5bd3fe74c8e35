from collections import Counter
from random import Random
from string import ascii_lowercase

import pytest

from letterbox.words.mistakes import mistakes


@pytest.mark.parametrize("seed", range(4))
def test_the_index_agrees_with_brute_force(dictionary, entries, seed):
    chance = Random(seed)
    words = [word for word, entry in entries.items() if not entry.phrase]
    by_length = {n: [word for word in words if len(word) == n] for n in range(1, 13)}
    counts = set()
    for _ in range(100):
        letters = list(chance.choice(by_length[chance.randint(1, 12)]))
        if chance.random() < 0.3:
            letters[0] = chance.choice(ascii_lowercase)
        chance.shuffle(letters)
        held, tally = set(letters), Counter(letters)
        expected = [
            w for w in by_length[len(letters)] if held.issuperset(w) and Counter(w) == tally
        ]
        assert sorted(dictionary.anagrams("".join(letters))) == expected
        counts.add(len(expected))
    assert {0, 1, 2} <= counts


def test_words_come_commonest_first_and_names_last(dictionary, entries):
    answers = dictionary.anagrams("L E A S T")
    ranks = [(entries[word].name, entries[word].size) for word in answers]
    assert ranks == sorted(ranks)
    assert answers.index("least") < answers.index("stale") < answers.index("tesla")
    assert dictionary.anagrams("sirap")[:2] == ["pairs", "paris"]


@pytest.mark.parametrize(
    ("given", "meant", "expected", "total"),
    [
        ("S I L E N T", "listen", ("", "", ()), 0),
        ("leter", "letter", ("t", "", ()), 1),
        ("untill", "until", ("", "l", ()), 1),
        ("seperate", "separate", ("", "", (("e", "a"),)), 1),
        ("leser", "letter", ("t", "", (("s", "t"),)), 2),
        ("xyzat", "cat", ("", "yz", (("x", "c"),)), 3),
    ],
)
def test_rule_4_counts_a_changed_letter_once(given, meant, expected, total):
    found = mistakes(given, meant)
    assert (found, found.total) == (expected, total)

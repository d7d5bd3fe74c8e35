"""Near spellings: words that are one slip away, or that sound the same."""

import re
from itertools import permutations

from letterbox.words.entry import Entry

_VOWELS = "aeiouy"
_CONFUSED = {
    "".join(pair)
    for alike in (_VOWELS, "csz", "ckq", "gj", "mn", "dt", "bp", "fv")
    for pair in permutations(alike, 2)
}
# What each slip costs: the commoner it is, the less. Fitted to some of codespell's misspellings.
_MISSED = 2.0, 3.0, 4.0  # a doubled letter, a vowel, any other
_EXTRA = 3.0, 6.0, 7.0
_SWAPPED, _ALIKE, _WRONG = 4.0, 6.0, 9.0
_NEW_START, _SAME_SOUND = 2.0, 1.0
_NAME, _SIZE, _USE = 1.0, 0.07, 0.05
REMOTE = 8.0  # beyond this, and one more for each letter, a word is not suggested

# In order. Each rewrites a spelling as the commonest way to write its sound.
_SOUNDS = (
    (r"^[kgp]n", "n"),
    (r"^wr|rh", "r"),
    (r"^ps|s?c(?=[eiy])|z", "s"),
    (r"ph", "f"),
    (r"(?<=.)gh|(?<=m)[bn]$|(?<=w)h", ""),
    (r"[st]i(?=[oa])", "sh"),
    (r"d?g(?=[eiy])", "j"),
    (r"x", "ks"),
    (r"[cq]", "k"),
    (r"^[aeiou]", "*"),
    (r"(?<=.)[aeiouy]", ""),
    (r"(.)\1+", r"\1"),
)


def sound(word: str) -> str:
    """A rough outline of how `word` is said, which most of its misspellings share."""
    for spelling, said in _SOUNDS:
        word = re.sub(spelling, said, word)
    return word


def one_slip_from(text: str, length: int, words: str) -> list[str]:
    """Those of `words`, spaced and all of this length, that a single slip turns into `text`."""
    cuts = [(text[:at], text[at:]) for at in range(len(text) + 1)]
    if length < len(text):
        shapes = [head + tail[1:] for head, tail in cuts if tail]
    elif length > len(text):
        shapes = [f"{head}[a-z]{tail}" for head, tail in cuts]
    else:
        shapes = [f"{head}[a-z]{tail[1:]}" for head, tail in cuts if tail]
        shapes += [head + tail[1] + tail[0] + tail[2:] for head, tail in cuts if len(tail) > 1]
    return re.findall(f" ({'|'.join(shapes)})(?= )", f" {words} ")


def much_like(text: str, words: str) -> list[str]:
    """The few of `words`, which are spaced, that start as `text` does and are most like it."""
    from difflib import get_close_matches  # slow to import, and seldom needed

    own = f"[{text}]*+"  # a quick sieve: no more than two letters that it lacks
    sieved = re.findall(f" ({text[0]}{own}[a-z]?{own}[a-z]?{own})(?= )", f" {words} ")
    return get_close_matches(text, sieved, n=6, cutoff=0.7)


def unlikelihood(typed: str, word: str, entry: Entry, sounds_alike: bool) -> float:
    """That whoever spelt `typed` meant `word`."""
    cost = _distance(typed, word) + _NEW_START * (word[0] != typed[0]) - _SAME_SOUND * sounds_alike
    return cost + _NAME * entry.name + _SIZE * entry.size - _USE * entry.use


def _distance(typed: str, word: str) -> float:
    """The cheapest way to slip from one spelling to the other."""
    extras, misses = _costs(typed, *_EXTRA), _costs(word, *_MISSED)
    rows = [[sum(misses[:j]) for j in range(len(word) + 1)]]
    for i, ours in enumerate(typed):
        above, row = rows[i], [rows[i][0] + extras[i]]
        for j, theirs in enumerate(word):
            change = 0 if ours == theirs else _ALIKE if ours + theirs in _CONFUSED else _WRONG
            cost = min(above[j] + change, above[j + 1] + extras[i], row[j] + misses[j])
            if i and j and ours == word[j - 1] and theirs == typed[i - 1]:
                cost = min(cost, rows[i - 1][j - 1] + _SWAPPED)
            row.append(cost)
        rows.append(row)
    return rows[-1][-1]


def _costs(word: str, doubled: float, vowel: float, other: float) -> list[float]:
    return [
        doubled if letter == word[at - 1 : at] else vowel if letter in _VOWELS else other
        for at, letter in enumerate(word)
    ]

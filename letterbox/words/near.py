"""Near spellings: words that are one slip away, or that sound the same."""

import re
from collections.abc import Mapping
from itertools import permutations

from letterbox.words.entry import SENSES, Entry

_VOWELS = "aeiouy"
_CONFUSED = {
    "".join(pair)
    for alike in (_VOWELS, "csz", "ckq", "gj", "mn", "dt", "bp", "fv", "bd")
    for pair in permutations(alike, 2)
}
# What each slip costs: the commoner it is, the less. Fitted to adults' and children's misspellings.
_MISSED = 1.8, 2.5, 3.1  # a doubled letter, a vowel, any other
_EXTRA = 3.6, 5.7, 6.4
_SWAPPED, _ALIKE, _WRONG = 3.2, 4.9, 7.9
_BY_EAR, _LOOKS = 2.0, 0.5  # to be spelt by sound; and how much the letters count even then
_NEW_START, _SAME_OUTLINE = 3.0, 1.2
_SIZE, _USE, _AGE = 0.06, 0.2, 0.2
_GROWN_UP = 16  # the age for a word that has none
_REMOTE = 14.0  # beyond this, and one more for each letter, a word is not suggested
_OUTCLASSED = 12.0  # nor if it costs this much more than the best

# In order. Each rewrites a spelling as the commonest way to write its sound.
_SOUNDS = (
    (r"^[kgp]n", "n"),
    (r"^wr|rh", "r"),
    (r"[sct]i(?=[oa])|t?ch|(?<=.)t(?=ur[eai])", "sh"),
    (r"^ps|s?c(?=[eiy])|z", "s"),
    (r"ph", "f"),
    (r"igh", "y"),
    (r"(?<=.)gh|(?<=m)[bn]$|(?<=w)h|(?<=[aeiou])h(?![aeiouy])", ""),
    (r"d?g(?=[eiy])", "j"),
    (r"x", "ks"),
    (r"que$", "k"),
    (r"qu", "kw"),
    (r"[cq]", "k"),
    (r"(?<=[^aeiou])le$", "ul"),
    (r"(?<=[aeo])w(?![aeiou])", "u"),
    (r"ee|ea|ie$|(?<=..[^aeiou])e?y$", "i"),
    (r"(?<=..[^aeiou])e$", ""),
    (r"(.)\1+", r"\1"),
)


def spoken(word: str) -> str:
    """`word` as it would be spelt by ear."""
    for spelling, said in _SOUNDS:
        word = re.sub(spelling, said, word)
    return word


def heard(word: str, entry: Entry) -> str:
    """The same, but from its respelling if it has one, since SAID and SCHOOL defy the rules."""
    respelt = entry.pronunciation.partition(SENSES)[0].lower()
    return spoken(re.sub("(?<=[aeiou])h(?=-)|-", "", respelt) or word)


def outline(sound: str) -> str:
    """The consonants of a word as `spoken` or `heard`, which most of its misspellings share."""
    start = "*" if sound[:1] in "aeiou" else sound[:1]
    return re.sub(r"(.)\1+", r"\1", start + re.sub("[aeiouy]", "", sound[1:]))


def outlines(word: str, entry: Entry) -> list[str]:
    """Those under which a word is filed."""
    return list(dict.fromkeys(map(outline, (spoken(word), heard(word, entry)))))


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


def likeliest(typed: str, entries: Mapping[str, Entry]) -> list[str]:
    """Those of `entries` that whoever spelt `typed` may have meant, by eye or by ear."""
    said = spoken(typed)
    costs = {word: _unlikelihood(typed, said, word, entry) for word, entry in entries.items()}
    limit = min(_REMOTE + len(typed), min(costs.values(), default=0) + _OUTCLASSED)
    return sorted((word for word in costs if costs[word] <= limit), key=costs.__getitem__)


def _unlikelihood(typed: str, said: str, word: str, entry: Entry) -> float:
    sound, by_eye = heard(word, entry), _distance(typed, word)
    slips = min(by_eye, _distance(said, sound) + _BY_EAR) + _LOOKS * by_eye
    slips += _NEW_START * (word[0] != typed[0] and sound[:1] != said[:1])
    slips -= _SAME_OUTLINE * (outline(sound) == outline(said))
    return slips + _SIZE * entry.size + _AGE * (entry.age or _GROWN_UP) - _USE * entry.use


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

"""Which words are rare, so that a Director's misspelling does not pass as an ordinary word."""

import re
from collections.abc import Iterator, Mapping

from letterbox.words.entry import COMMON, Entry
from letterbox.words.letters import ALPHABET
from tools.dictionary import forms
from tools.dictionary.labels import Label
from tools.dictionary.meanings import Meaning, is_read
from tools.dictionary.sources import Sources

DOUBTFUL = 70  # from this SCOWL size, a spelling checker would refuse the word
FAMILIAR = 50  # up to this size, a word may be the one that was meant
MORE_USED = 10  # in tenths of a Zipf, so ten times as much
UNUSED = 22  # less than twice in ten million words
GROWN_UP = 18  # the age given to words that most people never learn
LONG = 6  # letters. A shorter word with another vowel is just another word
OLD_GLOSS = re.compile(
    r"\((archaic|obsolete|dialect\w*|Scottish|Scots|poetic|old-fashioned)\b"
    r"|^(an? )?(archaic|obsolete|dialectal|Scottish) (terms?|words?|names?|forms?|spelling)"
)
LATIN_PLURAL = re.compile("(a|ae|i|[^v]es)$")  # ATRIUMS is as good as ATRIA
# What a misspelling has, and what the word has in its place.
_SLIPS = [
    (r"([a-z])\1", r"\1"),
    (r"(?<=.)([^aiu])", r"\1\1"),
    *(
        pair
        for one, other in map(str.split, ("ie ei", "f ph", "c k", "c s", "s z", "os oes", "y ey"))
        for pair in ((one, other), (other, one))
    ),
]
_LONG_SLIPS = [
    *(("(?<=.)[aeiouy]", vowel) for vowel in "aeiouy"),
    ("(?<=.)[aeiou]", ""),
    ("(?<=ic)al$", ""),
    *(("(?<=.)(?=.)", vowel) for vowel in "aeiou"),
]


def rarities(meanings: Mapping[str, Meaning], sources: Sources) -> dict[str, str]:
    """Each rare word, with its usual spelling if it has one."""
    words = [word for word, entry in sources.listed.items() if not (entry.name or entry.phrase)]
    judged = {word: _judged(word, meanings[word], sources) for word in words}
    rare = {word: usual for word, usual in judged.items() if usual is not None}
    inherited = {
        word: _same_form(word, base, rare[base], sources.listed)
        for word in words
        if not sources.labels.get(word, Label()).age or meanings[word].base != word
        for base in _bases(word, meanings[word], sources)
        if base in rare and not rare.get(word)
    }
    return rare | inherited


def _judged(word: str, found: Meaning, sources: Sources) -> str | None:
    """None for an ordinary word."""
    if word in sources.usual:
        return sources.usual[word]
    label = sources.labels.get(word)
    if label and "r" in label.flags:
        return ""
    if label and (0 < label.age < GROWN_UP or not (label.age or label.flags)):
        return None
    if _is_doubtful(word, sources):
        if irregular := _irregular(word, sources):
            return irregular
        twins = sorted(_twins(word, sources.listed), key=lambda twin: -sources.listed[twin].use)
        if same := [twin for twin in twins if _senses(word, sources) & _senses(twin, sources)]:
            return same[0]
        if (twins and not is_read(found, sources)) or _is_outshone(word, twins, sources.listed):
            return ""
    return "" if found.sense and OLD_GLOSS.search(found.sense.gloss) else None


def _is_doubtful(word: str, sources: Sources) -> bool:
    return word in sources.second_choices or sources.listed[word].size >= DOUBTFUL


def _irregular(word: str, sources: Sources) -> str:
    """CAUGHT for CATCHED, where the regular form is all but unused."""
    entries, wordnet = sources.listed, sources.wordnet
    part = "verb" if word.endswith("ed") else "noun" if word.endswith("s") else ""
    bases = [base for base, _ in wordnet.bases(word)]
    if not part or wordnet.senses(word) or len(set(bases)) != 1:
        return ""
    if part == "noun" and wordnet.senses(bases[0], "verb"):
        return ""  # she wolfs her food
    known = [form for form in wordnet.irregular(bases[0], part) if form in entries]
    native = [form for form in known if part == "verb" or not LATIN_PLURAL.search(form)]
    better = [form for form in native if _outweighs(entries[form], entries[word])]
    return min(better, key=lambda form: form.endswith(("n", "ne")), default="")  # BLEW, not BLOWN


def _twins(word: str, entries: Mapping[str, Entry]) -> set[str]:
    """The much commoner words of which `word` is a likely misspelling."""
    slipped = (
        word[: slip.start()]
        + (slip.expand(mended) if "1" in mended else mended)
        + word[slip.end() :]
        for pattern, mended in _SLIPS + _LONG_SLIPS * (len(word) >= LONG)
        for slip in re.finditer(pattern, word)
    )
    return {
        each for each in slipped if each in entries and _outweighs(entries[each], entries[word])
    }


def _is_outshone(word: str, twins: list[str], entries: Mapping[str, Entry]) -> bool:
    """As STOPED is by STOPPED and MILIARY by MILITARY, which are a hundred times as much used."""
    use, rivals = entries[word].use, list(twins)
    if use < UNUSED:
        rivals += (
            word[:at] + letter + word[at:] for at in range(1, len(word)) for letter in ALPHABET
        )
    common = (entries[each] for each in rivals if each in entries and entries[each].size <= COMMON)
    return len(word) >= LONG - 1 and any(rival.use >= use + 2 * MORE_USED for rival in common)


def _outweighs(other: Entry, entry: Entry) -> bool:
    return other.size <= FAMILIAR and not other.name and other.use >= max(entry.use, 10) + MORE_USED


def _senses(word: str, sources: Sources) -> set[tuple[str, str]]:
    """With the ending, so that AORTAE is no spelling of AORTA."""
    headwords = [(word, ""), *forms.bases(word)]
    return {(s.key, ending) for each, ending in headwords for s in sources.wordnet.senses(each)}


def _bases(word: str, found: Meaning, sources: Sources) -> Iterator[str]:
    if found.text:
        yield from {found.base} - {word}
    elif _is_doubtful(word, sources):
        yield from (base for base, _ in forms.bases(word))


def _same_form(word: str, base: str, usual: str, entries: Mapping[str, Entry]) -> str:
    """PURSUED for PERSUED."""
    endings = (ending for stem, ending in forms.bases(word) if stem == base and usual)
    spelt = (each for ending in endings for each in forms.spellings(usual, ending))
    known = sorted(each for each in spelt if each in entries and each != word)
    return max(known, key=lambda each: entries[each].use, default="")

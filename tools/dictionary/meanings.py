"""Chooses each word's everyday sense, and cuts it to fit the screen."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from letterbox.words.entry import Entry

from .labels import Label
from .manners import ADULT_GLOSS
from .sources import Sources
from .wordnet import PARTS, Sense, WordNet

LONGEST = 120
AMERICAN = {"our": "or", "is": "iz", "ys": "yz", "re": "er", "ll": "l", "grey": "gray"}
DERIVED = {"ily": "y", "ly": "", "ally": "", "bly": "ble", "iness": "y", "ness": ""}
ANIMAL, FOOD, PERSON, SUBSTANCE = 5, 13, 18, 27  # WordNet's topics
# "Saw" is read as a form of "see" and "rose" as a flower: the base must be this much more used.
OVERWHELMING = 30


class Meaning(NamedTuple):
    base: str  # the word that is defined: "mouse" for "mice"
    gloss: str
    uses: int = 0
    offensive: bool = False


def meaning(word: str, sources: Sources) -> Meaning:
    """Ours if one has been written, for the word or for what it is a form of; or else WordNet's."""
    label = sources.labels.get(word, Label())
    if label.meaning:
        return Meaning(label.base or word, label.meaning)
    if label.base:
        verb = _everyday(label.base, sources.wordnet.senses(label.base, "verb"), name=False)
        found = verb if verb and _is_of_a_verb(word, label.base, sources) else None
        return _suited(word, found or meaning(label.base, sources), sources)
    if phrase := sources.phrases.get(word):
        gloss = sources.wordnet.senses(phrase, "noun")[0].gloss
        return Meaning(word, f"written {phrase.replace('_', ' ')}: {gloss}")
    found = _from_wordnet(word, sources.listed, sources.wordnet, bool(label.age))
    if found and found.base != word:
        return _suited(word, found, sources)
    return found or Meaning(word, "")


def _suited(word: str, found: Meaning, sources: Sources) -> Meaning:
    """BOOKS has every sense of BOOK, BOOKED only the verb's, and KINDER all but a verb's."""
    if not (written := sources.labels.get(found.base, Label()).meaning):
        return found
    senses = written.split("; ")
    verbs = [sense for sense in senses if re.match("to (?!do with)", sense)]
    if _is_of_a_verb(word, found.base, sources):
        senses = verbs
    elif not word.endswith("s"):
        senses = [sense for sense in senses if sense not in verbs] or senses
    return found._replace(gloss="; ".join(senses)) if senses else found


def _is_of_a_verb(word: str, base: str, sources: Sources) -> bool:
    parts = {part for stem, part in sources.wordnet.bases(word) if stem == base}
    return parts == {"verb"} or word.endswith(("ed", "ing"))


def _from_wordnet(
    word: str, entries: Mapping[str, Entry], wordnet: WordNet, own_right: bool
) -> Meaning | None:
    name = entries[word].name
    own = _everyday(word, _senses(word, entries, wordnet), name)
    inherited = [
        found
        for base, part in wordnet.bases(word)
        if base in entries and (entries[base].name or not name)
        if (found := _everyday(base, _senses(base, entries, wordnet, part), name))
        if not (own and part == "adj" and word.endswith("er"))  # a "lighter" lights things
    ]
    best = max(inherited, key=lambda found: found.uses, default=None)
    if own and (own_right or not (best and _is_overwhelmed(own, best))):
        return own
    return best or _derived(word, entries, wordnet)


def definition(word: str, found: Meaning) -> str:
    label = "" if found.base == word else f"from {found.base}: "
    return label + shortened(found.gloss.replace("`", "'"), LONGEST - len(label))


def shortened(gloss: str, room: int) -> str:
    """Drops later clauses, then asides, and only then cuts a sentence short."""
    gloss = gloss.rstrip(";:, ")
    while len(gloss) > room and (clauses := re.fullmatch(r"(.{12,});[^;()]*(\(.*\).*)?", gloss)):
        gloss = clauses[1]
    if len(gloss) > room:
        gloss = re.sub(r" ?\([^()]*\)", "", gloss).strip()
    if len(gloss) > room:
        gloss = gloss[: room - 2].rpartition(" ")[0].rstrip(";:,") + "..."
    return gloss


def _senses(
    word: str, entries: Mapping[str, Entry], wordnet: WordNet, part: str | None = None
) -> list[Sense]:
    """WordNet counted American texts, so a British spelling borrows the American one's order."""
    senses = wordnet.senses(word, part)
    if entries[word].british:
        glosses = {sense.gloss for sense in senses}
        for british, american in AMERICAN.items():
            twin = american.join(word.rsplit(british, 1))
            shared = [sense for sense in wordnet.senses(twin, part) if sense.gloss in glosses]
            if twin != word and shared:
                return shared
    return senses


def _everyday(word: str, senses: list[Sense], name: bool) -> Meaning | None:
    """An offensive or adult sense is taken only when there is no other."""
    senses = [sense for sense in senses if sense.capital == name] or (
        senses if len(word) > 3 else []  # a short word's capitalised twin is an abbreviation
    )
    decent = [sense for sense in senses if not sense.offensive]
    senses = [sense for sense in decent if not ADULT_GLOSS.search(sense.gloss)] or decent or senses
    if not senses:
        return None
    first = _most_used(word, senses)
    return Meaning(word, first.gloss, sum(sense.uses for sense in senses), first.offensive)


def _most_used(word: str, senses: list[Sense]) -> Sense:
    """The first sense in the part of speech that is used most."""

    def weight(part: list[Sense]) -> tuple[int, bool, int]:
        # Verbs were tagged more thoroughly than the rest, so they must win clearly.
        uses = (sum(sense.uses for sense in part) + 1) * (1 if part[0].part == "verb" else 2)
        return uses, part[0].part == "adj" and word.endswith("y"), len(part)

    parts = [[sense for sense in senses if sense.part == part] for part in PARTS]
    best = max(filter(None, parts), key=weight)
    best = [sense for sense in best if "baseball" not in sense.gloss] or best
    # WordNet's first tiger is a fierce person, and its first otter is a fur.
    if best[0].topic in (FOOD, PERSON, SUBSTANCE) and best[0].uses < 3:
        return next((sense for sense in best[:2] if sense.topic == ANIMAL), best[0])
    return best[0]


def _is_overwhelmed(own: Meaning, base: Meaning) -> bool:
    return own.offensive > base.offensive or base.uses > max(own.uses * OVERWHELMING, 4)


def _derived(word: str, entries: Mapping[str, Entry], wordnet: WordNet) -> Meaning | None:
    """The adjective behind an adverb or a quality that WordNet lacks."""
    for ending, restored in DERIVED.items():
        base = word.removesuffix(ending) + restored
        senses = wordnet.senses(base, "adj") if word.endswith(ending) and base in entries else []
        if found := _everyday(base, senses, entries[word].name):
            return found
    return None

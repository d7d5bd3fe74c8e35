"""Chooses each word's everyday sense, and cuts it to fit the screen."""

import re
from typing import NamedTuple

from letterbox.words.entry import SENSES
from tools.dictionary import forms
from tools.dictionary.labels import Label
from tools.dictionary.sources import Sources
from tools.dictionary.wordnet import ADULT_GLOSS, PARTS, Sense

LONGEST = 120
ENOUGH = 30  # characters: after so many, WordNet's later clauses are only asides
AMERICAN = {"our": "or", "is": "iz", "ys": "yz", "re": "er", "ll": "l", "grey": "gray"}
DERIVED = {"ily": "y", "bly": "ble", "ly": "", "ically": "ic", "iness": "y", "ness": ""}
ANIMAL, FOOD, PERSON, SUBSTANCE = 5, 13, 18, 27  # WordNet's topics
# "Saw" is read as a form of "see" and "rose" as a flower: the base must be this much more used.
OVERWHELMING = 30
FUNCTION_WORD = 45  # any word with more `use` has all its forms in WordNet: there is no MUSTED
_OURS = re.compile(r"(?:\[(\S+)\] )?((to (?!do with))?.*)")
# "To paddle one" means nothing without the sense before it.
POINTS_BACK = re.compile(r"\b(one|it|them|such|this|these|so)\b")


class Gloss(NamedTuple):
    text: str
    verb: bool = False
    sound: str = ""  # if `words.txt` gives this sense one of its own


class Meaning(NamedTuple):
    base: str  # the word that is defined: "mouse" for "mice"
    glosses: tuple[Gloss, ...] = ()
    sense: Sense | None = None  # if the gloss is WordNet's, and not ours
    uses: int = 0

    @property
    def text(self) -> str:
        return SENSES.join(gloss.text for gloss in self.glosses)


def meaning(word: str, sources: Sources) -> Meaning:
    """Ours if one has been written, for the word or for what it is a form of; or else WordNet's."""
    label = sources.labels.get(word, Label())
    if label.meaning:
        return Meaning(label.base or word, _written(word, sources))
    if label.base:
        verb = _everyday(label.base, sources.wordnet.senses(label.base, "verb"), name=False)
        found = verb if verb and _is_of_a_verb(word, label.base, sources) else None
        return _suited(word, found or meaning(label.base, sources), sources)
    if phrase := sources.phrases.get(word):
        sense = sources.wordnet.senses(phrase, "noun")[0]
        text = f"written {phrase.replace('_', ' ')}"
        text += f": {_first_clauses(sense.gloss)}" * (sense.key in sources.read_senses)
        return Meaning(word, (Gloss(text),), sense)
    found = _from_wordnet(word, sources, own_right=bool(label.age)) or _of_ours(word, sources)
    if found and found.base != word:
        return _suited(word, found, sources)
    return found or Meaning(word)


def is_read(found: Meaning, sources: Sources) -> bool:
    """All of ours have been, but only some of WordNet's."""
    return found.sense.key in sources.read_senses if found.sense else bool(found.text)


def definition(word: str, found: Meaning) -> str:
    label = "" if found.base == word else f"from {found.base}: "
    return found.text and label + shortened(found.text.replace("`", "'"), LONGEST - len(label))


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


def _first_clauses(gloss: str) -> str:
    enough = re.match(rf"(.{{{ENOUGH},}}?);(?![^(]*\))", gloss)
    return enough[1] if enough else gloss


def _written(word: str, sources: Sources) -> tuple[Gloss, ...]:
    senses = sources.labels.get(word, Label()).meaning.split(SENSES)
    parts = (found for sense in senses if sense and (found := _OURS.fullmatch(sense)))
    return tuple(Gloss(each[2], bool(each[3]), each[1] or "") for each in parts)


def _suited(word: str, found: Meaning, sources: Sources) -> Meaning:
    """BOOKS has every sense of BOOK, BOOKED only the verb's, and KINDER all but a verb's."""
    if sources.labels.get(found.base, Label()).base:
        return found  # STOLES are scarves, whatever is written for STOLE
    glosses = _written(found.base, sources)
    if _is_of_a_verb(word, found.base, sources):
        verbs = tuple(gloss for gloss in glosses if gloss.verb)
        if any(POINTS_BACK.search(gloss.text) for gloss in verbs):
            verbs = tuple(verbs[0]._replace(text=gloss.text) for gloss in glosses)
        glosses = verbs
    elif not word.endswith("s") or word.endswith("ness"):
        glosses = tuple(gloss for gloss in glosses if not gloss.verb) or glosses
    return Meaning(found.base, glosses) if glosses else found


def _is_of_a_verb(word: str, base: str, sources: Sources) -> bool:
    parts = {part for stem, part in sources.wordnet.bases(word) if stem == base}
    return parts == {"verb"} or word.endswith(("ed", "ing"))


def _from_wordnet(word: str, sources: Sources, own_right: bool) -> Meaning | None:
    entries = sources.listed
    name = entries[word].name
    own = _everyday(word, _senses(word, sources), name)
    inherited = [
        found
        for base, part in sources.wordnet.bases(word)
        if base in entries and entries[base].name == name
        if (found := _everyday(base, _senses(base, sources, part), name))
        # A "lighter" lights things, and with no "westest" a "wester" is no comparative.
        if part != "adj" or not word.endswith("er") or (not own and f"{word[:-1]}st" in entries)
    ]
    best = max(inherited, key=lambda found: (found.uses, entries[found.base].use), default=None)
    ours = best and word.endswith("s") and _written(best.base, sources)  # STRIPES are not a badge
    if own and (own_right or not (best and (ours or _is_overwhelmed(own, best)))):
        return own
    return best or _derived(word, sources)


def _of_ours(word: str, sources: Sources) -> Meaning | None:
    """A regular form of a noun or a verb that WordNet lacks."""
    for base, ending in forms.bases(word):
        entry = sources.listed.get(base)
        if not entry or entry.name or sources.listed[word].name or entry.use > FUNCTION_WORD:
            continue
        glosses = () if sources.labels.get(base, Label()).base else _written(base, sources)
        verb = any(gloss.verb for gloss in glosses)
        noun = any(re.match("an? ", gloss.text) for gloss in glosses)
        if (verb and ending in forms.ENDINGS["verb"]) or (noun and ending == "s"):
            return Meaning(base, glosses)
    return None


def _senses(word: str, sources: Sources, part: str | None = None) -> list[Sense]:
    """WordNet counted American texts, so a British spelling borrows the American one's order."""
    senses = sources.wordnet.senses(word, part)
    if sources.listed[word].british:
        keys = {sense.key for sense in senses}
        for british, american in AMERICAN.items():
            twin = american.join(word.rsplit(british, 1))
            shared = [sense for sense in sources.wordnet.senses(twin, part) if sense.key in keys]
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
    gloss = Gloss(_first_clauses(first.gloss), first.part == "verb")
    return Meaning(word, (gloss,), first, sum(sense.uses for sense in senses))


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
    ours, theirs = (bool(found.sense and found.sense.offensive) for found in (own, base))
    return ours > theirs or base.uses > max(own.uses * OVERWHELMING, 4)


def _derived(word: str, sources: Sources) -> Meaning | None:
    """The adjective behind an adverb or a quality that WordNet lacks."""
    for ending, restored in DERIVED.items():
        base = word.removesuffix(ending) + restored
        known = word.endswith(ending) and base in sources.listed and not sources.listed[word].name
        if known and (found := _everyday(base, sources.wordnet.senses(base, "adj"), name=False)):
            return found
    return None

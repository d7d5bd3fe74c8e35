"""What the box keeps from a family table. It errs towards leaving an innocent word out."""

import re
from collections.abc import Iterator, Mapping

from letterbox.words.entry import Entry, Standing
from letterbox.words.letters import OBSCENE
from tools.dictionary.labels import Label
from tools.dictionary.meanings import Meaning
from tools.dictionary.sources import Sources
from tools.dictionary.wordnet import ADULT_GLOSS

OFFERED = 60  # the largest SCOWL size that is offered, unless a word has an age or is in use
IN_USE = 18
OFTEN = 30
_A_THING = re.compile(r"(an?|the|one|some\w*|any\w*) ")
_GRAVEST_FIRST = (Standing.OFFENSIVE, Standing.ADULT, Standing.DELICATE)
# A grim word about drugs, or that is a name to call someone, is not even a near spelling.
_NOT_SUGGESTED = re.compile(
    r"drug|addict|narcotic|drunk|intoxic|(unkind|unwelcome|rude) (word|name)|insult for"
)


def standing(word: str, found: Meaning, shown: bool, sources: Sources) -> Standing:
    """Only a word whose meaning is `shown`, and so has been read, can be fit."""
    flags = "".join(_flags(word, found, sources))
    if grave := [each for each in _GRAVEST_FIRST if each in flags]:
        return grave[0]
    entry, label = sources.listed[word], sources.labels.get(word, Label())
    known = label.age or entry.size <= OFFERED or entry.use >= IN_USE
    if not (shown and known) or entry.phrase or _is_strained(word, found, sources):
        return Standing.UNLISTED
    if Standing.GRIM not in flags:
        return Standing.FIT
    touchy = _NOT_SUGGESTED.search(f"{found.base} {found.text}")
    return Standing.UNLISTED if touchy else Standing.GRIM


def _is_strained(word: str, found: Meaning, sources: Sources) -> bool:
    """A seldom seen plural that would be explained by an adjective, as STUPIDS or REALES would."""
    if word in sources.labels or sources.listed[word].use >= OFTEN or found.sense:
        return False
    plural = word != found.base and word.endswith("s") and not word.endswith("ness")
    if not plural or any(each.verb or _A_THING.match(each.text) for each in found.glosses):
        return False
    return any(sense.part in ("adj", "adv") for sense in sources.wordnet.senses(found.base))


def _flags(word: str, found: Meaning, sources: Sources) -> Iterator[str]:
    """As in `words.txt`. A word that is not there is judged by the lists, and by all its senses."""
    own, inherited = sources.labels.get(word), sources.labels.get(found.base)
    yield from (label.flags for label in (own, inherited) if label)
    yield "g" * bool({word, found.base} & sources.doubtful)
    if not own:
        yield "o" * (word in sources.profane or bool(OBSCENE.search(word)))
    if not (own or inherited):
        senses = sources.wordnet.senses(sources.phrases.get(word, found.base))
        yield "o" * (any(sense.offensive for sense in senses) or found.base in sources.profane)
        yield "a" * bool(found.sense and ADULT_GLOSS.search(found.sense.gloss))
        yield "d" * any(ADULT_GLOSS.search(sense.gloss) for sense in senses)
        for mentioned in re.findall("[a-z]+", found.text):
            yield _by_mention(sources.labels.get(mentioned, Label()).flags)


def _by_mention(flags: str) -> str:
    """A word is no fitter to offer than the words that explain it."""
    return "d" if set(flags) & set("aod") else "g" * ("g" in flags)


def with_clean_meanings(entries: Mapping[str, Entry]) -> dict[str, Entry]:
    """A meaning that uses an unfit word is withheld, and so its word is no longer offered."""
    unfit = {word for word, entry in entries.items() if entry.unfit}

    def cleaned(entry: Entry) -> Entry:
        if entry.unfit or unfit.isdisjoint(re.findall("[a-z]+", entry.definition.lower())):
            return entry
        standing = Standing.UNLISTED if entry.suggested else entry.standing
        return entry._replace(definition="", pronunciation="", standing=standing)

    return {word: cleaned(entry) for word, entry in entries.items()}


def never_shown(sources: Sources) -> list[str]:
    """Not even as a run of letters inside a puzzle's word or its shuffle."""
    return sorted(word for word in sources.profane if word[2:])

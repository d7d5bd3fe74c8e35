"""What the box keeps from a family table. It errs towards leaving an innocent word out."""

import re

from . import labels
from .sources import Sources

_INNOCENT = labels.words("innocent")
_PROFANE = (labels.words("cuss-likely") | labels.words("rude")) - _INNOCENT
_DOUBTFUL = (_PROFANE | labels.words("cuss-maybe")) - _INNOCENT
# Not even as a run of letters inside a puzzle's word or its shuffle.
NEVER_SHOWN = sorted(word for word in _PROFANE if word[2:])
ADULT_GLOSS = re.compile(
    r"\b(sexual(ly)? (intercourse|activit|arous|desire|relations|attract|pleasure|partner|promisc"
    r"|excit|stimul|perver|immoral|gratif|act|assault)|have sex|prostitut|genital|penis|vagina"
    r"|erotic|pornograph|copulat|masturbat|orgasm|testicle|lewd|promiscu|brothel|semen\b)"
)


def marks(word: str, base: str, gloss: str, sources: Sources) -> str:
    """The word's flags, as in `words.txt`. One that has not been read is judged by the lists."""
    own, inherited = sources.labels.get(word), sources.labels.get(base)
    found = (own.flags if own else "") + (inherited.flags if inherited else "")
    if not own and word in _PROFANE:
        found += "o"
    if not (own or inherited):
        senses = sources.wordnet.senses(sources.phrases.get(word, base))
        slur = any(sense.offensive for sense in senses)
        found += "o" * (slur or base in _PROFANE) + "a" * bool(ADULT_GLOSS.search(gloss))
    return found + "g" * bool({word, base} & _DOUBTFUL)


def shows_rudeness(letters: str) -> bool:
    return any(rude in letters for rude in NEVER_SHOWN)

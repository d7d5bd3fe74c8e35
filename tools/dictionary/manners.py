"""What the box keeps from a family table. It errs towards leaving an innocent word out."""

import re

from . import labels
from .wordnet import WordNet

_INNOCENT = labels.words("innocent")
# Not even as a run of letters inside a puzzle's word or its shuffle.
NEVER_SHOWN = sorted(
    word for word in (labels.words("cuss-likely") | labels.words("rude")) - _INNOCENT if word[2:]
)
_LISTED = (
    labels.words("cuss-likely")
    | labels.words("cuss-maybe")
    | labels.words("rude")
    | labels.words("unfit")
) - _INNOCENT
ADULT_GLOSS = re.compile(
    r"\b(sexual(ly)? (intercourse|activit|arous|desire|relations|attract|pleasure|partner|promisc"
    r"|excit|stimul|perver|immoral|gratif|act|assault)|have sex|prostitut|genital|penis|vagina"
    r"|erotic|pornograph|copulat|masturbat|orgasm|testicle|lewd|promiscu|brothel|semen\b)"
)


def is_unfit(word: str, gloss: str, wordnet: WordNet) -> bool:
    """Whether `word` is listed or a form of one that is, can be a slur, or has an adult meaning."""
    if word in _INNOCENT:
        return False
    forms = {word, word.removesuffix("s"), *(base for base, _ in wordnet.bases(word))} - _INNOCENT
    return bool(
        forms & _LISTED
        or ADULT_GLOSS.search(gloss)
        or any(sense.offensive for form in forms for sense in wordnet.senses(form))
    )


def shows_rudeness(letters: str) -> bool:
    return any(rude in letters for rude in NEVER_SHOWN)

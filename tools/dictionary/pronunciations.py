"""Gives each sense its own sound: the WIND that blows is not said as in "WIND the clock"."""

import re

from letterbox.words.entry import SENSES
from tools.dictionary import forms
from tools.dictionary.labels import Label
from tools.dictionary.meanings import Gloss, Meaning
from tools.dictionary.respelling import respelling
from tools.dictionary.sources import Sources


def pronunciation(word: str, found: Meaning, sources: Sources) -> str:
    """One sound for each sense; or just one, if they are all alike."""
    sounds = [_sound(word, found.base, gloss, sources) for gloss in found.glosses or [Gloss("")]]
    return sounds[0] if len(set(sounds)) == 1 else SENSES.join(sounds)


def _sound(word: str, base: str, gloss: Gloss, sources: Sources) -> str:
    own_senses = base == word or sources.labels.get(word, Label()).meaning
    if own_senses and gloss.sound:
        return gloss.sound
    if word in sources.said:
        return _ours(word, gloss, sources)
    ending = next((ending for stem, ending in forms.bases(word) if stem == base), "")
    if ending and (stem := gloss.sound or _ours(base, gloss, sources)):
        return _with_ending(stem, ending)
    ways = sources.sounds.get(word, [])
    like = sources.sounds[base][0] if ending and base in sources.sounds else []
    alike = [way for way in ways if way[: len(like)] == like]  # ROUTES is said as ROUTE is
    return respelling(next(iter(alike or ways), []))


def _ours(word: str, gloss: Gloss, sources: Sources) -> str:
    """From `sounds.txt`, where a second sound is the verb's."""
    return sources.said.get(word, "").split("/")[-gloss.verb]


def _with_ending(sound: str, ending: str) -> str:
    closed = re.sub("(?i)(?<=y[^aeiou-])e$", "", sound)  # the silent E of TYME
    last = closed.lower()
    if ending == "s":
        added = "-iz" if last.endswith(("s", "z", "sh", "ch", "zh", "j")) else "z"
    elif ending == "ed":
        added = "-id" if last.endswith(("t", "d")) else "d"
    else:
        added = {"ing": "-ing", "er": "-er", "est": "-ist"}[ending]
    if added.startswith("-"):
        return sound + added
    if last.endswith(("p", "t", "k", "f", "s", "sh", "ch")):
        added = {"z": "s", "d": "t"}[added]
    return closed + (added.upper() if closed[-1].isupper() else added)

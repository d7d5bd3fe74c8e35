"""English spelling rules for endings, so that TAPES is a form of TAPE and never of TAP."""

import re
from collections.abc import Iterator

ENDINGS = {"noun": ("s",), "verb": ("s", "ed", "ing"), "adj": ("er", "est"), "adv": ()}
_DOUBLES = re.compile(r"(?:^|[^aeiou]|qu)[aeiouy]([^aeiouwxy])$")  # one vowel, then one consonant
_ONE_SYLLABLE = re.compile(r"y?(?:[^aeiouy]|qu)*[aeiouy][^aeiouy]")


def spellings(base: str, ending: str) -> set[str]:
    """Each way that `base` may be written with a regular ending."""
    last = _DOUBLES.search(base)
    doubled = base + last[1] if last else base
    softened = {base[:-1] + "i"} if re.search("[^aeo]y$", base) else set()
    if ending == "s":
        if base.endswith(("s", "x", "z", "sh")):
            return {base + "es", doubled + "es"}
        takes_e = {base} if base.endswith(("ch", "o")) else softened
        return {base + "s", *(stem + "es" for stem in takes_e)}
    if base.endswith("e"):
        stems = {base[:-1], base, re.sub("ie$", "y", base)} if ending == "ing" else {base[:-1]}
        return {stem + ending for stem in stems}
    stems = {doubled} if _ONE_SYLLABLE.fullmatch(base) else {base, doubled}
    stems |= {base + "k"} if base.endswith("c") else set()
    stems |= softened if ending != "ing" else set()
    return {stem + ending for stem in stems}


def bases(word: str) -> Iterator[tuple[str, str]]:
    """Each run of letters that `word` would be a regular form of, with the ending."""
    for ending in ("s", "ed", "ing", "er", "est"):
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            cut = (stem, stem + "e", stem[:-1], stem[:-2])
            for base in dict.fromkeys((*cut, stem[:-1] + "y", stem[:-2] + "y", stem[:-1] + "ie")):
                if base[1:] and word in spellings(base, ending):
                    yield base, ending

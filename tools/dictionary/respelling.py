"""From the CMU dictionary's phonemes to a respelling that needs no key, such as AN-uh-gram."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

Sounds = Mapping[str, Sequence[Sequence[str]]]  # each way of saying each word


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in text.split())


VOWELS = _pairs(
    "AA=ah AE=a AH=u AO=aw AW=ow AY=y EH=e ER=ur EY=ay IH=i IY=ee OW=oh OY=oy UH=uu UW=oo"
)
BEFORE_R = _pairs("AA=ar AO=or EH=air IH=eer IY=eer UH=oor")
UNCLOSED = _pairs("AH=uh EH=eh IH=ih")  # at the end of a syllable
CONSONANTS = _pairs("DH=th HH=h JH=j")  # the rest are written as they are
SHORT = ("AE", "AH", "EH", "IH", "UH")  # when stressed, these take the next consonant
ONSET = re.compile(
    r"(S )?[PBTDKGF] [RY]|(S )?[PBKGF] L|(S )?[TDKG] W|(TH|SH) R|[MVH]H? Y|S [PTKLMNW]"
)


def respelling(phonemes: Sequence[str]) -> str:
    """Empty unless the stress is known."""
    stresses = [phoneme[-1] for phoneme in phonemes if phoneme[-1].isdigit()]
    if "1" not in stresses and len(stresses) != 1:
        return ""
    phonemes = _with_r_moved(phonemes)
    vowels = [at for at, phoneme in enumerate(phonemes) if phoneme[-1].isdigit()]
    starts = [0, *(_cut(phonemes, *pair) for pair in pairwise(vowels))]
    syllables = []
    for start, at, end in zip(starts, vowels, [*starts[1:], len(phonemes)], strict=True):
        text = _syllable(phonemes[start:at], phonemes[at], phonemes[at + 1 : end])
        syllables.append(text.upper() if phonemes[at][-1] == "1" or len(vowels) == 1 else text)
    return "-".join(syllables)


def _with_r_moved(phonemes: Sequence[str]) -> list[str]:
    """An unstressed ER before a stressed vowel is heard as its start: uh-ROWND."""
    return re.sub(r"ER0 (?=\w\w[12])", "AH0 R ", " ".join(phonemes)).split()


def _cut(phonemes: Sequence[str], vowel: int, following: int) -> int:
    """Where the next syllable starts: as early as English allows."""
    name, stress = phonemes[vowel][:2], phonemes[vowel][2]
    closed = name in SHORT or (name in BEFORE_R and phonemes[vowel + 1] == "R")
    keeps_one = closed and stress != "0" and (stress == "1" or phonemes[following][2] != "1")
    for at in range(vowel + 1 + keeps_one, following):
        onset = phonemes[at:following]
        if ONSET.fullmatch(" ".join(onset)) or (len(onset) == 1 and onset[0] != "NG"):
            return at
    return following


def _syllable(onset: Sequence[str], vowel: str, coda: Sequence[str]) -> str:
    name, weak = vowel[:2], vowel[2] == "0"
    middle = VOWELS[name] if coda else UNCLOSED.get(name, VOWELS[name])
    if coda and coda[0] == "R" and name in BEFORE_R:
        middle, coda = BEFORE_R[name], coda[1:]
    elif weak and name in ("AH", "ER"):
        middle = "uh" if name == "AH" else "er"
    end = _consonants(coda).replace("ngk", "nk")
    if name == "AY" and not onset:
        middle = "eye"
    elif name == "AY" and len(end) == 1:
        end += "e"  # TYME, since TYM would be read as "Tim"
    elif end == "s":
        end = "ss"  # or it would be read as a Z
    return _consonants(onset) + middle + end


def _consonants(phonemes: Sequence[str]) -> str:
    return "".join(CONSONANTS.get(phoneme, phoneme.lower()) for phoneme in phonemes)

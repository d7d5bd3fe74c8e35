"""From what a person types to the letters on the cards."""

import re
import unicodedata

from letterbox.errors import LetterboxError, quoted

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
MOST_LETTERS = 40
# No innocent word has one of these inside it, so they mark even words that the dictionary lacks.
OBSCENE = re.compile("fuck|(?<!s)cunt|(?<!s)nigger|(?<![st])wank|(?<!mi)shit(?!ake|t[ai][hm])")
# Unicode does not take these apart as it does other accented letters.
_RESPELT = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d"})


def plain(text: str) -> str:
    """The letters of `text` in lower case, without accents or spaces."""
    letters = "".join(map(_plain_character, text))
    if not letters:
        raise LetterboxError("there are no letters to look up; give at least one, A to Z")
    if len(letters) > MOST_LETTERS:
        raise LetterboxError(f"{len(letters)} letters are too many; give {MOST_LETTERS} at most")
    return letters


def _plain_character(character: str) -> str:
    if character.isspace() or unicodedata.combining(character):
        return ""
    parts = unicodedata.normalize("NFKD", character).casefold().translate(_RESPELT)
    letters = "".join(part for part in parts if not unicodedata.combining(part))
    if not (character.isalpha() and letters.isascii() and letters.isalpha()):
        raise LetterboxError(f"{quoted(character)} is not on the cards; use only letters, A to Z")
    return letters


def signature(letters: str) -> str:
    """What a word has in common with its anagrams and nothing else."""
    return "".join(sorted(letters))


def without(letters: str, taken: str) -> str:
    """What is left of `letters` once each of `taken` has been removed, if it is there."""
    for letter in taken:
        letters = letters.replace(letter, "", 1)
    return letters

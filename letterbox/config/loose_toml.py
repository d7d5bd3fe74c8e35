"""TOML as people type it: any letter case, any quote marks, and words left unquoted."""

import re
import tomllib
from typing import Any

from letterbox.config.list_mistakes import UNCLOSED, slip_in
from letterbox.errors import LetterboxError

LONGEST_LINE = 2000
_ANGLED = "«»\u2039\u203a\u300c\u300d\uff02"  # which way they face depends on the language
_SINGLE = "\u2018\u201a`\u00b4"  # each may be closed by an apostrophe, or by one of these
_TOKEN = re.compile(
    rf"""(?P<kept>"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|\#.*+)
      | [“„](?P<curly>[^"“”\n]*+)[”“"]
      | [{_ANGLED}](?P<angled>[^{_ANGLED}\n]*+)[{_ANGLED}]
      | [{_SINGLE}\u2019](?P<single>[^{_SINGLE}\n]*?)[{_SINGLE}\u2019](?=\ *+(?:[,\]\#\n]|$))
      | (?P<word>[^\s=,\[\]{{}}\#"'“”„{_ANGLED}{_SINGLE}][^\n=,\[\]{{}}\#"“”]*+)(?P<equals>=)?
      | (?P<broken>["'].*+)""",
    re.VERBOSE,
)
_HEADING = re.compile(r"^( *+\[ *+)([A-Za-z_. -]++)(\] *+(?:#.*+)?)$", re.MULTILINE)


def read_toml(text: str, name: str) -> dict[str, Any]:
    """Keys come back in lower case, and every unquoted value as a string."""
    text = _HEADING.sub(lambda found: found[1] + found[2].lower() + found[3], text)
    for number, typed in enumerate(text.split("\n"), 1):
        # tomllib takes the square of the time over a key with many dots.
        if (len(typed) > LONGEST_LINE or typed.count(".") > 40) and typed.lstrip()[:1] != "#":
            raise LetterboxError(f"{name}, line {number}: too long for a setting; shorten it")
    try:
        return tomllib.loads(_TOKEN.sub(_strict, text))
    except RecursionError:
        raise LetterboxError(f"{name}: brackets are nested too deep; write a plain list") from None
    except tomllib.TOMLDecodeError as error:
        problem, _, place = str(error).partition(" (at ")
        found = re.match(r"line (\d+)", place)
        line = int(found[1]) if found else text.rstrip().count("\n") + 1
        twice = "twice" in problem or "overwrite" in problem
        cure = "keep only one" if twice else 'write key = value, key = "text" or key = [1, 2]'
        problem = "this is set twice" if twice else problem[0].lower() + problem[1:]
        slip = None if twice else slip_in(text.split("\n")[line - 1][:LONGEST_LINE])
        slip = slip or (UNCLOSED if "unclosed array" in problem else None)
        raise LetterboxError(f"{name}, line {line}: {slip or f'{problem}; {cure}'}") from None


def _strict(token: re.Match[str]) -> str:
    if token["word"] is None:
        inner = (each for each in token.group("curly", "angled", "single") if each is not None)
        return next(map(_quote, inner), token[0])
    word = token["word"].strip()
    if token["equals"]:
        return ".".join(_quote(part.strip().lower()) for part in word.split(".")) + "="
    return _quote(word)


def _quote(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'

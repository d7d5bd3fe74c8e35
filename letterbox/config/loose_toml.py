"""TOML as people type it: any letter case, any quote marks, and words left unquoted."""

import re
import tomllib
from typing import Any

from letterbox.config.list_mistakes import UNCLOSED, slip_in
from letterbox.errors import LetterboxError

LONGEST_LINE = 2000
_MARKS = {
    "opening": "“„",
    "closing": "”“",
    "angled": "«»\u2039\u203a\u300c\u300d\uff02",  # which way they face depends on the language
    "single": "\u2018\u201a`\u00b4",  # each may be closed by an apostrophe, or by one of these
    "apostrophe": "\u2019",
}
_KEPT = r"""(?P<kept>"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|#.*+)"""
_QUOTED = {  # by the marks that may begin them
    "{opening}": r'[{opening}](?P<curly>[^"{closing}\n]*+)[{closing}"]',
    "{angled}": r"[{angled}](?P<angled>[^{angled}\n]*+)[{angled}]",
    "{single}{apostrophe}": r"[{single}{apostrophe}](?P<single>[^{single}\n]*?)"
    r"[{single}{apostrophe}](?= *+(?:[,\]#\n]|$))",
}
_WORD = (
    r"""(?P<word>[^\s=,\[\]{{}}#"'{opening}{closing}{angled}{single}]"""
    r'[^\n=,\[\]{{}}#"{closing}]*+)(?P<equals>=)?'
)
_BROKEN = r"""(?P<broken>["'].*+)"""
_HEADING = re.compile(r"^( *+\[ *+)([A-Za-z_. -]++)(\] *+(?:#.*+)?)$", re.MULTILINE)


def read_toml(text: str, name: str) -> dict[str, Any]:
    """Keys come back in lower case, and every unquoted value as a string."""
    if text.lstrip().startswith("{\\rtf"):
        raise LetterboxError(
            f"{name} was saved as rich text (RTF); save it as plain text "
            "(in TextEdit, choose Format, Make Plain Text)"
        )
    text = _HEADING.sub(lambda found: found[1] + found[2].lower() + found[3], text)
    for number, typed in enumerate(text.split("\n"), 1):
        # tomllib takes the square of the time over a key with many dots.
        if (len(typed) > LONGEST_LINE or typed.count(".") > 40) and typed.lstrip()[:1] != "#":
            raise LetterboxError(f"{name}, line {number}: too long for a setting; shorten it")
    try:
        return tomllib.loads(_tokens(text).sub(_strict, text))
    except RecursionError:
        raise LetterboxError(f"{name}: brackets are nested too deep; write a plain list") from None
    except tomllib.TOMLDecodeError as error:
        problem, _, place = str(error).partition(" (at ")
        found = re.match(r"line (\d+)", place)
        line = int(found[1]) if found else text.rstrip().count("\n") + 1
        if "twice" in problem and (heading := _HEADING.match(text.split("\n")[line - 1])):
            raise LetterboxError(
                f"{name}, line {line}: the heading [{heading[2].strip()}] is given twice; "
                "move the lines under this one up to the first, and delete this one"
            ) from None
        twice = "twice" in problem or "overwrite" in problem
        cure = "keep only one" if twice else 'write key = value, key = "text" or key = [1, 2]'
        problem = "this is set twice" if twice else problem[0].lower() + problem[1:]
        slip = None if twice else slip_in(text.split("\n")[line - 1][:LONGEST_LINE])
        slip = slip or (UNCLOSED if "unclosed array" in problem else None)
        raise LetterboxError(f"{name}, line {line}: {slip or f'{problem}; {cure}'}") from None


def _tokens(text: str) -> re.Pattern[str]:
    """With only the marks that `text` has, as each of the others is slow to compile on a Zero."""
    used = {kind: "".join(filter(text.__contains__, marks)) for kind, marks in _MARKS.items()}
    quoted = (token for marks, token in _QUOTED.items() if marks.format(**used))
    return re.compile("|".join((_KEPT, *quoted, _WORD, _BROKEN)).format(**used))


def _strict(token: re.Match[str]) -> str:
    if token.lastgroup in ("curly", "angled", "single"):
        return _quote(token[token.lastgroup])
    if token["word"] is None:
        return "" if token[0].startswith("#") else token[0]  # tomllib is slow over a comment
    word = token["word"].strip()
    if token["equals"]:
        return ".".join(_quote(part.strip().lower()) for part in word.split(".")) + "="
    return _quote(word)


def _quote(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'

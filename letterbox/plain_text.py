"""Text as people and their editors save it, made plain."""

import re
import unicodedata

from letterbox.errors import LetterboxError

USUAL = ["utf_8", "cp1252"]
ENCODINGS = [*USUAL, "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff\x1a"))
_SPACES = re.compile(r"[^\S\n]")
# Looking behind tries each run of carriage returns once, and not again from each of them.
_RETURNS = re.compile("(?<!\r)\r++\n")
_LINE_ENDS = dict.fromkeys(map(ord, "\r\x85\u2028\u2029"), "\n")


def check_size(size: int, limit: int, name: str, kind: str) -> None:
    if size > limit:
        raise LetterboxError(
            f"{name} is larger than {limit // 1024} KiB, the limit for {kind}; "
            "check that it is the right file"
        )


def plain_text(data: bytes, name: str) -> str:
    """Decode UTF-8, UTF-16 or Windows-1252, with one kind of space and one kind of line end."""
    from charset_normalizer import from_bytes

    # All of it must decode, but only its start is weighed: that is slow, and every boot does it.
    read = from_bytes(
        data,
        steps=1,
        chunk_size=32,
        threshold=1.0,
        cp_isolation=ENCODINGS,
        preemptive_behaviour=False,
    )
    # Not `best()`, which judges by how the words look, and takes UTF-8's "DéDé" for "DÃ©DÃ©".
    likeliest = sorted(read, key=lambda way: [e not in way.could_be_from_charset for e in USUAL])
    if (text := next((str(way) for way in likeliest if "\0" not in str(way)), None)) is None:
        raise LetterboxError(f"{name} is not plain text; save it as UTF-8 text")
    text = _RETURNS.sub("\n", text.translate(_INVISIBLE)).translate(_LINE_ENDS)
    return _SPACES.sub(" ", text)


def tidy_name(name: str) -> str:
    """A person's name with its accents joined on, single spaces, and no control characters."""
    printable = "".join(letter if letter.isprintable() else " " for letter in name)
    return " ".join(unicodedata.normalize("NFC", printable).split())

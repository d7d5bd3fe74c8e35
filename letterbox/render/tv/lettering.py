"""The kit's typeface, and making text fit. Sizes here are in pixels."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

import pygame

from letterbox.picture.typeface import FOLDER

ELLIPSIS = "\u2026"


@lru_cache(24)
def font(size: int, bold: bool) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(FOLDER / f"Vollkorn-{'Bold' if bold else 'Regular'}.ttf", size)


def drawable(text: str) -> str:
    """With a question mark for each letter that the face lacks, and would leave blank."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(sign if sign.isspace() or _has(sign) else "?" for sign in text)


@cache
def _has(sign: str) -> bool:
    face = font(40, True)
    known = " " < sign <= "\uffff" and face.size(sign)[0] > 0  # older pygames refuse the rest
    return known and bool(face.render(sign, True, "white").get_bounding_rect())


@lru_cache(2048)
def width_of(text: str, size: int, bold: bool) -> int:
    return font(size, bold).size(drawable(text))[0]


@lru_cache(512)
def wrapped(text: str, width: float, size: int, bold: bool) -> tuple[str, ...]:
    """In as few lines as may be, broken between sentences or else evenly."""
    lines, sentences = _filled(text, width, size, bold), re.split("(?<=[.;:!?]) ", text)
    if len(lines) < 2:
        return tuple(lines)
    if len(sentences) == len(lines) and max(width_of(s, size, bold) for s in sentences) <= width:
        return tuple(sentences)
    for narrower in range(int(width) - size, 0, -size):
        if len(even := _filled(text, narrower, size, bold)) > len(lines):
            break
        lines = even
    return tuple(lines)


def _filled(text: str, width: float, size: int, bold: bool) -> list[str]:
    """Broken at spaces. A word that is too long has a line to itself, and sticks out."""
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(longer := f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def broken(line: str, width: float, size: int, bold: bool) -> Iterator[str]:
    """In as many parts as it takes, even in mid-word."""
    while line:
        end = len(line)
        while end > 1 and width_of(line[:end], size, bold) > width:
            end -= 1
        yield line[:end]
        line = line[end:]


def shortened(text: str, width: float, size: int, bold: bool) -> str:
    if width_of(text, size, bold) <= width:
        return text
    cuts = (text[:end].rstrip() + ELLIPSIS for end in range(len(text) - 1, 0, -1))
    return next((cut for cut in cuts if width_of(cut, size, bold) <= width), "")

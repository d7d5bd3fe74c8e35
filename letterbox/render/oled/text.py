"""Fitting text into a box: the largest face that will go, and shortened only as a last resort."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from letterbox.render.oled.font import LARGE, MEDIUM, MODEST, OTHER, SMALL, Face

GAP = 2
BIG_FACES = (LARGE, MEDIUM, MODEST, OTHER)


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Label(NamedTuple):
    text: str
    face: Face
    x: int
    baseline: int
    inverse: bool = False


def small(text: str, x: int, baseline: int, width: int, centred: bool = True) -> Label:
    text = SMALL.shortened(text, width)
    return Label(text, SMALL, x + centred * (width - SMALL.measure(text).width) // 2, baseline)


def fitted(lines: Sequence[str], box: Box, faces: Sequence[Face] = BIG_FACES) -> list[Label]:
    """`lines` centred in `box`. A single line may be broken in two."""
    usable = []
    for face in (face for face in faces if face.covers("".join(lines))):
        usable.append(face)
        for way in _ways(lines, face):
            if _fits(way, face, box):
                return _stacked(way, face, box)
    # A long name reads better cut short than small; other text has to be whole.
    face = next((face for face in reversed(usable) if face is not OTHER or len(usable) == 1), SMALL)
    cut = [face.shortened(line, box.width) for line in lines]
    if not _fits(cut, face, box) or (len(lines) == 1 and not _is_name(lines[0])):
        face, cut = SMALL, [SMALL.shortened(line, box.width) for line in lines]
    return _stacked(cut, face, box)


def _is_name(text: str) -> bool:
    return text[:1].isalpha() and " " not in text and not text.isupper()


def _ways(lines: Sequence[str], face: Face) -> Iterator[Sequence[str]]:
    yield lines
    if len(lines) == 1 and len(words := lines[0].split()) > 1:
        breaks = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
        yield min(breaks, key=lambda two: max(face.measure(line).width for line in two))


def _height(lines: Sequence[str], face: Face) -> int:
    return sum(face.measure(line).height + GAP for line in lines) - GAP


def _fits(lines: Sequence[str], face: Face, box: Box) -> bool:
    widest = max((face.measure(line).width for line in lines), default=0)
    return widest <= box.width and _height(lines, face) <= box.height


def _stacked(lines: Sequence[str], face: Face, box: Box) -> list[Label]:
    spare = box.height - _height(lines, face)
    leading = min(spare // 2, 2) if len(lines) > 1 else 0
    y = box.y + (spare - leading) // 2
    labels = []
    for line in lines:
        extent = face.measure(line)
        labels.append(Label(line, face, box.x + (box.width - extent.width) // 2, y + extent.rise))
        y += extent.height + GAP + leading
    return labels

"""Running text, set down a column. Words between *stars* are bold."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from letterbox.kit.faces import BOLD, PLAIN, Face
from letterbox.kit.marks import Mark, Shape, Words, centred
from letterbox.kit.shapes import disc, line
from letterbox.picture.inks import RED, RULE, WHITE

SIZE = 4.1
LEADING = 5.3
GAP = 2.0

Letter = tuple[str, Face]


@dataclass
class Column:
    x: float
    y: float  # how far down it is filled
    width: float
    marks: list[Mark] = field(default_factory=list)

    def heading(self, text: str) -> None:
        self.marks.append(Words(text, self.x, self.y + 7.5, 5.8, BOLD, RED))
        self.y += 10.5

    def paragraph(self, text: str) -> None:
        self.y = self._set(text, self.x, self.width) + GAP

    def steps(self, steps: Iterable[str]) -> None:
        for number, text in enumerate(steps, 1):
            at = self.x + 2.4, self.y + 2.7
            self.marks += [Shape(disc(*at, 2.4), RED), centred(str(number), *at, 3.5, BOLD, WHITE)]
            self.y = self._set(text, self.x + 7, self.width - 7) + GAP

    def table(self, widths: Sequence[float], rows: Iterable[Sequence[str]]) -> None:
        for row in rows:
            rule = line((self.x, self.y), (self.x + self.width, self.y))
            self.marks.append(Shape(rule, stroke=RULE))
            self.y += GAP / 2
            self.y = GAP / 2 + max(
                self._set(cell, self.x + sum(widths[:n]), widths[n] - 3)
                for n, cell in enumerate(row)
            )

    def _set(self, text: str, left: float, width: float) -> float:
        """Gives the foot of the last line."""
        y = self.y
        for letters in _wrapped(text, width):
            x = left
            for face, run in groupby(letters, key=lambda letter: letter[1]):
                words = Words("".join(letter for letter, _ in run), x, y + SIZE, SIZE, face)
                self.marks.append(words)
                x += words.width
            y += LEADING
        return y


def _wrapped(text: str, width: float) -> Iterator[list[Letter]]:
    letters = [
        (letter, BOLD if n % 2 else PLAIN)
        for n, part in enumerate(_curled(text).split("*"))
        for letter in part
    ]
    start = end = 0
    for word in re.finditer(r"\S+", "".join(letter for letter, _ in letters)):
        needed = sum(face.width(letter, SIZE) for letter, face in letters[start : word.end()])
        if needed > width and end > start:
            yield letters[start:end]
            start = word.start()
        end = word.end()
    yield letters[start:end]


def _curled(text: str) -> str:
    return re.sub('"(.*?)"', "\u201c\\1\u201d", text).replace("'", "\u2019")

"""Drawing with smooth edges: several times too large, and then shrunk."""

from collections.abc import Iterable

import pygame

from letterbox.picture.pen import Pen, Point
from letterbox.picture.typeface import CAPITALS
from letterbox.render.tv.lettering import font


class SmoothPen(Pen):
    def __init__(self, width: int, height: int, edge: str, fineness: int = 3, tall: int = 100):
        """`tall` is the paper's height in the pen's own units."""
        self._size, self._scale = (width, height), fineness * height / tall
        self._paper = pygame.Surface((width * fineness, height * fineness), pygame.SRCALPHA)
        self._paper.fill(edge + "00")  # what is clear still lends its colour to an edge

    def shape(self, colour: str, points: Iterable[Point]) -> None:
        pygame.draw.polygon(self._paper, colour, [self._at(x, y) for x, y in points])

    def disc(self, colour: str, x: float, y: float, radius: float) -> None:
        pygame.draw.circle(self._paper, colour, self._at(x, y), radius * self._scale)

    def box(
        self, colour: str, x: float, y: float, width: float, height: float, corner: float = 0
    ) -> None:
        rect = pygame.Rect(self._at(x, y), self._at(width, height))
        pygame.draw.rect(self._paper, colour, rect, border_radius=round(corner * self._scale))

    def words(self, colour: str, text: str, x: float, y: float, size: float) -> None:
        face = font(round(size * self._scale), True)
        image = face.render(text, True, colour)
        left, baseline = self._at(x, y + size * CAPITALS / 2)
        self._paper.blit(image, (left - image.get_width() // 2, baseline - face.get_ascent()))

    def image(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self._paper, self._size)

    def _at(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self._scale), round(y * self._scale)

"""Drawing with smooth edges: several times too large, and then shrunk."""

import math
from collections.abc import Iterable

import pygame

from firmware.tv.lettering import CAPITALS, font

Point = tuple[float, float]


class Pen:
    """Its coordinates are 100 to the picture's height, whatever that is in pixels."""

    def __init__(self, width: int, height: int, edge: str, fineness: int = 3) -> None:
        self._size, self._scale = (width, height), fineness * height / 100
        self._paper = pygame.Surface((width * fineness, height * fineness), pygame.SRCALPHA)
        self._paper.fill(edge + "00")  # what is clear still lends its colour to an edge

    def shape(self, colour: str, points: Iterable[Point]) -> None:
        pygame.draw.polygon(self._paper, colour, [self._at(*point) for point in points])

    def disc(self, colour: str, x: float, y: float, radius: float) -> None:
        pygame.draw.circle(self._paper, colour, self._at(x, y), radius * self._scale)

    def box(
        self, colour: str, x: float, y: float, width: float, height: float, corner: float = 0
    ) -> None:
        rect = pygame.Rect(self._at(x, y), self._at(width, height))
        pygame.draw.rect(self._paper, colour, rect, border_radius=round(corner * self._scale))

    def line(self, colour: str, weight: float, *points: Point) -> None:
        """With round ends and joints."""
        for (x0, y0), (x1, y1) in zip(points, points[1:], strict=False):  # noqa: RUF007
            length = math.hypot(x1 - x0, y1 - y0) or 1
            dx, dy = (y0 - y1) / length * weight / 2, (x1 - x0) / length * weight / 2
            corners = (x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)
            self.shape(colour, corners)
        for point in points:
            self.disc(colour, *point, weight / 2)

    def star(self, colour: str, x: float, y: float, outer: float, inner: float, tips: int) -> None:
        radii = enumerate((outer, inner) * tips)
        self.shape(colour, (around(x, y, radius, 180 * n / tips) for n, radius in radii))

    def words(self, colour: str, text: str, x: float, y: float, size: float) -> None:
        """With the middle of their capitals on the point."""
        face = font(round(size * self._scale), True)
        image = face.render(text, True, colour)
        left, baseline = self._at(x, y + size * CAPITALS / 2)
        self._paper.blit(image, (left - image.get_width() // 2, baseline - face.get_ascent()))

    def image(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self._paper, self._size)

    def _at(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self._scale), round(y * self._scale)


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """Clockwise from the top."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)

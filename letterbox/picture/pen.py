"""What sketches and figures are drawn with. Each display has a pen of its own."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable

Point = tuple[float, float]


class Pen(ABC):
    """Its coordinates are 100 to the picture's height, whatever that is in pixels."""

    @abstractmethod
    def shape(self, colour: str, points: Iterable[Point]) -> None: ...

    @abstractmethod
    def disc(self, colour: str, x: float, y: float, radius: float) -> None: ...

    @abstractmethod
    def box(
        self, colour: str, x: float, y: float, width: float, height: float, corner: float = 0
    ) -> None: ...

    @abstractmethod
    def words(self, colour: str, text: str, x: float, y: float, size: float) -> None:
        """With the middle of their capitals on the point."""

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


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """Clockwise from the top."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)

"""The glass, empty and with both bulbs packed. Sand is copied from the one to the other."""

import math
import random

import pygame

from letterbox.picture.inks import CREAM, GOLD, GROUND, INK, RED, WHITE, mix
from letterbox.picture.pen import Pen
from letterbox.render.tv.pen import SmoothPen

# As a pen has them: 100 to the glass's height.
BULB, NECK, WIDEST, WALL = 43.5, 0.55, 15.8, 0.75
WIDTH = 43
AIR = mix(GROUND, "#8fb4e0", 0.1)
WOOD = mix(RED, INK, 0.22)
SAND = [
    *(mix(GOLD, WHITE, share) for share in (0, 0, 0.14, 0.28, 0.5)),
    *(mix(GOLD, RED, share) for share in (0.1, 0.2)),
    mix(GOLD, INK, 0.16),
]


def reach(from_neck: float) -> float:
    """Half the width of the hollow, so far above or below the neck."""
    along = min(abs(from_neck) / BULB, 1)
    swell = ((1 - math.cos(math.pi * min(along / 0.7, 1))) / 2) ** 0.78
    shoulder = math.sqrt(1 - (max(along - 0.66, 0) / 0.42) ** 2)
    return float(NECK + (WIDEST - NECK) * swell * shoulder)


class Glass:
    def __init__(self, height: int) -> None:
        self.grain = max(round(height / 260), 1)  # the side of one, in pixels
        step = 2 * self.grain
        self.size = width, height = int(height * WIDTH / 100) // step * step, height // step * step
        self.scale = height / 100
        self._middle = width / 2 / self.scale
        self.empty, self.packed = pygame.Surface(self.size), self._sand()
        self.empty.fill(AIR)
        front = self._front()
        for image in (self.empty, self.packed):
            image.blit(front, (0, 0))

    def _sand(self) -> pygame.Surface:
        across, down = (side // self.grain for side in self.size)
        inks = [bytes.fromhex(colour[1:]) for colour in SAND]
        grains = b"".join(random.Random(1).choices(inks, k=across * down))
        sand = pygame.Surface(self.size)
        small = pygame.image.frombuffer(grains, (across, down), "RGB")
        sand.blit(pygame.transform.scale(small, self.size), (0, 0))
        return sand

    def _front(self) -> pygame.Surface:
        """All but the hollow, through which the sand shows."""
        pen, middle = SmoothPen(*self.size, GROUND, 2), self._middle
        pen.box(GROUND, 0, 0, 2 * middle + 1, 101)
        for side in (-1, 1):
            self._pillar(pen, middle + side * 18.9)
        pen.shape(mix(GROUND, CREAM, 0.62), self._outline(1, WALL))
        pen.shape(mix(GROUND, CREAM, 0.25), self._outline(1, WALL * 0.45))
        for n in range(10):  # darker towards the wall, which makes it round
            pen.shape(f"{GROUND}{round(84 * (1 - n / 9) ** 2):02x}", self._outline(1 - n * 0.05))
        for side in (-1, 1):  # it looks the same when it has been turned over
            self._gleam(pen, side, 17, 39, 0.8, 1.5)
            self._gleam(pen, -side, -35, -24, 0.87, 0.6)
            for colour, wide, far, thick in (
                (mix(GOLD, INK, 0.25), 26, 43.2, 1.2),
                (WOOD, 42, 44.2, 4.2),
                (mix(WOOD, WHITE, 0.14), 40.6, 44.9, 1),
                (GOLD, 38, 48.4, 1.3),
            ):
                top = 50 + side * (far + thick / 2) - thick / 2
                pen.box(colour, middle - wide / 2, top, wide, thick, min(thick / 2, 1.4))
        return pen.image()

    def _outline(self, share: float, more: float = 0) -> list[tuple[float, float]]:
        heights = [BULB * n / 60 for n in range(-60, 61)]
        return [
            (self._middle + side * (reach(y) * share + more), 50 + side * y)
            for side in (-1, 1)
            for y in heights
        ]

    def _gleam(self, pen: Pen, side: int, near: int, far: int, out: float, wide: float) -> None:
        def edge(n: int, inner: bool) -> tuple[float, float]:
            y = near + (far - near) * n / 20
            x = reach(y) * out - inner * wide * math.sin(math.pi * n / 20)
            return self._middle + side * x, 50 + side * y

        points = [edge(n, False) for n in range(21)] + [edge(n, True) for n in range(20, -1, -1)]
        pen.shape(WHITE + "78", points)

    @staticmethod
    def _pillar(pen: Pen, x: float) -> None:
        pen.box(mix(GOLD, INK, 0.42), x - 0.65, 4, 1.3, 92)
        pen.box(mix(GOLD, INK, 0.12), x - 0.25, 4, 0.5, 92)
        for y, radius in ((7.4, 1.4), (10, 0.95), (47.4, 0.95), (50, 1.5)):
            for at in (y, 100 - y):
                pen.disc(mix(GOLD, INK, 0.12), x, at, radius)

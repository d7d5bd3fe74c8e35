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


_WALL = [(reach(BULB * n / 30), BULB * n / 30) for n in range(31)]


class Glass:
    def __init__(self, height: int) -> None:
        self.grain = max(round(height / 260), 1)  # the side of one, in pixels
        step = 2 * self.grain
        self.size = width, height = int(height * WIDTH / 100) // step * step, height // step * step
        self.scale = height / 100
        self._middle = width / 2 / self.scale
        self.empty, self.packed = pygame.Surface(self.size), self._sand()
        self.empty.fill(AIR)
        top = self._front()
        bottom = pygame.transform.flip(top, True, True)  # it looks the same when turned over
        for image in (self.empty, self.packed):
            image.blits([(top, (0, 0)), (bottom, (0, height // 2))])

    def _sand(self) -> pygame.Surface:
        across, down = (side // self.grain for side in self.size)
        picks, grains = random.Random(1).randbytes(across * down), bytearray(3 * across * down)
        inks = b"".join(bytes.fromhex(colour[1:]) for colour in SAND) * (256 // len(SAND))
        for channel in range(3):
            grains[channel::3] = picks.translate(inks[channel::3])
        small = pygame.image.frombuffer(grains, (across, down), "RGB")
        sand = pygame.Surface(self.size)
        sand.blit(pygame.transform.scale(small, self.size), (0, 0))
        return sand

    def _front(self) -> pygame.Surface:
        """The upper half of all but the hollow, through which the sand shows."""
        (width, height), middle = self.size, self._middle
        pen = SmoothPen(width, height // 2, GROUND, 2, tall=50)
        pen.box(GROUND, 0, 0, 2 * middle + 1, 51)
        for side in (-1, 1):
            self._pillar(pen, middle + side * 18.9)
        pen.shape(mix(GROUND, CREAM, 0.62), self._outline(1, WALL))
        pen.shape(mix(GROUND, CREAM, 0.25), self._outline(1, WALL * 0.45))
        for n in range(10):  # darker towards the wall, which makes it round
            pen.shape(f"{GROUND}{round(84 * (1 - n / 9) ** 2):02x}", self._outline(1 - n * 0.05))
        self._gleam(pen, -1, 17, 39, 0.8, 1.5)
        self._gleam(pen, 1, -35, -24, 0.87, 0.6)
        for colour, wide, far, thick in (
            (mix(GOLD, INK, 0.25), 26, 43.2, 1.2),
            (WOOD, 42, 44.2, 4.2),
            (mix(WOOD, WHITE, 0.14), 40.6, 44.9, 1),
            (GOLD, 38, 48.4, 1.3),
        ):
            pen.box(colour, middle - wide / 2, 50 - far - thick, wide, thick, min(thick / 2, 1.4))
        return pen.image()

    def _outline(self, share: float, more: float = 0) -> list[tuple[float, float]]:
        return [
            (self._middle + side * (across * share + more), 50 - up)
            for side in (-1, 1)
            for across, up in _WALL[::side]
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
        pen.box(mix(GOLD, INK, 0.42), x - 0.65, 4, 1.3, 47)
        pen.box(mix(GOLD, INK, 0.12), x - 0.25, 4, 0.5, 47)
        for y, radius in ((7.4, 1.4), (10, 0.95), (47.4, 0.95), (50, 1.5)):
            pen.disc(mix(GOLD, INK, 0.12), x, y, radius)

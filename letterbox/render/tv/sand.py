"""The sand, as a function of the glass's length and the time left.

The grains leave the top in one fixed order, which sinks a crater, and land in another, which builds
a cone a slide at a time. The share that has landed is the share of the time that has run.
"""

import math
import random

import pygame

from letterbox.picture.inks import GROUND
from letterbox.picture.table import Sand
from letterbox.render.tv.glass import BULB, SAND, Glass, reach

TURN_MS = 600
FALL_MS = 350  # from the neck to the heap
FULL_TO = 31  # of the bulb's height
SLOPE = 0.6
SAMPLE = 23  # one place in so many is enough to find the sand's level in a turn
SLIDING, SLIDE_MS = 12, 700
STREAM_FRAMES, STREAM_MS = 12, 400

Cell = tuple[int, int, int, int]


class SandGlass:
    """`move` brings it to an instant, and says which parts of its area must be drawn again."""

    def __init__(self, place: pygame.Rect) -> None:
        self._glass = glass = Glass(min(place.height, round(place.width * 2.32)))
        self.area = pygame.Rect((0, 0), glass.size)
        self.area.center = place.center
        self.swept = self.area.inflate(self.area.width // 5, 0)  # as it turns
        self._middle, self._neck = (side // 2 for side in glass.size)
        hollow = self._hollow()
        top = [cell for cell in hollow if 0 < self._neck - cell[1] <= FULL_TO * glass.scale]
        self.leaving = sorted(top, key=self._leaves)
        self._sample = [cell for cell in hollow if cell[1] < self._neck][::SAMPLE]
        bottom = (cell for cell in hollow if cell[1] >= self._neck)
        self.landing = sorted(bottom, key=self._lands)[: len(top)]
        self._stream = [self._draw_stream(frame) for frame in range(STREAM_FRAMES)]
        self._heaps = glass.empty.copy()
        self._gone, self.landed = len(top), 0
        self._floor = self._neck + round(BULB * glass.scale)
        self._surface: dict[int, int] = {}  # the top of the heap, in each column
        self._over: list[tuple[pygame.Surface, pygame.Rect, pygame.Rect | None]] = []
        self._turning: pygame.Surface | None = None
        self._grain = pygame.Surface((glass.grain + 1,) * 2)
        self._grain.fill(SAND[4])
        self._stirred: list[pygame.Rect] = []

    def move(self, sand: Sand, now: int) -> list[pygame.Rect]:
        length, left, grains = max(sand.length, 1), sand.left(now), len(self.leaving)
        run, falling = length - left, sand.ends is not None and left > 0
        turn, fall = min(TURN_MS, length // 8), min(FALL_MS, length // 8)
        changed, self._over, self._stirred = self._stirred, [], []
        if falling and run < turn:
            self._turning, self._stirred = self._turned(run / turn), [self.swept]
            return self._stirred
        self._turning = None
        if falling:  # what the turn held up pours at twice the rate
            run = min(run, 2 * (run - turn))
        gone = min(grains * run // (length - fall * falling), grains)
        changed += self._settle(gone, grains * run // length)
        if falling:
            self._pour(now, min(run / 2 / fall, 1), max(1 - left / fall, 0))
        return _joined(changed + self._stirred)

    def draw(self, canvas: pygame.Surface) -> None:
        if self._turning:
            canvas.blit(self._turning, self._turning.get_rect(center=self.area.center))
        else:
            canvas.blit(self._heaps, self.area)
            canvas.blits(self._over, False)  # type: ignore[arg-type]

    # The heaps

    def _hollow(self) -> list[Cell]:
        """Every place that a grain can be seen in."""
        grain, scale = self._glass.grain, self._glass.scale
        cells: list[Cell] = []
        for y in range(0, self._glass.size[1], grain):
            if (far := abs(y + grain / 2 - self._neck) / scale) < BULB:
                half = math.ceil(reach(far) * scale / grain + 0.5) * grain
                xs = range(self._middle - half, self._middle + half, grain)
                cells += [(x, y, grain, grain) for x in xs]
        return cells

    def _leaves(self, cell: Cell) -> tuple[float, int, float]:
        """The surface is level at first, and the crater deepens."""
        across, up = cell[0] + cell[2] / 2 - self._middle, self._neck - cell[1]
        sunk = FULL_TO * self._glass.scale - up
        hollowed = 0.45 * abs(across) * min(sunk / (7 * self._glass.scale), 1)
        return self._in_slides(sunk + hollowed, across)

    def _lands(self, cell: Cell) -> tuple[float, int, float]:
        across = cell[0] + cell[2] / 2 - self._middle
        return self._in_slides(SLOPE * math.hypot(across, self._glass.scale) - cell[1], across)

    def _in_slides(self, depth: float, across: float) -> tuple[float, int, float]:
        """A layer one grain deep spreads from the middle, down one side and then the other."""
        return depth // self._glass.grain, across > 0, abs(across)

    def _settle(self, gone: int, landed: int) -> list[pygame.Rect]:
        empty, packed, changed = self._glass.empty, self._glass.packed, []
        for cells, image in (
            (self.leaving[self._gone : gone], empty),
            (self.leaving[gone : self._gone], packed),
            (self.landing[self.landed : landed], packed),
            (self.landing[landed : self.landed], empty),
        ):
            if cells:
                self._heaps.blits([(image, cell, cell) for cell in cells], False)
                changed.append(pygame.Rect(cells[0]).unionall(cells).move(self.area.topleft))
        if landed < self.landed:
            self._surface, self.landed = {}, 0
        self._surface.update(cell[:2] for cell in self.landing[self.landed : landed])
        self._gone, self.landed = gone, landed
        return changed

    # What is in motion

    def _pour(self, now: int, head: float, tail: float) -> None:
        """The stream's two ends are given as shares of the time that a grain takes to fall."""
        grain, (x, y) = self._glass.grain, self.area.topleft
        drop = self._surface.get(self._middle, self._floor) - self._neck
        stream = self._stream[now * STREAM_FRAMES // STREAM_MS % STREAM_FRAMES]
        top, foot = int(drop * tail**2), int(drop * head**2)
        part = pygame.Rect(0, top, stream.get_width(), foot - top)
        place = part.move(x + self._middle - part.width // 2, y + self._neck)
        self._over, self._stirred = [(stream, place, part)], [place]
        grains = []
        for n in range(SLIDING if head == 1 else 0):
            lap, ms = divmod(now + n * SLIDE_MS // SLIDING, SLIDE_MS)
            far = (4 + (lap * 7 + n * 5) % 8) * self._glass.scale * ms / SLIDE_MS
            column = self._middle + (1, -1)[n % 2] * round(far / grain) * grain
            if column in self._surface:
                hop = grain * (1 + (ms // 70 + n) % 2)
                at = self._grain.get_rect(topleft=(x + column, y + self._surface[column] - hop))
                self._over.append((self._grain, at, None))
                grains.append(at)
        if grains:
            self._stirred.append(grains[0].unionall(grains))

    def _draw_stream(self, frame: int) -> pygame.Surface:
        """Each grain gathers speed, so the stream thins as it falls."""
        grain, scale = self._glass.grain, self._glass.scale
        stream = pygame.Surface((round(1.8 * scale) // 2 * 2, round(BULB * scale)))
        stream.set_colorkey(0)
        chance, width = random.Random(2), stream.get_width()
        for _ in range(150):
            fallen = (chance.random() + frame / STREAM_FRAMES) % 1
            aside = chance.triangular(-1, 1) * (0.5 + 0.5 * fallen)
            x = (width - grain) / 2 * (1 + aside)
            y = stream.get_height() * fallen * (0.3 + 0.7 * fallen)
            stream.fill(chance.choice(SAND), (round(x), y, grain, grain * (1 + fallen)))
        return stream

    def _turned(self, share: float) -> pygame.Surface:
        """The spent glass, part of the way over, with its sand sliding to what is now the top."""
        glass, (width, height) = self._glass, self._glass.size
        tilt = math.pi * (1 + math.cos(math.pi * share)) / 2  # still to turn
        lag = math.pi * (tilt / math.pi) ** 0.75
        down = pygame.Vector2(-math.sin(lag), math.cos(lag))
        depths = sorted((down.dot(cell[:2]) for cell in self._sample), reverse=True)
        level = down * depths[len(self.leaving) // SAMPLE]
        along = down.rotate(90) * 2 * height
        sand = glass.packed.copy()
        air = [
            level - along,
            level + along,
            level + along - down * height,
            level - along - down * height,
        ]
        pygame.draw.polygon(sand, 0, air)
        sand.set_colorkey(0)
        image = glass.empty.copy()
        image.blit(sand, (0, 0), (0, 0, width, self._neck))
        image.set_colorkey(GROUND)
        clear = pygame.Surface(glass.size, pygame.SRCALPHA)
        clear.blit(image, (0, 0))
        cos, sin = abs(math.cos(tilt)), math.sin(tilt)
        zoom = min(
            self.swept.width / (width * cos + height * sin), height / (height * cos + width * sin)
        )
        return pygame.transform.rotozoom(clear, math.degrees(tilt), zoom)


def _joined(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """Two that are much the same area become one."""
    joined: list[pygame.Rect] = []
    for area in areas:
        for other in joined:
            both = other.union(area)
            if both.w * both.h <= other.w * other.h + area.w * area.h + 1500:
                other.update(both)
                break
        else:
            joined.append(area.copy())
    return joined

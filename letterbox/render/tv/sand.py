"""The sand, as a function of the glass's length and the time left.

The grains leave the top in one fixed order, which sinks a crater, and land in another, which builds
a cone a slide at a time. The share that has landed is the share of the time that has run.
"""

import math
import random
from functools import cache

import pygame

from letterbox.picture.inks import GROUND
from letterbox.picture.table import Sand
from letterbox.render.tv.glass import BULB, SAND, Glass, reach

TURN_MS, TURN_FRAMES = 600, 18
FALL_MS = 350  # from the neck to the heap
FULL_TO = 31  # of the bulb's height
SLOPE = 0.6
SAMPLE = 23  # one place in so many is enough to find the sand's level in a turn
SLIDING, SLIDE_MS, LAPS = 12, 700, 8
SLIDE_STEP_MS = 28
SLIDE_STEPS = LAPS * SLIDE_MS // SLIDE_STEP_MS
STREAM_FRAMES, STREAM_MS = 12, 400

Cell = tuple[int, int]  # the top left corner of a grain's place


class SandGlass:
    """`move` brings it to an instant, and says which parts of its area must be drawn again."""

    def __init__(self, place: pygame.Rect) -> None:
        self._glass = glass = Glass(min(place.height, round(place.width * 2.32)))
        self.area = pygame.Rect((0, 0), glass.size)
        self.area.center = place.center
        self.swept = self.area.inflate(self.area.width // 5, 0)  # as it turns
        self._middle, self._neck = (side // 2 for side in glass.size)
        self._brim = self._neck - int(FULL_TO * glass.scale) // glass.grain * glass.grain
        upper, lower = self._hollow()
        self.leaving = self._leaving([cell for cell in upper if cell[1] >= self._brim])
        self.landing = self._landing(lower)[: len(self.leaving)]
        self._sample = upper[::SAMPLE]
        self._stream = self._draw_stream()
        self._turned, self._sliding = cache(self._draw_turned), cache(self._find_sliding)
        self._heaps = glass.empty.copy()
        self._gone, self.landed = len(self.leaving), 0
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
            self._turning, self._stirred = self._turned(TURN_FRAMES * run // turn), [self.swept]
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
            return
        canvas.blit(self._heaps, self.area)
        if canvas.get_clip().collidelist(self._stirred) >= 0:
            canvas.blits(self._over, False)  # type: ignore[arg-type]

    # The heaps

    def _hollow(self) -> tuple[list[Cell], list[Cell]]:
        """Every place that a grain can be seen in, above the neck and below it.

        They are in the order that one layer slides: from the middle, down each side in turn.
        """
        grain, scale, middle, neck = self._glass.grain, self._glass.scale, self._middle, self._neck
        halves = {
            up: math.ceil(reach(far) * scale / grain + 0.5) * grain
            for up in range(0, neck, grain)
            if (far := (up + grain / 2) / scale) < BULB
        }
        outs = range(0, max(halves.values()), grain)
        heights = [[up for up, half in halves.items() if out < half] for out in outs]
        xs = [middle - grain - out for out in outs] + [middle + out for out in outs]
        columns = list(zip(xs, heights * 2, strict=True))
        upper = [(x, neck - grain - up) for x, ups in columns for up in ups]
        return upper, [(x, neck + up) for x, ups in columns for up in ups]

    def _leaving(self, cells: list[Cell]) -> list[Cell]:
        """The surface is level at first, and the crater deepens."""
        grain, scale = self._glass.grain, self._glass.scale
        axis, brim, deep = self._middle - grain / 2, self._neck - FULL_TO * scale, 7 * scale

        def layer(cell: Cell) -> float:
            sunk = cell[1] - brim
            hollowed = 0.45 * abs(cell[0] - axis) * (sunk / deep if sunk < deep else 1)
            return (sunk + hollowed) // grain

        return sorted(cells, key=layer)

    def _landing(self, cells: list[Cell]) -> list[Cell]:
        grain, scale, width = self._glass.grain, self._glass.scale, self._glass.size[0]
        drops = [SLOPE * math.hypot(x + grain / 2 - self._middle, scale) for x in range(width)]
        return sorted(cells, key=lambda cell: (drops[cell[0]] - cell[1]) // grain)

    def _settle(self, gone: int, landed: int) -> list[pygame.Rect]:
        """However many grains have moved, each column takes one strip."""
        glass, brim, grain, changed = self._glass, self._brim, self._glass.grain, []
        if gone < self._gone or landed < self.landed:
            self._heaps.blit(glass.empty, (0, 0))
            self._heaps.blit(glass.packed, (0, brim), (0, brim, glass.size[0], self._neck - brim))
            self._gone, self.landed, self._surface, changed = 0, 0, {}, [self.area]
        left, come = self.leaving[self._gone : gone], self.landing[self.landed : landed]
        for x, y in dict(left).items():
            self._heaps.blit(glass.empty, (x, brim), (x, brim, grain, y + grain - brim))
        for x, y in dict(come).items():
            depth = self._surface.get(x, glass.size[1]) - y
            self._heaps.blit(glass.packed, (x, y), (x, y, grain, depth))
            self._surface[x] = y
        self._gone, self.landed = gone, landed
        return changed + [self._around(cells) for cells in (left, come) if cells]

    def _around(self, cells: list[Cell]) -> pygame.Rect:
        (xs, ys), grain = zip(*cells, strict=True), self._glass.grain
        x, y = min(xs), min(ys)
        return pygame.Rect(x, y, max(xs) + grain - x, max(ys) + grain - y).move(self.area.topleft)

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
        for column, hop in self._sliding(now // SLIDE_STEP_MS % SLIDE_STEPS) if head == 1 else ():
            if level := self._surface.get(column):
                grains.append(pygame.Rect(x + column, y + level - hop, grain + 1, grain + 1))
        if grains:
            self._over += [(self._grain, at, None) for at in grains]
            self._stirred.append(grains[0].unionall(grains))

    def _find_sliding(self, step: int) -> list[tuple[int, int]]:
        """The column of each grain that runs down the cone, and how high it has hopped."""
        grain, found = self._glass.grain, []
        for n in range(SLIDING):
            lap, ms = divmod(step * SLIDE_STEP_MS + n * SLIDE_MS // SLIDING, SLIDE_MS)
            far = (4 + (lap * 7 + n * 5) % LAPS) * self._glass.scale * ms / SLIDE_MS
            column = self._middle + (1, -1)[n % 2] * round(far / grain) * grain
            found.append((column, grain * (1 + (ms // 70 + n) % 2)))
        return found

    def _draw_stream(self) -> list[pygame.Surface]:
        """Each grain gathers speed, so the stream thins as it falls."""
        grain, scale, chance = self._glass.grain, self._glass.scale, random.Random(2)
        width, height = round(1.8 * scale) // 2 * 2, round(BULB * scale)
        frames = [pygame.Surface((width, height)) for _ in range(STREAM_FRAMES)]
        for _ in range(150):
            start, aside = chance.random(), chance.triangular(-1, 1)
            colour = pygame.Color(chance.choice(SAND))
            for frame, stream in enumerate(frames):
                fallen = (start + frame / STREAM_FRAMES) % 1
                x = (width - grain) / 2 * (1 + aside * (0.5 + 0.5 * fallen))
                y = height * fallen * (0.3 + 0.7 * fallen)
                stream.fill(colour, (x + 0.5, y, grain, grain * (1 + fallen)))
        for stream in frames:
            stream.set_colorkey(0)
        return frames

    def _draw_turned(self, frame: int) -> pygame.Surface:
        """The spent glass, part of the way over, with its sand sliding to what is now the top."""
        glass, (width, height) = self._glass, self._glass.size
        tilt = math.pi * (1 + math.cos(math.pi * frame / TURN_FRAMES)) / 2  # still to turn
        lag = math.pi * (tilt / math.pi) ** 0.75
        down = pygame.Vector2(-math.sin(lag), math.cos(lag))
        depths = sorted(map(down.dot, self._sample), reverse=True)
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
        turned = pygame.transform.rotozoom(clear, math.degrees(tilt), zoom)
        opaque = pygame.Surface(turned.get_size())  # which is quicker to draw, at every turn
        opaque.fill(GROUND)
        opaque.blit(turned, (0, 0))
        return opaque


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

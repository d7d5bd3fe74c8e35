"""The sand glass. Every pixel is a function of the glass's length and the sand left.

Each pixel of sand is one grain. The grains leave the top in one fixed order, which sinks a crater,
and land in another, which builds a cone; the share that has landed is the share of time run.
"""

import math
from functools import cache
from itertools import accumulate
from operator import xor

from PIL import Image

from letterbox.render.oled.bitmap import TALL, Bitmap, Point, bitmap_of, dots, image_of

FRAME_MS = 33  # a falling grain drops one pixel a frame
TURN_FRAMES = 9
ROLL_FRAMES = 3
STREAM_SPACING = 3
CRATER_SLOPE = 0.5
CONE_SLOPE = 0.62
FULLNESS = 0.74
_LIT_GREYS = [0] * 71 + [255] * 185


class SandGlass:
    def __init__(self, width: int, height: int) -> None:
        self.size = (width, height)
        self._middle = width // 2
        self._neck = height // 2
        self._ends = 3 if height > 40 else 2  # rows of frame above and below the bulbs
        self._floor = height - self._ends - 1
        self._reach = cache(self._find_reach)
        inside = [
            (self._middle + dx, y)
            for y in range(self._ends + 1, self._floor)
            for dx in range(-self._reach(y), self._reach(y) + 1)
        ]
        top = [point for point in inside if point[1] < self._neck]
        brim = top[int(len(top) * (1 - FULLNESS))][1]
        self.leaving = sorted(
            (point for point in top if point[1] >= brim),
            key=lambda point: point[1] + CRATER_SLOPE * self._off_centre(point),
        )
        self.landing = sorted(
            (point for point in inside if point[1] > self._neck),
            key=lambda point: CONE_SLOPE * self._off_centre(point) - point[1],
        )[: len(self.leaving)]
        self._inside = set(inside)
        self._cones = self._grow_cone()
        # After each number of grains, the glass and its two heaps.
        falls = map(dots, zip(self.leaving, self.landing, strict=True))
        self._heaps = list(accumulate(falls, xor, initial=self._empty() | dots(self.leaving)))
        self._turning = cache(self._draw_turning)

    def fallen(self, length: int, left: int) -> int:
        return len(self.leaving) * (length - left) // length

    def draw(self, length: int, left: int, running: bool) -> Bitmap:
        gone = (length - left) // FRAME_MS
        if running and gone < TURN_FRAMES:
            return self._turning(gone)
        fallen = self.fallen(length, left)
        if not (running and left):
            return self._heaps[fallen]
        streamed = gone - TURN_FRAMES + STREAM_SPACING  # so that a grain shows at once
        return self._heaps[fallen] ^ self._moving(fallen, -(-left // FRAME_MS), streamed)

    def _moving(self, fallen: int, to_go: int, gone: int) -> Bitmap:
        """The stream and the grains rolling down the cone, `to_go` frames before the end."""
        middle, cone = self._middle, self._cones[fallen]
        drop = cone[middle] - self._neck
        if fallen == len(self.leaving) - 1 and to_go <= drop:
            # The last grain has left the top, and lands as the time runs out.
            points, heights = [self.leaving[-1]], range(to_go - 1, -1, -STREAM_SPACING)
        else:
            points, heights = [], range((to_go - 1) % STREAM_SPACING, drop, STREAM_SPACING)
        stream = 0  # as one column
        for up in heights:
            if drop - up <= gone + 1:
                stream |= 1 << drop - 1 - up
        for side, lag in ((-1, 0), (1, middle // 2)):
            x = middle + side * (1 + (gone // ROLL_FRAMES + lag) % middle)
            if gone >= drop and cone[x] < self._floor and (x, cone[x] - 2) in self._inside:
                points.append((x, cone[x] - 2))
        return stream << middle * TALL + self._neck ^ dots(points)

    def _grow_cone(self) -> list[bytes]:
        """The top row of the cone in each column, after each number of grains."""
        cone = bytearray([self._floor] * self.size[0])
        cones = [bytes(cone)]
        for x, y in self.landing:
            cone[x] = y
            cones.append(bytes(cone))
        return cones

    def _draw_turning(self, frame: int) -> Bitmap:
        """The spent glass, part way over, shrunk as needed to stay in its own place."""
        width, height = self.size
        angle = math.pi * (1 - math.cos(math.pi * (frame + 1) / (TURN_FRAMES + 1))) / 2
        cos, sin = math.cos(angle), math.sin(angle)
        zoom = max(abs(cos) + sin * height / width, abs(cos) + sin * width / height)
        a, b = cos * zoom, sin * zoom
        x, y = width / 2, height / 2
        turned = (
            image_of(self._heaps[-1], self.size)
            .convert("L")
            .transform(
                (width * 3, height * 3),
                Image.Transform.AFFINE,
                (a / 3, b / 3, x - a * x - b * y, -b / 3, a / 3, y + b * x - a * y),
            )
        )
        return bitmap_of(turned.reduce(3).point(_LIT_GREYS, "1"))

    def _find_reach(self, y: int) -> int:
        """How far either side of the middle the sand can lie in row `y`."""
        bulb = self._neck - self._ends - 1
        along = min((abs(y + 0.5 - self._neck) - 0.5) / bulb, 1)
        swell = (1 - math.cos(math.pi * min(along / 0.66, 1))) / 2
        shoulder = max(along - 0.72, 0) ** 2 * 3.6
        return round((self._middle - 2 - self._ends + 1) * (math.pow(swell, 0.85) - shoulder))

    def _off_centre(self, point: Point) -> float:
        # The small lean makes the two sides take turns.
        return abs(point[0] - self._middle + 0.1)

    def _empty(self) -> Bitmap:
        width, height = self.size
        lit = set()
        for y in range(height):
            from_end = min(y, height - 1 - y)
            if from_end < self._ends - 1:
                corner = from_end == 0 and self._ends > 2
                lit |= {(x, y) for x in range(corner, width - corner)}
                continue
            if self._ends > 2:
                lit |= {(0, y), (width - 1, y)}
            # The wall stands a pixel clear of the sand, and is unbroken where it slopes.
            outer = max(self._reach(y), max(self._reach(y - 1), self._reach(y + 1)) - 1)
            for dx in range(self._reach(y) + 2, outer + 3):
                lit |= {(self._middle - dx, y), (self._middle + dx, y)}
        return dots((x, y) for x, y in lit if 0 <= x < width)

"""Draws a view at an instant. Text is kept from frame to frame, and only what moves is redrawn."""

from functools import cache, cached_property, lru_cache

from letterbox.games.glass import SECOND
from letterbox.picture.light import Light
from letterbox.render.oled.bitmap import Bitmap, bitmap_of, block, dots, moved, upside_down
from letterbox.render.oled.counters import part_way, passing_ends
from letterbox.render.oled.font import SMALL
from letterbox.render.oled.layout import lay_out, shows_glass
from letterbox.render.oled.parts import part_at
from letterbox.render.oled.sand import FRAME_MS, SandGlass
from letterbox.render.oled.shape import BODY_TOP, CHIP, SHAPES, WIDTH
from letterbox.render.oled.text import Box, Label
from letterbox.render.oled.two_clocks import frame
from letterbox.render.oled.view import View

RIM = 5  # the radius of a counter in the air


class Painter:
    def __init__(self, height: int = 64) -> None:
        self._shape = SHAPES[height]
        self._whole = block(0, 0, WIDTH, height)
        self._glass_in: tuple[View | None, bool] = None, False
        self._text_of: tuple[View, str] | None = None
        self._text = 0

    @cached_property
    def _glass(self) -> SandGlass:
        return SandGlass(self._shape.glass.width, self._shape.glass.height)

    def draw(self, view: View, now: int) -> Bitmap:
        if view.light is Light.BLANK:
            return 0
        if view.in_parts:
            view, _ = part_at(view, self._shape, now)
        view, counter = part_way(view, self._shape, now)
        if (text_of := (view, view.time_shown(now))) != self._text_of:
            self._text_of, self._text = text_of, self._draw_text(*text_of) & self._whole
        bitmap = self._text
        if (sand := view.sand) and self._shows_glass(view):
            bitmap |= self._glass.draw(sand.length, sand.left(now), sand.ends is not None)
        if counter and not view.call:
            bitmap = _with_counter(bitmap, *counter) & self._whole
        if view.inverse:
            bitmap ^= self._whole
        return upside_down(bitmap, self._shape.height) if view.upside_down else bitmap

    def next_frame(self, view: View, now: int) -> int | None:
        """When the picture next changes by itself."""
        if view.light is Light.BLANK or view.call:
            return None
        if view.in_parts and (turns := part_at(view, self._shape, now)[1]):
            return min(turns, self._next_tick(view, now) or turns)
        return self._next_tick(view, now)

    def _next_tick(self, view: View, now: int) -> int | None:
        if view.watch and view.watch.began is not None:
            return now + SECOND - (now - view.watch.began) % SECOND
        ends = view.sand.ends if view.sand else None
        for each in view.clocks:
            if tenth := each.tenth_after(now):
                return tenth
        if ends is not None and now < ends:
            # Frames are counted back from the deadline, so that one falls exactly on it.
            return now + (ends - now - 1) % (FRAME_MS if self._shows_glass(view) else SECOND) + 1
        return now + FRAME_MS if now < passing_ends(view) else None

    def _shows_glass(self, view: View) -> bool:
        """Asked twice for every frame of the sand."""
        if view is not self._glass_in[0]:
            self._glass_in = view, shows_glass(view)
        return self._glass_in[1]

    def _draw_text(self, view: View, digits: str) -> Bitmap:
        bitmap = 0
        for label in lay_out(view, self._shape, digits):
            text, face, x, baseline, inverse = label
            ink = face.ink(text, x, baseline)
            bitmap = (bitmap | block(*strip_behind(label))) & ~ink if inverse else bitmap | ink
        if view.clocks and not view.call:
            bitmap |= _outline(frame(view, self._shape))
        if view.call or view.large_print:
            return bitmap
        if view.sketch and view.paragraph and self._shape.tall:
            from letterbox.render.oled.sketches import sketch

            bitmap |= moved(bitmap_of(sketch(view.sketch)), 0, BODY_TOP + 1)
        if view.place and not (view.sand or view.watch or view.board or view.paragraph):
            index, count = view.place
            track = self._shape.body_height - 1
            thumb = max(track // count, 3)
            top = BODY_TOP + (track - thumb) * index // max(count - 1, 1)
            bitmap |= _track(track) | block(WIDTH - 2, top, 2, thumb)
        if view.border:
            bitmap |= _outline(Box(0, 0, WIDTH, self._shape.height))
        return bitmap


@lru_cache(16)
def strip_behind(label: Label) -> Box:
    """What is lit, for one that is dark on light."""
    text, face, x, baseline, _ = label
    extent = face.measure(text)
    width = max(extent.width + (2 if face is SMALL else 4), CHIP)
    rise = 7 if face is SMALL else extent.rise + 1
    return Box(x - (width - extent.width) // 2, baseline - rise, width, rise + max(extent.drop, 1))


@cache
def _track(height: int) -> Bitmap:
    return dots((WIDTH - 1, y) for y in range(BODY_TOP, BODY_TOP + height, 2))


def _outline(box: Box) -> Bitmap:
    x, y, width, height = box
    return block(*box) ^ block(x + 1, y + 1, width - 2, height - 2)


def _with_counter(bitmap: Bitmap, x: int, y: int) -> Bitmap:
    """A ring, with a dark rim to lift it off the text behind."""
    rim, ring = (
        moved(each, x - RIM, y - RIM) for each in (_disc(RIM), _disc(4) ^ _disc(2) ^ _disc(1))
    )
    return bitmap & ~rim | ring


@cache
def _disc(radius: int) -> Bitmap:
    """About the point (RIM, RIM)."""
    near = range(-radius, radius + 1)
    inside = ((x, y) for x in near for y in near if x * x + y * y <= radius * (radius + 0.8))
    return dots((RIM + x, RIM + y) for x, y in inside)

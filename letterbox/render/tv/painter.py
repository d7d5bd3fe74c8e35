"""Keeps a canvas true to the picture of the table, redrawing only what has changed."""

import pygame

from letterbox.picture.inks import DIMMED, GROUND
from letterbox.picture.light import Light
from letterbox.picture.table import Sand, TablePicture
from letterbox.render.tv import flying
from letterbox.render.tv.layout import Layout, Readings, clock_of, lay_out, next_tick, readings
from letterbox.render.tv.payments import Paying
from letterbox.render.tv.pieces import Area, Piece
from letterbox.render.tv.sand import SandGlass

FRAME_MS = 33


class Painter:
    """Each frame is worked out from the time, so one that is late is dropped and not made up.

    painter = Painter((1280, 720))
    changed = painter.paint(picture, now)  # areas of painter.canvas
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self.canvas = pygame.Surface(size)
        self.start_afresh()

    def start_afresh(self) -> None:
        self.layout = Layout([], [], None, {}, 1)
        self.due: int | None = None  # when to paint again, if the picture stays the same
        self.glass: SandGlass | None = None  # None while it is not shown
        self._glasses: dict[Area, SandGlass] = {}
        self._picture: TablePicture | None = None
        self._readings: Readings | None = None
        self._paying = Paying(None)
        self._tick: int | None = None
        self._won_at: int | None = None
        self.flying: list[Piece] = []
        self._pieces: list[Piece] = []
        self._areas: list[pygame.Rect] = []

    def shows(self, picture: TablePicture, now: int) -> bool:
        """Whether there is nothing to paint."""
        return picture is self._picture and (self.due is None or now < self.due)

    def paint(self, picture: TablePicture, now: int) -> list[pygame.Rect]:
        before, self._picture = self._picture, picture
        changed: list[pygame.Rect] = []
        if picture is not before:
            self._take(picture, before, now)
        if not before or before.light is not picture.light:
            changed.append(self.canvas.get_rect())
        if picture.light is Light.BLANK:
            self.due = None
            return [self.canvas.fill("black") for _ in changed]
        paying = now < self._paying.ends + FRAME_MS or bool(self._readings and self._readings.news)
        if picture is not before or paying or now >= (self._tick or now + 1):
            changed += self._lay_out(picture, now)
        clock, frame = clock_of(picture), None
        if self.glass and isinstance(clock, Sand):
            changed += self.glass.move(clock, now)
            if clock.ends is not None and now < clock.ends:
                frame = now + (clock.ends - now - 1) % FRAME_MS + 1  # one falls on the deadline
        celebrating = self._won_at is not None and now < self._won_at + flying.CONFETTI_MS
        if now < self._paying.ends or celebrating:
            frame = frame or now + FRAME_MS
        if self.flying or now < self._paying.ends or celebrating:
            changed += self._fly(now)
        self.due = frame or self._tick
        return self.redraw(changed)

    def _take(self, picture: TablePicture, before: TablePicture | None, now: int) -> None:
        self._readings = None
        if not before or before.paid != picture.paid:
            self._paying = Paying(picture.paid)
        if not (picture.game and picture.game.winners):
            self._won_at = None
        elif picture.content.winners and self._won_at is None:
            self._won_at = now
        elif not picture.content.winners and self._won_at is not None:
            self._won_at = now - flying.CONFETTI_MS  # the table has moved on

    def _lay_out(self, picture: TablePicture, now: int) -> list[pygame.Rect]:
        self._tick = next_tick(picture, now)
        if (read := readings(picture, self._paying, now)) == self._readings:
            return []
        old, self._readings = self.layout, read
        self.layout = new = lay_out(picture, read, self.canvas.get_size())
        changed = [pygame.Rect(piece.area) for piece in set(old.pieces) ^ set(new.pieces)]
        if new.glass != old.glass:
            if new.glass and new.glass not in self._glasses:
                self._glasses[new.glass] = SandGlass(pygame.Rect(new.glass))
            changed += [glass.swept for glass in self._glasses.values()]
            self.glass = self._glasses[new.glass] if new.glass else None
        self._gather()
        return changed

    def _fly(self, now: int) -> list[pygame.Rect]:
        size, flown = self.canvas.get_size(), self.flying
        self.flying = list(flying.counters(self._paying, self.layout, size, now))
        self.flying += flying.cards(self._paying, self.layout, now)
        if self._won_at is not None:
            self.flying += flying.confetti(size, self.layout.point, now - self._won_at)
        self._gather()
        return [pygame.Rect(piece.area) for piece in (*flown, *self.flying)]

    def _gather(self) -> None:
        self._pieces = self.layout.pieces + self.flying
        self._areas = [pygame.Rect(piece.area) for piece in self._pieces]

    def redraw(self, changed: list[pygame.Rect]) -> list[pygame.Rect]:
        canvas, whole, drawn = self.canvas, self.canvas.get_rect(), list[pygame.Rect]()
        dim = self._picture and self._picture.light is Light.DIM
        for area in sorted(changed, key=lambda area: -area.w * area.h):
            if not (area := area.clip(whole)) or any(done.contains(area) for done in drawn):
                continue
            canvas.set_clip(area)
            canvas.fill(GROUND)
            if self.glass and self.glass.swept.colliderect(area):
                self.glass.draw(canvas)
            for at in area.collidelistall(self._areas):
                canvas.blit(self._pieces[at].image, self._areas[at])
            if dim:
                canvas.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            drawn.append(area)
        canvas.set_clip(None)
        return drawn

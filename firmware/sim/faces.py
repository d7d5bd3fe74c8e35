"""The two things that the window can show: the box's lid, and the large picture."""

from typing import Protocol

import pygame

from firmware.sim.keys import WHILE_TYPING
from firmware.sim.lid import SIZE, Lid
from firmware.sim.live import Show
from letterbox.controls import Button
from letterbox.frozen import replace
from letterbox.render.tv.fallback import GuardedPainter

LEAST = (300, 180)  # a smaller window shows a corner of this


class Face(Protocol):
    def draw(self, surface: pygame.Surface, whole: bool) -> list[pygame.Rect]:
        """Gives the areas that have changed."""

    def click(self, x: int, y: int) -> tuple[Button | None, int]:
        """Types the card that is there; or gives what to press, after so many steps in a list."""

    def press(self, button: Button, down: bool, finger: str) -> None: ...


class LidFace:
    """It has only the parts that the build has."""

    def __init__(self, show: Show) -> None:
        self._show, self.lid = show, Lid(show.wires)
        self._drawn: object = None
        self._place = pygame.Rect((0, 0), SIZE)

    def draw(self, surface: pygame.Surface, whole: bool) -> list[pygame.Rect]:
        wires = self._show.wires
        down = [*map(wires.is_down, wires.buttons)]
        typing = self._show.look()[0].spelling
        look = wires.panel.bytes_sent, wires.lamps(), wires.tone(), down, typing
        if look == self._drawn and not whole:
            return []
        self._drawn, self._place.center = look, surface.get_rect().center
        lid = pygame.Surface(SIZE)
        self.lid.draw(lid, wires.seen(), typing)
        changed = [surface.fill("black")] if whole else []
        return [*changed, surface.blit(lid, self._place)]

    def click(self, x: int, y: int) -> tuple[Button | None, int]:
        return self.lid.button_at(x - self._place.x, y - self._place.y), 0

    def press(self, button: Button, down: bool, finger: str) -> None:
        self._show.push(button, down)


class LargeFace:
    """It is a whole box, with a button for everything."""

    def __init__(self, show: Show) -> None:
        self._show = show
        self.painter = GuardedPainter(LEAST)

    def draw(self, surface: pygame.Surface, whole: bool) -> list[pygame.Rect]:
        size = max(surface.get_width(), LEAST[0]), max(surface.get_height(), LEAST[1])
        if self.painter.canvas.get_size() != size:
            self.painter = GuardedPainter(size)
        picture, now = self._show.look()
        if picture.spelling:  # R, T and M are then letters like any other
            hints = zip(picture.hints, WHILE_TYPING.values(), strict=True)
            ready, time, menu = (hint and f"{hint} ({key})" for hint, key in hints)
            picture = replace(picture, hints=(ready, time, menu))
        painter, changed = self.painter, []
        if not painter.shows(picture, now):
            changed = painter.paint(picture, now)
        areas = [surface.get_rect()] if whole else changed
        return [surface.blit(painter.canvas, area, area) for area in areas]

    def click(self, x: int, y: int) -> tuple[Button | None, int]:
        for area, button, steps, letter in self.painter.layout.targets:
            if pygame.Rect(area).collidepoint(x, y):
                if letter:
                    self._show.type_letter(letter)
                return button, steps
        return None, 0

    def press(self, button: Button, down: bool, finger: str) -> None:
        self._show.press(button, down, finger)

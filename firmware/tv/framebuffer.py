"""Copying a canvas to the kernel's framebuffer, which needs no desktop and no graphics driver."""

import mmap
from collections.abc import Iterable
from pathlib import Path

import pygame

from firmware.tv.geometry import DEVICE, MASKS, Geometry

MOST_ROWS = 1200  # on a screen with more, each pixel is drawn once and sent several times
STRIPS = 8


class Framebuffer:
    """Raises `OSError` if the screen cannot be used."""

    def __init__(self, root: Path, geometry: Geometry) -> None:
        width, height, bits, self._stride, _ = self.geometry = geometry
        if bits not in MASKS:
            raise OSError(f"its colours have {bits} bits, not 16, 24 or 32")
        self._zoom = -(-height // MOST_ROWS)
        self.size = width // self._zoom, height // self._zoom  # of the canvas
        self._shadow = pygame.Surface((width, height), 0, bits, (*MASKS[bits], 0))
        with (root / DEVICE).open("r+b", buffering=0) as device:
            self._memory = mmap.mmap(device.fileno(), self._stride * height)
        self._strip = 0

    def send(self, canvas: pygame.Surface, areas: Iterable[pygame.Rect]) -> None:
        self._copy([self._convert(canvas, area) for area in areas])

    def refresh(self) -> None:
        """Send one more strip again, in case the kernel has printed on it."""
        width, height = self._shadow.get_size()
        top, bottom = (height * n // STRIPS for n in (self._strip, self._strip + 1))
        self._copy([pygame.Rect(0, top, width, bottom - top)])
        self._strip = (self._strip + 1) % STRIPS

    def close(self) -> None:
        self._memory.close()

    def _convert(self, canvas: pygame.Surface, area: pygame.Rect) -> pygame.Rect:
        """To the screen's own size and colours. Gives where it is in the shadow."""
        if self._zoom == 1:
            return self._shadow.blit(canvas, area, area)
        place = pygame.Rect([n * self._zoom for n in area])
        return self._shadow.blit(pygame.transform.scale(canvas.subsurface(area), place.size), place)

    def _copy(self, areas: list[pygame.Rect]) -> None:
        """pygame cannot wrap memory as 16-bit pixels, so both sides are taken for 8-bit ones."""
        shadow, height, depth = self._shadow, self.geometry.height, self._shadow.get_bytesize()
        source = pygame.image.frombuffer(shadow.get_buffer(), (shadow.get_pitch(), height), "P")
        screen = pygame.image.frombuffer(memoryview(self._memory), (self._stride, height), "P")
        for x, y, width, rows in areas:
            screen.blit(source, (x * depth, y), (x * depth, y, width * depth, rows))

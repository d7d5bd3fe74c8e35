"""A picture is a list of pieces. Two lists can be compared, so only what differs is redrawn."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import pygame

from letterbox.picture.inks import CREAM, WHITE
from letterbox.render.tv.lettering import drawable, font, width_of
from letterbox.render.tv.pen import SmoothPen

Area = tuple[int, int, int, int]  # as a pygame.Rect, which cannot be hashed


class Words(NamedTuple):
    text: str
    size: int
    bold: bool
    colour: str


class Plate(NamedTuple):
    width: int
    height: int
    corner: int
    colour: str


class Figure(NamedTuple):
    size: int
    draw: Callable[..., None]  # is given a pen, and the details
    details: tuple[object, ...] = ()


Look = Words | Plate | Figure


@dataclass(frozen=True)
class Piece:
    look: Look
    area: Area
    image: pygame.Surface = field(compare=False)


def placed(look: Look, x: float, y: float) -> Piece:
    """By its top left corner; but words by the start of their baseline."""
    image, left, top = _drawn(look)
    return Piece(look, (round(x) + left, round(y) + top, *image.get_size()), image)


@lru_cache(160)
def _drawn(look: Look) -> tuple[pygame.Surface, int, int]:
    if isinstance(look, Words):
        face = font(look.size, look.bold)
        line = face.render(drawable(look.text), True, look.colour)
        ink = line.get_bounding_rect()
        return line.subsurface(ink), ink.x, ink.y - face.get_ascent()
    if isinstance(look, Plate):
        return _plate(*look), 0, 0
    pen = SmoothPen(look.size, look.size, CREAM, 3 if look.size < 150 else 2)
    look.draw(pen, *look.details)
    return pen.image(), 0, 0


def _plate(width: int, height: int, corner: int, colour: str) -> pygame.Surface:
    """Only its corners need smoothing."""
    plate = pygame.Surface((width, height), pygame.SRCALPHA)
    plate.fill(colour)
    pen = SmoothPen(2 * corner, 2 * corner, WHITE)
    pen.disc(WHITE, 50, 50, 50)
    disc = pen.image()
    disc.fill((0, 0, 0, 4), special_flags=pygame.BLEND_RGBA_ADD)  # shrinking rounds down
    for right, low in ((0, 0), (0, 1), (1, 0), (1, 1)):
        at = right * (width - corner), low * (height - corner)
        quarter = right * corner, low * corner, corner, corner
        plate.blit(disc, at, quarter, pygame.BLEND_RGBA_MIN)
    return plate


def digit_width(size: int) -> int:
    """A clock gives each digit this much, so that it does not shuffle as it runs."""
    return max(width_of(digit, size, True) for digit in "0123456789")

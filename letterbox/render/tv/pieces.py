"""A picture is a list of pieces. Two lists can be compared, so only what differs is redrawn."""

from collections.abc import Callable
from functools import cache, lru_cache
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


class Piece(NamedTuple):
    look: Look
    area: Area
    image: pygame.Surface


def placed(look: Look, x: float, y: float) -> Piece:
    """By its top left corner; but words by the start of their baseline."""
    image, left, top = _drawn(look)
    return Piece(look, (round(x) + left, round(y) + top, *image.get_size()), image)


@lru_cache(160)
def _drawn(look: Look) -> tuple[pygame.Surface, int, int]:
    if isinstance(look, Words):
        face = font(look.size, look.bold)
        line = face.render(drawable(look.text), True, look.colour)
        ink = _ink_of(line)
        return line.subsurface(ink), ink.x, ink.y - face.get_ascent()
    if isinstance(look, Plate):
        return _plate(*look), 0, 0
    pen = SmoothPen(look.size, look.size, CREAM, 3 if look.size < 150 else 2)
    look.draw(pen, *look.details)
    return pen.image(), 0, 0


def _ink_of(line: pygame.Surface) -> pygame.Rect:
    """pygame is slow to look through the clear rows above and below it, so they are cut first."""
    width, alphas = line.get_width(), line.get_buffer().raw[3::4]
    across = line.get_pitch() // 4
    top = (len(alphas) - len(alphas.lstrip(b"\0"))) // across
    rows = -(-len(alphas.rstrip(b"\0")) // across) - top
    if rows <= 0:
        return pygame.Rect(0, 0, 0, 0)
    return line.subsurface(0, top, width, rows).get_bounding_rect().move(0, top)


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
    plate.set_alpha(255, pygame.RLEACCEL)  # so that its middle is copied, and not blended
    return plate


@cache
def digit_width(size: int) -> int:
    """A clock gives each digit this much, so that it does not shuffle as it runs."""
    return max(width_of(digit, size, True) for digit in "0123456789")

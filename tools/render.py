"""Solids to a picture: a z-buffer with no perspective, a soft light, shadows and inked edges."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFilter, ImageFont

from letterbox.case.solids import XYZ, Solid
from letterbox.kit.faces import PLAIN
from letterbox.picture.inks import GREY, INK

Array = np.ndarray[Any, Any]
FINE = 2  # drawn so many times too large, and then shrunk
PAPER = (250, 246, 238)
LIGHT = np.array([-0.35, -0.45, 0.82])


class Screen(NamedTuple):
    """A picture on one of the solids, from a corner and along two of its sides."""

    solid: str
    picture: Image.Image
    corner: XYZ
    across: XYZ
    down: XYZ


class View(NamedTuple):
    turn: float  # degrees, from the front round to the right
    tilt: float  # and down from the level
    height: int  # in pixels

    @property
    def axes(self) -> Array:
        """Right, down, and towards the eye."""
        turn, tilt = math.radians(self.turn), math.radians(self.tilt)
        right = np.array([math.cos(turn), math.sin(turn), 0])
        eye = np.array([math.sin(turn), -math.cos(turn), math.tan(tilt)]) * math.cos(tilt)
        return np.array([right, np.cross(right, eye), eye])


def render(
    solids: Iterable[Solid],
    view: View,
    screens: Sequence[Screen] = (),
    labels: Sequence[tuple[str, XYZ]] = (),
) -> Image.Image:
    drawn = [solid for solid in solids if solid.colour]
    meshes = [solid.body.to_mesh() for solid in drawn]
    triangles = np.concatenate([mesh.vert_properties[mesh.tri_verts] for mesh in meshes]).astype(
        float
    )
    owner = np.repeat(np.arange(len(drawn)), [len(mesh.tri_verts) for mesh in meshes])
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12

    seen = triangles @ view.axes.T
    low, high = seen.min((0, 1)) - 12, seen.max((0, 1)) + 12
    scale = float(FINE * view.height / (high[1] - low[1]))
    size = FINE * view.height, FINE * round((high[0] - low[0]) * scale / FINE)
    nearest, depth = _z_buffer((seen - low) * scale, normals @ view.axes[2] > 1e-6, size)
    hit, normal, solid = nearest >= 0, normals[nearest], np.where(nearest >= 0, owner[nearest], -1)
    rows, columns = np.indices(size)
    at = (np.stack([columns + 0.5, rows + 0.5, depth], -1) / scale + low) @ view.axes

    colour = np.array([ImageColor.getrgb(each.colour) for each in drawn], float)[solid]
    light = 0.74 + 0.3 * (normal @ LIGHT).clip(-0.3, 1) + 0.06 * normal[..., 2]
    colour *= (light * _open_to_the_light(depth, hit, scale))[..., None]
    for screen in screens:
        _paint(colour, screen, at, solid == [each.name for each in drawn].index(screen.solid))
    colour[_edges(solid, normal, depth, scale)] *= 0.6
    shadow = _blurred(np.roll(hit, round(4 * scale), 0), 4 * scale)
    colour[~hit] = (np.array(PAPER) * (1 - 0.3 * shadow[..., None]))[~hit]
    image = Image.fromarray(colour.clip(0, 255).astype(np.uint8))
    points = [(text, (view.axes @ point - low)[:2] * scale) for text, point in labels]
    return _labelled(image, points).reduce(FINE)


def _z_buffer(triangles: Array, facing: Array, size: tuple[int, int]) -> tuple[Array, Array]:
    nearest, depth = np.full(size, -1), np.zeros(size)
    for number in np.flatnonzero(facing):
        (ax, ay, az), (bx, by, bz), (cx, cy, cz) = triangles[number].tolist()
        area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay)
        left, top = int(min(ax, bx, cx)), int(min(ay, by, cy))
        right, bottom = int(max(ax, bx, cx)) + 1, int(max(ay, by, cy)) + 1
        x, y = np.arange(left, right) + 0.5 - ax, np.arange(top, bottom)[:, None] + 0.5 - ay
        b, c = (x * (cy - ay) - y * (cx - ax)) / area, (y * (bx - ax) - x * (by - ay)) / area
        z, box = az + b * (bz - az) + c * (cz - az), np.s_[top:bottom, left:right]
        nearer = (b >= -1e-9) & (c >= -1e-9) & (b + c <= 1 + 1e-9) & (z > depth[box])
        depth[box][nearer], nearest[box][nearer] = z[nearer], number
    return nearest, depth


def _open_to_the_light(depth: Array, hit: Array, scale: float) -> Array:
    """Less than 1 where the things round about are nearer than a flat surface would be."""
    shade = np.zeros(depth.shape)
    for reach in (1.5, 4):
        step = round(reach * scale)
        for shift in ((step, 0), (0, step), (step, step), (step, -step)):
            sides = [np.roll(depth, way * np.array(shift), (0, 1)) for way in (1, -1)]
            shade += ((sum(sides) / 2 - depth) / step).clip(0, 0.6) * hit
    return 1 - 0.06 * shade


def _edges(solid: Array, normal: Array, depth: Array, scale: float) -> Array:
    def at_a_change() -> Iterator[Array]:
        for axis in (0, 1):
            yield solid != np.roll(solid, 1, axis)
            yield (normal * np.roll(normal, 1, axis)).sum(-1) < 0.75
            yield abs(depth - np.roll(depth, 1, axis)) > 4 * scale

    return np.array(np.any([*at_a_change()], axis=0))


def _paint(colour: Array, screen: Screen, at: Array, on_it: Array) -> None:
    pixels = np.array(screen.picture.convert("RGB"))
    x, y = (
        (at - screen.corner) @ side / np.dot(side, side) * count
        for side, count in zip((screen.across, screen.down), screen.picture.size, strict=True)
    )
    on_it &= (x >= 0) & (x < screen.picture.width) & (y >= 0) & (y < screen.picture.height)
    colour[on_it] = pixels[y[on_it].astype(int), x[on_it].astype(int)]


def _blurred(mask: Array, radius: float) -> Array:
    image = Image.fromarray(mask.astype(np.uint8) * 255).filter(ImageFilter.GaussianBlur(radius))
    return np.array(image.convert("F").point(lambda grey: grey / 255))


def _labelled(image: Image.Image, points: Sequence[tuple[str, Array]]) -> Image.Image:
    """In a column at the right, each with a line to its place."""
    if not points:
        return image
    font = ImageFont.truetype(PLAIN.path, 19 * FINE)
    room = FINE * round((max(font.getlength(text) for text, _ in points) + 24 * FINE) / FINE)
    wider = Image.new("RGB", (image.width + room, image.height), PAPER)
    wider.paste(image)
    pen, free = ImageDraw.Draw(wider), 0.0
    for text, (x, y) in sorted(points, key=lambda point: point[1][1]):
        row = max(y, free)
        pen.line([(x, y), (image.width - 24 * FINE, row), (image.width, row)], GREY, FINE)
        pen.ellipse((x - 3 * FINE, y - 3 * FINE, x + 3 * FINE, y + 3 * FINE), "white", INK, FINE)
        pen.text((image.width + 6 * FINE, row), text, INK, font, "lm")
        free = row + 28 * FINE
    return wider

"""The picture on the card: a harbour at sunrise, with something to know each piece by."""

from collections.abc import Iterator

from shapely import Polygon, union_all
from shapely.affinity import affine_transform, rotate
from shapely.geometry.base import BaseGeometry

from letterbox.kit.shapes import XY, around, curved, disc, line, oblong, polygon, smoothed, star
from letterbox.kit.victory.holes import DASH, DOTS
from letterbox.picture.inks import CREAM, GOLD, GREEN, INK, RED, TEAL, WHITE, mix

Patch = tuple[BaseGeometry, str]

SKY, HAZE, DAWN, GLOW = "#4f9fdd", "#c4e2f3", "#fdeab8", "#f7a85a"
SHALLOWS, DEEPS, ABYSS, SAND = "#7fd0cf", "#3b93bd", "#235f92", "#ecd29a"
CORAL, PINK, SLATE = "#f58f5f", "#f6b5a4", "#55607a"
HORIZON = 126
SUN = (90, HORIZON)


def picture() -> Iterator[Patch]:
    """From back to front. Nothing large is dark, or the cutting lines would be lost in it."""
    yield from _sky()
    for x, y, size in ((27, 66, 1), (152, 56, 1.1), (92, 30, 1.3), (160, 96, 0.9), (17, 100, 0.8)):
        yield _at(_cloud(), x, y, size), WHITE
    yield from _balloon(39, 32)
    yield from _kite(143, 28)
    for x, y, size, way in ((124, 72, 1.1, -1), (58, 66, 0.9, 1), (89, 64, 0.9, 1)):
        yield from _gull(x, y, size, way)
    yield from _sea()
    yield from _lighthouse(61, 115)
    yield from _boat(115, 127)
    yield from _whale(90, 151)
    for x, y, way in ((26, 150, -1), (40, 158, -1), (140, 152, 1), (156, 144, 1)):
        yield from _fish(x, y, 0.8, RED, way)
    yield _swell(204, 2, 19, 3), SAND
    yield from _portholes()


def _at(figure: BaseGeometry, x: float, y: float, size: float = 1, way: int = 1) -> BaseGeometry:
    return affine_transform(figure, (size * way, 0, 0, size, x, y))


def _group(x: float, y: float, *patches: Patch, size: float = 1, way: int = 1) -> list[Patch]:
    return [(_at(figure, x, y, size, way), colour) for figure, colour in patches]


def _stroke(width: float, *points: XY) -> Polygon:
    return line(*smoothed(points)).buffer(width / 2, quad_segs=3)


def _swell(y: float, height: float, length: int, shift: float) -> Polygon:
    """All that lies under a wavy line."""
    crests = [(n * length - shift, y + height * (-1) ** n) for n in range(-1, 200 // length + 2)]
    return curved(crests, [(220, 230), (-40, 230)])


def _sky() -> Iterator[Patch]:
    rays = union_all(
        [
            polygon(SUN, around(*SUN, 200, angle - 3.5), around(*SUN, 200, angle + 3.5))
            for angle in range(-84, 85, 14)
        ]
    )
    shades = [mix(SKY, HAZE, n / 4) for n in range(5)] + [mix(DAWN, GLOW, n / 3) for n in range(4)]
    for ring, shade in enumerate(shades):
        band = disc(*SUN, 155 if ring == 0 else 129 - 13 * ring)
        yield band, shade
        yield band & rays, mix(shade, WHITE, 0.22)
    yield disc(*SUN, 16.5), CREAM
    yield disc(*SUN, 15), "#ffd23f"


def _cloud() -> BaseGeometry:
    puffs = [disc(-7, -1, 4.5), disc(0, -3.5, 6.5), disc(7.5, -1, 4.5), oblong(-15, -2, 30, 6, 2.9)]
    return union_all(puffs)


def _gull(x: float, y: float, size: float, way: int) -> list[Patch]:
    """Solid, since a bird drawn in dark lines would pass for a cut."""
    body = curved(
        [(-8, -0.5), (-2, -1.5), (3, -1), (5, -3.6), (7.4, -1.5)], [(6, 0), (2, 3.5), (-6, 1.5)]
    )
    near = curved([(2.5, -0.5), (2, -6), (-6, -10)], [(-6, -10), (-2.5, -5), (-2.5, 0)])
    far = curved([(3, -1), (5, -6), (2, -10)], [(2, -10), (1.5, -5), (-1, -1)])
    return _group(
        x,
        y,
        (far, mix(SLATE, WHITE, 0.45)),
        (polygon((6.4, -2.2), (9.4, -1), (6, -0.4)), CORAL),
        (body | near, WHITE),
        (near & disc(-6, -10, 3.6), SLATE),
        (disc(5.4, -1.7, 0.4), INK),
        size=size,
        way=way,
    )


def _balloon(x: float, y: float) -> list[Patch]:
    bag = (disc(0, 0, 13) | oblong(-3.5, 16, 7, 1)).convex_hull
    gores = [
        (affine_transform(bag, (width, 0, 0, 1, 0, 0)), colour)
        for width, colour in ((1, RED), (0.74, CREAM), (0.46, RED), (0.16, CREAM))
    ]
    ropes = _stroke(0.4, (-3.2, 17), (-2.4, 21)) | _stroke(0.4, (3.2, 17), (2.4, 21))
    collar, basket = oblong(-4, 16, 8, 1.6, 0.5), oblong(-3.2, 20.5, 6.4, 4.4, 0.9)
    return _group(x, y, *gores, (ropes, INK), (collar, GOLD), (basket, "#96603a"))


def _kite(x: float, y: float) -> list[Patch]:
    tips = [(5, -11), (9.5, 1), (-6, 14), (-7.5, -6)]
    panes = [
        (polygon((1, -2.5), tips[n - 1], tips[n]), colour)
        for n, colour in enumerate((DAWN, RED, DAWN, RED))
    ]
    tail = line(*smoothed([(-6, 14), (-16, 16), (-9, 24), (-20, 28)]))
    bow = polygon((0, 0), (2, -1.3), (2, 1.3)) | polygon((0, 0), (-2, -1.3), (-2, 1.3))
    knots = (tail.interpolate(share, normalized=True) for share in (0.3, 0.62, 0.95))
    bows = [(_at(rotate(bow, 25), knot.x, knot.y), RED) for knot in knots]
    return _group(x, y, (tail.buffer(0.3), WHITE), *panes, *bows)


def _sea() -> Iterator[Patch]:
    yield curved([(128, HORIZON), (150, 110), (164, 119), (185, 108), (200, HORIZON)]), "#8fb98a"
    yield oblong(0, HORIZON, 180, 100), SHALLOWS
    for row, half in enumerate((13, 9)):
        yield oblong(SUN[0] - half, HORIZON + 1.2 + 2.4 * row, 2 * half, 1.1, 0.5), "#ffe58a"
    for row in range(1, 6):
        yield _swell(HORIZON + 1 + 9 * row, 1.6, 7, 4.5 * row), mix(SHALLOWS, DEEPS, row / 6)


def _lighthouse(x: float, y: float) -> list[Patch]:
    tower = polygon((-6.5, 0), (-4, -29), (4, -29), (6.5, 0))
    stripes = union_all([oblong(-8, top, 16, 5.5) for top in (-25, -14)])
    land = curved([(-70, 14), (-70, -12), (-34, -9), (-18, 0), (9, -3), (13, 7), (17, 14)])
    return _group(
        x,
        y,
        (tower, WHITE),
        (tower & stripes, RED),
        (oblong(-1.4, -6, 2.8, 6, 1.2), SLATE),
        (oblong(-3.4, -35, 6.8, 6), SLATE),
        (oblong(-2.4, -34.4, 4.8, 4), "#ffe066"),
        (oblong(-5.6, -30, 11.2, 1.5, 0.5), INK),
        (polygon((-4.8, -35), (0, -39.5), (4.8, -35)), RED),
        (land, "#9b8f8a"),
        (land - _at(land, -1.5, 6), mix(GREEN, GOLD, 0.3)),
    )


def _boat(x: float, y: float) -> list[Patch]:
    hull = curved([(-13, -3), (-11, 2), (-7, 4)], [(8, 4), (11, 2), (12, -3)])
    return _group(
        x,
        y,
        (_stroke(0.7, (0, -3), (0, -41)), INK),
        (curved([(1, -36), (12, -22), (12, -5)], [(12, -5), (1, -5)]), WHITE),
        (curved([(-1, -33), (-9, -20), (-12, -5)], [(-12, -5), (-6, -7), (-1, -5)]), RED),
        (polygon((0, -41), (8, -39), (0, -37)), GREEN),
        (star(5.6, -14, 3.2, 1.3), TEAL),
        (hull, SLATE),
        (hull & oblong(-14, -1.6, 28, 1.1), GOLD),
    )


def _whale(x: float, y: float) -> list[Patch]:
    body = curved(
        [(13, -3), (10, 1), (4, -3), (-4, -8), (-16, -7), (-17, 5), (-6, 8), (10, 7), (15.5, -3)],
        [(15.5, -3), (19, -4), (20, -8)],
        [(20, -8), (16, -8), (14.3, -6)],
        [(14.3, -6), (12.5, -8.5), (9, -8)],
        [(9, -8), (10, -4), (13, -3)],
    )
    spout = _stroke(0.7, (-8, -8), (-8, -13), (-12, -12)) | _stroke(
        0.7, (-8, -8), (-8, -14), (-4, -12.5)
    )
    belly = body & curved([(-18, 2), (-8, 3.5), (2, 2.5), (8, 9)], [(8, 9), (-18, 9)])
    eye = [(disc(-9.5, -0.5, 1.2), WHITE), (disc(-9.7, -0.4, 0.65), INK)]
    return _group(x, y, (spout, WHITE), (body, "#62739b"), (belly, CREAM), *eye)


def _fish(x: float, y: float, size: float, colour: str, way: int = 1) -> list[Patch]:
    body = curved([(-6, 0), (-3, -4), (2, -4), (5, 0)], [(5, 0), (2, 4), (-3, 4), (-6, 0)])
    return _group(
        x - way * size,
        y,
        (body | polygon((3, 0), (8, -3.2), (7, 0), (8, 3.2)), colour),
        (body & (disc(-8, 0, 8.6) - disc(-8, 0, 7.2)), CREAM),
        (disc(-3.4, -0.6, 0.6), INK),
        size=size,
        way=way,
    )


def _starfish(x: float, y: float) -> list[Patch]:
    spots = [(disc(*around(0, 0, 3.2, degrees), 0.5), CREAM) for degrees in range(0, 360, 72)]
    return _group(x, y, (star(0, 0, 6.3, 2.2).buffer(0.8), CORAL), *spots)


def _shell(x: float, y: float) -> list[Patch]:
    ribs = [
        ((disc(0, 4, 0.8) | disc(*around(0, 4, 6.6, degrees), 1.8)).convex_hull, colour)
        for degrees, colour in ((-52, CREAM), (52, CREAM), (-26, PINK), (26, PINK), (0, CREAM))
    ]
    return _group(x, y, *ribs, (oblong(-2.5, 3.4, 5, 1.9, 0.7), CREAM))


def _portholes() -> Iterator[Patch]:
    """Round, so that three different shapes all read as dots."""
    *dots, (x, y) = ((hole.centroid.x, hole.centroid.y) for hole in (*DOTS, DASH))
    for hole in (*DOTS, DASH):
        yield hole.buffer(1), GOLD
    for glass in (*(disc(*at, 8.5) for at in dots), DASH.buffer(-2.6)):
        yield glass.buffer(0.5), CREAM
        yield glass, ABYSS
    yield from _starfish(*dots[0])
    yield from _shell(*dots[1])
    yield from _fish(*dots[2], 0.95, GOLD)
    for across, down, size, colour in ((-15, -2, 0.8, CORAL), (0, 2, 1, GOLD), (15, -2, 0.8, PINK)):
        yield from _fish(x + across, y + down, size, colour, way=-1)

"""Redraw the pictures of the three builds. The case is the very solids and pieces that are made."""

import argparse
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from manifold3d import Manifold
from PIL import Image, ImageOps

from letterbox.case.cut import Cut
from letterbox.case.figures import centred
from letterbox.case.joints import Piece
from letterbox.case.order import Order
from letterbox.case.plan import SCREWS, Plan
from letterbox.case.printed import Printed
from letterbox.case.solids import XYZ, Solid, fused, prism
from letterbox.case.things import Floor
from letterbox.config.builds import Config, Seats
from letterbox.controls import READY
from letterbox.kit import layout
from letterbox.kit.shapes import disc
from letterbox.picture.inks import BLACK, BLUE, CREAM, GOLD, GREEN, GREY, RED, RULE
from letterbox.render.tv.painter import Painter
from tools.pictures import scratch_rig
from tools.render import Screen, View, render
from tools.tv_gallery import FAMILY, shot

ORDER = Order(dedication="For Nana, with love")
NAVY, BURNT = "#2c4470", "#5a3a1c"


def in_play() -> tuple[Image.Image, Image.Image]:
    """What the OLED and the television show."""
    with scratch_rig(Config(seats=Seats(FAMILY))) as rig:
        rig.start("victory", "players=4 glass=60")
        rig.tap(READY)
        rig.wait(18_000)
        oled = ImageOps.colorize(rig.picture().convert("L"), "black", "#d8f0ff")
        return oled, shot(Painter((854, 480)), rig)


def moved(solids: Iterable[Solid], by: XYZ) -> list[Solid]:
    return [solid._replace(body=solid.body.translate(by)) for solid in solids]


def panel(plan: Plan, oled: Image.Image, raised: float = 0) -> Screen:
    (x, y), (width, depth) = layout.PANEL_AT, layout.PANELS[plan.order.panel].lit
    corner = x - width / 2, y + depth / 2, plan.height + raised
    return Screen("the panel", oled, corner, (width, 0, 0), (0, -depth, 0))


def painted(printed: Printed) -> tuple[list[Solid], list[Solid]]:
    """The shell and the tray, with paint rubbed into their lettering."""
    sides, (body, lid) = ("top", *SCREWS), printed.tray
    return [
        Solid("shell", printed.case[0].body - printed.lettering(*sides), NAVY),
        Solid("paint", printed.lettering(*sides, proud=0), CREAM),
    ], [
        body,
        Solid("lid", lid.body - printed.tray_lettering(), NAVY),
        Solid("paint", printed.tray_lettering(proud=0), CREAM),
    ]


def wooden(pieces: Iterable[Piece], thick: float) -> Iterator[Solid]:
    for piece in pieces:
        assert piece.face
        yield piece.solid(thick)
        if not piece.engraved.is_empty:
            yield Solid("burnt", piece.face.prism(piece.engraved, 0, 0.05), BURNT)


def table_build(oled: Image.Image) -> dict[str, Image.Image]:
    printed, cut = Printed(ORDER), Cut(ORDER)
    plan, (shell, tray), (_, base, clamp) = printed.plan, painted(printed), printed.case
    beside, view = (205, 25, 0), View(14, 48, 560)
    floor, hung = [base, *plan.on_the_base()], plan.on_the_lid()
    behind = [solid for solid in hung if solid.name in ("the panel", "the buzzer")]
    in_front = [solid for solid in hung if solid not in behind]
    exploded = [
        *floor,
        *moved([clamp], (0, 0, 30)),
        *moved(behind, (0, 0, 55)),
        *moved(shell, (0, 0, 235)),
        *moved(in_front, (0, 0, 345)),
    ]
    top, (x, y) = plan.height, plan.floor.place(30, 15)
    labels = [
        ("six lit seats", (66, -8, top + 335)),
        ("three controls, and the knob", (48, -63, top + 325)),
        ("the lid and walls, in one", (93, -40, 235 + top / 2)),
        ("the panel", (29, 10, top + 55)),
        ("its clamp", (36, 19, top + 26)),
        ("the Pi, on four posts", (x, y, 8)),
        ("the lamp driver", (20, 0, 3)),
        ("the base, on rubber feet", (85, -60, 0)),
    ]
    wood = [
        *wooden(cut.engraved_pieces(), cut.thick),
        *cut.plan.on_the_lid(),
        *cut.plan.on_the_base(),
    ]
    wood_tray = moved(wooden(cut.tray_pieces(), cut.thick), beside)
    return {
        "table": render([*shell, *hung, *floor, *moved(tray, beside)], view, [panel(plan, oled)]),
        "table-cut": render([*wood, *wood_tray], view, [panel(cut.plan, oled)]),
        "table-back": render(wood, View(140, 22, 380), [panel(cut.plan, oled)]),
        "table-exploded": render(exploded, View(24, 27, 900), [panel(plan, oled, 55)], labels),
    }


def bare_pi(name: str) -> tuple[list[Solid], Floor]:
    floor = Floor(Order(pi=name, lamps=False), 3, 0)
    return [thing.solid() for thing in floor.things()], floor


def block(
    name: str, colour: str, x: float, y: float, size: XYZ, z: float = 0, r: float = 1
) -> Solid:
    return Solid(name, prism(centred(x, y, *size[:2], r), z, z + size[2]), colour)


def lead(*points: XYZ) -> Solid:
    balls = [Manifold.sphere(1.6).translate(point) for point in points]
    return Solid("lead", fused((a + b).hull() for a, b in pairwise(balls)), GREY)


def pocket_build(oled: Image.Image) -> Image.Image:
    """The Bonnet and the speaker are sketches."""
    pi, floor = bare_pi("zero")
    (x, y), (usb, edge) = floor.place(32.5, 15), floor.place(41.4, -9)
    stick, z = (x + 25, y + 1), 11.7
    solids = [
        *pi,
        block("bonnet", BLUE, x, y, (65, 30, 1.6), 10.1, 3),
        block("glass", BLACK, x, y, (33, 20, 1.6), z),
        block("stick", RULE, *stick, (8, 8, 3), z),
        Solid("stick", prism(disc(*stick, 1.8), z + 3, z + 8), BLACK),
        *(block("key", CREAM, x - a, y + b, (6, 6, 4), z, 2) for a, b in ((21, 6), (27, -2))),
        block("plug", BLACK, usb, edge, (10, 15, 6)),
        lead((usb, edge, 3), (usb, edge + 14, 2), (x - 55, edge + 10, 2), (x - 68, y + 5, 2)),
        block("speaker", "#3a3d45", x - 90, y - 10, (84, 30, 40), 0, 8),
        *(
            Solid(
                "cone",
                Manifold.cylinder(1, 14).rotate((-90, 0, 0)).translate((at, y + 5, 20)),
                BLACK,
            )
            for at in (x - 110, x - 70)
        ),
    ]
    screen = Screen("glass", oled, (x + 14.7, y - 7.3, 0), (-29.4, 0, 0), (0, 14.7, 0))
    return render(solids, View(168, 48, 400), [screen])


def television_build(picture: Image.Image) -> Image.Image:
    """The set and the handsets are sketches."""
    pi, floor = bare_pi("4")
    (x, y), solids = floor.place(42, 28), []
    for n in range(4):
        at = x - 170 + 80 * n, y - 150
        solids += [
            block("handset", "#3a3d45", *at, (46, 115, 20), 0, 16),
            Solid("button", prism(disc(at[0], at[1] + 30, 17), 20, 26), RED),
            *(
                block("key", colour, at[0], at[1] - 4 - 13 * k, (24, 8, 2), 20, 3)
                for k, colour in enumerate((BLUE, "#e8792b", GREEN, GOLD))
            ),
            lead((at[0], at[1] + 57, 6), (at[0], y - 70, 2), (x - 110, y - 30, 2), (x - 70, y, 6)),
        ]
    solids += [
        *pi,
        block("usb", BLACK, x - 58, y + 1, (26, 15, 8), 2),
        block("hdmi", BLACK, x + 16, y + 40, (11, 22, 7)),
        lead((x + 16, y + 50, 3), (x + 16, y + 80, 2), (x - 20, y + 135, 2)),
        block("foot", GREY, x - 50, y + 140, (150, 60, 6), 0, 12),
        block("neck", GREY, x - 50, y + 150, (40, 10, 40)),
        block("set", BLACK, x - 50, y + 138, (420, 12, 245), 30),
    ]
    screen = Screen("set", picture, (x - 252, 0, 266), (404, 0, 0), (0, 0, -227))
    return render(solids, View(12, 28, 560), [screen])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("docs/pictures"))
    out, (oled, large) = parser.parse_args().out, in_play()
    pictures = {
        **table_build(oled),
        "pocket": pocket_build(oled),
        "television": television_build(large),
    }
    for name, picture in pictures.items():
        picture.save(out / f"build-{name}.png", optimize=True)


if __name__ == "__main__":
    main()

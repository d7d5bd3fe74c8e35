"""The case as solids for a 3D printer. Each lies on its flat side, and needs no supports."""

from dataclasses import dataclass
from functools import cached_property

from manifold3d import Manifold

from letterbox.case import engraving, parts, tray
from letterbox.case.figures import Figure, centred, joined, outline
from letterbox.case.order import Order
from letterbox.case.plan import SCREWS, Plan
from letterbox.case.solids import Solid, fused, prism
from letterbox.case.trial import Trial
from letterbox.kit import layout
from letterbox.kit.layout import CORNER, DEPTH, WIDTH, XY
from letterbox.kit.shapes import disc
from letterbox.picture.inks import GOLD, INK

POSTS, POST, BOSS = 5, 6, 9  # the Pi's posts: high, and across; and across the base's screws' own
BITE = 15  # how deep a hole the base's screws have
ENGRAVED = 0.6
BEVEL = 1.2
TRAY_WALL = 2


@dataclass(frozen=True)
class Printed:
    order: Order

    @cached_property
    def plan(self) -> Plan:
        return Plan(self.order, self.order.wall, "wall", POSTS)

    @cached_property
    def case(self) -> list[Solid]:
        """In their places, with no lettering yet."""
        low = self.plan.height - self.order.panel_thickness
        return [
            Solid("the lid and walls", self._shell(), INK),
            Solid("the base", self._base(), GOLD),
            Solid("the panel's clamp", prism(self.plan.clamp(), low - self.plan.wall, low), GOLD),
        ]

    def lettering(self, *sides: str, proud: float = 1) -> Manifold:
        plan = self.plan
        return fused(plan.faces[side].prism(plan.engraved(side), ENGRAVED, proud) for side in sides)

    @cached_property
    def tray(self) -> list[Solid]:
        """With its lid on."""
        top = tray.INSIDE[2]
        body = _cap(*tray.INSIDE, TRAY_WALL).rotate((180, 0, 0)).translate((0, 0, top))
        lid = _cap(*tray.inside_its_lid(self.order, TRAY_WALL), TRAY_WALL, 2 * TRAY_WALL + 4)
        lid = lid.translate((0, 0, top - tray.LID_DEPTH))
        return [Solid("the tray", body, GOLD), Solid("the tray's lid", lid, INK)]

    def tray_lettering(self, proud: float = 1) -> Manifold:
        top = tray.INSIDE[2] + TRAY_WALL
        return prism(engraving.tray_lid(*tray.INSIDE[:2]), top - ENGRAVED, top + proud)

    def on_the_bed(self) -> dict[str, Manifold]:
        """By the names of their files, in the order in which to print them."""
        shell, base, clamp, body, lid = (solid.body for solid in (*self.case, *self.tray))
        over = (180, 0, 0)
        bodies = {
            "1-test-piece": self._test_piece(),
            "2-lid-and-walls": (shell - self.lettering("top", *SCREWS)).rotate(over),
            "3-base": base - self.lettering("bottom"),
            "4-panel-clamp": clamp,
            "5-tray": body,
            "6-tray-lid": (lid - self.tray_lettering()).rotate(over),
        }
        return {name: _set_down(body) for name, body in bodies.items()}

    @property
    def screws(self) -> list[XY]:
        return self.plan.screws(self.plan.wall + BOSS / 2 - 1)

    def _shell(self) -> Manifold:
        plan, wall, height = self.plan, self.plan.wall, self.plan.height
        brace = plan.faces["brace"]
        added = [
            _cap(WIDTH - 2 * wall, DEPTH - 2 * wall, height, wall),
            brace.prism(plan.brace().buffer(0.5) & centred(0, height, WIDTH - 1, 2 * height), wall),
            prism(joined(disc(*at, BOSS / 2) for at in self.screws), 0, height + 0.5),
        ]
        if self.order.buzzer:  # a cup to glue it in
            at = layout.buzzer_at(self.order.knob, self.order.previous)
            cup = outline(plan.hole(*at, parts.BUZZER[0]).buffer(1.6), 1.5)
            added.append(prism(cup, height - 4, height + 0.5))
        taken = [
            prism(plan.lid_holes(), height - 0.001, height + wall + 1),
            self._window_bevel(),
            prism(self._pilots(self.screws, parts.M3), -1, BITE),
            *(plan.faces[side].prism(plan.openings(side), wall + 2, 1) for side in SCREWS),
        ]
        return fused(added) - fused(taken)

    def _window_bevel(self) -> Manifold:
        """At 45 degrees, so that those at the sides can see in."""
        window, top = self.plan.window, self.plan.height + self.plan.wall
        deep = min(self.plan.wall - 0.8, 2.2)
        wide = prism(window.buffer(deep + 0.5), top + 0.5, top + 1)
        return Manifold.batch_hull([prism(window.buffer(-0.3), top - deep - 0.3, top), wide])

    def _base(self) -> Manifold:
        plan, holes = self.plan, self.plan.floor.holes
        posts = prism(joined(disc(*at, POST / 2) for at in holes), -0.5, POSTS)
        pilots = prism(self._pilots(holes, parts.M2_5), 1 - plan.wall, POSTS + 1)
        return prism(plan.base(self.screws), -plan.wall, 0) + posts - pilots

    def _test_piece(self) -> Manifold:
        """It has the lid's holes, and a post for each size of screw."""
        trial, wall = Trial(self.plan), self.plan.wall
        body = prism(trial.plate(), 0, wall) - prism(trial.engraved(), wall - ENGRAVED, wall + 1)
        for at, across, screw in zip(
            trial.spare, (POST, BOSS), (parts.M2_5, parts.M3), strict=True
        ):
            body += prism(disc(*at, across / 2), 1, wall + POSTS)
            body -= prism(self._pilots([at], screw), 1, wall + POSTS + 1)
        return body

    def _pilots(self, places: list[XY], screw: float) -> Figure:
        return joined(disc(*at, (screw - self.order.screw_grip) / 2) for at in places)


def _cap(
    width: float, depth: float, height: float, wall: float, corner: float = CORNER
) -> Manifold:
    """A box of that size inside, open beneath, with round corners and a bevel round its top."""
    outside, top = centred(0, 0, width + 2 * wall, depth + 2 * wall, corner), height + wall
    layers = [prism(outside, 0, top - BEVEL), prism(outside.buffer(-BEVEL), 0, top)]
    hollow = centred(0, 0, width, depth, corner - wall)
    return Manifold.batch_hull(layers) - prism(hollow, -1, height)


def _set_down(body: Manifold) -> Manifold:
    left, front, low, right, back, _ = body.bounding_box()
    return body.translate((-(left + right) / 2, -(front + back) / 2, -low))

"""What goes in the case, as upright blocks: some hang from the lid, and some lie on the floor."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import shapely

from letterbox.case import parts
from letterbox.case.figures import Figure, centred, joined
from letterbox.case.order import Order
from letterbox.case.parts import BUTTONS, PIS, Button, Socket
from letterbox.case.solids import Solid, fused, prism
from letterbox.kit import layout
from letterbox.kit.layout import PANELS, XY, Place
from letterbox.kit.shapes import disc
from letterbox.picture.inks import BLACK, BLUE, GOLD, GREEN, GREY, RULE

REACH = 40  # how far a plug, or a finger, comes from outside
FINGER = (20, 14)  # with a thumb: wide, and high
NEAR_A_CORNER = 1.5  # more of a gap behind the Pi, so that its last socket spares the corner


class Block(NamedTuple):
    footprint: Figure
    low: float
    high: float


class Thing(NamedTuple):
    name: str
    colour: str  # none, for room that is only to be kept clear
    blocks: list[Block]

    def solid(self, z: float = 0) -> Solid:
        body = fused(prism(*block) for block in self.blocks)
        return Solid(self.name, body.translate((0, 0, z)), self.colour)


class Way(NamedTuple):
    """What a plug or a finger needs, from outside to the Pi."""

    label: str
    side: str  # of the case
    block: Block


def buttons(order: Order) -> list[tuple[Place, str]]:
    """Each with its kind."""
    previous = [(Place("BACK", GREY, *layout.PREVIOUS_AT), parts.PREVIOUS)] * order.previous
    return [
        *((place, order.controls) for place in layout.control_places()),
        *((place, order.seat_buttons) for place in layout.seat_places(order.seats)),
        *previous,
    ]


def panel_board(order: Order) -> Figure:
    x, y = layout.PANEL_AT
    return centred(x + order.panel_right, y - order.panel_down, *PANELS[order.panel].board)


def hanging(order: Order, lid: float) -> Iterator[Thing]:
    """Their heights are from the underside of a lid that thick."""
    for place, kind in buttons(order):
        yield from _button(place, BUTTONS[kind], lid, order.wire_room)
    board, low = panel_board(order), -order.panel_thickness
    yield Thing("the panel", BLACK, [Block(board, low, 0)])
    # Its corners have screw holes, so nothing is soldered there, and the clamp can bear on them.
    behind = Block(board - clamped_corners(board), low - order.wire_room - 6, low)
    yield Thing("the panel's wires", "", [behind])
    if order.knob:
        x, y = layout.KNOB_AT
        width, depth, height = parts.KNOB_BOARD
        cap = Block(disc(x, y, parts.KNOB.rim / 2), lid + 2, lid + 17.5)
        bush = Block(disc(x, y, parts.KNOB.hole / 2), 0, lid + 2)
        yield Thing("the knob", GOLD, [cap, bush, Block(centred(x, y, width, depth), -height, 0)])
        reach, wide, under = parts.KNOB_PLUGS
        plugs = shapely.box(x - reach, y - wide / 2, x - width / 2, y + wide / 2)
        yield Thing("the knob's wires", "", [Block(plugs, -height, -under)])
    if order.buzzer:
        across, deep = parts.BUZZER
        at = layout.buzzer_at(order.knob, order.previous)
        yield Thing("the buzzer", BLACK, [Block(disc(*at, across / 2), -deep, 0)])


def clamped_corners(board: Figure) -> Figure:
    left, front, right, back = board.bounds
    reach = min(6.5, (back - front) / 3)
    corners = shapely.points([(x, y) for x in (left, right) for y in (front, back)])
    return joined(shapely.buffer(corners, reach, quad_segs=1))


def _button(place: Place, kind: Button, lid: float, wire_room: float) -> Iterator[Thing]:
    def round_(across: float, low: float, high: float) -> Block:
        return Block(disc(place.x, place.y, across / 2), low, high)

    name = f"the {place.label.split()[-1]} button"
    cap, rim = round_(kind.hole - 5, lid + 3, lid + 7), round_(kind.rim, lid, lid + 3)
    body = [round_(kind.hole, -kind.depth, lid), round_(kind.nut, -8, 0)]
    yield Thing(name, place.colour, [cap, rim, *body])
    if wire_room:
        yield Thing(
            f"{name}'s wires", "", [round_(kind.hole, -kind.depth - wire_room, -kind.depth)]
        )


@dataclass(frozen=True)
class Floor:
    """The Pi lies in a back corner, with its power socket to the back.

    A Zero has its card to the right wall. A larger Pi has its USB to the left wall, and its card
    over a hatch.
    """

    order: Order
    wall: float
    posts: float  # how high they are

    @property
    def pi(self) -> parts.Pi:
        return PIS[self.order.pi]

    def place(self, along: float, across: float) -> XY:
        side = layout.WIDTH / 2 - self.wall - self.order.board_gap
        back = layout.DEPTH / 2 - self.wall - self.order.board_gap - NEAR_A_CORNER
        return (side if self.pi.card_on_top else self.pi.board[0] - side) - along, back - across

    @property
    def holes(self) -> list[XY]:
        return [self.place(*hole) for hole in self.pi.holes]

    def things(self) -> Iterator[Thing]:
        (length, width), top = self.pi.board, self._top
        start, end, header = parts.HEADER
        holes = joined(disc(*hole, 1.375) for hole in self.holes)
        board = self._oblong(3, 3, length - 3, width - 3).buffer(3) - holes
        pins = self._oblong(start, width - 6, end, width - 1)
        chips = self._oblong(20, width / 2 - 7, 34, width / 2 + 7)
        yield Thing("the Pi", GREEN, [Block(board, self.posts, top)])
        yield Thing("the Pi's header", BLACK, [Block(pins, top, top + 8.5)])
        yield Thing("the Pi's wires", "", [Block(pins, top + 8.5, top + header)])
        yield Thing("the Pi's heat sink", "", [Block(chips, top + 1.5, top + parts.CHIPS)])
        yield Thing("the Pi's chip", BLACK, [Block(chips, top, top + 1.5)])
        metal = [
            Block(
                self._socket(edge, at, each.size[0], -each.size[1], each), top, top + each.size[2]
            )
            for edge, at, each in self._sockets()
        ]
        yield Thing("the Pi's sockets", RULE, metal)
        yield Thing("the card", BLUE, [self._card(parts.CARD[1] - parts.CARD[3], -parts.CARD[3])])
        if self.order.lamps:
            width, depth, height = parts.DRIVER_BOARD
            board = centred(0, 0, width, depth)
            yield Thing(
                "the lamp driver", RULE, [Block(board, 0, 3), Block(centred(0, 0, 20, 7), 3, 8)]
            )
            yield Thing(
                "the lamp driver's wires", "", [Block(board, 8, height + self.order.wire_room)]
            )

    def ways(self) -> Iterator[Way]:
        for edge, at, socket in self._sockets():
            middle, (wide, high) = self._top + socket.size[2] / 2, socket.plug
            path = self._socket(edge, at, wide, REACH, socket)
            yield Way(socket.label, edge, Block(path, middle - high / 2, middle + high / 2))
        card, out, (wide, high) = self.pi.card, parts.CARD[3], FINGER
        if self.pi.card_on_top:
            path = self._oblong(-out - REACH, card - wide / 2, -out, card + wide / 2)
            yield Way("CARD", "right", Block(path, 0, self._top + high / 2))
        else:
            path = self._oblong(-out - parts.CARD[1] - 4, card - wide / 2, -out, card + wide / 2)
            yield Way("CARD", "bottom", Block(path, -REACH, self._top + high / 2))

    @property
    def _top(self) -> float:
        return self.posts + parts.BOARD_THICKNESS

    def _sockets(self) -> Iterator[tuple[str, float, Socket]]:
        for edge, sockets in (("back", self.pi.long_edge), ("left", self.pi.short_edge)):
            yield from ((edge, at, socket) for at, socket in sockets.items())

    def _socket(self, edge: str, at: float, wide: float, out: float, socket: Socket) -> Figure:
        """From a socket's mouth, so far outwards."""
        if edge == "back":
            return self._oblong(
                at - wide / 2, -socket.overhang, at + wide / 2, -socket.overhang - out
            )
        mouth = self.pi.board[0] + socket.overhang
        return self._oblong(mouth, at - wide / 2, mouth + out, at + wide / 2)

    def _card(self, inner: float, outer: float) -> Block:
        wide, _, thick, _ = parts.CARD
        low = self._top if self.pi.card_on_top else self.posts - thick
        at = self.pi.card
        return Block(self._oblong(outer, at - wide / 2, inner, at + wide / 2), low, low + thick)

    def _oblong(self, along: float, across: float, to_along: float, to_across: float) -> Figure:
        return shapely.MultiPoint(
            [self.place(along, across), self.place(to_along, to_across)]
        ).envelope

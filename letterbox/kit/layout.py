"""Where everything goes on the lid, for the paper templates and the case alike.

Millimetres from the lid's middle, to the right and away from the front edge. The seats go clockwise
in an arch round the panel, and the three controls have a plate to themselves at the front.
"""

import math
from typing import NamedTuple

from letterbox.picture.inks import CONTROLS, SEATS

XY = tuple[float, float]

WIDTH, DEPTH, CORNER = 186, 200, 6
PANEL_AT, KNOB_AT, PREVIOUS_AT = (0, 19), (34, -26), (-30, -23)
TITLE_AT = (0, 38.5)  # its baseline
PLATE = (-74, -92, 148, 49)  # left, front, width and depth
WINDOW_MARGIN = 1.5
SOUND_HOLE = 2.5

_ARCH_AT, _ARCH_RADIUS, _ARCH_STEP = (0, 10), 68, 42
_CONTROL_ROW, _CONTROL_STEP = -63, 48


class Panel(NamedTuple):
    inches: str
    rows: int
    lit: XY
    board: XY


PANELS = {
    "0.91": Panel("0.91", 32, (22.4, 5.6), (37.5, 11.5)),
    "0.96": Panel("0.96", 64, (21.7, 10.9), (27.5, 27.8)),
    "1.3": Panel("1.3", 64, (29.4, 14.7), (35.5, 33.7)),
    "2.42": Panel("2.42", 64, (55.0, 27.5), (71.0, 43.5)),
    "waveshare-1.3": Panel("1.3", 64, (29.4, 14.7), (40.5, 37.5)),
    "waveshare-1.54": Panel("1.54", 64, (35.1, 17.5), (43.0, 37.5)),
    "waveshare-2.42": Panel("2.42", 64, (55.0, 27.5), (61.5, 39.5)),
}


class Place(NamedTuple):
    """A button's."""

    label: str
    colour: str
    x: float
    y: float


def control_places() -> list[Place]:
    return [
        Place(name, ink, n * _CONTROL_STEP, _CONTROL_ROW)
        for n, (name, ink) in enumerate(CONTROLS.items(), -1)
    ]


def seat_places(count: int) -> list[Place]:
    """Fewer than six have the places at the top of the arch."""
    places, unused = [], (len(SEATS) - count) // 2
    for seat, (name, ink) in enumerate([*SEATS.items()][:count], 1):
        angle = math.radians((unused + seat - (len(SEATS) + 1) / 2) * _ARCH_STEP)
        x, y = _ARCH_RADIUS * math.sin(angle), _ARCH_RADIUS * math.cos(angle)
        places.append(Place(f"{seat}  {name}", ink, _ARCH_AT[0] + x, _ARCH_AT[1] + y))
    return places


def buzzer_at(knob: bool, previous: bool) -> XY:
    """Opposite the knob, if it can be."""
    return -KNOB_AT[0] * (knob and not previous), KNOB_AT[1]


def sound_holes(x: float, y: float) -> list[XY]:
    turns = (math.radians(degrees) for degrees in range(0, 360, 60))
    return [(x, y), *((x + 4.5 * math.sin(turn), y + 4.5 * math.cos(turn)) for turn in turns)]

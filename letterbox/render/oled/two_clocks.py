"""Two players' clocks at once. The one that runs is in a frame.

Move 12                  Red: Move 12
[Red       2:58]         [2:58]  3:01
 Yellow    3:01          hints
hints
"""

from letterbox.picture.table import SeatClock
from letterbox.render.oled.font import HUGE, LARGE, MODEST, OTHER, SMALL
from letterbox.render.oled.shape import BODY_TOP, ROW, WIDTH, Shape
from letterbox.render.oled.text import BIG_FACES, Box, Label, fitted, small
from letterbox.render.oled.view import View

MARGIN = 2  # the frame, and a gap
GAP = 5  # between a name and its time


def bare(view: View, shape: Shape) -> bool:
    """Large print leaves out the caption and the hints, if that makes the clocks larger."""
    return view.large_print and shape.tall and not view.alert


def _places(view: View, shape: Shape) -> tuple[Box, Box]:
    if bare(view, shape):
        return Box(0, 0, WIDTH, 32), Box(0, 32, WIDTH, 32)
    if shape.tall:
        return Box(0, BODY_TOP, WIDTH, 23), Box(0, BODY_TOP + 22, WIDTH, 23)
    return Box(0, BODY_TOP, WIDTH // 2, 14), Box(WIDTH // 2, BODY_TOP, WIDTH // 2, 14)


def frame(view: View, shape: Shape) -> Box:
    places = zip(view.clocks, _places(view, shape), strict=True)
    return next(place for clock, place in places if clock.playing)


def clock_labels(view: View, shape: Shape, time_left: str) -> list[Label]:
    labels = []
    for clock, (x, y, width, height) in zip(view.clocks, _places(view, shape), strict=True):
        inside = Box(x + MARGIN, y + MARGIN, width - 2 * MARGIN, height - 2 * MARGIN)
        time = time_left if clock.playing else clock.shown(0)
        if not shape.tall:
            labels += fitted([time], inside, (MODEST,))
            continue
        (digits,) = fitted([time], inside, (HUGE, LARGE)[len(time) > 5 :])
        # Tenths keep the room of whole seconds, so that the name holds still.
        room = inside.width - digits.face.measure(":".ljust(max(len(time), 4), "0")).width - GAP
        labels.append(digits._replace(x=WIDTH - MARGIN - digits.face.measure(time).width))
        labels += _name(clock, view, inside._replace(width=room))
    return labels


def _name(clock: SeatClock, view: View, box: Box) -> list[Label]:
    tiny = (SMALL,) * (box.width < WIDTH // 3)  # beside the largest digits
    if clock.playing:  # the large line, which is "Paused" in a pause
        labels = fitted(view.lines, box, (*BIG_FACES, *tiny))
    elif clock.note:
        note = small(clock.note, box.x, box.y + box.height - 2, box.width)
        labels = [small(clock.name, box.x, box.y + box.height - 2 - ROW, box.width), note]
    else:
        labels = fitted([clock.name], box, (MODEST, OTHER, *tiny))
    return [label._replace(x=box.x) for label in labels]

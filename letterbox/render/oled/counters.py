"""Counters hopping from seat to seat across the board, the totals changing as they go."""

from collections import Counter

from letterbox.frozen import replace
from letterbox.render.oled.board import cell_boxes, widest_value
from letterbox.render.oled.shape import Shape
from letterbox.render.oled.view import View

LEAD_MS = 500  # to see the old totals first
HOP_MS = 550
LONGEST_MS = 6000


def hop_length(view: View) -> int:
    assert view.passing
    return max(min(HOP_MS, LONGEST_MS // len(view.passing.counters)), 1)


def passing_ends(view: View) -> int:
    if not view.passing:
        return 0
    return view.passing.since + LEAD_MS + hop_length(view) * len(view.passing.counters)


def part_way(view: View, shape: Shape, now: int) -> tuple[View, tuple[int, int] | None]:
    """The view with its totals as they stand `now`, and where a counter is in the air."""
    if not view.passing or now >= passing_ends(view):
        return view, None
    landed, flown = divmod(now - view.passing.since - LEAD_MS, hop_length(view))
    coming = view.passing.counters[max(landed, 0) :]
    owing = Counter(payer for payer, _ in coming[landed >= 0 :])
    owing.subtract(payee for _, payee in coming)
    totals = {seat: str(total + owing[seat]) for seat, total in view.passing.totals}
    board = tuple(cell._replace(value=totals.get(cell.seat, cell.value)) for cell in view.board)
    if landed < 0:
        return replace(view, board=board), None
    places = cell_boxes(len(board), shape, widest_value(board))
    boxes = dict(zip((cell.seat for cell in board), places, strict=True))
    (x0, y0), (x1, y1) = (
        (boxes[seat].x + boxes[seat].width // 2, boxes[seat].y + boxes[seat].height * 2 // 3)
        for seat in coming[0]
    )
    share = flown / hop_length(view)
    lift = shape.board.height * 2 * share * (1 - share)
    at = round(x0 + (x1 - x0) * share), round(y0 + (y1 - y0) * share - lift)
    return replace(view, board=board), at

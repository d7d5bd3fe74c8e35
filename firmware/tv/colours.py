"""The kit's inks, on a dark ground that does not light up the room."""

from letterbox.games.seats import Table
from letterbox.kit.inks import CREAM, GOLD, INK, RULE, SEATS, WHITE, mix

GROUND = mix(INK, "#000000", 0.3)
PLATE = mix(INK, WHITE, 0.07)
SOFT = mix(CREAM, INK, 0.28)
PALE_GOLD = mix(GOLD, WHITE, 0.75)
DIMMED = (96, 96, 96)  # each colour is multiplied by this


def seat_colour(seat: int) -> str:
    """As on the kit's seat cards: those past the sixth have none of their own."""
    return SEATS.get(Table().name(seat), RULE)

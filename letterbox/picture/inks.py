"""The colours of the kit and the large picture. None has a meaning alone, so grey will do."""

from letterbox.games.seats import COLOURS

WHITE = "#ffffff"
INK = "#1c2b45"
GREY = "#5f6878"
RULE = "#b9bec7"
CREAM = "#fbf3df"
RED = "#c2372e"
GOLD = "#f2b632"
GREEN = "#2f8f5b"
BLUE = "#2a69b3"
TEAL = "#2b8c99"
BLACK = "#1b1b1f"
VIOLET = "#7a4fb5"

CONTROLS = dict.fromkeys(("READY", "TIME", "MENU"), VIOLET)  # the colour of no seat
SEATS = dict(zip(COLOURS, (RED, "#f7d038", GREEN, BLUE, WHITE, BLACK), strict=True))


def _parts(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def mix(colour: str, other: str, share: float) -> str:
    """`colour`, moved `share` of the way to `other`."""
    pairs = zip(_parts(colour), _parts(other), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def legible_on(colour: str) -> str:
    red, green, blue = _parts(colour)
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 150 else WHITE


def seat_colour(seat: int) -> str:
    """Those past the sixth have none of their own."""
    return SEATS[COLOURS[seat - 1]] if 0 < seat <= len(COLOURS) else RULE


# For a screen, whose dark ground must not light up the room
GROUND = mix(INK, "#000000", 0.3)
PLATE = mix(INK, WHITE, 0.07)
SOFT = mix(CREAM, INK, 0.28)
PALE_GOLD = mix(GOLD, WHITE, 0.75)
DIMMED = (96, 96, 96)  # each colour is multiplied by this

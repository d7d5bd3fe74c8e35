"""The buttons, by what they do. Pins, USB keys and the simulator all press these."""

from enum import Enum, auto


class Control(Enum):
    READY = auto()
    TIME = auto()
    MENU = auto()


class ShortCut(Enum):
    """What only optional parts can do."""

    PREVIOUS = auto()
    NEXT = auto()  # MENU's step through a list, without its pause
    TILT = auto()
    KEY = auto()  # one that types, or has no job yet


READY, TIME, MENU = Control
PREVIOUS, NEXT, TILT, KEY = ShortCut
Button = Control | ShortCut | int  # a number is that seat's button


def button_name(button: Button) -> str:
    return f"Seat {button}" if isinstance(button, int) else button.name

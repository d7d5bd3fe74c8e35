"""What case to make. Like parts.py, this needs none of the case's libraries."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from letterbox.config.builds import Config, Display, board_of, each_pin
from letterbox.errors import LetterboxError


class Size(NamedTuple):
    """One of the options that are a length."""

    meaning: str
    least: float
    most: float


def _size(default: float, meaning: str, least: float, most: float) -> Any:
    return field(default=default, metadata={"size": Size(meaning, least, most)})


@dataclass(frozen=True)
class Order:
    pi: str = "zero"
    panel: str = "waveshare-2.42"
    controls: str = "sanwa-obsn-30"
    seat_buttons: str = "adafruit-24"
    dedication: str = ""
    # From the config
    seats: int = 6
    lamps: bool = True
    knob: bool = True
    previous: bool = False
    buzzer: bool = True

    wall: float = _size(3, "printed: the lid, walls and base", 2, 5)
    thickness: float = _size(3, "cut: the sheet, as you measure it", 2, 6)
    kerf: float = _size(0.15, "cut: the width that the beam burns away", 0, 0.6)
    sheet_width: float = _size(400, "cut: each sheet", 100, 3000)
    sheet_height: float = _size(300, "cut: each sheet", 100, 3000)
    height: float = _size(0, "inside; 0 is the least that the parts need", 0, 150)
    hole_gap: float = _size(0.3, "added across each hole for a button, screw or tab", 0, 1.5)
    screw_grip: float = _size(0.4, "printed: taken from a hole that a screw bites into", 0, 0.8)
    plug_gap: float = _size(1, "all round each plug", 0, 2.5)
    window_gap: float = _size(1.5, "all round the panel's lit area", 0, 5)
    board_gap: float = _size(3, "between the Pi and the walls", 0, 8)
    wire_room: float = _size(12, "under each button", 0, 40)
    tray_gap: float = _size(0.4, "all round the tray, inside its lid", 0, 2)
    panel_thickness: float = _size(4, "its glass and board, and a strip of foam tape", 1, 12)
    panel_right: float = _size(0, "how far the panel's board is right of its lit area", -10, 10)
    panel_down: float = _size(0, "likewise, towards the front", -10, 10)


SIZES: dict[str, Size] = {
    each.name: each.metadata["size"] for each in fields(Order) if each.metadata
}


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def order_for(config: Config) -> Order:
    board = board_of(config)
    if board.switches or not config.display.fitted:
        has = f"the {board.title}, which has its own buttons" if board.switches else "no panel"
        raise LetterboxError(
            f"this config has {has}, and the case is for a wired box; "
            'give --config a file with board = "table"'
        )
    return Order(
        panel=_likeliest_panel(config.display),
        seats=max(len(config.buttons.seats), len(config.lamps.seats)),
        lamps=bool(config.lamps.seats),
        knob=bool(config.knob.pins),
        previous=bool(each_pin(config.buttons.previous)),
        buzzer=config.buzzer.type != "none",
    )


def _likeliest_panel(display: Display) -> str:
    by_chip = {"ssd1306": "0.96", "sh1106": "1.3", "ssd1309": "waveshare-2.42"}
    return "0.91" if display.height == 32 else by_chip[display.type]

"""Redraw each board's wiring picture, and the pin tables in the docs."""

import argparse
import re
from collections.abc import Iterator
from enum import Enum
from html import escape
from pathlib import Path
from typing import NamedTuple

from letterbox.box.input.buttons import buttons_on
from letterbox.config.builds import BOARDS, Config, Display, board_of, each_pin
from letterbox.config.config_file import board_config
from letterbox.config.pins import HEADER
from letterbox.controls import TILT
from letterbox.games.seats import COLOURS

BUILDS = {f"wiring-{name}": board_config(name, "") for name in BOARDS}
del BUILDS["wiring-pocket"], BUILDS["wiring-television"]  # the Bonnet's pins, and none
SUPPLIES = {
    **dict.fromkeys((1, 17), "3.3 V"),
    **dict.fromkeys((2, 4), "5 V"),
    **dict.fromkeys((6, 9, 14, 20, 25, 30, 34, 39), "ground"),
}
NAMES = SUPPLIES | {pin: f"GPIO{bcm}" for bcm, pin in HEADER.items()}

WIDTH, TOP, ROW = 860, 74, 27
CENTRE = WIDTH // 2
# Outwards from the middle of the header.
PIN_X, NAME_X, PART_X, LABEL_X = 15, 36, 130, 224
INK, FAINT = "#1f2328", "#8c959f"


class Part(Enum):
    """By the colour of its wire."""

    SUPPLY = "#cf222e"
    GROUND = INK
    DISPLAY = "#0969da"
    BUTTON = "#1a7f37"
    LAMP = "#bc4c00"
    BUZZER = "#8250df"


# SVG paths, each drawn rightwards from PART_X: a switch, a resistor and a piezo, an inverter.
_TO_GROUND = "h8m0-8v16m4-13v10m4-7v4"
SYMBOLS = {
    Part.BUTTON: f"h16l24-10m0 10h22{_TO_GROUND}",
    Part.BUZZER: f"h4m0-5h22v10h-22zm22 5h14m0-8v16m4-18h8v20h-8zm12 2v16m0-8h6{_TO_GROUND}",
    Part.LAMP: "h30m0-9v18l20-9zm20 9a3 3 0 1 0 6 0a3 3 0 1 0-6 0m6 0h24",
}


class Wire(NamedTuple):
    pin: int  # on the header
    part: Part
    label: str
    then: str = ""  # where the other side of the part goes


def _display_wires(display: Display) -> Iterator[Wire]:
    """For the header's own I2C or SPI bus."""
    spi = {"DIN": 10, "CLK": 11, "CS": 8, "DC": display.dc}
    signals = spi if display.interface == "spi" else {"SDA": 2, "SCL": 3}
    signals |= {"RES": display.reset} if display.has_reset else {}
    yield Wire(1, Part.SUPPLY, "display VCC")
    yield from (Wire(HEADER[bcm], Part.DISPLAY, f"display {name}") for name, bcm in signals.items())
    yield Wire(9, Part.GROUND, "display GND")


def _switch_wires(config: Config) -> Iterator[Wire]:
    on_board, jobs = board_of(config).switches, buttons_on(config.buttons)
    for bcm in dict.fromkeys([*jobs, *on_board]):
        if isinstance(job := jobs.get(bcm), int):
            label = f"seat {job} button ({COLOURS[job - 1]})"
        else:
            label = f"{job.name} {'switch' if job is TILT else 'button'}" if job else "no job"
        if config.knob.pins and bcm in each_pin(config.buttons.ready)[1:]:
            label = "knob SW"
        label = f"{on_board[bcm]}: {label.removesuffix(' button')}" if bcm in on_board else label
        yield Wire(HEADER[bcm], Part.BUTTON, label, "ground")
    for bcm, name in zip(config.knob.pins, ("CLK", "DT"), strict=False):
        yield Wire(HEADER[bcm], Part.BUTTON, f"knob {name}", "ground")
    if config.knob.pins:
        yield from (Wire(17, Part.SUPPLY, "knob +"), Wire(25, Part.GROUND, "knob GND"))


def wires(config: Config) -> Iterator[Wire]:
    yield from _display_wires(config.panel)
    yield from _switch_wires(config)
    if config.buzzer.type != "none":
        yield Wire(HEADER[config.buzzer.pin], Part.BUZZER, "330 Ω, then buzzer", "ground")
    if not board_of(config).switches:
        yield Wire(14, Part.GROUND, "ground for buttons, buzzer")
    for seat, bcm in enumerate(config.lamps.seats, 1):
        yield Wire(HEADER[bcm], Part.LAMP, f"driver IN{seat}", f"OUT{seat} to lamp {seat}")
    if config.lamps.seats:
        yield Wire(2, Part.SUPPLY, "+ of every 5 V lamp")
        yield Wire(20, Part.GROUND, "driver GND")


def table(config: Config) -> str:
    rows = [("part", "signal", "header pin", "other side"), ("---",) * 4]
    for pin, _, label, then in wires(config):  # the knob's switches share its own GND
        rows.append((label, NAMES[pin], str(pin), "" if label.startswith("knob") else then))
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def picture(config: Config) -> str:
    """The header from above, with what goes on each pin beside it."""
    wired = {wire.pin: wire for wire in wires(config)}
    height, board = TOP + 20 * ROW, board_of(config)
    plugs_on = f"The {board.title} plugs on, and makes these joins by itself"
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}"'
        ' font-family="sans-serif" font-size="13">',
        f'<rect width="{WIDTH}" height="{height}" fill="white"/>',
        _text(CENTRE, 22, "The header from above, with the SD card's end of the Pi at the top"),
        _text(
            CENTRE,
            42,
            plugs_on if board.switches else "Even pins are along the board's edge",
            FAINT,
        ),
        f'<rect x="{CENTRE - 30}" y="{TOP - 16}" width="60" height="{19 * ROW + 32}" rx="5"'
        ' fill="#eaeef2"/>',
    ]
    for pin in sorted(NAMES):
        lines += _pin(pin, wired.get(pin))
    return "\n".join([*lines, "</svg>\n"])


def _pin(pin: int, wire: Wire | None) -> Iterator[str]:
    y = TOP + (pin - 1) // 2 * ROW
    side, anchor = (-1, "end") if pin % 2 else (1, "start")
    colour = wire.part.value if wire else FAINT
    x = CENTRE + side * PIN_X
    if wire:
        symbol = SYMBOLS.get(wire.part, f"H{LABEL_X - 10}")
        yield (
            f'<path transform="translate({CENTRE} {y}) scale({side} 1)"'
            f' d="M{PIN_X} 0H{PART_X}{symbol}" fill="none" stroke="{colour}" stroke-width="2"/>'
        )
        label = f"{wire.label}; {wire.then}" if wire.part is Part.LAMP else wire.label
        yield _text(CENTRE + side * LABEL_X, y, label, INK, anchor)
    yield (
        f'<rect x="{x - 11}" y="{y - 11}" width="22" height="22" rx="{2 if pin == 1 else 11}"'
        f' fill="{colour if wire else "white"}"/>'
    )
    yield _text(x, y, str(pin), "white" if wire else FAINT)
    yield _text(CENTRE + side * NAME_X, y - (8 if wire else 0), NAMES[pin], colour, anchor)


def _text(x: int, y: int, words: str, colour: str = INK, anchor: str = "middle") -> str:
    place = f'x="{x}" y="{y + 4}" text-anchor="{anchor}"'
    return f'<text {place} fill="{colour}">{escape(words, quote=False)}</text>'


def documents(docs: Path) -> dict[Path, str]:
    """Each file that is made or kept up here, with what it should hold."""
    old_table = re.compile(r"^\| part \| signal .*\n(\|.*\n)*", re.MULTILINE)
    made = {docs / f"pictures/{name}.svg": picture(config) for name, config in BUILDS.items()}
    for name, config in (("build/wiring.md", Config()), ("build/table.md", BUILDS["wiring-table"])):
        before, _, after = old_table.split((docs / name).read_text("utf-8"))
        made[docs / name] = before + table(config) + after
    return made


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--docs", type=Path, default=Path("docs"))
    for path, text in documents(parser.parse_args().docs).items():
        path.write_text(text, "utf-8")


if __name__ == "__main__":
    main()

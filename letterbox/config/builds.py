"""What a config says: how a box is wired, and the boards whose wiring is known."""

from collections.abc import Iterator
from dataclasses import field
from typing import Literal, NamedTuple

from letterbox.config.pins import SPI_PINS
from letterbox.frozen import frozen, replace

LIMIT = 64 * 1024  # bytes, in a config file
LONGEST_NAME = 60
Pins = int | tuple[int, ...]  # any of them presses the button


class _Unnamed(int):
    """A default pin, told apart from the same pin named in a config."""


def each_pin(pins: Pins | None) -> tuple[int, ...]:
    return () if pins is None else (pins,) if isinstance(pins, int) else pins


@frozen
class Buttons:
    ready: Pins = 17
    time: Pins = 27
    menu: Pins = 22
    seats: tuple[int, ...] = (5, 6, 13, 16, 23, 4)
    previous: Pins = ()
    tilt: int | None = None


@frozen
class Knob:
    pins: tuple[int, ...] = ()  # two, or none


@frozen
class Lamps:
    seats: tuple[int, ...] = (26, 24, 25, 10, 9, 11)


@frozen
class Buzzer:
    type: str = "passive"
    pin: int = 12


@frozen
class Display:
    type: str = "ssd1306"
    height: int = 64
    rotate: int = 0
    interface: str = "i2c"
    bus: int = 1
    address: int = 0x3C
    dc: int = 24
    reset: int = _Unnamed(25)

    @property
    def fitted(self) -> bool:
        return self.type != "none"

    @property
    def has_reset(self) -> bool:
        """Few I2C panels have the pin, so for them it must be named."""
        return self.interface == "spi" or not isinstance(self.reset, _Unnamed)


@frozen
class Tv:
    enabled: bool = False


@frozen
class Speaker:
    enabled: bool | Literal["auto"] = False  # "auto": if one is plugged in
    card: str | None = None  # a name, "usb" or "hdmi". None prefers one that was added to the Pi

    @property
    def required(self) -> bool:
        return self.enabled is True

    @property
    def sought(self) -> str | None:
        return self.card or (None if self.required else "usb")


@frozen
class Seats:
    names: tuple[str, ...] = ()


@frozen
class Gpio:
    chip: int | None = None  # None finds the header's chip by its label
    library: str = "periphery"


@frozen
class Config:
    buttons: Buttons = field(default_factory=Buttons)
    lamps: Lamps = field(default_factory=Lamps)
    buzzer: Buzzer = field(default_factory=Buzzer)
    display: Display = field(default_factory=Display)
    speaker: Speaker = field(default_factory=Speaker)
    seats: Seats = field(default_factory=Seats)
    gpio: Gpio = field(default_factory=Gpio)
    knob: Knob = field(default_factory=Knob)
    board: str | None = None
    tv: Tv = field(default_factory=Tv)

    @property
    def panel(self) -> Display:
        """The display as it is driven. On I2C its reset pin gives way to any other use.

        A file may name that pin only because it spells out every default.
        """
        display = self.display
        unnamed = replace(display, reset=Display().reset)
        taken = any(pin == display.reset for _, pin in self._pins(unnamed))
        return unnamed if taken and display.interface == "i2c" else display

    def pins(self) -> Iterator[tuple[str, int]]:
        """Every pin in use, with what uses it. The display's bus comes first."""
        return self._pins(self.panel)

    def _pins(self, display: Display) -> Iterator[tuple[str, int]]:
        if display.interface == "spi":
            yield from (("the SPI bus", pin) for pin in SPI_PINS)
            yield "display.dc", display.dc
        elif display.bus < 2:
            yield from (("the I2C bus", 2 * display.bus + n) for n in (0, 1))
        if display.has_reset:
            yield "display.reset", display.reset
        for key in ("ready", "time", "menu", "previous", "tilt"):
            yield from ((f"buttons.{key}", pin) for pin in each_pin(getattr(self.buttons, key)))
        yield from (("knob.pins", pin) for pin in self.knob.pins)
        for section, pins in (("buttons", self.buttons.seats), ("lamps", self.lamps.seats)):
            yield from ((f"{section}.seats (seat {n})", pin) for n, pin in enumerate(pins, 1))
        if self.buzzer.type != "none":
            yield "buzzer.pin", self.buzzer.pin

    def free_pins(self) -> list[int]:
        """Not the serial console's, nor those that the board has switches on."""
        taken = {14, 15, *board_of(self).switches, *(pin for _, pin in self.pins())}
        return sorted(set(range(4, 28)) - taken)


class Board(NamedTuple):
    title: str
    config: Config
    # Its own switches, by pin. Each can ground its pin, which must therefore never be driven.
    switches: dict[int, str] = {}  # noqa: RUF012


def _stick(*pins: int) -> dict[int, str]:
    ways = "up", "down", "left", "right", "press"
    return {pin: f"stick {way}" for pin, way in zip(pins, ways, strict=True)}


BOARDS = {
    "full": Board("the full build", Config()),
    "three-buttons": Board("three buttons", Config(Buttons(seats=()), Lamps(()))),
    "adafruit-oled-bonnet": Board(
        "Adafruit 128x64 OLED Bonnet",
        Config(Buttons((6, 4), 5, 22, seats=(), previous=17), Lamps(()), Buzzer("none")),
        {5: "button A", 6: "button B", **_stick(17, 22, 27, 23, 4)},
    ),
    "waveshare-oled-hat": Board(
        "Waveshare 1.3inch OLED HAT",
        Config(
            Buttons((21, 13), 20, (16, 19), seats=(), previous=6),
            Lamps(()),
            Buzzer("none"),
            Display("sh1106", rotate=180, interface="spi"),
        ),
        {21: "key 1", 20: "key 2", 16: "key 3", **_stick(6, 19, 5, 26, 13)},
    ),
    "waveshare-2.42": Board(
        "Waveshare 2.42inch OLED",
        Config(lamps=Lamps((26, 18, 19, 20, 21, 14)), display=Display("ssd1309", interface="spi")),
    ),
}
# The knob takes the last three pins. Pressing it grounds GPIO3, which wakes a Pi that has halted.
BOARDS["table"] = Board(
    "the Table build",
    replace(
        BOARDS["waveshare-2.42"].config,
        buttons=Buttons((17, 3)),
        knob=Knob((2, 15)),
        speaker=Speaker("auto"),
    ),
)
_BONNET = BOARDS["adafruit-oled-bonnet"]
BOARDS["pocket"] = Board(
    "the Pocket build", replace(_BONNET.config, speaker=Speaker("auto")), _BONNET.switches
)
BOARDS["television"] = Board(
    "the Television build",
    Config(
        Buttons((), (), (), seats=()),
        Lamps(()),
        Buzzer("none"),
        Display("none"),
        Speaker(True, "hdmi"),
        tv=Tv(True),
    ),
)


def board_of(config: Config) -> Board:
    return BOARDS[config.board or "full"]

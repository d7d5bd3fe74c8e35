"""The config file: how this box is wired, and who sits where. The defaults are the full build."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from letterbox.errors import LetterboxError, likely, quoted
from letterbox.formats.loose_toml import read_toml
from letterbox.formats.pins import read_pin
from letterbox.formats.slips import SEMICOLONS
from letterbox.formats.typed import check_size, plain_text, tidy_name
from letterbox.games.seats import COLOURS, MOST_SEATS

FORMAT = 1
LIMIT = 64 * 1024
LONGEST_NAME = 60


@dataclass(frozen=True)
class Buttons:
    ready: int = 17
    time: int = 27
    menu: int = 22
    seats: tuple[int, ...] = (5, 6, 13, 16, 23, 4)


@dataclass(frozen=True)
class Lamps:
    seats: tuple[int, ...] = (26, 24, 25, 10, 9, 11)


@dataclass(frozen=True)
class Buzzer:
    type: str = "passive"
    pin: int = 12


@dataclass(frozen=True)
class Display:
    type: str = "ssd1306"
    height: int = 64
    rotate: int = 0
    interface: str = "i2c"
    bus: int = 1
    address: int = 0x3C
    dc: int = 24
    reset: int = 25


@dataclass(frozen=True)
class Speaker:
    enabled: bool = False


@dataclass(frozen=True)
class Seats:
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Gpio:
    chip: int | None = None  # None finds the header's chip by its label


@dataclass(frozen=True)
class Config:
    buttons: Buttons = field(default_factory=Buttons)
    lamps: Lamps = field(default_factory=Lamps)
    buzzer: Buzzer = field(default_factory=Buzzer)
    display: Display = field(default_factory=Display)
    speaker: Speaker = field(default_factory=Speaker)
    seats: Seats = field(default_factory=Seats)
    gpio: Gpio = field(default_factory=Gpio)

    def pins(self) -> Iterator[tuple[str, int]]:
        """Every pin in use, with what uses it. The display's bus comes first."""
        if self.display.interface == "spi":
            yield from (("the SPI bus", pin) for pin in (7, 8, 9, 10, 11))
            yield from (("display.dc", self.display.dc), ("display.reset", self.display.reset))
        elif self.display.bus < 2:
            yield from (("the I2C bus", 2 * self.display.bus + n) for n in (0, 1))
        for key in ("ready", "time", "menu"):
            yield f"buttons.{key}", getattr(self.buttons, key)
        for section, pins in (("buttons", self.buttons.seats), ("lamps", self.lamps.seats)):
            yield from ((f"{section}.seats (seat {n})", pin) for n, pin in enumerate(pins, 1))
        if self.buzzer.type != "none":
            yield "buzzer.pin", self.buzzer.pin


class BadConfig(LetterboxError):
    """Carries the best guess at the display, so that the box can show what is wrong."""

    display = Display()


Reader = Callable[[Any], Any]


def _one_of(**meanings: object) -> Reader:
    known = {word.strip("_").replace("_", "-"): meaning for word, meaning in meanings.items()}

    def read(value: Any) -> object:
        word = re.sub("[ _]+", "-", str(value).strip().lower())
        if word not in known:
            raise LetterboxError(f"it cannot be {quoted(value)}; {likely(word, known)}")
        return known[word]

    return read


def _words(*words: str) -> Reader:
    return _one_of(**{word: word for word in words})


def _number(*allowed: int, spelt: str = "") -> Reader:
    def read(value: Any) -> int:
        text = str(value).strip().lower()
        if re.fullmatch("0x[0-9a-f]{1,4}|[0-9]{1,5}", text):
            number = int(text, 16 if "x" in text else 10)
            if number in allowed:
                return number
        cure = spelt or " or ".join(map(str, allowed))
        raise LetterboxError(f"it cannot be {quoted(value)}; use {cure}")

    return read


def _list_of(each: Reader, most: int, example: str) -> Reader:
    def read(value: Any) -> tuple[Any, ...]:
        if not isinstance(value, list):
            raise LetterboxError(f"it must be a list; write it as {example}")
        if len(value) > most:
            raise LetterboxError(f"it lists {len(value)} seats; keep to {most} or fewer")
        return tuple(map(each, value))

    return read


def _name(value: Any) -> str:
    if not isinstance(value, str) or len(name := tidy_name(value)) > LONGEST_NAME:
        raise LetterboxError(f"{quoted(value)} is not a name; use up to {LONGEST_NAME} letters")
    return name


_SEAT_PINS = _list_of(read_pin, len(COLOURS), "[5, 6], or [] for none")
_SECTIONS: dict[str, tuple[type, dict[str, Reader]]] = {
    "buttons": (
        Buttons,
        {"ready": read_pin, "time": read_pin, "menu": read_pin, "seats": _SEAT_PINS},
    ),
    "lamps": (Lamps, {"seats": _SEAT_PINS}),
    "buzzer": (
        Buzzer,
        {"type": _words("passive", "active", "active-low", "none"), "pin": read_pin},
    ),
    "display": (
        Display,
        {
            "type": _words("ssd1306", "sh1106", "ssd1309"),
            "height": _number(64, 32),
            "rotate": _number(0, 180),
            "interface": _words("i2c", "spi"),
            "bus": _number(*range(100), spelt="the N of /dev/i2c-N, usually 1"),
            "address": _number(0x3C, 0x3D, spelt="0x3C or 0x3D"),
            "dc": read_pin,
            "reset": read_pin,
        },
    ),
    "speaker": (
        Speaker,
        {"enabled": _one_of(true=True, false=False, yes=True, no=False, on=True, off=False)},
    ),
    "seats": (Seats, {"names": _list_of(_name, MOST_SEATS, '["Ann", "Ben"]')}),
    "gpio": (Gpio, {"chip": _number(*range(1000), spelt="the N of /dev/gpiochipN")}),
}


def read_config(data: bytes, name: str = "the config") -> Config:
    text = ""
    try:
        check_size(len(data), LIMIT, name, "a config")
        tables = read_toml(text := plain_text(data, name), name)
        if (version := str(tables.pop("format", FORMAT))) != str(FORMAT):
            raise LetterboxError(
                f"{name}: this Letterbox reads format = {FORMAT}, not {quoted(version)}; upgrade it"
            )
        config = Config(**{key: _read_section(key, table, name) for key, table in tables.items()})
        _check_names(config, text, name)
        _check_pins(config, name)
    except LetterboxError as error:
        bad = BadConfig(str(error))
        bad.display = _salvage_display(text)
        raise bad from None
    return config


def _salvage_display(text: str) -> Display:
    """Whatever lines under [display] make sense on their own."""
    values: dict[str, Any] = {}
    section = re.search(r"^ *+\[ *+display *+\]([^\[]*+)", text, re.IGNORECASE | re.MULTILINE)
    for line in section[1].split("\n") if section else ():
        with suppress(LetterboxError):
            table = read_toml(line, "")
            display = _read_section("display", table, "")
            values |= {key: getattr(display, key) for key in table}
    return Display(**values)


def _read_section(section: str, table: Any, name: str) -> Any:
    if section not in _SECTIONS or not isinstance(table, dict):
        cure = _home_of(section) or likely(section, _SECTIONS)
        raise LetterboxError(f"{name}: {quoted(section)} is not a [section]; {cure}")
    kind, readers = _SECTIONS[section]
    values = {}
    for key, value in table.items():
        if key not in readers:
            cure = _home_of(key) or likely(key, readers)
            raise LetterboxError(f"{name}: [{section}] has no key {quoted(key)}; {cure}")
        try:
            values[key] = readers[key](value)
        except LetterboxError as error:
            raise LetterboxError(f"{name}: {section}.{key}: {error}") from None
    return kind(**values)


def _home_of(key: str) -> str:
    homes = [f"[{section}]" for section, (_, readers) in _SECTIONS.items() if key in readers]
    return f"put it under {' or '.join(homes)}" if homes else ""


def _check_names(config: Config, text: str, name: str) -> None:
    """`[Ann; Ben]` reads as one name. A name in quotes may hold a semicolon."""
    for person in config.seats.names:
        first = re.escape(person.partition(";")[0])
        if ";" in person and not re.search(f"[\"'“„\u2018] *{first};", tidy_name(text)):
            raise LetterboxError(f"{name}: seats.names: {SEMICOLONS}")


def _check_pins(config: Config, name: str) -> None:
    users: dict[int, str] = {}
    for user, pin in config.pins():
        if (first := users.setdefault(pin, user)) != user:
            free = sorted(set(range(4, 28)) - {pin for _, pin in config.pins()} - {14, 15})
            cure = f"move it to a free pin, such as {free[-1]}" if free else "free a pin for it"
            if user.startswith("lamps") and config.display.interface == "spi":
                cure = "with an SPI display, list fewer lamps or move them"
            raise LetterboxError(f"{name}: {user}: GPIO{pin} is taken by {first}; {cure}")

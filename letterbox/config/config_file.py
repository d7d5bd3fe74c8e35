"""Reading the config file, which says how this box is wired and who sits where."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from letterbox.config.builds import BOARDS, LIMIT, LONGEST_NAME, Config, Display, Pins, board_of
from letterbox.config.list_mistakes import SEMICOLONS
from letterbox.config.loose_toml import read_toml
from letterbox.config.pins import read_pin
from letterbox.errors import LetterboxError, likely, quoted
from letterbox.frozen import replace
from letterbox.games.seats import COLOURS, MOST_SEATS
from letterbox.plain_text import check_size, plain_text, tidy_name

FORMAT = 1
CHIPS = ("ssd1306", "sh1106", "ssd1309")
_DRIVEN = ("display", "lamps", "buzzer")
BOARD_LINE = r"(?im)^ *+board *+=.*"  # a good config never needs it compiled


class BadConfig(LetterboxError):
    """Carries the best guess at the display, so that the box can show what is wrong."""

    display = Display()


Reader = Callable[[Any], Any]


def _as_word(value: object) -> str:
    return re.sub("[ _]+", "-", str(value).strip().lower())


def _one_of(**meanings: object) -> Reader:
    known = {word.strip("_").replace("_", "-"): meaning for word, meaning in meanings.items()}

    def read(value: Any) -> object:
        if (word := _as_word(value)) not in known:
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


def _pins(value: Any) -> Pins:
    return tuple(map(read_pin, value)) if isinstance(value, list) else read_pin(value)


def _knob_pins(value: Any) -> Pins:
    if not isinstance(value, list) or len(value) not in (0, 2):
        raise LetterboxError("a knob has two pins; write them as [20, 21], or [] for no knob")
    return _pins(value)


def _chip(value: Any) -> object:
    """Chips with other numbers are other chips, however alike their names."""
    number = re.search("[0-9]{3,}", str(value))
    if number and not any(chip.endswith(number[0]) for chip in CHIPS):
        raise LetterboxError(
            f"{quoted(value)} is not a supported panel; use one of: {', '.join(CHIPS)}"
        )
    kinds = (*CHIPS, "none")
    return _words(*(kind for kind in kinds if not number or kind.endswith(number[0])))(value)


def _card(value: Any) -> str | None:
    if not isinstance(value, str) or not re.fullmatch(r"[\w-]{0,31}", value.strip(), re.ASCII):
        raise LetterboxError(f"{quoted(value)} is not a card's name; 'letterbox doctor' lists them")
    return value.strip() or None


_ON_OR_OFF = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}
_SEAT_PINS = _list_of(read_pin, len(COLOURS), "[5, 6], or [] for none")
_SECTIONS: dict[str, dict[str, Reader]] = {
    "buttons": {
        **dict.fromkeys(("ready", "time", "menu", "previous"), _pins),
        "tilt": read_pin,
        "seats": _SEAT_PINS,
    },
    "knob": {"pins": _knob_pins},
    "lamps": {"seats": _SEAT_PINS},
    "buzzer": {"type": _words("passive", "active", "active-low", "none"), "pin": read_pin},
    "display": {
        "type": _chip,
        "height": _number(64, 32),
        "rotate": _number(0, 180),
        "interface": _words("i2c", "spi"),
        "bus": _number(*range(100), spelt="the N of /dev/i2c-N, usually 1"),
        "address": _number(0x3C, 0x3D, spelt="0x3C or 0x3D"),
        "dc": read_pin,
        "reset": read_pin,
    },
    "speaker": {"enabled": _one_of(**_ON_OR_OFF, auto="auto"), "card": _card},
    "tv": {"enabled": _one_of(**_ON_OR_OFF)},
    "seats": {"names": _list_of(_name, MOST_SEATS, '["Ann", "Ben"]')},
    "gpio": {
        "chip": _number(*range(1000), spelt="the N of /dev/gpiochipN"),
        "library": _words("periphery", "lgpio"),
    },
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
        config = board_config(tables.pop("board", None), f"{name}: board")
        for section, table in tables.items():
            config = _with_section(config, section, table, name)
        config = _without_a_panel(config, name)
        _check_names(config, text, name)
        _check_pins(config, name)
    except LetterboxError as error:
        bad = BadConfig(str(error))
        bad.display = _salvage_display(text)
        raise bad from None
    return config


def board_config(board: object, where: str) -> Config:
    """A board's defaults; with no board, those of the full build."""
    known = None if board is None else _as_word(board)
    if known is not None and known not in BOARDS:  # a wrong guess could harm the board
        raise LetterboxError(
            f"{where}: it cannot be {quoted(board)}; use one of: {', '.join(BOARDS)}"
        )
    return replace(BOARDS[known or "full"].config, board=known)


def _salvage_display(text: str) -> Display:
    """The board's, with whatever lines under [display] make sense on their own."""
    config = Config()
    with suppress(LetterboxError, KeyError):
        if board := re.search(BOARD_LINE, text):
            config = board_config(read_toml(board[0], "")["board"], "")
    section = re.search(r"^ *+\[ *+display *+\]([^\[]*+)", text, re.IGNORECASE | re.MULTILINE)
    for line in section[1].split("\n") if section else ():
        with suppress(LetterboxError):
            config = _with_section(config, "display", read_toml(line, ""), "")
    display, known = config.display, board_of(config)
    return known.config.display if known.switches.keys() & {display.dc, display.reset} else display


def _with_section(config: Config, section: str, table: Any, name: str) -> Config:
    if section not in _SECTIONS or not isinstance(table, dict):
        cure = _home_of(section) or likely(section, [*_SECTIONS, "board"])
        raise LetterboxError(f"{name}: {quoted(section)} is not a [section]; {cure}")
    readers = _SECTIONS[section]
    values = {}
    for key, value in table.items():
        if key not in readers:
            cure = _home_of(key) or likely(key, readers)
            raise LetterboxError(f"{name}: [{section}] has no key {quoted(key)}; {cure}")
        try:
            values[key] = readers[key](value)
        except LetterboxError as error:
            raise LetterboxError(f"{name}: {section}.{key}: {error}") from None
    return replace(config, **{section: replace(getattr(config, section), **values)})


def _home_of(key: str) -> str:
    if key in ("board", "format"):
        return "put it at the top, before any [section]"
    homes = [f"[{section}]" for section, readers in _SECTIONS.items() if key in readers]
    return f"put it under {' or '.join(homes)}" if homes else ""


def _without_a_panel(config: Config, name: str) -> Config:
    """With no panel, the other keys of [display] claim no pins."""
    if config.display.fitted:
        return config
    if not config.tv.enabled:
        raise LetterboxError(
            f'{name}: display.type is "none", so nothing would be shown; '
            "add enabled = true under [tv]"
        )
    return replace(config, display=Display("none"))


def _check_names(config: Config, text: str, name: str) -> None:
    """`[Ann; Ben]` reads as one name. A name in quotes may hold a semicolon."""
    for person in config.seats.names:
        first = re.escape(person.partition(";")[0])
        if ";" in person and not re.search(f"[\"'“„\u2018] *{first};", tidy_name(text)):
            raise LetterboxError(f"{name}: seats.names: {SEMICOLONS}")


def _check_pins(config: Config, name: str) -> None:
    board, free = board_of(config), config.free_pins()
    move = f"move it to a free pin, such as {free[-1]}" if free else "free a pin for it"
    users: dict[int, str] = {}
    for user, pin in config.pins():
        place = f"{name}: {user}: GPIO{pin}"
        if pin in board.switches and user.startswith(_DRIVEN):
            harm = f"on this board, {board.switches[pin]} would short it to ground"
            raise LetterboxError(f"{place} must not be driven: {harm}; {move}")
        if users.get(pin) == user:
            raise LetterboxError(f"{place} is listed twice; {move}")
        if pin in users:
            crowded = user.startswith("lamps") and config.display.interface == "spi"
            cure = "with an SPI display, list fewer lamps or move them" if crowded else move
            raise LetterboxError(f"{place} is taken by {users[pin]}; {cure}")
        users[pin] = user

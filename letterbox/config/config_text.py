"""Suiting a config file to a board: its name at the top, and its values on the lines with a #."""

import re

from letterbox.config.builds import BOARDS, LIMIT, Config, board_of
from letterbox.config.config_file import BOARD_LINE, read_config
from letterbox.plain_text import check_size, plain_text

_HEADING = re.compile(r" *\[ *(\w+) *\]")
_SHOWN = re.compile(r"#(\w+) = (.*)")


def for_board(data: bytes, name: str, board: str | None) -> tuple[bytes, Config]:
    """With no `board`, for the one that it names. All else stays as it was."""
    check_size(len(data), LIMIT, name, "a config")  # decoding may shrink it
    text = plain_text(data, name)
    named = _naming(text, board) if board else text
    config = read_config(named.encode(), name)
    shown = _showing(named, board_of(config).config)
    return data if shown == text else shown.encode(), config


def _naming(text: str, board: str) -> str:
    named, found = re.subn(BOARD_LINE, line := f'board = "{board}"', text, count=1)
    return named if found else f"{line}\n\n{text}"


def _showing(text: str, config: Config) -> str:
    """A value that is no board's was put aside by the maker, who may want it again."""
    lines, section = text.split("\n"), ""
    for number, line in enumerate(lines):
        if heading := _HEADING.match(line):
            section = heading[1].lower()
        elif shown := _SHOWN.fullmatch(line):
            key, value = shown.groups()
            if any(_value(board.config, section, key) == value for board in BOARDS.values()):
                lines[number] = f"#{key} = {_value(config, section, key)}"
    return "\n".join(lines)


def _value(config: Config, section: str, key: str) -> str | None:
    match key, getattr(getattr(config, section, None), key, None):
        case _, bool(switch):
            return str(switch).lower()
        case "address", int(address):
            return f"0x{address:02X}"
        case _, int(number):
            return str(int(number))
        case _, tuple(pins):
            return str(list(pins))
        case _, str(word):
            return f'"{word}"'
    return {"card": '""', "previous": "[]"}.get(key)

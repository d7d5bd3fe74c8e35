"""What setup.sh asks about a build. It runs from the checkout, before anything is installed.

lines BOARD BLANK    what this build needs in config.txt
config BOARD BLANK   the config's text, with the board named in it

BLANK is the config that a new box is given. If it is empty, no file is read. BOARD may be empty.
"""

import sys
from contextlib import suppress
from pathlib import Path

from firmware.pins import pwm
from firmware.places import config_bytes, config_files, find_config
from firmware.speaker.cards import cards, chosen
from letterbox.config.builds import Config
from letterbox.config.config_file import board_config, naming_board, read_config
from letterbox.errors import LetterboxError
from letterbox.plain_text import plain_text


def wants_pwm(config: Config, root: Path = Path("/")) -> bool:
    """The headphone jack makes its sound with the same PWM."""
    card = chosen(cards(root), config.speaker.card) if config.speaker.enabled else None
    capable = config.buzzer.type == "passive" and config.buzzer.pin in pwm.PINS
    return capable and config.gpio.library != "lgpio" and not (card and card.is_jack)


def boot_lines(config: Config, root: Path = Path("/")) -> list[str]:
    spi = ["dtparam=spi=on"] if config.display.interface == "spi" else []
    return [*spi, pwm.overlay(config.buzzer.pin)] if wants_pwm(config, root) else spi


def i2c_line(config: Config) -> str:
    """It is on even for an SPI panel, unless something else has its pins."""
    taken = any(pin in (2, 3) and use != "the I2C bus" for use, pin in config.pins())
    return f"dtparam=i2c_arm={'off' if taken else 'on'}"


def answer(question: str, board: str, path: str) -> str:
    config, text = board_config(board or None, "--board"), ""
    if path:
        text = plain_text(config_bytes(Path(path)), path)
        text = naming_board(text, config.board) if config.board else text
        config = read_config(text.encode(), path)
    return text if question == "config" else "\n".join([*boot_lines(config), i2c_line(config)])


def file_for(question: str, blank: str) -> str:
    """A board is named in the maker's own file. config.txt suits the one that the box plays on."""
    if question == "lines":
        with suppress(LetterboxError):  # `answer` says what is wrong
            return str(find_config(None).path or blank)
    return str([*config_files(), blank][0])


def main() -> None:
    question, board, blank = sys.argv[1:]
    try:
        text = answer(question, board, blank and file_for(question, blank))
        sys.stdout.buffer.write(text.encode())
    except LetterboxError as error:
        print(f"setup.sh: {error}", file=sys.stderr)
        sys.exit(2)

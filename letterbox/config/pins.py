"""The Pi's 40-pin header, and the ways people write a pin."""

import re

from letterbox.errors import LetterboxError, quoted

# BCM number: header pin.
HEADER = {
    **{2: 3, 3: 5, 4: 7, 14: 8, 15: 10, 17: 11, 18: 12, 27: 13, 22: 15, 23: 16, 24: 18, 10: 19},
    **{9: 21, 25: 22, 11: 23, 8: 24, 7: 26, 0: 27, 1: 28, 5: 29, 6: 31, 12: 32, 13: 33, 19: 35},
    **{16: 36, 26: 37, 20: 38, 21: 40},
}
SPI_PINS = (7, 8, 9, 10, 11)
I2S_PINS = (18, 19, 21)
_BCM = {header: bcm for bcm, header in HEADER.items()}


def read_pin(value: object) -> int:
    """The BCM number of `17`, `GPIO17`, `BCM17` or `BOARD11`."""
    found = re.fullmatch(r"(gpio|bcm|board|j8:|)[ _-]?([0-9]{1,3})", str(value).strip().lower())
    if not found:
        raise LetterboxError(f"{quoted(value)} is not a pin; write it as 17, GPIO17 or BOARD11")
    number = int(found[2])
    if found[1] in ("board", "j8:"):
        if number not in _BCM:
            raise LetterboxError(f"header pin {number} is not a GPIO; choose one that is")
        return _BCM[number]
    if number not in HEADER:
        meant = f"for header pin {number} write BOARD{number}" if number in _BCM else "use 0 to 27"
        raise LetterboxError(f"there is no GPIO{number}; {meant}")
    return number

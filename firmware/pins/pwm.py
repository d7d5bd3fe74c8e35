"""The Pi's hardware PWM, which sounds a tone with no help from the processor."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from firmware.pins.gpio import NotYet

# By pin: the overlay's number for the pin's PWM function, and its channel before and on a Pi 5.
PINS = {12: (4, 0, 0), 13: (4, 1, 1), 18: (2, 0, 2), 19: (2, 1, 3)}
_DEVICES = ("20c000.pwm", "1f00098000.pwm")  # likewise. A Pi 5's other one is for its fan


class Channel(NamedTuple):
    chip: int
    number: int


def overlay(pin: int) -> str:
    """The line of config.txt that joins the PWM to this pin."""
    return f"dtoverlay=pwm,pin={pin},func={PINS[pin][0]}"


def channel_of(pin: int, root: Path = Path("/")) -> Channel | None:
    """None, unless the Pi has booted with its PWM on this pin."""
    if pin not in PINS or overlay(pin).encode() not in _boot_config(root).splitlines():
        return None
    for name, number in zip(_DEVICES, PINS[pin][1:], strict=True):
        for device in root.glob(f"sys/bus/platform/devices/*{name}"):
            for chip in device.glob("pwm/pwmchip*"):
                return Channel(int(chip.name.removeprefix("pwmchip")), number)
            raise NotYet("the PWM chip has no driver; reboot")
    return None


def _boot_config(root: Path) -> bytes:
    for name in ("boot/firmware/config.txt", "boot/config.txt"):
        with suppress(OSError):
            return (root / name).read_bytes()
    return b""

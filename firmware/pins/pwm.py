"""The Pi's hardware PWM, which sounds a tone with no help from the processor."""

import logging
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from firmware.pins import gpio
from firmware.pins.gpio import NotYet
from letterbox.config.builds import Config

log = logging.getLogger(__name__)

WAIT_SECONDS = 10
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


def needs_tones(config: Config) -> bool:
    """From other pins than the buttons', which cannot make one."""
    return config.buzzer.type == "passive" and config.gpio.library != "lgpio"


def tone_pins(config: Config) -> tuple[Any, bool]:
    """The buzzer's own pin factory, if it needs one, and whether that is the hardware's."""
    if not needs_tones(config) or gpio.on_mock_pins():
        return None, False
    hardware = _hardware_pwm(config.buzzer.pin)
    return hardware or gpio.pin_factory(config.gpio.chip, "lgpio"), bool(hardware)


def _hardware_pwm(pin: int) -> Any:
    from firmware.pins.pwm_pins import PwmPins

    try:
        return gpio.wait_for(
            lambda: (channel := channel_of(pin)) and PwmPins(channel), WAIT_SECONDS
        )
    except NotYet as why:
        log.warning("the buzzer is on lgpio: %s", why)
        return None


def _boot_config(root: Path) -> bytes:
    for name in ("boot/firmware/config.txt", "boot/config.txt"):
        with suppress(OSError):
            return (root / name).read_bytes()
    return b""

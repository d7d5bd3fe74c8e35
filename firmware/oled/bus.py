"""Opening the panel's bus with luma, and saying why not."""

import time
from contextlib import suppress
from typing import Any, Protocol

from luma.core import error as luma
from luma.core.interface import serial

from letterbox.config.builds import Display
from letterbox.errors import LetterboxError

# A lost panel raises luma's own error from a command, but a plain OSError from data.
BUS_ERRORS = (OSError, luma.Error, ImportError, LetterboxError)
RESET_SECONDS = 0.001


class Bus(Protocol):
    def command(self, *command: int) -> None: ...

    def data(self, data: list[int]) -> None: ...

    def cleanup(self) -> None: ...


def open_bus(display: Display, factory: Any, device: Any = None) -> Bus:
    """`device` stands in for the kernel's: an `SMBus` or a `SpiDev`."""
    pins = ControlPins(factory)
    bus: _I2c | _Spi
    try:
        if display.has_reset:
            with suppress(LetterboxError):  # the pin is busy, but the panel may do without
                pins.pulse(display.reset)
        if display.interface == "i2c":
            bus = _I2c(device, port=display.bus, address=display.address)
        else:
            bus = _Spi(device, gpio=pins, gpio_DC=display.dc, gpio_RST=None)
    except BaseException:
        pins.cleanup()
        raise
    bus.pins = pins
    return bus


def explain(error: Exception, display: Display) -> str:
    """What is wrong with the display and what to do, in a line."""
    name = display.interface.upper()
    if isinstance(error, LetterboxError):
        return str(error)
    if isinstance(error, ImportError):
        return f"{error.name} is not installed, so the display cannot work; run 'sudo ./setup.sh'"
    if isinstance(error, PermissionError | luma.DevicePermissionError):
        return f"no permission to use {name}; add this user to the {display.interface} group"
    if name == "SPI":
        return "SPI is off; run 'sudo ./setup.sh' and reboot"
    if isinstance(error, luma.DeviceNotFoundError) and "address" not in str(error):
        return f"I2C is off (no /dev/i2c-{display.bus}); run 'sudo ./setup.sh' and reboot"
    return (
        f"no display answers at 0x{display.address:02X} on I2C bus {display.bus}; "
        "check its four wires, or run 'letterbox doctor'"
    )


class ControlPins:
    """The panel's DC and reset pins, behind the part of RPi.GPIO that luma's SPI uses."""

    LOW, HIGH, OUT = 0, 1, 0

    def __init__(self, factory: Any) -> None:
        self._factory = factory
        self._pins: dict[int, Any] = {}

    def setup(self, pin: int, _direction: int) -> None:
        from gpiozero import OutputDevice  # a panel with no such pins is lit before it is loaded

        from firmware.pins.outputs import claim

        self._pins[pin] = claim(OutputDevice, pin, self._factory, initial_value=True)

    def output(self, pin: int, level: int) -> None:
        self._pins[pin].value = level

    def pulse(self, pin: int) -> None:
        self.setup(pin, self.OUT)
        for level in (self.LOW, self.HIGH):
            self.output(pin, level)
            time.sleep(RESET_SECONDS)

    def cleanup(self) -> None:
        while self._pins:
            self._pins.popitem()[1].close()


class _HoldsPins:
    pins: ControlPins

    def cleanup(self) -> None:
        try:
            super().cleanup()  # type: ignore[misc]
        finally:
            self.pins.cleanup()  # luma leaves alone the pins that it was handed


class _I2c(_HoldsPins, serial.i2c):  # type: ignore[misc]
    pass


class _Spi(_HoldsPins, serial.spi):  # type: ignore[misc]
    pass

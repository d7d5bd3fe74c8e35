"""A pin for gpiozero on a channel of hardware PWM. It must not also be claimed as a GPIO."""

import os
from typing import Any

from gpiozero.pins.local import LocalPiFactory, LocalPiPin
from periphery import PWM

from firmware.pins.gpio import NotYet
from firmware.pins.pwm import Channel


class Exported(PWM):
    def close(self) -> None:
        """It stays exported: a box that fails to start must not take it from one that runs."""


class PwmPin(LocalPiPin):  # type: ignore[misc]
    def __init__(self, factory: "PwmPins", info: Any) -> None:
        super().__init__(factory, info)
        self._pwm = factory.pwm
        self._hz: float | None = None
        self._duty = 0.0
        if not self._pwm.period_ns:  # the kernel takes nothing else until there is one
            self._pwm.frequency = 1000
        self._set_state(0)  # a box that was killed may have left a note sounding
        self._pwm.enable()

    def _get_function(self) -> str:
        return "output"

    def _set_function(self, function: str) -> None:
        """It is never anything else."""

    def _get_state(self) -> float:
        return self._duty

    def _set_state(self, duty: float) -> None:
        self._pwm.duty_cycle = self._duty = duty

    def _get_frequency(self) -> float | None:
        return self._hz

    def _set_frequency(self, hz: float | None) -> None:
        """The kernel refuses a period shorter than the pulse, so the pulse goes first."""
        self._set_state(0)
        self._hz = hz
        if hz:
            self._pwm.frequency = hz


class PwmPins(LocalPiFactory):  # type: ignore[misc]
    """A factory for one pin."""

    def __init__(self, channel: Channel) -> None:
        super().__init__()
        self.pin_class = PwmPin
        try:
            self.pwm = Exported(*channel)
        except (OSError, LookupError) as error:
            raise NotYet(f"cannot use the PWM chip ({error}); run 'sudo ./setup.sh'") from None
        files = (f"{self.pwm.devpath}/{name}" for name in ("period", "duty_cycle", "enable"))
        if not all(os.access(file, os.W_OK) for file in files):
            raise NotYet("no permission to use the PWM chip; run 'sudo ./setup.sh'")

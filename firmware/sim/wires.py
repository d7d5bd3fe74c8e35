"""A whole box's wires, mocked: press its buttons, and see its lamps, buzzer and panel."""

from collections.abc import Callable
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPWMPin
from luma.core.interface.serial import i2c

from firmware.clock import Clock, monotonic_ms
from firmware.oled.bus import Bus
from firmware.sim.panel import MockPanel
from letterbox.box.buttons import Button, button_pins
from letterbox.formats.config import Config

ACTIVE_BUZZER_HZ = 2300


class _Pin(MockPWMPin):  # type: ignore[misc]
    """Tells of each change, where gpiozero's mock would list them all for ever."""

    watcher: Callable[[], None] | None = None
    grounded = False

    def drive_high(self) -> None:
        if not self.grounded:  # a closed switch wins over the pull-up
            super().drive_high()

    def _change_state(self, value: float) -> bool:
        changed: bool = super()._change_state(value)
        self.states.clear()
        if self.watcher:
            self.watcher()
        self._last_change = self.factory.ticks()  # the edge's stamp, by our clock
        return changed


class MockWires:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.clock: Clock = monotonic_ms
        self.pins: Any = MockFactory(pin_class=_Pin)
        self.pins.ticks = lambda: self.clock() / 1000
        self.panel = MockPanel(config.display)
        self.buttons = {b: self.pins.pin(pin) for b, pin in button_pins(config.buttons).items()}
        self.buzzer = self.pins.pin(config.buzzer.pin)
        self._lamps = [self.pins.pin(pin) for pin in config.lamps.seats]
        self.on_tone: Callable[[int, float], None] = lambda hz, duty: None
        self._tone = (0, 0.0)
        self.buzzer.watcher = self._listen

    def open_bus(self) -> Bus:
        bus: Bus = i2c(bus=self.panel, address=self.config.display.address)
        return bus

    def push(self, button: Button, down: bool) -> None:
        """A button that this build lacks does nothing."""
        if pin := self.buttons.get(button):
            pin.grounded = down
            (pin.drive_low if down else pin.drive_high)()

    def is_down(self, button: Button) -> bool:
        return bool(self.buttons[button].grounded)

    def lamps(self) -> tuple[int, ...]:
        return tuple(seat for seat, pin in enumerate(self._lamps, 1) if pin.state)

    def tone(self) -> tuple[int, float]:
        """The buzzer's pitch and duty; zeros when it is quiet."""
        pin, kind = self.buzzer, self.config.buzzer.type
        if kind == "none" or pin.function != "output":
            return 0, 0
        if kind == "passive":
            return (pin.frequency, pin.state) if pin.frequency and pin.state else (0, 0)
        return (ACTIVE_BUZZER_HZ, 0.5) if bool(pin.state) == (kind == "active") else (0, 0)

    def _listen(self) -> None:
        if (tone := self.tone()) != self._tone:
            self._tone = tone
            self.on_tone(*tone)

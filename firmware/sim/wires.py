"""A whole box's wires, mocked: press its buttons, and see its lamps, buzzer and panel."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPWMPin
from PIL import Image

from firmware.clock import Clock, monotonic_ms
from firmware.oled.bus import Bus, open_bus
from firmware.pins.switches import SPIKE_SECONDS, KnobPins
from firmware.sim.panel import MockPanel, MockSpi
from letterbox.box.input.buttons import Detent, Edge, button_pins
from letterbox.box.input.presses import Move
from letterbox.config.builds import Config, board_of
from letterbox.controls import NEXT, PREVIOUS, TILT, Button

ACTIVE_BUZZER_HZ = 2300


class _Pin(MockPWMPin):  # type: ignore[misc]
    """Tells of each change, where gpiozero's mock would list them all for ever."""

    watcher: Callable[[], None] | None = None
    grounded = False
    ago = 0.0  # how long before now its next edge is stamped

    def drive_high(self) -> None:
        if not self.grounded:  # a closed switch wins over the pull-up
            super().drive_high()

    def _change_state(self, value: float) -> bool:
        changed: bool = super()._change_state(value)
        self.states.clear()
        if self.watcher:
            self.watcher()
        self._last_change = self.factory.ticks() - self.ago  # the edge's stamp, by our clock
        return changed


class MockWires:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.clock: Clock = monotonic_ms
        self.pins: Any = MockFactory(pin_class=_Pin)
        self.pins.ticks = lambda: self.clock() / 1000
        self.root: Path | None = None  # a stand-in for /dev and /sys
        self.panel = MockPanel(config.display, board_of(config).config.display.rotate)
        if config.panel.has_reset:
            reset = self.pins.pin(config.display.reset)
            reset.watcher = lambda: self.panel.reset_pin(reset.state or reset.function == "input")
        self.buttons = {b: self.pins.pin(pin) for b, pin in button_pins(config.buttons).items()}
        self.buzzer = self.pins.pin(config.buzzer.pin)
        self._lamps = [self.pins.pin(pin) for pin in config.lamps.seats]
        self.on_tone: Callable[[int, float], None] = lambda hz, duty: None
        self._tone = (0, 0.0)
        self.buzzer.watcher = self._listen

    def open_bus(self) -> Bus:
        display = self.config.panel
        spi = display.interface == "spi" and MockSpi(self.panel, self.pins.pin(display.dc))
        return open_bus(display, self.pins, spi or self.panel)

    def push(self, button: Button, down: bool) -> None:
        """A finger's push, which has already outlasted a spike. A missing button does nothing."""
        if pin := self.buttons.get(button):
            pin.ago = SPIKE_SECONDS * down
            _ground(pin, down)

    def ground(self, pin: int, grounded: bool) -> None:
        """One edge, on any pin, at this very instant."""
        self.pins.pin(pin).ago = 0
        _ground(self.pins.pin(pin), grounded)

    def turn_knob(self, clockwise: bool) -> None:
        """By one detent."""
        rest, *places = KnobPins.PLACES
        for levels in (*places[:: 1 if clockwise else -1], rest):
            for pin, high in zip(self.config.knob.pins, levels, strict=False):
                self.ground(pin, not high)

    def seen(self) -> Image.Image:
        """The panel's picture, with the box whichever way up it now stands."""
        return self.panel.picture().rotate(180 * self.is_down(TILT))

    def fitted(self) -> list[Button]:
        """Every way to press, the knob's two among them."""
        return list(dict.fromkeys([*self.buttons, *(PREVIOUS, NEXT) * bool(self.config.knob.pins)]))

    def is_down(self, button: Button) -> bool:
        return button in self.buttons and bool(self.buttons[button].grounded)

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


def unwired(button: Button, down: bool, finger: str, now: int) -> Move | None:
    """A press that comes by no pin, as a USB button's does."""
    if button is NEXT or button is PREVIOUS:
        return Detent(now, button) if down else None
    return Edge(now, button, down, now, finger)


def _ground(pin: Any, grounded: bool) -> None:
    pin.grounded = grounded
    (pin.drive_low if grounded else pin.drive_high)()

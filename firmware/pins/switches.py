"""The buttons and the knob, on gpiozero. Its own debouncing would delay edges and lose taps."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from gpiozero import InputDevice

from firmware.loop.inbox import Inbox
from firmware.pins.outputs import Claims
from letterbox.box.input.buttons import Detent, Edge, buttons_on
from letterbox.config import builds
from letterbox.controls import NEXT, PREVIOUS, Button, Control, button_name

SPIKE_SECONDS = 0.001  # anything shorter is a light switch, picked up by a long wire
FORGOTTEN_SECONDS = 1


def _listen(device: Any, callback: Callable[[float, bool], None]) -> object:
    """Only the pin's own callback is given the kernel's stamp. gpiozero holds it weakly."""
    device.pin.edges = "both"
    device.pin.when_changed = callback
    return callback


@dataclass(eq=False, repr=False)
class _Line:
    """One of a button's pins."""

    pin: int
    button: Button
    device: Any
    down: bool  # as last reported
    doubted: bool = False

    def edge(self, stamp: float) -> Edge:
        return Edge(0, self.button, self.down, round(1000 * stamp), f"GPIO{self.pin}")


class ButtonPins:
    """Reports a closing once it has outlasted a spike, with its first stamp; an opening at once."""

    def __init__(self, wired: builds.Buttons, claims: Claims, inbox: Inbox) -> None:
        self._ticks, self._inbox = claims.factory.ticks, inbox
        self._lock = threading.RLock()
        self._lines: list[_Line] = []
        self._closing: dict[_Line, float] = {}  # not yet reported, by when it began
        pins = buttons_on(wired)
        for pin, button in pins.items():
            part = button_name(button)
            if isinstance(button, Control):  # the box needs one pin for each of the three
                others = [p for p, each in pins.items() if each is button and p != pin]
                part = "" if claims.left_out.keys() >= set(others) else f"spare {part}"
            if device := claims.claim(InputDevice, pin, part, pull_up=True):
                self._lines.append(_Line(pin, button, device, bool(device.is_active)))
        self.down_at_start = [line.edge(0) for line in self._lines if line.down]
        self._callbacks = [_listen(line.device, partial(self._edge, line)) for line in self._lines]

    def confirm(self) -> bool:
        """Report the closings that have lasted. Says whether one is still too young to tell."""
        with self._lock:
            for line, since in sorted(self._closing.items(), key=lambda each: each[1]):
                if not _lasted(since, self._ticks()):
                    return True
                if line.device.is_active:  # if not, the opening's stamp will tell
                    self._report(line, True, self._closing.pop(line))
            return False

    def wait_out_a_spike(self) -> None:
        """Sleep until the oldest closing can be told from one. The loop's clock is too coarse."""
        with self._lock:
            since = min(self._closing.values(), default=None)
        if since is not None and 0 <= (age := self._ticks() - since) < SPIKE_SECONDS:
            time.sleep(SPIKE_SECONDS - age)

    def recheck(self) -> None:
        """Report an edge that went missing: a wire that disagrees twice running."""
        with self._lock:
            now = self._ticks()
            for line in self._lines:
                if abs(now - self._closing.get(line, now)) > FORGOTTEN_SECONDS:
                    del self._closing[line]
                if (down := bool(line.device.is_active)) != line.down and line.doubted:
                    self._report(line, down, now)
                line.doubted = down != line.down

    def _edge(self, line: _Line, stamp: float, high: bool) -> None:
        with self._lock:
            since = self._closing.pop(line, None)
            if high and since is not None and _lasted(since, stamp):
                self._report(line, True, since)
            if high:
                self._report(line, False, stamp)
            elif not line.down:
                self._closing[line] = stamp
            if self.confirm():
                self._inbox.ring()

    def _report(self, line: _Line, down: bool, stamp: float) -> None:
        if down != line.down:
            line.down, line.doubted = down, False
            self._inbox.put(line.edge(stamp))


def _lasted(since: float, until: float) -> bool:
    return round(abs(until - since), 6) >= SPIKE_SECONDS


class KnobPins:
    """Between detents its two lines go round four places. Chatter only goes to and fro."""

    PLACES = ((True, True), (False, True), (False, False), (True, False))  # clockwise

    def __init__(self, wired: builds.Knob, claims: Claims, inbox: Inbox) -> None:
        self._inbox = inbox
        self._travel = 0
        devices = [claims.claim(InputDevice, pin, "Knob", pull_up=True) for pin in wired.pins]
        if all(devices):
            self._high = [not device.is_active for device in devices]
            self._callbacks = [_listen(d, partial(self._edge, n)) for n, d in enumerate(devices)]

    def _edge(self, line: int, _stamp: float, high: bool) -> None:
        before = self.PLACES.index(tuple(self._high))
        self._high[line] = bool(high)
        place = self.PLACES.index(tuple(self._high))
        self._travel += (place - before + 1) % 4 - 1
        if place == 0:
            if abs(self._travel) > 2:
                self._inbox.put(Detent(0, NEXT if self._travel > 0 else PREVIOUS))
            self._travel = 0

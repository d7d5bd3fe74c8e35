"""From the edges on a wire to presses, holds and stuck buttons.

A press is a switch closing after it has been open and still for a moment. So it counts on its first
edge, and no edge of the chatter that follows does.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from letterbox.formats import config

SETTLE_MS = 20
HOLD_MS = 3000
STUCK_MS = 15_000
FREED_MS = 300


class Control(Enum):
    READY = auto()
    TIME = auto()
    MENU = auto()


READY, TIME, MENU = Control
Button = Control | int  # a number is that seat's button


def button_name(button: Button) -> str:
    return button.name if isinstance(button, Control) else f"Seat {button}"


def button_pins(wired: config.Buttons) -> dict[Button, int]:
    pins: dict[Button, int] = {READY: wired.ready, TIME: wired.time, MENU: wired.menu}
    pins.update(enumerate(wired.seats, 1))
    return pins


class Edge(NamedTuple):
    at: int
    button: Button
    down: bool
    # When the wire moved, by the pins' own clock. A busy Pi hears of chatter late and spread out.
    wire_at: int


@dataclass
class _Switch:
    down: bool = False
    since: int = 0
    moved: int | None = None  # the `wire_at` of its last edge
    held: bool = False
    stuck: bool = False

    @property
    def due(self) -> int | None:
        if self.stuck:  # only a release that lasts frees it: a wedged switch may flicker
            return None if self.down else self.since + FREED_MS
        return self.since + (STUCK_MS if self.held else HOLD_MS) if self.down else None


class Buttons:
    def __init__(self, down_at_start: Iterable[Button] = ()) -> None:
        # One found down was never pressed, so it cannot be held and switch the box off again.
        self._switches = {button: _Switch(down=True, stuck=True) for button in down_at_start}

    @property
    def down(self) -> list[Button]:
        return [button for button, switch in self._switches.items() if switch.down]

    @property
    def stuck(self) -> list[Button]:
        return [button for button, switch in self._switches.items() if switch.stuck]

    @property
    def due(self) -> int | None:
        return earliest(*(switch.due for switch in self._switches.values()))

    def down_since(self, button: Button) -> int | None:
        """None if it is up, or stuck."""
        switch = self._switches.get(button)
        return switch.since if switch and switch.down and not switch.stuck else None

    def edge(self, edge: Edge) -> bool:
        """Says whether it is a press."""
        switch = self._switches.setdefault(edge.button, _Switch())
        if edge.down == switch.down:  # the kernel read the level in mid-bounce
            return False
        settled = switch.moved is None or abs(edge.wire_at - switch.moved) >= SETTLE_MS
        switch.down, switch.since, switch.moved = edge.down, edge.at, edge.wire_at
        if pressed := edge.down and settled and not switch.stuck:
            switch.held = False
        return pressed

    def advance(self, now: int) -> list[Button]:
        """The buttons whose hold has come due."""
        held = []
        for button, switch in self._switches.items():
            if (due := switch.due) is None or due > now:
                continue
            if switch.stuck:
                switch.stuck = False
            elif switch.held:
                switch.stuck = True
            else:
                switch.held = True
                held.append(button)
        return held


def earliest(*times: int | None) -> int | None:
    return min((time for time in times if time is not None), default=None)

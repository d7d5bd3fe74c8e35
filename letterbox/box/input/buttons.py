"""From the edges on a wire to presses, holds and stuck buttons.

A press is a switch closing after it has been open and still for a moment. So it counts on its first
edge, and no edge of the chatter that follows does.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from letterbox.config.builds import Buttons as Wired
from letterbox.config.builds import each_pin
from letterbox.controls import MENU, PREVIOUS, READY, TILT, TIME, Button, ShortCut, button_name

SETTLE_MS = 20
HOLD_MS = 3000
RESTING_MS = 15_000  # down so long, it may be a finger or a wedged switch
LIFTED_MS = 100  # and then a flicker is shorter than this, and a lifted finger longer
STUCK_MS = 300_000  # a finger may rest through a long think, but not for longer


def buttons_on(wired: Wired) -> dict[int, Button]:
    """The button that each pin presses."""
    named = (READY, TIME, MENU, PREVIOUS, TILT)
    pins: dict[int, Button] = {
        pin: button for button in named for pin in each_pin(getattr(wired, button.name.lower()))
    }
    return pins | {pin: seat for seat, pin in enumerate(wired.seats, 1)}


def button_pins(wired: Wired) -> dict[Button, int]:
    """The first pin of each button."""
    first: dict[Button, int] = {}
    for pin, button in buttons_on(wired).items():
        first.setdefault(button, pin)
    return first


class Edge(NamedTuple):
    at: int
    button: Button
    down: bool
    # When the wire moved, by the kernel's stamp. A busy Pi hears of chatter late and spread out.
    wire_at: int
    switch: str = ""  # such as "GPIO17": one button can have several


class Detent(NamedTuple):
    """One step of the knob. It cannot chatter, so it is not debounced."""

    at: int
    way: ShortCut


class Typed(NamedTuple):
    """A letter from the simulator's keyboard."""

    at: int
    letter: str


@dataclass(eq=False, repr=False)
class _Switch:
    """One of a button's switches, and what it last did."""

    button: Button
    down: bool = False
    since: int = 0
    moved: int | None = None  # the `wire_at` of its last edge
    held: bool = False
    rested: bool = False
    stuck: bool = False

    @property
    def due(self) -> int | None:
        if self.stuck:  # only a release that lasts frees it: a wedged switch may flicker
            return None if self.down else self.since + LIFTED_MS
        return self.since + (STUCK_MS if self.held else HOLD_MS) if self.down else None


class Buttons:
    def __init__(self, down_at_start: Iterable[Edge] = ()) -> None:
        # One found down was never pressed, so it cannot be held and switch the box off again.
        self._switches = {
            _key(edge): _Switch(edge.button, down=True, stuck=True) for edge in down_at_start
        }

    @property
    def down(self) -> list[str]:
        """The switches that are."""
        return [name for name, switch in self._switches.items() if switch.down]

    @property
    def stuck(self) -> list[Button]:
        return [switch.button for switch in self._switches.values() if switch.stuck]

    @property
    def due(self) -> int | None:
        return earliest(*[switch.due for switch in self._switches.values()])

    def down_since(self, button: Button) -> int | None:
        """None if it is up, or stuck."""
        every = self._switches.values()
        return earliest(*[s.since for s in every if s.down and s.button == button and not s.stuck])

    def edge(self, edge: Edge) -> bool:
        """Says whether it is a press."""
        switch = self._switches.setdefault(_key(edge), _Switch(edge.button))
        if edge.down == switch.down:  # the kernel read the level in mid-bounce
            return False
        quiet = LIFTED_MS if switch.rested else SETTLE_MS
        settled = switch.moved is None or abs(edge.wire_at - switch.moved) >= quiet
        switch.rested |= switch.down and edge.at - switch.since >= RESTING_MS
        switch.down, switch.since, switch.moved = edge.down, edge.at, edge.wire_at
        if pressed := edge.down and settled and not switch.stuck:
            switch.button, switch.held, switch.rested = edge.button, False, False
        return pressed

    def advance(self, now: int) -> list[Button]:
        """The buttons whose hold has come due."""
        held = []
        for switch in self._switches.values():
            if (due := switch.due) is None or due > now:
                continue
            if switch.stuck:
                switch.stuck = False
            elif switch.held:
                switch.stuck = True
            else:
                switch.held = True
                held.append(switch.button)
        return held


def _key(edge: Edge) -> str:
    return edge.switch or button_name(edge.button)


def earliest(*times: int | None) -> int | None:
    first = None
    for time in times:  # cheaper than `min`, and each press asks a dozen times
        if time is not None and (first is None or time < first):
            first = time
    return first

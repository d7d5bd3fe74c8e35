"""Claiming pins from gpiozero; and the lamps and the buzzer, on them."""

import logging
from collections.abc import Collection
from typing import Any

from gpiozero import OutputDevice, PWMOutputDevice

from letterbox.box.tunes import Note, Player
from letterbox.config import builds
from letterbox.errors import LetterboxError
from letterbox.games.cues import Cue

log = logging.getLogger(__name__)

DUTIES = (0, 0.03, 0.12, 0.5)  # by volume; lgpio cuts a duty to whole percent
PWM_REST_MS = 40  # at duty 0 before PWM is stopped, which in mid-pulse leaves the pin high
# With no PWM going, lgpio's thread naps 20 ms at a time, and would sleep through a click.
SILENT_HZ = 500


def claim(kind: Any, pin: int, factory: Any, **options: Any) -> Any:
    try:
        return kind(pin, pin_factory=factory, **options)
    except Exception as error:  # each pin library raises its own kinds
        raise LetterboxError(
            f"cannot use GPIO{pin} ({error}); stop whatever holds it, such as the letterbox "
            "service or a dtoverlay, or choose another pin in the config"
        ) from None


class Claims:
    """The pins that are held. An optional part whose pin is busy is left out."""

    def __init__(self, factory: Any) -> None:
        self.factory = factory
        self.left_out: dict[int, str] = {}  # the parts, by their pins
        self._devices: list[Any] = []

    def claim(self, kind: Any, pin: int, part: str, factory: Any = None, **options: Any) -> Any:
        """The device, or None. With no `part` named, the box cannot do without it."""
        try:
            self._devices.append(claim(kind, pin, factory or self.factory, **options))
        except LetterboxError as error:
            if not part:
                raise
            self.leave_out(pin, part, str(error))
            return None
        return self._devices[-1]

    def leave_out(self, pin: int, part: str, why: str) -> None:
        log.warning("playing without %s: %s", part, why)
        self.left_out[pin] = part

    def release(self) -> None:
        while self._devices:
            self._devices.pop().close()


class LampPins:
    def __init__(self, wired: builds.Lamps, claims: Claims, i2s: Collection[int]) -> None:
        self._devices = {}
        self._lit: Collection[int] = ()
        for seat, pin in enumerate(wired.seats, 1):
            if pin in i2s:
                why = f"the speaker needs GPIO{pin} for I2S; choose another pin in the config"
                claims.leave_out(pin, f"Lamp {seat}", why)
            elif device := claims.claim(OutputDevice, pin, f"Lamp {seat}"):
                self._devices[seat] = device

    def light(self, seats: Collection[int]) -> None:
        if seats == self._lit:
            return
        for seat, device in self._devices.items():
            if (seat in seats) != (seat in self._lit):
                device.value = seat in seats
        self._lit = seats


class Buzzer:
    """Plays tunes without blocking: the loop calls `sound` whenever a note is due to change."""

    def __init__(self, wired: builds.Buzzer, claims: Claims, tone_pins: Any) -> None:
        self._passive = wired.type == "passive"
        self._player = Player(pitched=self._passive)
        self._sounding: tuple[int, float] = (0, 0)
        self._device = None
        if self._passive:
            self._device = claims.claim(
                PWMOutputDevice, wired.pin, "Buzzer", tone_pins, frequency=SILENT_HZ
            )
        elif wired.type != "none":
            high = wired.type == "active"
            self._device = claims.claim(OutputDevice, wired.pin, "Buzzer", active_high=high)

    def play(self, cue: Cue, now: int) -> bool:
        return self._player.play(cue, now)

    def sound(self, now: int, volume: int) -> int | None:
        self._set(self._player.note(now), volume)
        return self._player.due

    def hush(self) -> None:
        self._set(None, 0)

    def _set(self, note: Note | None, volume: int) -> None:
        hz, duty = 0, 0.0
        if note and note.hz and volume:
            hz, duty = note.hz, max(DUTIES[volume] / (4 if note.soft else 1), 0.011)
        if self._device is None or (hz, duty) == self._sounding:
            return
        self._sounding = hz, duty
        if not self._passive:
            self._device.value = bool(hz)
        elif hz:
            self._device.frequency = hz
            self._device.value = duty
        else:
            self._device.value = 0
            self._device.frequency = SILENT_HZ

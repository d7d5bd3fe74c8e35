"""The buttons, lamps and buzzer, on gpiozero."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from gpiozero import InputDevice, OutputDevice, PWMOutputDevice

from letterbox.box.buttons import Button, button_pins
from letterbox.box.tunes import Note, Player
from letterbox.errors import LetterboxError
from letterbox.formats import config
from letterbox.games.cues import Cue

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


class ButtonPins:
    """Reports every edge as it is. gpiozero's own debouncing would delay them and lose taps."""

    def __init__(
        self, wired: config.Buttons, factory: Any, report: Callable[[Button, bool, int], None]
    ) -> None:
        self._factory, self._report = factory, report
        self._began = factory.ticks()
        self._devices = {
            button: claim(InputDevice, pin, factory, pull_up=True)
            for button, pin in button_pins(wired).items()
        }
        self._reported = {button: bool(each.is_active) for button, each in self._devices.items()}
        self._doubted: set[Button] = set()
        self.down_at_start = [button for button, down in self._reported.items() if down]
        # Only the pin's own callback is given the kernel's stamp. gpiozero holds it weakly.
        self._callbacks = {button: partial(self._edge, button) for button in self._devices}
        for button, device in self._devices.items():
            device.pin.edges = "both"
            device.pin.when_changed = self._callbacks[button]

    def recheck(self) -> None:
        """Report an edge that went missing: a wire that disagrees twice running."""
        for button, device in self._devices.items():
            if (down := bool(device.is_active)) == self._reported[button]:
                self._doubted.discard(button)
            elif button in self._doubted:
                self._edge(button, self._factory.ticks(), not down)
            else:
                self._doubted.add(button)

    def close(self) -> None:
        for device in self._devices.values():
            device.close()

    def _edge(self, button: Button, ticks: Any, high: bool) -> None:
        self._report(button, not high, round(1000 * self._factory.ticks_diff(ticks, self._began)))
        self._reported[button] = not high
        self._doubted.discard(button)


class LampPins:
    def __init__(self, wired: config.Lamps, factory: Any) -> None:
        self._devices = [claim(OutputDevice, pin, factory) for pin in wired.seats]
        self._lit: Collection[int] = ()

    def light(self, seats: Collection[int]) -> None:
        for seat, device in enumerate(self._devices, 1):
            if (seat in seats) != (seat in self._lit):
                device.value = seat in seats
        self._lit = seats

    def close(self) -> None:
        self.light(())
        for device in self._devices:
            device.close()


class Buzzer:
    """Plays tunes without blocking: the loop calls `sound` whenever a note is due to change."""

    def __init__(self, wired: config.Buzzer, factory: Any) -> None:
        self._passive = wired.type == "passive"
        self._player = Player(pitched=self._passive)
        self._sounding: tuple[int, float] = (0, 0)
        self._device = None
        if self._passive:
            self._device = claim(PWMOutputDevice, wired.pin, factory, frequency=SILENT_HZ)
        elif wired.type != "none":
            high = wired.type == "active"
            self._device = claim(OutputDevice, wired.pin, factory, active_high=high)

    def play(self, cue: Cue, now: int) -> bool:
        return self._player.play(cue, now)

    def sound(self, now: int, volume: int) -> int | None:
        self._set(self._player.note(now), volume)
        return self._player.due

    def hush(self) -> None:
        self._set(None, 0)

    def close(self) -> None:
        if self._device is not None:
            self._device.close()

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

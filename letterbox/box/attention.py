"""Whether anyone is at the table: when to dim, when to pause, and which presses come too late."""

from letterbox.box.referee import Referee
from letterbox.controls import Button
from letterbox.games.glass import HOUR, MINUTE, SECOND
from letterbox.picture.light import Light

LATE_MS = SECOND  # a press this soon after a sudden change was meant for what went before
SLAP_MS = 400  # a seat's button, pressed again this soon, is the same slap
DIM_MS = 2 * MINUTE
BLANK_MS = 10 * MINUTE
UNATTENDED_MS = HOUR


class Attention:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self.touched = self._called = self._late_until = referee.now
        self._slap: tuple[Button, int] | None = None

    def touch(self) -> None:
        self.touched = self._referee.now

    def call(self) -> None:
        """The box has changed the screen by itself."""
        self._called = self._referee.now

    def ignore_presses(self, ms: int = LATE_MS) -> None:
        self._late_until = self._referee.now + ms

    def acted_on(self, button: Button) -> None:
        self._slap = (button, self._referee.now) if isinstance(button, int) else None

    def same_slap(self, button: Button) -> bool:
        """The three controls are shared, and step through lists, so their quick taps all count."""
        seat, at = self._slap or (None, 0)
        return button == seat and self._referee.now < at + SLAP_MS

    @property
    def late(self) -> bool:
        return self._referee.now < self._late_until

    @property
    def light(self) -> Light:
        dim, blank = self.fades_at
        now = self._referee.now
        if now < dim or self._referee.running:
            return Light.FULL
        return Light.DIM if now < blank else Light.BLANK

    @property
    def fades_at(self) -> tuple[int, int]:
        """When the panel dims and blanks, if no glass runs."""
        quiet = max(self.touched, self._called)
        return quiet + DIM_MS, quiet + BLANK_MS

    @property
    def unattended_at(self) -> int | None:
        """When to pause a clock that would go on for ever with nobody there."""
        match = self._referee.match
        if match is None or not match.running:
            return None
        endless = match.remaining is None or self._called > self.touched
        return max(self.touched + UNATTENDED_MS, self._referee.now) if endless else None

"""Holding MENU or a short cut scrolls numbers or letters. Elsewhere MENU counts down to off."""

from letterbox.box.input.buttons import HOLD_MS, Buttons
from letterbox.controls import MENU, Button
from letterbox.games.glass import SECOND

DELAY_MS = 600  # a shorter hold is only a slow press
REPEAT_MS = 300  # slow enough to let go on the right one


class MenuHold:
    def __init__(self, buttons: Buttons) -> None:
        self._buttons = buttons
        self.button: Button = MENU
        self._next_scroll: int | None = None

    def pressed(self, button: Button, now: int, scrolls: bool) -> None:
        if scrolls or button is MENU:
            self.button, self._next_scroll = button, now + DELAY_MS if scrolls else None

    @property
    def scrolling(self) -> bool:
        return self._next_scroll is not None

    @property
    def scroll_at(self) -> int | None:
        return None if self._buttons.down_since(self.button) is None else self._next_scroll

    def scrolled(self, now: int) -> None:
        self._next_scroll = now + REPEAT_MS

    def seconds_to_off(self, now: int) -> int | None:
        held = self._held(now)
        return None if held is None or held < DELAY_MS else (HOLD_MS - held - 1) // SECOND + 1

    def changes_at(self, now: int) -> int | None:
        """When the countdown next shows another number."""
        if (held := self._held(now)) is None:
            return None
        return now + (DELAY_MS - held if held < DELAY_MS else (HOLD_MS - held - 1) % SECOND + 1)

    def _held(self, now: int) -> int | None:
        since = self._buttons.down_since(MENU)
        return None if since is None or self.scrolling or now - since >= HOLD_MS else now - since

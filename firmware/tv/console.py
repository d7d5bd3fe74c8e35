"""Linux's text consoles share the screen. The picture has an empty one, with no cursor or login."""

import os
from contextlib import suppress
from pathlib import Path

OURS, LOGIN = 10, 1  # Alt-F10 and Alt-F1
HIDE_CURSOR = "\x1b[?25l"


class Console:
    def __init__(self, root: Path) -> None:
        self._root = root
        self.taken = False

    def take(self) -> None:
        """Once only, so that a maker who has gone to log in is left there."""
        self.taken = self.taken or self._bring_forward(OURS)

    def give_back(self) -> None:
        if self.taken and self.in_front:
            self._bring_forward(LOGIN)

    @property
    def in_front(self) -> bool:
        with suppress(OSError):
            return (self._root / "sys/class/tty/tty0/active").read_text().strip() == f"tty{OURS}"
        return True

    def _bring_forward(self, number: int) -> bool:
        """By the console's own escape code, which takes no privilege."""
        with suppress(OSError):
            tty = os.open(self._root / f"dev/tty{OURS}", os.O_WRONLY | os.O_NOCTTY | os.O_NONBLOCK)
            with os.fdopen(tty, "w") as console:
                console.write(f"{HIDE_CURSOR}\x1b[12;{number}]")
            return True
        return False

"""Keeps the picture on whatever screen is plugged in, however it comes and goes."""

import logging
from pathlib import Path

from firmware.tv.console import Console
from firmware.tv.framebuffer import Framebuffer
from firmware.tv.geometry import geometry
from letterbox.picture.table import TablePicture
from letterbox.render.tv.fallback import GuardedPainter

log = logging.getLogger(__name__)

LOOK_MS = 1000


class Television:
    def __init__(self, root: Path, console: Console) -> None:
        self._root, self._console = root, console
        self._screen: Framebuffer | None = None
        self._painter: GuardedPainter | None = None  # None while nothing can be seen
        self._look_at = 0
        self._trouble = ""

    def show(self, picture: TablePicture, now: int) -> int:
        """Says when to be called again."""
        if now >= self._look_at:
            self._look_at = now + LOOK_MS
            self._look()
        if not (self._screen and self._painter):
            return self._look_at
        changed = self._painter.paint(picture, now)
        self._screen.send(self._painter.canvas, changed)
        # A look that is due while the sand runs waits for the next frame.
        return self._painter.due or self._look_at

    def _look(self) -> None:
        found = geometry(self._root)
        if self._screen and self._screen.geometry != found:
            self._screen.close()
            self._screen = self._painter = None
        trouble = "" if found else "there is no screen; it will be used when it is plugged in"
        if found and not self._screen:
            try:
                self._screen = Framebuffer(self._root, found)
            except OSError as error:
                trouble = f"the screen cannot be used ({error}); run 'letterbox doctor'"
        if trouble != self._trouble:
            log.warning("television: %s", trouble or "it is working")
            self._trouble = trouble
        if not self._screen or (self._console.taken and not self._console.in_front):
            self._painter = None
        elif self._painter:
            self._screen.refresh()
        else:
            self._painter = GuardedPainter(self._screen.size)

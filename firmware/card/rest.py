"""The box's end: asking for a backup when there is something new, and no game is on."""

from contextlib import suppress
from pathlib import Path

from letterbox.picture.table import InPlay

PLAYING, DUE = "playing", "backup-due"  # empty files, in the service's folder in /run
SETTLE_MS = 2000


class Rest:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._playing = False
        self._written = 0
        self._due_at: int | None = None
        self._set(PLAYING, False)  # of a box that died in play

    def look(self, game: InPlay | None, written: int, now: int) -> None:
        """`written` counts what has gone to the state folder.

        A game that was paused by a switch-off is not in play until somebody carries on with it.
        """
        playing = game is not None and game.phase != "over" and (self._playing or not game.paused)
        if playing != self._playing:
            self._set(PLAYING, playing)
        if (playing, written) != (self._playing, self._written):
            self._playing, self._written = playing, written
            self._due_at = None if playing else now + SETTLE_MS
        elif self._due_at is not None and now >= self._due_at:
            self._due_at = None
            self._set(DUE, True)

    def _set(self, name: str, there: bool) -> None:
        with suppress(OSError):  # play matters more
            (Path.touch if there else Path.unlink)(self._folder / name)

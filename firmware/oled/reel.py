"""Frames drawn a few ahead of their time.

A processor that has just woken is slow, so one burst of drawing costs less than the
same frames drawn one to a waking.
"""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from letterbox.games.glass import SECOND
from letterbox.picture.table import TablePicture
from letterbox.render.oled.bitmap import Bitmap
from letterbox.render.oled.fallback import plainly
from letterbox.render.oled.painter import Painter
from letterbox.render.oled.view import View, view_of

AHEAD = 10


class Shot(NamedTuple):
    bitmap: Bitmap
    until: int | None  # when the next is due


class Reel:
    """A picture that cannot be drawn is shown as plain text instead, and `fault` is told why."""

    def __init__(self, height: int, fault: Callable[[Exception], None]) -> None:
        self._height, self._fault = height, fault
        self._painter = Painter(height)
        self._picture: TablePicture | None = None
        self._view: View | None = None  # None after a fault, until the picture changes
        self._shots: deque[Shot] = deque()
        self._settled = False  # the view has lasted a frame, so it may well last more

    def shot(self, picture: TablePicture, now: int) -> Shot:
        shots, self._settled = self._shots, True
        try:
            if picture is not self._picture:
                self._picture = picture
                if (view := view_of(picture)) != self._view:
                    self._view, self._settled = view, False
                    shots.clear()
            while shots and shots[0].until is not None and shots[0].until <= now:
                shots.popleft()
            if self._view and not shots:
                shots.append(self._draw(self._view, now))
        except Exception as fault:
            self._give_up(fault)
        if self._view is None:
            return Shot(plainly(picture, self._height, now), now + SECOND)
        return shots[0]

    def wind_on(self) -> None:
        """Draw falling sand ahead, if the shot on the panel is the last that is ready."""
        shots, view = self._shots, self._view
        if len(shots) == 1 and self._settled and view and view.sand:
            try:
                while len(shots) <= AHEAD and (due := shots[-1].until) is not None:
                    shots.append(self._draw(view, due))
            except Exception as fault:
                self._give_up(fault)

    def _give_up(self, fault: Exception) -> None:
        self._view, self._painter = None, Painter(self._height)  # it may be half way through
        self._fault(fault)

    def _draw(self, view: View, now: int) -> Shot:
        return Shot(self._painter.draw(view, now), self._painter.next_frame(view, now))

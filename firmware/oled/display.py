"""The display's job: draw the newest picture, keep its sand falling, and reconnect when need be."""

import logging
from collections.abc import Callable

from firmware.oled.bus import BUS_ERRORS, Bus, explain
from firmware.oled.panel import Panel
from firmware.oled.reel import Reel
from letterbox.config import builds
from letterbox.frozen import replace
from letterbox.picture.light import Light
from letterbox.picture.table import TablePicture

log = logging.getLogger(__name__)

RECONNECT_MS = 500
REFRESH_MS = 1000


class Display:
    def __init__(
        self, wired: builds.Display, open_bus: Callable[[], Bus], fault: Callable[[Exception], None]
    ) -> None:
        self._wired, self._open_bus = wired, open_bus
        self._reel = Reel(wired.height, fault)
        self._panel: Panel | None = None
        self._picture: TablePicture | None = None
        self._refresh_at = 0
        self._trouble = ""

    def show(self, picture: TablePicture) -> bool:
        """Called on the loop. Says whether the picture is new."""
        if not self._wired.fitted:
            return False
        if self._wired.rotate:
            picture = replace(picture, upside_down=not picture.upside_down)
        if new := picture != self._picture:
            self._picture = picture
        return new

    def work(self, now: int) -> int | None:
        if (picture := self._picture) is None:
            return None
        try:
            due = self._draw(picture, now)
        except BUS_ERRORS as error:
            self._disconnect()
            if self._trouble != (trouble := explain(error, self._wired)):
                log.warning("%s", trouble)
                self._trouble = trouble
            return now + RECONNECT_MS
        if self._trouble:
            log.info("the display is working")
            self._trouble = ""
        return due

    def finish(self, now: int) -> None:
        self.work(now)
        self._disconnect()

    def _draw(self, picture: TablePicture, now: int) -> int | None:
        if self._panel is None:
            self._panel = Panel(self._open_bus(), self._wired)
            self._refresh_at = now + REFRESH_MS
        bitmap, next_frame = self._reel.shot(picture, now)
        self._panel.show(bitmap, picture.light, lambda: self._picture is not picture)
        if picture.light is Light.BLANK:
            return None
        if now >= self._refresh_at and self._picture is picture:
            self._refresh_at = now + REFRESH_MS
            self._panel.refresh()
        if self._picture is picture:
            self._reel.wind_on()
        soon = next_frame and next_frame <= now + REFRESH_MS
        return next_frame if soon else self._refresh_at

    def _disconnect(self) -> None:
        if self._panel:
            self._panel.close()
        self._panel = None

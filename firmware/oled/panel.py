"""An SSD1306, SSD1309 or SH1106, set up by luma and sent only what has changed."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

from firmware.kept import kept
from firmware.oled.bus import BUS_ERRORS, Bus
from firmware.oled.windows import Window, changed_windows, filling, pixels_of, serves_for
from letterbox.config.builds import Display
from letterbox.picture.light import Light
from letterbox.render.oled.bitmap import WIDE, Bitmap, columns_of

OFF, ON, CONTRAST = 0xAE, 0xAF, 0x81
COLUMNS, PAGES = 0x21, 0x22
PAGE, LOW_COLUMN, HIGH_COLUMN = 0xB0, 0x00, 0x10
SH1106_OFFSET = 2  # its memory is 132 columns wide
DIM = 0x08


class _Listener:
    def __init__(self) -> None:
        self.commands: list[tuple[int, ...]] = []

    def command(self, *command: int) -> None:
        self.commands.append(command)

    def cleanup(self) -> None:
        """luma calls this at exit."""


@cache
def set_up_commands(kind: str, height: int) -> tuple[tuple[int, ...], int]:
    """luma's set-up for this controller and its contrast, taken down once to be sent often.

    A replugged panel has forgotten its set-up. Making a new luma device each time would blank the
    panel, send a whole frame, and leave an exit hook behind.
    """
    return kept("panel", f"{kind} {height}".encode(), lambda: _take_down(kind, height))


def _take_down(kind: str, height: int) -> tuple[tuple[int, ...], int]:
    from luma.oled import device as luma

    listener = _Listener()
    quiet = type(kind, (getattr(luma, kind),), {"display": lambda self, image: None})
    quiet(listener, width=WIDE, height=height)
    set_up, (_, contrast), *_ = listener.commands
    return set_up[set_up[0] == OFF :], contrast


class Panel:
    """Any method may raise one of `BUS_ERRORS`. The panel is then closed, and a new one made."""

    def __init__(self, bus: Bus, display: Display) -> None:
        self._bus = bus
        self._paged = display.type == "sh1106"
        self._set_up, self._contrast = set_up_commands(display.type, display.height)
        self._pages = display.height // 8
        self._shown: Bitmap | None = None
        self._light: Light | None = None
        self._addressed: Window | None = None
        self._next_page = 0

    def show(self, bitmap: Bitmap, light: Light, outdated: Callable[[], bool]) -> None:
        """Bring the panel to `bitmap`, giving up part way if it becomes `outdated`."""
        columns = columns_of(bitmap)
        if self._shown is None:
            self._bus.command(*self._set_up)
            for page in range(self._pages):
                self._send((page, page + 1, 0, WIDE), columns)
            self._shown = bitmap
        sent = []
        for window in changed_windows(self._shown ^ bitmap, not self._paged):
            if self._addressed and serves_for(self._addressed, window):
                window = self._addressed
            self._send(window, columns)
            sent.append(window)
            if outdated():
                for done in map(pixels_of, sent):
                    self._shown = self._shown & ~done | bitmap & done
                return
        self._shown = bitmap
        if light is not self._light:
            self._bus.command(*self._lighting(light))
            self._light = light

    def refresh(self) -> None:
        """Send the set-up and one more page again, in case the panel was unplugged unnoticed."""
        self._bus.command(*self._set_up, *self._lighting(self._light))
        self._addressed = None
        page, self._next_page = self._next_page, (self._next_page + 1) % self._pages
        self._send((page, page + 1, 0, WIDE), columns_of(self._shown or 0))

    def close(self) -> None:
        with suppress(*BUS_ERRORS):
            self._bus.cleanup()

    def _lighting(self, light: Light | None) -> tuple[int, ...]:
        if light is Light.BLANK:
            return (OFF,)
        return CONTRAST, DIM if light is Light.DIM else self._contrast, ON

    def _send(self, window: Window, columns: bytes) -> None:
        top, bottom, left, right = window
        if self._paged:
            high, low = divmod(left + SH1106_OFFSET, 16)
            self._bus.command(PAGE | top, LOW_COLUMN | low, HIGH_COLUMN | high)
        elif window != self._addressed:  # a window that has been filled starts again by itself
            self._bus.command(COLUMNS, left, right - 1, PAGES, top, bottom - 1)
            self._addressed = window
        self._bus.data(filling(window, columns))

"""A glass on the panel, as soon as there can be one, while the rest of the box is loading."""

import os
from contextlib import ExitStack, suppress
from pathlib import Path

from firmware.oled.bus import open_bus
from firmware.oled.panel import Panel
from letterbox.config.builds import Config
from letterbox.picture.light import Light
from letterbox.render.oled.bitmap import TALL, WIDE, Bitmap


def greet(config: Config) -> None:
    """Once in a boot, or a box that keeps failing would keep hiding the reason.

    Only the service has a folder in which to note that. Run by hand, the panel may be in use.
    """
    folder, display = os.environ.get("RUNTIME_DIRECTORY"), config.panel
    if not (folder and display.fitted):
        return
    with suppress(Exception), ExitStack() as stack:  # the daemon will say what is wrong
        Path(folder, "greeted").touch(exist_ok=False)
        pins = None
        if display.has_reset:
            from firmware.pins import gpio

            pins = gpio.pin_factory(config.gpio.chip, config.gpio.library)
            stack.callback(pins.close)
        panel = Panel(open_bus(display, pins), display)
        stack.callback(panel.close)
        panel.show(glass(display.height), Light.FULL, lambda: False)


def glass(height: int) -> Bitmap:
    """The same either way up, since which way the box stands is not yet known."""
    middle, half = height // 2, height * 3 // 8
    widest, bitmap = half * 2 // 3, 0
    for out in range(widest + 2):  # a column on each side of the neck
        rows = {half - 2, half - 1}  # likewise, above and below it: the ends, and then the wall
        if out < widest:
            rows.update(range(out, out + 2 if out < widest - 2 else half))
        column = sum(1 << middle + row | 1 << middle - 1 - row for row in rows)
        bitmap |= column << (WIDE // 2 + out) * TALL | column << (WIDE // 2 - 1 - out) * TALL
    return bitmap

"""Leaving a message on the panel when the box cannot start, since nobody is watching a log."""

from collections.abc import Callable
from contextlib import suppress

from firmware.oled.bus import BUS_ERRORS, Bus
from firmware.oled.panel import Panel
from letterbox.config.builds import Display
from letterbox.frozen import replace
from letterbox.picture.light import Light
from letterbox.render.oled.painter import Painter
from letterbox.render.oled.view import View


def leave_notice(
    message: str, display: Display, open_bus: Callable[[Display], Bus]
) -> Panel | None:
    """Gives the panel that took it, which is still open."""
    view = View(paragraph=message, upside_down=bool(display.rotate))
    bitmap = Painter(display.height).draw(view, 0)
    for address in (display.address, display.address ^ 1):  # the address may be the mistake
        with suppress(*BUS_ERRORS):
            panel = Panel(open_bus(replace(display, address=address)), display)
            panel.show(bitmap, Light.DIM, lambda: False)  # dim, as it may stand for hours
            return panel
    return None

"""Saying why the box cannot start, on whichever display it has."""

import os
from pathlib import Path

from firmware.oled import notice
from firmware.oled.bus import Bus, open_bus
from firmware.pins import gpio
from letterbox.config.builds import Display


def leave_notice(message: str, display: Display) -> None:
    def open_panel(display: Display) -> Bus:
        return open_bus(display, gpio.pin_factory(None) if display.has_reset else None)

    # Off a Pi, whatever answers at that address is not our panel.
    if display.fitted and (gpio.is_a_pi() or gpio.on_mock_pins()):
        notice.leave_notice(message, display, open_panel)
    elif not display.fitted and (scratch := os.environ.get("RUNTIME_DIRECTORY")):
        from firmware.tv import notice as tv_notice

        tv_notice.leave_notice("Letterbox cannot start", message, Path("/"), Path(scratch))

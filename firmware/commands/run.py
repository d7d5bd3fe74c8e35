import logging
import os
import subprocess
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from firmware import gpio, places
from firmware.commands.playing import (
    add_playing_flags,
    chosen_game,
    on_stop_signals,
    prepare_process,
)
from firmware.daemon import Daemon
from firmware.notify import Notifier
from firmware.oled.bus import Bus, open_bus
from firmware.oled.notice import leave_notice
from firmware.places import box_state, load_config
from firmware.real_world import real_world
from firmware.storage.store import Store
from letterbox.errors import LetterboxError
from letterbox.formats.config import BadConfig, Config, Display

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    add_playing_flags(parser)


def main(args: Namespace) -> int:
    prepare_process()
    on_stop_signals(_leave)
    game = chosen_game(args)
    config = _config(args.config)
    try:
        world, pins = real_world(config)
        world = replace(world, power_off=None if gpio.on_mock_pins() else power_off)
        daemon = Daemon(config, Store(args.state_dir or box_state()), world)
    except LetterboxError as error:
        if "NOTIFY_SOCKET" in os.environ:  # run by hand, the panel may be the service's
            _show(str(error), config.panel)
        raise
    on_stop_signals(daemon.stop)
    if game:
        daemon.start(*game)
    notifier = Notifier()
    busy = "".join(f"; without {part} (GPIO{pin})" for pin, part in daemon.left_out.items())
    notifier.send(f"STATUS={pins}{busy}")  # for the doctor
    daemon.run(notifier)
    return 0


def _config(path: Path | None) -> Config:
    try:
        return load_config(path)
    except LetterboxError as error:
        named = path or places.SYSTEM_CONFIG
        display = error.display if isinstance(error, BadConfig) else Display()
        _show(str(error).replace(str(named), named.name), display)
        raise


def _show(message: str, display: Display) -> None:
    def open_panel(display: Display) -> Bus:
        return open_bus(display, gpio.pin_factory(None) if display.has_reset else None)

    # Off a Pi, whatever answers at that address is not our panel.
    if display.fitted and (gpio.is_a_pi() or gpio.on_mock_pins()):
        leave_notice(message, display, open_panel)
    elif not display.fitted and (scratch := os.environ.get("RUNTIME_DIRECTORY")):
        from firmware.tv import notice

        notice.leave_notice(message, Path("/"), Path(scratch))


def power_off() -> None:
    try:
        subprocess.run(["systemctl", "--no-ask-password", "poweroff"], check=True, timeout=5)
    except (OSError, subprocess.SubprocessError) as error:
        log.warning("could not switch the Pi off (%s); run 'letterbox doctor'", error)


def _leave() -> None:
    raise SystemExit(0)

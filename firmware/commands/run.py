import logging
import os
import subprocess
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from firmware import places
from firmware.commands.play_flags import (
    add_playing_flags,
    chosen_game,
    on_stop_signals,
    prepare_process,
)
from firmware.daemon import Daemon
from firmware.loop.systemd import Notifier
from firmware.pins import gpio
from firmware.places import Found, box_state, find_config
from firmware.real_world import real_world
from firmware.storage.store import Store
from letterbox.config.builds import Display
from letterbox.config.config_file import BadConfig
from letterbox.errors import LetterboxError
from letterbox.frozen import replace

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    add_playing_flags(parser)


def main(args: Namespace) -> int:
    prepare_process()
    on_stop_signals(_leave)
    game = chosen_game(args)
    config, used, mistake, news = _config(args.config)
    if mistake:
        log.warning("%s. Until then the box plays on %s", mistake, used)
    try:
        world, pins = real_world(config)
        world = replace(world, power_off=None if gpio.on_mock_pins() else power_off)
        daemon = Daemon(config, Store(args.state_dir or box_state()), world, news)
    except LetterboxError as error:
        if "NOTIFY_SOCKET" in os.environ:  # run by hand, the panel may be the service's
            _leave_notice(str(error), config.panel)
        raise
    on_stop_signals(daemon.stop)
    if game:
        daemon.start(*game)
    notifier = Notifier()
    busy = "".join(f"; without {part} (GPIO{pin})" for pin, part in daemon.left_out.items())
    notifier.send(f"STATUS={pins}{busy}")  # for the doctor
    daemon.run(notifier, _asking_for_backups(daemon))
    return 0


def _asking_for_backups(daemon: Daemon) -> Callable[[], None]:
    """Only the service has a folder in which to ask."""
    if not (folder := os.environ.get("RUNTIME_DIRECTORY")):
        return lambda: None
    from firmware.card.rest import Rest

    rest = Rest(Path(folder))
    return lambda: rest.look(daemon.picture.game, daemon.written, daemon.now)


def _leave_notice(message: str, display: Display) -> None:
    from firmware.notices import leave_notice

    leave_notice(message, display)


def _config(path: Path | None) -> Found:
    try:
        return find_config(path)
    except LetterboxError as error:
        named = path or places.config_files()[0]
        display = error.display if isinstance(error, BadConfig) else Display()
        _leave_notice(str(error).replace(str(named), named.name), display)
        raise


def power_off() -> None:
    try:
        subprocess.run(["systemctl", "--no-ask-password", "poweroff"], check=True, timeout=5)
    except (OSError, subprocess.SubprocessError) as error:
        log.warning("could not switch the Pi off (%s); run 'letterbox doctor'", error)


def _leave() -> None:
    raise SystemExit(0)

"""The daemon on a Pi, with all that it has to do with systemd."""

import logging
import os
import subprocess
from collections.abc import Callable
from pathlib import Path

from firmware.daemon import Daemon
from firmware.loop.systemd import Notifier
from firmware.pins import gpio
from firmware.real_world import real_world
from firmware.storage.store import Store
from letterbox.config.builds import Config
from letterbox.frozen import replace

log = logging.getLogger(__name__)


class Service:
    def __init__(self, config: Config, state: Path, news: str) -> None:
        world, self._pins = real_world(config)
        world = replace(world, power_off=None if gpio.on_mock_pins() else power_off)
        self.daemon = Daemon(config, Store(state), world, news)

    def run(self) -> None:
        notifier, left_out = Notifier(), self.daemon.left_out
        busy = "".join(f"; without {part} (GPIO{pin})" for pin, part in left_out.items())
        notifier.send(f"STATUS={self._pins}{busy}")  # for the doctor
        self.daemon.run(notifier, _asking_for_backups(self.daemon))


def _asking_for_backups(daemon: Daemon) -> Callable[[], None]:
    """Only the service has a folder in which to ask."""
    if not (folder := os.environ.get("RUNTIME_DIRECTORY")):
        return lambda: None
    from firmware.card.rest import Rest

    rest = Rest(Path(folder))
    return lambda: rest.look(daemon.picture.game, daemon.written, daemon.now)


def power_off() -> None:
    try:
        subprocess.run(["systemctl", "--no-ask-password", "poweroff"], check=True, timeout=5)
    except (OSError, subprocess.SubprocessError) as error:
        log.warning("could not switch the Pi off (%s); run 'letterbox doctor'", error)

"""The box's own wiring test, run from a terminal, which repeats what the screen asks."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from firmware.daemon import Daemon
from firmware.loop.systemd import Notifier
from firmware.real_world import real_world
from firmware.storage.store import Store
from letterbox.box.pages.wiring_test import Prompt
from letterbox.config.builds import Config


class Narrator:
    """Starts the test on a daemon, says each new prompt and fault, and stops it at the end."""

    def __init__(self, daemon: Daemon, say: Callable[[str], None]) -> None:
        self._daemon, self._say = daemon, say
        self._prompt: Prompt | None = None
        self.test = daemon.box.test_wiring()

    def __call__(self) -> None:
        if self.test.finished:
            self._daemon.stop()
        elif (prompt := self.test.prompt) is not self._prompt:
            self._prompt = prompt
            keys = [
                f"{b}: {key}" for b, key in zip(("READY", "TIME"), prompt.keys, strict=True) if key
            ]
            self._say(" ".join(prompt.content.lines) + (f"  ({', '.join(keys)})" if keys else ""))


def test_wiring(config: Config, say: Callable[[str], None]) -> list[str]:
    """One line for each fault found. Saved games are not touched."""
    world, _ = real_world(config)
    with tempfile.TemporaryDirectory(prefix="letterbox-") as scratch:
        daemon = Daemon(config, Store(Path(scratch)), world)
        narrator = Narrator(daemon, say)
        daemon.run(Notifier({}), each_step=narrator)
    return narrator.test.faults

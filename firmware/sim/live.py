"""The daemon on mock wires and the real clock, running behind a window or a terminal."""

import threading
from typing import Protocol, Self

from firmware.daemon import Daemon, World
from firmware.notify import Notifier
from firmware.sim.wires import MockWires
from firmware.storage.store import Store
from letterbox.box.buttons import NEXT, PREVIOUS, TILT, Button
from letterbox.formats.config import Config
from letterbox.games.game import Game
from letterbox.games.settings import Settings


class Show(Protocol):
    """What a window or a terminal shows."""

    wires: MockWires

    def tick(self) -> bool:
        """Called once a frame; false when the show is over."""

    def push(self, button: Button, down: bool) -> None: ...


class Live:
    def __init__(self, config: Config, store: Store, game: tuple[type[Game], Settings] | None):
        self.wires = MockWires(config)
        self._daemon = Daemon(config, store, World(self.wires.pins, self.wires.open_bus))
        if game:
            self._daemon.start(*game)
        self._thread = threading.Thread(target=self._run, name="Daemon")
        self._failure: Exception | None = None

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._thread.join()
        if self._failure:
            raise self._failure

    def stop(self) -> None:
        self._daemon.stop()

    def tick(self) -> bool:
        return self._thread.is_alive()

    def push(self, button: Button, down: bool) -> None:
        wires = self.wires
        if button is NEXT or (button is PREVIOUS and button not in wires.buttons):
            if down:
                wires.turn_knob(clockwise=button is NEXT)
        elif button is not TILT:
            wires.push(button, down)
        elif down and TILT in wires.buttons:
            wires.push(TILT, not wires.is_down(TILT))

    def _run(self) -> None:
        try:
            self._daemon.run(Notifier({}))
        except Exception as failure:
            self._failure = failure

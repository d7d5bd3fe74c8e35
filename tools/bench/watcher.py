"""Watching a stand-in for the television from another process, and noting when it changes."""

import mmap
import threading
import time
from pathlib import Path
from typing import Self

from firmware.sim.screen import MockScreen

# Left, top, right and bottom, at 1280 by 720.
AREAS = {"stream": (176, 360, 192, 400), "call": (400, 170, 401, 171)}
LOOK_SECONDS = 0.004


class Watcher:
    def __init__(self, root: Path) -> None:
        self._screen = MockScreen(root)
        self._screen.plug_in((1280, 720), bits=16)
        self.changes: dict[str, list[float]] = {name: [] for name in AREAS}
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._watch)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self._thread.join()

    def _watch(self) -> None:
        stride, seen = self._screen.stride, dict[str, list[bytes]]()
        with self._screen.device.open("r+b") as file, mmap.mmap(file.fileno(), 0) as pixels:
            while not self._done.wait(LOOK_SECONDS):
                for name, (left, top, right, bottom) in AREAS.items():
                    rows = range(top * stride, bottom * stride, stride)
                    now = [pixels[row + 2 * left : row + 2 * right] for row in rows]
                    if now != seen.get(name):
                        seen[name] = now
                        self.changes[name].append(time.monotonic())

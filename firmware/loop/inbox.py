"""The loop's one queue. An edge is stamped as it arrives, whatever the loop is doing."""

import threading

from firmware.clock import Clock
from firmware.loop.bell import Bell
from letterbox.box.input.presses import Move


class Inbox:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._edges: list[Move] = []
        self._lock = threading.Lock()
        self._bell = Bell()

    def put(self, move: Move) -> None:
        with self._lock:
            self._edges.append(move._replace(at=self._clock()))
        self.ring()

    def ring(self) -> None:
        """Wake the loop. Safe in a signal handler."""
        self._bell.ring()

    def take(self) -> tuple[int, list[Move]]:
        """The time, and every edge up to it: none can turn up later with an earlier stamp."""
        with self._lock:
            edges, self._edges = self._edges, []
            return self._clock(), edges

    def sleep(self, until: int) -> None:
        self._bell.wait(until - self._clock())

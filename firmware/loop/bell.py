"""Waking a thread that sleeps. A `threading.Event` costs more, and a signal handler can jam it."""

import os
import select
from contextlib import suppress
from queue import Empty, SimpleQueue


class Bell:
    def __init__(self) -> None:
        self._rings: SimpleQueue[None] = SimpleQueue()

    def ring(self) -> None:
        if self._rings.empty():
            self._rings.put(None)

    def wait(self, ms: int | None) -> None:
        """Until it rings, or has rung since the last wait, or for `ms`."""
        try:
            self._rings.get(timeout=None if ms is None else max(ms, 0) / 1000)
        except Empty:
            return


class FileBell(Bell):
    """One that also rings while a watched file has something to read. Linux only."""

    def __init__(self) -> None:
        self._rung = os.eventfd(0, os.EFD_NONBLOCK | os.EFD_CLOEXEC)
        self._waiting = select.epoll()
        self.watch(self._rung)

    def watch(self, file: int) -> None:
        """Until it is closed."""
        self._waiting.register(file, select.EPOLLIN)

    def ring(self) -> None:
        os.eventfd_write(self._rung, 1)

    def wait(self, ms: int | None) -> None:
        self._waiting.poll(None if ms is None else max(ms, 0) / 1000)
        with suppress(BlockingIOError):
            os.eventfd_read(self._rung)

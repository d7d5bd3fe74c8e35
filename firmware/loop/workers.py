"""Slow work is kept off the loop, each job on a thread of its own."""

import logging
import threading
from collections.abc import Callable
from typing import Protocol

from firmware.clock import Clock
from firmware.loop.bell import Bell

log = logging.getLogger(__name__)

RETRY_MS = 1000
STOP_SECONDS = 3


class Job(Protocol):
    """One that waits on files has a `bell` of its own."""

    def work(self, now: int) -> int | None:
        """Do whatever is due, and say when to be called again if not woken sooner."""

    def finish(self, now: int) -> None:
        """The last call."""


class Worker(Protocol):
    def wake(self) -> None: ...

    def stalled(self, now: int) -> int:
        """For how long the job has been hanging or crashing."""

    def stop(self) -> None: ...


Hire = Callable[[Job, Clock], Worker]


class ThreadWorker:
    def __init__(self, job: Job, clock: Clock) -> None:
        self._job, self._clock = job, clock
        self._bell: Bell = getattr(job, "bell", None) or Bell()
        self._stopping = False
        self._trying_since: int | None = None
        self._thread = threading.Thread(target=self._run, name=type(job).__name__, daemon=True)
        self._thread.start()

    def wake(self) -> None:
        self._bell.ring()

    def stalled(self, now: int) -> int:
        since = self._trying_since
        return 0 if since is None else now - since

    def stop(self) -> None:
        self._stopping = True
        self.wake()
        self._thread.join(STOP_SECONDS)

    def _run(self) -> None:
        while not self._stopping:
            due = self._attempt()
            self._bell.wait(None if due is None else due - self._clock())
        self._job.finish(self._clock())

    def _attempt(self) -> int | None:
        now = self._clock()
        again = self._trying_since is not None
        if not again:
            self._trying_since = now
        try:
            due = self._job.work(now)
        except Exception:
            if not again:
                log.exception("%s failed, and will be tried again", self._thread.name)
            return now + RETRY_MS
        self._trying_since = None
        return due

"""The saver's job: write the newest save, and keep trying when the disk will not take it."""

import errno
import logging
import threading
from collections import deque
from collections.abc import Callable, Iterable

from firmware.storage import faults
from firmware.storage.lock import InUse
from firmware.storage.recount import Recount
from firmware.storage.store import Store
from letterbox.saves.census import Count
from letterbox.saves.save import Save

log = logging.getLogger(__name__)

RETRY_MS = 2000
_REASONS = {errno.ENOSPC: "disk full", errno.EDQUOT: "disk full", errno.EROFS: "read-only"}


class Saver:
    def __init__(self, store: Store, changed: Callable[[], None]) -> None:
        self.trouble = ""
        self.written = 0
        self._store, self._changed = store, changed
        self._barred = False
        self._lock = threading.Lock()
        self._saves: list[Save] = []  # the games to be filed, and then the newest save
        self._faults: deque[Exception] = deque(maxlen=faults.MOST_FILES)
        self._logged = ""
        self._stored = True
        self._recount: Recount | None = None
        self._count_at = 0
        self._counts: deque[Count] = deque(maxlen=1)

    def bar(self, trouble: str) -> None:
        """Never write anything."""
        self._barred, self.trouble = True, trouble

    def check_league(self, recount: Recount) -> None:
        """Before the first `work`. It shares this thread, so it never reads a half-filed game."""
        self._recount = recount

    def take_count(self) -> Count | None:
        """Called on any thread. The outcome of the recount, once."""
        return self._counts.pop() if self._counts else None

    def keep(self, saves: Iterable[Save], met: Iterable[Exception]) -> None:
        """Called on any thread, with new saves and the faults that were `met`."""
        with self._lock:
            for save in () if self._barred else saves:
                self._saves = [*(each for each in self._saves if each.to_file), save]
            self._faults.extend(met)

    def work(self, now: int) -> int | None:
        try:
            try:
                self._write_saves()
            finally:
                count_at = self._count_on(now)
                self._write_faults()
        except (OSError, InUse) as error:
            reason = _REASONS.get(getattr(error, "errno", 0), "disk error")
            if not self.trouble:
                log.warning("not saving in %s (%s); play goes on", self._store.folder, error)
            self._report(f"Not saving: {reason}")
            return now + RETRY_MS
        if not self._barred:
            if self.trouble and self._stored:
                log.info("saving again")
            self._report("" if self._stored else "Not saving: a fault")
        return count_at

    def finish(self, now: int) -> None:
        self.work(now)

    def _count_on(self, now: int) -> int | None:
        """Says when it has more to do."""
        if self._recount is None:
            return None
        if now < self._count_at and self._store.state.save.memory.stamp is not None:
            return self._count_at
        try:
            rest, count = self._recount.go_on()
        except (OSError, InUse):
            raise
        except Exception as fault:
            self._recount = None  # so that it is not tried again
            self._faults.append(fault)
            return None
        if count:
            self._counts.append(count)
            self._changed()
        self._count_at = now + (rest or 0)
        return None if rest is None else self._count_at

    def _write_saves(self) -> None:
        for save in self._saves:  # `keep` makes a new list, so this one holds still
            self._stored = self._store.write(save, self._faults.append)
            self.written += 1
            with self._lock:
                self._saves = [each for each in self._saves if each is not save]

    def _write_faults(self) -> None:
        while self._faults:
            description = faults.describe(self._faults[0])
            if description != self._logged:
                self._logged = description
                log.error("a fault, and play goes on. %s", description.rstrip())
            if not self._barred:
                self._store.lock()
                faults.keep(self._store.layout.faults, description)
                self.written += 1
            self._faults.popleft()

    def _report(self, trouble: str) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self._changed()

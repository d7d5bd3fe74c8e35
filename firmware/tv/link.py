"""The daemon's end: hand the newest picture to the television's process."""

import pickle
import sys
from pathlib import Path

from firmware.loop.child_process import Child
from letterbox.frozen import replace
from letterbox.picture.table import TablePicture

COMMAND = (sys.executable, "-m", "firmware.tv")
RESTART_MS, CHECK_MS, RETRY_MS = 5000, 2000, 100
DEAF_MS = 20_000  # with its pipe full
GOODBYE_SECONDS = 1.5
HEADER = 4  # bytes, which give the length of the picture that follows


class Tv:
    def __init__(self, root: Path) -> None:
        self.child = Child([*COMMAND, str(root)], RESTART_MS)
        self._picture: TablePicture | None = None
        self._sent: TablePicture | None = None
        self._unsent = b""  # the rest of that one
        self._heard_at = 0

    def show(self, picture: TablePicture) -> bool:
        """Called on the loop. Says whether the picture is new."""
        if picture.lamps:  # they blink, and it has none
            picture = replace(picture, lamps=())
        if new := picture != self._picture:
            self._picture = picture
        return new

    def work(self, now: int) -> int:
        if self._unsent and now > self._heard_at + DEAF_MS:
            self.child.end()
        if self.child.revive(now):
            self._sent, self._unsent, self._heard_at = None, b"", now
        self._send(now)
        return now + (RETRY_MS if self._unsent else CHECK_MS)

    def finish(self, now: int) -> None:
        self._send(now)
        self.child.end(GOODBYE_SECONDS)

    def _send(self, now: int) -> None:
        while self._unsent or self._picture is not self._sent:
            if not self._unsent:
                self._sent, self._heard_at = self._picture, now
                body = pickle.dumps(self._sent)
                self._unsent = len(body).to_bytes(HEADER) + body
            if not (taken := self.child.write(self._unsent)):
                return
            self._unsent = self._unsent[taken:]


class Receiver:
    """The other end. A picture that has been overtaken is never opened."""

    def __init__(self) -> None:
        self._bytes = b""

    def newest(self, more: bytes) -> TablePicture | None:
        data, body = self._bytes + more, b""
        while len(data) >= (end := HEADER + int.from_bytes(data[:HEADER])):
            body, data = data[HEADER:end], data[end:]
        self._bytes = data
        return pickle.loads(body) if body else None

"""A process of our own, fed through a pipe that never blocks, and started again if it dies."""

import os
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

BESIDE_US = Path(__file__).parents[2]  # a checkout, or site-packages


class Child:
    def __init__(self, command: Sequence[str], restart_ms: int) -> None:
        self._command, self._restart_ms = command, restart_ms
        self.process: subprocess.Popen[bytes] | None = None
        self._restart_at = 0

    def revive(self, now: int) -> bool:
        """Says whether there is a new process."""
        if (self.process and self.process.poll() is None) or now < self._restart_at:
            return False
        self._restart_at = now + self._restart_ms
        self.end()
        with suppress(OSError):
            self.process = subprocess.Popen(
                self._command, stdin=subprocess.PIPE, bufsize=0, cwd=BESIDE_US
            )
            if self.process.stdin and os.name == "posix":
                os.set_blocking(self.process.stdin.fileno(), False)
        return True

    def write(self, data: bytes) -> int:
        """Says how much of it was taken: none, by a process that is dead or deaf."""
        if self.process and self.process.stdin and not self.process.stdin.closed:
            with suppress(OSError):
                return self.process.stdin.write(data) or 0
        return 0

    def end(self, grace: float = 0) -> None:
        """It has so many seconds to see that the pipe has closed."""
        if self.process and self.process.stdin:
            self.process.stdin.close()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(grace)
            self.process.kill()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(1)

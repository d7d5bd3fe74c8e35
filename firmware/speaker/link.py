"""The daemon's end: hand cues to the speaker's process, and start it again if it has died."""

import os
import subprocess
import sys
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from letterbox.games.cues import Cue

RESTART_MS = 30_000
COMMAND = (sys.executable, "-m", "firmware.speaker")


class Speaker:
    def __init__(self, card: str | None, command: Sequence[str] = COMMAND) -> None:
        self._command = [*command, f"--card={card or ''}"]
        self._lines: deque[bytes] = deque(maxlen=8)
        self._process: subprocess.Popen[bytes] | None = None
        self._restart_at = 0

    def play(self, cue: Cue, volume: int, now: int) -> None:
        """Called on the loop."""
        self._lines.append(f"{now} {cue.sound.name} {cue.seat} {volume}\n".encode())

    def work(self, now: int) -> None:
        if (self._process is None or self._process.poll() is not None) and now >= self._restart_at:
            self._restart_at = now + RESTART_MS
            self._start()
        while self._lines:
            line = self._lines.popleft()
            if self._process and self._process.stdin:
                with suppress(OSError):  # a dead or deaf speaker only misses the cue
                    self._process.stdin.write(line)

    def finish(self, now: int) -> None:
        if self._process and self._process.stdin:
            self._process.kill()
            self._process.stdin.close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(1)

    def _start(self) -> None:
        self.finish(0)
        beside_us = Path(__file__).parents[2]
        with suppress(OSError):
            self._process = subprocess.Popen(
                self._command, stdin=subprocess.PIPE, bufsize=0, cwd=beside_us
            )
            if self._process.stdin and os.name == "posix":
                os.set_blocking(self._process.stdin.fileno(), False)

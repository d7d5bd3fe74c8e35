"""Running one contender, and working out from its notes what the panel and the buzzer did."""

import json
import subprocess
import sys
import tempfile
import time
from bisect import bisect
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path

from PIL import Image

from firmware.sim.panel import MockPanel
from letterbox.config.builds import Display
from tools.bench.contender import SHORT_GLASS_MS
from tools.bench.watcher import Watcher

STREAM = (15, 32, 16, 40)  # where both contenders' sand falls
SEAT = (34, 0, 128, 24)  # where both show whose turn it is


class Run:
    def __init__(
        self, who: str, trial: str, amount: int, hz: int, state: Path | None = None
    ) -> None:
        # /var/tmp is on the real disk, where /tmp may not be.
        with ExitStack() as stack:
            folder = stack.enter_context(tempfile.TemporaryDirectory(dir="/var/tmp"))
            if state:
                Path(folder, "state").symlink_to(state)
            if "tv" in who:
                self._seen = stack.enter_context(Watcher(Path(folder))).changes
            module = "tools.bench.contender"
            command = [sys.executable, "-m", module, who, trial, str(amount), str(hz), folder]
            self._launched = time.monotonic()
            output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
        self._notes = json.loads(output)
        self._began: float = self._notes["began"]
        self._seconds: float = self._notes["ended"] - self._began

    def cpu_percent(self) -> float:
        return float(100 * self._notes["cpu"] / self._seconds)

    def resident_mb(self) -> float:
        return float(self._notes["resident_kb"] / 1024)

    def bytes_a_second(self) -> float:
        sent = (len(text) // 2 + 1 for at, text in self._notes["bus"] if at > self._began)
        return sum(sent) / self._seconds

    def frames_a_second(self) -> float:
        return sum(at > self._began for at in self._changes(STREAM)) / self._seconds

    def first_picture(self) -> float:
        return next(at for at, picture in self._pictures() if picture.getbbox()) - self._launched

    def ms_to_beep(self) -> list[float]:
        return self._ms_from_presses(self._notes["beeps"])

    def ms_to_pixel(self) -> list[float]:
        return self._ms_from_presses(list(self._changes(SEAT)))

    def ms_after_deadlines(self) -> list[float]:
        """Counted from the press that began the first turn, so any drift adds up."""
        (pressed,) = self._notes["presses"]
        _, *calls = (at for at in self._notes["beeps"] if at >= pressed)
        return [1000 * (at - pressed) - n * SHORT_GLASS_MS for n, at in enumerate(calls, 1)]

    def tv_cpu_percent(self) -> float:
        return float(100 * self._notes["tv_cpu"] / self._seconds)

    def tv_resident_mb(self) -> float:
        return float(self._notes["tv_kb"] / 1024)

    def tv_frames_a_second(self) -> float:
        """A frame that is seen half sent, and then whole, counts once."""
        seen = [at for at in self._seen["stream"] if 0 < at - self._began < self._seconds]
        return sum(after - before > 0.01 for before, after in pairwise(seen)) / self._seconds

    def ms_to_tv_call(self) -> list[float]:
        """From the tune of each new turn."""
        seen, last = self._seen["call"], self._notes["ended"] - 1
        calls = (at for at in self._notes["beeps"] if self._began < at < last)
        return [1000 * (seen[bisect(seen, at - 0.005)] - at) for at in calls]

    def _ms_from_presses(self, events: list[float]) -> list[float]:
        return [1000 * (events[bisect(events, at)] - at) for at in self._notes["presses"]]

    def _pictures(self) -> Iterator[tuple[float, Image.Image]]:
        panel = MockPanel(Display())
        for at, message in self._notes["bus"]:
            panel.transfer(Display().address, list(bytes.fromhex(message)))
            yield at, panel.picture()

    def _changes(self, area: tuple[int, int, int, int]) -> Iterator[float]:
        shown = None
        for at, picture in self._pictures():
            if (part := picture.crop(area).tobytes()) != shown:
                shown = part
                yield at

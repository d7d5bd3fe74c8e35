"""What the box writes to the card, and how long it takes to start, as one game grows long."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

from firmware.sim.rig import Rig
from letterbox.config.builds import Config
from letterbox.controls import READY
from letterbox.games.glass import HOUR, SECOND
from tools.soak.monkey import check

MOST_FOR_A_PRESS = 32 * 1024
MOST_FOR_A_HEARTBEAT = 8 * 1024
TURN_MS = 20 * SECOND
FIRST_PICTURE = """
import sys, pathlib
from firmware.sim.rig import Rig, Config
assert Rig(Config(), pathlib.Path(sys.argv[1])).picture().getbbox()
"""


class Written(NamedTuple):
    given: int  # bytes, to the kernel
    paged: int  # the same in whole pages, as the kernel counts them for a disk

    def __str__(self) -> str:
        if self.given > 2**18:
            return f"{self.given / 2**20:.1f} MiB ({self.paged / 2**20:.1f} in pages)"
        return f"{self.given / 1024:.1f} KiB ({self.paged / 1024:.0f} in pages)"


def written(act: Callable[[], None]) -> Written:
    """By this process. Linux only."""

    def so_far() -> list[int]:
        facts = dict(line.split(": ") for line in Path("/proc/self/io").read_text().splitlines())
        return [int(facts["wchar"]), int(facts["write_bytes"])]

    before = so_far()
    act()
    return Written(*(now - then for now, then in zip(so_far(), before, strict=True)))


def trial(folder: Path, hours: int, passes: int) -> str:
    rig = _timer(folder / "hours")

    def an_hour() -> None:
        for _ in range(HOUR // TURN_MS):
            rig.wait(TURN_MS)
            rig.tap(READY)

    lines = ["hour by hour, " + ", ".join(str(written(an_hour)) for _ in range(hours))]
    starts = []
    for count in (10, passes):
        rig = _timer(folder / str(count))
        rig.busy.clear()  # one save for them all, for speed
        rig.tap(*[READY] * count)
        rig.busy.append(rig.saver)
        rig.step()
        press, beat = _press_and_heartbeat(rig)
        check(press.given <= MOST_FOR_A_PRESS, f"a press wrote {press}")
        check(beat.given <= MOST_FOR_A_HEARTBEAT, f"a heartbeat wrote {beat}")
        rig.daemon.close()
        starts.append(median(_seconds_to_start(rig.store.folder) for _ in range(5)))
        lines.append(
            f"at {count} passes, a press {press}, a heartbeat {beat}, start-up {starts[-1]:.2f} s"
        )
    return "; ".join(lines)


def _timer(folder: Path) -> Rig:
    rig = Rig(Config(), folder)
    rig.start("timer", "players=4")
    rig.tap(READY)
    return rig


def _press_and_heartbeat(rig: Rig) -> tuple[Written, Written]:
    return written(lambda: rig.tap(READY)), written(lambda: rig.wait(4 * SECOND))


def _seconds_to_start(folder: Path) -> float:
    began = time.monotonic()
    subprocess.run([sys.executable, "-c", FIRST_PICTURE, folder], check=True)
    return time.monotonic() - began

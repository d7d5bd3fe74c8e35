"""SIGKILL at random moments, to a daemon with its real threads, clock and disk."""

import os
import random
import signal
import time
import traceback
from pathlib import Path
from typing import NoReturn

from firmware.clock import monotonic_ms
from firmware.daemon import Daemon, World
from firmware.loop.systemd import Notifier
from firmware.sim.wires import MockWires
from firmware.storage.store import Store
from letterbox.box.input.buttons import SETTLE_MS
from letterbox.config.builds import Config
from letterbox.controls import READY, TIME, Button
from tools.soak.found import found_in, progress
from tools.soak.monkey import check

PROMISE_MS = 500
# No MENU, so no undo: the game only goes forward, and any loss shows.
FORWARD: list[Button] = [READY, READY, TIME, 2, 3]


def trial(folder: Path, count: int, seed: int) -> str:
    chance, before, youngest_lost, mid_write = random.Random(seed), (0, 0), 0, 0
    for _ in range(count):
        reader, writer = os.pipe()
        child_seed = chance.getrandbits(32)
        if not (child := os.fork()):
            _play(folder, writer, random.Random(child_seed))
        os.close(writer)
        time.sleep(chance.uniform(0, 0.8))
        killed = monotonic_ms()
        os.kill(child, signal.SIGKILL)
        check(os.WIFSIGNALED(os.waitpid(child, 0)[1]), "the daemon ended by itself")
        with os.fdopen(reader) as pipe:
            reports = [tuple(map(int, line.split())) for line in pipe]
        found = progress(found_in(folder))
        check(not (folder / "faults").exists(), "the box met a fault")
        check(found >= before, f"the box went back from {before} to {found}")
        lost = [killed - at for at, number, lines in reports if (number, lines) > found]
        youngest_lost = max([youngest_lost, *lost])
        check(youngest_lost <= PROMISE_MS, f"a press was not on disk after {youngest_lost} ms")
        mid_write += any(folder.rglob("*.new"))
        before = found
    check(before > (0, 0), "no game was begun, so the kills have shown nothing")
    return (
        f"{count} kills over {before[0]} games, {mid_write} of them in mid-write; no game lost, "
        f"and no press lost that was more than {youngest_lost} ms old"
    )


def _play(folder: Path, pipe: int, chance: random.Random) -> NoReturn:
    """Press away, and report each step forward as the loop makes it."""
    try:
        wires = MockWires(Config())
        daemon = Daemon(wires.config, Store(folder), World(wires.pins, wires.open_bus))
        told = (0, 0)

        def each_step() -> None:
            nonlocal told
            if (now := progress(daemon.box.snapshot())) != told:
                told = now
                os.write(pipe, b"%d %d %d\n" % (daemon.now, *now))
            time.sleep((SETTLE_MS + 1) / 1000)  # any sooner, and a tap would be taken for chatter
            button = chance.choice(FORWARD)
            wires.push(button, True)
            wires.push(button, False)

        daemon.run(Notifier({}), each_step)
    except BaseException:
        traceback.print_exc()
    os._exit(1)

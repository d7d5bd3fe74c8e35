"""One box left on through simulated hours of play, saving to a real disk."""

import gc
import random
import sys
from itertools import cycle
from pathlib import Path

from firmware.sim.rig import Rig
from letterbox.config.builds import Config
from letterbox.games import GAMES
from letterbox.games.glass import HOUR, MINUTE, SECOND
from tools.memory import resident_kb
from tools.soak.monkey import Monkey, check, random_settings

FLAT = 1.02  # the caches of glyphs and measured text go on filling a little


def trial(folder: Path, hours: int, seed: int) -> str:
    chance, rig, kinds = random.Random(seed), Rig(Config(), folder), cycle(GAMES.values())
    monkey, began, blocks, resident = Monkey(rig, seed), rig.now, [], []
    for hour in range(1, hours + 1):
        while rig.now < began + hour * HOUR:
            kind, until = next(kinds), rig.now + 15 * MINUTE
            rig.start(kind.NAME, str(random_settings(kind, chance)))
            while rig.now < until:
                monkey.move(longest=10 * SECOND)
                rig.picture()
        rig.start("anagrams")
        monkey.move(longest=SECOND)
        gc.collect()
        blocks.append(sys.getallocatedblocks())
        resident.append(resident_kb() / 1024)
    half = hours // 2 - 1
    check(blocks[-1] <= blocks[half] * FLAT, f"memory grows, hour by hour: {blocks}")
    return f"{hours} hours, {rig.daemon.box.snapshot().memory.started} games; " + "; ".join(
        f"at hour {n + 1}, {blocks[n]} Python blocks and {resident[n]:.1f} MB resident"
        for n in (0, half, hours - 1)
    )

"""Random presses and waits, shared among all the games."""

import random
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, repeat
from pathlib import Path

from firmware.sim.rig import Rig
from letterbox.config.builds import Config
from letterbox.games import GAMES
from tools.soak.monkey import Monkey, random_settings

SITTING = 500


def trial(folder: Path, count: int, seed: int) -> str:
    seeds = range(seed * count, seed * count + count // SITTING)
    with ProcessPoolExecutor() as pool:
        results = pool.map(_sitting, repeat(folder), cycle(GAMES), seeds, chunksize=5)
        undos, endings = map(sum, zip(*results, strict=True))
    return (
        f"{count} presses and waits, with {undos} undos and {endings} games ended; "
        "no fault, dead end or lost counter"
    )


def _sitting(folder: Path, game: str, seed: int) -> tuple[int, int]:
    rig = Rig(Config(), folder / str(seed))
    rig.busy.clear()  # the monkey checks the save without the disk
    rig.start(game, str(random_settings(GAMES[game], random.Random(seed))))
    monkey = Monkey(rig, seed)
    for move in range(SITTING):
        monkey.move()
        if move % 10 == 0:
            rig.picture()
        if move % 100 == 99:
            monkey.check_files()
    monkey.check_way_out()
    rig.store.unlock()
    return monkey.undos, monkey.endings

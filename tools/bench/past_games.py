"""A box that has played many games, made by the commands that a user has."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from firmware.keys import new_key
from firmware.sim.rig import Rig
from firmware.storage.backups import restore, take_backup
from firmware.storage.layout import Layout
from firmware.storage.store import Store
from letterbox.config.builds import Config, Seats
from letterbox.controls import READY, TIME
from letterbox.saves.backup import read_backup, write_backup
from tools.soak.found import complain


class PastGames:
    """`folder` has so many games of V for Victory, of 40 turns each."""

    def __init__(self, scratch: Path, count: int) -> None:
        self.folder = scratch / str(count)
        rig = Rig(Config(seats=Seats(("Ann", "Ben"))), scratch / f"first-{count}")
        rig.start("victory")
        rig.tap(*[READY] * 44, TIME, 1, READY)
        rig.start("timer")
        rig.daemon.close()
        one = take_backup(rig.store.layout, complain)
        games = (replace(one.games[0], number=n + 1, key=new_key()) for n in range(count))
        data = write_backup(replace(one, games=tuple(games), number=count + 1))
        store = Store(self.folder)
        self.megabytes = len(data) / 1e6
        self.restore_seconds = _seconds(lambda: restore(store, read_backup(data, ""), complain))
        store.unlock()
        layout = Layout(self.folder)
        self.backup_seconds = _seconds(lambda: write_backup(take_backup(layout, complain)))


def _seconds(act: Callable[[], object]) -> float:
    began = time.monotonic()
    act()
    return time.monotonic() - began

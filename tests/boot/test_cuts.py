"""Killing QEMU in mid-game, which loses the guest's memory but nothing sent to its disk."""

import random
import time
from typing import NamedTuple

from letterbox.controls import READY
from tests.boot.table import OPENING_PASSES, until

CUTS = 10
SEED = 1
NO_FSYNC = """
mkdir /etc/systemd/system/letterbox.service.d
printf '[Service]\\nEnvironment=LD_PRELOAD=libeatmydata.so\\n' >$_/no-fsync.conf
systemctl daemon-reload; systemctl restart letterbox
grep -q libeatmydata /proc/$(systemctl show --value -p MainPID letterbox)/maps
"""


class Cut(NamedTuple):
    saved: int  # passes that the box had finished saving. One more was pressed.
    found: int | None  # passes there after the boot, if the game was
    damaged: bool


def cut_in_mid_game(pi, table, chance):
    passes = table.saved_passes() + (more := chance.randint(1, 8))
    table.tap(*[READY] * more)
    assert until(lambda: table.saved_passes() == passes)
    table.push(READY, True)
    time.sleep(chance.uniform(0, 0.15))  # before, during or after this pass's save
    pi.power_cut()

    assert until(lambda: pi.traffic.picture().getbbox())
    if there := table.reads("Carry on", seconds=10):
        found = table.saved_passes()
        table.tap(READY)
        assert table.lit([2, 3, 1][(found - OPENING_PASSES) % 3])
    else:
        table.start_victory()
    damaged = pi.attempt("rm -r /var/lib/letterbox/damaged").returncode == 0
    return Cut(passes, found if there else None, damaged)


def series(pi, table, times=CUTS):
    table.start_victory()
    pi.run("sync")  # so that both writers start with a game on the card
    chance = random.Random(SEED)
    cuts = [cut_in_mid_game(pi, table, chance) for _ in range(times)]
    found = [cut for cut in cuts if cut.found is not None]
    lost = [cut.saved - cut.found for cut in found if cut.found < cut.saved]
    print(f"the game was there after {len(found)} of {times} cuts")
    print(f"a file was damaged after {sum(cut.damaged for cut in cuts)}")
    print(f"saved passes were lost after {len(lost)}, and at most {max(lost, default=0)} at once")
    print(f"the last press was there after {sum(cut.found > cut.saved for cut in found)}")
    return cuts


def safe(cut):
    return not cut.damaged and cut.found in (cut.saved, cut.saved + 1)


def test_no_cut_loses_the_game_or_anything_saved(pi, table):
    assert [cut for cut in series(pi, table) if not safe(cut)] == []


def test_the_same_cuts_catch_a_writer_that_skips_fsync(pi, table):
    pi.run(NO_FSYNC)
    assert [cut for cut in series(pi, table, 3) if not safe(cut)] != []

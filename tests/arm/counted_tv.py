"""The television's process at work, on a stand-in screen of 1280 by 720 in 16 bits."""

import gc
from dataclasses import replace
from pathlib import Path

from marks import mark

from firmware.sim.rig import MENU, READY, TIME, Config, Rig
from firmware.sim.screen import MockScreen
from firmware.tv.console import Console
from firmware.tv.television import Television

# From the list of games into V for Victory, round the table, into the menu, and back.
PRESSES = (MENU, *[READY] * 3, TIME, *[READY] * 10, MENU, MENU, MENU, TIME, READY)


def main(folder):
    MockScreen(folder := Path(folder)).plug_in()
    rig, television = Rig(Config(), folder / "state"), Television(folder, Console(folder))
    sent = [None]
    gc.freeze()

    def watch(ms, name=""):
        end, due = rig.now + ms, rig.now
        while due < end:
            rig.wait(due - rig.now)
            picture = replace(rig.look()[0], lamps=())
            sent[0] = sent[0] if picture == sent[0] else picture  # as the daemon's link does
            mark()
            due = television.show(sent[0], rig.now)
            mark(name)

    watch(1, "tv first")
    for button in PRESSES:
        rig.tap(button)
        watch(1, "tv change")
        watch(2000, "tv after")
    assert rig.view().sand.ends
    rig.start("victory", "glass=30")
    rig.tap(*[READY] * 7)
    watch(3000)
    watch(20_000, "tv sand")
    assert rig.view().sand.ends
    assert not rig.faults

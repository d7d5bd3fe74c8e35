"""Presses and sand, each with the OLED's work, on a `Rig`."""

import gc
from pathlib import Path

from marks import mark

from firmware.sim.rig import MENU, READY, Config, Rig
from firmware.sim.wires import MockWires


class NoBus:
    """The kernel would do this work, and a stand-in panel's share would be counted as ours."""

    def command(self, *_):
        pass

    data = cleanup = command


def main(folder):
    gc.freeze()  # as the command line does
    wires = MockWires(Config())
    wires.open_bus = NoBus
    rig = Rig(wires.config, Path(folder), wires)
    rig.display.turn()
    rig.busy[:] = [rig.display]
    rig.wait(2000)
    mark()
    for _ in range(7):
        rig.tap(MENU)
    mark("step")
    rig.start("victory", "glass=30")
    rig.wait(2000)
    mark()
    rig.push(READY, True)
    mark("ready")
    rig.push(READY, False)
    rig.wait(3000)
    mark("glass")
    rig.wait(20_000)
    mark("sand")
    words(rig)
    assert not rig.faults


def words(rig):
    """The first word that this box has heard, so nothing is cached yet."""
    from letterbox.words.dictionary import Dictionary

    def give(word):
        rig.type(word)
        rig.tap(READY)

    rig.start("race", "letters=6")
    mark()
    rig.push(READY, True)
    mark("deal")
    rig.push(READY, False)
    rig.wait(3000)
    word = Dictionary().answer(rig.view().rack.letters.lower())
    mark()
    rig.type(word)
    mark("letter")
    rig.push(READY, True)
    mark("verdict")
    rig.push(READY, False)
    assert rig.view().lines == (word.upper(),)
    rig.start("ghost", "players=11 box=perfect first=7")
    rig.tap(READY)
    for letter in "undis":  # the slowest of all its searches
        give(letter)
    rig.wait(rig.view().sand.ends - rig.now - 1)
    mark()
    rig.wait(1)
    mark("move")
    assert rig.view().lines[0] != "Box"

"""A simulated power cut at every step of a save.

A kill cannot show a missing fsync, since the kernel still holds the data. These cuts can.
"""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from unittest import mock

from firmware.sim.rig import Rig
from firmware.storage.history import History
from firmware.storage.layout import Layout
from firmware.storage.loading import load
from firmware.storage.store import Store
from letterbox.config.builds import Config
from letterbox.controls import READY, TIME
from letterbox.saves.record import replay
from letterbox.saves.save import Save
from tools.soak.card import Card, State, states
from tools.soak.found import complain, found_in
from tools.soak.monkey import Broken, check

Act = Callable[[Rig], None]

# A game won alone, so that starting the next changes every part of the memory at once.
EVENING: Sequence[Act] = (
    lambda rig: rig.start("victory", "players=1"),
    lambda rig: rig.tap(READY, READY, READY),
    lambda rig: rig.wait(4000),
    lambda rig: rig.tap(TIME, READY),
    lambda rig: rig.start("anagrams"),
    lambda rig: rig.start("timer"),
)


def cut_every_step(
    folder: Path, honours_fsync: bool, acts: Sequence[Act] = EVENING, old: Path | None = None
) -> tuple[int, int]:
    """Switch on, with a copy of an `old` folder or none, and act. Gives the steps and states tried.

    Each state must hold exactly the save before the cut, or the one that it broke off.
    """
    live = folder / "live"
    shutil.copytree(old, live) if old else live.mkdir(parents=True)
    card, saves, ends = Card(live, honours_fsync), [found_in(live)], []
    write = Store.write

    def noted(store: Store, save: Save, fault: Callable[[Exception], None]) -> bool:
        stored = write(store, save, fault)
        saves.append(replace(save, to_file=False))
        ends.append(len(card.cuts))
        card.cut()
        return stored

    with card.watching(), mock.patch.object(Store, "write", noted):
        rig = Rig(Config(), live)
        for act in acts:
            act(rig)
        rig.store.unlock()
    tried, start = 0, 0
    for number, end in enumerate(ends):
        for cuts, allowed in (
            (card.cuts[start:end], saves[number : number + 2]),
            (card.cuts[end : end + 1], saves[number + 1 : number + 2]),
        ):
            for state in states(cuts):
                _try(state, folder / "after", allowed)
                tried += 1
        start = end + 1
    return len(card.cuts), tried


def trial(folder: Path) -> str:
    steps, tried = cut_every_step(folder / "safe", honours_fsync=True)
    try:
        cut_every_step(folder / "unsafe", honours_fsync=False)
    except Broken:
        return f"{steps} steps, {tried} states of the card, none lost a game; without fsync, caught"
    raise Broken("a writer that skips fsync was not caught")


def _try(state: State, folder: Path, allowed: list[Save]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in state.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    save = found_in(folder)
    first = allowed[0] == Save() and not save.match  # its preferences may be there before its game
    check(first or save in allowed, "a cut left a save that the box never made")
    games = _games(folder)
    store = Store(folder)
    with mock.patch("os.fsync"):  # for speed
        store.write(store.load().save, lambda fault: complain(repr(fault)))
    store.unlock()
    check((found_in(folder), _games(folder)) == (save, games), "the next save changed something")
    for record in folder.glob("games/*.txt"):
        replay(record.read_bytes())


def _games(folder: Path) -> list[tuple[int, str]]:
    loaded = load(layout := Layout(folder))
    games = [(game.number, game.record) for game in History(layout, loaded, complain)]
    check(len(games) <= loaded.head.number, "a cut has listed a game twice")
    return games

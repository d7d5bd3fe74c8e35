"""What a box would find in a state folder as it starts."""

from pathlib import Path

from firmware.storage.history import History
from firmware.storage.layout import Layout
from firmware.storage.loading import load
from letterbox.saves.save import Save
from tools.soak.monkey import Broken, check

Progress = tuple[int, int]  # the games started, and the lines in the record of the latest


def progress(save: Save) -> Progress:
    return save.memory.started, len(save.match.lines) if save.match else 0


def complain(message: str) -> None:
    raise Broken(message)


def found_in(folder: Path) -> Save:
    """Raises `Broken` if a file is damaged or one of the last few games is missing."""
    loaded = load(layout := Layout(folder))
    check(not loaded.damaged, f"damaged: {loaded.damaged}")
    history = History(layout, loaded, complain)
    for number in range(max(loaded.head.number - 3, 1), loaded.head.number):
        check(layout.game(number, ".json").exists(), f"game {number} is lost")
        history.game(number)
    return loaded.save

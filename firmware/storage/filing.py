"""Adding to games/. What is written here is never changed."""

import zlib
from collections.abc import Iterable
from pathlib import Path

from firmware.storage.disk import make_folder, write_safely
from firmware.storage.layout import Layout
from letterbox.people.clearing import Clearing
from letterbox.saves.clearings import write_clearing
from letterbox.saves.past_game import PastGame, write_past
from letterbox.saves.record import Keys, with_keys


def file_result(layout: Layout, past: PastGame) -> None:
    """The spare goes first, as it shows that this box filed the game."""
    spare, result = layout.spare_result(past.number, past.key), layout.game(past.number, ".json")
    _write((spare, result), write_past(past))


def keep_spare(layout: Layout, past: PastGame) -> None:
    _write([layout.spare_result(past.number, past.key, found=True)], write_past(past))


def file_game(layout: Layout, past: PastGame) -> None:
    """One from another box. Its result holds its record, however long, so it is whole at once."""
    file_result(layout, past)
    if past.record:
        text = with_keys(past.record, Keys(past.key, past.people))
        write_safely(layout.game(past.number, ".txt"), text.encode())


def file_clearing(layout: Layout, clearing: Clearing) -> Path:
    data = write_clearing(clearing)
    _write(paths := layout.clearing(f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"), data)
    return paths[0]


def _write(paths: Iterable[Path], data: bytes) -> None:
    for path in paths:
        make_folder(path.parent)
        write_safely(path, data)

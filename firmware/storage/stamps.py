"""Telling whether games/ has changed behind the box's back, without opening a game."""

import os
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from firmware.storage.layout import Layout, is_counted, names_in


def stamp_of(path: Path | str) -> int:
    """Stamps are added up, so the box can keep the sum as it files each game."""
    with suppress(OSError):
        facts = os.stat(path)  # noqa: PTH116, as making a Path costs more than the call
        name = os.fsencode(os.path.basename(path))  # noqa: PTH119
        return zlib.crc32(b"%s %d %d" % (name, facts.st_size, facts.st_mtime_ns))
    return 0


def stamps(layout: Layout, own: Collection[Path]) -> Iterator[int]:
    """Of each file but the `own` ones of the game in play. A record with a result adds nothing."""
    skipped, folder = {path.name for path in own}, f"{layout.games}{os.sep}"
    for name in names_in(layout.games):
        if is_counted(name) and name not in skipped:
            has_result = name.endswith(".txt") and os.access(f"{folder}{name[:-3]}json", os.F_OK)
            yield 0 if has_result else stamp_of(folder + name)

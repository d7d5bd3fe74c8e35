"""Tracebacks, kept for the maker. The same fault is one file, however often it happens."""

import traceback
import zlib
from pathlib import Path

from firmware.storage.disk import make_folder, write_safely
from letterbox import __version__

MOST_FILES = 20
LONGEST = 12_000  # characters
SPELLING = ("letterbox.box.pages.dictionary", "letterbox.words")


def describe(fault: Exception) -> str:
    modules = (f.f_globals.get("__name__", "") for f, _ in traceback.walk_tb(fault.__traceback__))
    if any(module.startswith(SPELLING) for module in modules):
        # Its message might hold a Director's word, which the box never stores (rule 6).
        lines = [*traceback.format_tb(fault.__traceback__), f"{type(fault).__name__}\n"]
    else:
        lines = traceback.format_exception(fault)
    return f"Letterbox {__version__}\n" + "".join(lines)[-LONGEST:]


def keep(folder: Path, description: str) -> None:
    data = description.encode(errors="replace")
    if not (path := folder / f"{zlib.crc32(data):08x}.txt").exists():
        make_folder(folder)
        newest_first = sorted(folder.glob("*.txt"), key=lambda old: -old.stat().st_mtime_ns)
        for old in newest_first[MOST_FILES - 1 :]:
            old.unlink()
        write_safely(path, data)

"""letterbox-log.txt, on the boot partition. It is written only when there is something new."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from firmware.card.backup_files import overwrite

NAME = "letterbox-log.txt"
LONGEST = 200_000  # bytes, past which the older half goes


class Log:
    def __init__(self, boot: Path) -> None:
        self._path, self._new = boot / NAME, ""
        self._old = self._read().decode(errors="replace")

    def add_new(self, heading: str, entries: Iterable[str]) -> None:
        """Those that it does not have already."""
        known = self._old + self._new
        if new := [entry for entry in dict.fromkeys(entries) if entry not in known]:
            self._new += _section(heading, new)

    def add_if_changed(self, heading: str, entries: Iterable[str]) -> None:
        """All of them, unless that is what it last said under this heading."""
        section = _section(heading, entries)
        if not self._old[self._old.rfind(_section(heading, ())) :].startswith(section):
            self._new += section

    def save(self) -> None:
        if self._new:
            old = self._read()  # afresh, as the installer writes here too
            kept = old if len(old) < LONGEST else old[-LONGEST // 2 :]
            overwrite(self._path, kept + self._new.encode(errors="replace"))

    def _read(self) -> bytes:
        with suppress(FileNotFoundError):
            return self._path.read_bytes()
        return b""


def _section(heading: str, entries: Iterable[str]) -> str:
    return f"\n== {heading}\n" + "".join(f"{entry}\n" for entry in entries)

"""A model of the card, which watches the real writer's system calls.

At each one it works out every state that a power cut could leave: what was synced is there, and
anything else may be whole, half there, or missing.
"""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from unittest import mock

State = dict[Path, bytes]
Cut = dict[Path, set[bytes | None]]  # what each file might hold


class Card:
    def __init__(self, root: Path, honours_fsync: bool) -> None:
        self.cuts: list[Cut] = []
        self._root, self._honours_fsync = root, honours_fsync
        self._handles: dict[int, int] = {}  # held open, so that no inode number is used twice
        self._names = self._listing()  # as synced: each name's inode
        self._data = {
            inode: self._read(inode) for name, inode in self._names.items() if name.suffix
        }

    @contextmanager
    def watching(self) -> Iterator[None]:
        rename = os.replace

        def replace(old: Path, new: Path) -> None:
            self.cut()
            rename(old, new)
            self.cut()

        try:
            with mock.patch("os.fsync", self._fsync), mock.patch("os.replace", replace):
                yield
        finally:
            for handle in self._handles.values():
                os.close(handle)

    def cut(self) -> None:
        now, cut = self._listing(), {}
        for name in sorted({*now, *self._names}):
            if name.suffix not in ("", ".new"):
                cut[name] = self._contents(now.get(name)) | self._contents(self._names.get(name))
                if name.parent not in (Path(), *self._names):
                    cut[name].add(None)
        self.cuts.append(cut)

    def _contents(self, inode: int | None) -> set[bytes | None]:
        if inode is None:
            return {None}
        written, synced = self._read(inode), self._data.get(inode, b"")
        same = len(os.path.commonprefix([written, synced]))  # noqa: RUF071, as these are no paths
        return {synced, written[:same], written[: (same + len(written)) // 2], written}

    def _read(self, inode: int) -> bytes:
        return os.pread(self._handles[inode], os.fstat(self._handles[inode]).st_size, 0)

    def _listing(self) -> dict[Path, int]:
        found = {}
        for path in self._root.rglob("*"):
            inode = found[path.relative_to(self._root)] = path.stat().st_ino
            if inode not in self._handles:
                self._handles[inode] = os.open(path, os.O_RDONLY)
        return found

    def _fsync(self, handle: int) -> None:
        self.cut()
        status = os.fstat(handle)
        if not self._honours_fsync:
            return
        if not stat.S_ISDIR(status.st_mode):
            self._data[status.st_ino] = self._read(status.st_ino)
            return
        now = self._listing()
        for name in {*now, *self._names}:
            if (self._root / name).parent.stat().st_ino == status.st_ino:
                self._names.pop(name, None)
                self._names |= {name: now[name]} if name in now else {}


def states(cuts: list[Cut]) -> Iterator[State]:
    """Each different state that these cuts could leave."""
    seen = set()
    for cut in cuts:
        for choice in product(*cut.values()):
            state = {name: data for name, data in zip(cut, choice, strict=True) if data is not None}
            if (key := tuple(state.items())) not in seen:
                seen.add(key)
                yield state

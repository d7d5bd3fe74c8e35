"""Files that survive a pulled plug."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

POSIX = os.name == "posix"


def read_at_most(path: Path, limit: int) -> bytes:
    """One byte more than `limit` at most, so that a huge file is refused without being read."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def write_safely(path: Path, data: bytes) -> None:
    """After a cut at any point, `path` holds either what it did before or all of `data`."""
    draft = path.with_name(path.name + ".new")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()  # on a full disk, give the room back
        raise
    sync_folder(path.parent)


class GrowingFile:
    """A file that is kept equal to a growing text, by writing only what it lacks."""

    def __init__(self, path: Path, held: int = 0) -> None:
        """`held` is how much of the text is in the file already."""
        self.path, self._held = path, held
        self._ending: bytes | None = b""
        self._left = self._stamp()

    @property
    def as_left(self) -> bool:
        """Whether it is there, and nobody else has written to it."""
        return self._left is not None and self._left == self._stamp()

    def write(self, text: bytearray, ending: bytes = b"") -> None:
        """`ending` follows the text, until the next write. A cut can tear only what is new."""
        if not self._held or not self.as_left:
            make_folder(self.path.parent)
            write_safely(self.path, bytes(text) + ending)
            self._left = self._stamp()
        elif (len(text), ending) != (self._held, self._ending):
            self._append(text[self._held :] + ending)
        self._held, self._ending = len(text), ending

    def _append(self, data: bytearray) -> None:
        self._ending = None
        try:
            with self.path.open("ab") as file:
                file.truncate(self._held)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        finally:
            self._left = self._stamp()

    def _stamp(self) -> tuple[int, ...] | None:
        try:
            facts = self.path.stat()
        except OSError:
            return None
        return facts.st_ino, facts.st_size, facts.st_mtime_ns


def set_aside(path: Path, folder: Path) -> None:
    """Move a file, if it is there, to a name in `folder` that is not taken."""
    if os.path.lexists(path):
        make_folder(folder)
        places = (folder / f"{path.stem}-{n}{path.suffix}" for n in count(1))
        path.replace(next(place for place in places if not place.exists()))


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        if folder.parent != folder and not folder.parent.exists():
            make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        sync_folder(folder.parent)


def sync_folder(folder: Path) -> None:
    """A new name is only safe once its folder is on the disk too."""
    if POSIX:
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


@contextmanager
def as_its_owner(folder: Path) -> Iterator[None]:
    """Files that root made would be of no use to the service, which must add to them."""
    if not POSIX or os.geteuid() or not folder.is_dir():
        yield
        return
    owner, group = folder.stat(), os.getegid()
    os.setegid(owner.st_gid)
    os.seteuid(owner.st_uid)
    try:
        yield
    finally:
        os.seteuid(0)
        os.setegid(group)

"""One box to a state folder. The kernel lets go when the process ends, however it ends."""

import os
import struct
import sys
import zlib
from contextlib import ExitStack, suppress
from pathlib import Path

from firmware.storage.disk import POSIX, make_folder
from letterbox.errors import LetterboxError

_FLOCK = struct.Struct("hhqqi0q")  # Linux's struct flock64: type, whence, start, length, pid


class InUse(LetterboxError):
    """Another box has this state folder."""


class FolderLock:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._handles = ExitStack()
        self._locked: os.stat_result | None = None

    def take(self) -> None:
        """Call before every write: if the folder was deleted, it is made and locked again."""
        make_folder(self._folder)
        if not POSIX or (self._locked and os.path.samestat(self._locked, self._folder.stat())):
            return
        import fcntl

        self.release()
        try:
            handle = self._open(self._folder)
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            self._take_name()
        except BlockingIOError:
            self.release()
            raise InUse(
                f"another Letterbox is using {self._folder}; stop it "
                "('sudo systemctl stop letterbox' for the service), or give another --state-dir"
            ) from None
        self._locked = os.fstat(handle)

    def release(self) -> None:
        self._handles.close()
        self._locked = None

    def _take_name(self) -> None:
        """A lock on a folder goes if it is deleted, so its name is locked in its parent too.

        The service may write nowhere else. But anyone may lock one byte of a folder for reading,
        and ask whether another has locked it.
        """
        if sys.platform != "linux":
            return
        import fcntl

        folder = self._folder.resolve()
        byte = zlib.crc32(os.fsencode(folder.name))
        others = fcntl.F_UNLCK
        with suppress(OSError):  # not every parent can be opened, nor every file system locked
            parent = self._open(folder.parent)
            fcntl.fcntl(parent, fcntl.F_OFD_SETLK, _FLOCK.pack(fcntl.F_RDLCK, 0, byte, 1, 0))
            asked = _FLOCK.pack(fcntl.F_WRLCK, 0, byte, 1, 0)
            others = _FLOCK.unpack(fcntl.fcntl(parent, fcntl.F_OFD_GETLK, asked))[0]
        if others != fcntl.F_UNLCK:
            raise BlockingIOError

    def _open(self, folder: Path) -> int:
        handle = os.open(folder, os.O_RDONLY)
        self._handles.callback(os.close, handle)
        return handle

"""Reading the state folder as the box starts. It changes nothing, and never looks in games/."""

import math
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from firmware.storage.disk import read_at_most
from firmware.storage.layout import Layout
from letterbox.errors import LetterboxError
from letterbox.formats import format_1
from letterbox.formats.codec import CODEC, Json, decode
from letterbox.formats.journal import Journal
from letterbox.formats.save import Memory, Save
from letterbox.formats.schema import FORMAT, PARTS, Head
from letterbox.formats.stored import LIMIT, Damaged, TooNew, or_damaged, unseal
from letterbox.formats.upgrades import upgraded
from letterbox.games.match import Match

GAME = "game"


class Copy(NamedTuple):
    path: Path
    serial: int  # of the save that wrote it
    version: int
    body: Json


@dataclass
class Loaded:
    """What was found, and what was wrong with it."""

    save: Save = field(default_factory=Save)
    damaged: dict[Path, str] = field(default_factory=dict)  # and how
    lost: list[str] = field(default_factory=list)  # `GAME`, or parts: both copies are damaged
    too_new: str = ""
    in_step: bool = True  # or else a save is due, to make both copies of everything again
    # For the writer to go on from
    serial: int = 0
    head: Head = field(default_factory=Head)
    journal: Journal = field(default_factory=Journal)
    whole_journals: list[Path] = field(default_factory=list)
    in_use: dict[str, tuple[Path, Json]] = field(default_factory=dict)  # and what both copies hold


def load(layout: Layout) -> Loaded:
    return _Loader(layout).load()


class _Loader:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._loaded = Loaded()
        self._memory: dict[str, Any] = {}

    def load(self) -> Loaded:
        loaded = self._loaded
        heads = self._copies(self._layout.heads)
        match, saved = None, math.inf
        for copy in heads:
            with self._noting(copy.path):
                match, saved = self._read_game(copy), copy.serial
                self._use(GAME, copy, heads)
                break
        else:
            self._lose(GAME, self._layout.heads)
        for name in PARTS:
            if heads and heads[0].version == 1:  # then the head holds every part
                self._read_part(name, [heads[0]._replace(body=heads[0].body.get("memory"))])
            else:
                copies = self._copies(self._layout.part(name))
                # A copy that is later than the head is from a save that a cut left unfinished.
                self._read_part(name, sorted(copies, key=lambda copy: copy.serial > saved))
                self._lose(name, self._layout.part(name))
        loaded.save = Save(Memory(**self._memory), match)
        if loaded.in_use or loaded.damaged:
            agreed = [name for name, (_, held) in loaded.in_use.items() if held is not None]
            loaded.in_step &= len(agreed) == 1 + len(PARTS) and not loaded.damaged
        return loaded

    def _copies(self, paths: tuple[Path, Path]) -> list[Copy]:
        """Those that are whole, the latest first."""
        copies = []
        for path in paths:
            with self._noting(path):
                version, body = unseal(read_at_most(path, LIMIT))
                with or_damaged():
                    copies.append(Copy(path, decode(int, body.pop("serial")), version, body))
        self._loaded.serial = max([self._loaded.serial, *(copy.serial for copy in copies)])
        return sorted(copies, key=lambda copy: -copy.serial)

    def _read_game(self, copy: Copy) -> Match | None:
        loaded, body, text = self._loaded, copy.body, b""
        with or_damaged():
            if copy.version == 1:
                body, text = format_1.split(body)
            head = decode(Head, upgraded("head", copy.version, body))
        match = None
        if head.match:
            journal = Journal(text or self._read_journal(head))
            with or_damaged():
                match, self._memory = journal.read(head.match)
            loaded.journal = journal
        loaded.head = head
        return match

    def _read_journal(self, head: Head) -> bytes:
        """Anything beyond the head's length is from a save that a cut left unfinished."""
        assert head.match
        whole: dict[Path, bytes] = {}
        paths = self._layout.journal(head.journal)
        for path in paths:
            with self._noting(path):
                text = read_at_most(path, min(max(head.match.length, 0), path.stat().st_size) - 1)
                if text not in whole.values() and zlib.crc32(text) != head.match.crc32:
                    raise Damaged("its checksum is wrong")
                whole[path] = text
        if not whole:
            raise Damaged(f"neither copy of {paths[0].name} is whole")
        self._loaded.whole_journals = list(whole)
        self._loaded.in_step &= len(whole) == len(paths)
        return next(iter(whole.values()))

    def _read_part(self, name: str, copies: list[Copy]) -> None:
        for copy in copies:
            with self._noting(copy.path), or_damaged():
                body = upgraded(name, copy.version, copy.body)
                self._memory |= CODEC.decode_fields(PARTS[name], body)
                if copy.path in self._layout.part(name):
                    self._use(name, copy, copies)
                return

    def _use(self, name: str, copy: Copy, copies: list[Copy]) -> None:
        agree = [each.serial for each in copies] == [copy.serial] * 2 and copy.version == FORMAT
        self._loaded.in_use[name] = copy.path, copy.body if agree else None

    def _lose(self, name: str, paths: tuple[Path, Path]) -> None:
        loaded = self._loaded
        if name not in loaded.in_use and any(path in loaded.damaged for path in paths):
            loaded.lost.append(name)

    @contextmanager
    def _noting(self, path: Path) -> Iterator[None]:
        """Note what is wrong with a file, and go on without it."""
        try:
            yield
        except FileNotFoundError:
            pass
        except TooNew as why:
            self._loaded.too_new = (
                f"{path} is from a newer Letterbox ({why}); "
                "upgrade, or move the folder away to start afresh"
            )
        except (PermissionError, NotADirectoryError) as error:
            raise LetterboxError(
                f"cannot read {path}: {error.strerror}; give a --state-dir of your own"
            ) from None
        except (Damaged, OSError) as why:
            self._loaded.damaged[path] = str(why)

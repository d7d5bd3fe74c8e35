"""Reading the state folder as the box starts. It changes nothing, and never looks in games/."""

import math
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from firmware.storage.disk import read_at_most
from firmware.storage.layout import Layout
from letterbox.errors import LetterboxError
from letterbox.frozen import replace
from letterbox.games.match import Match
from letterbox.saves import format_1, format_2
from letterbox.saves.census import Players
from letterbox.saves.codec import CODEC, Json, decode
from letterbox.saves.envelope import LIMIT, Damaged, TooNew, or_damaged, unseal
from letterbox.saves.journal import Journal
from letterbox.saves.past_game import check_keys
from letterbox.saves.record import as_written
from letterbox.saves.save import Memory, Save
from letterbox.saves.schema import FORMAT, PARTS, Head, StoredMatch
from letterbox.saves.upgrades import upgraded

GAME = "game"
MOST_TRIES = 50
T = TypeVar("T")


class Copy(NamedTuple):
    path: Path
    serial: int  # of the save that wrote it
    version: int
    body: Json


@dataclass(eq=False, repr=False)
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
    before_upgrade: Path | None = None  # for a copy, if the folder is in an earlier format
    journal: Journal = field(default_factory=Journal)
    whole_journals: list[Path] = field(default_factory=list)
    in_use: dict[str, tuple[Path, Json]] = field(default_factory=dict)  # and what both copies hold

    def refuse_if_too_new(self) -> None:
        if self.too_new:
            raise LetterboxError(self.too_new)


def load(layout: Layout) -> Loaded:
    return _Loader(layout).load()


def load_while_running(layout: Layout, look: Callable[[Loaded], T]) -> tuple[Loaded, T]:
    """A running box may save between two reads, so this reads until it has one whole save."""
    loaded = load(layout)
    for _ in range(MOST_TRIES):
        seen, again = look(loaded), load(layout)
        same = again.head == loaded.head and again.save.memory == loaded.save.memory
        if same and again.damaged == loaded.damaged:
            return loaded, seen
        loaded = again
    raise LetterboxError("the box is saving too often to be read; pause it, and try again")


def _resaved(path: Path, stored: StoredMatch) -> bytes:
    """The journal as it was before an editor saved it again."""
    text = as_written(read_at_most(path, LIMIT))[: stored.length]
    if zlib.crc32(text) != stored.crc32:
        raise Damaged("its checksum is wrong")
    return text


class _Loader:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._loaded = Loaded()
        self._memory: dict[str, Any] = {}
        self._oldest = FORMAT  # of the copies in use

    def load(self) -> Loaded:
        loaded = self._loaded
        heads = self._copies(self._layout.heads)
        match, saved, version = None, math.inf, FORMAT
        for copy in heads:
            with self._noting(copy.path):
                match, saved, version = self._read_game(copy), copy.serial, copy.version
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
        loaded.save = self._completed(Save(Memory(**self._memory), match), version)
        if self._oldest < FORMAT and (version < FORMAT or not heads):
            serial = loaded.serial if saved == math.inf else int(saved)
            loaded.before_upgrade = self._layout.before_upgrade(self._oldest, serial)
        if loaded.in_use or loaded.damaged:
            agreed = [name for name, (_, held) in loaded.in_use.items() if held is not None]
            loaded.in_step &= len(agreed) == 1 + len(PARTS) and not loaded.damaged
        return loaded

    def _completed(self, save: Save, version: int) -> Save:
        """With what no one file can supply."""
        in_use = self._loaded.in_use
        if version < FORMAT:
            save = format_2.with_game_kept(save, self._loaded.head.number, version)
        if self._oldest < FORMAT:
            save = format_2.with_own_keys(save)
        memory = save.memory
        if (in_use or self._loaded.lost) and not {"all-time", "people"} <= set(in_use):
            seated = zip(memory.seated, memory.names, strict=False)
            roster = Players({key: name for key, name in seated if key}).added_to(memory.roster)
            memory = replace(memory, roster=roster, stamp=None)
        return replace(save, memory=memory)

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
                check_keys(self._memory.get("key", ""), *self._memory.get("seated", ()))
            loaded.journal = journal
        loaded.head = head
        return match

    def _read_journal(self, head: Head) -> bytes:
        """Anything beyond the head's length is from a save that a cut left unfinished."""
        assert head.match
        whole: dict[Path, bytes] = {}
        resaved = b""
        paths = self._layout.journal(head.journal)
        for path in paths:
            with self._noting(path):
                text = read_at_most(path, min(max(head.match.length, 0), path.stat().st_size) - 1)
                if text not in whole.values() and zlib.crc32(text) != head.match.crc32:
                    resaved = _resaved(path, head.match)
                else:
                    whole[path] = text
        if not whole and not resaved:
            raise Damaged(f"neither copy of {paths[0].name} is whole")
        self._loaded.whole_journals = list(whole)
        self._loaded.in_step &= len(whole) == len(paths)
        return next(iter(whole.values()), resaved)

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
        self._oldest = min(self._oldest, copy.version)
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

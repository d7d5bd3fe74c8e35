"""The place of the game in play among the past games. It never takes another game's."""

import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from firmware.storage.disk import GrowingFile, read_at_most, set_aside, write_safely
from firmware.storage.layout import Layout
from letterbox.errors import LetterboxError
from letterbox.formats import record
from letterbox.formats.past import PastGame, write_past
from letterbox.games.match import Match

LONG = 8 * 1024  # a longer record gets its second copy as it grows, and not all at once when filed


class Shelf:
    """For one game. `filed` says that a result under its number is its own."""

    def __init__(self, layout: Layout, number: int, filed: bool = False) -> None:
        self.number, self.filed = number, filed
        self._layout = layout
        self._writer = record.RecordWriter()
        self._ending = b""
        self._followed: tuple[object, ...] = ()
        self._files: dict[Path, GrowingFile] = {}

    @property
    def record(self) -> str:
        return (self._writer.text + self._ending).decode()

    def follow(self, match: Match, names: tuple[str, ...], exactly: bool) -> None:
        """Bring the record up to date. Running sand is not worth a write, unless `exactly`."""
        if (names := record.names_at(match, names)) != self._writer.names:
            self._writer, self._followed, self._files = record.RecordWriter(names), (), {}
        if exactly or self._followed != (len(match.lines), match.game):
            self._ending = self._writer.follow(match)
            self._followed = len(match.lines), match.game

    def find_room(self) -> None:
        """Take a new number if another game has this one, as when games are copied in."""
        result, text = self._paths(self.number)
        if self.number and (self.filed or not result.exists()) and not self._holds_another(text):
            return
        if not self.number or any(path.exists() for path in self._paths(self.number + 1)):
            self.number = max([self.number, *self._layout.numbers()])
        self.number, self.filed = self.number + 1, False

    def write_record(self) -> None:
        text = self._writer.text
        for suffix in (".txt", ".spare")[: 1 + (len(text) > LONG)]:
            path = self._layout.game(self.number, suffix)
            if not self._as_left(path):
                self._files[path] = self._take_over(path)
            self._files[path].write(text, self._ending)

    def write_result(self, past: PastGame) -> None:
        if len(self._writer.text) > LONG:
            past = replace(past, record="", record_crc32=zlib.crc32(past.record.encode()))
        write_safely(self._paths(self.number)[0], write_past(past))

    def _paths(self, number: int) -> tuple[Path, Path]:
        return self._layout.game(number, ".json"), self._layout.game(number, ".txt")

    def _as_left(self, path: Path) -> bool:
        return path in self._files and self._files[path].as_left

    def _holds_another(self, path: Path) -> bool:
        if self._as_left(path):
            return False
        stored = _read(path)
        if record.shared_with(record.unnamed(stored), record.unnamed(self._writer.text)):
            return False
        other = _replayed(stored)
        return bool(other and other.steps)  # one that was never begun gives up its place

    def _take_over(self, path: Path) -> GrowingFile:
        held = record.shared_with(stored := _read(path), self._writer.text)
        if not held and not _replayed(stored):
            set_aside(path, self._layout.damaged)
        return GrowingFile(path, held)


def _read(path: Path) -> bytes:
    with suppress(OSError):
        return read_at_most(path, record.LIMIT)
    return b""


def _replayed(stored: bytes) -> Match | None:
    with suppress(LetterboxError):
        return record.replay(stored) if stored else None
    return None

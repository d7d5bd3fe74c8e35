"""The place of the game in play among the past games. It never takes another game's."""

from contextlib import suppress
from pathlib import Path

from firmware.storage.disk import GrowingFile, read_at_most, set_aside
from firmware.storage.filing import file_result
from firmware.storage.layout import Layout
from letterbox.errors import LetterboxError
from letterbox.games.match import Match
from letterbox.saves import record
from letterbox.saves.envelope import LIMIT
from letterbox.saves.past_game import PastGame, read_past
from letterbox.saves.save import Memory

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
        return record.without_keys(self._writer.text + self._ending).decode()

    def follow(self, match: Match, memory: Memory, exactly: bool) -> None:
        """Bring the record up to date. Running sand is not worth a write, unless `exactly`."""
        names, keys = record.names_at(match, memory.names), record.Keys(memory.key, memory.seated)
        if (names, keys) != (self._writer.names, self._writer.keys):
            self._writer, self._followed, self._files = record.RecordWriter(names, keys), (), {}
        if exactly or self._followed != (len(match.lines), match.game):
            self._ending = self._writer.follow(match)
            self._followed = len(match.lines), match.game

    def find_room(self) -> None:
        """Take a new number if another game has this one, as when games are copied in."""
        result, text = self._paths(self.number)
        if self.number and not self._is_anothers(result) and not self._holds_another(text):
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
        file_result(self._layout, past.without_record() if len(self._writer.text) > LONG else past)

    def _paths(self, number: int) -> tuple[Path, Path]:
        return self._layout.game(number, ".json"), self._layout.game(number, ".txt")

    def _as_left(self, path: Path) -> bool:
        return path in self._files and self._files[path].as_left

    def _is_anothers(self, result: Path) -> bool:
        if not self.filed:
            return result.exists()
        with suppress(OSError, LetterboxError):
            past = read_past(read_at_most(result, LIMIT))
            return bool(past.lines) and past.key != self._writer.keys.game
        return False

    def _holds_another(self, path: Path) -> bool:
        if self._as_left(path) or not (stored := _read(path)):
            return False
        if self._is_this_game(stored) or self._is_this_game(record.as_written(stored)):
            return False
        other = _replayed(stored)
        return bool(other and other.steps)  # one that was never begun gives up its place

    def _is_this_game(self, stored: bytes) -> bool:
        """As it once stood. Two games can begin with the same moves, but not with the same key."""
        begins_so = record.shared_with(record.unnamed(stored), record.unnamed(self._writer.text))
        return bool(begins_so) and record.keys_in(stored).game in ("", self._writer.keys.game)

    def _take_over(self, path: Path) -> GrowingFile:
        held = record.shared_with(stored := _read(path), self._writer.text)
        if not held and not _replayed(stored):
            set_aside(path, self._layout.damaged)
        return GrowingFile(path, held)


def holds_other_keys(path: Path, key: str) -> bool:
    """A quick look at whether a record is another game's, which decodes neither game."""
    return record.keys_in(_read(path)).game not in ("", key)


def _read(path: Path) -> bytes:
    with suppress(OSError):
        return read_at_most(path, record.LIMIT)
    return b""


def _replayed(stored: bytes) -> Match | None:
    with suppress(LetterboxError):
        return record.replay(stored) if stored else None
    return None

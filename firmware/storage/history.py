"""Reading past games. Each is stored twice over, so any one file may be lost."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from firmware.storage.disk import read_at_most
from firmware.storage.layout import Layout
from firmware.storage.loading import Loaded
from firmware.storage.shelf import Shelf
from letterbox.errors import LetterboxError, quoted
from letterbox.formats import record
from letterbox.formats.past import PastGame, past_game, read_past
from letterbox.formats.save import Memory
from letterbox.formats.stored import LIMIT

HIGHEST = 10**18  # no file's name can hold a number of any length


class History:
    def __init__(self, layout: Layout, loaded: Loaded, warn: Callable[[str], None]) -> None:
        self._layout, self._warn = layout, warn
        self._roster = loaded.save.memory.roster
        self._latest: PastGame | None = None
        self._unbegun = None
        if match := loaded.save.match:
            shelf = Shelf(layout, loaded.head.number, loaded.head.filed)
            try:
                shelf.follow(match, loaded.save.memory.names, exactly=True)
            except Exception as fault:
                self._no_result(fault)
            shelf.find_room()
            memory = loaded.save.memory
            self._latest = past_game(match, memory, shelf.number, shelf.record, self._no_result)
            self._unbegun = None if match.steps else shelf.number

    def __iter__(self) -> Iterator[PastGame]:
        """Oldest first, ending with the game on the box, once it has begun."""
        latest = {self._latest.number} - {self._unbegun} if self._latest else set()
        for number in sorted({*self.filed(), *latest}):
            try:
                yield self.game(number)
            except LetterboxError as error:
                self._warn(str(error))

    def filed(self) -> list[int]:
        """The numbers of all but the game on the box."""
        latest = self._latest and self._latest.number
        return [number for number in self._layout.numbers() if number != latest]

    def game(self, number: int) -> PastGame:
        if self._latest and number == self._latest.number:
            return self._latest
        paths = [self._layout.game(number, suffix) for suffix in (".json", ".txt")]
        if not 0 <= number < HIGHEST or not any(path.exists() for path in paths):
            named = number if abs(number) < HIGHEST else quoted(number)
            raise LetterboxError(f"there is no game {named}; 'letterbox history' lists them")
        try:
            return self._with_record(read_past(read_at_most(paths[0], LIMIT)), number)
        except (OSError, LetterboxError) as error:
            why = error.strerror if isinstance(error, OSError) else error
        for text in self._records(number):
            with suppress(LetterboxError):
                match = record.replay(text)
                self._warn(f"{paths[0]} cannot be read ({why}); using the game's record instead")
                names = record.names_in(text)
                memory = Memory(seated=self._roster.keys(names), names=names)
                spelt = record.write_record(match, names)
                return past_game(match, memory, number, spelt, self._no_result)
        raise LetterboxError(f"game {number} is lost: neither {paths[0]} nor its record is whole")

    def _with_record(self, past: PastGame, number: int) -> PastGame:
        past = replace(past, number=number)  # its files may have been renamed to make room
        if past.record_crc32 is None:
            return past
        for text in self._records(number):
            if zlib.crc32(text) == past.record_crc32:
                return replace(past, record=text.decode())
        self._warn(f"the record of game {number} is lost: neither of its copies is whole")
        return past

    def _records(self, number: int) -> Iterator[bytes]:
        for suffix in (".txt", ".spare"):
            with suppress(OSError):
                yield read_at_most(self._layout.game(number, suffix), record.LIMIT)

    def _no_result(self, fault: Exception) -> None:
        self._warn(f"a game's result cannot be worked out ({type(fault).__name__}), so is left out")

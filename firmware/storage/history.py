"""Reading past games. Each is stored more than once, so any one file may be lost."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from firmware.storage.disk import read_at_most
from firmware.storage.layout import Layout
from firmware.storage.loading import Loaded
from firmware.storage.shelf import Shelf
from letterbox.errors import LetterboxError, quoted
from letterbox.frozen import replace
from letterbox.people.clearing import NO_ERA, Clearing
from letterbox.people.roster import GUEST, Seating
from letterbox.saves import record
from letterbox.saves.census import Census
from letterbox.saves.clearings import read_clearing
from letterbox.saves.envelope import LIMIT
from letterbox.saves.old_keys import game_key, keys_of
from letterbox.saves.past_game import HIGHEST_NUMBER, PastGame, past_game, read_past
from letterbox.saves.save import Memory


class History:
    """The games that the folder has at this moment. Any that are filed later are left out."""

    def __init__(self, layout: Layout, loaded: Loaded, warn: Callable[[str], None]) -> None:
        self._layout, self._warn, self._memory = layout, warn, loaded.save.memory
        self.latest: PastGame | None = None  # the game on the box, once it has begun
        self.place = 0  # the number that it has, or will be given
        if match := loaded.save.match:
            shelf = Shelf(layout, loaded.head.number, loaded.head.filed)
            try:
                shelf.follow(match, self._memory, exactly=True)
            except Exception as fault:
                self._no_result(fault)
            shelf.find_room()
            self.place = shelf.number
            if match.steps:
                self.latest = past_game(
                    match, self._memory, self.place, shelf.record, self._no_result
                )
        self._own = layout.game(self.place, "").name if match else ""
        self._stems = layout.stems()
        self._spares = layout.spare_results()
        self._keyed: set[tuple[int, str]] = set()  # each number and key that a file has stated

    def __iter__(self) -> Iterator[PastGame]:
        """Each game once, oldest first."""
        return iter(self.census().games)

    def census(self, found: Iterable[PastGame] | None = None) -> Census:
        """Of the games that were `found` by `filed`."""
        found = self.filed() if found is None else found
        return Census(found, self.latest, self.clearing(), self._memory)

    def filed(self) -> Iterator[PastGame]:
        """Every copy of all but the game on the box. No two have the same number."""
        taken = {self.place}
        free = count(1 + max([self.place, *(number for number, _ in self._stems)]))
        for game in self._copies():
            number = next(free) if game.number in taken else game.number
            taken.add(number)
            yield game if number == game.number else replace(game, number=number)

    def game(self, number: int) -> PastGame:
        if self.latest and number == self.place:
            return self.latest
        if 0 <= number < HIGHEST_NUMBER and (number, f"{number:06}") in self._stems:
            with suppress(LetterboxError):
                return self._result(number, self._layout.game(number, ".json"))
        if game := next((game for game in self.filed() if game.number == number), None):
            return game
        named = number if abs(number) < HIGHEST_NUMBER else quoted(number)
        raise LetterboxError(f"there is no game {named}; 'letterbox history' lists them")

    def clearing(self) -> Clearing:
        clearing = Clearing()
        for path in self._layout.clearings():
            try:
                clearing |= read_clearing(_read(path))
            except LetterboxError as error:
                self._warn(f"{path} cannot be read ({error}); using its other copy, if it has one")
        return clearing

    def lacks_spare(self, game: PastGame) -> bool:
        """Of one that `filed` has given."""
        place = game.number, game.key
        return place in self._keyed and place not in self._spares

    def _copies(self) -> Iterator[PastGame]:
        """Results first, since a record that has no keys is known only by being unlike them."""
        checksums = {self.latest.checksum} if self.latest else set()
        ours = {key for (_, key), found in self._spares.items() if not found}
        without_result: list[tuple[int, Path, LetterboxError]] = []

        def noted(game: PastGame) -> PastGame:
            self._keyed.add((game.number, game.key))
            checksums.add(game.checksum)
            # A result from before format 3 has no count of lines, and is taken for this box's.
            return game if game.key in ours or not game.lines else replace(game, era=NO_ERA)

        self._keyed.clear()
        for number, stem in self._stems:
            if stem != self._own:
                path = self._layout.games / f"{stem}.json"
                try:
                    yield noted(self._result(number, path))
                except LetterboxError as error:
                    without_result.append((number, path, error))
        yield from map(noted, self._written_over())
        for number, path, why in without_result:
            if game := self._from_record(number, path, why, checksums):
                checksums.add(game.checksum)
                yield replace(game, era=NO_ERA)

    def _written_over(self) -> Iterator[PastGame]:
        """From their spares. Not if the number is free, or went to a game that was renumbered."""
        numbers = {number for number, _ in self._stems}
        was_at = {key: number for (number, key), found in self._spares.items() if not found}
        for number, key in sorted(self._keyed, reverse=True):
            if was_at.get(key, number) not in numbers:
                numbers.discard(number)
        own = self.latest and (self.place, self.latest.key)
        for (number, key), found in self._spares.items():
            if number in numbers and (number, key) not in self._keyed and (number, key) != own:
                with suppress(LetterboxError):
                    yield self._result(number, self._layout.spare_result(number, key, found))

    def _result(self, number: int, path: Path) -> PastGame:
        past = replace(read_past(_read(path)), number=number)  # its files may have been renamed
        if past.record_crc32 is None:
            return past
        for text in self._records(path if path.parent == self._layout.games else None, number):
            if zlib.crc32(text := record.without_keys(text)) == past.record_crc32:
                return replace(past, record=text.decode(), record_crc32=None)
        self._warn(f"the record of game {number} is lost: neither of its copies is whole")
        return past

    def _from_record(
        self, number: int, path: Path, why: LetterboxError, checksums: set[int]
    ) -> PastGame | None:
        """None if it was never begun, or is only a copy of a game that has one of `checksums`."""
        for text in self._records(path, number):
            with suppress(LetterboxError):
                match, names, own = record.replay(text), record.names_in(text), record.keys_in(text)
                plain = record.without_keys(text)
                if path.exists():
                    self._warn(f"{path} cannot be read ({why}); using its other copies")
                if not match.steps or (not own.game and zlib.crc32(plain) in checksums):
                    return None
                self._keyed |= {(number, own.game)} if own.game else set()
                seats = names or [""] * len(match.game.human_seats)
                key = own.game or game_key(plain.decode(), keys_of(seats), number)
                memory = Memory(seated=own.people or self._people(names), names=names, key=key)
                return past_game(match, memory, number, plain.decode(), self._no_result)
        if all(spare != number for spare, _ in self._spares):
            self._warn(f"game {number} is lost: neither {path} nor its record is whole")
        return None

    def _people(self, names: tuple[str, ...]) -> Seating:
        """For a record with no keys. A name that fits several people counts for none of them."""
        fits = [self._memory.roster.called(name) for name in names]
        return tuple(
            GUEST if people[1:] or not key else people[0].key if people else key
            for people, key in zip(fits, keys_of(names), strict=True)
        )

    def _records(self, beside: Path | None, number: int) -> Iterator[bytes]:
        for suffix in (".txt", ".spare"):
            path = beside.with_suffix(suffix) if beside else self._layout.game(number, suffix)
            with suppress(OSError):
                yield record.as_written(read_at_most(path, 4 * record.LIMIT))  # UTF-16 is longer

    def _no_result(self, fault: Exception) -> None:
        self._warn(f"a game's result cannot be worked out ({type(fault).__name__}), so is left out")


def _read(path: Path) -> bytes:
    try:
        return read_at_most(path, LIMIT)
    except OSError as error:
        raise LetterboxError(error.strerror) from None

"""Saving to the state folder, in an order that a power cut can break off at any point.

1. both copies of the journal gain their new lines
2. one copy of each part that has changed
3. one copy of the head, which names the new length of the journal: the save now counts
4. the other copies
5. the record, which can be made again from the journal
"""

from collections.abc import Callable
from pathlib import Path

from firmware.storage.conversion import keep_copy
from firmware.storage.disk import GrowingFile, set_aside
from firmware.storage.layout import Layout
from firmware.storage.loading import GAME, Loaded, load
from firmware.storage.lock import FolderLock
from firmware.storage.shelf import Shelf
from firmware.storage.stamps import stamp_of
from firmware.storage.two_copies import Twins
from letterbox.frozen import replace
from letterbox.saves.codec import CODEC, MISFITS, Json, encode
from letterbox.saves.journal import Journal
from letterbox.saves.past_game import past_game
from letterbox.saves.save import Memory, Save
from letterbox.saves.schema import PARTS, Head, StoredMatch


class Store:
    """`load` once, and then `write` each save."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.layout = layout = Layout(folder)
        self.copies, self.path = layout.heads, layout.game
        self._lock = FolderLock(folder)
        self._twins = {name: Twins(*layout.part(name)) for name in PARTS}
        self._twins[GAME] = Twins(*layout.heads)
        self._match: StoredMatch | None = None  # as last stored
        self._before_upgrade: Path | None = None
        self._shelf, self._placed = Shelf(layout, 0), False
        self._damaged: list[Path] = []
        self._started: int | None = None
        self.state = Loaded()  # as last read or written
        self.moves = 0  # how often the game in play has found another in its place
        self._go_on_from(Loaded())

    def lock(self) -> None:
        self._lock.take()

    def unlock(self) -> None:
        self._lock.release()

    def load(self) -> Loaded:
        """Changes nothing on the disk."""
        self._go_on_from(loaded := load(self.layout))
        return loaded

    def write(self, save: Save, fault: Callable[[Exception], None]) -> bool:
        """Says whether the match was stored. If not, `fault` is told why, and the rest is saved."""
        self.lock()
        if self._before_upgrade:
            keep_copy(self.layout, self.state.head, self._before_upgrade)
            self._before_upgrade = None
        while self._damaged:
            set_aside(self._damaged[-1], self.layout.damaged)
            self._damaged.pop()
        memory, match, stored = save.memory, save.match, True
        if match is None or memory.started != self._started:
            self._begin(memory.started if match else None)
        if match:
            try:
                self._shelf.follow(match, memory, exactly=save.to_file)
                self._match = self._journal.write(match, memory)
            except Exception as error:
                fault(error)
                stored = False
            number = self._shelf.number
            self._shelf.find_room()
            self.moves += self._placed and number != self._shelf.number
            self._placed = True
            self._shelf.filed |= save.to_file
        head = self._commit(self._changed_parts(memory, fault))
        self.state = Loaded(replace(save, to_file=False), head=head)
        if match:
            self._shelf.write_record()
        if match and save.to_file:
            shelf = self._shelf
            shelf.write_result(past_game(match, memory, shelf.number, shelf.record, fault))
        return stored

    def take_up(self, started: int, number: int) -> None:
        """The next save has a game from elsewhere, which is to have this number if it is free."""
        self._begin(started)
        self._shelf.number = number

    def _go_on_from(self, loaded: Loaded) -> None:
        head = loaded.head
        self.state = Loaded(loaded.save, head=head)
        self._before_upgrade, self._added, self._placed = loaded.before_upgrade, head.added, True
        self._serial, self._damaged = loaded.serial, list(loaded.damaged)
        if GAME in loaded.lost:
            self._damaged += self.layout.journals()
        for name, copy in loaded.in_use.items():
            self._twins[name].found(*copy)
        self._started = loaded.save.memory.started if head.match else None
        self._shelf = Shelf(self.layout, head.number, head.filed)
        self._match = head.match
        self._open(loaded.journal, head.journal, loaded.whole_journals)

    def _begin(self, started: int | None) -> None:
        if self._shelf.filed:
            self._added += stamp_of(self.layout.game(self._shelf.number, ".json"))
        self._started, self._match, self._placed = started, None, False
        self._shelf = Shelf(self.layout, self._shelf.number)
        self._open(Journal(), self._serial + 1, [])

    def _open(self, journal: Journal, number: int, whole: list[Path]) -> None:
        self._journal, self._journal_number, self._swept = journal, number, False
        self._journal_files = [
            GrowingFile(path, len(journal.text) if path in whole else 0)
            for path in self.layout.journal(number)
        ]

    def _changed_parts(
        self, memory: Memory, fault: Callable[[Exception], None]
    ) -> list[tuple[Twins, Json]]:
        """One that would not read back, as with a game's faulty best time, is left as it was."""
        changed = []
        for name, stated in PARTS.items():
            try:
                body = CODEC.encode_fields(stated, memory)
                if not self._twins[name].hold(body):
                    CODEC.decode_fields(stated, body)
                    changed.append((self._twins[name], body))
            except MISFITS as error:
                fault(error)
        return changed

    def _commit(self, parts: list[tuple[Twins, Json]]) -> Head:
        if self._match:
            for file in self._journal_files:
                file.write(self._journal.text)
        shelf = self._shelf
        head = Head(shelf.number, shelf.filed, self._journal_number, self._match, self._added)
        due = [*parts, (self._twins[GAME], encode(head))]
        self._serial += 1
        for twins, body in due:
            twins.write_one(body, self._serial)
        for twins, _ in due:
            twins.turn()
        for twins, body in due:
            twins.write_other(body, self._serial)
        if not self._swept:
            for path in {*self.layout.journals()} - {*self.layout.journal(self._journal_number)}:
                path.unlink()
            self._swept = True
        return head

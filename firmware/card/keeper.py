"""What root does for the box between games: restore a backup, keep one, and write the log.

letterbox-backup.service runs it. The box's user can write anything in its own folder, links too, so
that folder is only ever touched with that user's rights.
"""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path

from firmware import places
from firmware.card import backup_files
from firmware.card.backup_files import EARLIER, NAME, NOT_RESTORED, SPARE, Known, backups_on, digest
from firmware.card.log import Log
from firmware.card.report import report
from firmware.card.rest import PLAYING
from firmware.doctor.machine import SERVICE, Machine
from firmware.storage.backups import restore, take_backup
from firmware.storage.disk import as_its_owner, make_folder, read_at_most, set_aside, write_safely
from firmware.storage.layout import Layout
from firmware.storage.store import Store
from letterbox.errors import LetterboxError
from letterbox.games.seats import counted
from letterbox.saves.backup import Backup, read_backup, write_backup

TRIED = Path("/run/letterbox-restore-tried")  # so that a failure stops the box only once a boot
READING_SECONDS = 8
LONGEST_LIST = 100_000  # bytes


class Keeper:
    def __init__(self, boot: Path, state: Path, playing: Callable[[], bool]) -> None:
        self._boot, self._layout, self._playing = boot, Layout(state), playing
        self.said: list[str] = []
        self._known = Known(b"")
        with suppress(OSError), as_its_owner(state):
            self._known = Known(read_at_most(self._layout.card_backups, LONGEST_LIST))

    def strangers(self) -> list[tuple[Path, bytes]]:
        """The backups that somebody has put on the card."""
        found = (each for each in backups_on(self._boot) if each[1] not in self._known)
        return [each for each in found if not self._is_torn(*each)]

    def restore(self) -> list[str]:
        """With the box stopped. Gives words for its display.

        A new box takes its settings from the first, so that is the one with the most games.
        """
        refused = []
        whole: dict[bytes, tuple[str, Backup]] = {}
        for path, data in self.strangers():
            try:
                whole.setdefault(data, (path.name, read_backup(data, path.name)))
            except LetterboxError as why:
                refused.append(str(why))
                set_aside(path, self._boot / NOT_RESTORED)
                self.said.append(f"{why}. It is now in {NOT_RESTORED}.")
        restored = []
        for data, (name, backup) in sorted(whole.items(), key=lambda each: -len(each[1][1].games)):
            restored.append(f"Restored {self._add(backup)} from {name}.")
            self.said.append(restored[-1])
            self._note({*self._known.digests, digest(data)}, self._known.writing)
        return [*refused, *restored]

    def back_up(self) -> None:
        if self.strangers():  # it would write over what has not been restored
            return
        with as_its_owner(self._layout.folder):
            if not any(head.exists() for head in self._layout.heads):
                return
            data = write_backup(backup := take_backup(self._layout, self.said.append))
        there = {path.name.lower(): held for path, held in backups_on(self._boot)}
        stale = [name for name in (SPARE, NAME) if there.get(name) != data]
        earlier = {there[name] for name in stale if there.get(name, b"") in self._known}
        richer = [old for old in earlier if _contents(read_backup(old, NAME)) - _contents(backup)]
        if not stale or self._playing():
            return
        for old in richer:
            self._keep_aside(old)
        # One that is torn goes first, while the other is still whole.
        stale.sort(key=lambda name: there.get(name, b"") in self._known)
        self._note({*self._known.digests, digest(data)}, writing=True)
        for name in stale:
            backup_files.overwrite(self._boot / name, data)
        self._note({digest(held) for _, held in backups_on(self._boot)}, writing=False)

    def _add(self, backup: Backup) -> str:
        store = Store(self._layout.folder)
        with as_its_owner(store.folder):
            try:
                added = restore(store, backup, self.said.append)
            finally:
                store.unlock()
        return f"{counted(added.games, 'game')} and {counted(added.people, 'name')}"

    def _keep_aside(self, data: bytes) -> None:
        """A card that is failing must not take the backup with it."""
        name = f"{EARLIER}/letterbox-backup-{digest(data)[:8]}.zip"
        make_folder(self._boot / EARLIER)
        backup_files.overwrite(self._boot / name, data)
        self.said.append(
            f"The box no longer has some games or people that are in {name}. "
            "To bring them back, move that file out of its folder."
        )

    def _is_torn(self, path: Path, data: bytes) -> bool:
        if not (self._known.writing and path.name.lower() in (NAME, SPARE)):
            return False
        with suppress(LetterboxError):
            return not read_backup(data, path.name)
        return True

    def _note(self, digests: set[str], writing: bool) -> None:
        self._known.digests, self._known.writing = digests, writing
        with as_its_owner(self._layout.folder):
            write_safely(self._layout.card_backups, bytes(self._known))


def _contents(backup: Backup) -> set[str]:
    """The keys of its past games and its people."""
    people = (
        key for person in backup.save.memory.roster.everyone for key in (person.key, *person.also)
    )
    return {*people, *(game.key for game in backup.games)}


@contextmanager
def _box_stopped() -> Iterator[None]:
    subprocess.run(["systemctl", "stop", SERVICE], check=True)
    try:
        yield
    finally:
        subprocess.run(["systemctl", "start", "--no-block", SERVICE], check=True)


def _restore_in_view(keeper: Keeper) -> None:
    from firmware.card.signs import Signs

    with closing(Signs(places.load_config(None))) as signs:
        signs.write("Restoring the backup. Leave the box on.")
        try:
            shown = keeper.restore()
        except (LetterboxError, OSError) as why:
            shown = [f"Could not restore the backup: {getattr(why, 'strerror', why)}."]
            keeper.said += shown
        for words in shown:
            signs.write(words)
            time.sleep(READING_SECONDS)


def main(only_restore: bool) -> None:
    """setup.sh asks only for the restore, before the box has first started."""
    boot, playing = places.CARD_CONFIG.parent, Path("/run", SERVICE, PLAYING).exists
    keeper, log = Keeper(boot, places.SYSTEM_STATE, playing), Log(boot)
    if not only_restore:
        report(Machine(), places.SYSTEM_STATE, log)
    try:
        if keeper.strangers() and not playing() and not TRIED.exists():
            TRIED.touch()
            with nullcontext() if only_restore else _box_stopped():
                _restore_in_view(keeper)
        if not only_restore:
            keeper.back_up()
    except (LetterboxError, OSError) as error:
        keeper.said.append(f"The backup on the card is not up to date: {error}")
    log.add_new("The backup", keeper.said)
    if not playing():
        log.save()


if __name__ == "__main__":
    main(only_restore=sys.argv[1:] == ["--restore"])

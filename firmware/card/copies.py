"""The copies of a card's backup that `letterbox card` keeps on the computer."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

from firmware.card.backup_files import NAME, backups_on, digest, has_a_backups_name, zips_on
from firmware.places import own_state
from firmware.storage.disk import make_folder, read_at_most, write_safely
from letterbox.errors import LetterboxError
from letterbox.saves.backup import is_backup, read_backup


def keep_copies(boot: Path, is_a_box: bool) -> Iterator[str]:
    """Says what it did. No copy ever replaces another."""
    folder, seen = own_state().with_name("letterbox-backups"), set()
    copied = False
    for path, data in backups_on(boot):
        if data in seen:
            continue
        seen.add(data)
        try:
            read_backup(data, path.name)
        except LetterboxError as why:
            yield f"{why}."
            continue
        copied = True
        yield f"{path.name} is copied to {_keep(folder, data)}"
    for path in zips_on(boot):
        if not has_a_backups_name(path) and is_backup(read_at_most(path, 100)):
            yield f"{path.name} is a backup that the Pi will not see. To use it, name it {NAME}."
    if not is_a_box and copied:
        yield "The Pi restores the backup before the box first starts."
    elif not is_a_box and (
        earlier := sorted(folder.glob("*.zip"), key=lambda at: at.stat().st_mtime)
    ):
        yield f"The card has no backup. To bring back an old box, copy {earlier[-1]} on to it."


def _keep(folder: Path, data: bytes) -> Path:
    ending = f"-{digest(data)[:8]}.zip"
    path = next(folder.glob(f"*{ending}"), folder / f"letterbox-backup-{date.today()}{ending}")
    try:
        make_folder(folder)
        write_safely(path, data)
    except OSError as error:
        raise LetterboxError(
            f"cannot keep a copy of the backup in {folder}: {error.strerror}; "
            "make room there, and try again"
        ) from None
    return path

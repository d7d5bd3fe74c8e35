"""The copies of a card's backup that `letterbox card` keeps on the computer."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

from firmware.card.backup_files import ANY, backups_on, digest
from firmware.places import own_state
from firmware.storage.disk import make_folder, write_safely
from letterbox.errors import LetterboxError
from letterbox.saves.backup import read_backup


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
    if not is_a_box and copied:
        yield "The Pi restores the backup before the box first starts."
    elif not is_a_box and (earlier := sorted(folder.glob(ANY), key=lambda at: at.stat().st_mtime)):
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

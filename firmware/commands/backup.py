from argparse import ArgumentParser, Namespace
from pathlib import Path

from firmware.commands import flags
from firmware.commands.status import warn
from firmware.places import box_state, read_file
from firmware.storage.backups import take_backup
from firmware.storage.disk import write_safely
from firmware.storage.layout import Layout
from letterbox.errors import LetterboxError
from letterbox.games.seats import counted
from letterbox.saves.backup import TooLarge, is_backup, write_backup
from letterbox.saves.journal import Unstorable


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the zip to write")
    flags.add_state(parser)


def main(args: Namespace) -> int:
    folder, path = args.state_dir or box_state(), args.file
    if not any(path.exists() for path in (*Layout(folder).heads, Layout(folder).games)):
        raise LetterboxError(f"no box has kept anything in {folder}; give its --state-dir")
    if path.exists() and not _may_replace(path):
        raise LetterboxError(f"{path} is there already, and is not a backup; give another name")
    backup = take_backup(Layout(folder), warn)
    try:
        write_safely(path.resolve(), write_backup(backup))
    except (TooLarge, Unstorable) as why:
        raise LetterboxError(
            f"this box cannot be backed up ({why}); stop it, and copy {folder} instead"
        ) from None
    except OSError as error:
        raise LetterboxError(
            f"cannot write {path}: {error.strerror}; check its folder, and that there is room"
        ) from None
    memory = backup.save.memory
    games = counted(len(backup.games) + bool(backup.save.match and memory.key), "game")
    print(f"{path} has {games}, {counted(len(memory.roster.people), 'name')} and the settings.")
    return 0


def _may_replace(path: Path) -> bool:
    return path.is_file() and (not (start := read_file(path, 100)) or is_backup(start))

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from firmware.commands import flags
from firmware.commands.status import warn
from firmware.places import box_state, read_file
from firmware.storage.backups import Restored, restore
from firmware.storage.disk import as_its_owner
from firmware.storage.store import Store
from letterbox.errors import LetterboxError
from letterbox.games.seats import counted
from letterbox.saves.backup import LIMIT, read_backup


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a zip made by 'letterbox backup'")
    flags.add_state(parser)


def main(args: Namespace) -> int:
    backup = read_backup(read_file(args.file, LIMIT), args.file)
    store = Store(args.state_dir or box_state())
    try:
        with as_its_owner(store.folder):
            restored = restore(store, backup, warn)
    except OSError as error:
        cure = "run it with sudo" if isinstance(error, PermissionError) else "put that right"
        raise LetterboxError(
            f"cannot write in {store.folder}: {error.strerror}; nothing is lost, so {cure} "
            "and restore again"
        ) from None
    finally:
        store.unlock()
    print(*_said(restored, args.file), sep="\n")
    return 0


def _said(restored: Restored, name: str) -> Iterator[str]:
    added = f"{counted(restored.games, 'game')} and {counted(restored.people, 'name')}"
    if not restored.changed:
        yield f"The box already has all that is in {name}."
    elif restored.was_empty:
        yield f"Restored {added}, with the settings."
    else:
        yield f"Added {added}. The box keeps its own settings."
    for pair in restored.roster.doubts:
        both = " and ".join(restored.roster.names(pair))
        yield f"{both} may be one person. To say if they are, choose People on the box."

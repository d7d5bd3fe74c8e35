"""A copy of the files that an upgrade is about to rewrite, so that the old release can go back."""

from pathlib import Path

from firmware.storage.disk import make_folder, write_safely
from firmware.storage.layout import Layout
from letterbox.saves.schema import PARTS, Head


def keep_copy(layout: Layout, head: Head, folder: Path) -> None:
    """Past games need none, as they are never rewritten."""
    parts = [path for name in PARTS for path in layout.part(name)]
    records = [layout.game(head.number, suffix) for suffix in (".txt", ".spare")]
    paths = [
        path for path in (*records, *layout.journals(), *parts, *layout.heads) if path.is_file()
    ]
    copies = [folder / path.relative_to(layout.folder) for path in paths]
    if copies and not copies[-1].exists():  # if it does, a cut broke off the upgrade itself
        for path, copy in zip(paths, copies, strict=True):
            make_folder(copy.parent)
            write_safely(copy, path.read_bytes())

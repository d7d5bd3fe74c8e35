"""Leaving a message on the television for a box with no other display."""

import os
from contextlib import suppress
from pathlib import Path

from firmware.tv.console import Console
from letterbox.picture.table import Content, TablePicture


def leave_notice(title: str, message: str, root: Path, scratch: Path | None = None) -> None:
    """systemd tries again every few seconds, and `scratch` lasts from one try to the next."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    console = Console(root)
    if scratch:
        with suppress(OSError):
            told = scratch / "notice"
            console.taken = told.exists() and told.read_text() == message
            told.write_text(message)
    console.take()
    from firmware.tv.television import Television

    notice = Content(title, paragraph=message)
    Television(root, console).show(TablePicture(content=notice), 0)

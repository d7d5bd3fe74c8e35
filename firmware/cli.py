"""The command line. Each command is a module of `firmware.commands`, imported when asked for."""

import argparse
import errno
import gc
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import TextIO

from letterbox import __version__
from letterbox.errors import LetterboxError

COMMANDS = {
    "sim": "play on a simulated box, in a window or the terminal",
    "run": "be the box, on a Raspberry Pi's pins",
    "status": "show the saved game",
    "replay": "play a record and print its score sheet",
    "history": "list past games, or print the record of one",
    "backup": "write all that the box remembers as one zip",
    "restore": "add a backup to this box",
    "doctor": "check the set-up and the wiring",
    "word": "look a word up in the dictionary",
    "anagram": "find the words that some letters make",
    "card": "make a flashed card into a box, or put an update on a box's card",
    "kit": "make the printable cards, counters and puzzles",
    "case": "make the case, for a 3D printer or a laser cutter",
}
_CANNOT_WRITE = (errno.EPIPE, errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF, errno.EIO)


def parse(argv: Sequence[str]) -> argparse.Namespace:
    top = argparse.ArgumentParser(
        prog="letterbox", description="A table timer and referee for letter games."
    )
    top.add_argument("--version", action="version", version=f"letterbox {__version__}")
    commands = top.add_subparsers(dest="command", metavar="COMMAND", required=True)
    chosen = next((name for name in argv[:1] if name in COMMANDS), None)
    for name in [chosen] if chosen else COMMANDS:
        does = COMMANDS[name]
        parser = commands.add_parser(name, help=does, description=f"{does[0].upper()}{does[1:]}.")
        if chosen:
            module = import_module(f"firmware.commands.{name}")
            module.add_arguments(parser)
            parser.set_defaults(main=module.main)
    return top.parse_args(argv)


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command, and gives its exit status."""
    _open_closed_streams()
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            sys.stdout.flush()
    except LetterboxError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if error.filename:
            return _fail(
                f"cannot use {error.filename}: {error.strerror}; check its name and rights"
            )
        if error.errno not in _CANNOT_WRITE:
            raise
        _discard(sys.stdout)
        if isinstance(error, BrokenPipeError):  # the reader has all that it wants
            return 0
        return _fail(f"cannot write the output: {error.strerror}; send it somewhere else")


def _run(argv: Sequence[str]) -> int:
    with no_collecting():
        args = parse(argv)
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="replace")  # a name that the terminal cannot spell is no reason to fail
    status: int = args.main(args)
    return status


@contextmanager
def no_collecting() -> Iterator[None]:
    """Importing makes no garbage, and looking for some, then or later, only slows the start."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _open_closed_streams() -> None:
    """Python has None for a closed stream. With these, using one is an ordinary OSError."""
    for name, flag, mode in (
        ("stdin", os.O_WRONLY, "r"),
        ("stdout", os.O_RDONLY, "w"),
        ("stderr", os.O_WRONLY, "w"),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, flag), mode))


def _fail(message: str) -> int:
    try:
        print(f"letterbox: {message}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)
    return 2


def _discard(stream: TextIO) -> None:
    """Or Python would try again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())

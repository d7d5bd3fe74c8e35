import os
import re
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

from firmware.places import load_config
from firmware.storage.disk import make_folder, write_safely
from letterbox.errors import LetterboxError, likely, quoted
from letterbox.kit.order import CARDS, PAPERS, PIECES, SEATS, SEEDS, Order, Paper

LIBRARIES = ("fontTools", "numpy", "reportlab", "shapely")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="DIR", help="where to put the files")
    add("--paper", metavar="NAME", help=f"{' or '.join(PAPERS)} (both)")
    add("--cards", metavar="N", help=f"V for Victory cards, {_span(CARDS)} ({Order.cards})")
    add("--pieces", metavar="N", help=f"pieces to a card, {_span(PIECES)} ({Order.pieces})")
    add("--seed", metavar="N", help=f"another number gives another jigsaw ({Order.seed})")
    add("--seats", metavar="N", help=f"seat cards, {_span(SEATS)} ({Order.seats}, or all named)")
    add("--config", type=Path, metavar="FILE", help="names for the seat cards")
    add("--force", action="store_true", help="replace a kit that is already there")


def main(args: Namespace) -> int:
    order = read_order(args)
    if missing := [name for name in LIBRARIES if not find_spec(name)]:
        raise LetterboxError(
            f"the kit needs {', '.join(missing)}; make it on a desktop computer, "
            "or in your clone run: pip install '.[kit]'"
        )
    with _ending_at_ctrl_c():
        from letterbox.kit.files import files, left_over, misspelt

        named = files(order)
    made = {args.out / name: data for name, data in named.items()}
    write_all(made, replace=args.force)
    for name in left_over(named) if args.force else ():
        with suppress(FileNotFoundError, NotADirectoryError):
            (args.out / name).unlink()
    for seat, name in misspelt(order):
        print(
            f"letterbox: the typeface lacks part of seat {seat}'s name, {quoted(name)}; "
            "write it on the card, or use the SVG, which has it whole",
            file=sys.stderr,
        )
    print(*sorted(path for path in made if path.suffix == ".pdf"), sep="\n")
    print("Print at 100%. For a cutting machine, use the svg folder beside the PDFs.")
    return 0


def read_order(args: Namespace) -> Order:
    names = load_config(args.config).seats.names
    return Order(
        papers=Order.papers if args.paper is None else (_paper(args.paper),),
        cards=_number("--cards", args.cards, CARDS, Order.cards),
        pieces=_number("--pieces", args.pieces, PIECES, Order.pieces),
        seed=_number("--seed", args.seed, SEEDS, Order.seed),
        seats=_number("--seats", args.seats, SEATS, max(Order.seats, len(names))),
        names=names,
    )


def write_all(files: Mapping[Path, bytes], *, replace: bool) -> None:
    """On a failure the new files go again, so that they are not in the way of the next try."""
    there = [path for path in files if os.path.lexists(path)]
    if there and not replace:
        raise LetterboxError(
            f"{there[0]} is already there; add --force to replace the kit, or choose another --out"
        )
    new = []
    try:
        for path, data in files.items():
            make_folder(path.parent)
            if path not in there:
                new.append(path)
            write_safely(path, data)
    except (OSError, KeyboardInterrupt) as error:
        for written in new:
            with suppress(OSError):
                written.unlink()
        if isinstance(error, KeyboardInterrupt):
            raise
        raise LetterboxError(
            f"cannot write {path}: {error.strerror}; "
            "give --out a folder that you can write to, with room to spare"
        ) from None


@contextmanager
def _ending_at_ctrl_c() -> Iterator[None]:
    """For while there is nothing to tidy. numpy and reportlab turn Ctrl-C into other errors."""
    usual = signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _span(allowed: range) -> str:
    return f"{allowed[0]} to {allowed[-1]}"


def _number(flag: str, text: str | None, allowed: range, default: int) -> int:
    if text is None:
        return default
    if not re.fullmatch("[0-9]{1,12}", text) or int(text) not in allowed:
        raise LetterboxError(f"{flag} cannot be {quoted(text)}; use a number from {_span(allowed)}")
    return int(text)


def _paper(text: str) -> Paper:
    if text.lower() not in PAPERS:
        raise LetterboxError(f"--paper cannot be {quoted(text)}; {likely(text.lower(), PAPERS)}")
    return PAPERS[text.lower()]

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Collection
from pathlib import Path

from firmware.commands.output_files import build_to_make, drawing, write_all
from letterbox.case.order import FOR_THE_POCKET, SIZES, Order, flag, order_for
from letterbox.case.parts import BUTTONS, PIS
from letterbox.config.config_file import board_config
from letterbox.errors import LetterboxError, likely, quoted
from letterbox.frozen import replace
from letterbox.kit.layout import PANELS
from letterbox.plain_text import tidy_name

LIBRARIES = ("fontTools", "manifold3d", "numpy", "shapely", "trimesh")
NAMED: dict[str, Collection[str]] = {
    "pi": PIS,
    "panel": PANELS,
    "controls": BUTTONS,
    "seat_buttons": BUTTONS,
}
SHEET = re.compile(r"(1-test-piece|2-case)-[0-9]+\.svg")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="DIR", help="where to put the files")
    build = parser.add_mutually_exclusive_group().add_argument
    build("--board", metavar="NAME", help="table or pocket (table)")
    build("--config", type=Path, metavar="FILE", help="which buttons there are, for your own build")
    for name, known in NAMED.items():
        usual = "the config's likeliest" if name == "panel" else getattr(Order, name)
        add(flag(name), metavar="NAME", help=f"{', '.join(known)} ({usual})")
    add("--dedication", default="", metavar="TEXT", help="a line to engrave on the front")
    add("--force", action="store_true", help="replace a case that is already there")
    sizes = parser.add_argument_group("sizes, in millimetres")
    for name, size in SIZES.items():
        sizes.add_argument(
            flag(name), metavar="MM", help=f"{size.meaning} ({getattr(Order, name):g})"
        )


def main(args: Namespace) -> int:
    order = read_order(args)
    with drawing("case", LIBRARIES):
        named, advice = _pocket(order) if order.pocket else _table(order)
    made = {args.out / name: data for name, data in named.items()}
    write_all(made, "case", replace=args.force)
    for path in args.out.glob("cut/*") if args.force and not order.pocket else ():
        if SHEET.fullmatch(path.name) and path not in made:  # a larger case had more sheets
            path.unlink()
    print(*made, *advice, sep="\n")
    return 0


def _pocket(order: Order) -> tuple[dict[str, bytes], list[str]]:
    from letterbox.case.files import to_print
    from letterbox.case.pocket import Pocket

    return to_print(Pocket(order).on_the_bed()), [
        "For a Pi Zero and Adafruit's OLED Bonnet. Screws: M2.5 x 6 for the Pi.",
        "Nobody has printed this case. If its lid is tight or loose, change --hole-gap.",
    ]


def _table(order: Order) -> tuple[dict[str, bytes], list[str]]:
    from letterbox.case.cut import Cut
    from letterbox.case.files import files
    from letterbox.case.printed import Printed

    printed, cut = Printed(order), Cut(order)
    seats = f", and {order.seat_buttons} for the seats" * bool(order.seats)
    return files(printed, cut), [
        f"For a Pi {order.pi}, the {order.panel} panel, {order.controls} controls{seats}.",
        *(
            f"{how}: {plan.height:g} mm high inside. Screws: M3 x 16 for the base, "
            f"M3 x {plan.holder_screw_length} for the panel, M2.5 x {pi} for the Pi."
            for how, plan, pi in (("Printed", printed.plan, 6), ("Cut", cut.plan, cut.pi_screws))
        ),
        "Nobody has printed or cut this case. Make the test piece first, and try your parts.",
    ]


def read_order(args: Namespace) -> Order:
    board = args.board is not None and board_config(args.board, "--board")
    order = order_for(board or build_to_make(args.config))
    chosen = {
        name: _name(name, text) if name in NAMED else _size(name, text)
        for name in (*NAMED, *SIZES)
        if (text := getattr(args, name)) is not None
    }
    for name in chosen if order.pocket else ():
        if name not in FOR_THE_POCKET and chosen[name] != getattr(order, name):
            raise LetterboxError(f"{flag(name)} is not for the Pocket's case; leave it out")
    return replace(order, dedication=tidy_name(args.dedication), **chosen)  # type: ignore[arg-type]


def _name(name: str, text: str) -> str:
    word = text.strip().lower()
    if name == "pi" and re.fullmatch("zero[ -]?2?[ -]?w?h?", word):
        return "zero"
    if word not in NAMED[name]:
        # A near miss is likely to be another part, of another size.
        known = f"use one of: {', '.join(NAMED[name])}"
        cure = known if re.search("[0-9]", word) else likely(word, NAMED[name])
        raise LetterboxError(f"{flag(name)} cannot be {quoted(text)}; {cure}")
    return word


def _size(name: str, text: str) -> float:
    _, least, most = SIZES[name]
    found = re.fullmatch(r"(-?[0-9]{0,4}[.,]?[0-9]{1,4}) ?(mm)?", text.strip().lower())
    if not found or not least <= (size := float(found[1].replace(",", "."))) <= most:
        raise LetterboxError(
            f"{flag(name)} cannot be {quoted(text)}; use millimetres, from {least:g} to {most:g}"
        )
    return size

import json
import sys
from argparse import ArgumentParser, Namespace

from firmware.commands import flags
from firmware.places import box_state, load_config
from firmware.storage import loading
from firmware.storage.layout import Layout
from firmware.storage.loading import GAME, Loaded
from letterbox.errors import LetterboxError
from letterbox.formats.report import report, score_sheet
from letterbox.games.seats import Table


def warn(message: str) -> None:
    print(f"letterbox: {message}", file=sys.stderr)


def load(layout: Layout) -> Loaded:
    """A running box may replace a file between two reads, so damage is believed the second time."""
    loaded = loading.load(layout)
    return loading.load(layout) if loaded.damaged else loaded


def check(loaded: Loaded) -> None:
    """Warns of damage, and raises if the saved game cannot be read."""
    if loaded.too_new:
        raise LetterboxError(loaded.too_new)
    for path, why in loaded.damaged.items():
        if loaded.lost:
            message = f"{path} is damaged ({why}); start the box to set it aside"
            if GAME in loaded.lost:
                raise LetterboxError(message)
            warn(message)
        else:
            warn(f"{path} is damaged ({why}); using the other copy")


def add_arguments(parser: ArgumentParser) -> None:
    flags.add_places(parser)
    flags.add_json(parser)


def main(args: Namespace) -> int:
    names = load_config(args.config).seats.names
    layout = Layout(args.state_dir or box_state())
    check(loaded := load(layout))
    match, memory = loaded.save.match, loaded.save.memory
    # Names that the box has yet to take from the config are the newer.
    table = Table(names if names and names != memory.roster.configured else memory.names)
    try:
        if args.json:
            text = json.dumps(report(match))
        else:
            text = (
                score_sheet(match, table)
                if match
                else f"There is no saved game in {layout.folder}."
            )
    except Exception as fault:
        raise LetterboxError(
            f"the saved game has a fault ({type(fault).__name__}), so it cannot be shown; "
            "start a new game on the box"
        ) from None
    print(text)
    return 0

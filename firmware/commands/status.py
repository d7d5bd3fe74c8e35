import json
import sys
from argparse import ArgumentParser, Namespace

from firmware.commands import flags
from firmware.places import box_state, load_config
from firmware.storage.layout import Layout
from firmware.storage.loading import GAME, Loaded, load_while_running
from letterbox.errors import LetterboxError
from letterbox.games.seats import Table
from letterbox.reports.game import report, score_sheet


def warn(message: str) -> None:
    print(f"letterbox: {message}", file=sys.stderr)


def check(loaded: Loaded) -> None:
    """Warns of damage, and raises if the saved game cannot be read."""
    loaded.refuse_if_too_new()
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
    load_config(args.config)  # only to say if it has a mistake: a game keeps its own players
    layout = Layout(args.state_dir or box_state())
    loaded, _ = load_while_running(layout, lambda _: None)
    check(loaded)
    match, memory = loaded.save.match, loaded.save.memory
    table = Table(memory.names)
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

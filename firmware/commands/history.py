import json
from argparse import ArgumentParser, Namespace

from firmware.commands import flags
from firmware.commands.status import check, warn
from firmware.places import box_state
from firmware.storage.history import History
from firmware.storage.layout import Layout
from firmware.storage.loading import Loaded, load_while_running
from letterbox.errors import LetterboxError
from letterbox.reports.history import listed, summary, summary_text


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("number", nargs="?", type=int, help="print this game's record")
    flags.add_places(parser)
    flags.add_json(parser)


def main(args: Namespace) -> int:
    layout = Layout(args.state_dir or box_state())
    history = None
    try:
        loaded, history = load_while_running(layout, lambda loaded: History(layout, loaded, warn))
        check(loaded)
    except LetterboxError as error:
        warn(str(error))  # the filed games are still worth listing
    history = history or History(layout, Loaded(), warn)
    if args.number is None:
        summed = summary(history.census())
        print(json.dumps(summed) if args.json else summary_text(summed))
    elif args.json:
        game = history.game(args.number)
        print(json.dumps(listed(game) | {"record": game.record}))
    else:
        print(history.game(args.number).record, end="")
    return 0

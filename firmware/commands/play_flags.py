"""What `run` and `sim` share."""

import logging
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from firmware.commands import flags
from letterbox.errors import LetterboxError

if TYPE_CHECKING:
    from letterbox.games.game import Game
    from letterbox.games.settings import Settings


def add_playing_flags(parser: ArgumentParser) -> None:
    flags.add_places(parser)
    parser.add_argument("--game", metavar="NAME", help="skip the menu and start this game")
    parser.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="a setting for --game"
    )


def chosen_game(args: Namespace) -> "tuple[type[Game], Settings] | None":
    if args.game is None:
        if args.set:
            raise LetterboxError("--set needs a game to set; add --game, as in --game anagrams")
        return None
    from letterbox.games import game_named

    kind = game_named(args.game)
    return kind, kind.SETTINGS.read(args.set)


def prepare_process() -> None:
    logging.basicConfig(format="letterbox: %(message)s", level=logging.INFO)
    sys.setswitchinterval(0.001)  # a press should not wait 5 ms for a worker to give way


def on_stop_signals(stop: Callable[[], None]) -> None:
    for name in ("SIGTERM", "SIGINT", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: stop())

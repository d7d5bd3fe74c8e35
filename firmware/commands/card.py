from argparse import ArgumentParser, Namespace
from pathlib import Path

from firmware.card.partition import LOG, Partition
from firmware.places import CARD_CONFIG
from firmware.storage.disk import make_folder, write_safely
from letterbox import __version__
from letterbox.config.builds import BOARDS
from letterbox.config.config_file import board_config
from letterbox.errors import LetterboxError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the card's drive, called bootfs")
    parser.add_argument("--board", metavar="NAME", help=f"one of: {', '.join(BOARDS)}")


def main(args: Namespace) -> int:
    board = board_config(args.board, "--board").board
    card = Partition(args.folder)
    for path, data in card.changes(board).items():
        try:
            make_folder(path.parent)
            write_safely(path, data)
        except OSError as error:
            raise LetterboxError(
                f"cannot write {path}: {error.strerror}; "
                "check that the card is not locked or full, and try again"
            ) from None
    if card.is_a_box:
        print(f"The card has an update to Letterbox {__version__}.")
        print("Eject it, put it in the box and switch on. Games, people and settings are kept.")
    else:
        print(f"The card is ready for Letterbox {__version__}. Its config is {CARD_CONFIG.name}.")
        print("Eject it, put it in the Pi and switch on. Leave it on until the box starts.")
        if not card.has_wifi:
            print("Imager has put no Wi-Fi on it, so the Pi needs a network cable this once.")
    print(f"The Pi writes what it does in {LOG} on the card.")
    return 0

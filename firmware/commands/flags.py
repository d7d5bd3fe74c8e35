"""Flags that several commands take."""

from argparse import ArgumentParser
from pathlib import Path


def add_places(parser: ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="pins, display and names")
    add_state(parser)


def add_state(parser: ArgumentParser) -> None:
    parser.add_argument("--state-dir", type=Path, metavar="DIR", help="where games are kept")


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")

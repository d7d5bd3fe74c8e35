import json
from argparse import ArgumentParser, Namespace

from firmware.commands import flags
from firmware.places import read_file
from letterbox.games.seats import Table
from letterbox.reports.game import report, score_sheet
from letterbox.saves.record import LIMIT, names_in, replay


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the record; - reads standard input")
    flags.add_json(parser)


def main(args: Namespace) -> int:
    data = read_file(args.file, LIMIT)
    match = replay(data, "standard input" if args.file == "-" else args.file)
    print(json.dumps(report(match)) if args.json else score_sheet(match, Table(names_in(data))))
    return 0

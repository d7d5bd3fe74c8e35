import argparse
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools.soak import cuts, day, kills, presses, wear
from tools.soak.monkey import Broken


def main() -> int:
    trials = ("kills", "cuts", "wear", "presses", "day")
    parser = argparse.ArgumentParser(prog="python -m tools.soak")
    parser.add_argument("--only", choices=trials, action="append")
    parser.add_argument("--short", action="store_true", help="a few seconds of each")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    runs: dict[str, Callable[[Path], str]] = {
        "kills": partial(kills.trial, count=10 if args.short else 1000, seed=args.seed),
        "cuts": cuts.trial,
        "wear": partial(wear.trial, hours=1 if args.short else 3, passes=10_000),
        "presses": partial(presses.trial, count=10_000 if args.short else 10**6, seed=args.seed),
        "day": partial(day.trial, hours=4 if args.short else 24, seed=args.seed),
    }
    for name in args.only or trials:
        with tempfile.TemporaryDirectory(prefix="letterbox-soak-") as folder:
            try:
                print(f"{name}: {runs[name](Path(folder))}", flush=True)
            except Broken as failure:
                print(f"{name}: FAILED: {failure}")
                return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())

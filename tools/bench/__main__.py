import argparse
import platform
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from typing import TypeVar

from tools.bench.past_games import PastGames
from tools.bench.run import Run

T = TypeVar("T")
SLOW, FAST = 100_000, 400_000
BOTH = ("stock", "letterbox")


def row(what: str, runs: list[T], figure: Callable[[T], float], digits: int = 1) -> None:
    *stock, ours = (f"{figure(run):,.{digits}f}" for run in runs)
    print(f"| {what} | {''.join(stock)} | {ours} |", flush=True)


def worst_in_100(values: list[float]) -> float:
    return quantiles(values, n=100, method="inclusive")[98]


def drift(late: list[float]) -> float:
    tenth = len(late) // 10
    return median(late[-tenth:]) - median(late[:tenth])


def oled(share: int) -> None:
    print("\n| | stock loop | Letterbox |\n|---|--:|--:|")

    runs = [Run(who, "running", 30 // share, SLOW) for who in BOTH]
    row("frames a second at 100 kHz", runs, Run.frames_a_second)
    runs = [Run(who, "running", 30 // share, FAST) for who in BOTH]
    row("bus bytes a second at 400 kHz", runs, Run.bytes_a_second, 0)
    row("CPU at 400 kHz, % of a core", runs, Run.cpu_percent, 2)
    row(
        "the same, for a loop that only sends",
        [Run("bare", "still", 30 // share, FAST)],
        Run.cpu_percent,
        2,
    )
    row("resident memory, MB", runs, Run.resident_mb)

    runs = [Run(who, "presses", 200 // share, SLOW) for who in BOTH]
    row("press to beep, median, ms", runs, lambda run: median(run.ms_to_beep()))
    row("the same, 99th percentile, ms", runs, lambda run: worst_in_100(run.ms_to_beep()))
    row("press to pixel at 100 kHz, median, ms", runs, lambda run: median(run.ms_to_pixel()))
    row("the same, 99th percentile, ms", runs, lambda run: worst_in_100(run.ms_to_pixel()))

    runs = [Run("letterbox", "turns", 200 // share, SLOW)]
    row("call after its deadline, worst, ms", runs, lambda run: max(run.ms_after_deadlines()))
    row(f"drift over {200 // share} turns, ms", runs, lambda run: drift(run.ms_after_deadlines()))

    starts = [[Run(who, "start", 0, FAST) for who in BOTH] for _ in range(5)]
    runs = [sorted(each, key=Run.first_picture)[2] for each in zip(*starts, strict=True)]
    row("start to first picture, median of 5, s", runs, Run.first_picture, 2)

    runs = [Run(who, "still", 30 // share, SLOW) for who in BOTH]
    row("a still screen, bytes a second", runs, Run.bytes_a_second, 0)
    row("a still screen, % of a core", runs, Run.cpu_percent, 2)


def television(share: int) -> None:
    print("\n| a television at 1280 by 720 | plain loop | Letterbox |\n|---|--:|--:|")
    runs = [Run(who, "running", 30 // share, FAST) for who in ("plain tv", "tv")]
    row("frames a second", runs, Run.tv_frames_a_second)
    row("its process's CPU, % of a core", runs, Run.tv_cpu_percent, 2)
    row("its resident memory, MB", runs, Run.tv_resident_mb)

    runs = [Run(who, "still", 30 // share, FAST) for who in ("plain tv", "tv")]
    row("a still screen, % of a core", runs, Run.tv_cpu_percent, 2)

    runs = [Run("tv", "starved", max(30 // share, 6), FAST)]
    row("on a twentieth of a core: frames a second", runs, Run.tv_frames_a_second)
    row("the same: a call after its sound, worst, ms", runs, lambda r: max(r.ms_to_tv_call()), 0)

    print("\n| press to beep, ms | without a television | with one |\n|---|--:|--:|")
    runs = [Run(who, "presses", 200 // share, FAST) for who in ("letterbox", "tv")]
    row("median", runs, lambda run: median(run.ms_to_beep()))
    row("99th percentile", runs, lambda run: worst_in_100(run.ms_to_beep()))


def history(share: int) -> None:
    """The two take turns to go first. A start is timed with the check of past games under way."""
    counts = 1, 10_000 // share
    print(f"\n| past games | {counts[0]} | {counts[1]:,} |\n|---|--:|--:|")
    with tempfile.TemporaryDirectory(dir="/var/tmp") as scratch:
        boxes = [PastGames(Path(scratch), count) for count in counts]

        def middle(trial: str, amount: int, of: int, figure: Callable[[Run], float]) -> list[Run]:
            runs: dict[PastGames, list[Run]] = {box: [] for box in boxes}
            for turn in range(of):
                for box in reversed(boxes) if turn % 2 else boxes:
                    runs[box].append(Run("letterbox", trial, amount, FAST, box.folder))
            return [sorted(each, key=figure)[of // 2] for each in runs.values()]

        def to_beep(run: Run) -> float:
            return median(run.ms_to_beep())

        runs = middle("start", 0, 41, Run.first_picture)
        row("start to first picture, median of 41, s", runs, Run.first_picture, 3)
        runs = middle("presses", 200 // share, 3, to_beep)
        row("press to beep, median, ms", runs, to_beep, 2)
        row("the same, 99th percentile, ms", runs, lambda run: worst_in_100(run.ms_to_beep()))
        row("CPU while pressing, % of a core", runs, Run.cpu_percent, 2)
        row("resident memory, MB", runs, Run.resident_mb)
        row("a backup, MB", boxes, lambda box: box.megabytes, 2)
        row("making it, s", boxes, lambda box: box.backup_seconds, 2)
        row("restoring it, s", boxes, lambda box: box.restore_seconds, 2)


TABLES = {"oled": oled, "tv": television, "history": history}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench")
    parser.add_argument("--short", action="store_true", help="a tenth as long")
    parser.add_argument("--only", choices=TABLES, help="one of the tables")
    args = parser.parse_args()
    print(f"{platform.machine()}, Python {platform.python_version()}")
    for name, table in TABLES.items():
        if args.only in (None, name):
            table(10 if args.short else 1)


if __name__ == "__main__":
    main()

"""count.py CACHE: print what each part of the counted scripts costs, and hold it to its limit."""

import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import pairwise
from math import inf
from pathlib import Path

# By the name of its mark: what it is, how many times it is done, and the most that once may cost.
FIGURES = {
    "lit": ("ARMv6: launch to the first lit pixel", 1, 250),
    "menu": ("launch to a menu that answers", 1, 570),
    "libraries": ("of which, Python's start and importing the libraries", 1, inf),
    "modules": ("and importing Letterbox", 1, inf),
    "new config": ("the same launch, with a new config or version", 1, inf),
    "periphery": ("importing python-periphery, which mock pins do without", 1, inf),
    "sand": ("a second of falling sand", 20, 5.6),
    "ready": ("the first READY after a boot, to its first frame", 1, 3.1),
    "glass": ("the three seconds after it, in which the glass is made", 1, 27),
    "step": ("a step through a menu", 7, 2.6),
    "letter": ("a typed letter, to its frame", 6, 2.6),
    "verdict": ("a first verdict, to its frame", 1, 8),
    "deal": ("dealing a first jumble, to its frame", 1, 17),
    "move": ("the box's slowest move at Ghost, to its frame", 1, 6),
    "tv sand": ("Cortex-A53, the television: a second of falling sand", 20, 20.5),
    "tv change": ("a change of screen, to its frame", 20, 27.5),
    "tv after": ("the two seconds after it, in which a glass may turn", 20, 48),
    "tv first": ("its first picture", 1, 66),
}


def counts(root, script, job, folder):
    """With the folders that systemd would give it. The one in /run is new at each boot."""
    with tempfile.TemporaryDirectory() as runtime:
        world = os.environ | {
            "QEMU_PLUGIN": f"{root}/counter.so",
            "PYTHONHASHSEED": "0",
            "RUNTIME_DIRECTORY": runtime,
            "CACHE_DIRECTORY": folder,
        }
        # As on a box, our code is last on the path, and has been compiled.
        program = f"import sys; sys.path += '.', 'tests/arm'; import counted_{script} as counted"
        command = [root / "python", "-Pc", f"{program}; counted.{job}({folder!r})"]
        done = subprocess.run(command, env=world, capture_output=True, text=True, timeout=900)
    if done.returncode:
        sys.exit(done.stderr)
    found = Counter()
    marks = pairwise([("0", ""), *re.findall(r"count ([0-9]+)\n(.*)", done.stderr)])
    for (before, _), (total, name) in marks:
        found[name] += (int(total) - int(before)) / 1e6
    return found


def warm(root, script, job="main"):
    """The first time compiles the bytecode."""
    for _ in range(2):
        with tempfile.TemporaryDirectory() as folder:
            found = counts(root, script, job, folder)
    return found


def launches(zero):
    with tempfile.TemporaryDirectory() as folder:
        counts(zero, "launch", "a_year", folder)
        counts(zero, "launch", "launch", folder)
        for kept in filter(Path.is_file, Path(folder).iterdir()):
            kept.unlink()
        new, usual = (counts(zero, "launch", "launch", folder) for _ in range(2))
    return {"lit": usual["lit"], "menu": usual.total(), "new config": new.total()}


def main(cache):
    zero, zero_2 = cache / "armel", cache / "arm64"
    found = {
        **warm(zero, "launch", "imports"),
        **launches(zero),
        **warm(zero, "play"),
        **warm(zero_2, "tv"),
    }
    over = []
    for name, (what, times, limit) in FIGURES.items():
        print(f"{found[name] / times:8.2f}  {what}")
        if found[name] / times > limit:
            over.append(f"{what} is over its limit of {limit}")
    sys.exit("\n".join(over) or None)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

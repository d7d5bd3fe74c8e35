"""`python -m firmware.card.progress FILE` shows the step in that file, until it is stopped.

show.sh writes the file. A newer one may do so during an update, so its line must stay as it is:
the step's number, or 0 for trouble, and then the words.
"""

import signal
import sys
import time
from contextlib import closing
from pathlib import Path

from firmware.card.signs import Signs
from firmware.clock import monotonic_ms
from firmware.places import load_config
from letterbox.errors import LetterboxError

LOOK_MS = 250


def follow(file: Path, signs: Signs) -> None:
    shown = ""
    while True:
        if (line := file.read_text(errors="replace").strip()) != shown:
            step, _, words = (shown := line).partition(" ")
            signs.show(int(step), words, monotonic_ms)
        now = monotonic_ms()
        time.sleep(min((signs.sound(now) or now + LOOK_MS) - now, LOOK_MS) / 1000)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        config = load_config(None)
    except LetterboxError as error:  # a guess at the pins could drive one that is a button
        sys.exit(str(error))
    with closing(Signs(config)) as signs:
        follow(Path(sys.argv[1]), signs)

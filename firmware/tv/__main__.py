"""The television's process: shows the newest picture, until the daemon closes the pipe."""

import logging
import os
import select
import signal
import sys
from pathlib import Path

from firmware.clock import monotonic_ms
from firmware.tv.console import Console
from firmware.tv.link import Receiver

PIPEFUL = 65_536


def serve(pipe: int, root: Path) -> None:
    console = Console(root)
    console.take()  # first, as it takes the kernel a moment
    from firmware.tv.television import Television

    television, receiver, picture, wait = Television(root, console), Receiver(), None, None
    while True:
        if select.select([pipe], [], [], wait)[0]:
            if not (more := os.read(pipe, PIPEFUL)):
                break
            picture = receiver.newest(more) or picture
        if picture:
            console.take()  # early in a boot, we may not yet have had the right to
            wait = max(television.show(picture, monotonic_ms()) - monotonic_ms(), 0) / 1000
    if not (picture and picture.off):  # "Unplug" stays up
        console.give_back()


if __name__ == "__main__":
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)  # the daemon ends us, after its last picture
    os.nice(10)
    logging.basicConfig(format="letterbox: %(message)s")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # pygame would load these, which take a Zero seconds, for parts of it that we do not use.
    sys.modules.update(dict.fromkeys(("numpy", "pkg_resources")))  # type: ignore[arg-type]
    serve(sys.stdin.fileno(), Path(sys.argv[1]))

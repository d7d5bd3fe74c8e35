"""chatter.py PULL_FILE TAPS: tap a switch that bounces both ways."""

import os
import sys
import time

BOUNCE_SECONDS = 0.008
BETWEEN_SECONDS = 0.1


def move(line, end, other):
    began = time.monotonic()
    os.write(line, end)
    while time.monotonic() < began + BOUNCE_SECONDS:
        os.write(line, other)
        time.sleep(0.0003)
        os.write(line, end)
        time.sleep(0.0003)


if __name__ == "__main__":
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(50))  # a switch waits for nobody
    line = os.open(sys.argv[1], os.O_WRONLY)
    for ends in [(b"pull-down", b"pull-up"), (b"pull-up", b"pull-down")] * int(sys.argv[2]):
        move(line, *ends)
        time.sleep(BETWEEN_SECONDS)

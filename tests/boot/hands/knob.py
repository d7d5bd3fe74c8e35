"""knob.py PULL_FILE PULL_FILE DETENTS: turn a knob, a detent every 15 ms. The first line leads."""

import os
import sys
import time

if __name__ == "__main__":
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(40))
    lines = [os.open(name, os.O_WRONLY) for name in sys.argv[1:3]]
    for pull in [b"pull-down", b"pull-up"] * int(sys.argv[3]):
        for line in lines:
            os.write(line, pull)
            time.sleep(0.015 / 4)

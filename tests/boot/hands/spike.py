"""spike.py PULL_FILE COUNT: ground a line for an instant. Prints how many were under 1 ms."""

import os
import sys
import time

if __name__ == "__main__":
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(60))
    line, short = os.open(sys.argv[1], os.O_WRONLY), 0
    for _ in range(int(sys.argv[2])):
        began = time.monotonic()
        os.write(line, b"pull-down")
        os.write(line, b"pull-up")
        short += time.monotonic() - began < 0.001
        time.sleep(0.05)
    print(short)

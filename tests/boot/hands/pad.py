"""pad.py FIFO NAME PORT: a pad or a keyboard on uinput, for as long as this runs.

Each line that is written to the FIFO is an event: its kind, code and value.
"""

import fcntl
import os
import struct
import sys

SET_KIND, SET_KEY, SET_AXIS, SET_PORT, CREATE = (
    0x40045564,
    0x40045565,
    0x40045567,
    0x4008556C,
    0x5501,
)
USB, KEY, AXIS = 3, 1, 3

if __name__ == "__main__":
    fifo, name, port = sys.argv[1:]
    pad = os.open("/dev/uinput", os.O_WRONLY)
    keys = range(1, 110) if name == "keyboard" else range(0x120, 0x12C)
    axes = () if name == "keyboard" else range(3)
    for request, codes in ((SET_KIND, (KEY, AXIS)), (SET_KEY, keys), (SET_AXIS, axes)):
        for code in codes:
            fcntl.ioctl(pad, request, code)
    fcntl.ioctl(pad, SET_PORT, port.encode())
    os.write(pad, struct.pack("80s4HI64i768x", name.encode(), USB, 0x79, 6, 1, 0, *[255] * 64))
    fcntl.ioctl(pad, CREATE)
    os.mkfifo(fifo)
    for line in os.fdopen(os.open(fifo, os.O_RDWR)):
        event = struct.pack("LLHHi", 0, 0, *map(int, line.split()))
        os.write(pad, event + bytes(len(event)))  # and the zeros that end a report

"""buzz.py FIFO: Buzz handsets on uhid, so that the kernel's own driver gives them keys and lamps.

It takes events as pad.py does. What the lamps are told goes into FIFO.lamps.
"""

import os
import select
import struct
import sys
from pathlib import Path

CREATE, INPUT, SET_REPORT, REPLY = 11, 12, 13, 14
USB, SONY, BUZZ, FIRST_CODE = 3, 0x054C, 0x0002, 0x2C0
DESCRIPTOR = bytes.fromhex(
    "0501 0904 a101 a102"  # a joystick, with
    "0509 1901 2918 1500 2501 7501 9518 8102 c0"  # buttons in, a bit each,
    "0600ff 0902 26ff00 7508 9507 9102 c0"  # and seven bytes out
)

if __name__ == "__main__":
    fifo, hid = sys.argv[1], os.open("/dev/uhid", os.O_RDWR)
    facts = b"Buzz", b"usb-1", b"", len(DESCRIPTOR), USB, SONY, BUZZ, 0, 0
    os.write(hid, struct.pack("=I128s64s64sHH4I", CREATE, *facts) + DESCRIPTOR)
    os.mkfifo(fifo)
    events = os.open(fifo, os.O_RDWR)
    while ready := select.select([hid, events], [], [])[0]:
        for line in os.read(events, 999).splitlines() if events in ready else ():
            _, code, down = map(int, line.split())
            os.write(hid, struct.pack("=IHI", INPUT, 3, down << code - FIRST_CODE))
        if hid in ready:
            kind, number, *lamps = struct.unpack_from("=II5x4B", os.read(hid, 8192))
            if kind == SET_REPORT:
                Path(f"{fifo}.lamps").write_text("".join(str(int(bool(lamp))) for lamp in lamps))
                os.write(hid, struct.pack("=IIH", REPLY, number, 0))

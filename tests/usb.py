"""USB devices for a box on mock wires: a folder for /dev and /sys, with a FIFO for each device."""

import errno
import fcntl
import os
import shutil
import struct
from itertools import count

from firmware.sim.wires import MockWires
from firmware.usb import device as evdev
from tests.helpers import Counting

ENCODER, KEYBOARD, BUZZ = "0079:0006 Joystick", "046d:c31c Keyboard", "054c:0002 Buzz"
ENTER, BACKSPACE, SHIFT = 28, 14, 42
ROWS = {2: "1234567890-", 16: "qwertyuiop", 30: "asdfghjkl;'", 44: "zxcvbnm,.", 57: " "}
CODES = {letter: code for first, row in ROWS.items() for code, letter in enumerate(row, first)}


class Sockets:
    """Stands in for the kernel's side of every event device under `root`."""

    def __init__(self, root, monkeypatch):
        self.root, self.box = root, None
        self.plugged, self._pulled = {}, []
        (root / "dev").mkdir(parents=True)
        ioctl, read = fcntl.ioctl, os.read

        def our_ioctl(file, request, *rest):
            gadget = self._at(file, list(self.plugged.values()))
            return gadget.ioctl(request, *rest) if gadget else ioctl(file, request, *rest)

        def our_read(file, size):
            if self._at(file, self._pulled):
                raise OSError(errno.ENODEV, "No such device")
            return read(file, size)

        monkeypatch.setattr(fcntl, "ioctl", our_ioctl)
        monkeypatch.setattr(os, "read", our_read)

    def switch_on(self, config):
        if self.box:
            self.box.daemon.close()
        wires = MockWires(config)
        wires.root = self.root
        self.box = Counting(config, self.root / "state", wires)
        return self.box

    def plug_in(self, model, port=1):
        node = next(f"event{n}" for n in count() if f"event{n}" not in self.plugged)
        self.plugged[node] = Gadget(self, node, model, port)
        self.plugged[node].node.chmod(0o660)  # as udev does, once the device can be used
        self.stir()
        return self.plugged[node]

    def pull(self, gadget):
        self._pulled.append(self.plugged.pop(gadget.node.name))
        gadget.node.unlink()
        shutil.rmtree(gadget.facts.parent)
        self.stir()

    def stir(self):
        """What the kernel does by waking the thread."""
        for worker in self.box.busy[1:] if self.box else ():
            worker.wake()
            worker.turn()
            self.box.step()

    @staticmethod
    def _at(file, gadgets):
        inode = os.fstat(file).st_ino if isinstance(file, int) else None
        return next((each for each in gadgets if each.inode == inode), None)


class Gadget:
    def __init__(self, sockets, node, model, port):
        self._sockets, self.grabbed = sockets, False
        self.facts = sockets.root / f"sys/class/input/{node}/device"
        (self.facts / "id").mkdir(parents=True)
        said = *model.replace(":", " ").split(), f"usb-{port}/input0", ""
        for fact, text in zip(
            ("id/vendor", "id/product", "name", "phys", "uniq"), said, strict=True
        ):
            (self.facts / fact).write_text(f"{text}\n")
        self._lamps = [self.facts / f"device/leds/0003::buzz{n}" for n in range(1, 5)]
        for lamp in self._lamps * (model == BUZZ):
            lamp.mkdir(parents=True)
            (lamp / "brightness").write_text("0")
        self.node = sockets.root / "dev/input" / node
        self.node.parent.mkdir(exist_ok=True)
        os.mkfifo(self.node)
        self.inode = self.node.stat().st_ino
        reader = os.open(self.node, os.O_RDONLY | os.O_NONBLOCK)
        self._file = self.node.open("wb", buffering=0)
        os.close(reader)

    def ioctl(self, request, argument):
        if request == evdev.GRAB:
            self.grabbed = bool(argument)
        return struct.pack("6i", 128, 0, 255, 0, 0, 0)

    @property
    def heard(self):
        """Whether the box has it open: a FIFO with no reader cannot be opened to write."""
        try:
            os.close(os.open(self.node, os.O_WRONLY | os.O_NONBLOCK))
        except OSError:
            return False
        return True

    def lamps(self):
        return "".join((lamp / "brightness").read_text() for lamp in self._lamps)

    def write(self, kind, code, value, at):
        if self.heard:
            self._file.write(evdev.EVENT.pack(at // 1000, at % 1000 * 1000, kind, code, value))

    def send(self, kind, code, value, wait=60):
        self.write(kind, code, value, self._sockets.box.now)
        self._sockets.stir()
        self._sockets.box.wait(wait)

    def tap(self, *codes):
        for code in codes:
            self.send(evdev.KEY, code, 1)
            self.send(evdev.KEY, code, 0)

    def type(self, text):
        for letter in text:
            self.send(evdev.KEY, SHIFT, letter.isupper())
            self.tap(CODES[letter.lower()])

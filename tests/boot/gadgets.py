"""USB devices to plug into the guest, and to pull out."""

import time

from tests.boot.table import TAP_SECONDS, until

KEY, AXIS = 1, 3


class Gadget:
    def __init__(self, table, script, name):
        self._table, self._pi = table, table.machine
        self._script, self._name, self.fifo = script, name, f"/run/{name}"
        self._node = None

    def plug_in(self, port=1):
        before = self._nodes()
        command = f"{self._table.hand(self._script)} {self.fifo} {self._name} usb-{port}"
        self._pi.run(f"modprobe -a uinput uhid; systemd-run --unit={self._name} {command}")
        assert until(lambda: self._nodes() - before)
        (self._node,) = self._nodes() - before
        self._pi.run("udevadm settle")
        return self

    def pull(self):
        self._pi.run(f"systemctl stop {self._name}; rm {self.fifo}")

    @property
    def heard(self):
        """Whether the box has it open."""
        files = self._pi.attempt(f"readlink /proc/{self._pi.service('MainPID')}/fd/*").stdout
        return self._node in files.split()

    def send(self, kind, code, value):
        self._pi.agent.write(self.fifo, f"{kind} {code} {value}\n")
        time.sleep(TAP_SECONDS)

    def tap(self, *codes):
        for code in codes:
            self.send(KEY, code, 1)
            self.send(KEY, code, 0)

    def _nodes(self):
        return set(self._pi.run("find /dev -name 'event*'").split())

"""Telling systemd that the box is up and alive. Without systemd it does nothing."""

import os
import socket
from collections.abc import Mapping
from contextlib import suppress


class Notifier:
    def __init__(self, environment: Mapping[str, str] = os.environ) -> None:
        address = environment.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        timeout = environment.get("WATCHDOG_USEC", "")
        ours = environment.get("WATCHDOG_PID", str(os.getpid())) == str(os.getpid())
        self.period = int(timeout) // 2000 if ours and timeout.isdigit() else None
        self._fed: int | None = None

    def send(self, message: str) -> None:
        if self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
                systemd.setblocking(False)
                systemd.sendto(message.encode(), self._address)

    def feed(self, now: int) -> int | None:
        """Feed the watchdog if that is due, and say when it next is."""
        if not self.period:
            return None
        if self._fed is None or now >= self._fed + self.period:
            self._fed = now
            self.send("WATCHDOG=1")
        return self._fed + self.period

import os
import socket
import sys
from contextlib import suppress

import pytest

from firmware.loop.systemd import Notifier

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the protocol is systemd's")


class Systemd:
    def __init__(self, listener, address):
        self._listener, self._address = listener, address

    def notifier(self, **environment):
        return Notifier({"NOTIFY_SOCKET": self._address, **environment})

    def heard(self):
        messages = []
        with suppress(BlockingIOError):
            while True:
                messages.append(self._listener.recv(99, socket.MSG_DONTWAIT).decode())
        return messages


@pytest.fixture(params=["a path", "an abstract name"])
def systemd(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # a socket's whole path must be short
    address = "notify" if request.param == "a path" else f"@letterbox-notify-{os.getpid()}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(address.replace("@", "\0"))
        yield Systemd(listener, address)


def test_each_message_is_one_datagram(systemd):
    notifier = systemd.notifier()
    notifier.send("READY=1")
    notifier.send("STOPPING=1")
    assert systemd.heard() == ["READY=1", "STOPPING=1"]


def test_the_watchdog_is_fed_at_half_its_timeout(systemd):
    notifier = systemd.notifier(WATCHDOG_USEC="20000000", WATCHDOG_PID=str(os.getpid()))
    assert (notifier.feed(500), systemd.heard()) == (10_500, ["WATCHDOG=1"])
    assert (notifier.feed(10_499), systemd.heard()) == (10_500, [])
    assert (notifier.feed(10_500), systemd.heard()) == (20_500, ["WATCHDOG=1"])


@pytest.mark.parametrize(
    "environment",
    [
        {},
        {"WATCHDOG_USEC": "0"},
        {"WATCHDOG_USEC": "soon"},
        {"WATCHDOG_USEC": "20000000", "WATCHDOG_PID": "0"},
    ],
)
def test_a_watchdog_that_is_off_or_anothers_is_not_fed(systemd, environment):
    assert (systemd.notifier(**environment).feed(0), systemd.heard()) == (None, [])


def test_a_systemd_that_does_not_listen_cannot_block_the_loop(systemd):
    notifier = systemd.notifier()
    for _ in range(5000):
        notifier.send("WATCHDOG=1")
    assert 0 < len(systemd.heard()) < 5000


def test_a_socket_that_has_gone_is_no_reason_to_stop(tmp_path):
    notifier = Notifier({"NOTIFY_SOCKET": str(tmp_path / "gone"), "WATCHDOG_USEC": "2000000"})
    assert notifier.feed(0) == 1000

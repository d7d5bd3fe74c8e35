"""An ordinary boot: what comes up on the panel, when, and what it waits for."""

import time

from firmware.oled.greeting import glass
from letterbox.render.oled.bitmap import bitmap_of
from tests.boot.table import Table, until


def seconds_to_pictures(pi):
    """From the kernel's start: to the first lit pixel, which it gives too, and to the menu."""
    assert until(lambda: pi.traffic.picture().getbbox(), pause=0.02)
    lit, first = time.monotonic(), pi.traffic.picture()
    assert Table(pi).reads("Choose a game")
    menu = time.monotonic()
    pi.settle()
    began = min(started_at(pi) for _ in range(5))
    return first, lit - began, menu - began


def started_at(pi):
    """On this computer's clock, and late by as long as the guest takes to answer."""
    uptime = float(pi.agent.read("/proc/uptime").split()[0])
    return time.monotonic() - uptime


def test_a_glass_comes_before_the_menu_and_neither_waits_for_the_rest_of_the_boot(pi):
    first, lit, menu = seconds_to_pictures(pi)
    print(f"from the kernel's start: {lit:.1f} s to the first picture, {menu:.1f} s to the menu")
    print(pi.run("systemd-analyze critical-chain letterbox.service"))
    assert bitmap_of(first) == glass(64)
    after = pi.service("After").split()
    assert not {"sysinit.target", "basic.target", "systemd-tmpfiles-setup.service"} & set(after)
    assert pi.run("ls /var/cache/letterbox").split() == ["config.kept", "panel.kept"]

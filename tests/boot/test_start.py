"""An ordinary boot: what comes up on the panel, when, and what it waits for."""

from firmware.oled.greeting import glass
from letterbox.render.oled.bitmap import bitmap_of
from tests.boot.table import Table, until

GREETED = """python3 -c 'import os, time
print(os.path.getmtime("/run/letterbox/greeted") - time.time() + time.monotonic())'"""


def test_a_glass_comes_before_the_menu_and_neither_waits_for_the_rest_of_the_boot(
    switched_on, installed, tmp_path
):
    with switched_on(installed.card, tmp_path, counted=True) as pi:
        assert until(lambda: bitmap_of(pi.traffic.picture()) == glass(64))
        assert Table(pi).reads("Choose a game")
        pi.settle()
        started, ready = (
            int(pi.service(f"{moment}TimestampMonotonic")) / 1e6
            for moment in ("ExecMainStart", "ActiveEnter")
        )
        greeted = float(pi.run(GREETED))
        print(
            f"seconds to the service {started:.1f}, the glass {greeted:.1f}, the menu {ready:.1f}"
        )
        print(pi.run("systemd-analyze critical-chain letterbox.service"))
        assert started < greeted < ready
        after = pi.service("After").split()
        assert not {"sysinit.target", "basic.target", "systemd-tmpfiles-setup.service"} & set(after)
        assert pi.run("ls /var/cache/letterbox").split() == ["config.kept", "panel.kept"]
        assert pi.run("systemctl is-system-running").strip() == "running"

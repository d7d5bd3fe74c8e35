"""setup.sh on a system that really boots. tests/install tries its failures and refusals."""

import pytest

from letterbox.controls import MENU, READY
from tests.boot import released
from tests.boot.machine import CLONE, SETUP
from tests.boot.table import CONFIG
from tests.install.guest import CONFIG_TXT

KEPT = f"cd /var/lib/letterbox; cat {CONFIG} games/000001.txt"


@pytest.fixture
def pi(switched_on, tmp_path):
    """The plug is pulled the moment that setup.sh ends, in place of the reboot."""
    with switched_on(released.bare_card(), tmp_path) as guest:
        guest.run(f"mkdir {CLONE}; tar -C {CLONE} -xf /dev/vdb; chown -R maker: {CLONE}; sync")
        guest.go_online()
        assert "A reboot is needed" in guest.run(SETUP)
        guest.power_cut()
        yield guest


def test_a_second_run_an_upgrade_and_an_uninstall_keep_the_config_and_the_game(pi, table):
    assert "dtparam=i2c_arm_baudrate=400000" in pi.run(f"cat {CONFIG_TXT}")
    assert pi.run(f"cat {CONFIG_TXT}.before-letterbox") == "#dtparam=i2c_arm=on"
    pi.agent.write(CONFIG, '[seats]\nnames = ["", "", "Gran"]\n')
    pi.run("systemctl restart letterbox")
    table.start_victory()
    table.tap(READY, MENU)
    assert table.reads("Paused", "Gran")
    assert table.quiet()
    kept, running = pi.run(KEPT), pi.service("InvocationID")

    assert pi.run(SETUP).startswith("Nothing to change.\nLetterbox is installed. No reboot")
    assert pi.service("InvocationID") == running

    pi.run(f"""echo '__version__ = "99.0"' >{CLONE}/letterbox/__init__.py""")
    pi.run(SETUP)
    assert pi.service("InvocationID") != running
    pi.power_cut()
    assert table.reads("Paused", "Gran")
    assert pi.run("letterbox --version") == "letterbox 99.0"
    assert pi.run("ls /opt/letterbox/releases | wc -l") == "1"
    assert pi.run(KEPT) == kept

    pi.run(f"{SETUP} --uninstall")
    assert pi.traffic.picture().getbbox() is None
    assert table.left_low()
    pi.power_cut()
    assert pi.run("systemctl is-system-running --wait") == "running"
    assert pi.run("find /etc /opt /usr/local -name '*letterbox*'") == "/etc/letterbox"
    assert pi.traffic.picture().getbbox() is None
    assert pi.run(KEPT) == kept

    pi.run(SETUP)
    assert table.reads("Paused", "Gran")
    table.tap(READY, 3)
    assert table.reads("Turn 3", "Red")

"""setup.sh on a system that really boots. tests/install tries its failures and refusals."""

from letterbox.controls import MENU, READY
from tests.boot.machine import CLONE, SETUP
from tests.boot.table import CONFIG, Table
from tests.install.guest import CONFIG_TXT

KEPT = f"cd /var/lib/letterbox; cat {CONFIG} games/000001.txt"


def test_the_plug_may_be_pulled_in_place_of_the_reboot(switched_on, installed, tmp_path):
    assert "A reboot is needed" in installed.said
    with switched_on(installed.cut_card, tmp_path) as pi:
        assert Table(pi).reads("Choose a game")
        assert "dtparam=i2c_arm_baudrate=400000" in pi.run(f"cat {CONFIG_TXT}")
        assert pi.run(f"cat {CONFIG_TXT}.before-letterbox") == "#dtparam=i2c_arm=on"


def test_a_second_run_an_upgrade_and_an_uninstall_keep_the_config_and_the_game(pi, table):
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

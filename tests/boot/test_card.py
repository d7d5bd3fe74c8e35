"""From a flashed card to a box, and changing it, with no shell: the agent only looks on."""

import pytest

from letterbox import __version__
from letterbox.config.config_file import read_config
from letterbox.controls import MENU, READY
from letterbox.games.cues import Sound
from tests.boot import images, reader, released
from tests.boot.table import WIRING, Table, until
from tests.boot.traffic import LED

NAMES = '[seats]\r\nnames = ["", "", "{}"]\r\n'
# The first package that dpkg sets up stops here, until the power is cut.
STALL_DPKG = """
printf '#!/bin/sh\\nrm $0; sync; touch /run/stalled; sleep infinity\\n' >/usr/sbin/py3compile
chmod +x /usr/sbin/py3compile
"""
LEFT_OVER = "dpkg --audit; find /etc /boot /opt /var -name '*letterbox-install*'"
PASSWORDS = "cut -d: -f2 /etc/shadow | grep -v '^[*!]' || true"


def in_notepad(folder, text, name="letterbox.toml"):
    (folder / name).write_text(text, "utf-16", newline="")


@pytest.fixture
def new_box(switched_on, installed, tmp_path):
    """Boots the installed card, once this has been done to its boot partition."""
    return lambda prepare=None: switched_on(installed.fresh_card, tmp_path, prepare=prepare)


def test_a_card_with_no_network_and_no_user_becomes_a_box_in_one_boot(installed, new_box):
    before = released.old_box("1.1").seconds
    print(f"to the first menu: {installed.seconds:.0f} s")
    print(f"version 1.1 took {before:.0f} s, on the day that its box was made")
    for pin in (LED, *WIRING.lamps.seats[:2]):
        assert any(high for _, high in installed.traffic.levels(pin))
    with new_box() as pi:
        table = Table(pi)
        assert table.reads("Choose a game")
        table.open_for_the_maker(2)
        assert table.reads(__version__)
        pi.settle()
        assert pi.run("journalctl --list-boots --quiet | wc -l") == "2"
        assert pi.run(LEFT_OVER) == ""
        assert "systemd." not in pi.run("cat /proc/cmdline")
        assert pi.attempt("dpkg --status python3-pil").returncode == 1
        assert pi.log().count("The doctor's findings") == 1
        assert pi.log().endswith("Nothing to put right.")
        assert pi.run(f"{PASSWORDS}; ls /var/log | grep wizard || true") == ""
        assert pi.run("cat /sys/class/tty/tty0/active") == "tty1"


def test_the_wizard_is_real_and_still_makes_a_user_that_is_named_on_the_card(
    switched_on, new_box, tmp_path
):
    with switched_on(images.blank_card(), tmp_path) as pi:
        assert until(lambda: pi.run("cat /sys/class/tty/tty0/active") == "tty8")
    with new_box(lambda boot: (boot / "userconf.txt").write_text("maker:$6$hash\n")) as pi:
        pi.settle()
        assert pi.run(f"{PASSWORDS}; cat /sys/class/tty/tty0/active") == "$6$hash\ntty1"


@pytest.mark.parametrize("release", ["bookworm", "trixie"])
def test_a_table_is_installed_through_power_cuts_and_imagers_set_up_still_happens(
    switched_on, release, tmp_path
):
    def prepare(boot):
        reader.flash(boot, release)
        reader.letterbox_card(boot, "--board", "table")
        if release == "bookworm":
            reader.move_imagers_paths(boot)

    with switched_on(images.blank_card(release), tmp_path, prepare=prepare) as pi:
        table = Table(pi)
        table.rewire(read_config(b"board = table"))
        if release == "bookworm":
            pi.reboots()  # Imager's set-up has a boot to itself
        assert pi.logs("Installing Letterbox")
        pi.power_cut()
        assert table.reads("step 2")
        assert table.lit(1, 2)
        assert table.sounds(Sound.TURN, 2)
        pi.power_cut()
        assert pi.logs("udev/rules.d")
        pi.power_cut()
        assert table.reads("Choose a game")
        pi.settle()
        assert pi.run(f"{LEFT_OVER}; hostname; ls /var/log | grep wizard || true") == "parlour"
        assert "firstrun" not in pi.run("ls /boot/firmware")
        assert "DIN to 19" in pi.log()
        table.start_victory()


def test_damaged_files_are_told_by_the_led_and_the_log_at_each_boot(switched_on, tmp_path):
    def prepare(boot):
        reader.letterbox_card(boot)
        reader.damage(boot / "letterbox-install/libraries-python3.11.tar.gz")

    with switched_on(images.blank_card(), tmp_path, prepare=prepare) as pi:
        for boots in (1, 2):
            assert until(lambda n=boots: pi.log().count("are damaged") == n, pause=0.5)
            assert until(pi.traffic.flickers, 30)
            assert "are damaged" in pi.run("cat /dev/vcs10")  # the text on HDMI
            pi.power_cut()
        with pi.card_out() as boot:
            assert "The card is ready" in reader.letterbox_card(boot)
        assert Table(pi).reads("Choose a game")


def test_a_32_bit_card_says_that_it_needs_wifi_and_goes_on_when_it_has_it(switched_on, tmp_path):
    def prepare(boot):
        (boot / "kernel7.img").write_text("The 32-bit system has this too.")
        assert "32-bit" in reader.letterbox_card(boot)

    with switched_on(released.bare_card(), tmp_path) as pi:
        pi.run("dpkg --purge python3-cbor2; sync")
        with pi.card_out() as boot:
            prepare(boot)
        table = Table(pi)
        assert pi.logs("Imager gave it none")
        assert table.lit(1, 2, 3, 4, 5, 6)
        assert table.sounds(Sound.FORFEIT)
        pi.run(STALL_DPKG)
        pi.go_online()
        assert until(lambda: pi.run("ls /run").count("stalled"), pause=2)
        pi.power_cut()
        assert table.reads("Choose a game")
        pi.settle()
        assert pi.run(LEFT_OVER) == ""


def test_a_config_edited_on_the_card_is_played_and_a_mistake_is_not(new_box):
    with new_box(lambda boot: in_notepad(boot, NAMES.format("Gran"))) as pi:
        table = Table(pi)
        assert table.reads("Choose a game")
        table.start_victory()
        table.tap(READY, MENU)
        assert table.reads("Paused", "Gran")
        assert pi.logs("Keep a copy")
        pi.settle()

        with pi.card_out() as boot:
            in_notepad(boot, NAMES.format("Tom") + "[buzzer]\r\npin = 17\r\n")
        assert table.reads("Mistake in")
        assert pi.logs("GPIO17 is taken by")
        assert pi.logs("the box plays on /etc/letterbox/last-good")
        table.tap(READY, MENU)
        assert table.reads("Paused", "Gran")

        with pi.card_out() as boot:
            in_notepad(boot, NAMES.format("Gran"))
            in_notepad(boot, NAMES.format("Tom"), "letterbox.toml.txt")
        assert table.reads("Rename letterbox")
        assert pi.logs("an editor has added .txt")


def test_a_board_changed_by_hand_gets_all_that_it_needs_even_through_a_power_cut(new_box):
    def prepare(boot):
        settings = (boot / "letterbox.toml").read_text()
        (boot / "letterbox.toml").write_text(f'board = "table"\n{settings}')
        (boot / "cmdline.txt").write_text(f"console=serial0 {(boot / 'cmdline.txt').read_text()}")

    with new_box(prepare) as pi:
        assert pi.logs("has changed")
        pi.power_cut()
        pi.reboots()
        table = Table(pi)
        table.rewire(read_config(b"board = table"))
        assert table.reads("Choose a game")
        pi.settle()
        assert pi.run("grep -cx dtparam=spi=on /boot/firmware/config.txt") == "1"
        assert "serial0" not in pi.run("cat /proc/cmdline")
        assert '#type = "ssd1309"' in pi.run("cat /boot/firmware/letterbox.toml")


def test_a_miswired_panel_and_a_box_that_cannot_start_are_in_the_log(new_box):
    with new_box(lambda boot: in_notepad(boot, "[display]\naddress = 0x3D")) as pi:
        assert pi.logs("the panel is at 0x3C; set display.address = 0x3C")
        pi.run("systemctl stop letterbox")
        pi.agent.write("/boot/firmware/letterbox.toml", "[gpio]\nchip = 0\n")  # with too few lines
        pi.attempt("systemctl start letterbox")
        assert pi.logs("cannot use GPIO")

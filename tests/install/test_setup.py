"""The real setup.sh in a scratch Debian. `.ci/guest bookworm` runs these."""

import json
import os
import re

import pytest

from tests.install.guest import CONFIG_TXT, DISGUISE, DROP_INS, PATIENCE_SECONDS, booted

SUITE = os.environ.get("LETTERBOX_GUEST")
CLONE = "/home/maker/letterbox"
SETUP = f"{CLONE}/setup.sh"
CONFIG = "/etc/letterbox/config.toml"
CARD_CONFIG = "/boot/firmware/letterbox.toml"
STATE = "/var/lib/letterbox"
UNIT = "/etc/systemd/system/letterbox.service"
RULE = "/etc/polkit-1/rules.d/50-letterbox.rules"
PWM_LINE = "dtoverlay=pwm,pin=12,func=4"
OUR_LINES = f"[all]\n{PWM_LINE}\ndtparam=i2c_arm=on\ndtparam=i2c_arm_baudrate=400000\n"
# Says yes, reports on the service once READY is asked for, then drops the line as SSH might.
INTERRUPT_THE_WIRING_TEST = """
import os, pty, sys
child, terminal = pty.fork()
if not child:
    from firmware import cli
    from firmware.doctor import finding, hardware
    os.environ["GPIOZERO_PIN_FACTORY"] = "mock"
    sys.stdout.reconfigure(line_buffering=True)  # it was a pipe before the fork
    hardware.chip = lambda *_: finding.ok("GPIO", "mock pins")
    sys.exit(cli.main(["doctor"]))
os.write(terminal, b"y\\n")
seen = b""
while b"READY" not in seen:
    seen += os.read(terminal, 999)
os.system("systemctl is-active letterbox")
os.close(terminal)
os.wait()
"""

pytestmark = pytest.mark.skipif(not SUITE, reason="boots a container as root; .ci/run does it")


class Story:
    """What was seen on the way from a blank system to an installed box, which happens only once."""

    def __init__(self, guest):
        self.guest = guest
        guest.clone("letterbox")
        self.blank = guest.files()
        self.dry_run = guest.run(f"{SETUP} --dry-run")
        self.after_dry_run = guest.files()
        self.first_run = guest.run(f"umask 077; {SETUP}")
        self.installed = guest.files()
        self.active = guest.service("ActiveState")


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    with booted(SUITE, tmp_path_factory.mktemp("guest")) as guest:
        yield Story(guest)


@pytest.fixture
def pi(story):
    """The guest with this checkout installed, whatever the last test did."""
    story.guest.run(SETUP)
    return story.guest


@pytest.fixture
def played(pi):
    """The same, with a config of the maker's own and a game under way."""
    pi.write(CONFIG, '[seats]\nnames = ["Gran"]\n')
    pi.write(
        f"{DROP_INS}/game.conf",
        "[Service]\nExecStart=\nExecStart=letterbox run --game victory --set dealer=2\n",
    )
    pi.run(f"""
        systemctl daemon-reload; systemctl restart letterbox
        rm {DROP_INS}/game.conf
        systemctl daemon-reload; systemctl restart letterbox""")
    return pi


def nothing_was_lost(pi):
    saved = json.loads(pi.run("letterbox status --json", user="maker"))
    return (saved["game"], saved["seat"]) == ("victory", 2) and "Gran" in pi.run(f"cat {CONFIG}")


def newer_clone(pi, edit=""):
    clone = pi.clone("newer")
    pi.run(f"""cd {clone}
        echo '__version__ = "99.0"' >letterbox/__init__.py
        echo '# newer' >>systemd/letterbox.service
        {edit}""")
    return clone


def test_a_dry_run_tells_all_and_changes_nothing(story):
    assert story.after_dry_run == story.blank
    plans = [line for line in story.dry_run.splitlines() if line.startswith("Would ")]
    assert len(plans) > 10
    assert plans[0].startswith("Would install polkitd python3-")
    for plan in plans:
        assert plan.removeprefix("Would ").lower() in story.first_run.lower()


def test_the_first_run_leaves_a_running_box(story, pi):
    assert story.active == "active"
    assert "A reboot is needed" in story.first_run
    assert pi.run(f"stat -c %U /proc/{pi.service('MainPID')}") == "letterbox"
    assert pi.run("letterbox --version", user="maker").startswith("letterbox ")


def test_i2c_and_pwm_go_under_all_and_the_old_file_is_kept(pi):
    text = pi.path(CONFIG_TXT).read_text()
    assert text.startswith(DISGUISE[CONFIG_TXT])
    assert text.endswith(OUR_LINES)
    copies = pi.path(CONFIG_TXT).parent.glob("config.txt.before-letterbox*")
    assert DISGUISE[CONFIG_TXT] in [copy.read_text() for copy in copies]


def test_the_checkout_is_not_touched(story):
    assert {file for file in story.installed ^ story.blank if file.startswith("/home")} == set()


def test_nothing_was_compiled_and_native_code_is_apts(pi):
    assert pi.attempt("command -v cc gcc").stdout == ""
    for module in ("PIL", "pygame", "cbor2", "spidev"):
        found = pi.run(f"/opt/letterbox/current/bin/python -c 'import {module}; print({module})'")
        assert "/usr/lib/python3/dist-packages/" in found


def test_lgpio_comes_from_apt_where_apt_has_it(pi):
    from_apt = pi.attempt("dpkg --status python3-lgpio").returncode == 0
    from_pip = pi.attempt("/opt/letterbox/current/bin/pip show lgpio").returncode == 0
    offered = pi.path("/srv/apt").exists()
    assert (from_apt, from_pip) == (offered, not offered)


def test_a_second_run_changes_nothing(pi):
    before = pi.files(), pi.service("InvocationID")
    assert pi.run(SETUP).startswith("Nothing to change.")
    assert (pi.files(), pi.service("InvocationID")) == before


@pytest.mark.parametrize(
    ("user", "script", "words"),
    [
        ("maker", SETUP, "needs root, so run 'sudo ./setup.sh'; to play on any computer"),
        ("root", f"unshare -m sh -c 'umount /proc/cpuinfo; {SETUP}'", "not a Raspberry Pi; to"),
        ("root", f"{SETUP} --unistall", "no option '--unistall'"),
        ("root", f"{SETUP} --board", "--board needs a name"),
        ("root", f"{SETUP} --board=waveshare-hat", "use one of: full, "),
        ("root", f"flock /opt {SETUP}", "another setup.sh is running"),
        ("root", f"cp {SETUP} /run; bash /run/setup.sh", "run this in a whole clone"),
    ],
    ids=[
        "not root",
        "not a Pi",
        "bad option",
        "no board",
        "bad board",
        "twice at once",
        "no checkout",
    ],
)
def test_a_refusal_is_one_line(pi, user, script, words):
    before = pi.files()
    done = pi.attempt(script, user)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr
    assert pi.files() == before


def test_i2c_that_was_turned_off_is_turned_on_again(pi):
    pi.run(f"sed -i 's/^dtparam=i2c_arm=on/dtparam=i2c_arm=off/; s/$/\\r/' {CONFIG_TXT}")
    pi.run(SETUP)
    text = pi.path(CONFIG_TXT).read_text()
    assert text.endswith(OUR_LINES)
    assert (text.count("[all]"), text.count("=off")) == (1, 0)


def test_a_board_is_named_in_the_config_and_gets_its_bus(played):
    pi, board = played, "--board waveshare-oled-hat"
    before = pi.files()
    assert "Would name the board" in pi.run(f"{SETUP} --dry-run {board}")
    assert pi.files() == before
    pi.run(f"{SETUP} {board}")
    assert pi.path(CONFIG).read_text().startswith('board = "waveshare-oled-hat"\n')
    assert nothing_was_lost(pi)
    assert pi.path(CONFIG_TXT).read_text().endswith(OUR_LINES.replace(PWM_LINE, "dtparam=spi=on"))
    for again in (board, ""):
        assert pi.run(f"{SETUP} {again}").startswith("Nothing to change.")
    pi.run(f"{SETUP} --board full")
    assert pi.path(CONFIG_TXT).read_text().endswith(OUR_LINES)
    assert pi.path(CONFIG).read_text().count("board") == 1


def test_a_config_that_would_harm_the_board_is_refused(played):
    pi = played
    pi.write(CONFIG, "[lamps]\nseats = [26]\n")
    before = pi.files()
    done = pi.attempt(f"{SETUP} --board waveshare-oled-hat")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "GPIO26 must not be driven" in done.stderr
    assert pi.files() == before


def test_the_released_lines_are_replaced_and_the_makers_own_are_kept(pi):
    released = "# Letterbox: I2C for the display\n" + OUR_LINES.replace(f"{PWM_LINE}\n", "")
    pi.write(CONFIG_TXT, f"[cm4]\n{released}dtparam=spi=on\n")
    pi.run(SETUP)
    theirs, ours = pi.path(CONFIG_TXT).read_text().split("# Letterbox: ")
    assert (theirs, ours.partition("\n")[2]) == ("[cm4]\n[all]\ndtparam=spi=on\n\n", OUR_LINES)


def test_each_step_is_on_the_card_before_the_next_and_before_the_plug_can_be_pulled(pi):
    pi.write(CONFIG_TXT, DISGUISE[CONFIG_TXT])
    pi.write("/usr/sbin/sync", '#!/bin/sh\n[ "$1" ] || echo synced\n')  # found before the real one
    try:
        said = pi.run(f"chmod +x /usr/sbin/sync; rm {RULE}; {SETUP}")
    finally:
        pi.path("/usr/sbin/sync").unlink()
    steps = [line.split()[0] for line in said.splitlines()]
    assert steps == ["Turn", "synced", "Write", "synced", "Start", "synced", "Letterbox"]


def test_an_upgrade_keeps_the_config_and_the_game(played):
    pi, before = played, played.service("InvocationID")
    pi.run(f"{newer_clone(pi)}/setup.sh")
    assert pi.run("letterbox --version") == "letterbox 99.0"
    assert pi.path(UNIT).read_text().endswith("# newer\n")
    assert pi.service("ActiveState") == "active"
    assert pi.service("InvocationID") != before
    assert len(list(pi.path("/opt/letterbox/releases").iterdir())) == 1
    assert nothing_was_lost(pi)


@pytest.mark.parametrize(
    "edit",
    [
        """sed -i 's/^dependencies = \\[/&"luma.oled>=999",/' pyproject.toml""",
        "echo 'import no_such_module' >>firmware/daemon.py",
        """sed -i 's/{"names":/{"players":/' letterbox/config/config_file.py""",
    ],
    ids=["pip fails", "it does not load", "it does not read the config"],
)
def test_an_upgrade_that_fails_to_build_touches_nothing(played, edit):
    pi, clone = played, newer_clone(played, edit)
    before = pi.files(), pi.service("InvocationID")
    done = pi.attempt(f"{clone}/setup.sh")
    assert done.returncode == 2
    assert done.stderr.splitlines()[-1].startswith("setup.sh: could not build")
    assert (pi.files(), pi.service("InvocationID")) == before


@pytest.mark.parametrize(
    "edit",
    [
        "echo 'def main(args): return 1' >>firmware/commands/run.py",
        """sed -i 's/^FORMAT = .*/FORMAT = 99/' letterbox/saves/schema.py
           sed -i 's/^    service.run()/    service.daemon.close()/' firmware/commands/run.py""",
    ],
    ids=["at once", "after rewriting the saves"],
)
def test_an_upgrade_that_fails_to_start_is_taken_back(played, edit):
    pi = played
    before = pi.run(f"letterbox --version; cat {UNIT}; ls /opt/letterbox/releases")
    clone = newer_clone(pi, edit)
    done = pi.attempt(f"{clone}/setup.sh")
    assert done.returncode == 2
    assert "the old one is back" in done.stderr
    assert pi.run(f"letterbox --version; cat {UNIT}; ls /opt/letterbox/releases") == before
    assert pi.service("ActiveState") == "active"
    assert nothing_was_lost(pi)


# It passes its trial, and on the real saves it converts them and dies.
FAILS_LATE = """
sed -i 's/^FORMAT = .*/FORMAT = 99/' letterbox/saves/schema.py
echo 'UPGRADES = dict.fromkeys(range(99), {}) | UPGRADES' >>letterbox/saves/upgrades.py
sed -i 's/^    service.run()/&  if args.state_dir else service.daemon.close()/' \\
    firmware/commands/run.py
"""


CUTS = {
    "in one run": "",
    "after a power cut": "s/^    restart_service && return/&; [[ ! ${CUT-} ]] || kill -9 $$/",
    "cut as they go back": 's/^    mv -T "$STATE.new"/[[ ! ${CUT-} ]] || kill -9 $$; &/',
}


@pytest.mark.parametrize("cut", CUTS.values(), ids=CUTS)
def test_an_upgrade_that_fails_on_the_real_saves_puts_them_back(played, cut):
    pi, clone = played, newer_clone(played, FAILS_LATE)
    version = pi.run("letterbox --version")
    if cut:
        pi.run(f"sed -i '{cut}' {clone}/firmware/setup/*.sh")
        pi.attempt(f"CUT=1 {clone}/setup.sh")
        assert pi.run("letterbox --version") == "letterbox 99.0"
    assert "the old one is back" in pi.attempt(f"{clone}/setup.sh").stderr
    assert (pi.run("letterbox --version"), pi.service("ActiveState")) == (version, "active")
    assert nothing_was_lost(pi)
    assert '"format":99' in pi.run(f"cat {STATE}-failed-update/save.json")
    assert pi.run(f"ls -d {STATE}*").split() == [STATE, f"{STATE}-failed-update"]
    assert "newer Letterbox" not in pi.run(f"journalctl _PID={pi.service('MainPID')}")
    assert pi.run(f"find {STATE} ! -user letterbox") == ""


def test_a_backup_of_the_running_box_is_restored_on_a_new_card(played):
    pi, file = played, "/home/maker/box.zip"
    pi.run(f"letterbox backup {file}", user="maker")
    assert "systemctl stop letterbox" in pi.attempt(f"letterbox restore {file}").stderr
    pi.run(f"systemctl stop letterbox; rm -r {STATE}; systemctl start letterbox")
    pi.run("systemctl stop letterbox")
    assert "run it with sudo" in pi.attempt(f"letterbox restore {file}", "maker").stderr
    pi.run(f"letterbox restore {file}")
    assert pi.run(f"find {STATE} ! -user letterbox") == ""
    pi.run("systemctl start letterbox")
    assert nothing_was_lost(pi)


def test_the_cards_config_is_kept_when_good_and_never_stops_the_box(played):
    def boot_with(text):
        pi.write(CARD_CONFIG, text)
        pi.run("systemctl restart letterbox")
        return pi.run("bash /opt/letterbox/current/setup.sh --take-config 2>&1")

    pi, hat = played, 'board = "waveshare-oled-hat"\n'
    try:
        assert "Turn on I2C, SPI" in boot_with(hat)
        assert "GPIO26 must not be driven" in boot_with(hat + "[lamps]\nseats = [26]")
        assert pi.path("/etc/letterbox/last-good.toml").read_text() == hat
        assert "dtparam=spi=on" in pi.path(CONFIG_TXT).read_text()
        assert pi.service("ActiveState") == "active"
    finally:
        pi.run(f"rm -f {CARD_CONFIG} /etc/letterbox/last-good.toml")


def test_in_an_image_builders_chroot_it_installs_and_starts_nothing(pi):
    def in_chroot(options):
        script = f"umount /proc/cpuinfo; mount --rbind / /mnt; chroot /mnt {SETUP} {options}"
        return pi.attempt(f"unshare -m sh -ec '{script}'")

    pi.run(f"{SETUP} --uninstall; rm -f /run/reboot-required")
    assert "for an image, add --chroot" in in_chroot("").stderr
    assert in_chroot("--chroot").stdout.endswith("starts when a Pi boots this image.\n")
    assert pi.service("ActiveState") == "inactive"
    assert pi.attempt("test -e /run/reboot-required").returncode == 1
    pi.halt()
    pi.boot()
    assert pi.service("ActiveState") == "active"


def test_uninstalling_leaves_only_the_config_and_the_games(played):
    pi = played
    pi.write(CONFIG_TXT, DISGUISE[CONFIG_TXT])
    pi.run(SETUP)
    pi.write(CONFIG_TXT, pi.path(CONFIG_TXT).read_text() + "gpu_mem=16\n")
    before = pi.files()
    pi.run(f"{SETUP} --uninstall --dry-run")
    assert pi.files() == before

    pi.run(f"{SETUP} --uninstall")
    left = pi.run("find /etc /opt /usr/local -name '*letterbox*'")
    assert sorted(left.split()) == ["/etc/letterbox", DROP_INS]
    assert pi.service("ActiveState") == "inactive"
    assert pi.attempt("id letterbox").returncode == 1
    assert pi.path(CONFIG_TXT).read_text() == DISGUISE[CONFIG_TXT] + "\n[all]\ngpu_mem=16\n"
    assert pi.run(f"{SETUP} --uninstall").startswith("Nothing to change.")

    pi.run(SETUP)
    assert nothing_was_lost(pi)
    assert pi.run("stat -c %U /var/lib/letterbox/save.json") == "letterbox"


def test_a_person_called_letterbox_is_not_removed(pi):
    pi.run(f"{SETUP} --uninstall; useradd --home-dir /home/letterbox letterbox")
    pi.run(f"{SETUP} --uninstall")
    assert pi.attempt("userdel letterbox").returncode == 0


def test_systemd_finds_the_unit_sound_and_well_confined(pi):
    units = "letterbox{,-config,-backup}.service letterbox-backup.path"
    assert pi.run(f"systemd-analyze verify --man=no {units} 2>&1") == ""
    verdict = pi.run("systemd-analyze security letterbox.service").splitlines()[-1]
    print(verdict)  # for pytest -rP
    assert float(re.findall(r"\d+\.\d", verdict)[0]) <= 3.0


def test_the_box_waits_for_no_network(pi):
    earlier = pi.run("systemctl list-dependencies --after --all --plain letterbox")
    assert "local-fs.target" in earlier
    for late in ("network", "sysinit.target"):
        assert late not in earlier


def test_the_sandbox_still_shows_that_this_is_a_pi(pi):
    seen = pi.run(f"nsenter --mount --target {pi.service('MainPID')} cat /proc/cpuinfo")
    assert seen == DISGUISE["/etc/cpuinfo"].strip()


def test_a_stop_is_clean(pi):
    pi.run("systemctl stop letterbox")
    assert (pi.service("Result"), pi.service("ExecMainStatus")) == ("success", "0")


def test_the_watchdog_restarts_a_frozen_box(pi):
    frozen = pi.service("MainPID")
    pi.run(f"""
        cursor=$(journalctl -n0 --show-cursor | sed -n 's/^-- cursor: //p')
        exec 3< <(journalctl -f -u letterbox --after-cursor "$cursor" 2>&1)
        kill -STOP {frozen}
        grep -q Started <&3
        kill $! || true""")
    assert pi.service("MainPID") != frozen
    assert "Watchdog timeout" in pi.run("journalctl -u letterbox")


def test_doctor_sees_what_setup_did_and_what_is_missing(pi):
    def verdicts(user="root"):
        done = pi.attempt("letterbox doctor", user)
        assert (done.returncode, done.stderr) == (1, "")
        return {line[6:18].strip(): line[:6].strip() for line in done.stdout.splitlines()[:-2]}

    expected = dict.fromkeys(["config", "groups", "saves", "service", "switch off"], "ok")
    expected |= {"GPIO": "FAIL", "pins": "ok", "I2C": "FAIL", "power": "note"}
    assert verdicts() == expected
    assert verdicts("maker") == expected | {"switch off": "note"}
    stopped = "note" if SUITE == "bookworm" else "FAIL"  # it would need lgpio, here empty on Trixie
    pi.run(f"rm {RULE}; systemctl restart polkit; systemctl stop letterbox")
    assert verdicts() == expected | {"service": "FAIL", "switch off": "FAIL", "pins": stopped}


def test_at_a_terminal_doctor_borrows_the_pins_and_gives_them_back(pi):
    before = pi.service("InvocationID")
    pi.write("/etc/interrupt.py", INTERRUPT_THE_WIRING_TEST)
    assert pi.run("/opt/letterbox/current/bin/python /etc/interrupt.py") == "inactive"
    assert pi.service("ActiveState") in ("activating", "active")
    assert pi.service("InvocationID") != before


def test_the_box_can_switch_off_from_its_sandbox_and_is_back_at_boot(pi):
    pi.write("/etc/off.py", "from firmware.service import power_off\npower_off()\n")
    pi.run("""
        mkdir -p /run/systemd/system/letterbox.service.d; cd $_
        echo -e '[Service]\\nExecStartPost=/opt/letterbox/current/bin/python /etc/off.py' >off.conf
        systemctl daemon-reload""")
    pi.attempt("systemctl restart --no-block letterbox")
    assert pi.container.wait(PATIENCE_SECONDS) == 0
    pi.boot()
    assert pi.service("ActiveState") == "active"
    assert "No reboot is needed" in pi.run(SETUP)


def test_the_tests_pass_on_this_releases_own_libraries(pi):
    """Raspberry Pi OS has gpiozero 2.0.1 and lgpio, which Debian's Bookworm has not."""
    script = f"""cd {pi.clone("tested")}
        python3 -m venv --system-site-packages .venv; PATH=$PWD/.venv/bin:$PATH
        pip install -q -e '.[test]' gpiozero==2.0.1 'lgpio>=0.2.2; python_version < "3.13"'
        python -c 'import PIL, pygame; print(PIL, pygame)'
        python -m pytest"""
    output = pi.run(script, user="maker")
    print(output)  # for pytest -rP
    assert output.count("from '/usr/lib/python3/dist-packages/") == 2

"""Updates from the card, to a box that runs version 1.0 and has no network."""

import json
import subprocess

import pytest

from letterbox import __version__
from letterbox.controls import MENU, READY
from tests.boot import images, reader
from tests.boot.machine import CLONE, SETUP
from tests.boot.table import CONFIG, STATE, Table
from tests.install.guest import CHECKOUT

RELEASED = "0fd0aa8"
SETTINGS = '[seats]\nnames = ["", "", "Gran"]\n'
SYSTEM = "letterbox --version; ls /opt/letterbox/releases; cat /boot/firmware/config.txt"
RUINS_THE_SAVES = """
def main(args):
    for file in args.state_dir.rglob("*.*"):
        file.write_text("ruined")
    return 1
"""


@pytest.fixture(scope="module")
def old_box(switched_on, tmp_path_factory):
    """Its card, with one game over and one under way, and what is installed on it."""
    folder = tmp_path_factory.mktemp("released")
    git = ["git", "-c", f"safe.directory={CHECKOUT}"]  # this is root, in the maker's clone
    subprocess.run([*git, "archive", "-o", folder / "old.tar", RELEASED], cwd=CHECKOUT, check=True)
    with switched_on(images.blank_card(), folder, clone=folder / "old.tar") as pi:
        pi.run("systemctl is-system-running --wait")
        pi.go_online()
        pi.run(f"mkdir {CLONE}; tar -C {CLONE} -xf /dev/vdb; {SETUP}; rm /srv/network")
        pi.agent.write(CONFIG, SETTINGS)
        pi.run(f"""systemctl stop letterbox
            rm -rf {STATE}; cp -r {CLONE}/tests/samples/state-format-1/anagrams {STATE}
            chown -R letterbox: {STATE}; systemctl start letterbox""")
        assert Table(pi).reads("Paused")
        facts = pi.run(SYSTEM), played(pi)
        pi.run("sync")
        with pi.frozen():
            card = images.copy_card(pi.card, folder / "released.img")
    yield card, *facts
    card.unlink()


def played(pi):
    """The saved game and the past ones, as the installed version reads them."""
    status = json.loads(pi.run("letterbox status --json"))
    return [status[key] for key in ("game", "seat", "counters")], pi.run("letterbox history 1")


def the_old_version_plays_on(pi, old_box):
    table = Table(pi)
    assert table.reads("Paused")
    assert (pi.run(SYSTEM), played(pi)) == old_box[1:]
    pi.power_cut()
    assert table.reads("Paused")
    assert pi.run("systemctl is-system-running --wait") == "running"
    assert pi.run("find /etc /boot /var -name 'letterbox-install*' -o -name '*x-trial'") == ""
    table.tap(READY, MENU)
    assert table.reads("Paused")
    return True


def test_an_update_keeps_the_games_and_settings_through_power_cuts(switched_on, old_box, tmp_path):
    with switched_on(old_box[0], tmp_path, reader.letterbox_card) as pi:
        table = Table(pi)
        assert table.reads("step 2")
        assert pi.logs("Build and try")
        pi.power_cut()
        for step in ("step 3", "step 4"):
            assert table.reads(step)
            pi.power_cut()
        pi.reboots()  # for the buzzer's line in config.txt
        assert pi.logs(f"Updated to letterbox {__version__}")
        assert table.reads("Paused")
        assert pi.run("letterbox --version") == f"letterbox {__version__}"
        assert played(pi) == old_box[2]
        assert pi.run("cat /boot/firmware/letterbox.toml") == SETTINGS.strip()
        assert "wins over /etc/letterbox/config.toml" in pi.attempt("letterbox doctor").stdout
        assert pi.run("ls /opt/letterbox/releases | wc -l") == "1"
        assert pi.run("find /boot /etc /opt -writable ! -type l 2>&- || :", user="letterbox") == ""


def test_a_damaged_update_is_refused_even_through_a_power_cut(switched_on, old_box, tmp_path):
    def prepare(boot):
        reader.letterbox_card(boot)
        data = bytearray((boot / reader.PARCEL).read_bytes())
        data[len(data) // 2] ^= 1
        (boot / reader.PARCEL).write_bytes(data)

    with switched_on(old_box[0], tmp_path, prepare) as pi:
        assert Table(pi).reads("damaged")
        pi.power_cut()
        assert Table(pi).reads("damaged")
        assert the_old_version_plays_on(pi, old_box)


@pytest.mark.parametrize(
    ("name", "edit", "words"),
    [
        ("firmware/commands/run.py", lambda text: text + RUINS_THE_SAVES, "failed"),
        ("setup.sh", lambda text: text.replace(" polkitd", " polkitd espeak"), "espeak"),
    ],
    ids=["it ruins the saves and dies", "it needs a package"],
)
def test_an_update_that_fails_says_so(switched_on, old_box, tmp_path, name, edit, words):
    def prepare(boot):
        reader.letterbox_card(boot)
        reader.amend(boot, name, edit)

    with switched_on(old_box[0], tmp_path, prepare) as pi:
        assert Table(pi).reads(words)
        assert the_old_version_plays_on(pi, old_box)
        assert words in pi.log()

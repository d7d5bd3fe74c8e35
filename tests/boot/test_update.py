"""Updates from the card, to a box that has no network."""

import pytest

from letterbox import __version__
from letterbox.controls import MENU, READY
from tests.boot import reader
from tests.boot.released import SETTINGS, SYSTEM, OldBox, old_box, played
from tests.boot.table import Table

RUINS_THE_SAVES = """
def main(args):
    for file in args.state_dir.rglob("*.*"):
        file.write_text("ruined")
    return 1
"""
# The trial gives a --state-dir, so this passes that, and ruins the real saves.
RUINS_THEM_LATE = """
_works = main
def main(args):
    if args.state_dir:
        return _works(args)
    for file in box_state().rglob("*.*"):
        file.write_text("ruined")
    return 1
"""


@pytest.fixture(scope="module")
def this_version(switched_on, installed, tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    with switched_on(installed.fresh_card, folder) as pi:
        pi.settle()
        pi.run("systemctl stop letterbox")
        pi.put_state("state-format-3/anagrams")
        pi.settle()
        box = OldBox(pi.keep_card(folder / "box.img"), pi.run(SYSTEM), played(pi), None)
    yield box
    box.card.unlink()


@pytest.fixture
def box(request, this_version):
    return this_version if request.param == "this" else old_box(request.param)


def amended(name, edit):
    def prepare(boot):
        assert "has an update" in reader.letterbox_card(boot)
        reader.amend(boot, name, edit)

    return prepare


def the_old_version_plays_on(pi, box):
    table = Table(pi)
    assert table.reads("Paused")
    pi.settle()
    assert (pi.run(SYSTEM), played(pi)) == (box.system, box.played)
    pi.power_cut()
    assert table.reads("Paused")
    assert pi.run("systemctl is-system-running --wait") == "running"
    assert pi.run("find /etc /boot /opt /var -name 'letterbox-install*' -o -name '*x-trial'") == ""
    table.tap(READY, MENU)
    assert table.reads("Paused")
    return True


@pytest.mark.parametrize("box", ["1.0", "1.1"], indirect=True)
def test_an_update_keeps_the_games_and_settings_through_power_cuts(switched_on, box, tmp_path):
    with switched_on(box.card, tmp_path, prepare=reader.letterbox_card) as pi:
        table = Table(pi)
        assert table.reads("step 1")
        assert table.reads("step 2")
        pi.power_cut()
        for step in ("Try it on a copy", "Keep a copy of the saved games"):
            assert pi.logs(step)
            pi.power_cut()
        assert pi.logs(f"Updated to letterbox {__version__}")
        assert table.reads("Paused")
        pi.settle()
        assert pi.run("letterbox --version") == f"letterbox {__version__}"
        assert played(pi) == box.played
        assert pi.run("cat /boot/firmware/letterbox.toml") == SETTINGS.strip()
        assert "letterbox-backup.zip" in pi.run("ls /boot/firmware")
        assert pi.run("ls /opt/letterbox/releases | wc -l") == "1"
        assert pi.run("find /boot /etc /opt -writable ! -type l 2>&- || :", user="letterbox") == ""


def test_this_version_takes_a_newer_one(switched_on, this_version, tmp_path):
    newer = amended("letterbox/__init__.py", lambda text: text.replace(__version__, "99.0"))
    with switched_on(this_version.card, tmp_path, prepare=newer) as pi:
        table = Table(pi)
        assert table.reads("step 2")
        assert table.lit(1, 2)
        assert pi.logs("Updated to letterbox 99.0")
        assert table.reads("Paused")
        assert played(pi) == this_version.played


@pytest.mark.parametrize("box", ["1.0"], indirect=True)
def test_a_damaged_update_is_refused_even_through_a_power_cut(switched_on, box, tmp_path):
    def prepare(boot):
        reader.letterbox_card(boot)
        reader.damage(boot / reader.PARCEL)

    with switched_on(box.card, tmp_path, prepare=prepare) as pi:
        assert Table(pi).reads("damaged")
        pi.power_cut()
        assert Table(pi).reads("damaged")
        assert the_old_version_plays_on(pi, box)


@pytest.mark.parametrize(
    ("box", "fault", "cut_at"),
    [
        ("1.1", RUINS_THE_SAVES, "Try it on a copy"),
        ("1.1", RUINS_THEM_LATE, "Put the saved games back"),
        ("this", RUINS_THEM_LATE, "Start the box"),
    ],
    indirect=["box"],
    ids=["in its trial", "on the real saves", "from this version"],
)
def test_an_update_that_fails_goes_back_even_through_a_power_cut(
    switched_on, box, tmp_path, fault, cut_at
):
    prepare = amended("firmware/commands/run.py", lambda text: text + fault)
    with switched_on(box.card, tmp_path, prepare=prepare) as pi:
        assert pi.logs(cut_at, after="Updating Letterbox")
        pi.power_cut()
        assert Table(pi).reads("The new version did not")
        assert the_old_version_plays_on(pi, box)


def test_an_update_that_needs_a_package_says_so(switched_on, this_version, tmp_path):
    needy = amended(
        "firmware/setup/packages.sh", lambda text: text.replace(" polkitd", " polkitd espeak")
    )
    with switched_on(this_version.card, tmp_path, prepare=needy) as pi:
        assert Table(pi).reads("It needs Wi-Fi")
        assert the_old_version_plays_on(pi, this_version)
        assert "espeak" in pi.log()

"""The large picture, read back from the guest's display. It gets there through the sandbox."""

import io
import shlex
import time

import pytest
from PIL import Image, ImageColor

from letterbox.controls import MENU, READY, TIME
from letterbox.games.cues import Sound
from letterbox.picture.inks import GOLD
from letterbox.picture.table import TablePicture
from letterbox.render.tv.painter import Painter
from tests.boot import images, reader
from tests.boot.table import CONFIG, Table, until
from tests.render.tv.sofa import SIZE, differ, sand_in

ONLY_A_TV = '[display]\ntype = "none"\n[tv]\nenabled = true\n'
DRIVER = "/sys/bus/pci/drivers/bochs-drm"
ITS_PROCESS = "grep -l 'firmware[.]tv' /proc/[0-9]*/cmdline | cut -d/ -f3"


@pytest.fixture
def pi(switched_on, installed, tmp_path):
    with switched_on(installed.card, tmp_path, screen=True) as machine:
        machine.run("systemctl is-system-running --wait")
        yield machine


def drawn(pi, *notice):
    """The first screen, or a notice, as it should look."""
    script = Table(pi).hand("picture").split()[1]
    pi.run(f"/opt/letterbox/current/bin/python -B {script} /run/drawn.png {shlex.join(notice)}")
    return Image.open(io.BytesIO(pi.agent.read("/run/drawn.png"))).convert("RGB")


def comes(pi, wanted):
    return until(lambda: not differ(pi.screen(), wanted), pause=1)


def sand(pi):
    painter = Painter(SIZE)
    painter.paint(TablePicture(), 0)
    return sand_in(pi.screen(), painter.glass.area)


def test_a_box_with_only_a_television_boots_plays_and_switches_off(pi):
    pi.agent.write(CONFIG, ONLY_A_TV)
    first = drawn(pi)
    pi.run("sync")
    pi.pull_plug()
    pi.plug_in(screen=True)
    assert comes(pi, first)
    assert pi.traffic.picture().getbbox() is None
    assert "a screen of 1280 by 720" in pi.run("letterbox doctor")

    pi.run("systemctl start getty@tty1; echo 'the kernel has its say' >/dev/tty10")
    assert comes(pi, first)
    pi.run(r"printf '\e[12;1]' >/dev/tty1")  # Alt-F1
    table = Table(pi)
    time.sleep(3)
    table.tap(MENU, MENU)
    time.sleep(3)
    assert len(pi.screen().getcolors()) == 2  # a login, in grey on black
    pi.run(r"printf '\e[12;10]' >/dev/tty1")

    table.tap(*[MENU] * 10, READY, READY, READY, TIME, READY)  # V for Victory, for four
    assert until(lambda: sand(pi)[0] > sand(pi)[1] > 0)
    assert until(lambda: sand(pi)[1] > sand(pi)[0] > 0)

    table.push(MENU, True)
    assert until(lambda: 60 < max(high for _, high in pi.screen().getextrema()) < 100)  # "Unplug"
    assert "Power down" in pi.last_words()


def test_a_television_that_is_late_hung_killed_or_pulled_out_costs_nothing(pi):
    table = Table(pi)
    pi.run("modprobe bochs")
    device = pi.run(f"basename {DRIVER}/0000:*").strip()
    pi.agent.write(f"{DRIVER}/unbind", device)
    table.configure("[tv]\nenabled = true\n")
    first = drawn(pi)
    assert table.reads("Choose a game")
    assert until(lambda: "there is no screen" in pi.journal(), pause=2)
    pi.agent.write(f"{DRIVER}/bind", device)
    assert comes(pi, first)

    pi.run(f"kill -KILL $({ITS_PROCESS})")
    pi.run("head -c 2000000 /dev/zero >/dev/fb0")
    assert comes(pi, first)

    pi.run(f"kill -STOP $({ITS_PROCESS})")
    table.start_victory()
    assert table.quiet()
    table.tap(2)
    assert table.sounds(Sound.TURN, 3)
    pi.run(f"kill -CONT $({ITS_PROCESS})")
    assert until(lambda: min(sand(pi)) > 0)

    pi.agent.write(f"{DRIVER}/unbind", device)
    table.tap(MENU)
    assert table.reads("Paused")
    assert pi.service("NRestarts") == "0"


def test_a_bad_config_is_shown_on_a_television(pi):
    pi.agent.write(CONFIG, f"{ONLY_A_TV}[buzzer]\npin = 99\n")
    pi.attempt("systemctl restart letterbox")
    gold = ImageColor.getrgb(GOLD)
    assert until(lambda: gold in dict(map(reversed, pi.screen().getcolors(99_999))), pause=1)
    pi.agent.write(CONFIG, ONLY_A_TV)
    assert comes(pi, drawn(pi))


def test_the_television_build_needs_no_edit_and_shows_its_steps(pi, switched_on, tmp_path):
    pi.agent.write(CONFIG, "board = television")
    step = drawn(pi, "Installing, step 2 of 4: preparing it. Leave the box on.")
    first = drawn(pi)
    pi.pull_plug()

    def prepare(boot):
        reader.letterbox_card(boot, "--board", "television")

    (folder := tmp_path / "new").mkdir()
    with switched_on(images.blank_card(), folder, prepare=prepare, screen=True) as new:
        assert comes(new, step)
        assert comes(new, first)
        assert "video=HDMI-A-1:1280x720@60 " in new.run("cat /proc/cmdline")
        new.pull_plug()
        new.plug_in(screen=True)
        new.settle()
        assert comes(new, first)  # and not the wizard


def test_an_update_speaks_on_a_television(pi):
    pi.agent.write(CONFIG, ONLY_A_TV)
    words = (
        "The files on the card are damaged. Run 'letterbox card' again. The old version plays on."
    )
    first, notice = drawn(pi), drawn(pi, words)
    pi.run("sync")
    pi.pull_plug()
    with reader.mounted(pi.card) as boot:
        reader.letterbox_card(boot)
        (boot / reader.PARCEL).write_bytes(b"")
    pi.plug_in(screen=True)
    assert comes(pi, notice)
    assert comes(pi, first)

"""The picture on a stand-in for the kernel's framebuffer, and the process that keeps it there."""

import os
import pickle
import signal
import sys
from dataclasses import replace

import pytest

from firmware.sim.screen import MockScreen
from firmware.sim.wires import MockWires
from firmware.tv import link
from firmware.tv.console import Console
from firmware.tv.notice import leave_notice
from firmware.tv.television import Television
from letterbox.box.input.buttons import HOLD_MS
from letterbox.config.builds import Config, Tv
from letterbox.config.config_file import read_config
from letterbox.controls import MENU, READY
from letterbox.errors import LetterboxError
from letterbox.games.cues import Sound
from letterbox.picture.table import Content, TablePicture
from tests.render.tv.sofa import Sofa, differ, shows

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="a framebuffer is Linux's")
TAKE, GIVE_BACK = "\x1b[?25l\x1b[12;10]", "\x1b[?25l\x1b[12;1]"
SMALL = (800, 480)


@pytest.fixture
def screen(tmp_path):
    return MockScreen(tmp_path / "root")


@pytest.fixture
def tty(screen):
    """The console's device, and the kernel's word on which is in front."""
    for name in ("dev/tty10", "sys/class/tty/tty0/active"):
        (screen.root / name).parent.mkdir(parents=True, exist_ok=True)
        (screen.root / name).write_text("tty10\n" * ("active" in name))
    return screen.root / "dev/tty10"


def in_front(screen, name):
    (screen.root / "sys/class/tty/tty0/active").write_text(f"{name}\n")


def television(screen):
    console = Console(screen.root)
    console.take()
    return Television(screen.root, console)


def is_true(screen, box):
    return not differ(screen.picture(), Sofa(box, screen.size).image(), 8 * (screen.bits == 16))


@pytest.mark.parametrize(
    ("size", "bits", "slack"), [((1366, 768), 16, 20), (SMALL, 24, 0), (SMALL, 32, 0)]
)
def test_the_screen_has_the_picture_pixel_for_pixel(playing, screen, size, bits, slack):
    screen.plug_in(size, bits, slack)
    tv = television(screen)
    for _ in range(40):
        playing.wait(tv.show(*playing.look()) - playing.now)
    playing.tap(3)
    tv.show(*playing.look())
    assert is_true(screen, playing)


def test_a_very_large_screen_has_each_pixel_doubled(box, screen):
    screen.plug_in((2560, 1440), 32)
    television(screen).show(*box.look())
    assert not differ(screen.picture().reduce(2), Sofa(box).image())


def test_one_that_comes_late_is_pulled_and_is_swapped_is_used_within_a_second(box, screen, caplog):
    tv = television(screen)
    for size in (SMALL, SMALL, (1024, 600)):
        box.wait(tv.show(*box.look()) - box.now)
        screen.plug_in(size)
        box.wait(1000)
        tv.show(*box.look())
        assert is_true(screen, box)
        if size != SMALL:
            screen.unplug()
    for _ in range(3):
        box.wait(1000)
        tv.show(*box.look())
    assert [("no screen" in said) for said in caplog.messages] == [True, False, True]


def test_a_screen_of_few_colours_is_explained(box, screen, caplog):
    screen.plug_in(SMALL, 8)
    television(screen).show(*box.look())
    assert "have 8 bits" in caplog.text


def test_what_the_kernel_prints_is_painted_out(box, screen):
    screen.plug_in(SMALL)
    tv = television(screen)
    tv.show(*box.look())
    with screen.device.open("r+b") as device:
        device.write(b"\xff" * screen.stride * SMALL[1])
    for _ in range(8):
        box.wait(1000)
        tv.show(*box.look())
    assert is_true(screen, box)


def test_a_maker_at_the_login_is_not_drawn_over(box, screen, tty):
    screen.plug_in(SMALL)
    in_front(screen, "tty1")
    tv = television(screen)
    tv.show(*box.look())
    assert (tty.read_text(), screen.picture().getbbox()) == (TAKE, None)
    in_front(screen, "tty10")
    box.wait(1000)
    tv.show(*box.look())
    assert is_true(screen, box)


def test_a_box_that_cannot_start_says_why_and_takes_the_console_once(screen, tty, tmp_path):
    screen.plug_in()
    for expected in (TAKE, ""):
        tty.write_text("")
        leave_notice("Letterbox cannot start", "config.toml: line 3", screen.root, tmp_path)
        assert tty.read_text() == expected
    notice = TablePicture(
        content=Content("Letterbox cannot start", paragraph="config.toml: line 3")
    )
    assert shows(notice, screen.picture(), "config.toml: line 3")


def test_no_display_at_all_is_refused():
    with pytest.raises(LetterboxError, match=r"nothing would be shown; add enabled = true"):
        read_config(b'[display]\ntype = "none"')


# The process


@pytest.fixture
def with_tv(build, screen, monkeypatch):
    """Makes a box whose television's process runs this script, or else the real one."""
    boxes = []

    def make(script=None):
        if script:
            monkeypatch.setattr(link, "COMMAND", (sys.executable, "-c", script))
        monkeypatch.setattr(link, "GOODBYE_SECONDS", 0 if script else 60)
        wires = MockWires(config := Config(tv=Tv(enabled=True)))
        wires.root = screen.root
        boxes.append(build(config, wires))
        return boxes[-1], boxes[-1].daemon._tv.child

    yield make
    for box in boxes:
        box.daemon._tv.child.end()


def test_the_real_process_leaves_unplug_on_the_screen(with_tv, screen, tty):
    screen.plug_in(SMALL)
    box, child = with_tv()
    box.hold(MENU, HOLD_MS + 100)
    box.daemon.close()
    assert (child.process.returncode, tty.read_text()) == (0, TAKE)
    assert box.view().lines[0] == "Unplug in"
    assert is_true(screen, box)


def test_the_real_process_gives_the_console_back_when_the_service_stops(with_tv, screen, tty):
    screen.plug_in(SMALL)
    box, _ = with_tv()
    box.daemon.close()
    assert tty.read_text().startswith(GIVE_BACK)
    assert screen.picture().getbbox() is None


def test_a_hung_television_delays_nothing_and_is_started_again(with_tv):
    box, child = with_tv("import signal; signal.pause()")
    first = child.process
    box.start("anagrams", "minutes=1")
    began = box.now
    box.tap(READY, *[2, 3] * 75)  # far more than its pipe holds
    box.wait(45_000)
    assert box.heard(Sound.TIME) == [began + 60_000]
    assert (first.returncode, child.process.poll()) == (-signal.SIGKILL, None)


def test_one_that_dies_is_started_again_and_given_the_picture(with_tv, tmp_path):
    got = tmp_path / "got"
    box, child = with_tv(f"import os; open({str(got)!r}, 'wb').write(os.read(0, 65536))")
    child.process.wait(60)
    got.unlink()
    box.wait(link.RESTART_MS + link.CHECK_MS)
    child.process.wait(60)
    assert link.Receiver().newest(got.read_bytes()) == replace(box.look()[0], lamps=())


def test_only_the_newest_whole_picture_is_opened():
    bodies = [b"never opened", pickle.dumps(TablePicture(said="new")), pickle.dumps(TablePicture())]
    sent = b"".join(len(body).to_bytes(link.HEADER) + body for body in bodies)
    receiver = link.Receiver()
    assert receiver.newest(sent[:2]) is None
    assert receiver.newest(sent[2:-5]).said == "new"
    assert receiver.newest(sent[-5:]) == TablePicture()


def test_a_box_with_no_television_loads_nothing_for_one():
    loaded = "any('.tv' in name or 'pygame' in name for name in sys.modules)"
    script = f"import sys, firmware.service; sys.exit({loaded})"
    assert os.spawnl(os.P_WAIT, sys.executable, sys.executable, "-c", script) == 0

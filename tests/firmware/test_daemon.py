"""Wires come loose, buttons stick and workers fail, and the game goes on."""

import logging
import threading
import time
from functools import partial

import pytest
import smbus2

from firmware.daemon import Daemon, World
from firmware.loop.workers import ThreadWorker
from firmware.pins import gpio
from firmware.sim.panel import MockPanel
from firmware.sim.rig import HandWorker
from firmware.sim.wires import MockWires
from firmware.storage.store import Store
from letterbox.box.input.buttons import HOLD_MS, STUCK_MS
from letterbox.config.builds import Config, Display
from letterbox.controls import MENU, READY, TIME
from letterbox.errors import LetterboxError
from letterbox.games.anagrams.scenes import Anagrams
from letterbox.games.cues import Sound
from letterbox.games.glass import HOUR, MINUTE, SECOND
from letterbox.render.oled.bitmap import image_of
from letterbox.render.oled.painter import Painter
from tests.helpers import spells

CHIPS = [Config(display=Display(type=kind)) for kind in ("ssd1306", "sh1106")]


def whole(box):
    """Whether the panel shows exactly the box's present picture."""
    wanted = image_of(Painter().draw(box.view(), box.now))
    return box.wires.panel.picture().tobytes() == wanted.tobytes()


@pytest.mark.parametrize("config", CHIPS, ids=["ssd1306", "sh1106"])
def test_a_loose_display_stops_nothing_and_is_back_within_2_s(build, config):
    box = build(config)
    box.busy.append(box.display)
    box.start("victory", "glass=5")
    box.tap(READY)
    box.wires.panel.unplug()
    box.wait(7 * SECOND)
    assert box.heard(Sound.TURN, 2)
    assert box.wires.lamps() == (2,)
    box.tap(MENU)
    box.wires.panel.plug_in()
    box.wait(2 * SECOND)
    assert whole(box)


@pytest.mark.parametrize("phase", range(0, 1000, 250))
@pytest.mark.parametrize("config", CHIPS, ids=["ssd1306", "sh1106"])
def test_an_unplugging_that_no_write_noticed_heals_within_10_s(build, config, phase):
    box = build(config)
    box.busy.append(box.display)
    box.wait(3 * SECOND + phase)
    box.wires.panel.unplug()
    box.wires.panel.plug_in()
    assert not whole(box)
    box.wait(10 * SECOND)
    assert whole(box)


def test_with_no_display_at_start_the_box_plays_and_says_so_once(build, caplog):
    wires = MockWires(Config())
    wires.panel.unplug()
    box = build(wires=wires)
    box.busy.append(box.display)
    box.tap(READY, READY, READY, READY, TIME, READY)
    box.wait(5 * SECOND)
    assert box.heard(Sound.READY)
    assert [record.message[:26] for record in caplog.records] == ["no display answers at 0x3C"]


@pytest.mark.parametrize("days", [365, -365])
def test_a_jump_in_the_date_touches_no_glass(monkeypatch, tmp_path, days):
    """On the daemon's own choice of clock, with the system's clocks mocked beneath it."""
    seconds = {"monotonic": 500, "time": 1_800_000_000}
    for name in seconds:
        monkeypatch.setattr(time, name, partial(seconds.get, name))
        monkeypatch.setattr(time, f"{name}_ns", lambda name=name: seconds[name] * 10**9)
    wires = MockWires(Config())
    daemon = Daemon(Config(), Store(tmp_path), World(wires.pins, wires.open_bus, hire=HandWorker))
    daemon.start(Anagrams, Anagrams.SETTINGS())
    wires.push(READY, True)
    seconds["time"] += days * 24 * 60 * 60
    phases = []
    for passed in (0, 299, 1):
        seconds.update({name: reading + passed for name, reading in seconds.items()})
        daemon.step()
        phases.append(daemon.box.picture().game.phase)
    assert phases == ["solving", "solving", "reckoning"]


def test_every_frame_fits_its_time_on_a_100_khz_bus(box):
    box.start("victory")
    box.tap(READY)
    box.after_the_call()
    box.picture()
    sizes = []
    for _ in range(29 * 30):
        before = box.wires.panel.bytes_sent
        box.wait(33)
        box.picture()
        sizes.append(box.wires.panel.bytes_sent - before)
    assert min(sizes) > 0  # something moves in every frame
    assert sorted(sizes)[-3] * 9 / 100 < 33  # nine clocks to a byte
    assert sum(sizes) / 29 < 1550


@pytest.mark.parametrize("button", [READY, MENU, 2])
def test_a_button_stuck_at_boot_is_named_and_ignored_until_freed(build, button):
    wires = MockWires(Config())
    wires.push(button, True)
    box = build(wires=wires)
    name = getattr(button, "name", "Seat 2")
    assert any(box.wait(SECOND) or box.reads(f"{name} is stuck") for _ in range(4))
    for _ in range(3):  # a wedged switch flickers
        box.push(button, False)
        box.wait(50)
        box.push(button, True)
        box.wait(10 * SECOND)
    assert (box.power_offs, box.tones) == (0, [])
    box.push(button, False)
    box.wait(SECOND)
    box.tap(button)
    assert box.heard(Sound.CLICK)
    assert not box.view().alert


def test_a_button_that_sticks_in_play_counts_once_and_the_others_still_work(box):
    box.start("anagrams", "minutes=10")
    box.tap(READY)
    box.push(2, True)
    box.wait(STUCK_MS)
    assert any(box.wait(SECOND) or box.reads("Seat 2 is stuck") for _ in range(4))
    box.tap(3, TIME, READY, TIME, TIME, READY)
    assert box.saved()["counters"] == [9, 11, 11, 9]


def test_a_release_that_went_missing_does_not_switch_the_box_off(box):
    box.push(MENU, True)
    box.wires.buttons[MENU].edges = "none"
    box.push(MENU, False)
    for _ in range(2):
        box.wait(SECOND)
        box.daemon.check()
        box.step()
    box.wait(2 * HOLD_MS)
    assert box.power_offs == 0


def test_a_game_of_victory_left_for_an_hour_pauses_itself(box):
    box.busy.clear()  # an hour of heartbeats would only slow the test
    box.start("victory")
    box.tap(READY, READY, READY, READY)
    box.wait(HOUR - SECOND)
    assert not box.saved()["paused"]
    box.wait(5 * SECOND)
    assert box.saved()["paused"]
    box.tones.clear()
    box.wait(HOUR)
    assert box.tones == []


def test_an_hour_long_glass_is_left_to_run_out(box):
    box.busy.clear()
    box.start("anagrams", "minutes=60")
    box.tap(READY)
    box.wait(HOUR + MINUTE)
    assert (box.saved()["phase"], box.saved()["paused"]) == ("reckoning", False)


class Job:
    def __init__(self, work):
        self.work = work

    def finish(self, now):
        pass


def test_a_worker_that_crashes_is_tried_again(caplog):
    calls, recovered = [], threading.Event()

    def work(now):
        calls.append(now)
        if len(calls) == 1:
            raise RuntimeError("a bug")
        recovered.set()

    ticks = iter(range(0, 10**9, 2000))  # each look at the clock is past the wait to retry
    worker = ThreadWorker(Job(work), lambda: next(ticks))
    assert recovered.wait(30)
    worker.stop()
    assert worker.stalled(10**9) == 0
    assert [record.levelno for record in caplog.records] == [logging.ERROR]


def test_a_worker_that_hangs_is_seen_to():
    entered, release = threading.Event(), threading.Event()

    def hang(now):
        entered.set()
        release.wait(30)

    worker = ThreadWorker(Job(hang), lambda: 5)
    assert entered.wait(30)
    assert worker.stalled(20_005) == 20_000
    release.set()
    worker.stop()


@pytest.mark.parametrize(("name", "limit"), [("display", 15_000), ("saver", 60_000)])
def test_a_stalled_worker_ends_the_daemon_so_that_it_is_restarted(box, name, limit):
    getattr(box, name).stalled = lambda now: limit
    box.daemon.check()
    getattr(box, name).stalled = lambda now: limit + 1
    with pytest.raises(LetterboxError, match=f"the {name} has stopped responding"):
        box.daemon.check()


@pytest.mark.parametrize(
    ("mistake", "words"),
    [("[buttons]\nredy = 17", "ready?"), ("[buttons\nready = 17", "line 3:")],
)
def test_a_bad_config_is_shown_on_the_panel(letterbox, monkeypatch, tmp_path, mistake, words):
    chip = MockPanel(Display(type="sh1106", address=0x3D))
    monkeypatch.setattr(smbus2, "SMBus", lambda port: chip)
    monkeypatch.setattr(gpio, "is_a_pi", lambda: True)
    (tmp_path / "box.toml").write_text(f"[display]\ntype = 'sh1106'\n{mistake}")
    status, _, errors = letterbox("run", "--config", tmp_path / "box.toml")
    assert status == 2
    assert words in errors
    assert spells(chip.picture(), "box.toml")
    assert spells(chip.picture(), words)

"""The plug is pulled, the card misbehaves, and nothing is lost."""

import errno
import os
import shutil
import sys

import pytest

from firmware.storage.lock import InUse
from letterbox.box.input.buttons import HOLD_MS
from letterbox.controls import MENU, READY, TIME
from letterbox.games.glass import HOUR, MINUTE, SECOND
from tests.helpers import FULL_BUILD, Box, files
from tools.soak.cuts import cut_every_step
from tools.soak.monkey import Broken


def test_after_a_cut_the_game_comes_up_paused_and_ready_carries_on(playing):
    box = playing.pull_plug()
    box.wait(MINUTE)
    assert box.saved()["paused"]
    assert 239_000 < box.saved()["remaining_ms"] < 245_000
    assert box.reads("Paused", "Carry on")
    box.tap(READY)
    assert not box.saved()["paused"]
    assert box.wires.lamps() == (3, 4)


def test_undo_reaches_back_past_a_cut(playing):
    box = playing.pull_plug()
    box.choose("Undo", "Undo")
    assert box.saved()["phase"] == "prepare"


def test_a_running_glass_is_never_5_s_ahead_of_the_disk(playing):
    for _ in range(40):
        playing.wait(370)
        assert 0 <= playing.saved()["remaining_ms"] - playing.view().sand.left(playing.now) < 5000


def test_an_idle_box_writes_nothing_and_nor_does_starting_it(playing):
    playing.tap(MENU)
    before = files(playing.store.folder)
    playing.tap(MENU, MENU)
    playing.wait(3 * HOUR)
    playing.pull_plug().wait(HOUR)
    assert files(playing.store.folder) == before


@pytest.mark.parametrize(("code", "why"), [(errno.ENOSPC, "disk full"), (errno.EROFS, "read-only")])
def test_a_disk_that_refuses_is_shown_and_saving_resumes(playing, monkeypatch, code, why):
    def refuse(handle):
        raise OSError(code, os.strerror(code))

    box = playing
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        box.tap(3)
        box.start("victory")
        assert box.shows_alert(f"Not saving: {why}")
        assert box.reads("looks first")
        assert box.saved()["game"] == "anagrams"
    box.wait(3 * SECOND)
    assert box.saved()["game"] == "victory"
    assert "solved 3" in box.store.path(1, ".txt").read_text()
    assert not box.shows_alert("Not saving")


def test_a_second_box_on_the_same_folder_is_refused(box, build):
    with pytest.raises(InUse, match="another Letterbox is using"):
        build()
    box.daemon.close()
    assert build().reads("Choose a game")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux locks the folder's name")
def test_a_deleted_folder_is_still_taken_and_the_next_press_saves_everything_again(playing, build):
    shutil.rmtree(playing.store.folder)
    with pytest.raises(InUse):
        build()
    playing.tap(3)
    box = playing.pull_plug()
    assert not box.shows_alert("Bad save")
    assert "solved 2" in box.store.path(1, ".txt").read_text()
    box.choose("Undo", "Undo", "Undo")
    assert box.saved()["phase"] == "prepare"


def test_boxes_in_neighbouring_folders_do_not_lock_each_other_out(box):
    assert Box(FULL_BUILD, box.store.folder.with_name("other")).reads("Choose a game")


def test_no_cut_during_a_save_loses_a_game_unless_fsync_is_skipped(tmp_path):
    steps, _ = cut_every_step(tmp_path / "safe", honours_fsync=True)
    assert steps > 50
    with pytest.raises(Broken):
        cut_every_step(tmp_path / "unsafe", honours_fsync=False)


def test_stopping_saves_and_leaves_all_dark_and_quiet(playing):
    playing.push(3, True)
    assert playing.picture().getbbox()
    assert playing.wires.tone()[0]
    playing.daemon.close()
    wires = playing.wires
    assert (wires.panel.on, wires.lamps(), wires.tone()) == (False, (), (0, 0))
    assert playing.saved()["paused"]


def test_holding_menu_saves_switches_off_and_leaves_the_unplug_message(playing):
    playing.hold(MENU, HOLD_MS)
    assert playing.saved()["paused"]
    playing.wait(2 * SECOND)
    playing.tap(READY, TIME)
    assert playing.power_offs == 1
    playing.daemon.close()
    assert playing.reads("Saved", "Unplug in", "20 seconds")


def test_if_the_pi_stays_on_a_press_brings_the_box_back(playing):
    playing.hold(MENU, HOLD_MS)
    playing.wait(MINUTE)
    playing.tap(READY, READY)
    assert not playing.saved()["paused"]

"""An old card's games are copied onto a new box, and none is written over."""

import json
import shutil

import pytest

from letterbox.controls import READY
from tests.helpers import FULL_BUILD, Box, files


def play(box, *names):
    for name in names:
        box.start(name)
        box.tap(READY, READY)


@pytest.mark.parametrize("switched_off", [False, True], ids=["running", "switched off"])
@pytest.mark.parametrize("old", [["ghost"], ["ghost", "timer", "making"]], ids=len)
@pytest.mark.parametrize("new", [[], ["snatch"], ["ghost"]], ids=["new", "played", "played alike"])
def test_copied_games_are_kept_and_listed(box, tmp_path, letterbox, new, old, switched_off):
    card = Box(FULL_BUILD, tmp_path / "old")
    play(card, *old)
    card.tap(READY)
    play(box, *new)
    games = shutil.copytree(card.store.layout.games, box.store.layout.games, dirs_exist_ok=True)
    before = files(games)
    box = box.pull_plug() if switched_off else box
    play(box, "victory", "longword")
    assert files(games).items() >= before.items()
    listed = json.loads(letterbox("history", "--json", "--state-dir", box.store.folder)[1])["games"]
    assert [game["game"] for game in listed] == [*old, *new, "victory", "longword"]


def test_a_game_that_was_never_begun_leaves_no_gap_and_no_journal(box):
    play(box, "ghost")
    box.start("timer")
    box = box.pull_plug()
    play(box, "snatch", "making")
    assert box.store.layout.numbers() == [1, 2, 3]
    assert len(box.store.layout.journals()) == 2
    assert not box.store.layout.damaged.exists()

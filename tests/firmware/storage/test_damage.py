"""Files go bad, and as little as possible is lost."""

import json
import shutil

import pytest

from firmware.storage.layout import Layout
from firmware.storage.loading import load
from letterbox.controls import MENU, READY, TIME
from letterbox.saves.envelope import LIMIT
from letterbox.saves.save import Memory
from tests.helpers import FULL_BUILD, Box, files, rewrite

DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeros": lambda data: bytes(len(data)),
    "one digit": lambda data: b"9".join(data.rsplit(b"1", 1)),
    "other JSON": lambda data: b"[1]",
    "deep": lambda data: b"[" * 100_000,
}
PAIRS = {
    "game": ("save.json", "spare.json"),
    "journal": ("journal-*.log", "spare/journal-*.log"),
    **{
        name: (f"{name}.json", f"spare/{name}.json")
        for name in ("preferences", "people", "evening", "all-time")
    },
}


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    """A volume chosen, a name, a win and a best time, and a second game paused."""
    box = Box(FULL_BUILD, tmp_path_factory.mktemp("evening"))
    box.choose("Menu", "Sound", "Soft", "More", "People", "New name", "Mum")
    box.start("victory", "players=1")
    box.tap(READY, READY, READY, TIME, READY)
    box.wait(1000)
    box.start("anagrams")
    box.tap(READY, 2, MENU)
    box.daemon.close()
    return box.store.folder


@pytest.fixture
def folder(evening, tmp_path):
    return shutil.copytree(evening, tmp_path / "state")


def saved(folder):
    return load(Layout(folder)).save


def kept(save):
    memory, blank = save.memory, Memory()
    return {
        "game": save.match is not None,
        "preferences": memory.volume != blank.volume,
        "people": memory.roster != blank.roster,
        "evening": memory.wins != blank.wins,
        "all-time": memory.league != blank.league,
    }


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", [name for pair in PAIRS.values() for name in pair])
def test_one_damaged_file_costs_nothing_and_is_kept_aside(folder, name, damage):
    before, (path,) = saved(folder), folder.glob(name)
    path.write_bytes(bad := DAMAGE[damage](path.read_bytes()))
    box = Box(FULL_BUILD, folder)
    assert box.daemon.box.picture().game.name == "anagrams"
    assert [each.read_bytes() for each in (folder / "damaged").iterdir()] == [bad]
    after = load(box.store.layout)
    assert (after.save, after.damaged, after.in_step) == (before, {}, True)


def test_the_box_and_status_say_that_the_spare_was_used(folder, letterbox):
    (folder / "save.json").write_bytes(b" " * (LIMIT + 1))
    status, _, errors = letterbox("status", "--state-dir", folder)
    assert (status, "using the other copy" in errors) == (0, True)
    box = Box(FULL_BUILD, folder)
    assert box.shows_alert("Bad save: spare used")
    box.tap(READY)
    assert not box.saved()["paused"]


@pytest.mark.parametrize("name", [name for pair in PAIRS.values() for name in pair])
def test_one_missing_file_is_made_again(folder, name):
    before, (path,) = saved(folder), folder.glob(name)
    path.unlink()
    Box(FULL_BUILD, folder)
    assert (path.exists(), saved(folder)) == (True, before)


@pytest.mark.parametrize(
    ("pair", "lost", "alert"),
    [
        ("game", "game", "Bad save: set aside"),
        ("journal", "game", "Bad save: set aside"),
        *[
            (name, name, f"Lost: {name}")
            for name in ("preferences", "people", "evening", "all-time")
        ],
    ],
)
def test_with_both_copies_damaged_only_that_part_is_lost(folder, letterbox, pair, lost, alert):
    for name in PAIRS[pair]:
        next(folder.glob(name)).write_bytes(b"")
    status, _, errors = letterbox("status", "--state-dir", folder)
    assert (status, "is damaged" in errors) == (2 * (lost == "game"), True)
    box = Box(FULL_BUILD, folder)
    assert box.shows_alert(alert)
    missing = [part for part, there in kept(saved(folder)).items() if not there]
    assert missing == ([] if lost == "all-time" else [lost])  # that is counted again from the games
    box.start("timer")
    box.tap(READY)
    assert "solved 2" in letterbox("history", "2", "--state-dir", folder)[1]


@pytest.mark.parametrize(
    ("pair", "change"),
    [
        ("preferences", lambda body: body.update(volume=99)),
        ("preferences", lambda body: body.update(digits="no")),
        ("evening", lambda body: body.update(wins=1)),
        ("game", lambda body: body["match"].update(state=3)),
        ("game", lambda body: body["match"].update(length=-5)),
        ("game", lambda body: body.pop("serial")),
    ],
)
def test_a_file_that_is_whole_but_makes_no_sense_counts_as_damaged(folder, pair, change):
    for name in PAIRS[pair]:
        rewrite(folder / name, change)
    assert load(Layout(folder)).lost == [pair]


@pytest.mark.parametrize(("key", "value"), [("names", []), ("winners", [-2]), ("used", 3)])
def test_so_does_a_past_game(folder, letterbox, key, value):
    rewrite(folder / "games/000001.json", lambda body: body.update({key: value}))
    assert "using its other copies" in letterbox("history", "--state-dir", folder)[2]


@pytest.mark.parametrize("damage", ["empty", "cut short", "zeros"])
def test_the_record_of_the_game_in_play_is_made_again(folder, letterbox, damage):
    record = folder / "games/000002.txt"
    record.write_bytes(DAMAGE[damage](whole := record.read_bytes()))
    Box(FULL_BUILD, folder).tap(READY)
    assert record.read_bytes().startswith(whole)
    assert len(json.loads(letterbox("history", "--json", "--state-dir", folder)[1])["games"]) == 2


@pytest.mark.parametrize(
    "name", ["save.json", "spare.json", "evening.json", "unknown game", "a new field"]
)
def test_what_a_newer_release_wrote_is_never_overwritten(folder, letterbox, name):
    if name == "unknown game":
        rewrite(folder / "save.json", lambda body: body["match"].update(game="chess"))
    elif name == "a new field":
        rewrite(folder / "people.json", lambda body: body["roster"]["everyone"][0].update(rung=1))
    else:
        (folder / name).write_text('{"format": 99, "new": "layout"}')
    before = files(folder)
    box = Box(FULL_BUILD, folder)
    box.start("victory")
    box.tap(READY)
    assert box.shows_alert("Not saving: too new")
    box.daemon.close()
    assert files(folder) == before
    status, _, errors = letterbox("status", "--state-dir", folder)
    assert (status, "newer Letterbox" in errors) == (2, True)

"""A long game costs the card, and the start, no more than a short one."""

import json
import shutil
from pathlib import Path

import pytest

from letterbox.config.builds import Config, Seats
from letterbox.controls import MENU, READY
from letterbox.games.glass import SECOND
from tests.helpers import FULL_BUILD, Box, counts_bytes, played, stored
from tools.soak.wear import MOST_FOR_A_HEARTBEAT, MOST_FOR_A_PRESS, written


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    def passes(count):
        lines = "".join(f"{n}:00 pass;" for n in range(count))
        match = played("timer players=4 glass=90", f"0:00 ready; {lines} {count}:00 pause")
        return stored(tmp_path_factory.mktemp("passes"), match)

    return {count: passes(count) for count in (10, 10_000)}


@pytest.fixture
def after(games, tmp_path):
    return lambda count: Box(FULL_BUILD, shutil.copytree(games[count], tmp_path / str(count)))


@counts_bytes
def test_a_press_and_a_heartbeat_write_as_little_after_10_000_passes_as_after_10(after):
    def costs(box):
        acts = [lambda: box.tap(READY)] * 2 + [lambda: box.wait(4 * SECOND)]
        return [written(act).given for act in (*acts, lambda: box.start("ghost"))]

    short, long = costs(after(10)), costs(after(10_000))
    assert 0 < max(long) <= MOST_FOR_A_PRESS
    assert 0 < long[2] <= MOST_FOR_A_HEARTBEAT
    assert max(b - a for a, b in zip(short, long, strict=True)) < 256  # the numbers are longer


@counts_bytes
def test_nor_do_long_names_or_300_rounds_paid_at_the_end_pass_the_limits(tmp_path):
    rounds = "0:00 ready; 0:00 time; 0:00 next;" * 300
    match = played("anagrams players=12 circuits=99 adjudge=end", rounds)
    box = Box(Config(seats=Seats(("Ё" * 60,) * 12)), stored(tmp_path, match))
    box.tap(READY, READY)
    assert 0 < written(lambda: box.wait(4 * SECOND)).given <= MOST_FOR_A_HEARTBEAT
    box.tap(MENU)
    box.choose("End game")
    assert written(lambda: box.tap(READY)).given <= MOST_FOR_A_PRESS
    assert box.saved()["phase"] == "over"
    assert written(lambda: box.start("timer")).given <= MOST_FOR_A_PRESS


def test_starting_decodes_no_more_after_10_000_passes_and_opens_no_past_game(after, monkeypatch):
    def work(count):
        decoded, opened = [], []
        with monkeypatch.context() as patch:
            patch.setattr(json, "loads", lambda text: decoded.append(text) or loads(text))
            patch.setattr(Path, "open", lambda p, *a, **k: opened.append(p) or open_(p, *a, **k))
            assert after(count).showing("Paused")
        assert not [path for path in opened if path.parent.name == "games"]
        return len(decoded)

    loads, open_ = json.loads, Path.open
    assert 0 < work(10_000) == work(10)


def test_undo_goes_back_through_what_was_never_decoded_and_play_goes_on(after):
    box = after(10_000)
    box.choose("Undo", "Undo", "Undo")
    box.tap(READY, READY)
    assert box.pull_plug().saved()["seat"] == (10_000 - 3 + 1) % 4 + 1


@pytest.mark.parametrize("suffix", [".json", ".txt", ".spare"])
def test_a_long_past_game_survives_damage_to_any_of_its_files(tmp_path, letterbox, suffix):
    match = played("timer", "0:00 ready;" + "0:00.500 pass;" * 700 + "0:01 end")
    box = Box(FULL_BUILD, stored(tmp_path, match))
    box.start("ghost")
    box.store.path(1, suffix).write_bytes(b"game timer\xff\0")
    assert letterbox("history", 1, "--state-dir", tmp_path)[1].count("pass\n") == 700

"""What has gone wrong with other clocks and score keepers, in every game where it could."""

import pytest

from letterbox.controls import MENU, READY, TIME
from letterbox.games.cues import Sound
from letterbox.games.glass import MINUTE, SECOND
from tests.helpers import state


@pytest.mark.parametrize(
    ("game", "settings", "sound"),
    [
        ("timer", "clock=bank", Sound.TIME),
        ("timer", "clock=bank out=flag players=3", Sound.TIME),
        ("timer", "clock=turn", Sound.TIME),
        ("making", "glass=60", Sound.LAPSE),
    ],
)
def test_running_out_is_heard_as_no_ordinary_pass_and_the_box_says_who(box, game, settings, sound):
    box.start(game, settings)
    ends = box.now + MINUTE
    box.tap(READY)
    box.wait(ends - box.now)
    assert box.reads("Time!")
    box.wait(4 * SECOND)
    assert (box.reads("Red ran out", "Yellow"), box.heard(sound, 2)) == (True, [ends])


def test_the_last_bank_to_empty_is_called_and_named_too(box):
    box.start("timer", "clock=bank")
    box.tap(READY, TIME)
    box.choose("Points", "Red", "1", "1")
    box.wait(3 * MINUTE)
    assert (len(box.heard(Sound.TIME)), box.reads("Yellow", "is out of time")) == (2, True)


def test_a_bank_warns_once_at_a_fixed_mark_however_short_the_turns(box):
    box.start("timer", "clock=bank glass=181 players=1")
    began = box.now
    for _ in range(44):
        box.hold(READY, 50)
        box.wait(3950)
    assert box.heard(Sound.WARNING) == [began + 151 * SECOND]


@pytest.mark.parametrize("game", ["anagrams", "longword"])
def test_a_seats_extra_minute_warns_as_its_whole_time_would(box, game):
    box.start(game, "minutes=5 minutes2=6")
    began = box.now
    box.tap(READY)
    box.wait(6 * MINUTE)
    assert box.heard(Sound.WARNING) == [began + 270 * SECOND, began + 330 * SECOND]


@pytest.mark.parametrize(
    ("game", "settings", "seat", "once"),
    [
        ("timer", "players=3", 1, "pass"),
        ("timer", "players=3 clock=bank increment=5", 1, "pass"),
        ("timer", "players=3", 3, "give"),
        ("victory", "players=1", 1, "pass"),
        ("making", "", 1, "made"),
        ("anagrams", "", 2, "solved"),
        ("ghost", "", 1, "pass"),
        ("snatch", "", 2, "call"),
    ],
)
def test_a_seats_button_slapped_twice_acts_once(box, game, settings, seat, once):
    box.start(game, settings)
    box.tap(READY, seat, seat, seat)
    steps = box.daemon.box.snapshot().match.steps
    assert [step.command.verb for step in steps] == ["ready", once]


def test_but_the_quickest_exchange_of_moves_all_counts(box):
    box.start("timer", "clock=bank out=flag")
    box.tap(2, 1, 2, 1, 2)
    assert box.saved()["turns"] == [2, 2]


@pytest.mark.parametrize(
    ("game", "way", "after"),
    [("timer", [READY, TIME, READY], []), ("longword", [READY, TIME, READY, READY], [READY])],
)
def test_a_score_of_1250_is_1250(box, game, way, after):
    box.start(game, "players=1" + " word=table" * (game == "longword"))
    box.tap(*way)
    box.choose("1", "12", "125", "1250", "1250")
    box.tap(*after)
    assert box.saved()["counters"] == [1250]


def test_in_snatch_missing_again_and_again_cannot_hold_up_the_letters(either_box):
    box = either_box
    box.set_up("Snatch", "3", "10 s")
    box.hold(READY, 9 * SECOND)
    box.tap(TIME)
    box.choose("Yellow")
    box.hold(TIME, 0)
    assert box.saved()["remaining_ms"] == 1000  # all that the letter had left
    box.wait(100)
    assert box.reads("Yellow must wait")
    box.tap(TIME)
    assert {box.tap(MENU) or box.view().lines[0] for _ in range(3)} == {"Red", "Green"}
    box.tap(TIME)
    box.wait(2 * SECOND)
    assert box.reads("Turn up letter 2")
    box.tap(TIME)
    box.choose("Yellow")
    assert box.saved()["phase"] == "calling"


def test_a_word_made_longer_is_no_miss(box):
    box.start("snatch", "miss=lock")
    box.tap(READY, 2, READY)
    box.choose("Own word")
    box.tap(2)
    assert box.saved()["phase"] == "calling"


def test_a_released_record_keeps_the_old_rule_and_a_table_that_chooses_it_is_remembered(box):
    assert state("snatch", "0:00 ready; 0:09 call 2; 0:09 miss")["remaining_ms"] == 10_000
    box.set_up("Snatch", "3", "10 s", "After a miss", "Call again")
    box.tap(READY)
    box.start("ghost")
    box = box.pull_plug()
    box.choose("New game", "Snatch", "3", "10 s")
    box.find("After a miss")
    assert box.reads("Call again")


@pytest.mark.parametrize(
    ("game", "settings", "way"),
    [
        ("timer", "glass=30", [READY]),
        ("timer", "clock=bank glass=30 players=1", [READY]),
        ("victory", "glass=30", [READY]),
        ("making", "glass=30", [READY]),
        ("ghost", "glass=30", [READY]),
        ("snatch", "glass=30", [READY, 2]),
        ("anagrams", "players=2", [READY]),
        ("longword", "players=1", [READY]),
    ],
)
def test_a_seat_is_given_more_time_in_mid_game_and_it_can_be_undone(box, game, settings, way):
    box.start(game, settings)
    box.tap(*way, MENU)
    left = box.saved()["remaining_ms"]
    box.choose("Add time")
    box.find("2 min")
    box.hold(READY, 0)
    assert (box.saved()["remaining_ms"], box.saved()["paused"]) == (left + 2 * MINUTE, True)
    box.choose("Undo")
    assert box.saved()["remaining_ms"] == left


@pytest.mark.parametrize("game", ["anagrams", "longword"])
def test_where_all_play_at_once_the_added_time_is_that_seats_alone(box, game):
    box.start(game, "players=3 minutes=1")
    box.tap(READY, MENU)
    box.choose("Add time", "Green", "30 s")
    box.tap(READY)
    box.wait(65 * SECOND)
    assert (box.wires.lamps(), box.reads("0:25")) == ((3,), True)
    box.wait(30 * SECOND)
    assert (box.saved()["phase"], len(box.heard(Sound.TIME))) == ("reckoning", 2)


def test_the_waiting_side_can_be_given_time_or_lose_it(box):
    box.start("timer", "clock=bank glass=300")
    box.tap(READY, TIME)
    box.choose("Add time", "Yellow", "Another length", "1", "1", "5", "5")
    assert box.reads("Yellow +65 s", "6:05")
    box.tap(TIME)
    box.choose("Cut time", "Yellow", "2 min")
    assert box.saved()["banks_ms"][1] == 245_000

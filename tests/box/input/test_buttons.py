"""Taps, holds, chatter and spikes, through the pins."""

from functools import partial

import pytest

from letterbox.box.input.buttons import HOLD_MS
from letterbox.controls import MENU, READY
from letterbox.games.cues import Sound
from letterbox.games.glass import MINUTE, SECOND


def test_quick_taps_all_count_while_a_tune_plays_and_the_loop_is_busy(box):
    box.start("victory", "players=5")
    box.tap(READY)
    assert box.wires.tone()[0] or box.notes()
    for down in [True, False] * 5:  # the loop gets no turn, as if it were sending a frame
        box.wires.push(READY, down)
        box.now += 30
    box.step()
    assert box.saved()["phase"] == "deal"


def test_taps_on_menu_never_switch_off(box):
    box.start("anagrams")
    box.tap(*[MENU] * 60)
    box.hold(MENU, 5)  # over before the switch has settled
    box.wait(MINUTE)
    assert box.power_offs == 0


@pytest.mark.parametrize(("held", "offs"), [(HOLD_MS - 1, 0), (HOLD_MS, 1), (HOLD_MS + 1, 1)])
def test_a_release_is_never_a_tap_and_a_hold_is_never_early(box, held, offs):
    box.start("anagrams")
    box.hold(MENU, held)
    box.wait(10 * SECOND)
    assert box.power_offs == offs
    assert box.reads("Unplug in") if offs else box.reads("Carry on", "Paused")


@pytest.mark.parametrize("bounce", [1, 2, 5])
def test_a_chattering_switch_gives_one_press(box, bounce):
    box.start("victory", "players=5")
    box.tap(READY)
    for down in (True, False):
        for edge in range(10 // bounce // 2 * 2 + 1):
            box.push(READY, down == (edge % 2 == 0))
            box.wait(bounce)
        box.wait(100)
    assert box.saved()["seat"] == 2


@pytest.mark.parametrize("lag", [5, 25, 200])
def test_chatter_is_still_chatter_when_a_busy_pi_hears_of_it_late(box, lag):
    box.start("victory", "players=5")
    box.tap(READY)
    for down in (True, False):
        moved = box.now
        for edge in range(11):
            box.wires.clock = partial(int, moved + edge)
            box.push(READY, down == (edge % 2 == 0))
            box.wait(lag)
        box.wait(100)
    assert box.saved()["seat"] == 2


def test_a_level_misread_in_mid_bounce_neither_loses_a_press_nor_makes_one(box):
    def misread(high):
        box.wires.buttons[READY].when_changed(box.wires.pins.ticks(), high)
        box.wait(1)

    box.start("victory", "players=5")
    box.tap(READY)
    misread(True)
    box.push(READY, True)
    box.wait(100)
    misread(False)
    box.push(READY, False)
    assert box.saved()["seat"] == 2


def test_a_flicker_in_a_held_menu_is_no_press_and_only_delays_the_hold(box):
    box.start("anagrams")
    box.hold(MENU, SECOND)
    box.wait(2)
    box.push(MENU, True)
    assert box.reads("Carry on")
    box.wait(HOLD_MS)
    assert box.reads("Unplug in")


def test_two_seats_together_both_count_in_the_order_of_their_stamps(box):
    box.start("anagrams")
    box.tap(READY)
    box.wires.push(4, True)
    box.wires.push(2, True)
    box.step()
    record = box.store.path(1, ".txt").read_text()
    assert [line.split(" ", 1)[1] for line in record.splitlines()[-2:]] == ["solved 4", "solved 2"]


@pytest.mark.parametrize(("early", "lamps"), [(1, (2,)), (0, ())])
def test_a_slow_loop_never_decides_who_was_in_time(box, early, lamps):
    box.start("anagrams")
    turned = box.now
    box.tap(READY)
    box.wait(turned + 5 * MINUTE - early - box.now)
    box.wires.push(2, True)
    box.now += 300
    box.step()
    box.after_the_call()
    assert (box.saved()["phase"], box.wires.lamps()) == ("reckoning", lamps)


@pytest.mark.parametrize("pin", [17, 22, 5, 6])
@pytest.mark.parametrize("microseconds", [1, 400, 990])
@pytest.mark.parametrize("game", ["victory", "snatch", "anagrams"])
def test_a_spike_on_a_long_wire_is_no_press(box, game, pin, microseconds):
    box.start(game)
    box.tap(READY)
    box.wait(2 * SECOND)
    box.tones.clear()
    before = box.daemon.box.snapshot().match.steps
    for grounded, after in ((True, 0), (False, microseconds / 1000)):
        box.wires.clock = partial(float, box.now + after)
        box.wires.ground(pin, grounded)
        box.step()
    box.wires.clock = lambda: box.now
    box.wait(100)
    assert (box.daemon.box.snapshot().match.steps, box.tones) == (before, [])


def test_a_spike_is_no_press_though_its_end_is_heard_late(box):
    box.start("timer")
    began, tell = box.wires.pins.ticks(), box.wires.buttons[READY].when_changed
    tell(began, False)
    box.wait(50)
    tell(began + 0.0005, True)
    box.wait(50)
    assert box.saved()["phase"] == "prepare"


@pytest.mark.parametrize("heard_late", [False, True])
def test_a_tap_of_30_ms_counts(box, heard_late):
    box.start("timer")
    box.wait(SECOND)
    pressed, tell = box.now, box.wires.buttons[READY].when_changed
    if heard_late:
        tell(pressed / 1000 - 0.1, False)
        tell(pressed / 1000 - 0.07, True)
    else:
        box.wires.ground(17, True)
        box.step()
        box.wait(30)
        box.wires.ground(17, False)
    box.step()
    box.wait(SECOND)
    assert box.heard(Sound.READY) == [pressed + (not heard_late)]

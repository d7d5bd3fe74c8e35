import pytest

from letterbox.box.publisher import Publisher
from letterbox.box.tunes import tune
from letterbox.config.builds import Buzzer, Config
from letterbox.controls import MENU, READY
from letterbox.games.cues import Cue, Sound
from letterbox.games.glass import SECOND


@pytest.mark.parametrize("pitched", [True, False])
def test_every_call_has_a_rhythm_of_its_own(pitched):
    rhythms = {tuple(note.ms for note in tune(Cue(sound, 1), pitched)) for sound in Sound}
    assert len(rhythms) == len(Sound)


@pytest.mark.parametrize("pitched", [True, False])
def test_every_seat_has_a_tune_of_its_own(pitched):
    assert len({tune(Cue(Sound.TURN, seat), pitched) for seat in range(1, 13)}) == 12


@pytest.mark.parametrize(("kind", "resting"), [("passive", 0), ("active", 0), ("active-low", 1)])
def test_each_kind_of_buzzer_sounds_and_then_rests(build, kind, resting):
    box = build(Config(buzzer=Buzzer(type=kind)))
    box.start("anagrams")
    box.wait(SECOND)
    box.tones.clear()
    box.tap(READY)
    box.wait(SECOND)
    assert [ms for _, _, ms in box.notes()] == [110, 110, 380]
    assert box.wires.buzzer.state == resting


def test_pwm_ticks_on_through_every_silence_so_that_lgpio_starts_a_note_within_2_ms(box):
    box.start("anagrams")
    box.push(READY, True)
    for _ in range(200):
        assert box.wires.buzzer.frequency >= 500
        box.wait(10)
    assert box.heard(Sound.READY)
    assert box.wires.buzzer.state == 0


def slow_down(box, monkeypatch, owner, method):
    def slowly(*arguments):
        box.now += 30
        return quickly(*arguments)

    quickly = getattr(owner, method)
    monkeypatch.setattr(owner, method, slowly)


def test_a_click_is_whole_however_long_the_press_took_to_deal_with(box, monkeypatch):
    slow_down(box, monkeypatch, box.daemon.box, "edge")
    pressed = box.now
    box.tap(MENU)
    assert box.heard(Sound.CLICK) == [pressed + 30]


def test_a_call_does_not_wait_for_its_picture_and_keeps_its_rhythm(box, monkeypatch):
    box.start("anagrams")
    box.wait(SECOND)
    slow_down(box, monkeypatch, Publisher, "look_again")
    pressed = box.now
    box.tap(READY)
    box.wait(SECOND)
    assert box.heard(Sound.READY) == [pressed]


def test_the_press_that_silences_the_box_is_silent(box):
    box.start("anagrams")
    box.tap(MENU)
    box.choose("Sound")
    box.find("Silent")
    box.wait(SECOND)
    box.tones.clear()
    box.tap(READY)
    assert (box.look()[0].volume, box.tones) == (0, [])


def test_the_menu_steps_the_volume_down_to_silence_and_remembers_it(box):
    box.start("anagrams")
    box.tap(MENU)
    duties = []
    for volume in ("Loud", "Medium", "Soft", "Silent"):
        box.choose("Sound", volume)
        box.wait(SECOND)
        box.push(MENU, True)
        duties.append(box.wires.tone()[1])
        box.push(MENU, False)
        box.wait(SECOND)
    assert duties == [0.5, 0.12, 0.03, 0]
    box = box.pull_plug()
    box.tap(READY, READY)
    assert box.tones == []

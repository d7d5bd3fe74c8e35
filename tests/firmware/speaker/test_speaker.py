import os
import subprocess
import sys

import pygame
import pytest

from firmware.sim.wires import MockWires
from firmware.speaker import link, mixer
from firmware.speaker.__main__ import serve
from firmware.speaker.words import clip_path
from letterbox.config.builds import Config, Speaker
from letterbox.config.config_file import board_config
from letterbox.controls import READY
from letterbox.games.cues import Cue, Sound
from letterbox.games.glass import SECOND
from tests.install.guest import CHECKOUT
from tests.sound_cards import HDMI, I2S, JACK, USB, WEBCAM, fit_cards

WITH_SPEAKER = Config(speaker=Speaker(enabled=True))


def stand_in(monkeypatch, script):
    monkeypatch.setattr(link, "COMMAND", (sys.executable, "-c", script))


@pytest.fixture
def dummy_card(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("AUDIODEV", "")
    yield
    pygame.mixer.quit()


@pytest.mark.parametrize(
    "line", ["READY 0 2 0 ready", "COUNT 0 2 7 7", "WIN 0 2 0 the-winner-is mum"]
)
def test_the_mixer_plays_the_tune_and_speaks(dummy_card, monkeypatch, line):
    played = []

    class Channel:
        def __init__(self, number):
            self.play = played.append

    monkeypatch.setattr(pygame.mixer, "Channel", Channel)
    serve([f"0 {line}", "-5000 WIN 0 3 0"], lambda: 0)  # the second is too old to play
    tune, speech = played
    assert any(tune.get_raw())
    clips = [clip_path(clip).read_bytes()[44:] for clip in line.split()[4:]]
    assert speech.get_raw() == mixer.BREATH.join(clips)
    assert speech.get_volume() == pytest.approx(mixer.LOUDNESS[2], abs=0.01)


@pytest.mark.parametrize(
    ("cards", "named", "device"),
    [
        ((HDMI, USB), None, "Device"),
        ((JACK, HDMI, I2S), None, "MAX98357A"),
        ((HDMI, WEBCAM, JACK), None, "Headphones"),
        ((HDMI, USB), "VC4HDMI", "vc4hdmi"),
        ((HDMI, I2S, USB), "usb", "Device"),
        ((HDMI,), "Device", "Device"),
    ],
)
def test_a_card_that_was_added_is_preferred_to_hdmi(dummy_card, tmp_path, cards, named, device):
    fit_cards(tmp_path, *cards)
    serve(["0 READY 0 3 0"], lambda: 0, named, tmp_path)
    assert os.environ["AUDIODEV"] == f"default:CARD={device}"


def test_a_card_that_is_plugged_in_later_takes_over(dummy_card, tmp_path):
    def lines():
        for cards in ([HDMI], [HDMI, USB]):
            fit_cards(tmp_path, *cards)
            yield "0 READY 0 3 0"
            assert os.environ["AUDIODEV"].endswith(cards[-1][0])

    serve(lines(), lambda: 0, None, tmp_path)


def test_no_chime_is_built_once_a_cue_has_come(dummy_card):
    def lines():
        built = mixer._chime.cache_info().misses
        yield from (f"0 {sound.name} 9 3 9" for sound in Sound)
        assert mixer._chime.cache_info().misses == built > 0

    mixer._chime.cache_clear()
    serve(lines(), lambda: 0)


@pytest.mark.parametrize("board", ["table", "pocket"])
def test_a_build_has_no_process_for_its_speaker_until_one_is_plugged_in(
    build, monkeypatch, tmp_path, board
):
    stand_in(monkeypatch, "input()")
    wires = MockWires(config := board_config(board, ""))
    fit_cards(root := tmp_path / "pi", JACK, HDMI, WEBCAM)
    wires.root = root
    box = build(config, wires)
    box.tap(READY)
    assert box.daemon._speaker.child.process is None
    fit_cards(root, JACK, HDMI, WEBCAM, USB)
    box.wait(SECOND)
    box.tap(READY)
    assert box.daemon._speaker.child.process.args[-1] == "--card=usb"
    box.daemon.close()


def test_with_no_sound_card_it_says_so_once_and_takes_one_that_appears(
    dummy_card, monkeypatch, capsys
):
    def lines():
        monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
        yield from ["0 READY 0 3 0"] * 2
        assert pygame.mixer.get_init() is None
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        yield "0 TIME 0 3 0"

    serve(lines(), lambda: 0)
    assert pygame.mixer.get_init()
    assert capsys.readouterr().err.count("no speaker") == 1


def test_the_box_hands_its_cues_to_the_speaker(build, monkeypatch, tmp_path):
    out = tmp_path / "heard"
    stand_in(
        monkeypatch, f"open({str(out)!r}, 'w').write(next(l for l in open(0) if 'READY' in l))"
    )
    box = build(WITH_SPEAKER)
    box.start("anagrams")
    pressed = box.now
    box.tap(READY)
    box.daemon._speaker.child.process.wait(60)
    assert out.read_text() == f"{pressed} READY 0 3 0 ready\n"


@pytest.mark.parametrize("script", ["import signal; signal.pause()", "raise SystemExit(1)"])
def test_a_speaker_that_hangs_or_dies_never_holds_up_the_game(build, monkeypatch, script):
    stand_in(monkeypatch, script)
    box = build(WITH_SPEAKER)
    speaker = box.daemon._speaker
    for _ in range(8000):  # more than a pipe holds
        speaker.play(Cue(Sound.TIME), box.daemon.picture, box.now)
        speaker.work(box.now)
    box.start("victory")
    box.tap(READY)
    box.wait(31 * SECOND)
    assert box.heard(Sound.TURN, 2)
    box.daemon.close()
    assert speaker.child.process.poll() is not None


def test_a_box_without_a_speaker_never_imports_pygame(tmp_path):
    script = f"""
import sys, pathlib, firmware.service, firmware.cli
from firmware.sim.demo import Config, Demo
Demo(Config(), pathlib.Path({str(tmp_path)!r})).run_through()
sys.exit("pygame" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", script], cwd=CHECKOUT).returncode == 0

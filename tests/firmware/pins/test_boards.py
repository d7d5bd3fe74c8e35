"""Each board, played by the pins that its maker gives; and pins that cannot be had."""

from dataclasses import replace

import pytest
from gpiozero import InputDevice

from firmware.sim.wires import MockWires
from letterbox.config.builds import Config
from letterbox.config.config_file import BadConfig, read_config
from letterbox.controls import READY
from letterbox.errors import LetterboxError
from letterbox.games.cues import Sound
from letterbox.games.glass import MINUTE, SECOND

# READY, TIME and MENU, and whether the panel is on SPI.
BOARDS = {
    "adafruit-oled-bonnet": (6, 5, 22, False),
    "waveshare-oled-hat": (21, 20, 16, True),
    "waveshare-2.42": (17, 27, 22, True),
    "pocket": (6, 5, 22, False),
    "table": (3, 27, 22, True),
    "three-buttons": (17, 27, 22, False),
    "full": (17, 27, 22, False),
}
HAT = "board = waveshare-oled-hat\n"


def config(text):
    return read_config(text.encode(), "box.toml")


def press(box, *pins):
    for pin in pins:
        for down in (True, False):
            box.wires.ground(pin, down)
            box.step()
            box.wait(60)
    box.wait(2 * SECOND)


@pytest.fixture(params=BOARDS)
def board(request, build, monkeypatch):
    monkeypatch.setattr("firmware.loop.child_process.Child.revive", lambda self, now: False)
    *pins, spi = BOARDS[request.param]
    wires = MockWires(config(f"board = {request.param}"))
    if spi:
        wires.panel.write_i2c_block_data = wires.panel.i2c_rdwr = None
    return build(wires.config, wires), *pins


def test_a_board_plays_anagrams_to_its_end(board):
    box, ready, time, menu = board
    assert box.reads("Choose a game", "Anagrams")
    press(box, ready)
    while not box.showing("2 players"):
        press(box, menu)
    press(box, ready, ready, time)
    for director, solver in (("Red", "Yellow"), ("Yellow", "Red")):
        assert box.reads(director, "Ready!")
        press(box, ready)
        box.wait(5 * MINUTE)
        assert box.reads(solver, "solved it?")
        press(box, *([ready] if solver == "Yellow" else [time, time]), ready)
    assert box.reads("Yellow wins!")


def test_a_board_plays_v_for_victory_to_its_end(board):
    box, ready, time, menu = board
    press(box, menu, ready, menu, menu, menu, ready, ready, time, *[ready] * 5)
    assert box.reads("Turn 1: draw one", "Yellow")
    box.wait(30 * SECOND)
    assert box.reads("Turn 2", "Red")
    press(box, time, menu, ready, ready)
    assert box.reads("Yellow wins!")
    assert bool(box.heard(Sound.WIN)) == (box.wires.config.buzzer.type != "none")


@pytest.mark.parametrize(
    ("name", "up", "down", "push"),
    [("adafruit-oled-bonnet", 17, 22, 4), ("waveshare-oled-hat", 6, 19, 13)],
)
def test_the_stick_steps_through_lists(build, name, up, down, push):
    box = build(config(f"board = {name}"))
    press(box, down, down, up, push, up)
    assert box.reads("Who is playing?", "12 players")
    assert box.view().hints[0] == "OK"
    press(box, push)
    assert box.reads("Only 5 can play this")


def test_the_hats_panel_is_driven_turned_round(build, tmp_path):
    box = build(config(HAT))
    loose = type(box)(replace(box.wires.config, board=None), tmp_path / "loose")
    assert loose.picture().rotate(180) == box.picture()


def test_any_other_key_overrides_the_board():
    mine = config(
        f"{HAT}[buzzer]\ntype = passive\n[buttons]\nseats = [5, 26]\n[display]\nrotate = 0"
    )
    assert (mine.buzzer.pin, mine.buttons.seats, mine.display.rotate) == (12, (5, 26), 0)
    assert (mine.buttons.time, mine.display.type) == (20, "sh1106")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{HAT}[lamps]\nseats = [26]", "GPIO26 must not be driven: .* stick right"),
        (f"{HAT}[buzzer]\ntype = active\npin = 5", "GPIO5 must not be driven: .* stick left"),
        (f"{HAT}[buttons]\nmenu = 16\n[display]\ndc = 19", "display.dc: GPIO19 must not"),
        ("board = adafruit-oled-bonnet\n[display]\nreset = 23", "display.reset: GPIO23 must not"),
    ],
)
def test_a_pin_that_the_board_can_ground_is_never_driven_even_to_show_why(text, words):
    with pytest.raises(BadConfig, match=f"{words}.*; move it to a free pin") as caught:
        config(text)
    shown_on = caught.value.display
    assert (shown_on.dc, shown_on.reset) == (24, 25)
    assert shown_on.interface == ("spi" if HAT in text else "i2c")


@pytest.mark.parametrize("text", ["reset = 20", "reset = 25\n[lamps]\nseats = []"])
def test_an_i2c_panels_reset_pin_is_pulsed_if_it_is_named(build, text):
    wires = MockWires(config(f"[display]\n{text}"))
    levels, reset_pin = [], wires.panel.reset_pin
    wires.panel.reset_pin = lambda high: (levels.append(bool(high)), reset_pin(high))
    box = build(wires.config, wires)
    assert box.reads("Choose a game")
    assert levels[-2:] == [False, True]


def test_a_config_that_spells_out_the_default_reset_pin_keeps_its_lamps(build):
    box = build(config("[display]\nreset = 25"))
    box.tap(6)
    assert box.reads("Choose a game")
    assert box.wires.lamps() == (1, 2, 3, 4, 5, 6)


@pytest.mark.parametrize(("busy", "free"), [(6, 4), (4, 6)])
def test_ready_needs_only_one_of_its_pins(build, tmp_path, busy, free):
    wires = MockWires(config("board = adafruit-oled-bonnet"))
    overlay = InputDevice(busy, pin_factory=wires.pins)
    box = build(wires.config, wires)
    assert box.shows_alert("Pin busy: spare READY")
    press(box, free)
    assert box.reads("Who is playing?")
    with overlay, pytest.raises(LetterboxError, match="cannot use GPIO4"):
        type(box)(wires.config, tmp_path / "other", wires)


@pytest.mark.parametrize(
    ("pins", "words"),
    [([4], "Seat 6"), ([16, 26], "Seat 4 +1"), ([24], "Lamp 2"), ([12], "Buzzer")],
)
def test_the_box_plays_without_a_part_whose_pin_is_busy_and_says_so(build, caplog, pins, words):
    wires = MockWires(Config())
    overlay = [InputDevice(pin, pin_factory=wires.pins) for pin in pins]
    box = build(wires=wires)
    assert box.shows_alert(f"Pin busy: {words}")
    assert f"cannot use GPIO{pins[0]}" in caplog.text
    box.start("timer", "players=3")
    box.tap(READY, 1, 2)
    assert wires.lamps() == (3,)
    assert [pin.pin.function for pin in overlay] == ["input"] * len(pins)


@pytest.mark.parametrize(("speaker", "i2s"), [(True, True), (True, False), (False, True)])
def test_lamps_keep_off_the_pins_of_i2s_when_a_speaker_needs_them(
    build, tmp_path, monkeypatch, caplog, speaker, i2s
):
    monkeypatch.setattr("firmware.loop.child_process.Child.revive", lambda self, now: False)
    wires = MockWires(config(f"board = waveshare-2.42\n[speaker]\nenabled = {speaker}"))
    wires.root = tmp_path
    (tmp_path / f"sys/bus/platform/devices/3f203000.{'i2s' if i2s else 'spi'}").mkdir(parents=True)
    build(wires.config, wires)
    driven = [pin for pin in (18, 19, 20, 21) if wires.pins.pin(pin).function == "output"]
    assert driven == ([20] if speaker and i2s else [18, 19, 20, 21])
    assert ("without Lamp 2: the speaker needs GPIO18" in caplog.text) == (speaker and i2s)


def test_the_table_builds_knob_steps_through_the_games(build):
    box = build(config("board = table"))
    box.turn(2)
    assert box.reads("Word Race")

"""An installation's steps, on mock wires."""

import sys
from contextlib import closing

import pytest

from firmware.card.signs import TROUBLE, Signs
from firmware.oled import bus
from firmware.pins import gpio
from firmware.sim.screen import MockScreen
from firmware.sim.wires import MockWires
from letterbox.config.config_file import read_config
from letterbox.picture.table import Content, TablePicture
from tests.helpers import spells
from tests.render.tv.sofa import shows

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only a Pi shows them")


@pytest.fixture
def wire(monkeypatch):
    def wire(board):
        wires = MockWires(read_config(f"board = {board}".encode()))
        monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
        monkeypatch.setattr(gpio, "pin_factory", lambda *_: wires.pins)
        monkeypatch.setattr(bus, "open_bus", lambda *_: wires.open_bus())
        return wires

    return wire


def pitches(signs, wires):
    heard, now = [], 0
    while now is not None:
        now = signs.sound(now)
        heard.append(wires.tone()[0])
    return [hz for hz in heard if hz]


@pytest.mark.parametrize("board", ["full", "table"])
def test_each_step_has_its_words_one_more_lamp_and_a_higher_note(wire, board, tmp_path):
    wires, notes = wire(board), []
    with closing(Signs(wires.config, tmp_path)) as signs:
        for step in (1, 2, 3, 4, TROUBLE):
            signs.show(step, f"Step {step} of 4", lambda: 0)
            assert spells(wires.panel.picture(), f"Step {step} of 4")
            assert len(wires.lamps()) == (step or 6)
            notes.append(pitches(signs, wires)[-1])
    assert notes[-1] < notes[0] < notes[1] < notes[2] < notes[3]
    assert (wires.lamps(), wires.tone()) == ((), (0, 0))
    assert not any(wires.pins._reservations.values())  # the box can have them all


def test_until_apt_has_brought_pillow_the_lamps_and_the_buzzer_tell(wire, tmp_path, monkeypatch):
    wires = wire("full")
    monkeypatch.setitem(sys.modules, "firmware.oled.notice", None)
    signs = Signs(wires.config, tmp_path)
    signs.show(2, "Step 2", lambda: 0)
    assert (wires.lamps(), bool(pitches(signs, wires))) == ((1, 2), True)


def test_the_television_build_has_them_on_its_screen(wire, tmp_path):
    screen = MockScreen(tmp_path)
    screen.plug_in()
    Signs(wire("television").config, tmp_path).show(2, "Step 2 of 4", lambda: 0)
    notice = TablePicture(content=Content("Letterbox", paragraph="Step 2 of 4"))
    assert shows(notice, screen.picture(), "Step 2 of 4")

"""The service's start: the glass that comes first, and what is kept from one boot to the next."""

import os
import subprocess
import sys

import pytest
import smbus2

from firmware import kept, places
from firmware.oled.greeting import glass, greet
from firmware.sim.panel import MockPanel
from letterbox.config import config_file
from letterbox.config.builds import BOARDS, Config, Display
from letterbox.errors import LetterboxError
from letterbox.render.oled.bitmap import bitmap_of, upside_down

CONFIG = 'board = "pocket"\n[seats]\nnames = [Zoë, Ben]\n'


@pytest.fixture
def readings(monkeypatch, tmp_path):
    """Of the config, by a service."""
    texts, read = [], config_file.read_config
    monkeypatch.setattr(config_file, "read_config", lambda *a: texts.append(a[0]) or read(*a))
    monkeypatch.setenv("CACHE_DIRECTORY", str(tmp_path))
    places.CARD_CONFIG.write_text(CONFIG, "utf-8")
    return texts


@pytest.mark.parametrize("board", BOARDS)
def test_a_config_is_read_once_and_stays_the_same(readings, board):
    places.CARD_CONFIG.write_text(f"board = {board}")
    first, second = places.load_config(None), places.load_config(None)
    assert (len(readings), second, list(second.pins())) == (1, first, list(first.pins()))


def test_a_changed_config_or_a_new_release_is_read_afresh(readings, monkeypatch):
    places.load_config(None)
    places.CARD_CONFIG.write_text(CONFIG.replace("Ben", "Tom"), "utf-8")
    assert places.load_config(None).seats.names == ("Zoë", "Tom")
    monkeypatch.setattr(kept, "__file__", "/opt/letterbox/releases/another/firmware/kept.py")
    places.load_config(None)
    assert len(readings) == 3


def test_a_mistake_is_never_hidden_by_what_was_kept(readings):
    places.load_config(None)
    places.CARD_CONFIG.write_text(CONFIG + "nmes = 3", "utf-8")
    for _ in range(2):
        with pytest.raises(LetterboxError, match="has no key"):
            places.load_config(None)


@pytest.mark.parametrize(
    "harm",
    [lambda data: b"", lambda data: data[:-9], lambda data: b"Bem".join(data.rsplit(b"Ben", 1))],
    ids=["empty", "cut short", "one bit"],
)
def test_a_damaged_answer_is_worked_out_again(readings, tmp_path, harm):
    right, file = places.load_config(None), tmp_path / "config.kept"
    file.write_bytes(harm(file.read_bytes()))
    assert [places.load_config(None) for _ in range(2)] == [right] * 2
    assert len(readings) == 2


def test_a_cache_that_cannot_be_written_costs_only_time(readings, monkeypatch):
    monkeypatch.setenv("CACHE_DIRECTORY", os.devnull)
    assert places.load_config(None).seats.names == ("Zoë", "Ben")


@pytest.fixture
def boot(monkeypatch, tmp_path):
    """Gives the panel of a box that has started so far."""
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")

    def start(display, plugged_in=True):
        chip = MockPanel(display)
        if not plugged_in:
            chip.unplug()
        monkeypatch.setattr(smbus2, "SMBus", lambda port: chip)
        greet(Config(display=display))
        return bitmap_of(chip.picture())

    return start


@pytest.mark.parametrize(
    "display", [Display(), Display("sh1106", 32), Display(reset=18)], ids=["64", "32", "reset"]
)
def test_a_glass_is_shown_that_is_the_same_either_way_up(boot, display):
    shown = boot(display)
    assert shown == glass(display.height) == upside_down(shown, display.height)
    assert shown.bit_count() > 100


def test_a_box_that_keeps_failing_does_not_hide_its_notice_again(boot):
    assert [bool(boot(Display())) for _ in range(2)] == [True, False]


def test_a_box_that_is_run_by_hand_leaves_the_services_panel_alone(boot, monkeypatch):
    monkeypatch.delenv("RUNTIME_DIRECTORY")
    assert not boot(Display())


def test_a_missing_panel_does_not_stop_the_start(boot):
    assert not boot(Display(), plugged_in=False)


SECOND_BOOT = """
import sys, pathlib, firmware.commands.run as run, firmware.oled.panel as panel
panel.set_up_commands("ssd1306", run.find_config(pathlib.Path(sys.argv[1])).config.display.height)
slow = "gpiozero", "letterbox.games", "tomllib", "charset_normalizer", "luma.oled"
print(*(name for name in slow if name in sys.modules), end=";")
import firmware.service
print(*(name for name in slow if name in sys.modules))
"""


def test_a_second_boot_loads_nothing_that_it_can_do_without(readings):
    command = [sys.executable, "-c", SECOND_BOOT, places.CARD_CONFIG]
    first, second = (subprocess.check_output(command, text=True) for _ in range(2))
    assert first.startswith("letterbox.games tomllib charset_normalizer luma.oled;")
    assert second == ";gpiozero letterbox.games\n"

"""What can be checked of the installed files and the guide with no root and no systemd."""

import re
import tomllib
from dataclasses import asdict
from pathlib import Path

import pytest

from letterbox.config.builds import Buttons, Config, board_of
from letterbox.config.config_file import read_config
from letterbox.config.pins import HEADER
from tools import wiring

CHECKOUT = Path(__file__).parents[2]
COMMENTED = (CHECKOUT / "systemd/config.toml").read_text()
UNCOMMENTED = re.sub(r"(?m)^#(?=\w)", "", COMMENTED)


@pytest.mark.parametrize("text", [COMMENTED, UNCOMMENTED], ids=["as written", "uncommented"])
def test_the_commented_config_reads_as_the_defaults(text):
    assert read_config(text.encode()) == Config()
    assert not read_config(text.encode()).panel.has_reset  # lamp 3 keeps its pin


def test_the_commented_config_shows_every_key_that_has_a_default():
    shown = tomllib.loads(UNCOMMENTED)
    sections = {name: keys for name, keys in asdict(Config()).items() if name != "board"}
    for section, keys in sections.items():
        assert set(shown[section]) >= {key for key, value in keys.items() if value is not None}


def test_the_wiring_pictures_and_pin_table_are_current():
    for path, text in wiring.documents(CHECKOUT / "docs").items():
        assert path.read_text("utf-8") == text, "run: python -m tools.wiring"


def test_every_header_pin_is_either_a_gpio_or_a_supply():
    assert sorted([*HEADER.values(), *wiring.SUPPLIES]) == list(range(1, 41))


@pytest.mark.parametrize("config", wiring.BUILDS.values())
def test_every_pin_in_use_has_its_wire(config):
    wired = [wire.pin for wire in wiring.wires(config) if wire.pin not in wiring.SUPPLIES]
    unwired = {7, 9} if config.display.interface == "spi" else set()  # CE1 and MISO
    used = {pin for _, pin in config.pins()} - unwired | set(board_of(config).switches)
    assert sorted(wired) == sorted(HEADER[pin] for pin in used)


def test_the_table_follows_the_config():
    assert "| READY button | GPIO21 | 40 |" in wiring.table(Config(buttons=Buttons(ready=21)))


@pytest.mark.parametrize("page", ["pocket", "table", "television"])
def test_a_build_needs_only_its_board(page):
    text = (CHECKOUT / f"docs/build/{page}.md").read_text()
    assert re.search(r"--board ([\w-]+)", text)[1] == page

"""A card is made a box once. Each test then boots its own copy of it, one guest at a time."""

import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.boot import images, machine, reader
from tests.boot.table import CONFIG, Table
from tests.boot.traffic import Traffic

# So that a test can change the config with no more than a restart of the service.
AS_FROM_A_SHELL = f"mv /boot/firmware/letterbox.toml {CONFIG}; rm /etc/letterbox/last-good.toml"


class Installed(NamedTuple):
    seconds: float  # from first power to the first menu
    traffic: Traffic  # of that boot
    fresh_card: Path  # as it then was
    card: Path


@pytest.fixture(scope="session")
def switched_on(tmp_path_factory):
    if not images.CACHE:
        pytest.skip("boots a guest under QEMU; tests/boot/run does it")
    return partial(machine.booted, clone=images.clone(tmp_path_factory.mktemp("clone") / "c.tar"))


@pytest.fixture(scope="session")
def installed(switched_on, tmp_path_factory):
    """From a card with no Imager settings, in a guest with no network."""
    folder = tmp_path_factory.mktemp("install")
    with switched_on(images.blank_card(), folder, prepare=reader.letterbox_card) as pi:
        began, table = time.monotonic(), Table(pi)
        assert table.reads("Installing, step")
        assert table.reads("Choose a game")
        seconds = time.monotonic() - began
        pi.settle()
        fresh_card = pi.keep_card(folder / "fresh.img")
        pi.run(AS_FROM_A_SHELL)
        made = Installed(seconds, pi.traffic, fresh_card, pi.keep_card(folder / "installed.img"))
    yield made
    made.fresh_card.unlink()
    made.card.unlink()


@pytest.fixture
def pi(switched_on, installed, tmp_path):
    with switched_on(installed.card, tmp_path) as guest:
        yield guest


@pytest.fixture
def table(pi):
    table = Table(pi)
    assert table.reads("Choose a game", "Anagrams")
    pi.settle()
    return table

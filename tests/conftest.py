import gc
import signal

import pytest
from hypothesis import HealthCheck, settings

from firmware import places
from firmware.cli import main
from letterbox.controls import READY
from tests.helpers import FULL_BUILD, THREE_BUTTONS, Box

# The same examples every time, and no verdict that depends on the computer's speed.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or the collector spends its time going through every module and test, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _away_from_any_real_box(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(places, "SYSTEM_CONFIG", tmp_path / "no-config.toml")
    monkeypatch.setattr(places, "CARD_CONFIG", tmp_path / "letterbox.toml")
    monkeypatch.setattr(places, "LAST_GOOD", tmp_path / "last-good.toml")
    monkeypatch.setattr(places, "SYSTEM_STATE", tmp_path / "no-state")
    for name in (
        *("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"),
        *("GPIOZERO_PIN_FACTORY", "CACHE_DIRECTORY", "RUNTIME_DIRECTORY"),
    ):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def _locks_let_go():
    """A test's boxes are never switched off, and their locks would use up the open files."""
    yield
    while Box.made:
        Box.made.pop().store.unlock()


@pytest.fixture
def build(tmp_path):
    """Makes a box on a config."""
    return lambda config=FULL_BUILD, wires=None: Box(config, tmp_path / "state", wires)


@pytest.fixture
def box(build):
    return build()


@pytest.fixture(params=[THREE_BUTTONS, FULL_BUILD], ids=["three buttons", "full build"])
def either_box(build, request):
    return build(request.param)


@pytest.fixture
def letterbox(capsys, monkeypatch):
    """Runs a command, and gives its exit status, output and errors."""
    monkeypatch.setattr(signal, "signal", lambda *_: None)  # pytest keeps its own handlers

    def run(*args):
        status = main([str(arg) for arg in args])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def playing(box):
    """A minute into a round of Anagrams, which seat 2 has solved."""
    box.start("anagrams")
    box.tap(READY, 2)
    box.wait(60_000)
    return box

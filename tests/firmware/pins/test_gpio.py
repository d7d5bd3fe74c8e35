import os
import subprocess
import sys
from importlib.util import find_spec
from types import ModuleType

import pytest

from firmware.pins import gpio
from letterbox.config.builds import Config
from letterbox.errors import LetterboxError
from tests.install.guest import CHECKOUT


@pytest.fixture
def devices(tmp_path, monkeypatch):
    """Each stand-in for a chip is a file that holds its label."""
    monkeypatch.setattr(gpio, "chip_label", lambda device: device.read_text())
    (tmp_path / "gpiochip0").write_text("gpio-brcmstb@107d508500")
    return tmp_path


@pytest.mark.parametrize(("number", "label"), [(15, "pinctrl-rp1"), (4, "pinctrl-bcm2711")])
def test_the_headers_chip_is_found_by_its_label(devices, number, label):
    (devices / f"gpiochip{number}").write_text(label)
    assert gpio.header_chip(None, devices) == number


def test_the_config_can_name_the_chip(devices):
    assert gpio.header_chip(0, devices) == 0
    with pytest.raises(gpio.NotYet, match="no /dev/gpiochip3"):
        gpio.header_chip(3, devices)
    with pytest.raises(gpio.NotYet, match=r"set gpio\.chip"):
        gpio.header_chip(None, devices)


def test_a_pin_that_is_taken_is_named(box, tmp_path):
    with pytest.raises(LetterboxError, match=r"cannot use GPIO17 .* stop whatever holds it"):
        type(box)(Config(), tmp_path / "other", box.wires)


def test_a_chip_that_we_may_not_open_is_not_called_missing(devices, monkeypatch):
    def refuse(device):
        raise PermissionError

    monkeypatch.setattr(gpio, "chip_label", refuse)
    with pytest.raises(gpio.NotYet, match="gpio group"):
        gpio.header_chip(None, devices)


@pytest.mark.parametrize(
    ("model", "cpuinfo", "expected"),
    [
        ("Raspberry Pi 5 Model B Rev 1.0\0", "", True),
        (None, "Revision\t: c03111\n", True),
        (None, "Revision\t: 000e\n", True),
        (None, "CPU revision\t: 4\nRevision\t: 0000\n", False),
        ("Hardkernel Odroid XU4\0", "Revision\t: 0100\n", False),
        (None, "model name\t: Xeon\n", False),
    ],
)
def test_a_pi_is_told_from_other_computers(tmp_path, model, cpuinfo, expected):
    (tmp_path / "proc/device-tree").mkdir(parents=True)
    (tmp_path / "proc/cpuinfo").write_text(cpuinfo)
    if model:
        (tmp_path / "proc/device-tree/model").write_text(model)
    assert gpio.is_a_pi(tmp_path) is expected


@pytest.mark.parametrize("lgpio", [None, ModuleType("lgpio")], ids=["missing", "empty"])
def test_without_lgpio_no_other_library_is_tried(monkeypatch, tmp_path, lgpio):
    monkeypatch.setenv("LG_WD", str(tmp_path))
    monkeypatch.setitem(sys.modules, "lgpio", lgpio)
    monkeypatch.setattr(gpio, "is_a_pi", lambda: True)
    monkeypatch.setattr(gpio, "header_chip", lambda chosen: 0)
    with pytest.raises(LetterboxError, match="lgpio is not installed"):
        gpio.pin_factory(None, "lgpio")


@pytest.fixture
def with_real_lgpio(tmp_path):
    """Runs Python in a process of its own, since importing lgpio cannot be undone."""
    if not find_spec("lgpio"):
        pytest.skip("lgpio is not installed")

    def run(script, **environment):
        environment["PYTHONPATH"] = str(CHECKOUT)
        start = "from firmware.pins import gpio\n"
        start += "gpio.is_a_pi = lambda: True; gpio.header_chip = int\n"
        return subprocess.run(
            [sys.executable, "-c", start + script],
            cwd=tmp_path,
            env=os.environ | environment,
            capture_output=True,
            text=True,
        )

    return run


def test_lgpio_neither_moves_us_nor_leaves_litter(with_real_lgpio, tmp_path):
    script = "import os\ntry: gpio.pin_factory(999, 'lgpio')\nfinally: print(os.getcwd())"
    done = with_real_lgpio(script, TMPDIR=str(tmp_path))
    assert "NotYet: cannot open /dev/gpiochip999" in done.stderr
    assert done.stdout == f"{tmp_path}\n"
    assert not list(tmp_path.iterdir())


def test_a_folder_that_lgpio_cannot_use_is_named(with_real_lgpio):
    done = with_real_lgpio("gpio.pin_factory(999, 'lgpio')", LG_WD="/proc")
    assert "LetterboxError: lgpio cannot write in /proc; unset LG_WD" in done.stderr


def test_our_factory_is_gpiozeros_own_but_on_the_chip_that_we_chose(with_real_lgpio, tmp_path):
    script = """
import lgpio, gpiozero.pins.local
lgpio.gpiochip_open = lambda chip: f"handle of {chip}"
gpiozero.pins.local.get_pi_revision = lambda: 0xD04170  # a Pi 5
ours = gpio.pin_factory(15, "lgpio")
print(ours.chip, ours._handle, vars(ours).keys() == vars(type(ours)()).keys())
"""
    done = with_real_lgpio(script, LG_WD=str(tmp_path))
    assert done.stdout == "15 handle of 15 True\n", done.stderr

"""Finding the Pi's pins. The pin factory is named, never left to gpiozero's silent fall-back."""

import atexit
import logging
import os
import re
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from letterbox.errors import LetterboxError

log = logging.getLogger(__name__)

HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2")
_GET_CHIP_INFO = 0x8044B401  # GPIO_GET_CHIPINFO_IOCTL: name[32], label[32], lines
_REVISION = re.compile(rb"^Revision\s*:\s*0*[1-9a-f]", re.MULTILINE)


class NotYet(LetterboxError):
    """A device that is missing now, but may be about to appear."""


def wait_for(find: Callable[[], Any], seconds: int) -> Any:
    """Early in a boot a chip, or the right to use it, may not be there yet."""
    for attempt in range(seconds * 4):
        try:
            return find()
        except NotYet as why:
            if attempt == 8:
                log.warning("%s (waiting %d s for it)", why, seconds)
            time.sleep(0.25)
    return find()


def on_mock_pins() -> bool:
    return os.environ.get("GPIOZERO_PIN_FACTORY", "").lower() == "mock"


def is_a_pi(root: Path = Path("/")) -> bool:
    """The device tree decides, if there is one. Other ARM boards give a revision too, but 0."""
    with suppress(OSError):
        return b"Raspberry Pi" in (root / "proc/device-tree/model").read_bytes()
    with suppress(OSError):
        return bool(_REVISION.search((root / "proc/cpuinfo").read_bytes()))
    return False


def chip_label(device: Path) -> str:
    import fcntl

    with device.open("r+b", buffering=0) as chip:
        info = fcntl.ioctl(chip, _GET_CHIP_INFO, bytes(68))
    return info[32:64].partition(b"\0")[0].decode(errors="replace")


def header_chip(chosen: int | None, devices: Path = Path("/dev")) -> int:
    """The number of the header's GPIO chip, which on a Pi 5 changes with the kernel."""
    denied = False
    for device in sorted(devices.glob(f"gpiochip{'[0-9]*' if chosen is None else chosen}")):
        try:
            if chip_label(device).startswith(HEADER_LABELS) or chosen is not None:
                return int(device.name.removeprefix("gpiochip"))
        except OSError as error:
            denied |= isinstance(error, PermissionError)
    if denied:
        raise NotYet("no permission to use the GPIO chip; add this user to the gpio group")
    if chosen is not None:
        raise NotYet(
            f"there is no /dev/gpiochip{chosen}; correct or remove gpio.chip in the config"
        )
    raise NotYet("the header's GPIO chip was not found; set gpio.chip in the config")


def pin_factory(chip: int | None, library: str = "periphery") -> Any:
    if on_mock_pins():
        from gpiozero import Device
        from gpiozero.pins.mock import MockPWMPin

        Device.ensure_pin_factory()
        Device.pin_factory.pin_class = MockPWMPin  # plain mock pins cannot sound a tone
        return Device.pin_factory
    if not is_a_pi():
        raise LetterboxError(
            "this is not a Raspberry Pi, so there are no pins to run on; try 'letterbox sim'"
        )
    if library == "lgpio":
        return _lgpio_factory(header_chip(chip))
    from firmware.pins.kernel_pins import KernelPins

    return KernelPins(f"/dev/gpiochip{header_chip(chip)}")


def _import_lgpio() -> Any:
    """Importing lgpio moves the process to $LG_WD, and makes a FIFO there."""
    if "LG_WD" not in os.environ:  # it would use the working directory, which may be read-only
        os.environ["LG_WD"] = tempfile.mkdtemp(prefix="letterbox-")
        atexit.register(shutil.rmtree, os.environ["LG_WD"], ignore_errors=True)
    here = Path.cwd()
    try:
        import lgpio
    except ImportError:
        lgpio = None
    except OSError:
        raise LetterboxError(
            f"lgpio cannot write in {os.environ['LG_WD']}; unset LG_WD, or name a folder of yours"
        ) from None
    finally:
        with suppress(OSError):
            os.chdir(here)  # or a relative --state-dir would be lost
    if not hasattr(lgpio, "gpiochip_open"):  # PyPI also has an empty release
        raise LetterboxError("lgpio is not installed; run 'sudo ./setup.sh'")
    return lgpio


def _lgpio_factory(chip: int) -> Any:
    lgpio = _import_lgpio()
    from gpiozero.pins.lgpio import LGPIOFactory, LGPIOPin
    from gpiozero.pins.local import LocalPiFactory

    # gpiozero 2.0.1 ignores `chip=`, so its constructor is passed over.
    factory = LGPIOFactory.__new__(LGPIOFactory)
    LocalPiFactory.__init__(factory)
    try:
        factory._handle = lgpio.gpiochip_open(chip)
    except lgpio.error as error:
        raise NotYet(f"cannot open /dev/gpiochip{chip} ({error}); run 'letterbox doctor'") from None
    factory._chip, factory.pin_class = chip, LGPIOPin
    return factory

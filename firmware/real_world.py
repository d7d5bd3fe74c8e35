"""The daemon's world on a Pi: the cheapest pins that will serve this build."""

import logging
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from firmware.daemon import World
from firmware.oled.bus import open_bus
from firmware.pins import gpio, pwm
from letterbox.config.builds import Config

log = logging.getLogger(__name__)

CHIP_SECONDS = 30
PWM_SECONDS = 10


def real_world(config: Config) -> tuple[World, str]:
    """With what its pins are on, in words."""
    pins = wait_for(partial(gpio.pin_factory, config.gpio.chip, config.gpio.library), CHIP_SECONDS)
    tone_pins = hardware = None
    if needs_tones(config) and not gpio.on_mock_pins():
        hardware = _hardware_pwm(config.buzzer.pin)
        tone_pins = hardware or gpio.pin_factory(config.gpio.chip, "lgpio")
    root = Path("/") if sys.platform == "linux" else None
    world = World(pins, partial(open_bus, config.panel, pins), tone_pins=tone_pins, root=root)
    return world, "mock pins" if gpio.on_mock_pins() else in_words(config, bool(hardware))


def needs_tones(config: Config) -> bool:
    """From other pins than the buttons', which cannot make one."""
    return config.buzzer.type == "passive" and config.gpio.library != "lgpio"


def in_words(config: Config, hardware_pwm: bool) -> str:
    if config.gpio.library == "lgpio":
        return "lgpio, as the config asks"
    tones = f", and {'hardware PWM' if hardware_pwm else 'lgpio'} for the buzzer"
    return "the kernel's edge events" + tones * needs_tones(config)


def wait_for(find: Callable[[], Any], seconds: int) -> Any:
    """Early in a boot a chip, or the right to use it, may not be there yet."""
    for attempt in range(seconds * 4):
        try:
            return find()
        except gpio.NotYet as why:
            if attempt == 8:
                log.warning("%s (waiting %d s for it)", why, seconds)
            time.sleep(0.25)
    return find()


def _hardware_pwm(pin: int) -> Any:
    from firmware.pins.pwm_pins import PwmPins

    try:
        return wait_for(lambda: (channel := pwm.channel_of(pin)) and PwmPins(channel), PWM_SECONDS)
    except gpio.NotYet as why:
        log.warning("the buzzer is on lgpio: %s", why)
        return None

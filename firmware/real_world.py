"""The daemon's world on a Pi: the cheapest pins that will serve this build."""

import sys
from functools import partial
from pathlib import Path

from firmware.daemon import World
from firmware.oled.bus import open_bus
from firmware.pins import gpio, pwm
from letterbox.config.builds import Config

CHIP_SECONDS = 30


def real_world(config: Config) -> tuple[World, str]:
    """With what its pins are on, in words."""
    pins = gpio.wait_for(
        partial(gpio.pin_factory, config.gpio.chip, config.gpio.library), CHIP_SECONDS
    )
    tone_pins, hardware = pwm.tone_pins(config)
    root = Path("/") if sys.platform == "linux" else None
    world = World(pins, partial(open_bus, config.panel, pins), tone_pins=tone_pins, root=root)
    return world, "mock pins" if gpio.on_mock_pins() else in_words(config, hardware)


def in_words(config: Config, hardware_pwm: bool) -> str:
    if config.gpio.library == "lgpio":
        return "lgpio, as the config asks"
    tones = f", and {'hardware PWM' if hardware_pwm else 'lgpio'} for the buzzer"
    return "the kernel's edge events" + tones * pwm.needs_tones(config)

"""Every check that needs nobody at the box, in order."""

from collections.abc import Iterator
from pathlib import Path

from firmware import places
from firmware.doctor import hardware, sound, system
from firmware.doctor.finding import Finding, fail, ok
from firmware.doctor.machine import Machine
from firmware.pins import gpio
from letterbox.config.builds import Config
from letterbox.config.config_file import BadConfig
from letterbox.errors import LetterboxError


def read_config(named: Path | None) -> tuple[Config, Finding]:
    """If the file is bad, the other checks go on with the defaults."""
    try:
        config, path, mistake, _ = places.find_config(named)
    except LetterboxError as why:
        guess = Config(display=why.display) if isinstance(why, BadConfig) else Config()
        return guess, fail("config", str(why))
    if mistake:
        return config, fail("config", f"{mistake}. Until then the box plays on {path}")
    wins = path == places.CARD_CONFIG and places.SYSTEM_CONFIG.exists()
    over = f", and wins over {places.SYSTEM_CONFIG}" * wins
    return config, ok("config", f"{path} is sound{over}" if path else "none, so the defaults")


def examine(machine: Machine, config: Config, state: Path, aloud: bool) -> Iterator[Finding]:
    if not gpio.is_a_pi(machine.root):
        yield fail("computer", "this is not a Raspberry Pi; try 'letterbox sim'")
        return
    yield hardware.chip(machine, config)
    yield from hardware.pins(machine, config)
    if config.display.fitted:
        yield from hardware.display(machine, config)
    if config.tv.enabled:
        yield hardware.television(machine, config)
    if config.speaker.enabled:
        yield from sound.speaker(machine, config, aloud)
    yield hardware.power(machine)
    yield system.groups(machine, config)
    yield system.state(machine, state)
    yield system.service(machine)
    yield system.switching_off(machine)

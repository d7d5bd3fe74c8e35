import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from firmware import places
from firmware.commands import flags
from firmware.doctor import hardware, sound, system, wiring
from firmware.doctor.finding import Finding, Verdict, fail, ok
from firmware.doctor.machine import Machine
from firmware.pins import gpio
from letterbox.config.builds import Config
from letterbox.config.config_file import BadConfig
from letterbox.errors import LetterboxError


def add_arguments(parser: ArgumentParser) -> None:
    flags.add_places(parser)


def main(args: Namespace) -> int:
    failures = 0
    for finding in examine(Machine(), args):
        print(finding, flush=True)
        failures += finding.verdict is Verdict.FAIL
    print(f"\n{failures} to put right." if failures else "\nNothing to put right.")
    return 1 if failures else 0


def examine(machine: Machine, args: Namespace) -> Iterator[Finding]:
    config, of_config = _read_config(args)
    yield of_config
    if not gpio.is_a_pi(machine.root):
        yield fail("computer", "this is not a Raspberry Pi; try 'letterbox sim'")
        return
    of_chip = hardware.chip(machine, config)
    yield of_chip
    yield from hardware.pins(machine, config)
    if config.display.fitted:
        yield from hardware.display(machine, config)
    if config.tv.enabled:
        yield hardware.television(machine, config)
    if config.speaker.enabled:
        yield from sound.speaker(machine, config)
    yield hardware.power(machine)
    yield system.groups(machine, config)
    yield system.state(machine, args.state_dir or places.SYSTEM_STATE)
    yield system.service(machine)
    yield system.switching_off(machine)
    # A guess at the pins could drive one that is wired as a button.
    if of_config.verdict is of_chip.verdict is Verdict.OK and _at_a_terminal():
        yield from wiring.offer(machine, config)


def _read_config(args: Namespace) -> tuple[Config, Finding]:
    """If the file is bad, the other checks go on with the defaults."""
    try:
        config, path, mistake = places.find_config(args.config)
    except LetterboxError as why:
        guess = Config(display=why.display) if isinstance(why, BadConfig) else Config()
        return guess, fail("config", str(why))
    if mistake:
        return config, fail("config", f"{mistake}. Until then the box plays on {path}")
    wins = path == places.CARD_CONFIG and places.SYSTEM_CONFIG.exists()
    over = f", and wins over {places.SYSTEM_CONFIG}" * wins
    return config, ok("config", f"{path} is sound{over}" if path else "none, so the defaults")


def _at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from firmware import places
from firmware.commands import flags
from firmware.doctor import wiring
from firmware.doctor.examination import examine, read_config
from firmware.doctor.finding import Finding, Verdict
from firmware.doctor.machine import Machine


def add_arguments(parser: ArgumentParser) -> None:
    flags.add_places(parser)


def main(args: Namespace) -> int:
    failures = 0
    for finding in _findings(Machine(), args):
        print(finding, flush=True)
        failures += finding.verdict is Verdict.FAIL
    print(f"\n{failures} to put right." if failures else "\nNothing to put right.")
    return 1 if failures else 0


def _findings(machine: Machine, args: Namespace) -> Iterator[Finding]:
    config, of_config = read_config(args.config)
    yield of_config
    has_pins = False
    for finding in examine(machine, config, args.state_dir or places.SYSTEM_STATE, aloud=True):
        has_pins |= (finding.subject, finding.verdict) == ("GPIO", Verdict.OK)
        yield finding
    # A guess at the pins could drive one that is wired as a button.
    if of_config.verdict is Verdict.OK and has_pins and _at_a_terminal():
        yield from wiring.offer(machine, config)


def _at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()

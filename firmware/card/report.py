"""What a maker with no login would want to know, for the card's log. The journal does not last."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from firmware.card.log import Log
from firmware.doctor.examination import examine, read_config
from firmware.doctor.finding import Verdict
from firmware.doctor.machine import SERVICE, Machine
from firmware.storage.disk import as_its_owner, read_at_most
from firmware.storage.faults import LONGEST
from firmware.storage.layout import Layout

MOST_FAULTS, MOST_LINES = 3, 40


def report(machine: Machine, state: Path, log: Log) -> None:
    """The service's state is left out: it keeps changing while it fails, and its words say more."""
    config, of_config = read_config(None)
    found = [of_config, *examine(machine, config, state, aloud=False)]
    found = [finding for finding in found if finding.subject != "service"]
    failures = sum(finding.verdict is Verdict.FAIL for finding in found)
    summary = f"{failures or 'Nothing'} to put right."
    log.add_if_changed("The doctor's findings", _with_no_login([*map(str, found), summary]))
    log.add_new("The latest faults in play", list(_faults(state)))
    said = _journal(machine, f"--identifier={SERVICE}") + _journal(machine, "--priority=warning")
    log.add_new("What the box has said", _with_no_login(said))


def _with_no_login(lines: list[str]) -> list[str]:
    return [line.replace("'sudo ./setup.sh'", "'letterbox card'") for line in lines]


def _faults(state: Path) -> Iterator[str]:
    with suppress(OSError), as_its_owner(state):
        files = sorted(Layout(state).faults.glob("*.txt"), key=lambda file: file.stat().st_mtime_ns)
        for file in files[-MOST_FAULTS:]:
            yield read_at_most(file, 2 * LONGEST).decode(errors="replace").rstrip()


def _journal(machine: Machine, which: str) -> list[str]:
    options = "--quiet", "--boot", "--output=cat", f"--lines={MOST_LINES}"
    said = machine.run("journalctl", f"--unit={SERVICE}", which, *options) or ""
    return [line.removeprefix(f"{SERVICE}: ") for line in said.splitlines()]

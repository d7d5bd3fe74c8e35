"""All that the doctor can see of the Pi: its files, its commands and its I2C bus."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path

SERVICE = "letterbox"  # the unit, and its user
PATIENCE_SECONDS = 30
COMMAND, NO_OPERATION = 0x00, 0xE3


class Machine:
    def __init__(self, root: Path = Path("/")) -> None:
        self.root = root

    @property
    def as_root(self) -> bool:
        return os.geteuid() == 0

    def read(self, name: str | Path) -> bytes:
        """Empty if the file is missing or cannot be read."""
        try:
            return (self.root / name).read_bytes()
        except OSError:
            return b""

    def lines(self, name: str | Path) -> list[str]:
        return self.read(name).decode(errors="replace").splitlines()

    def run(self, *command: str) -> str | None:
        """What a command prints, or None if it is missing or fails."""
        try:
            done = subprocess.run(
                command, capture_output=True, text=True, check=True, timeout=PATIENCE_SECONDS
            )
        except (OSError, subprocess.SubprocessError):
            return None
        return done.stdout.strip()

    def service(self) -> dict[str, str]:
        """systemd's facts about the service; empty without systemd."""
        facts = "LoadState,UnitFileState,ActiveState,SubState,Result,StatusText"
        shown = self.run("systemctl", "show", f"--property={facts}", SERVICE) or ""
        return dict(line.partition("=")[::2] for line in shown.splitlines())

    def panels(self, bus: int, addresses: tuple[int, ...]) -> dict[int, int | None]:
        """The addresses that answer, each with its status byte if it gives one.

        The question is a command that does nothing, so a running box is not disturbed.
        """
        from smbus2 import SMBus

        found: dict[int, int | None] = {}
        with SMBus(bus) as i2c:
            for address in addresses:
                with suppress(OSError):
                    i2c.write_i2c_block_data(address, COMMAND, [NO_OPERATION])
                    found[address] = None
                    found[address] = i2c.read_byte(address)
        return found

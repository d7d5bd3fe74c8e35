"""How much memory this process holds. Linux only."""

from pathlib import Path


def resident_kb() -> int:
    return int(Path("/proc/self/status").read_text().partition("VmRSS:")[2].split()[0])

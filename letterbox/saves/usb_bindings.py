"""What the box remembers of USB buttons."""

from typing import NamedTuple


class Device(NamedTuple):
    model: str  # its maker's number, its own, and its name
    port: str  # which tells two of one model apart


class Binding(NamedTuple):
    """One key's job."""

    device: Device
    code: int  # the kernel's; an axis has two of ours
    button: str  # as the box names it: "READY", or "Seat 3"

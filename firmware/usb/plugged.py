"""What is plugged in, as sysfs tells it, so that no device is opened just to be recognised."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from letterbox.saves.usb_bindings import Device

BUZZ_FIRST_CODE, BUZZ_KEYS = 0x2C0, 5  # to a handset


def plugged_in(root: Path) -> dict[str, Device]:
    """By the name of each one's node in /dev/input."""
    found = {}
    for folder in sorted(root.glob("sys/class/input/event*/device")):
        with suppress(OSError):
            vendor, product, name, *port = (
                (folder / fact).read_text(errors="replace").strip()
                for fact in ("id/vendor", "id/product", "name", "phys", "uniq")
            )
            found[folder.parent.name] = Device(f"{vendor}:{product} {name}", " ".join(port).strip())
    return found


def recognised(
    plugged: Mapping[str, Device], known: Collection[Device], before: Mapping[str, Device]
) -> dict[str, Device]:
    """Each known device where it was set up, or else one of its model in another socket."""
    found = {node: device for node, device in plugged.items() if device in known}
    for node in sorted(plugged.keys() - found.keys(), key=lambda node: (node not in before, node)):
        absent = [d for d in known if d.model == plugged[node].model and d not in found.values()]
        if absent:
            found[node] = before[node] if before.get(node) in absent else absent[0]
    return found


def light_handsets(root: Path, node: str, codes: Collection[int]) -> None:
    """Light each Buzz handset that has one of these keys. Other devices have no such lamps."""
    lit = {(code - BUZZ_FIRST_CODE) // BUZZ_KEYS + 1 for code in codes}
    for lamp in root.glob(f"sys/class/input/{node}/device/device/leds/*::buzz[1-4]"):
        with suppress(OSError):
            (lamp / "brightness").write_text(str(int(int(lamp.name[-1]) in lit)))

"""A stand-in for a screen on HDMI: the kernel's files for it, in a folder."""

import shutil
from pathlib import Path

from PIL import Image

from firmware.tv.geometry import DEVICE, FACTS

ORDERS = {16: "BGR;16", 24: "BGR", 32: "BGRX"}  # Pillow's names


class MockScreen:
    def __init__(self, root: Path) -> None:
        self.root, self.device = root, root / DEVICE
        self.size, self.bits, self.stride = (0, 0), 0, 0

    def plug_in(self, size: tuple[int, int] = (1280, 720), bits: int = 16, slack: int = 0) -> None:
        """`slack` is the bytes that a row has beyond its pixels."""
        self.size, self.bits, self.stride = size, bits, size[0] * bits // 8 + slack
        self.device.parent.mkdir(parents=True, exist_ok=True)
        (draft := self.device.with_suffix(".new")).write_bytes(bytes(self.stride * size[1]))
        draft.replace(self.device)
        (facts := self.root / FACTS).mkdir(parents=True, exist_ok=True)
        mode = f"U:{size[0]}x{size[1]}p-0"
        for name, fact in ("stride", self.stride), ("bits_per_pixel", bits), ("modes", mode):
            (facts / name).write_text(f"{fact}\n")

    def unplug(self) -> None:
        shutil.rmtree(self.root / FACTS)
        self.device.unlink()

    def picture(self) -> Image.Image:
        pixels = self.device.read_bytes()
        return Image.frombytes("RGB", self.size, pixels, "raw", ORDERS[self.bits], self.stride)

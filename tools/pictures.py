"""What the two galleries share."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from firmware.sim.rig import Rig
from letterbox.config.builds import Config

FRAME_MS = 70


@contextmanager
def scratch_rig(config: Config) -> Iterator[Rig]:
    with tempfile.TemporaryDirectory() as folder:
        rig = Rig(config, Path(folder))
        yield rig
        rig.daemon.close()


def save_animation(frames: list[Image.Image], path: Path) -> None:
    samples = frames[::20]
    strip = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for number, frame in enumerate(samples):
        strip.paste(frame, (0, frame.height * number))
    # One palette for all, so that the file holds only what changes from frame to frame.
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)

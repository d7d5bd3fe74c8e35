"""The television's yardstick: the same pictures, redrawn and sent whole 30 times a second.

It takes the place of the television's process, and keeps the same images between frames.
"""

import os
import sys
from pathlib import Path

import pygame

from firmware.clock import monotonic_ms
from firmware.tv.framebuffer import Framebuffer
from firmware.tv.geometry import geometry
from firmware.tv.link import Receiver
from letterbox.picture.table import TablePicture
from letterbox.render.tv.painter import Painter


def main(root: Path) -> None:
    found = geometry(root)
    assert found
    screen, clock, receiver = Framebuffer(root, found), pygame.time.Clock(), Receiver()
    painter, picture = Painter(screen.size), TablePicture()
    os.set_blocking(sys.stdin.fileno(), False)
    while (more := sys.stdin.buffer.read()) != b"":
        picture = receiver.newest(more or b"") or picture
        painter.paint(picture, monotonic_ms())
        screen.send(painter.canvas, painter.redraw([painter.canvas.get_rect()]))
        clock.tick(30)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

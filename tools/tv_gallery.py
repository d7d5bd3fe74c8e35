"""Redraw the docs' pictures of the television from the real code: a gallery and an animation."""

import argparse
from pathlib import Path

import pygame
from PIL import Image

from firmware.sim.rig import Rig
from letterbox.config.builds import Config, Seats
from letterbox.controls import READY, TIME, Button
from letterbox.render.tv.painter import Painter
from tools.pictures import FRAME_MS, save_animation, scratch_rig
from tools.tour import tour

FAMILY = ("Nana", "Tom", "Priya", "Chloé")
CROWD = (
    *("Great-Aunt Wilhelmina", "Christopher", "Christabel", "Éugénie-Claire", "Bartholomew"),
    *("Oluwadamilola", "Alexandrina", "Nguyễn Thị Minh", "Maximilian", "Grandpa Fitzwilliam"),
    *("Ægir Þórsson", "Anastasia"),
)
STOPS = {
    FAMILY: (
        *("games 1", "coaching", "prepare", "Ready!", "one has solved", "paused"),
        *("the last seconds", "reckoning", "the round", "counters pass", "the result", "V: study"),
        *("spelling colour", "colour 1", "box: 5 letters", "ghost: a turn", "timer: a bank"),
        *("tenths", "byo-yomi", "the times", "a first win"),
    ),
    CROWD: ("box: 9 letters", "12 seats: the round", "a tie"),
}
TILE, COLUMNS, MARGIN = (640, 360), 3, 10


def shot(painter: Painter, rig: Rig) -> Image.Image:
    painter.paint(*rig.look())
    canvas = painter.canvas
    return Image.frombytes("RGB", canvas.get_size(), pygame.image.tostring(canvas, "RGB"))


def contact_sheet() -> Image.Image:
    tiles = []
    for names, wanted in STOPS.items():
        with scratch_rig(Config(seats=Seats(names))) as rig:
            rig.busy.clear()
            for stop in tour(rig):
                if stop in wanted:
                    tiles.append(shot(Painter((1280, 720)), rig).reduce(2))
    across, down = (side + MARGIN for side in TILE)
    size = COLUMNS * across + MARGIN, -(-len(tiles) // COLUMNS) * down + MARGIN
    sheet = Image.new("RGB", size, "white")
    for at, tile in enumerate(tiles):
        sheet.paste(tile, (MARGIN + at % COLUMNS * across, MARGIN + at // COLUMNS * down))
    return sheet.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)


def animation() -> list[Image.Image]:
    """A round of Anagrams, with most of its minute left out, and a win."""
    frames, painter = [], Painter((854, 480))
    with scratch_rig(Config(seats=Seats(FAMILY))) as rig:

        def film(ms: int, *presses: Button) -> None:
            rig.tap(*presses)
            for _ in range(ms // FRAME_MS):
                frames.append(shot(painter, rig))
                rig.wait(FRAME_MS)

        rig.start("anagrams", "players=2 minutes=1 director=box letters=6")
        film(2500, READY)
        opening = len(frames)
        rig.wait(13_000)
        film(1000)
        film(1500, 2)
        rig.wait(38_000)
        film(4000)
        film(1500)
        rig.tap(READY, TIME)
        film(1200)
        film(6200, READY)
    return (
        frames[opening:] + frames[:opening]
    )  # it loops, and the first frame may be all that shows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("docs/pictures"))
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    contact_sheet().save(out / "tv.png", optimize=True)
    save_animation(animation(), out / "tv.gif")


if __name__ == "__main__":
    main()

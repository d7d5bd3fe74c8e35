"""The last resort when drawing fails: small text, by none of the usual layout."""

from contextlib import suppress

from letterbox.games.glass import clock_face, sand_left
from letterbox.picture.light import Light
from letterbox.picture.table import Sand, TablePicture
from letterbox.render.oled.bitmap import Bitmap, block, upside_down
from letterbox.render.oled.font import SMALL
from letterbox.render.oled.shape import CAPTION_BASELINE, ROW, WIDTH

HEADING = "Fault in drawing"


def plainly(picture: TablePicture, height: int, now: int) -> Bitmap:
    """Enough to play on by, or to find the menu. Whatever fails here too is left out."""
    bitmap = 0
    if picture.light is not Light.BLANK:
        with suppress(Exception):
            bitmap = SMALL.ink(HEADING, 0, CAPTION_BASELINE)
            for row, text in enumerate(_rows(picture, height, now), 1):
                bitmap |= SMALL.ink(SMALL.shortened(text, WIDTH), 0, CAPTION_BASELINE + row * ROW)
    bitmap &= block(0, 0, WIDTH, height)
    return upside_down(bitmap, height) if picture.upside_down else bitmap


def _rows(picture: TablePicture, height: int, now: int) -> list[str]:
    content, clock = picture.content, picture.content.clock
    time = ""
    if clock:
        time = sand_left(clock.left(now)) if isinstance(clock, Sand) else clock_face(clock.run(now))
    large = " ".join(map(str, [*content.lines, time])).strip()
    hints = [f"{key} {hint}" for key, hint in zip("RTM", picture.hints, strict=True) if hint]
    return [str(content.caption), large, *hints] if height > 32 else [large, "  ".join(hints)]

"""The OLED's view of the table, as text. With the time, it fixes every pixel."""

from dataclasses import dataclass
from typing import NamedTuple

from letterbox.games.glass import clock_face, sand_left
from letterbox.games.scene import Change, Score, TimeLeft, TimeUsed
from letterbox.screens.picture import Light, Passing, Sand, TablePicture, Watch

__all__ = ["Cell", "Light", "Passing", "Sand", "View", "Watch", "view_of"]


class Cell(NamedTuple):
    """One seat's place on the board."""

    seat: int
    name: str
    value: str


@dataclass(frozen=True)
class View:
    caption: str = ""
    lines: tuple[str, ...] = ()
    note: str = ""
    paragraph: str = ""  # small text, under one line or none
    board: tuple[Cell, ...] = ()
    passing: Passing | None = None
    sand: Sand | None = None
    watch: Watch | None = None
    digits: bool = True
    hints: tuple[str, str, str] = ("", "", "")  # READY, TIME, MENU
    place: tuple[int, int] | None = None  # in a list: this one, from 0, of so many
    alert: bool = False  # the caption is a warning
    border: bool = False
    light: Light = Light.FULL
    upside_down: bool = False

    def time_shown(self, now: int) -> str:
        if self.watch:
            return clock_face(self.watch.run(now))
        return sand_left(self.sand.left(now)) if self.sand and self.digits else ""


def view_of(picture: TablePicture) -> View:
    content, clock = picture.content, picture.content.clock
    return View(
        caption=picture.alert or picture.said or content.caption,
        lines=content.lines,
        note=content.note,
        paragraph=content.paragraph,
        board=tuple(Cell(seat, name, _spelt(score)) for seat, name, score in content.board),
        passing=picture.passing,
        sand=clock if isinstance(clock, Sand) else None,
        watch=clock if isinstance(clock, Watch) else None,
        digits=picture.digits,
        hints=picture.hints,
        place=content.place,
        alert=bool(picture.alert),
        border=content.border,
        light=picture.light,
        upside_down=picture.upside_down,
    )


def _spelt(score: Score) -> str:
    match score:
        case Change(by):
            return f"{by:+}" if by else "0"
        case TimeUsed(ms):
            return clock_face(ms)
        case TimeLeft(ms):
            return sand_left(ms)
    return str(score)

"""The OLED's view of the table, as text. With the time, it fixes every pixel."""

from letterbox.frozen import frozen
from letterbox.games.glass import clock_face, sand_left
from letterbox.picture.light import Light
from letterbox.picture.scores import Cell, cells_of
from letterbox.picture.table import Content, Passing, Rack, Sand, SeatClock, TablePicture, Watch
from letterbox.render.oled.font import ELLIPSIS, SMALL
from letterbox.render.oled.shape import SCROLL_BAR, WIDTH

MOST_SPELT = 8  # letters


@frozen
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
    alert: bool = False  # the caption stands out: a warning, or an honour
    border: bool = False
    light: Light = Light.FULL
    upside_down: bool = False
    detail: str = ""  # under the note
    sketch: str = ""  # beside the paragraph
    call: str = ""  # hides all the rest
    inverse: bool = False  # dark on a lit panel
    large_print: bool = False
    names: tuple[str, ...] = ()  # of the seats, to be kept apart when shortened
    said: bool = False  # the caption tells what has just been done, so it matters more than a note
    clocks: tuple[SeatClock, ...] = ()  # both players', in place of the glass
    rack: Rack | None = None
    # For a page that the panel shows in parts
    title: str = ""  # its own caption
    since: int = 0
    winners: tuple[int, ...] = ()
    honour: str = ""
    standings: tuple[Cell, ...] = ()
    columns: tuple[str, ...] = ()

    @property
    def in_parts(self) -> bool:
        """Whether it may be too much for a panel."""
        follows = self.honour or self.standings or self.large_print
        return bool(self.paragraph or self.board or (self.note and self.rack) or follows)

    def time_shown(self, now: int) -> str:
        for each in self.clocks:
            if each.playing:
                return each.shown(now)
        if self.watch:
            return clock_face(self.watch.run(now))
        digits = self.digits or self.board  # which leaves no room for the glass
        return sand_left(self.sand.left(now)) if self.sand and digits else ""


def view_of(picture: TablePicture) -> View:
    content, clock = picture.content, picture.content.clock
    names = tuple(seat.name for seat in picture.game.seats) if picture.game else ()
    # For a moment after a move, the large name is that of the person whom it concerned.
    named = len(content.lines) == 1 and not content.cards
    renamed = picture.about and named and not (content.clocks or content.rack or content.by_turn)
    return View(
        caption=picture.alert or picture.said or content.caption,
        lines=(picture.about,) if renamed else _lines(content),
        note="" if renamed else _note(content),
        paragraph=content.paragraph,
        board=cells_of(content.board),
        columns=content.columns,
        honour=content.honour,
        standings=cells_of(content.standings),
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
        detail="" if renamed else content.detail,
        sketch=content.sketch,
        call=picture.call.words if picture.call else "",
        inverse=picture.call.lit if picture.call else picture.last_seconds,
        large_print=picture.large_print,
        names=names,
        said=bool(picture.said),
        clocks=() if content.board and picture.large_print else content.clocks,
        rack=content.rack,
        title=content.caption,
        since=picture.since,
        winners=content.winners,
    )


def _lines(content: Content) -> tuple[str, ...]:
    """Of what is being spelt, the end matters most."""
    if not content.growing or len(content.lines[0]) <= MOST_SPELT:
        return content.lines
    return ELLIPSIS + content.lines[0][1 - MOST_SPELT :], *content.lines[1:]


def _note(content: Content) -> str:
    note, room = content.note, WIDTH - SCROLL_BAR * bool(content.place)
    for shorter in content.shorter:
        if SMALL.measure(note).width <= room:
            break
        note = shorter
    return note

"""Where everything goes.

game's name | cards, if the box has dealt any
            | the page on top     | seats
glass       | what was just done  |
READY         TIME                  MENU
"""

from typing import NamedTuple

from letterbox.controls import Control
from letterbox.frozen import replace
from letterbox.games.glass import SECOND, clock_face, sand_left
from letterbox.games.scene import Figures
from letterbox.picture import figures
from letterbox.picture.inks import CONTROLS, CREAM, GOLD, PLATE, RED, SOFT
from letterbox.picture.table import Content, Rack, Sand, TablePicture, Watch
from letterbox.render.tv import rack, stage
from letterbox.render.tv.cards import deal, height_for
from letterbox.render.tv.laid import Flight, draw_laid
from letterbox.render.tv.payments import Paying
from letterbox.render.tv.pieces import Area, Piece
from letterbox.render.tv.score_sheet import draw_score_sheet
from letterbox.render.tv.seats import ACROSS, CROWD, Row, draw_seats, game_of, grid_height, rows_of
from letterbox.render.tv.sheet import LEFT, Box, Sheet, Target
from letterbox.render.tv.stack import Text, stack

GAP = 18
GLASS, SEATS, FOOT, TITLE, NEWS = 236, 450, 48, 44, 100
SPENT = Sand(1)  # a glass that waits to be turned


class Readings(NamedTuple):
    """All that changes with the time alone, as text."""

    time: str
    rows: tuple[Row, ...]
    news: str
    clocks: tuple[str, ...] = ()  # two players'
    in_the_air: bool = False  # the word that was just taken


class Layout(NamedTuple):
    pieces: list[Piece]
    targets: list[Target]
    glass: Area | None
    piles: dict[int, tuple[float, float]]  # where each seat's counters lie, in pixels
    point: float
    flights: tuple[Flight, ...] = ()


def clock_of(picture: TablePicture) -> Sand | Watch:
    game = game_of(picture)
    in_play = game.clock if game and game.phase != "over" else None
    return picture.content.clock or in_play or SPENT


def running(clock: Sand | Watch) -> bool:
    return (clock.ends if isinstance(clock, Sand) else clock.began) is not None


def readings(picture: TablePicture, paying: Paying, now: int) -> Readings:
    clock, content = clock_of(picture), picture.content
    time = ""
    if running(clock) or (content.clock and not content.listing):
        sand = isinstance(clock, Sand)
        time = sand_left(clock.left(now)) if isinstance(clock, Sand) else clock_face(clock.run(now))
        time *= picture.digits or not sand
    rows = rows_of(picture, now, paying.owed(now)) if _shows_seats(picture) else ()
    clocks = tuple(each.shown(now) for each in content.clocks)
    return Readings(
        time, rows, paying.reason(now) or picture.said, clocks, paying.landing(now) is not None
    )


def next_tick(picture: TablePicture, now: int) -> int | None:
    """When the next of its clocks reaches a whole second, or a tenth where those are shown."""
    seats = picture.game.seats if picture.game else ()
    marks = [
        clock.ends if isinstance(clock, Sand) else clock.began
        for clock in (clock_of(picture), *(seat.bank or seat.used for seat in seats))
    ]
    ticks = (now + (mark - now - 1) % SECOND + 1 for mark in marks if mark is not None)
    tenths = (each.tenth_after(now) for each in picture.content.clocks)
    return min([*ticks, *filter(None, tenths)], default=None)


def lay_out(picture: TablePicture, now: Readings, size: tuple[int, int]) -> Layout:
    sheet, content, game = Sheet(size), picture.content, game_of(picture)
    foot, body = sheet.safe.cut_bottom(FOOT, GAP * 0.7)
    _hints(sheet, picture.hints, foot)
    glass, piles = None, dict[int, tuple[float, float]]()
    counted = game.counted if game and any(row.counters for row in now.rows) else ""
    timed = "Time left" if game and game.seats[0].bank else "Time used"
    headings = timed * any(row.clock for row in now.rows), content.counted or counted
    plain = not (content.cards or content.paragraph or content.listing or content.rack)
    pad = bool(content.by_turn) and not content.listing
    crowd = len(now.rows) > CROWD and plain and not (picture.call or pad)
    if crowd:
        seats, body = body.cut_bottom(grid_height(len(now.rows)), GAP / 3)
        piles = draw_seats(sheet, now.rows, headings, seats, ACROSS)
    if _shows_glass(picture):
        column, body = body.cut_left(GLASS, GAP * 1.5)
        title, column = column.cut_top(TITLE)
        name = game.title if game else "Letterbox"
        stack(sheet, title, [Text((name,), 34, SOFT, wraps=False)])
        glass = sheet.area(column)
    if picture.call:
        stage.draw_call(sheet, picture.call, body.inset(0, body.height / 8))
        return Layout(sheet.pieces, sheet.targets, glass, piles, sheet.point)
    if pad:
        content = replace(content, caption=picture.alert or picture.said or content.caption)
        draw_score_sheet(sheet, content, now.rows, now.time, picture.last_seconds, body)
        return Layout(sheet.pieces, sheet.targets, glass, piles, sheet.point)
    if content.rack and content.laid:
        flights = _letters_and_words(sheet, picture, content.rack, now, body)
        return Layout(sheet.pieces, sheet.targets, glass, piles, sheet.point, flights)
    if content.rack:
        body = rack.draw_band(sheet, content, content.rack, body)
    elif content.cards and not content.paragraph:
        band = body._replace(height=150)
        band, body = body.cut_top(height_for(content.cards, band), GAP * 0.7)
        deal(sheet, content.cards, band)
    if now.rows and not crowd:
        seats, body = body.cut_right(SEATS * sheet.safe.width / 1150, GAP / 2)
        piles = draw_seats(sheet, now.rows, headings, seats)
    _page(sheet, picture, now, body)
    return Layout(sheet.pieces, sheet.targets, glass, piles, sheet.point)


def _letters_and_words(
    sheet: Sheet, picture: TablePicture, letters: Rack, now: Readings, box: Box
) -> tuple[Flight, ...]:
    content = picture.content
    content = replace(content, caption=picture.alert or picture.said or content.caption)
    pool = box._replace(height=rack.BAND)
    box = rack.draw_band(sheet, content, letters, box)
    box = rack.draw_strip(sheet, content, letters, now.time, picture.last_seconds, box)
    flying = content.take if now.in_the_air else None
    return tuple(draw_laid(sheet, dict(content.laid), now.rows, flying, pool, box))


def _page(sheet: Sheet, picture: TablePicture, now: Readings, box: Box) -> None:
    content = picture.content
    if picture.alert or now.news:
        strip, rest = box.cut_bottom(min(NEWS, box.height / 4), GAP / 2)
        sheet.plate(strip, RED if picture.alert else PLATE)
        news = Text((picture.alert or now.news,), 38, CREAM if picture.alert else GOLD)
        stack(sheet, strip.inset(10, 1), [news])
        box = rest
    elif not (content.listing or content.cards or _is_table(content) or box.height < 4 * NEWS):
        box = box.inset(0, NEWS / 4)
    if content.rack:
        rack.draw_stage(sheet, content, content.rack, now.time, picture.last_seconds, box)
    elif content.paragraph:
        stage.draw_text(sheet, content, box)
    elif _is_table(content):
        stage.draw_table(sheet, content, stage.draw_contents(sheet, content.listing, box))
    elif content.listing and content.listing.title:
        stage.draw_choice(sheet, content.listing, now.time, picture.last_seconds, box)
    elif content.clocks:
        stage.draw_clocks(sheet, content, now.clocks, picture.last_seconds, box)
    elif content.winners:
        stage.draw_win(sheet, content, box)
    else:
        stage.draw_scene(sheet, content, now.time, picture.last_seconds, box)


def _hints(sheet: Sheet, hints: tuple[str, str, str], box: Box) -> None:
    width = (box.width - 2 * GAP) / 3
    for control, hint in zip(Control, hints, strict=True):
        place, box = box.cut_left(width, GAP)
        if hint:
            sheet.plate(place, PLATE, FOOT / 2)
            sheet.target(place, control)
            chip, place = place.cut_left(FOOT, 12)
            sheet.figure(chip, figures.roundel, CONTROLS[control.name], control.name[0])
            sheet.words(hint, place, 34, CREAM, align=LEFT)


def _shows_glass(picture: TablePicture) -> bool:
    """A text, a list or a win takes its place, unless sand is in play."""
    clock, content = clock_of(picture), picture.content
    crowded_out = content.paragraph or content.winners or (content.listing and clock is SPENT)
    return isinstance(clock, Sand) and (running(clock) or not crowded_out)


def _shows_seats(picture: TablePicture) -> bool:
    content = picture.content
    book = content.sketch or (content.paragraph and content.listing and content.listing.entries[3:])
    if _is_table(content) or (content.clocks and not (content.listing or _scored(picture))):
        return False
    return bool(content.board) or bool(game_of(picture) and not book)


def _is_table(content: Content) -> bool:
    return bool(content.board) and isinstance(content.board[0].score, Figures)


def _scored(picture: TablePicture) -> bool:
    seats = picture.game.seats if picture.game else ()
    return bool(picture.content.by_turn) or any(seat.counters for seat in seats)

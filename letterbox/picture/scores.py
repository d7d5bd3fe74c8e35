"""A board's scores as text, the same on every display."""

from typing import NamedTuple

from letterbox.games.glass import clock_face, sand_left
from letterbox.games.scene import Change, Owing, Pace, Score, TimeLeft, TimeUsed
from letterbox.picture.table import Content

MORE_COLUMNS = ("average", "longest")


class Cell(NamedTuple):
    """One seat's place on the board."""

    seat: int
    name: str
    value: str
    more: tuple[str, ...] = ()  # further columns, which make the board a table


def cells_of(content: Content) -> tuple[Cell, ...]:
    def more(score: Score) -> tuple[int, ...]:
        return (score.average, score.longest) if isinstance(score, Pace) else ()

    return tuple(
        Cell(seat, name, spelt(score), tuple(map(clock_face, more(score))))
        for seat, name, score in content.board
    )


def spelt(score: Score) -> str:
    match score:
        case Change(by):
            return f"{by:+}" if by else "0"
        case Owing(held, by):
            return f"{held}{by:+}"
        case TimeUsed(ms) | Pace(ms):
            return clock_face(ms)
        case TimeLeft(ms):
            return sand_left(ms)
    return str(score)

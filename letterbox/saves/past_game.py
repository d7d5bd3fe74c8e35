"""A game as it is filed in the history: its result, fixed for good, and its record."""

import re
import zlib
from collections.abc import Callable, Mapping
from dataclasses import field

from letterbox.frozen import frozen, replace
from letterbox.games.game import Best
from letterbox.games.ladder import Ladder
from letterbox.games.match import Match
from letterbox.games.seats import BOX, Table, first_seats
from letterbox.games.streak import Streak
from letterbox.people.league import Result
from letterbox.people.roster import sitter
from letterbox.saves.codec import CODEC
from letterbox.saves.envelope import Damaged, dumps, or_damaged, seal, unseal
from letterbox.saves.save import Memory
from letterbox.saves.schema import PAST_GAME
from letterbox.saves.upgrades import upgraded

HIGHEST_NUMBER = 10**15  # no file's name can hold a number of any length
_KEY = re.compile("[0-9a-f]{0,40}")  # keys go into file names and records


@frozen
class PastGame:
    number: int  # its place in one box's history; only the key says which game it is
    began: str
    game: str
    settings: str
    names: tuple[str, ...]  # one for each seat
    record: str
    record_crc32: int | None = None  # in place of a record too long to be copied here
    people: tuple[str, ...] = ()  # each seat's key
    era: int = 0
    finished: bool = False
    winners: tuple[int, ...] = ()
    counters: Mapping[int, int] = field(default_factory=dict)
    used: Mapping[int, int] = field(default_factory=dict)
    best: Best | None = None
    streaks: Mapping[str, Streak] = field(default_factory=dict)
    key: str = ""
    lines: int = 0  # of its record, which only ever grows
    reopened: int = 0  # how often its ending was undone
    ladder: Ladder | None = None
    played_as: str = ""

    @property
    def result(self) -> Result:
        return Result(*(getattr(self, name) for name in Result._fields))

    @property
    def progress(self) -> tuple[int, bool, int]:
        """Of two copies of a game, the one that got further stands."""
        return self.reopened, self.finished, self.lines

    @property
    def checksum(self) -> int:
        return zlib.crc32(self.record.encode()) if self.record_crc32 is None else self.record_crc32

    def without_record(self) -> "PastGame":
        return replace(self, record="", record_crc32=self.checksum)


def result_of(match: Match, memory: Memory) -> Result:
    """The box has no seat in a result, so a win against it alone makes nobody champion."""
    game = match.game
    return Result(
        memory.key,
        game.NAME,
        tuple(sitter(memory.seated, seat) for seat in game.human_seats),
        game.over,
        tuple(BOX if seat == game.box_seat else seat for seat in game.winners),
        match.moment.used,
        # A faulty game's time must fail here, and not spoil the league that it would be stored in.
        CODEC.decode(Best | None, CODEC.encode(game.best)),
        memory.era,
        CODEC.decode(Mapping[str, Streak], CODEC.encode(game.streaks)),
        game.ladder,
        game.settings.played_as,
    )


def past_game(
    match: Match, memory: Memory, number: int, record: str, fault: Callable[[Exception], None]
) -> PastGame:
    """A game that cannot give its result is filed without one, and `fault` is told why."""
    game, name = match.game, Table(memory.names).name
    seats = first_seats(game.settings.players)
    bare = PastGame(
        number,
        memory.began,
        game.NAME,
        str(game.settings),
        tuple(map(name, seats)),
        record,
        people=tuple(sitter(memory.seated, seat) for seat in seats),
        era=memory.era,
        key=memory.key,
        lines=len(match.lines),
        reopened=memory.reopened,
    )
    try:
        past = replace(
            bare,
            names=tuple(map(name, game.human_seats)),
            counters={seat: n for seat, n in game.counters.items() if seat != game.box_seat},
            **result_of(match, memory)._asdict(),
        )
        return read_past(write_past(past))
    except Exception as error:
        fault(error)
        return bare


def write_past(past: PastGame) -> bytes:
    return seal(dumps(CODEC.encode_fields(PAST_GAME, past)))


def read_past(data: bytes) -> PastGame:
    """Raises `Damaged` or `TooNew`."""
    with or_damaged("its contents are not those of a past game"):
        past = PastGame(**CODEC.decode_fields(PAST_GAME, upgraded("past", *unseal(data))))
    if not past.names or not set(past.winners) <= {BOX, *first_seats(len(past.names))}:
        raise Damaged("its winners are not among its seats")
    if len(past.people) != len(past.names):
        raise Damaged("its people are not one for each seat")
    check_keys(past.key, *past.people)
    return past


def check_keys(*keys: str) -> None:
    if not all(map(_KEY.fullmatch, keys)):
        raise Damaged("it has a key that no box makes")

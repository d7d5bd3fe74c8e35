"""The keys of people and games that were stored with none of their own. They must never change."""

import re
import zlib
from collections.abc import Sequence

from letterbox.games.seats import Table
from letterbox.people.roster import GUEST, Seating


def key_of(name: str) -> str:
    return f"{zlib.crc32(name.casefold().encode()):08x}" if name else GUEST


def keys_of(names: Sequence[str]) -> Seating:
    """For seats that have only names."""
    return tuple(map(key_of, one_each(names)))


def one_each(names: Sequence[str]) -> list[str]:
    """A seat that goes by its colour has a guest, and seats with one name are different people."""
    named = tuple(name * (name != Table().name(seat)) for seat, name in enumerate(names, 1))
    folded = [name.casefold() for name in named]
    return [
        f"{name} {seat}" if name and folded.count(name.casefold()) > 1 else name
        for seat, name in enumerate(named, 1)
    ]


def game_key(record: str, people: Sequence[str], number: int) -> str:
    """From its moves, its players and the number that it was first given. No rename changes it."""
    moves = re.sub("  # names: .*", "", record, count=1)
    return long_game_key(zlib.crc32(f"{moves}{','.join(people)}".encode()), number)


def long_game_key(checksum: int, number: int) -> str:
    return f"{checksum:08x}{number % 16**6:06x}"


def moves_in(key: str) -> str:
    """The part of one of those keys that is not the number. A random key has none."""
    return key[:8] if len(key) == len(long_game_key(0, 0)) else ""

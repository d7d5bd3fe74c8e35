"""A backup: all that a box remembers, as one zip. docs/reference/saves.md lists what is in it.

Nothing is ever unpacked by the name that it has there. Each member is decoded, and the box writes
its own files from the values.
"""

import io
import re
import zipfile
import zlib

from letterbox.errors import LetterboxError, quoted
from letterbox.frozen import frozen
from letterbox.games.match import Match
from letterbox.people.clearing import Clearing
from letterbox.saves.clearings import read_clearing, write_clearing
from letterbox.saves.codec import CODEC, Json, decode, encode
from letterbox.saves.envelope import Damaged, TooNew, dumps, or_damaged, seal, unseal
from letterbox.saves.journal import Journal
from letterbox.saves.past_game import HIGHEST_NUMBER, PastGame, check_keys, read_past, write_past
from letterbox.saves.save import Memory, Save
from letterbox.saves.schema import PARTS, Head
from letterbox.saves.upgrades import upgraded

LIMIT = 64 * 1024 * 1024  # packed, and unpacked too: a Zero must hold it all in its memory
MOST_GAMES = 50_000
INDEX, JOURNAL, CLEARED = "letterbox.json", "journal.log", "cleared.json"
_GAME = re.compile(r"games/[0-9]+\.json")
_ENTRY = b"PK\x01\x02"  # begins each line of a zip's own list of its members


@frozen
class Backup:
    save: Save
    number: int  # of the game in play
    games: tuple[PastGame, ...]  # the others, each once
    clearing: Clearing


class Foreign(LetterboxError):
    """The file is not a backup."""


class TooLarge(LetterboxError):
    def __init__(self) -> None:
        super().__init__(f"a backup holds up to {LIMIT // 2**20} MiB and {MOST_GAMES:,} games")


def write_backup(backup: Backup) -> bytes:
    """The same bytes for the same box. Raises `TooLarge` for what could not be read back."""
    memory, match, journal = backup.save.memory, backup.save.match, Journal()
    index = {
        "head": encode(Head(backup.number, match=journal.write(match, memory) if match else None)),
        **{name: CODEC.encode_fields(stated, memory) for name, stated in PARTS.items()},
        "games": len(backup.games),
    }
    members = {
        INDEX: seal(dumps(index)),
        JOURNAL: bytes(journal.text),
        CLEARED: write_clearing(backup.clearing),
        **{f"games/{game.number:06}.json": write_past(game) for game in backup.games},
    }
    if len(backup.games) > MOST_GAMES or sum(map(len, members.values())) > LIMIT:
        raise TooLarge
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def read_backup(data: bytes, name: str) -> Backup:
    """Checks all of it, so that a restore never has to stop half-way."""
    try:
        if len(data) > LIMIT or data.count(_ENTRY) > 2 * MOST_GAMES:
            raise TooLarge
        if not data.startswith(b"PK"):
            raise Foreign("it is not a zip")
        with or_damaged("it is cut short or garbled", but=(Foreign, TooLarge)):
            return _read(zipfile.ZipFile(io.BytesIO(data)))
    except TooLarge as why:
        problem = f"is too large: {why}; check that it is the right file"
    except Foreign as why:
        problem = f"is not a Letterbox backup ({why}); give a file made by 'letterbox backup'"
    except TooNew as why:
        problem = f"is from a newer Letterbox ({why}); update this one, then restore it"
    except Damaged as why:
        problem = f"is damaged ({why}); copy it again, or use an earlier backup"
    raise LetterboxError(f"{name} {problem}")


def is_backup(data: bytes) -> bool:
    """By its first member's name alone, so a damaged one counts."""
    return data.startswith(b"PK") and data[30:].startswith(INDEX.encode())


def _read(archive: zipfile.ZipFile) -> Backup:
    def read(name: str) -> bytes:
        entry = archive.getinfo(name)
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Foreign("it is packed in another way")  # whose size could not be bounded
        with archive.open(entry) as member:
            return member.read(entry.file_size + 1)

    names = [entry.filename for entry in archive.infolist() if not entry.is_dir()]
    if INDEX not in names:
        raise Foreign(f"it has no {INDEX}")
    if sum(entry.file_size for entry in archive.infolist()) > LIMIT:
        raise TooLarge
    version, index = unseal(read(INDEX))
    games = [name for name in names if _GAME.fullmatch(name)]
    if others := {*names} - {*games, INDEX, JOURNAL, CLEARED}:
        raise Foreign(f"it also holds {quoted(min(others))}")
    if len(games) > MOST_GAMES:
        raise TooLarge
    if not len(games) == len({*games}) == index["games"]:
        raise Damaged(f"it should have {int(index['games'])} past games, and has {len(games)}")
    head: Head = decode(Head, upgraded("head", version, index["head"]))
    match, fields = _read_match(head, read(JOURNAL))
    for part, stated in PARTS.items():
        fields |= CODEC.decode_fields(stated, upgraded(part, version, index[part]))
    past = sorted((read_past(read(name)) for name in games), key=lambda game: game.number)
    backup = Backup(
        Save(Memory(**fields), match), head.number, tuple(past), read_clearing(read(CLEARED))
    )
    _check(backup)
    return backup


def _read_match(head: Head, text: bytes) -> tuple[Match | None, Json]:
    if (stored := head.match) is None:
        return None, {}
    if (len(text), zlib.crc32(text)) != (stored.length, stored.crc32):
        raise Damaged("the checksum of its game in play is wrong")
    if max(stored.steps[1], stored.lines[1]) > text.count(b"\n"):
        raise Damaged("its game in play has more moves than lines")
    match, cover = Journal(text).read(stored)
    Journal().write(match, Memory(**cover))  # which decodes every move
    return match, cover


def _check(backup: Backup) -> None:
    memory = backup.save.memory
    people = (key for person in memory.roster.everyone for key in (person.key, *person.also))
    check_keys(memory.key, memory.roster.origin, *memory.seated, *memory.roster.table, *people)
    numbers = [game.number for game in backup.games]
    in_range = all(0 <= number < HIGHEST_NUMBER for number in (backup.number, *numbers))
    if not in_range or len({*numbers}) < len(numbers) or not all(e.key for e in backup.games):
        raise Damaged("its games are not numbered as a box numbers them")

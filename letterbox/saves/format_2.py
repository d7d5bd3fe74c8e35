"""What a save of format 2 or earlier needs beyond `UPGRADES`, which see one value at a time."""

from contextlib import suppress

from letterbox.frozen import replace
from letterbox.games.words import SetsWords
from letterbox.people.roster import sitter
from letterbox.saves.old_keys import game_key
from letterbox.saves.record import names_at, write_record
from letterbox.saves.save import Save


def with_own_keys(save: Save) -> Save:
    """Every box made the same key from "Mum". The seed is this box's own, and tells them apart."""
    memory = save.memory
    origin = memory.roster.origin or (f"{memory.seed % 16**6:06x}" if memory.seed else "")
    return replace(save, memory=memory.with_roster(replace(memory.roster, origin=origin).rekeyed()))


def with_game_kept(save: Save, number: int, version: int) -> Save:
    """The game in play gets the key that it would have had if filed, and keeps its words."""
    memory, match = save.memory, save.match
    if match is None:
        return save
    record, people = "", []
    with suppress(Exception):  # a faulty game must still open, so that it can be left
        if version == 2 and isinstance(match.game, SetsWords):
            memory = replace(memory, second_kept=match.game.words_set)
        record = write_record(match, names_at(match, memory.names))
        people = [sitter(memory.seated, seat) for seat in match.game.seats]
    key = game_key(record, people, number) if match.steps else ""
    return replace(save, memory=replace(memory, key=key))

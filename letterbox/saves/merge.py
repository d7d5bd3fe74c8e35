"""What a box has once a backup is added to it."""

from typing import NamedTuple

from letterbox.frozen import replace
from letterbox.people.clearing import NO_ERA
from letterbox.people.strangers import meeting
from letterbox.saves.backup import Backup
from letterbox.saves.census import Census
from letterbox.saves.past_game import PastGame, past_game
from letterbox.saves.record import names_at, write_record
from letterbox.saves.save import Memory, Save
from letterbox.saves.schema import COVER


class Merged(NamedTuple):
    save: Save
    games: list[PastGame]  # to be filed, under their numbers in the backup
    takes_game: bool  # the backup's game in play is now the box's


def merged(save: Save, census: Census, backup: Backup) -> Merged:
    """`census` is of the box's own games. A box that has none becomes the backup's box."""
    ours, theirs, match = save.memory, backup.save.memory, backup.save.match
    had = {game.key: game.progress for game in census.games}
    games = list(backup.games)
    if not had:
        return Merged(Save(_in_place_of(ours, theirs), match), games, match != save.match)
    memory, begun = ours, bool(match and match.steps)
    if match and begun:
        record = write_record(match, names_at(match, theirs.names))
        games.append(past_game(match, theirs, backup.number, record, lambda fault: None))
    games = [game for game in games if game.key not in had or game.progress > had[game.key]]
    free = theirs.key not in had and not (save.match and save.match.steps)
    further = theirs.key == ours.key and any(game.key == theirs.key for game in games)
    takes_game = begun and (free or further)
    if takes_game:
        memory = replace(ours, **{name: getattr(theirs, name) for name in COVER})
        memory = replace(memory, era=max(ours.cleared.era, ours.evening_from), used_before={})
        games = [game for game in games if game.number != backup.number]
    if not theirs.key or theirs.key != ours.key:  # or else it is the same evening at the same table
        games = [replace(game, era=NO_ERA) for game in games]
    roster = meeting(ours.roster, theirs.roster.everyone)
    asked = [pair for pair in theirs.roster.doubts if not any(map(ours.roster.person, pair))]
    asked = [pair for pair in asked if all(roster.own(key) == key for key in pair)]
    memory = memory.with_roster(replace(roster, doubts=(*roster.doubts, *asked)))
    return Merged(Save(memory, match if takes_game else save.match), games, takes_game)


def _in_place_of(ours: Memory, theirs: Memory) -> Memory:
    """The box keeps the names that were typed into it, and the USB buttons that it is played by."""
    typed, roster = ours.roster, theirs.roster
    # A new card with the old config has made people whom the backup already has.
    own = {
        name: keys
        for name, keys in typed.listed.items()
        if len(keys) != len(roster.listed.get(name, ()))
    }
    made = {key for name, keys in typed.listed.items() if name not in own for key in keys}
    others = [person for person in typed.everyone if person.key not in made]
    roster = meeting(roster, others, only_names={person.key for person in others})
    if typed.configured:  # so that the box does not take its own config for an edit
        listed = {**roster.listed, **own}
        roster = replace(roster, configured=typed.configured, listed=listed).rekeyed()
    return replace(theirs, usb=ours.usb or theirs.usb).with_roster(roster)

"""Taking a backup from a state folder, and adding one to it."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from firmware.clock import today
from firmware.keys import new_key
from firmware.storage.filing import file_clearing, file_game
from firmware.storage.history import History
from firmware.storage.layout import Layout
from firmware.storage.loading import load_while_running
from firmware.storage.recount import count_now
from firmware.storage.store import Store
from letterbox.box.referee import Referee
from letterbox.errors import LetterboxError
from letterbox.frozen import replace
from letterbox.people.roster import Roster
from letterbox.saves.backup import Backup
from letterbox.saves.census import Census
from letterbox.saves.merge import Merged, merged
from letterbox.saves.save import Save

Warn = Callable[[str], None]


class Restored(NamedTuple):
    games: int  # that were added, the game in play among them
    people: int
    was_empty: bool
    changed: bool
    roster: Roster


def take_backup(layout: Layout, warn: Warn) -> Backup:
    """Only reads, and takes no lock."""
    loaded, history = load_while_running(layout, lambda loaded: History(layout, loaded, warn))
    loaded.refuse_if_too_new()
    for part in loaded.lost:
        warn(f"both copies of the box's {part} are damaged, so the backup goes without")
    census = history.census()
    memory = _with_clearing_written(loaded.save, census).memory
    memory = replace(memory.with_roster(census.players.added_to(memory.roster)), stamp=None)
    games = (game for game in census.games if game.number != history.place)
    return Backup(Save(memory, loaded.save.match), history.place, tuple(games), census.clearing)


def restore(store: Store, backup: Backup, warn: Warn) -> Restored:
    """It only ever adds, so after a cut the box is whole, and a second run does the rest."""
    store.lock()
    loaded = store.load()
    loaded.refuse_if_too_new()
    history = History(store.layout, loaded, warn)
    census = history.census()
    before = _with_clearing_written(loaded.save, census)
    after = merged(before, census, backup)
    # First, or the box's own clearing might take in the new games, and the backup's miss its own.
    clearing = census.unwritten | (backup.clearing - census.clearing)
    if clearing:
        file_clearing(store.layout, clearing)
    changed = bool(clearing or after.games or after.takes_game) or _differ(before, after.save)
    if changed:
        _add(store, after, history.place, backup.number)
    _count(store)
    roster, known = store.state.save.memory.roster, len(before.memory.roster.people)
    games = len(after.games) + bool(after.takes_game and after.save.memory.key)
    return Restored(games, max(len(roster.people) - known, 0), not census.games, changed, roster)


def _with_clearing_written(save: Save, census: Census) -> Save:
    cleared = save.memory.cleared.all_written(census.era)
    return replace(save, memory=replace(save.memory, cleared=cleared))


def _differ(before: Save, after: Save) -> bool:
    return replace(before.memory, stamp=None) != replace(after.memory, stamp=None)


def _add(store: Store, after: Merged, place: int, number: int) -> None:
    """The people go in before their games. The games keep their numbers if all those are free."""
    layout, games = store.layout, after.games
    if after.takes_game:
        if store.state.save.match:  # it was never begun, or is the same game at an earlier move
            layout.game(place, ".txt").unlink(missing_ok=True)
        store.take_up(after.save.memory.started, number)
    _write(store, replace(after.save, memory=replace(after.save.memory, stamp=None)))
    spares = layout.spare_results().keys() - {(game.number, game.key) for game in games}
    in_use = {*layout.numbers(), *(number for number, _ in spares)}
    if in_use & {game.number for game in games}:
        numbers = count(1 + max(in_use))
        games = [replace(game, number=next(numbers)) for game in games]
    for game in games:
        file_game(layout, game)


def _count(store: Store) -> None:
    """As the box would when it next started, so that the league is ready at once."""
    referee = Referee(store.state.save, 0, today, new_key)
    while counted := count_now(store):
        referee.recounted(counted)
        for save in referee.take().saves:
            _write(store, save)
        if referee.memory.stamp is not None:
            return


def _write(store: Store, save: Save) -> None:
    def refuse(fault: Exception) -> None:
        raise LetterboxError(
            f"the game in play has a fault ({type(fault).__name__}), so it cannot be saved; "
            "start a new game on the box, and try again"
        )

    store.write(save, refuse)

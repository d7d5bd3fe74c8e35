"""Keeping the league true to the past games, a few files at a time, while the box plays."""

import logging
from collections.abc import Generator, Iterable, Iterator
from itertools import chain, islice, repeat
from pathlib import Path
from typing import TypeVar

from firmware.storage.filing import file_clearing, keep_spare
from firmware.storage.history import History
from firmware.storage.loading import Loaded
from firmware.storage.shelf import holds_other_keys
from firmware.storage.stamps import stamp_of, stamps
from firmware.storage.store import Store
from letterbox.people.league import League
from letterbox.saves.census import Count, basis
from letterbox.saves.save import Save

log = logging.getLogger(__name__)

T = TypeVar("T")
Steps = Generator[int, None, T]  # each gives the milliseconds to rest before the next

AT_A_TIME = 20  # games; a save waits for no more than this
BREATHER_MS = 1
LOOKED_AT = 50  # files at a time, in the check at every start
CHECK_REST_MS = 25  # long, so that the check takes little from a press
SETTLED_MS = 2000  # all but the first look waits until the box has finished starting


class Recount:
    """It checks at the start, and counts if games/ has changed or the memory asks for a count."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._counted: Save | None = None
        self._steps: Steps[Count | None] | None = None
        self._begin()

    def go_on(self) -> tuple[int | None, Count | None]:
        """How long to rest, or None if there is no more to do; and the outcome, once."""
        store, save = self._store, self._store.state.save
        asked = save.memory.stamp is None and save is not self._counted
        if store.moves != self._moves or (
            self._going_by() != self._basis if self._steps else asked
        ):
            self._begin()
        steps, self._steps = self._steps, None  # so one that fails is not gone on with
        self._counted = save
        if steps is None:
            return None, None
        try:
            rest = next(steps)
        except StopIteration as end:
            return None, end.value
        self._steps = steps
        return rest, None

    def _begin(self) -> None:
        self._basis, self._moves = self._going_by(), self._store.moves
        self._steps = _count_if_due(self._store, self._store.state)

    def _going_by(self) -> object:
        save = self._store.state.save
        return basis(save), save.memory.stamp is None


def count_now(store: Store) -> Count | None:
    """For a command, which has nothing else to do meanwhile."""
    recount = Recount(store)
    while (step := recount.go_on())[0] is not None:
        continue
    return step[1]


def _count_if_due(store: Store, state: Loaded) -> Steps[Count | None]:
    layout, memory, head = store.layout, state.save.memory, state.head
    if memory.stamp is not None:
        own = _own_files(store, head.number, head.filed) if state.save.match else []
        rests = chain([SETTLED_MS], repeat(CHECK_REST_MS))
        if (yield from _stamp(store, own, rests)) == memory.stamp + head.added:
            if not own:
                return None
            yield SETTLED_MS
            if not holds_other_keys(layout.game(head.number, ".txt"), store.state.save.memory.key):
                return None
    return (yield from _count(store, store.state))


def _count(store: Store, state: Loaded) -> Steps[Count]:
    memory, history = state.save.memory, History(store.layout, state, log.warning)
    stamp = yield from _stamp(store, _own_files(store, history.place, True), repeat(BREATHER_MS))
    found = []
    for game in history.filed():
        found.append(game.without_record())
        if writes := history.lacks_spare(game):
            store.lock()
            keep_spare(store.layout, game)
        if writes or len(found) % AT_A_TIME == 0:
            yield BREATHER_MS
    census = history.census(found)
    league = evening = League()
    latest = history.latest and history.latest.key
    for games in _in_batches((e for e in census.games if e.key != latest), 10 * AT_A_TIME):
        league += census.league(games)
        evening += census.league(game for game in games if game.era >= memory.evening_from)
        yield 0
    if census.unwritten:
        store.lock()
        stamp += stamp_of(file_clearing(store.layout, census.unwritten))
    return Count(
        basis(state.save),
        league,
        evening,
        census.players,
        frozenset(game.best for game in census.games),
        census.era,
        stamp - state.head.added,
        census.latest_is_spent,
    )


def _own_files(store: Store, number: int, filed: bool) -> list[Path]:
    return [store.layout.game(number, suffix) for suffix in (".txt", ".json")[: 1 + filed]]


def _stamp(store: Store, own: list[Path], rests: Iterator[int]) -> Steps[int]:
    total = 0
    for batch in _in_batches(stamps(store.layout, own), LOOKED_AT):
        total += sum(batch)
        if len(batch) == LOOKED_AT:
            yield next(rests)
    return total


def _in_batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    left = iter(items)
    return iter(lambda: list(islice(left, size)), [])

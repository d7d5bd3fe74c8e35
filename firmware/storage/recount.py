"""Counting the league afresh from the past games, a few at a time, while the box plays."""

import logging

from firmware.storage.history import History
from firmware.storage.layout import Layout
from firmware.storage.loading import Loaded
from letterbox.errors import LetterboxError
from letterbox.people.league import Count

log = logging.getLogger(__name__)

AT_A_TIME = 20  # games; a save waits for no more than this


class Recount:
    """Due when `games/` has more or fewer than were counted: after an upgrade, a loss or a copy."""

    def __init__(self, layout: Layout, loaded: Loaded) -> None:
        self._layout, self._loaded = layout, loaded
        self._history: History | None = None
        self._left: list[int] = []
        self._count = Count(loaded.save.memory.cleared)
        self.outcome: Count | None = None

    def go_on(self) -> bool:
        """Says whether there is more to do. Call it first before any save is written."""
        if self._history is None:
            save, head = self._loaded.save, self._loaded.head
            if len({*self._layout.numbers()} - {save.match and head.number}) == save.memory.filed:
                return False
            self._history = History(self._layout, self._loaded, log.warning)
            self._left = self._history.filed()
            self._count = self._count._replace(games=len(self._left))
        for number in self._left[:AT_A_TIME]:  # oldest first, as a streak runs
            try:
                self._count = self._count.plus(self._history.game(number).result)
            except LetterboxError as error:
                log.warning("%s", error)
        del self._left[:AT_A_TIME]
        self.outcome = None if self._left else self._count
        return bool(self._left)

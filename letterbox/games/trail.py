"""A list that is never changed, so that a copy costs nothing however long the game has been."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Trail(Generic[T]):
    """Its `last` item, and the trail `before` that. `Trail()` is empty.

    A saved trail is given a function for its link, and is read back only as far as it is used.
    """

    __slots__ = ("_length", "_link")

    def __init__(
        self,
        length: int = 0,
        link: tuple[Trail[T], T] | Callable[[], tuple[Trail[T], T]] | None = None,
    ) -> None:
        self._length, self._link = length, link

    def plus(self, item: T) -> Trail[T]:
        return Trail(self._length + 1, (self, item))

    @property
    def before(self) -> Trail[T]:
        return self._open()[0]

    @property
    def last(self) -> T:
        return self._open()[1]

    def after(self, count: int) -> list[T]:
        """The items beyond the first `count`, oldest first."""
        backwards, trail = [], self
        while len(trail) > count:
            trail, item = trail._open()
            backwards.append(item)
        return backwards[::-1]

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        return iter(self.after(0))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Trail) and (self is other or list(self) == list(other))

    def _open(self) -> tuple[Trail[T], T]:
        if (link := self._link) is None:
            raise IndexError("the trail is empty")
        if callable(link):
            link = self._link = link()
        return link

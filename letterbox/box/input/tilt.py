"""The tilt switch: which way up the box stands. A knock only rattles it."""

from letterbox.box.input.buttons import Edge

STILL_MS = 400


class Tilt:
    def __init__(self, closed: bool) -> None:
        self.over = self._closed = closed
        self.due: int | None = None

    def edge(self, edge: Edge) -> None:
        self._closed = edge.down
        self.due = None if self._closed == self.over else edge.at + STILL_MS

    def turned(self, now: int) -> bool:
        """Whether the box has just come to rest the other way up."""
        if self.due is None or now < self.due:
            return False
        self.over, self.due = self._closed, None
        return True

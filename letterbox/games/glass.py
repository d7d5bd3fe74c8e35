"""The sand glass.

Times are whole milliseconds of play. The play clock stands still during a pause, so neither a
glass nor a game has to know about pauses.
"""

from dataclasses import field
from typing import Self

from letterbox.frozen import frozen, replace

TENTH = 100
SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
ENDLESS = 1000 * HOUR  # a glass this long is a stopwatch


@frozen
class Glass:
    length: int
    turned: int
    stopped: int | None = None
    warns: bool = True
    # If it holds only a part of a seat's time: all of it, which sets the warning. It is left out of
    # comparisons, since a change of glass ends a pause, and released records must replay the same.
    whole: int = field(default=0, compare=False)

    @property
    def endless(self) -> bool:
        return self.length >= ENDLESS

    @property
    def running(self) -> bool:
        return self.stopped is None

    @property
    def deadline(self) -> int:
        """When the sand runs out, if the glass is left running."""
        return self.turned + self.length

    @property
    def spent(self) -> bool:
        """The sand has run out, and the glass waits to be turned."""
        return self.stopped == self.deadline

    @property
    def warning(self) -> int:
        """How much sand is left when the box warns: a sixth, but 2 to 30 seconds."""
        return min(max((self.whole or self.length) // 6 // SECOND, 2), 30) * SECOND * self.warns

    @property
    def last_seconds(self) -> int:
        """How much is left when the panel lights up: ten seconds, or less of a short glass."""
        return min(max((self.whole or self.length) // 3 // SECOND, 2), 10) * SECOND * self.warns

    def left(self, now: int) -> int:
        return self.deadline - (now if self.stopped is None else self.stopped)

    def run(self, now: int) -> int:
        """Since it was turned. A stopwatch's head start is not counted."""
        return min(self.length, ENDLESS) - self.left(now)

    def longer(self, ms: int) -> Self:
        return replace(self, length=self.length + ms, whole=self.whole or self.length)

    def stop(self, now: int) -> Self:
        return replace(self, stopped=now) if self.running else self

    def restart(self, now: int) -> Self:
        """Run on with the same sand."""
        if self.stopped is None or self.spent:
            return self
        return replace(self, turned=self.turned + now - self.stopped, stopped=None)


def stopwatch(counted: int, now: int) -> Glass:
    """A glass that counts up from `counted`."""
    return Glass(ENDLESS + counted, now - counted, warns=False)


def clock_face(ms: int) -> str:
    """`m:ss`, rounded down."""
    return f"{ms // MINUTE}:{ms // SECOND % 60:02}"


def sand_left(ms: int) -> str:
    """`m:ss`, rounded up so that 0:00 shows only when the sand is out."""
    return clock_face(ms + SECOND - 1)


def exact_left(ms: int) -> str:
    """As `sand_left`, but in tenths under ten seconds."""
    tenths = -(-ms // TENTH)
    return f"{tenths // 10}.{tenths % 10}" if tenths < 100 else sand_left(ms)


def spoken_length(seconds: int) -> str:
    """`90 s`, `2:30` or `5 min`."""
    if seconds < 120:
        return f"{seconds} s"
    return clock_face(seconds * SECOND) if seconds % 60 else f"{seconds // 60} min"


def race_time(ms: int) -> str:
    """`m:ss.t`, for best times."""
    return f"{clock_face(ms)}.{ms % SECOND // TENTH}"

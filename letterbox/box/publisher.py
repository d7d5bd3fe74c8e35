"""Puts the picture of the table together, and says when it will next change by itself."""

from collections.abc import Callable
from operator import attrgetter

from letterbox.box.attention import Attention
from letterbox.box.calls import Caller
from letterbox.box.desk import Desk, Screen
from letterbox.box.game_picture import counters_paid, in_play, payments
from letterbox.box.input.buttons import earliest
from letterbox.box.input.menu_hold import MenuHold
from letterbox.box.input.tilt import Tilt
from letterbox.box.pages.usb_setup import Mapping, missing_controls
from letterbox.box.pages.wiring_test import WiringTest
from letterbox.controls import MENU, READY, TIME, button_name
from letterbox.games.game import Game
from letterbox.games.glass import ENDLESS, SECOND, Glass
from letterbox.games.seats import MOST_SEATS, first_seats
from letterbox.picture.light import Light
from letterbox.picture.table import Content, InPlay, Paid, Passing, TablePicture
from letterbox.saves.save import LOUDEST
from letterbox.saves.usb_bindings import Device

SAID_MS = 3 * SECOND
ALERT_MS = 2 * SECOND
BLINK_MS = 250
TYPING_ON_MS = 2 * SECOND


def _turns_afresh(content: Content, before: Content) -> bool:
    """A clue goes on turning while its word is picked."""
    if content.rack and before.rack:
        return (content.note, content.rack.whole) != (before.note, before.rack.whole)
    return content != before


class Publisher:
    def __init__(
        self, desk: Desk, attention: Attention, caller: Caller, hold: MenuHold, tilt: Tilt
    ) -> None:
        self.screen = Screen(Content())
        self.trouble = ""  # why nothing is being saved
        self.plugged: frozenset[Device] | None = None  # None until it is known
        self._desk, self._referee, self._attention = desk, desk.referee, attention
        self._caller, self._hold, self._tilt = caller, hold, tilt
        self._game: InPlay | None = None
        self._passing: Passing | None = None
        self._paid: Paid | None = None
        self._said_until = self._since = self._typing_until = 0

    def look_again(self, before: Game | None) -> None:
        """After a change to the pages, or to the game, which was `before`."""
        desk, referee = self._desk, self._referee
        shown = self.screen.content
        if not self._attention.late:
            self._typing_until = 0
        elif self.screen.typing:  # the rest of a word that Time cut short must press no buttons
            self._typing_until = referee.now + TYPING_ON_MS
        self.screen, self._game, self._passing = desk.top.screen(), in_play(referee), None
        content = self.screen.content
        follows = content.standings or content.honour or referee.memory.large_print
        if not (content.paragraph or content.board or content.rack or follows):
            self._since = 0
        elif _turns_afresh(content, shown):
            self._since = self._caller.over_at(referee.now)
        self._said_until = self._caller.over_at(referee.now) + SAID_MS * bool(desk.said)
        if before and referee.match and desk.top is desk.play:
            self._passing = counters_paid(before, referee.match.game, content, referee.now)
        if not before or not referee.match or content.by_turn:  # a score pad shows it at once
            self._paid = None
        elif len(before.ledger) != len(referee.match.game.ledger):
            self._paid = payments(before, referee)
        elif desk.said:  # or the last payment's rule would seem to be this move's
            self._paid = None

    @property
    def volume(self) -> int:
        return LOUDEST if isinstance(self._desk.top, WiringTest) else self._referee.memory.volume

    def picture(self) -> TablePicture:
        desk, memory, now = self._desk, self._referee.memory, self._referee.now
        testing = isinstance(desk.top, WiringTest)
        if desk.off:
            caption = "Not saved! Switching off" if self.trouble else "Saved. Switching off"
            return self._notice(Content(caption, ("Unplug in", "20 seconds")), Light.DIM)
        if not testing and (seconds := self._hold.seconds_to_off(now)):
            return self._notice(Content("Let go to stay on", ("Off in", str(seconds))), Light.FULL)
        keys, call = self.screen.keys, self._caller.showing(now)
        ready, time, menu = [key.label if key else "" for key in map(keys.get, (READY, TIME, MENU))]
        mild = self._game and self._game.periods_in_hand
        about = self.screen.content.concerns
        in_turn, saying = [*self._alerts(), ""], now < self._said_until
        return TablePicture(
            self._game,
            self.screen.content,
            hints=(ready, time, menu),
            said=desk.said if saying else "",
            about=self._referee.table.name(desk.about) if saying and desk.about else "",
            alert=in_turn[now // ALERT_MS % len(in_turn)],
            call=call,
            last_seconds=self._sand_above(attrgetter("last_seconds")) <= 0 and not mild,
            passing=self._passing,
            lamps=first_seats(MOST_SEATS) * call.lit if call else self._lamps(),
            light=self._attention.light,
            volume=self.volume,
            digits=memory.digits,
            large_print=memory.large_print and not testing,
            upside_down=memory.upside_down != self._tilt.over,
            concerns=tuple(self.screen.lamps if about is None else about),
            aside=desk.aside,
            paid=self._paid,
            spelling=self.screen.typing or now < self._typing_until,
            counting=self.screen.type_digit is not None,
            since=self._since,
        )

    def changes_at(self) -> int | None:
        now, low = self._referee.now, self._sand_above(attrgetter("warning"))
        fades = () if self._referee.running else self._attention.fades_at
        alerts = self._alerts() and self._attention.light is not Light.BLANK
        to_last_seconds = self._sand_above(attrgetter("last_seconds"))
        return earliest(
            *(time for time in (*fades, self._said_until, self._typing_until) if time > now),
            now + to_last_seconds if 0 < to_last_seconds < ENDLESS else None,
            now - now % ALERT_MS + ALERT_MS if alerts else None,
            now + (low - 1) % BLINK_MS + 1 if low <= 0 else None,
            self._caller.changes_at(now),
            self._hold.changes_at(now),
        )

    def _notice(self, content: Content, light: Light) -> TablePicture:
        memory = self._referee.memory
        return TablePicture(
            self._game,
            content,
            light=light,
            volume=memory.volume,
            upside_down=memory.upside_down != self._tilt.over,
            off=self._desk.off,
        )

    def _lamps(self) -> tuple[int, ...]:
        low = self._sand_above(attrgetter("warning"))
        blinked_off = low <= 0 and -low // BLINK_MS % 2 == 0
        dark = blinked_off or self._attention.light is Light.BLANK
        return () if dark else tuple(self.screen.lamps)

    def _alerts(self) -> list[str]:
        stuck = [f"{button_name(button)} is stuck" for button in self._desk.buttons.stuck]
        return [*filter(None, (self._desk.news, self.trouble, self._unplugged())), *stuck]

    def _unplugged(self) -> str:
        """Said only by a box that cannot be played without them."""
        if self.plugged is None or isinstance(self._desk.top, Mapping):
            return ""
        there = (each for each in self._referee.memory.usb if each.device in self.plugged)
        return "Plug in the USB buttons" if missing_controls(self._desk, there) else ""

    def _sand_above(self, mark: Callable[[Glass], int]) -> int:
        """How much is to run before the glass is down to a mark; below zero once it is past."""
        match = self._referee.match
        if not match or not match.running or not match.game.glass or not match.remaining:
            return ENDLESS
        return match.remaining - mark(match.game.glass)

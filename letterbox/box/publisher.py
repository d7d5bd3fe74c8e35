"""Puts the picture of the table together, and says when it will next change by itself."""

from letterbox.box.attention import Attention
from letterbox.box.buttons import Control, button_name, earliest
from letterbox.box.desk import Desk, Screen
from letterbox.box.showing import counters_paid, in_play
from letterbox.box.wiring import WiringTest
from letterbox.formats.save import LOUDEST
from letterbox.games.game import Game
from letterbox.games.glass import SECOND
from letterbox.screens.picture import Content, InPlay, Light, Passing, TablePicture

SAID_MS = 3 * SECOND
ALERT_MS = 2 * SECOND
BLINK_MS = 250


class Publisher:
    def __init__(self, desk: Desk, attention: Attention) -> None:
        self.screen = Screen(Content())
        self.trouble = ""  # why nothing is being saved
        self._desk, self._referee, self._attention = desk, desk.referee, attention
        self._game: InPlay | None = None
        self._passing: Passing | None = None
        self._said_until = 0

    def look_again(self, before: Game | None) -> None:
        """After a change to the pages, or to the game, which was `before`."""
        desk, referee = self._desk, self._referee
        self.screen, self._game, self._passing = desk.top.screen(), in_play(referee), None
        self._said_until = referee.now + SAID_MS * bool(desk.said)
        if before and referee.match and desk.top is desk.play:
            after, content = referee.match.game, self.screen.content
            self._passing = counters_paid(before, after, content, referee.now)

    def picture(self) -> TablePicture:
        desk, memory, now = self._desk, self._referee.memory, self._referee.now
        if desk.off:
            caption = "Not saved! Switching off" if self.trouble else "Saved. Switching off"
            return TablePicture(
                self._game,
                Content(caption, ("Unplug in", "20 seconds")),
                light=Light.DIM,
                volume=memory.volume,
                upside_down=memory.upside_down,
                off=True,
            )
        keys, light, low = self.screen.keys, self._attention.light, self._low_sand()
        ready, time, menu = (keys[each].label if each in keys else "" for each in Control)
        in_turn = [*self._alerts(), ""]
        blinked_off = low is not None and (low - 1) // BLINK_MS % 2 == 1
        return TablePicture(
            self._game,
            self.screen.content,
            hints=(ready, time, menu),
            said=desk.said if now < self._said_until else "",
            alert=in_turn[now // ALERT_MS % len(in_turn)],
            passing=self._passing,
            lamps=() if blinked_off or light is Light.BLANK else tuple(self.screen.lamps),
            light=light,
            volume=LOUDEST if isinstance(desk.top, WiringTest) else memory.volume,
            digits=memory.digits,
            upside_down=memory.upside_down,
        )

    def changes_at(self) -> int | None:
        now, low = self._referee.now, self._low_sand()
        fades = () if self._referee.running else self._attention.fades_at
        alerts = self._alerts() and self._attention.light is not Light.BLANK
        return earliest(
            *(time for time in (*fades, self._said_until) if time > now),
            now - now % ALERT_MS + ALERT_MS if alerts else None,
            None if low is None else now + (low - 1) % BLINK_MS + 1,
        )

    def _alerts(self) -> list[str]:
        stuck = [f"{button_name(button)} is stuck" for button in self._desk.buttons.stuck]
        return [*filter(None, (self._desk.news, self.trouble)), *stuck]

    def _low_sand(self) -> int | None:
        """The sand left, once the warning has sounded."""
        match = self._referee.match
        if not match or not match.running or not match.game.glass or not (left := match.remaining):
            return None
        return left if left <= match.game.glass.warning else None

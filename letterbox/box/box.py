"""The box as a whole. Whatever falls due up to a press's stamp happens first, then the press."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from letterbox.box.buttons import MENU, Button, Buttons, Control, Edge, button_name, earliest
from letterbox.box.menu import Menu
from letterbox.box.pages import Desk, Screen
from letterbox.box.play import Play
from letterbox.box.referee import Referee
from letterbox.box.setup import GameList
from letterbox.box.wiring import WiringTest
from letterbox.formats.config import Config
from letterbox.formats.save import LOUDEST
from letterbox.games.cues import CLICK, Cue, Sound
from letterbox.games.game import Game
from letterbox.games.glass import HOUR, MINUTE, SECOND
from letterbox.screens.view import Light, Passing, View

LATE_MS = SECOND  # a press this soon after the sand ran out was meant for what went before
DIM_MS = 2 * MINUTE
BLANK_MS = 10 * MINUTE
UNATTENDED_MS = HOUR
SAID_MS = 3 * SECOND
ALERT_MS = 2 * SECOND
BLINK_MS = 250
STILL_ON_MS = 30 * SECOND  # if the Pi has not gone off by then, a press brings the box back
OFF = View("Saved. Switching off", ("Unplug in", "20 seconds"), light=Light.DIM)


class Box:
    def __init__(self, referee: Referee, config: Config, stuck: Iterable[Button] = ()) -> None:
        self.referee = referee
        self._buttons = Buttons(stuck)
        self.desk = Desk(referee, config, self._buttons, Menu)
        self.trouble = ""  # why the game is not being saved
        self.news = ""  # shown until the first press
        self._touched = referee.now
        self._ran_out = self._late_until = referee.now
        self._said_until = 0
        self._passing: tuple[Game, Passing] | None = None
        self._cached: Screen | None = None
        if referee.playing:
            self.desk.open_menu()
        else:
            self.desk.open(GameList(self.desk))
        referee.cues = [Cue(Sound.HELLO)]

    @property
    def now(self) -> int:
        return self.referee.now

    @property
    def volume(self) -> int:
        return LOUDEST if self._wiring_test else self.referee.memory.volume

    def edge(self, edge: Edge) -> None:
        self.advance(edge.at)
        edge = edge._replace(at=self.now)
        pressed = self._buttons.edge(edge)
        if self._wiring_test:
            self._wiring_test.edge(edge)
        elif pressed:
            self._act(partial(self._press, edge.button))

    def advance(self, now: int) -> None:
        while (due := self._due()) is not None and due < now:
            self._tick(due)
        self._tick(now)

    def wake_at(self) -> int | None:
        """When something next happens by itself, if only a blink."""
        now = self.now
        idle = () if self.referee.running else (self._quiet + DIM_MS, self._quiet + BLANK_MS)
        alerts = bool(self._alerts()) and self._light() is not Light.BLANK
        return earliest(
            self._due(),
            *(time for time in (*idle, self._said_until) if time > now),
            now - now % ALERT_MS + ALERT_MS if alerts else None,
            None if (low := self._low_sand()) is None else now + (low - 1) % BLINK_MS + 1,
        )

    def view(self) -> View:
        memory, screen = self.referee.memory, self._screen()
        if self.desk.off:
            off = replace(OFF, caption="Not saved! Switching off") if self.trouble else OFF
            return replace(off, upside_down=memory.upside_down)
        caption = self.desk.said if self.now < self._said_until else screen.view.caption
        alerts = self._alerts()
        turn = self.now // ALERT_MS % (len(alerts) + 1)
        ready, time, menu = (screen.keys[c].label if c in screen.keys else "" for c in Control)
        return replace(
            screen.view,
            caption=alerts[turn] if turn < len(alerts) else caption,
            alert=turn < len(alerts),
            hints=(ready, time, menu),
            passing=self._counters_passing(screen.view),
            digits=memory.digits,
            light=self._light(),
            upside_down=memory.upside_down,
        )

    def lamps(self) -> tuple[int, ...]:
        low = self._low_sand()
        blinked_off = low is not None and (low - 1) // BLINK_MS % 2 == 1
        dark = self.desk.off or blinked_off or self._light() is Light.BLANK
        return () if dark else self._screen().lamps

    def refresh(self) -> None:
        """Show the right page after a change."""
        desk, match = self.desk, self.referee.match
        if not desk.pages and match is None:
            desk.open(GameList(desk))
        elif not desk.pages and match and match.paused:
            desk.open_menu()
        self._cached = None

    def _screen(self) -> Screen:
        if self._cached is None:
            desk, match = self.desk, self.referee.match
            page = Play(desk, match) if match and not desk.pages else desk.pages[-1]
            self._cached = page.screen()
        return self._cached

    def _due(self) -> int | None:
        testing = self._wiring_test.due if self._wiring_test else None
        return earliest(self.referee.due, self._buttons.due, self._unattended(), testing)

    @property
    def _wiring_test(self) -> WiringTest | None:
        page = self.desk.pages[-1] if self.desk.pages else None
        return page if isinstance(page, WiringTest) else None

    def _unattended(self) -> int | None:
        """When to pause a clock that would go on for ever with nobody there."""
        match = self.referee.match
        if match is None or not match.running:
            return None
        endless = match.remaining is None or self._ran_out > self._touched
        return max(self._touched + UNATTENDED_MS, self.now) if endless else None

    def _tick(self, now: int) -> None:
        if self.referee.advance(max(now, self.now)):
            self._ran_out, self._late_until = self.now, self.now + LATE_MS
            self.desk.pages.clear()  # a question about the old glass has lapsed
            self.refresh()
        if self._unattended() == self.now:
            self._ran_out = self.now
            self.desk.open_menu()
            self.refresh()
        held = self._buttons.advance(self.now)
        if MENU in held and not self._wiring_test and not self.desk.off:
            self._act(self.desk.switch_off)
        if self._wiring_test:
            self._touched = self.now
            self._wiring_test.advance(self.now)
            self.refresh()

    def _act(self, action: Callable[[], None]) -> None:
        was_off = self.desk.off
        action()
        if self.desk.off and not was_off:
            self.referee.cues.append(Cue(Sound.GOODBYE))
        self.refresh()

    def _press(self, button: Button) -> None:
        referee, desk = self.referee, self.desk
        if desk.off:
            if self.now >= self._touched + STILL_ON_MS:
                self._touched, desk.off = self.now, False
                desk.open_menu()
            return
        key = self._screen().keys.get(button)
        asleep, late = self._light() is Light.BLANK, self.now < self._late_until
        self._touched, self.news = self.now, self.news if asleep else ""
        if asleep or key is None or (late and not key.any_moment and button is not MENU):
            referee.cues.append(Cue(Sound.BLIP))
            return
        before = referee.match.game if referee.match else None
        referee.cues.append(CLICK)
        desk.said = ""
        if button is MENU:
            self._late_until = self.now  # whoever opens the menu has seen the screen
        key.act()
        self._said_until = self.now + SAID_MS if desk.said else 0
        if before and referee.match:
            self._notice(before, referee.match.game)

    def _notice(self, before: Game, after: Game) -> None:
        if after.over and not before.over:
            self._late_until = self.now + LATE_MS  # or a press too many sweeps the result away
        if paid := after.ledger.since(before.ledger):
            counters = tuple((each.payer, each.payee) for each in paid for _ in range(each.count))
            self._passing = after, Passing(counters, self.now)

    def _counters_passing(self, view: View) -> Passing | None:
        match = self.referee.match
        if not self._passing or not match or match.game is not self._passing[0] or self.desk.pages:
            return None
        totals = {cell.seat: cell.value for cell in view.board}
        shown = {seat for seat, value in totals.items() if value.lstrip("-").isdigit()}
        passing = self._passing[1]
        counters = tuple(pair for pair in passing.counters if shown.issuperset(pair))
        return passing._replace(counters=counters) if counters else None

    def _alerts(self) -> list[str]:
        stuck = [f"{button_name(button)} is stuck" for button in self._buttons.stuck]
        return [*filter(None, (self.news, self.trouble)), *stuck]

    @property
    def _quiet(self) -> int:
        return max(self._touched, self._ran_out)

    def _light(self) -> Light:
        idle = 0 if self.referee.running else self.now - self._quiet
        return Light.FULL if idle < DIM_MS else Light.DIM if idle < BLANK_MS else Light.BLANK

    def _low_sand(self) -> int | None:
        """The sand left, once the warning has sounded."""
        match = self.referee.match
        if not match or not match.running or not match.game.glass or not (left := match.remaining):
            return None
        return left if left <= match.game.glass.warning else None

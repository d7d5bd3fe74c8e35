"""The wiring test. It sees the raw edges, since the buttons are the very thing in doubt."""

from collections.abc import Generator
from dataclasses import replace
from typing import NamedTuple

from letterbox.box.buttons import (
    MENU,
    READY,
    TIME,
    Button,
    Buttons,
    Edge,
    button_name,
    button_pins,
)
from letterbox.box.desk import Desk, Key, Page, Screen
from letterbox.box.pages import Choice, Item
from letterbox.games.cues import CLICK, Cue, Sound
from letterbox.games.glass import SECOND
from letterbox.games.seats import COLOURS
from letterbox.screens.layout import paged
from letterbox.screens.picture import Content

ANSWER_MS = 15 * SECOND
GLANCE_MS = 3 * SECOND  # for each question, when the buttons cannot be trusted to answer it
RELEASE_MS = 4 * SECOND
QUIET_MS = 250


class Prompt(NamedTuple):
    content: Content
    wait: int
    lamps: tuple[int, ...] = ()
    keys: tuple[str, str] = ("", "")


# A script yields a prompt, and is sent the presses that answered it.
Script = Generator[Prompt, list[Button], None]


class WiringTest(Page):
    def __init__(self, desk: Desk) -> None:
        self.faults: list[str] = []
        self.finished = False
        self._desk, self._config = desk, desk.config
        self._pins = button_pins(desk.config.buttons)
        self._buttons = Buttons()
        self._presses: list[Button] = []
        self._since = self._last_edge = desk.referee.now
        self._bad: set[Button] = set()
        self._may_stop = False  # MENU ends the test, once MENU has passed it
        self._script = self._test()
        self.prompt = next(self._script)

    def screen(self) -> Screen:
        labels = (*self.prompt.keys, "Stop" * self._may_stop)
        named = zip((READY, TIME, MENU), labels, strict=True)
        keys: dict[Button, Key] = {button: Key(label, lambda: None) for button, label in named}
        return Screen(self.prompt.content, keys, self.prompt.lamps)

    @property
    def due(self) -> int:
        if not self._presses:
            return self._since + self.prompt.wait
        if self._down.intersection(self._presses):
            return self._since + RELEASE_MS
        return min(self._last_edge + QUIET_MS, self._since + RELEASE_MS)

    @property
    def _down(self) -> set[Button]:
        return set(self._desk.buttons.down)

    def edge(self, edge: Edge) -> None:
        self._last_edge = edge.at
        if self._buttons.edge(edge):
            self._since = self._since if self._presses else edge.at
            self._presses.append(edge.button)
            self._desk.referee.cues.append(CLICK)

    def advance(self, now: int) -> None:
        if self.due > now:
            return
        presses, self._presses, self._since = self._presses, [], now
        if self._may_stop and presses == [MENU]:
            self.faults.append("The test was stopped before its end; run it again")
            self._script.close()
        try:
            self.prompt = self._script.send(presses)
        except StopIteration:
            self.finished = True
            self._desk.swap(self._findings())

    def _test(self) -> Script:
        yield Prompt(Content("Wiring test", ("Hands off",)), 2 * SECOND)
        for button in self._pins:
            if button in self._down:
                self._stuck(button)
        seated = True
        for button in self._pins:
            if button not in self._bad and (seated or not isinstance(button, int)):
                seated = yield from self._test_button(button)
                self._may_stop |= button is MENU and MENU not in self._bad
        for seat, pin in enumerate(self._config.lamps.seats if seated else (), 1):
            yield from self._ask(
                Content(f"Lamp {seat}, and no other", (COLOURS[seat - 1], "lamp lit?")),
                f"Lamp {seat} (GPIO{pin}) did not light alone; check its wire, driver and polarity",
                (seat,),
            )
        if self._config.buzzer.type != "none":
            self._desk.referee.cues.append(Cue(Sound.SWEEP))
            yield from self._ask(
                Content("Buzzer", ("Hear it?",)),
                f"The buzzer (GPIO{self._config.buzzer.pin}) is wrong; check it and buzzer.type",
            )
        yield from self._ask(
            Content("A thin line on all four sides", ("Border whole?",), border=True),
            "The border is broken; set display.type (sh1106 or ssd1306) and display.height",
        )

    def _test_button(self, button: Button) -> Generator[Prompt, list[Button], bool]:
        """Says whether there are seat buttons to test."""
        may_skip = button == 1 and TIME not in self._bad
        content = Content("Wiring test: once, and let go", ("Press", button_name(button)))
        presses = yield Prompt(content, ANSWER_MS, keys=("", "None fitted" * may_skip))
        if may_skip and presses == [TIME]:
            return False
        if not presses:
            self._fault(button, "gave no press; check its wire and its ground")
        elif other := next((other for other in presses if other != button), None):
            self._fault(button, f"is swapped: {self._named(other)} answered; move its wire")
        elif button in self._down:
            self._stuck(button)
        elif len(presses) > 1:
            self._fault(button, "chatters; remake its crimps, or replace the switch")
        return True

    def _ask(self, content: Content, fault: str, lamps: tuple[int, ...] = ()) -> Script:
        if self._bad & {READY, TIME}:
            yield Prompt(replace(content, caption="Just watch"), GLANCE_MS, lamps)
        elif not (presses := (yield Prompt(content, ANSWER_MS, lamps, ("Yes", "No")))):
            self.faults.append(f"No answer to '{' '.join(content.lines)}'; run the test again")
        elif presses[0] is TIME:
            self.faults.append(fault)

    def _stuck(self, button: Button) -> None:
        self._fault(button, "is stuck down; free it, or move its wire from NC to NO")

    def _fault(self, button: Button, what: str) -> None:
        self._bad.add(button)
        self.faults.append(f"{self._named(button)} {what}")

    def _named(self, button: Button) -> str:
        return f"{button_name(button)} (GPIO{self._pins[button]})"

    def _findings(self) -> Choice:
        desk, count = self._desk, len(self.faults)
        faults = (
            Content(f"Fault {n} of {count}", paragraph=text)
            for n, text in enumerate(self.faults, 1)
        )
        height = desk.config.display.height
        items = [
            Item("", desk.back, content=page) for each in faults for page in paged(each, height)
        ]
        return Choice(desk, "Wiring test", items or [Item("All is well", desk.back)])

"""The wiring test. It is told of each press, since the buttons are the very thing in doubt."""

from collections.abc import Generator
from typing import NamedTuple

from letterbox.box.desk import Desk, Key, Page, Screen
from letterbox.box.input.buttons import Edge, button_pins, buttons_on
from letterbox.box.pages.choice import Choice, Item
from letterbox.box.pages.usb_setup import missing_controls
from letterbox.config import leads
from letterbox.config.builds import board_of, each_pin
from letterbox.controls import (
    MENU,
    NEXT,
    PREVIOUS,
    READY,
    TILT,
    TIME,
    Button,
    ShortCut,
    button_name,
)
from letterbox.frozen import replace
from letterbox.games.cues import CLICK, Cue, Sound
from letterbox.games.glass import SECOND
from letterbox.games.seats import COLOURS
from letterbox.picture.table import Content

ANSWER_MS = 15 * SECOND
GLANCE_MS = 3 * SECOND  # for each question, when the buttons cannot be trusted to answer it
RELEASE_MS = 4 * SECOND
QUIET_MS = 250


class Prompt(NamedTuple):
    content: Content
    wait: int
    lamps: tuple[int, ...] = ()
    keys: tuple[str, str] = ("", "")
    hears: tuple[ShortCut, ...] = ()  # the others are no answer to it


# A script yields a prompt, and is sent the presses that answered it.
Script = Generator[Prompt, list[Edge], None]


class WiringTest(Page):
    def __init__(self, desk: Desk) -> None:
        self.faults: list[str] = []
        self.finished = False
        self._desk, self._config = desk, desk.config
        wired = buttons_on(desk.config.buttons)
        self._switches = {f"GPIO{pin}": button for pin, button in wired.items()}
        self._leads = {f"GPIO{pin}": leads.lead_on(desk.config, pin) for pin in wired}
        self._silent: dict[str, str] = {}  # switches that gave no press, and what was said of each
        self._presses: list[Edge] = []
        self._since = self._last_edge = desk.referee.now
        self._bad: set[Button] = {*missing_controls(desk, desk.referee.memory.usb)}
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
        if any(press.switch in self._desk.buttons.down for press in self._presses):
            return self._since + RELEASE_MS
        return min(self._last_edge + QUIET_MS, self._since + RELEASE_MS)

    def moved(self) -> None:
        self._last_edge = self._desk.referee.now

    def pressed(self, edge: Edge) -> None:
        if isinstance(edge.button, ShortCut) and edge.button not in self.prompt.hears:
            return
        self.moved()
        self._since = self._since if self._presses else edge.at
        self._presses.append(edge)
        self._desk.referee.cues.append(CLICK)

    def advance(self, now: int) -> None:
        if self.due > now:
            return
        presses, self._presses, self._since = self._presses, [], now
        if self._may_stop and _buttons(presses) == [MENU]:
            self.faults.append("The test was stopped before its end; run it again")
            self._script.close()
        try:
            self.prompt = self._script.send(presses)
        except StopIteration:
            self.finished = True
            self._desk.swap(self._findings())

    def _test(self) -> Script:
        yield Prompt(Content("Wiring test", ("Hands off",)), 2 * SECOND)
        stuck = [switch for switch in self._switches if switch in self._desk.buttons.down]
        for switch in stuck:
            self._stuck(switch)
        seated = True
        for switch, button in self._switches.items():
            if (
                button is not TILT
                and switch not in stuck
                and (seated or not isinstance(button, int))
            ):
                seated = yield from self._test_button(switch)
                self._may_stop |= button is MENU and MENU not in self._bad
        self._suspect_the_ground()
        yield from self._test_turning()
        if seated:
            yield from self._test_lamps()
        yield from self._test_sound()
        if self._config.display.fitted:
            yield from self._ask(
                Content("A thin line on all four sides", ("Border whole?",), border=True),
                "The border is broken; set display.type (sh1106 or ssd1306) and display.height",
            )

    def _test_button(self, switch: str) -> Generator[Prompt, list[Edge], bool]:
        """Says whether there are seat buttons to test."""
        button = self._switches[switch]
        may_skip = button == 1 and TIME not in self._bad
        first = switch == f"GPIO{button_pins(self._config.buttons)[button]}"
        caption = "Wiring test: once, and let go" if first else f"Its other switch, {switch}"
        content = Content(caption, ("Press", button_name(button)))
        if self._is_the_knobs(switch):
            content = Content(f"It is READY too, on {switch}", ("Press", "the knob"))
        presses = yield Prompt(
            content, ANSWER_MS, keys=("", "None fitted" * may_skip), hears=(PREVIOUS,)
        )
        if may_skip and _buttons(presses) == [TIME]:
            return False
        if not presses:
            self._fault(switch, f"gave no press; check {self._leads[switch]}, and its ground")
            self._silent[switch] = self.faults[-1]
        elif other := next((each for each in presses if each.switch != switch), None):
            name = self._named(other.switch) if other.switch in self._switches else "another part"
            self._fault(switch, f"is swapped: {name} answered; it needs {self._leads[switch]}")
        elif switch in self._desk.buttons.down:
            self._stuck(switch)
        elif len(presses) > 1:
            self._fault(switch, f"chatters; push {self._leads[switch]} home, or replace the switch")
        return True

    def _suspect_the_ground(self) -> None:
        """The knob has a ground of its own, so its switch says nothing of the buttons'."""
        first = {f"GPIO{pin}" for pin in button_pins(self._config.buttons).values()}
        if len(first) > 1 and first <= self._silent.keys():
            ground = leads.lead_at(self._config, leads.GROUND_PIN, leads.GROUND)
            plugs_on = board_of(self._config).switches
            cure = "push the board home" if plugs_on else f"check their ground, which is {ground}"
            self._one_cause(
                [self._silent[each] for each in first], f"No button gave a press; {cure}"
            )

    def _one_cause(self, faults: list[str], cause: str) -> None:
        self.faults[:] = [*(fault for fault in self.faults if fault not in faults), cause]

    def _test_lamps(self) -> Script:
        config, faults = self._config, []
        for seat, pin in enumerate(config.lamps.seats, 1):
            faults.append(
                f"Lamp {seat} (GPIO{pin}) did not light alone; check {leads.lead_on(config, pin)}, "
                "then the lamp's own two, which may be the wrong way round"
            )
            asked = Content(f"Lamp {seat}, and no other", (COLOURS[seat - 1], "lamp lit?"))
            yield from self._ask(asked, faults[-1], (seat,))
        if len(faults) > 1 and {*faults} <= {*self.faults}:
            supply = leads.lead_at(config, leads.FIVE_VOLT_PIN, leads.FIVE_VOLTS)
            cure = f"check {supply}, the driver's ground, and which way round the driver is"
            self._one_cause(faults, f"No lamp lit as it should; {cure}")

    def _test_sound(self) -> Script:
        buzzer, speaker = self._config.buzzer, self._config.speaker
        suspects = ["the speaker's lead"] * bool(speaker.enabled)
        if buzzer.type != "none":
            suspects.append(f"any buzzer on GPIO{buzzer.pin} and buzzer.type")
        if suspects:
            self._desk.referee.cues.append(Cue(Sound.SWEEP))
            fault = f"The sound is wrong; check {', or '.join(suspects)}"
            yield from self._ask(Content("A rising note", ("Hear it?",)), fault)

    def _test_turning(self) -> Script:
        if self._config.knob.pins:
            both = " and ".join(leads.lead_on(self._config, pin) for pin in self._config.knob.pins)
            content = Content("Wiring test: the knob", ("Turn it", "clockwise"))
            ways = _buttons((yield Prompt(content, ANSWER_MS, hears=(NEXT, PREVIOUS))))
            if PREVIOUS in ways:
                self.faults.append(f"The knob turns the wrong way; swap {both}")
            elif NEXT not in ways:
                self.faults.append(f"The knob gave no step; check {both}, and its ground")
        if (pin := self._config.buttons.tilt) is not None:
            content = Content("Wiring test: the tilt switch", ("Turn the", "box over"))
            if TILT not in _buttons((yield Prompt(content, ANSWER_MS, hears=(TILT,)))):
                self.faults.append(f"The tilt switch (GPIO{pin}) did not move; check its wires")

    def _ask(self, content: Content, fault: str, lamps: tuple[int, ...] = ()) -> Script:
        if self._bad & {READY, TIME}:
            yield Prompt(replace(content, caption="Just watch"), GLANCE_MS, lamps)
        elif not (presses := (yield Prompt(content, ANSWER_MS, lamps, ("Yes", "No")))):
            self.faults.append(f"No answer to '{' '.join(content.lines)}'; run the test again")
        elif presses[0].button is TIME:
            self.faults.append(fault)

    def _stuck(self, switch: str) -> None:
        self._fault(switch, f"is stuck down; free it, or check where {self._leads[switch]} goes")

    def _fault(self, switch: str, what: str) -> None:
        self._bad.add(self._switches[switch])
        self.faults.append(f"{self._named(switch)} {what}")

    def _named(self, switch: str) -> str:
        name = "The knob" if self._is_the_knobs(switch) else button_name(self._switches[switch])
        return f"{name} ({switch})"

    def _is_the_knobs(self, switch: str) -> bool:
        others = each_pin(self._config.buttons.ready)[1:]
        return self._config.board == "table" and switch in [f"GPIO{pin}" for pin in others]

    def _findings(self) -> Choice:
        desk, count = self._desk, len(self.faults)
        faults = (
            Content(f"Fault {n} of {count}", paragraph=text)
            for n, text in enumerate(self.faults, 1)
        )
        items = [Item("", desk.back, content=fault) for fault in faults]
        return Choice(desk, "Wiring test", items or [Item("All is well", desk.back)])


def _buttons(presses: list[Edge]) -> list[Button]:
    return [press.button for press in presses]

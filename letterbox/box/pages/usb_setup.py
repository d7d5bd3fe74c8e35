"""Giving USB buttons their jobs: the box names each job, and someone presses a button for it."""

from collections.abc import Iterable
from functools import lru_cache

from letterbox.box.desk import Desk, Key, Page, Screen
from letterbox.box.input.buttons import button_pins
from letterbox.box.input.usb_keys import JOBS, UsbKey
from letterbox.box.pages.choice import Choice, Item, ask
from letterbox.config.builds import Buttons
from letterbox.controls import KEY, MENU, NEXT, TIME, Button, Control, button_name
from letterbox.frozen import replace
from letterbox.games.glass import MINUTE
from letterbox.games.seats import COLOURS, counted
from letterbox.picture.table import Content
from letterbox.saves.usb_bindings import Binding

PATIENCE_MS = MINUTE  # every keyboard is heard meanwhile, so the box does not wait for ever
TWICE_MS = 700  # the same button again is a double press
TOGETHER_MS = 100  # another is a stick that was pushed aslant
PURPOSES = {
    "READY": "yes, go on",
    "TIME": "no, stop",
    "MENU": "pause, or the next choice",
    "PREVIOUS": "the choice before",
}


def missing_controls(desk: Desk, bindings: Iterable[Binding]) -> list[Control]:
    """Those of the three that have neither a pin nor a USB key."""
    have = _wired(desk.config.buttons) | {each.button for each in bindings}
    return [control for control in Control if control.name not in have]


@lru_cache(1)  # every press asks
def _wired(buttons: Buttons) -> frozenset[str]:
    return frozenset(map(button_name, button_pins(buttons)))


def ask_for_missing_controls(desk: Desk) -> None:
    if missing_controls(desk, desk.referee.memory.usb) and not isinstance(desk.top, Mapping):
        desk.referee.pause()
        desk.open(Mapping(desk))


def usb_buttons(desk: Desk) -> Item:
    bindings = desk.referee.memory.usb

    def forget() -> None:
        desk.referee.remember(usb=())
        desk.open_menu()
        desk.said = "USB buttons forgotten"

    choices = [
        Item("Set up more", lambda: desk.swap(Mapping(desk)), "or change their jobs"),
        Item("Forget them", ask(desk, "Every USB button", ("Forget", "them?"), forget)),
    ]
    if bindings:
        note = f"{counted(len(bindings), 'button')} set up"
        return Item("USB buttons", lambda: desk.open(Choice(desk, "USB buttons", choices)), note)
    return Item("USB buttons", lambda: desk.open(Mapping(desk)), "pads, keyboards, Buzz")


class Mapping(Page):
    """A job that is skipped keeps its key. A key has its new job at once, so can skip or end."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._jobs = list(JOBS)
        self._asked_at = self._taken_at = desk.referee.now
        self._given: list[Binding] = []
        self.bindings = desk.referee.memory.usb  # remembered when it ends

    @property
    def due(self) -> int | None:
        """When it ends by itself."""
        return None if self._missing else self._asked_at + PATIENCE_MS

    def screen(self) -> Screen:
        name = self._jobs[0]
        job, place = JOBS[name], (list(JOBS).index(name), len(JOBS))
        keys: dict[Button, Key] = {}
        if not self._missing:
            keys[TIME] = Key("Done", self.finish)
        if job not in self._missing:
            keys[MENU] = Key("Skip", self._ask_next)
        content = Content("Press the USB button for", (name,), place=place)
        if isinstance(job, int):
            return Screen(replace(content, detail="".join(COLOURS[job - 1 : job])), keys, (job,))
        return Screen(replace(content, detail=PURPOSES[name]), keys)

    def job_of(self, key: UsbKey) -> Button:
        """KEY if it is to have the job that is asked; NEXT, which does nothing, for a slip."""
        had = next((b for b in self.bindings if (b.device, b.code) == (key.device, key.code)), None)
        since = key.at - self._taken_at
        if self._given and since < (TWICE_MS if had == self._given[-1] else TOGETHER_MS):
            return NEXT
        if had is None or had.button == self._jobs[0]:
            return KEY
        job = JOBS.get(had.button, KEY)
        return job if job in (TIME, MENU) or had in self._given else KEY

    def take(self, key: UsbKey) -> None:
        """It gives up its old job, and replaces whichever key of its device had this one."""
        if (new := Binding(key.device, key.code, self._jobs[0])) not in self.bindings:
            kept = (
                old
                for old in self.bindings
                if old.device != new.device or (old.code != new.code and old.button != new.button)
            )
            self.bindings, self._taken_at = (*kept, new), key.at
            self._given.append(new)
        self._ask_next()

    def finish(self) -> None:
        self._desk.referee.remember(usb=self.bindings)
        self._desk.back()
        self._desk.said = "Saved" if self._given else "No new USB button"

    @property
    def _missing(self) -> list[Control]:
        return missing_controls(self._desk, self.bindings)

    def _ask_next(self) -> None:
        self._asked_at = self._desk.referee.now
        self._jobs = self._jobs[1:] or [control.name for control in self._missing]
        if not self._jobs:
            self.finish()

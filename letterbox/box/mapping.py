"""Giving USB buttons their jobs: the box names each job, and someone presses a button for it."""

from dataclasses import replace

from letterbox.box.buttons import KEY, MENU, TIME, Button, Control, button_name, button_pins
from letterbox.box.desk import Desk, Key, Page, Screen
from letterbox.box.pages import Choice, Item, ask
from letterbox.box.usb import JOBS, UsbKey
from letterbox.formats.usb import Binding
from letterbox.games.glass import MINUTE
from letterbox.games.seats import COLOURS, counted
from letterbox.screens.picture import Content

PATIENCE_MS = MINUTE  # every keyboard is heard meanwhile, so the box does not wait for ever
PURPOSES = {
    "READY": "yes, go on",
    "TIME": "no, stop",
    "MENU": "pause, or the next choice",
    "PREVIOUS": "the choice before",
}


def missing_controls(desk: Desk, bindings: tuple[Binding, ...]) -> list[Control]:
    """Those of the three that have neither a pin nor a USB key."""
    have = {*map(button_name, button_pins(desk.config.buttons)), *(b.button for b in bindings)}
    return [control for control in Control if control.name not in have]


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
        Item("Set up more", lambda: desk.swap(Mapping(desk)), "or the same ones afresh"),
        Item("Forget them", ask(desk, "Every USB button", ("Forget", "them?"), forget)),
    ]
    if bindings:
        note = f"{counted(len(bindings), 'button')} set up"
        return Item("USB buttons", lambda: desk.open(Choice(desk, "USB buttons", choices)), note)
    return Item("USB buttons", lambda: desk.open(Mapping(desk)), "pads, keyboards, Buzz")


class Mapping(Page):
    """Nothing is remembered until it ends. A key has its new job at once, so can skip or end it."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._jobs = list(JOBS)
        self._asked_at = desk.referee.now
        self._given: tuple[Binding, ...] = ()

    @property
    def due(self) -> int | None:
        """When it ends by itself."""
        return None if self._missing else self._asked_at + PATIENCE_MS

    def screen(self) -> Screen:
        name = self._jobs[0]
        job = JOBS[name]
        keys: dict[Button, Key] = {}
        if not self._missing:
            keys[TIME] = Key("Done", self.finish)
        if job not in self._missing:
            keys[MENU] = Key("Skip", self._ask_next)
        content = Content("Press the USB button for", (name,), detail=PURPOSES.get(name, ""))
        if isinstance(job, int):
            return Screen(replace(content, detail="".join(COLOURS[job - 1 : job])), keys, (job,))
        return Screen(content, keys)

    def job_of(self, key: UsbKey) -> Button:
        jobs = {(each.device, each.code): JOBS[each.button] for each in self._given}
        return jobs.get((key.device, key.code), KEY)

    def take(self, key: UsbKey) -> None:
        self._given += (Binding(key.device, key.code, self._jobs[0]),)
        self._ask_next()

    def finish(self) -> None:
        self._desk.referee.remember(usb=self._bindings)
        self._desk.back()
        self._desk.said = f"{counted(len(self._given), 'USB button')} set up"

    @property
    def _bindings(self) -> tuple[Binding, ...]:
        """A device that is set up again starts afresh."""
        again = {each.device for each in self._given}
        kept = (each for each in self._desk.referee.memory.usb if each.device not in again)
        return (*kept, *self._given)

    @property
    def _missing(self) -> list[Control]:
        return missing_controls(self._desk, self._bindings)

    def _ask_next(self) -> None:
        self._asked_at = self._desk.referee.now
        self._jobs = self._jobs[1:] or [control.name for control in self._missing]
        if not self._jobs:
            self.finish()

"""The loop: edges in; sound, lamps, picture and save out, most urgent first."""

import logging
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from firmware.clock import Clock, monotonic_ms, today
from firmware.keys import new_key
from firmware.loop.inbox import Inbox
from firmware.loop.systemd import Notifier
from firmware.loop.workers import Hire, ThreadWorker
from firmware.oled.bus import Bus
from firmware.oled.display import Display
from firmware.pins.header import Wired
from firmware.pins.outputs import PWM_REST_MS
from firmware.storage.loading import GAME, Loaded
from firmware.storage.recount import Recount
from firmware.storage.saver import Saver
from firmware.storage.store import Store
from letterbox.box.box import Box
from letterbox.box.input.buttons import earliest
from letterbox.box.input.usb_keys import Listening
from letterbox.config.builds import Config
from letterbox.errors import LetterboxError
from letterbox.frozen import frozen
from letterbox.games.cues import Cue
from letterbox.games.game import Game
from letterbox.games.settings import Settings
from letterbox.picture.light import Light
from letterbox.picture.table import TablePicture
from letterbox.saves.save import Save

if TYPE_CHECKING:
    from firmware.usb.reader import UsbReader

log = logging.getLogger(__name__)

CHECK_MS = 1000
SLOW_DISK_MS = 5000
PATIENCE_MS = {"display": 15_000, "saver": 60_000}
GOODBYE_MS = 1500  # for the last tune, picture and save


@frozen
class World:
    """All that differs between a Pi, the simulator and a test."""

    pins: Any  # a gpiozero pin factory
    open_bus: Callable[[], Bus]
    clock: Clock = monotonic_ms
    hire: Hire = ThreadWorker
    today: Callable[[], str] = today
    power_off: Callable[[], None] | None = None  # with none, switching off ends the daemon
    on_fault: Callable[[Exception], None] = lambda fault: None  # besides keeping its traceback
    tone_pins: Any = None  # a passive buzzer's factory, if it has its own
    root: Path | None = None  # of /dev and /sys, for USB buttons, I2S and a television


class Daemon:
    """Joins the `Box` to a `World`. `run` loops on the real clock; a test calls `step` itself."""

    def __init__(self, config: Config, store: Store, world: World, news: str = "") -> None:
        self._world, self._store = world, store
        self.inbox = Inbox(world.clock)
        self._display = Display(config.display, world.open_bus, self._note)
        self._saver = Saver(store, self.inbox.ring)
        self.now = world.clock()  # of the latest step
        self._off_since: int | None = None
        self._begun: tuple[list[Cue], list[Cue]] = [], []  # in this step: offered, and started
        self._halted = False
        self.stopping = False
        with ExitStack() as undo:
            undo.callback(store.unlock)
            loaded = self._load()
            wired = Wired(config, world.pins, world.tone_pins, world.root, self.inbox)
            undo.callback(wired.close)
            self._release = undo.pop_all()
        self._buttons, self._lamps, self._buzzer = wired.buttons, wired.lamps, wired.buzzer
        self.left_out = wired.left_out
        down, news = self._buttons.down_at_start, _news(loaded, self.left_out) or news
        self.box = Box(loaded.save, config, self.now, world.today, new_key, down, news)
        if not loaded.too_new:
            self._saver.check_league(Recount(store))
        self._workers = {
            "display": world.hire(self._display, world.clock),
            "saver": world.hire(self._saver, world.clock),
        }
        self._saver.keep([] if loaded.in_step else [loaded.save], ())
        self._workers["saver"].wake()
        self._usb: UsbReader | None = None
        self.picture = TablePicture()  # as of the latest step
        self._tv = None
        if config.tv.enabled and world.root:
            from firmware.tv.link import Tv

            self._tv = Tv(world.root)
            self._workers["tv"] = world.hire(self._tv, world.clock)
        self._speaker = None
        if config.speaker.enabled:
            from firmware.speaker.link import Speaker

            self._speaker = Speaker(config.speaker, world.root)
            self._workers["speaker"] = world.hire(self._speaker, world.clock)

    @property
    def written(self) -> int:
        """How many saves and faults have gone to the state folder."""
        return self._saver.written

    def start(self, kind: type[Game], settings: Settings) -> None:
        """Skip the menu."""
        self.box.start(kind, settings)

    def run(self, notifier: Notifier, each_step: Callable[[], None] = lambda: None) -> None:
        """Until `stop`."""
        try:
            due = self.step()
            notifier.send("READY=1")
            check_at = self.now
            while not self.stopping:
                if self.now >= check_at:
                    self.check()
                    check_at = self.now + CHECK_MS
                self.inbox.sleep(earliest(due, check_at, notifier.feed(self.now)) or 0)
                self._buttons.wait_out_a_spike()
                due = self.step()
                each_step()
        finally:
            notifier.send("STOPPING=1")
            self.close()

    def stop(self) -> None:
        """Safe from any thread, and in a signal handler."""
        self.stopping = True
        self.inbox.ring()

    def step(self) -> int | None:
        """Deal with everything up to the present, and say when to be called again."""
        box = self.box
        closing = self._buttons.confirm()
        self.now, edges = self.inbox.take()
        for edge in edges:
            box.edge(edge, self._begin)
        box.advance(self.now)
        if count := self._saver.take_count():
            box.recounted(count)
        slow = self._workers["saver"].stalled(self.now) > SLOW_DISK_MS
        box.warn(self._saver.trouble or ("Not saving: disk slow" if slow else ""))
        if self._usb and self._usb.plugged is not None:
            box.plugged(self._usb.plugged)
        picture, (cues, saves, faults) = box.picture(), box.take()
        next_note = self._sound(cues, picture)
        self._lamps.light(picture.lamps)
        self._show(picture)
        self._keep(saves, faults)
        self._listen(box.listening(), picture.lamps)
        soon = self.now + 1 if closing else None
        return earliest(soon, next_note, box.wake_at(), self._switch_off(picture.off))

    def check(self) -> None:
        """A box that is frozen must not look alive: end, so that systemd starts it afresh."""
        self._buttons.recheck()
        for name, patience in PATIENCE_MS.items():
            if self._workers[name].stalled(self.now) > patience:
                raise LetterboxError(f"the {name} has stopped responding; start the box again")

    def close(self) -> None:
        """Save, and leave everything dark and quiet, but for the 'Unplug' message."""
        self._buzzer.hush()
        quiet_at = self._world.clock() + PWM_REST_MS
        self.box.pause()
        _, saves, faults = self.box.take()
        self._keep(saves, faults)
        if not self.box.picture().off:
            self._show(TablePicture(light=Light.BLANK))
        for worker in reversed(self._workers.values()):
            worker.stop()
        for _ in range(2):  # the first may be cut short by a ring
            self.inbox.sleep(quiet_at)
        self._release.close()

    def _load(self) -> Loaded:
        with suppress(OSError):  # a disk that cannot be written is the saver's to report
            self._store.lock()
        loaded = self._store.load()
        if loaded.too_new:
            log.warning("%s. Until then nothing is saved", loaded.too_new)
            self._saver.bar("Not saving: too new")
        for path, why in loaded.damaged.items():
            log.warning("%s is damaged (%s), and goes to the folder 'damaged'", path, why)
        return loaded

    def _begin(self, cues: list[Cue], volume: int) -> None:
        """A press is heard while its picture is still being made."""
        self._begun = cues, self._play(cues)
        self._buzzer.sound(self._world.clock(), volume)

    def _sound(self, cues: list[Cue], picture: TablePicture) -> int | None:
        (begun, started), self._begun = self._begun, ([], [])
        if cues != begun:
            started = self._play(cues)
        now = self._world.clock()
        next_note = self._buzzer.sound(now, picture.volume)
        if self._speaker and started:
            self._speaker.play(started[-1], picture, now)
            self._workers["speaker"].wake()
        return next_note

    def _play(self, cues: list[Cue]) -> list[Cue]:
        """Gives those that started."""
        now = self._world.clock()  # afresh, or the time that a press took comes off its click
        return [cue for cue in cues if self._buzzer.play(cue, now)]

    def _show(self, picture: TablePicture) -> None:
        self.picture = picture
        if self._display.show(picture):
            self._workers["display"].wake()
        if self._tv and self._tv.show(picture):
            self._workers["tv"].wake()

    def _listen(self, listening: Listening, lamps: tuple[int, ...]) -> None:
        """A box with no USB buttons has no thread for them, and opens no device."""
        if self._usb is None and self._world.root and listening != Listening():
            from firmware.usb.reader import UsbReader

            self._usb = UsbReader(self._world.root, self.inbox)
            self._workers["usb"] = self._world.hire(self._usb, self._world.clock)
        if self._usb and self._usb.want(listening, lamps):
            self._workers["usb"].wake()

    def _keep(self, saves: Sequence[Save], faults: Sequence[Exception] = ()) -> None:
        for fault in faults:
            self._world.on_fault(fault)
        if saves or faults:
            self._saver.keep(saves, faults)
            self._workers["saver"].wake()

    def _note(self, fault: Exception) -> None:
        """Called on the display's thread."""
        self._keep((), [fault])

    def _switch_off(self, off: bool) -> int | None:
        now = self.now
        if not off:
            self._off_since, self._halted = None, False
            return None
        if self._off_since is None:
            self._off_since = now
        if now < self._off_since + GOODBYE_MS:
            return self._off_since + GOODBYE_MS
        if not self._halted:
            self._halted = True
            (self._world.power_off or self.stop)()
        return None


def _news(loaded: Loaded, left_out: dict[int, str]) -> str:
    if GAME in loaded.lost:
        return "Bad save: set aside"
    if loaded.lost:
        return f"Lost: {', '.join(loaded.lost)}"
    if loaded.damaged:
        return "Bad save: spare used"
    first, *others = list(left_out.values()) or [""]
    return first and f"Pin busy: {first}" + f" +{len(others)}" * bool(others)

"""The loop: edges in, and sound, lamps, picture and save out, in that order of haste."""

import logging
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import Any

from firmware.clock import Clock, monotonic_ms, today
from firmware.inbox import Inbox
from firmware.notify import Notifier
from firmware.oled.bus import Bus
from firmware.oled.display import Display
from firmware.pins import PWM_REST_MS, ButtonPins, Buzzer, LampPins
from firmware.storage.saver import Saver
from firmware.storage.store import Store
from firmware.workers import Hire, ThreadWorker
from letterbox.box.box import Box
from letterbox.box.buttons import earliest
from letterbox.box.referee import Referee
from letterbox.errors import LetterboxError
from letterbox.formats.config import Config
from letterbox.games.game import Game
from letterbox.games.settings import Settings
from letterbox.screens.view import Light, View

log = logging.getLogger(__name__)

HEARTBEAT_MS = 4000  # between saves of a running glass
CHECK_MS = 1000
SLOW_DISK_MS = 5000
PATIENCE_MS = {"display": 15_000, "saver": 60_000}
GOODBYE_MS = 1500  # for the last tune, picture and save


@dataclass(frozen=True)
class World:
    """All that differs between a Pi, the simulator and a test."""

    pins: Any  # a gpiozero pin factory
    open_bus: Callable[[], Bus]
    clock: Clock = monotonic_ms
    hire: Hire = ThreadWorker
    today: Callable[[], str] = today
    power_off: Callable[[], None] | None = None  # with none, switching off ends the daemon


class Daemon:
    def __init__(self, config: Config, store: Store, world: World) -> None:
        self._world, self._store = world, store
        self._inbox = Inbox(world.clock)
        self._display = Display(config.display, world.open_bus)
        self._saver = Saver(store, self._inbox.ring)
        self._saved_at = world.clock()
        self._saved_changes = 0
        self._off_since: int | None = None
        self._halted = False
        self.stopping = False
        with ExitStack() as undo:
            undo.callback(store.unlock)
            referee, news = self._recover(config)
            self._buttons = ButtonPins(config.buttons, world.pins, self._inbox.put)
            undo.callback(self._buttons.close)
            self._lamps = LampPins(config.lamps, world.pins)
            undo.callback(self._lamps.close)
            self._buzzer = Buzzer(config.buzzer, world.pins)
            undo.callback(self._buzzer.close)
            self._release = undo.pop_all()
        self.box = Box(referee, config, self._buttons.down_at_start)
        self.box.news = news
        self._workers = {
            "display": world.hire(self._display, world.clock),
            "saver": world.hire(self._saver, world.clock),
        }
        self._speaker = None
        if config.speaker.enabled:
            from firmware.speaker.link import Speaker

            self._speaker = Speaker()
            self._workers["speaker"] = world.hire(self._speaker, world.clock)

    def start(self, kind: type[Game], settings: Settings) -> None:
        """Skip the menu."""
        self.box.referee.start(kind, settings)
        self.box.desk.pages.clear()
        self.box.refresh()

    def run(self, notifier: Notifier, each_step: Callable[[], None] = lambda: None) -> None:
        """Until `stop`."""
        try:
            due = self.step()
            notifier.send("READY=1")
            check_at = self.box.now
            while not self.stopping:
                if self.box.now >= check_at:
                    self.check()
                    check_at = self.box.now + CHECK_MS
                self._inbox.sleep(earliest(due, check_at, notifier.feed(self.box.now)) or 0)
                due = self.step()
                each_step()
        finally:
            notifier.send("STOPPING=1")
            self.close()

    def stop(self) -> None:
        """Safe from any thread, and in a signal handler."""
        self.stopping = True
        self._inbox.ring()

    def step(self) -> int | None:
        """Deal with everything up to the present, and say when to be called again."""
        box = self.box
        now, edges = self._inbox.take()
        for edge in edges:
            box.edge(edge)
        box.advance(now)
        next_note = self._sound()
        self._lamps.light(box.lamps())
        slow = self._workers["saver"].stalled(now) > SLOW_DISK_MS
        box.trouble = self._saver.trouble or ("Not saving: disk slow" if slow else "")
        if self._display.show(box.view()):
            self._workers["display"].wake()
        return earliest(next_note, box.wake_at(), self._save(now), self._switch_off(now))

    def check(self) -> None:
        """A box that is frozen must not look alive: end, so that systemd starts it afresh."""
        self._buttons.recheck()
        for name, patience in PATIENCE_MS.items():
            if self._workers[name].stalled(self.box.now) > patience:
                raise LetterboxError(f"the {name} has stopped responding; start the box again")

    def close(self) -> None:
        """Save, and leave everything dark and quiet, but for the word on pulling the plug."""
        box, clock = self.box, self._world.clock
        self._buzzer.hush()
        quiet_at = clock() + PWM_REST_MS
        box.referee.pause()
        self._save(box.now)
        if not box.desk.off:
            self._display.show(View(light=Light.BLANK))
        for worker in reversed(self._workers.values()):
            worker.stop()
        for _ in range(2):  # the first may be cut short by a ring
            self._inbox.sleep(quiet_at)
        self._release.close()

    def _recover(self, config: Config) -> tuple[Referee, str]:
        with suppress(OSError):  # a disk that cannot be written is the saver's to report
            self._store.lock()
        loaded = self._store.load()
        save = loaded.save or self._store.fresh_save()
        referee = Referee(save, config.seats.names, self._world.clock(), self._world.today)
        referee.changes += bool(loaded.damaged) or not loaded.in_step
        if loaded.too_new:
            log.warning("%s. Until then nothing is saved", loaded.too_new)
            self._saver.bar("Not saving: too new")
        for path, why in loaded.damaged.items():
            log.warning("%s is damaged (%s), and goes to the folder 'damaged'", path, why)
        if not loaded.damaged:
            return referee, ""
        return referee, "Bad save: spare used" if loaded.save else "Bad save: set aside"

    def _sound(self) -> int | None:
        now = self._world.clock()  # afresh, or the time that a press took comes off its click
        cues, volume = self.box.referee.cues, self.box.volume
        started = [cue for cue in cues if self._buzzer.play(cue, now)]
        cues.clear()
        next_note = self._buzzer.sound(now, volume)
        if self._speaker and started:
            self._speaker.play(started[-1], volume, now)
            self._workers["speaker"].wake()
        return next_note

    def _save(self, now: int) -> int | None:
        referee = self.box.referee
        stale = referee.running and now >= self._saved_at + HEARTBEAT_MS
        if stale or referee.changes != self._saved_changes:
            self._saved_at, self._saved_changes = now, referee.changes
            self._saver.keep(referee.snapshot(), referee.filed)
            referee.filed.clear()
            self._workers["saver"].wake()
        return self._saved_at + HEARTBEAT_MS if referee.running else None

    def _switch_off(self, now: int) -> int | None:
        if not self.box.desk.off:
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

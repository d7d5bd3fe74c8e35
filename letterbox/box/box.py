"""The box as a whole: events in; a picture of the table, cues and saves out."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from letterbox.box.attention import Attention
from letterbox.box.calls import Caller
from letterbox.box.desk import Act, Desk, Homes, Key
from letterbox.box.input.buttons import Buttons, Edge, earliest
from letterbox.box.input.menu_hold import MenuHold
from letterbox.box.input.presses import Move, press_in
from letterbox.box.input.tilt import Tilt
from letterbox.box.input.usb_keys import Listening
from letterbox.box.pages.lessons import coach
from letterbox.box.pages.menu import Menu
from letterbox.box.pages.new_game import GameList
from letterbox.box.pages.play import Play
from letterbox.box.pages.same_person import to_be_asked
from letterbox.box.pages.usb_setup import Mapping, ask_for_missing_controls
from letterbox.box.pages.wiring_test import WiringTest
from letterbox.box.publisher import Publisher
from letterbox.box.recovery import STRIKES, recover
from letterbox.box.referee import Output, Referee
from letterbox.box.tunes import tune
from letterbox.config.builds import Config
from letterbox.controls import MENU, NEXT, PREVIOUS, TILT, Button
from letterbox.games.cues import CLICK, Cue, Sound
from letterbox.games.game import Game
from letterbox.games.glass import SECOND
from letterbox.games.settings import Settings
from letterbox.people.roster import NewKey
from letterbox.picture.light import Light
from letterbox.picture.table import TablePicture
from letterbox.saves.census import Count
from letterbox.saves.save import Save
from letterbox.saves.usb_bindings import Device

Begin = Callable[[list[Cue], int], object]  # is given cues, and the volume

STILL_ON_MS = 30 * SECOND  # if the Pi has not gone off by then, a press brings the box back


class Box:
    """All that the box does, as a function of what it is told and when. Times are milliseconds.

        box = Box(Save(), Config(), now=0, today=lambda: "2026-01-01 19:00", new_key=new_key)
        box.edge(Edge(500, READY, down=True, wire_at=500))
        box.advance(510)
        box.picture()  # to show, until `wake_at()` or the next edge
        box.take()  # to sound, and to save

    No fault in a game or a page comes out of these methods: it is among what `take` gives.
    """

    def __init__(
        self,
        save: Save,
        config: Config,
        now: int,
        today: Callable[[], str],
        new_key: NewKey,
        down: Sequence[Edge] = (),
        news: str = "",
    ) -> None:
        self._referee = Referee(save, now, today, new_key)
        self._buttons = Buttons(edge for edge in down if edge.button is not TILT)
        self._tilt = Tilt(closed=any(edge.button is TILT for edge in down))
        self._desk = Desk(self._referee, config, self._buttons, Homes(Play, Menu, GameList, coach))
        self._desk.news = news
        self._attention = Attention(self._referee)
        self._caller, self._hold = Caller(), MenuHold(self._buttons)
        self._publisher = Publisher(
            self._desk, self._attention, self._caller, self._hold, self._tilt
        )
        self._strikes = 0
        self._stale = True  # the pages or the game have changed since the publisher looked
        self._picture = TablePicture()
        self._due: int | None = None
        self._wake_at: int | None = None
        self._attempt(self._wake_up)

    # Events

    def edge(self, move: Move, begin: Begin | None = None) -> None:
        """A switch or the knob has moved. Whatever falls due up to its stamp happens first.

        `begin` may start its sounds before the new picture is made, which is most of the work.
        `take` still gives them, or a fault's in their place.
        """
        self.advance(move.at)
        self._attempt(partial(self._move_and_begin, move, begin), pressed=True)

    def advance(self, now: int) -> None:
        if self._wake_at is None or now < self._wake_at:  # only the clocks move
            with suppress(Exception):  # a fault is met again below, and dealt with
                self._referee.advance(max(now, self._now))
                return
        while self._due is not None and self._due < now:
            self._attempt(partial(self._tick, self._due))
        self._attempt(partial(self._tick, now))

    def start(self, kind: type[Game], settings: Settings) -> None:
        """Begin a game with no questions, and no coaching."""
        self._desk.carry_on_the_evening()
        self._change(partial(self._referee.start, kind, settings, coaching=False), self._desk.clear)

    def use_keyboard(self) -> None:
        """There is one that is not on USB, so the tips speak of it."""
        self._desk.typed_on = True

    def pause(self) -> None:
        self._change(self._referee.pause)

    def test_wiring(self) -> WiringTest:
        """Begin the wiring test, which can be watched for its prompts and findings."""
        test = WiringTest(self._desk)
        self._change(partial(self._desk.open, test))
        return test

    def warn(self, trouble: str) -> None:
        """Why nothing is being saved; or no text, once all is well."""
        if trouble != self._publisher.trouble:
            self._publisher.trouble = trouble
            self._attempt()

    def plugged(self, devices: frozenset[Device]) -> None:
        """Which of the USB devices that it listens to are there."""
        if devices != self._publisher.plugged:
            self._publisher.plugged = devices
            self._attempt()

    def recounted(self, count: Count) -> None:
        """The league as counted afresh from the past games."""
        self._stale = True
        self._attempt(partial(self._take_count, count))

    # What comes of them

    def picture(self) -> TablePicture:
        return self._picture

    def take(self) -> Output:
        """The cues, saves and faults since it was last called."""
        return self._referee.take()

    def snapshot(self) -> Save:
        """The match and the memory as they are now, whether or not a save is due."""
        return self._referee.snapshot()

    def listening(self) -> Listening:
        if mapping := self._mapping:
            return Listening(mapping.bindings, to_all=True)
        return Listening(self._referee.memory.usb)

    def wake_at(self) -> int | None:
        """When something next happens by itself, if only a blink."""
        return self._wake_at

    # Behind the interface

    @property
    def _now(self) -> int:
        return self._referee.now

    @property
    def _game(self) -> Game | None:
        return match.game if (match := self._referee.match) else None

    @property
    def _wiring_test(self) -> WiringTest | None:
        return page if isinstance(page := self._desk.top, WiringTest) else None

    @property
    def _mapping(self) -> Mapping | None:
        return page if isinstance(page := self._desk.top, Mapping) else None

    def _change(self, *acts: Act) -> None:
        self._attempt(*(partial(self._do, act) for act in acts))

    def _attempt(self, *acts: Act, pressed: bool = False) -> None:
        """Every event goes through here. It stands only if its outcome can be shown and heard."""
        referee, bookmark = self._referee, self._referee.bookmark()
        before = self._game
        try:
            for act in acts:
                act()
            for cue in referee.cues[bookmark.cues :]:
                tune(cue)
            self._publish(before)
        except Exception as fault:
            referee.faults.append(fault)
            # In mid-game the table can avoid a press that fails, or leave by the menu.
            self._strikes += not (pressed and before and before.phase != "over")
            recover(self._desk, bookmark, give_up=self._strikes >= STRIKES)
            self._caller.stop()
            self._attention.call()
            self._attention.ignore_presses()
            self._stale = True
            self._publish(None)
        if self._game is not before:
            self._strikes = 0

    def _publish(self, before: Game | None) -> None:
        referee, desk = self._referee, self._desk
        if self._stale:
            desk.settle()
            if not self._wiring_test:
                ask_for_missing_controls(desk)
            self._publisher.look_again(before)
            self._stale = False
        self._picture = self._publisher.picture()
        page = self._wiring_test or self._mapping
        self._due = earliest(
            referee.due,
            self._buttons.due,
            self._tilt.due,
            self._attention.unattended_at,
            self._hold.scroll_at,
            page.due if page else None,
        )
        self._wake_at = earliest(self._due, referee.heartbeat, self._publisher.changes_at())

    def _wake_up(self) -> None:
        self._referee.take_origin()
        self._referee.follow_config(self._desk.config.seats.names)
        self._desk.news = self._desk.news or to_be_asked(self._referee.memory.roster)
        if self._referee.playing:
            self._desk.open_menu(at_switch_on=True)
        else:
            self._desk.open(GameList(self._desk, at_switch_on=True))
        self._referee.cues[:] = [Cue(Sound.HELLO)]

    def _take_count(self, count: Count) -> None:
        referee, desk = self._referee, self._desk
        match, doubts = referee.match, referee.memory.roster.doubts
        referee.recounted(count)
        if match and not referee.match:
            desk.clear()
            desk.news = "That game was over"
        elif referee.memory.roster.doubts != doubts:
            desk.news = desk.news or to_be_asked(referee.memory.roster)

    def _tick(self, now: int) -> None:
        desk, attention = self._desk, self._attention
        before = self._game
        if self._referee.advance(max(now, self._now)) and before:
            self._ran_out(before, self._referee.cues[-1])
        if attention.unattended_at == self._now:
            attention.call()
            self._do(desk.open_menu)
        if (mapping := self._mapping) and mapping.due is not None and mapping.due <= self._now:
            self._do(mapping.finish)
        if self._tilt.turned(self._now):
            self._pressed(Edge(self._now, TILT, True, self._now))
        held = self._buttons.advance(self._now)
        if test := self._wiring_test:
            attention.touch()
            self._do(partial(test.advance, self._now))
        elif MENU in held and not desk.off and not self._hold.scrolling:
            self._do(desk.switch_off)
        if (scroll_at := self._hold.scroll_at) is not None and scroll_at <= self._now:
            self._hold.scrolled(self._now)
            if self._publisher.screen.scrolls:
                self._press(self._hold.button)

    def _ran_out(self, before: Game, cue: Cue) -> None:
        self._do(self._desk.clear)  # a question about the old glass has lapsed
        self._desk.no_tips = True
        if cue.sound is Sound.PERIOD:  # the same turn goes on
            return
        self._attention.call()
        self._attention.ignore_presses()
        if before.glass and before.glass.warns:  # one that only sets a pace is nobody's Time
            self._caller.call(Sound.TIME, self._now)
        if cue.sound in (Sound.TIME, Sound.LAPSE) and cue.seat:  # the screen has moved on
            self._desk.said = f"{self._referee.table.name(before.seat)} ran out"

    def _move_and_begin(self, move: Move, begin: Begin | None) -> None:
        earlier = len(self._referee.cues)
        self._move(move._replace(at=self._now))
        if begin and (cues := self._referee.cues[earlier:]):
            begin(cues, self._publisher.volume)

    def _move(self, move: Move) -> None:
        screen = self._publisher.screen
        if test := self._wiring_test:
            test.moved()
        if isinstance(move, Edge) and move.button is TILT:
            self._tilt.edge(move)
        elif press := press_in(move, self._desk, screen):
            if press.edge.button in (MENU, NEXT, PREVIOUS):
                self._hold.pressed(press.edge.button, self._now, screen.scrolls)
            self._pressed(*press)

    def _pressed(self, edge: Edge, key: Key | None = None) -> None:
        desk = self._desk
        if test := self._wiring_test:
            test.pressed(edge)
        elif not desk.off:
            self._press(edge.button, key)
        elif self._now >= self._attention.touched + STILL_ON_MS:
            self._attention.touch()
            desk.off = False
            self._do(desk.open_menu)

    def _press(self, button: Button, key: Key | None = None) -> None:
        referee, desk, attention = self._referee, self._desk, self._attention
        key, asleep = key or self._publisher.screen.keys.get(button), attention.light is Light.BLANK
        attention.touch()
        if attention.same_slap(button):
            return
        desk.news = desk.news if asleep else ""
        if asleep or key is None or (attention.late and not key.any_moment and button is not MENU):
            referee.cues.append(Cue(Sound.BLIP))
            return
        attention.acted_on(button)
        was_playing, heard = referee.playing, len(referee.cues)
        referee.cues.append(CLICK)
        if button is MENU:
            attention.ignore_presses(0)  # whoever opens the menu has seen the screen
        self._do(key.act)
        desk.no_tips = any(cue.sound is Sound.TIME for cue in referee.cues[heard:])
        for cue in referee.cues[heard:]:
            if cue.sound is Sound.TIME or not desk.said:  # who scored matters more than "Ready!"
                self._caller.call(cue.sound, self._now)
        if was_playing and not referee.playing:
            attention.ignore_presses()  # or a press too many sweeps the result away

    def _do(self, act: Act) -> None:
        desk, was_off = self._desk, self._desk.off
        desk.said, desk.about, self._stale = "", None, True
        self._caller.stop()
        act()
        if desk.off and not was_off:
            self._referee.cues.append(Cue(Sound.GOODBYE))

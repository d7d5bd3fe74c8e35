"""Choosing a game and its settings. The pages are built from what each game declares."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from letterbox.box.buttons import READY, TIME, Button
from letterbox.box.desk import Act, Desk, Key, Page, Screen
from letterbox.box.draft import Draft
from letterbox.box.pages import Choice, Item
from letterbox.box.people import People
from letterbox.box.results import champion, open_league
from letterbox.box.seating import who_sits_where
from letterbox.box.teaching import how_to_play
from letterbox.games import GAMES
from letterbox.games.game import Game
from letterbox.games.glass import SECOND
from letterbox.games.seats import COLOURS, MOST_SEATS, clockwise, first_seats
from letterbox.games.settings import Value
from letterbox.people.roster import Roster
from letterbox.screens.picture import Content, Watch

PRESETS = range(1, 6)


class SetupPage(Choice):
    """On every one of these, a seat's button joins the table."""

    def __init__(self, draft: Draft, caption: str) -> None:
        super().__init__(draft.desk, caption)
        self.draft = draft

    def join(self, seat: int) -> None:
        self.draft.join(seat)

    def seated(self) -> int:
        return self.draft.settings.players

    def screen(self) -> Screen:
        screen = super().screen()
        joins: dict[Button, Key] = {
            seat: Key("", partial(self.join, seat)) for seat in first_seats(MOST_SEATS)
        }
        return replace(screen, keys={**joins, **screen.keys}, lamps=first_seats(self.seated()))


class GameList(SetupPage):
    ASIDE = True

    def __init__(self, desk: Desk) -> None:
        match = desk.referee.match
        kind = type(match.game) if match else next(iter(GAMES.values()))
        super().__init__(Draft(desk, kind, desk.referee.last_settings(kind)), "Choose a game")

    def seated(self) -> int:
        return self.draft.joined

    def items(self) -> list[Item]:
        again = (
            [_starter(self.draft, "The same again?", "Again")] if self.desk.referee.match else []
        )
        presets = {slot: draft for slot in PRESETS if (draft := Draft.preset(self.desk, slot))}
        return [
            *again,
            *(
                Item(
                    kind.TITLE,
                    partial(self._set_up, kind),
                    kind.LESSON.about,
                    hint="Set up",
                    detail=kind.LESSON.needs,
                )
                for kind in GAMES.values()
            ),
            *(_starter(draft, f"Preset {slot}", "Start") for slot, draft in presets.items()),
            Item("Menu", self.desk.open_menu, "sound, switch off and more"),
            Item("People", lambda: self.desk.open(People(self.desk)), "names and handicaps"),
            *self._league(),
        ]

    def _league(self) -> list[Item]:
        referee, note = self.desk.referee, ""
        if not referee.memory.roster.people:
            return []
        with suppress(Exception):  # this list is the way out of a faulty game
            note = champion(referee.tallied())
        return [Item("League", partial(open_league, self.desk), note)]

    def _set_up(self, kind: type[Game]) -> None:
        draft = Draft(self.desk, kind, self.desk.referee.last_settings(kind))
        if self.draft.joined:
            draft.join(self.draft.joined)
        _ask_from(draft, 0)


def _starter(draft: Draft, caption: str, hint: str) -> Item:
    content = Content(caption, (draft.kind.TITLE,), draft.summary(), detail=draft.names())
    return Item("", draft.start, content=content, hint=hint)


def _ask_from(draft: Draft, position: int) -> None:
    """Open the next of the settings that are always asked, or else the last page."""
    settings = draft.settings
    asked = [
        key for key, each in settings.in_use().items() if each.asked and settings.has_choice(key)
    ]
    if position < len(asked):
        draft.desk.open(Values(draft, asked[position], partial(_ask_from, draft, position + 1)))
    else:
        draft.desk.open(start := Start(draft, draft.kind.TITLE))
        if draft.desk.referee.memory.roster.newcomer:  # or the table might play on without them
            start.seats().act()


class Values(SetupPage):
    def __init__(self, draft: Draft, key: str, then: Act, caption: str = "") -> None:
        self._declared = draft.settings.declaration(key)
        super().__init__(draft, caption or draft.settings.label(key))
        self._key, self._then = key, then
        self._values: list[Value] = []
        self.scrolls = isinstance(draft.settings[key], int)
        self._point_at_value()

    def items(self) -> list[Item]:
        draft, key, declared = self.draft, self._key, self._declared
        items = []
        for at, value in enumerate(self._values, 1):
            note, ahead = declared.notes.get(str(value), declared.note), ""
            if key == "players":  # its order is not the usual one
                coming = (self._values[at:] + self._values[: at - 1])[:7]
                note, ahead = "", f"then {'  '.join(map(str, coming))}"
            take = partial(self._take, value)
            items.append(Item(draft.shown(key, value), take, detail=note, ahead=ahead))
        if key.startswith("glass"):
            timing = partial(self.desk.open, RealGlass(self.desk, self._timed))
            items.append(Item("Time a real glass", timing))
        return items

    def join(self, seat: int) -> None:
        if self._key == "players":
            super().join(seat)
            self._point_at_value()

    def _point_at_value(self) -> None:
        settings = self.draft.settings
        self._values, value = settings.offered(self._key), settings[self._key]
        # With no way back, the usual numbers go round once before the larger ones.
        if self._key == "players" and not self.desk.steps_back:
            usual = [each for each in self._values if int(each) <= len(COLOURS)]
            first = clockwise(int(value), map(int, usual))
            self._values = list(dict.fromkeys([value, *first, *self._values]))
        self.index = self._values.index(value)

    def _take(self, value: Value) -> None:
        self.draft.settings = self.draft.settings.changed(self._key, value)
        self._point_at_value()
        self._then()

    def _timed(self, ms: int) -> None:
        low, high = self._declared.span or (0, 0)
        self.desk.back()
        self._take(min(max(round(ms / SECOND), low), high))


@dataclass(eq=False)
class RealGlass(Page):
    """Two presses take the length from a real sand glass."""

    desk: Desk
    take: Callable[[int], None]
    began: int | None = None

    def screen(self) -> Screen:
        if self.began is None:
            content, key = (
                Content("Press as you turn it", ("Turn the", "glass")),
                Key("Now", self._begin),
            )
        else:
            content = Content("Press as the sand", ("runs out",), clock=Watch(began=self.began))
            key = Key("Now", self._end)
        return Screen(content, {READY: key, TIME: Key("Back", self.desk.back)})

    def _begin(self) -> None:
        self.began = self.desk.referee.now

    def _end(self) -> None:
        self.take(self.desk.referee.now - (self.began or 0))


class Start(SetupPage):
    """Start, or first change one of the settings that are not always asked."""

    def items(self) -> list[Item]:
        draft, settings = self.draft, self.draft.settings
        seats, people = [self.seats()], self.desk.referee.memory.roster.people
        # It is the likeliest change on a box that has names, and out of the way on one with none.
        early, late = (seats, []) if people else ([], seats)
        items = [Item("Start", draft.start, draft.summary(), detail=draft.names()), *early]
        items += how_to_play(self.desk, draft.kind, settings)
        items += [
            Item(settings.label(key), partial(self._change, key), draft.shown(key), hint="Change")
            for key, declared in settings.in_use().items()
            if not declared.asked and settings.has_choice(key)
        ]
        if settings.GLASS in settings.in_use() and settings.players > 1:
            items.append(Item("Own glass", self._choose_seat, "longer for a child, say"))
        return [*items, Item("Save preset", self._choose_slot, "for the first menu"), *late]

    def seats(self) -> Item:
        table, players = self.desk.referee.next_table, self.draft.settings.players
        return who_sits_where(self.desk, table, players, self._seat)

    def _seat(self, roster: Roster) -> None:
        self.desk.referee.update(roster)
        self._come_back()

    def _come_back(self) -> None:
        self.index = 0
        self.desk.back_to(self)

    def _change(self, key: str, caption: str = "") -> None:
        self.desk.open(Values(self.draft, key, self._come_back, caption))

    def _choose_seat(self) -> None:
        draft, table = self.draft, self.desk.referee.next_table
        items = [
            Item(name, partial(self._change, key, f"{name}'s glass"), draft.glass_of(seat), seat)
            for seat in first_seats(draft.settings.players)
            for name, key in [(table.name(seat), f"{draft.settings.GLASS}{seat}")]
        ]
        self.desk.open(Choice(self.desk, "Whose glass?", items))

    def _choose_slot(self) -> None:
        def keep(slot: int) -> None:
            self.draft.keep_as_preset(slot)
            self.desk.said = f"Saved as preset {slot}"
            self._come_back()

        held = [Draft.preset(self.desk, slot) for slot in PRESETS]
        items = [
            Item(
                f"Preset {slot}",
                partial(keep, slot),
                f"replaces {old.kind.TITLE}" if old else "free",
            )
            for slot, old in zip(PRESETS, held, strict=True)
        ]
        self.desk.open(Choice(self.desk, "Save as", items, held.index(None) if None in held else 0))

"""Choosing a game and its settings. The pages are built from what each game declares."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from letterbox.box.desk import Act, Desk, Screen
from letterbox.box.pages.choice import Choice, Item
from letterbox.box.pages.clock_list import clocks
from letterbox.box.pages.draft import Draft
from letterbox.box.pages.lessons import how_to_play
from letterbox.box.pages.more import more_key, people
from letterbox.box.pages.results import champion, open_league
from letterbox.box.pages.who_plays import WhoPlays, ask_which, with_seat_buttons
from letterbox.controls import TIME
from letterbox.frozen import replace
from letterbox.games import GAMES
from letterbox.games.game import Game
from letterbox.games.seats import counted, first_seats
from letterbox.picture.table import Content

PRESETS = range(1, 6)


class GameList(Choice):
    ASIDE = True

    def __init__(self, desk: Desk, at_switch_on: bool = False) -> None:
        super().__init__(desk, "Choose a game")
        self._at_switch_on = at_switch_on
        self._games = [
            Item(
                kind.TITLE,
                partial(self._set_up, kind),
                kind.LESSON.about,
                hint="Play",
                detail=kind.LESSON.needs,
            )
            for kind in GAMES.values()
        ]
        self._clocks = clocks(desk)
        self._again = Draft.again(desk) if desk.referee.match else None

    def screen(self) -> Screen:
        screen = with_seat_buttons(super().screen(), self._join, self.desk.joined)
        if TIME in screen.keys and not self._at_switch_on:
            return screen
        return replace(screen, keys={**screen.keys, TIME: more_key(self.desk)})

    def items(self) -> list[Item]:
        again = [
            _starter(draft, "The same again?", "Play", draft.seat_as_before)
            for draft in filter(None, [self._again])
        ]
        presets = {slot: draft for slot in PRESETS if (draft := Draft.preset(self.desk, slot))}
        return [
            *again,
            *self._games,
            *(
                _starter(draft, f"Preset {slot}", "Play", draft.seat_its_number)
                for slot, draft in presets.items()
            ),
            self._clocks,
            Item("Menu", self.desk.open_menu, "sound, switch off and more"),
            people(self.desk),
            *self._league(),
        ]

    def _join(self, seat: int) -> None:
        """A stray slap must not send anyone who has a name away."""
        if not any(self.desk.referee.evenings_table):
            self.desk.joined, self.desk.table_known = max(self.desk.joined, seat), False

    def _league(self) -> list[Item]:
        referee, note = self.desk.referee, ""
        if not referee.memory.roster.people:
            return []
        with suppress(Exception):  # this list is the way out of a faulty game
            note = champion(referee.tallied())
        return [Item("League", partial(open_league, self.desk), note)]

    def _set_up(self, kind: type[Game]) -> None:
        draft = Draft(self.desk, kind, self.desk.referee.last_settings(kind).for_menus())
        draft.seat_the_table(lambda: self.desk.open(Start(draft)))


def _starter(draft: Draft, caption: str, hint: str, seat: Callable[[Act], None]) -> Item:
    note, brief = draft.summary()
    title = draft.settings.played_as or draft.kind.TITLE
    content = Content(caption, (title,), note, detail=draft.names(), shorter=(brief,))
    return Item("", partial(seat, draft.start), content=content, hint=hint)


class Start(Choice):
    """Start, or first change a setting. The main ones come first."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft.desk, draft.kind.TITLE)
        self.draft = draft

    def screen(self) -> Screen:
        return replace(super().screen(), lamps=first_seats(self.draft.settings.players))

    def items(self) -> list[Item]:
        draft, settings = self.draft, self.draft.settings
        note, brief = draft.summary()
        listed = (
            key for key, each in settings.in_use().items() if each.listed and key != "players"
        )
        changes = {
            key: Item(
                settings.label(key), partial(self._change, key), draft.shown(key), hint="Change"
            )
            for key in listed
            if settings.has_choice(key)
        }
        names = draft.names() or counted(settings.players, "player")
        items = [
            Item("Start", draft.start, note, detail=draft.names(), shorter=(brief,)),
            *(item for key, item in changes.items() if settings.asks(key)),
            Item("Players", self._change_players, names, hint="Change"),
            *how_to_play(self.desk, draft.kind, settings, draft.table),
            *(item for key, item in changes.items() if not settings.asks(key)),
        ]
        if settings.GLASS in settings.in_use() and settings.players > 1:
            items.append(Item("Own glass", self._choose_seat, "more time for one player"))
        return [*items, Item("Save preset", self._choose_slot, "for the first menu")]

    def _change_players(self) -> None:
        draft, (least, most) = self.draft, self.draft.room

        def some() -> None:
            self.desk.back_to(self)
            fewer = min(most, len(self.desk.referee.evenings_table))
            ask_which(self.desk, least, fewer, partial(draft.seat, self._come_back), few=True)

        whole = partial(draft.seat_the_table, self._come_back)
        self.desk.open(WhoPlays(self.desk, least, whole, some))

    def _come_back(self) -> None:
        self.index = 0
        self.desk.back_to(self)

    def _change(self, key: str, caption: str = "") -> None:
        def then() -> None:
            settings = self.draft.settings
            if (following := settings.declaration(key).then) in settings.in_use():
                self._change(following)
            else:
                self._come_back()

        from letterbox.box.pages.setting_values import Values  # most games start as they are

        self.desk.open(Values(self.draft, key, then, caption))

    def _choose_seat(self) -> None:
        draft, table = self.draft, self.draft.table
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

"""A game that is being set up: its players, and its settings in the table's words."""

from dataclasses import dataclass
from functools import partial
from typing import Self

from letterbox.box.desk import Act, Desk
from letterbox.box.pages.seats import seated
from letterbox.box.pages.who_plays import ask_the_table, ask_which
from letterbox.errors import LetterboxError
from letterbox.games import game_named
from letterbox.games.game import Game
from letterbox.games.glass import spoken_length
from letterbox.games.seats import Table, all_different, counted
from letterbox.games.settings import Settings, Value
from letterbox.people.handicaps import with_an_adult_first, with_handicaps
from letterbox.people.roster import GUEST, Seating, padded


@dataclass(eq=False, repr=False)
class Draft:
    """A game that is about to begin."""

    desk: Desk
    kind: type[Game]
    settings: Settings
    seated: Seating = ()
    coaching: bool = True

    @classmethod
    def preset(cls, desk: Desk, slot: int) -> Self | None:
        name, _, pairs = desk.referee.memory.presets.get(slot, "").partition(" ")
        try:
            kind = game_named(name) if name else None
            return cls(desk, kind, kind.SETTINGS.as_stored(pairs.split())) if kind else None
        except LetterboxError:
            return None

    @classmethod
    def again(cls, desk: Desk) -> Self:
        """The latest game, with its players."""
        referee = desk.referee
        assert referee.match
        settings = referee.last_settings(kind := type(referee.match.game))
        people = referee.memory.roster.labels()
        seated = [key if key in people else GUEST for key in referee.memory.seated]
        return cls(desk, kind, settings, padded(seated, settings.players), referee.memory.coaching)

    def keep_as_preset(self, slot: int) -> None:
        referee = self.desk.referee
        referee.remember(
            presets={**referee.memory.presets, slot: f"{self.kind.NAME} {self.settings}"}
        )

    # The players

    @property
    def room(self) -> tuple[int, int]:
        """For how few, and how many."""
        offered = [*map(int, self.settings.offered("players"))]
        return min(offered), max(offered)

    def seat_the_table(self, then: Act) -> None:
        """With everyone, or as many as the game has room for."""
        desk, (least, most) = self.desk, self.room

        def fit() -> None:
            table = desk.referee.evenings_table
            if len(table) > most and any(table):
                ask_which(desk, least, most, partial(self.seat, then))
                return
            self.seat(then, table[:most])
            desk.said = desk.said or f"Only {most} can play this" * (len(table) > most)

        ask_the_table(desk, least, fit)

    def seat_its_number(self, then: Act) -> None:
        """For a clock or a preset. A box that knows nobody has nothing to ask."""
        referee, players = self.desk.referee, self.settings.players
        table, known = referee.evenings_table, self.desk.table_known
        if not referee.memory.roster.people or (known and not any(table)):
            self.seat(then, (GUEST,) * players)
        elif known and len(table) == players:
            self.seat(then, table)
        else:
            ask_which(self.desk, players, players, partial(self.seat, then))

    def seat_as_before(self, then: Act) -> None:
        """On another evening they may not all be there."""
        desk, memory = self.desk, self.desk.referee.memory
        just_played = desk.evening_begun and memory.era >= memory.evening_from
        if (desk.table_known or just_played) and not memory.roster.newcomer:
            self.seat(then, self.seated)
            return
        if len(self.seated) >= len(desk.referee.evenings_table) and not self.settings.for_two:
            self.seat_the_table(then)
            return

        def if_still_there() -> None:
            if {*self.seated} <= {*desk.referee.evenings_table}:
                self.seat(then, self.seated)
            else:
                self.seat_its_number(then)

        ask_the_table(desk, len(self.seated), if_still_there)

    def seat(self, then: Act, seated: Seating) -> None:
        self.seated = seated
        if len(seated) != self.settings.players:
            self.settings = self.settings.changed("players", len(seated))
        self.settings = with_an_adult_first(self.settings, self.desk.referee.memory.roster, seated)
        then()

    @property
    def table(self) -> Table:
        return Table(all_different(self.desk.referee.memory.roster.names(self.seated)))

    def names(self) -> str:
        return seated(self.table, self.settings.players)

    # The settings

    def shown(self, key: str, value: Value | None = None) -> str:
        declared, value = (
            self.settings.declaration(key),
            self.settings[key] if value is None else value,
        )
        if isinstance(value, str):
            return declared.words[value]
        if declared.unit == "seat":
            return self.table.name(value)
        if declared.zero and not value:
            return declared.zero
        return spoken_length(value) if declared.unit == "s" else f"{value} {declared.unit}".strip()

    def summary(self) -> tuple[str, str]:
        """The last of the main settings, and own glasses: with the players, and without."""
        *_, last = (key for key, declared in self.settings.in_use().items() if declared.asked)
        parts = [counted(self.settings.players, "player")]
        parts += [self.shown(last).lower()] * (last != "players")
        parts += filter(None, [self.settings.besides()])
        own = list(self.fair.own_glasses)
        if len(own) == 1:
            has = self.settings.LONGER * (self.settings.players > 1) or self.glass_of(own[0])
            parts.append(f"{self.table.name(own[0])} {has}")
        elif own:
            parts.append(f"{len(own)} their own")
        return ", ".join(parts), ", ".join(parts[1:])

    def glass_of(self, seat: int) -> str:
        key = f"{self.settings.GLASS}{seat}"
        return self.shown(key, self.fair[key])

    @property
    def fair(self) -> Settings:
        """As the game would start."""
        memory = self.desk.referee.memory
        return with_handicaps(self.settings, memory.roster, self.seated, memory.league.ladders)

    def start(self) -> None:
        desk = self.desk
        if not desk.evening_begun:  # the box has no clock, so a switch-on is all that it can go by
            desk.referee.put_away()
            desk.referee.new_evening()
        desk.evening_begun = True
        desk.referee.start(self.kind, self.settings, self.coaching, self.seated)
        desk.clear()

"""From all the copies of games that were found to the league: each game once, for its people."""

from collections.abc import Iterable
from typing import NamedTuple

from letterbox.frozen import replace
from letterbox.games.game import Best
from letterbox.people.clearing import Clearing
from letterbox.people.league import League
from letterbox.people.roster import GUEST, Person, Roster
from letterbox.people.strangers import meeting
from letterbox.saves.old_keys import moves_in
from letterbox.saves.past_game import PastGame
from letterbox.saves.save import Memory, Save


class Players(NamedTuple):
    """Everyone who is in some game, under the name that they last had there."""

    names: dict[str, str]

    def added_to(self, roster: Roster) -> Roster:
        """A box can have games whose people it lacks: they were copied in, or it lost them."""
        keys = {roster.own(key): name for key, name in self.names.items()}
        strangers = [Person(key, name) for key, name in keys.items() if not roster.person(key)]
        only_names = {person.key for person in roster.everyone} - set(keys)
        return meeting(roster, strangers, only_names)


class Census:
    """`latest` is the game on the box. `written` is all that the files say was cleared."""

    def __init__(
        self, found: Iterable[PastGame], latest: PastGame | None, written: Clearing, memory: Memory
    ) -> None:
        copies = _refiled_as_first([*filter(None, [latest]), *found])
        self.memory, self._latest = memory, latest
        self._twins = [game for game in copies[1:] if latest and game.key == copies[0].key]
        games = _once_each(copies)
        games.sort(key=lambda game: game.number)
        own = {key: memory.roster.own(key) for key in {k for game in games for k in game.people}}
        self.games = [
            replace(game, people=tuple(map(own.__getitem__, game.people))) for game in games
        ]
        names = {key: name for e in self.games for key, name in zip(e.people, e.names, strict=True)}
        names.pop(GUEST, None)
        self.players = Players(names)
        self.unwritten = memory.cleared.unwritten(game.result for game in self.games) - written
        self.clearing = written | self.unwritten

    @property
    def era(self) -> int:
        """The latest of any game."""
        return max((game.era for game in self.games), default=0)

    @property
    def latest_is_spent(self) -> bool:
        """The game on the box is from an older copy, and has since been finished or cleared."""
        if (latest := self._latest) is None:
            return False
        result = latest.result
        cleared = self.clearing.counted(result) != self.memory.cleared.counted(result)
        overtaken = any(twin.progress >= (latest.reopened, True) for twin in self._twins)
        return (latest.finished and cleared) or overtaken

    def league(self, games: Iterable[PastGame]) -> League:
        return sum((self.clearing.counted(game.result) for game in games), League())


class Count(NamedTuple):
    """The filed games, added up afresh for the box."""

    basis: object  # see `basis`
    league: League
    evening: League
    players: Players
    times: frozenset[Best | None]  # of all the games, cleared or not
    era: int  # the latest of any game
    stamp: int
    latest_is_spent: bool


def basis(save: Save) -> object:
    """A count is out of date if any of this has changed since it began."""
    memory = save.memory
    return memory.started, save.match is None, memory.cleared, memory.evening_from


def _refiled_as_first(games: list[PastGame]) -> list[PastGame]:
    """After going back, the old release files its game in play again, under a later number."""
    first: dict[tuple[str, str], str] = {}
    for game in sorted((e for e in games if e.lines and moves_in(e.key)), key=lambda e: e.key):
        first.setdefault((moves_in(game.key), game.began), game.key)
    keys = (first.get((moves_in(game.key), game.began), game.key) for game in games)
    return [replace(e, key=key) if key < e.key else e for e, key in zip(games, keys, strict=True)]


def _once_each(games: Iterable[PastGame]) -> list[PastGame]:
    best: dict[str, PastGame] = {}
    for game in games:
        if game.key not in best or game.progress > best[game.key].progress:
            best[game.key] = game
    return list(best.values())

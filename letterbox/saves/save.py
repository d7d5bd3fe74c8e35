"""What the box hands over to be kept. schema.py says how it is stored."""

from collections.abc import Mapping
from dataclasses import field
from itertools import zip_longest

from letterbox.frozen import frozen, replace
from letterbox.games.match import Match
from letterbox.games.seats import NO_SERIES, Series
from letterbox.people.clearing import Cleared
from letterbox.people.league import League
from letterbox.people.roster import Roster, Seating
from letterbox.saves.usb_bindings import Binding

LOUDEST = 3


@frozen
class Memory:
    """What the box keeps besides the match."""

    # Preferences
    volume: int = LOUDEST
    digits: bool = True
    upside_down: bool = False
    large_print: bool = False
    coached: tuple[str, ...] = ()  # the keys of points seen, and the names of games skipped
    settings: Mapping[str, str] = field(default_factory=dict)  # last used, for each game
    presets: Mapping[int, str] = field(default_factory=dict)  # a game's name, then its settings
    admitted: tuple[str, ...] = ()  # words allowed by common consent
    usb: tuple[Binding, ...] = ()
    # People
    roster: Roster = field(default_factory=Roster)
    # This evening, and all time. Neither has the latest game in it until that is filed.
    evening: League = field(default_factory=League)
    wins: Mapping[int, int] = field(default_factory=dict)  # of guests, by their seats
    used: Mapping[int, int] = field(default_factory=dict)  # likewise
    evening_from: int = 0  # its first era
    league: League = field(default_factory=League)
    stamp: int | None = 0  # of the files that it was counted from; None if a new count is due
    cleared: Cleared = field(default_factory=Cleared)
    # About the latest game
    started: int = 0  # goes up with each, which tells it from the one before
    began: str = ""  # its date, which is only a label
    seated: Seating = ()
    names: tuple[str, ...] = ()  # of those people
    handicaps: tuple[str, ...] = ()  # the keys of the settings that came with them
    era: int = 0
    used_before: Mapping[int, int] = field(default_factory=dict)  # in an earlier evening
    seed: int = 0  # for the words that the box sets
    words_set: int = 0
    rounds_kept: int = 0  # whose words were set from the first edition, before an upgrade
    coaching: bool = False  # not in a game that was started from the command line
    key: str = ""  # its own for good, on any box; it is given at the first move
    second_kept: int = 0  # like `rounds_kept`, for the second edition
    reopened: int = 0  # how often its ending has been undone, so that no older copy brings it back
    series: Series = NO_SERIES  # between its two players, before it

    def with_roster(self, roster: Roster) -> "Memory":
        """Results and seats follow their people, to a new name or key. No seat changes hands."""
        own, seated = roster.own, tuple(map(roster.own, self.seated))
        names = zip_longest(roster.names(seated), self.names, fillvalue="")
        return replace(
            self,
            roster=roster,
            evening=self.evening.rekeyed(own),
            league=self.league.rekeyed(own),
            cleared=self.cleared.rekeyed(own),
            seated=seated,
            names=tuple(new or old for new, old in names),
        )


@frozen
class Save:
    memory: Memory = field(default_factory=Memory)
    match: Match | None = None
    to_file: bool = False  # this is the last of the match, so it joins the past games

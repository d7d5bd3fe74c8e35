"""What the box hands over to be kept. schema.py says how it is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from letterbox.formats.stored import LIMIT
from letterbox.games.match import Match

__all__ = ["LIMIT", "LOUDEST", "Memory", "Save"]

LOUDEST = 3


@dataclass(frozen=True)
class Memory:
    """What the box keeps besides the match."""

    # Preferences
    volume: int = LOUDEST
    digits: bool = True
    upside_down: bool = False
    large_print: bool = False
    coached: tuple[str, ...] = ()  # the headings of points seen, and the names of games skipped
    settings: Mapping[str, str] = field(default_factory=dict)  # last used, for each game
    presets: Mapping[int, str] = field(default_factory=dict)  # a game's name, then its settings
    admitted: tuple[str, ...] = ()  # words allowed by common consent
    # This evening, and all time. Neither has the latest game in it until that is filed.
    wins: Mapping[int, int] = field(default_factory=dict)
    used: Mapping[int, int] = field(default_factory=dict)
    counted: bool = False  # the latest game belongs to an earlier evening
    bests: Mapping[str, int] = field(default_factory=dict)
    # About the latest game
    started: int = 0  # goes up with each, which tells it from the one before
    began: str = ""  # its date, which is only a label
    names: tuple[str, ...] = ()
    seed: int = 0  # for the words that the box sets
    words_set: int = 0
    coaching: bool = False  # not in a game that was started from the command line


@dataclass(frozen=True)
class Save:
    memory: Memory = field(default_factory=Memory)
    match: Match | None = None
    to_file: bool = False  # this is the last of the match, so it joins the past games

"""Where each file of the state folder is. docs/reference/saves.md says what they hold."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_GAME_FILE = re.compile(r"([0-9]{1,15})(?![0-9]).*\.(?:json|txt)")  # "7 (copy).txt" is one too
_SPARE_RESULT = re.compile(r"([0-9]{1,15})-([0-9a-f]+)(-found)?\.json")
_CLEARING = re.compile(r"cleared-.*\.json")


class Layout:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.games = folder / "games"
        self.spare_games = folder / "spare" / "games"
        self.damaged = folder / "damaged"
        self.faults = folder / "faults"
        self.card_backups = folder / "card-backups.json"
        # Every format keeps these two names, so that an older release sees a newer folder.
        self.heads = folder / "save.json", folder / "spare.json"

    def part(self, name: str) -> tuple[Path, Path]:
        return self._twice(f"{name}.json")

    def journal(self, number: int) -> tuple[Path, Path]:
        return self._twice(f"journal-{number}.log")

    def journals(self) -> list[Path]:
        return [path for each in self._twice("journal-*") for path in each.parent.glob(each.name)]

    def game(self, number: int, suffix: str) -> Path:
        return self.games / f"{number:06}{suffix}"

    def spare_result(self, number: int, key: str, found: bool = False) -> Path:
        """No other game has this name, so no copying can write over it.

        One that is `found` is of a game that was put in games/ by hand, or by an earlier release.
        """
        return self.spare_games / f"{number:06}-{key}{'-found' * found}.json"

    def clearing(self, name: str) -> tuple[Path, Path]:
        return self._twice(f"games/cleared-{name}.json")

    def before_upgrade(self, version: int, serial: int) -> Path:
        return self.folder / "before-upgrade" / f"format-{version}-save-{serial}"

    def stems(self) -> list[tuple[int, str]]:
        """Each game's number, and the name of its files less their suffix."""
        found = filter(None, map(_GAME_FILE.fullmatch, names_in(self.games)))
        return sorted({(int(each[1]), each[0].rpartition(".")[0]) for each in found})

    def numbers(self) -> list[int]:
        return sorted({number for number, _ in self.stems()})

    def spare_results(self) -> dict[tuple[int, str], bool]:
        """By number and key, whether it was `found`."""
        names = filter(None, map(_SPARE_RESULT.fullmatch, sorted(names_in(self.spare_games))))
        return {(int(each[1]), each[2]): bool(each[3]) for each in names}

    def clearings(self) -> list[Path]:
        folders = self.games, self.spare_games
        return [at / name for at in folders for name in names_in(at) if _CLEARING.fullmatch(name)]

    def _twice(self, name: str) -> tuple[Path, Path]:
        return self.folder / name, self.folder / "spare" / name


def names_in(folder: Path) -> Iterator[str]:
    """Names alone: making a Path for each of 20,000 files takes three times as long."""
    with suppress(OSError), os.scandir(folder) as entries:
        yield from (entry.name for entry in entries)


def is_counted(name: str) -> bool:
    """Whether the league can depend on a file of this name in games/."""
    return bool(_GAME_FILE.fullmatch(name) or _CLEARING.fullmatch(name))

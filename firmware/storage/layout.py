"""Where each file of the state folder is. docs/saves.md says what they hold."""

import os
import re
from pathlib import Path

_GAME_FILE = re.compile(r"([0-9]+)\.(?:json|txt)")


class Layout:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.games = folder / "games"
        self.damaged = folder / "damaged"
        self.faults = folder / "faults"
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

    def numbers(self) -> list[int]:
        # By name alone: making a Path for each of 20,000 files takes three times as long.
        _, _, names = next(os.walk(self.games), ("", [], []))
        found = map(_GAME_FILE.fullmatch, names)
        return sorted({int(each[1]) for each in found if each})

    def _twice(self, name: str) -> tuple[Path, Path]:
        return self.folder / name, self.folder / "spare" / name

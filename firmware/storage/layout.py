"""Where each file of the state folder is. docs/saves.md says what they hold."""

from pathlib import Path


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
        stems = {path.stem for path in self.games.glob("*") if path.suffix in (".json", ".txt")}
        return sorted(int(stem) for stem in stems if stem.isascii() and stem.isdigit())

    def _twice(self, name: str) -> tuple[Path, Path]:
        return self.folder / name, self.folder / "spare" / name

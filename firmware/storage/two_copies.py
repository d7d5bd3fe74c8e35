"""Two copies of one small file, so that either may be lost."""

from pathlib import Path

from firmware.storage.disk import make_folder, write_safely
from letterbox.saves.codec import Json
from letterbox.saves.envelope import dumps, seal


class Twins:
    """The copy that is not in use is always written first, so a cut leaves the other."""

    def __init__(self, first: Path, second: Path) -> None:
        self.paths = first, second
        self._in_use = second
        self._held: Json = None  # by both

    def found(self, in_use: Path, held_by_both: Json = None) -> None:
        self._in_use, self._held = in_use, held_by_both

    def hold(self, body: Json) -> bool:
        return body == self._held and all(path.exists() for path in self.paths)

    def write_one(self, body: Json, serial: int) -> None:
        self._held = None
        path = self._other()
        make_folder(path.parent)
        write_safely(path, seal(dumps({"serial": serial, **body})))

    def turn(self) -> None:
        """The copy that was just written is now the one in use."""
        self._in_use = self._other()

    def write_other(self, body: Json, serial: int) -> None:
        self.write_one(body, serial)
        self.found(self.paths[1], body)

    def _other(self) -> Path:
        return self.paths[self._in_use == self.paths[0]]

"""Where the config and the state are, and reading the files that people name."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from firmware.kept import kept
from firmware.storage.disk import read_at_most
from letterbox.config.builds import LIMIT, Config
from letterbox.errors import LetterboxError

CARD_CONFIG = Path("/boot/firmware/letterbox.toml")
SYSTEM_CONFIG = Path("/etc/letterbox/config.toml")
LAST_GOOD = Path("/etc/letterbox/last-good.toml")  # setup.sh's copy of CARD_CONFIG
SYSTEM_STATE = Path("/var/lib/letterbox")
_MISTAKE = f"Mistake in {CARD_CONFIG.name}"


class Found(NamedTuple):
    config: Config
    path: Path | None = None
    mistake: str = ""  # on the card, for which `path` stands in
    news: str = ""  # the same, in a few words


def own_state() -> Path:
    return Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state") / "letterbox"


def box_state() -> Path:
    """The installed box's folder, where there is one."""
    return SYSTEM_STATE if SYSTEM_STATE.is_dir() else own_state()


def read_file(name: str | Path, limit: int) -> bytes:
    """`-` is standard input."""
    try:
        return sys.stdin.buffer.read(limit + 1) if name == "-" else read_at_most(Path(name), limit)
    except OSError as error:
        raise LetterboxError(
            f"cannot read {name}: {error.strerror}; check the file's name and permissions"
        ) from None


def config_files() -> list[Path]:
    """Those that are there. The first wins."""
    return [path for path in (CARD_CONFIG, SYSTEM_CONFIG, LAST_GOOD) if path.exists()]


def find_config(path: Path | None) -> Found:
    """Whoever edits the card has no shell, so a mistake there must not stop the box."""
    files = [path] if path else config_files()
    try:
        found = Found(_read_config(files[0]), files[0]) if files else Found(Config())
    except LetterboxError as mistake:
        if files[0] != CARD_CONFIG or len(files) == 1:
            raise
        with suppress(LetterboxError):
            return Found(_read_config(files[-1]), files[-1], str(mistake), _MISTAKE)
        raise
    if not path and (twin := _twin(CARD_CONFIG)):
        return found._replace(mistake=misnamed(CARD_CONFIG), news=f"Rename {twin.name}")
    return found


def misnamed(config: Path) -> str:
    """Why settings that were saved beside the config are not read; or no text."""
    if (twin := _twin(config)) is None:
        return ""
    first = "save it as plain text, " * (twin.suffix == ".rtf")
    return (
        f"{twin} is not read, as an editor has added {twin.suffix} to its name (which may be "
        f"hidden); {first}rename it {config.name} in place of the old one, or delete it"
    )


def _twin(config: Path) -> Path | None:
    twins = (config.with_name(config.name + ending) for ending in (".txt", ".rtf"))
    return next(filter(Path.exists, twins), None)


def load_config(path: Path | None) -> Config:
    return find_config(path).config


def _read_config(path: Path) -> Config:
    def read() -> Config:
        from letterbox.config.config_file import read_config

        return read_config(data, str(path))

    data = config_bytes(path)
    return kept("config", data, read)


def config_bytes(path: Path, on_a_card: bool = False) -> bytes:
    """A card that is pulled out too soon has an empty file, which would mean the default pins."""
    data = read_file(path, LIMIT)
    if (on_a_card or path == CARD_CONFIG) and not data.strip():
        raise LetterboxError(
            f"{path} is empty; type its settings again, and eject the card before you pull it out"
        )
    return data

"""What is written on a boot partition, so that the next boot runs install.sh."""

import re
from pathlib import Path

from firmware.card import parcel
from firmware.places import CARD_CONFIG, config_bytes
from letterbox.config.config_file import board_config, naming_board, read_config
from letterbox.errors import LetterboxError
from letterbox.plain_text import plain_text

FOLDER = "letterbox-install"
LOG = "letterbox-log.txt"
COPY = ".before-letterbox"
INSTALL = f"/boot/firmware/{FOLDER}/install.sh".encode()
# Left to itself, systemd would run the script in place of a boot, and then switch off.
HOOK = (
    b" systemd.run=" + INSTALL + b" systemd.run_success_action=none systemd.run_failure_action=none"
    b" systemd.unit=multi-user.target systemd.wants=kernel-command-line.service"
)
SETUPS_MARK = b"# Letterbox: "
SERIAL_PINS = (14, 15)
FIRST_BOOKWORM = b"2023-10"


class Partition:
    def __init__(self, folder: Path) -> None:
        """Refuses any folder that is not the boot partition of a system that can be a box."""
        self.folder = folder
        self._cmdline = self._read("cmdline.txt").strip()
        if not (folder / "config.txt").is_file() or not re.search(rb"\broot=", self._cmdline):
            raise LetterboxError(
                f"{folder} is not a Pi's boot partition; flash Raspberry Pi OS Lite with Imager, "
                "put the card in again, and name the drive called bootfs"
            )
        made = re.search(rb"Raspberry Pi reference (\d{4}-\d\d)", self._read("issue.txt"))
        if made and made[1] < FIRST_BOOKWORM:
            raise LetterboxError(
                f"the system on {folder} is too old; flash Raspberry Pi OS Lite, Bookworm or Trixie"
            )
        if b"overlayroot=tmpfs" in self._cmdline:
            raise LetterboxError(
                "this card's overlay file system would forget every change; "
                f"take overlayroot=tmpfs out of {folder / 'cmdline.txt'}"
            )

    @property
    def is_a_box(self) -> bool:
        return SETUPS_MARK in self._read("config.txt")

    @property
    def has_wifi(self) -> bool:
        imagers = self._read("firstrun.sh") + b"\n" + self._read("network-config")
        return bool(re.search(rb"(?m)^[^#\n]*(wlan|wifis)", imagers))

    def changes(self, board: str | None) -> dict[Path, bytes]:
        """In the order to write them: a copy before its file, and last what starts it all."""
        config = self._config(board)
        scripts = [Path(__file__).with_name(name) for name in ("install.sh", "tell.sh")]
        edits = {} if config is None else {CARD_CONFIG.name: config}
        named = str(self.folder / CARD_CONFIG.name)
        wired = read_config(config, named) if config else board_config(board, "--board")
        edits |= self._hooks(free_serial=any(pin in SERIAL_PINS for _, pin in wired.pins()))
        files = {
            f"{FOLDER}/letterbox.tar.gz": parcel.pack(),
            **{f"{FOLDER}/{script.name}": script.read_bytes() for script in scripts},
            # In case letterbox.toml gains a mistake before the box has ever read it.
            f"{FOLDER}/last-good.toml": config or b"",
            f"{FOLDER}/board": (board or "").encode(),
        }
        for name, data in edits.items():
            if (old := self._read(name)) and old != data:
                files[name + COPY] = old
            files[name] = data
        return {
            self.folder / name: data for name, data in files.items() if data != self._read(name)
        }

    def _config(self, board: str | None) -> bytes | None:
        """None for a box that keeps its config elsewhere, which a new file would override."""
        path = self.folder / CARD_CONFIG.name
        if not path.exists() and self.is_a_box:
            return None
        source = path if path.exists() else parcel.setup_folder() / "systemd/config.toml"
        data = config_bytes(source, on_a_card=True)
        return naming_board(plain_text(data, str(path)), board).encode() if board else data

    def _hooks(self, free_serial: bool) -> dict[str, bytes]:
        line = self._cmdline.replace(HOOK, b"")
        line = re.sub(rb"console=serial0\S* *", b"", line) if free_serial else line
        if b"systemd.run=" not in line:
            return {"cmdline.txt": line + HOOK + b"\n"}
        # Imager has that option on Bookworm. Its script ends by deleting itself, so ours is first.
        first, _, rest = self._read("firstrun.sh").partition(b"\n")
        if b"firstrun.sh" not in line or not first.startswith(b"#!"):
            raise LetterboxError(
                f"{self.folder / 'cmdline.txt'} already has something to run; "
                "start the Pi on this card once, then try again"
            )
        script = b"\n".join([first, INSTALL, rest.replace(INSTALL + b"\n", b"")])
        return ({} if line == self._cmdline else {"cmdline.txt": line}) | {"firstrun.sh": script}

    def _read(self, name: str) -> bytes:
        path = self.folder / name
        return path.read_bytes() if path.is_file() else b""

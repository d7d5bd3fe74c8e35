"""The libraries with native code that Raspberry Pi OS Lite lacks, fetched here for a 64-bit Pi."""

import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from firmware.card.parcel import tar_gz
from firmware.storage.disk import make_folder, write_safely
from letterbox.errors import LetterboxError

# One version of each, so that a card gets what was tested. pygame also needs ALSA, and the GLib
# that comes with polkit. Lite has both.
WHEELS = ("cbor2==6.3.0", "pillow==13.0.0", "pygame==2.6.1")
PYTHONS = ("3.11", "3.13")  # of Bookworm and Trixie. A boot partition does not say which it is
_NOT_NEEDED = ("pygame/docs/", "pygame/examples/", "pygame/tests/")


def file_name(python: str) -> str:
    return f"libraries-python{python}.tar.gz"


def kept_at(python: str, machine: str = "aarch64") -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return cache / "letterbox" / "-".join((machine, *WHEELS)).replace("=", "") / file_name(python)


def packed(python: str, machine: str = "aarch64") -> bytes:
    """Only the first time needs a network."""
    if not (path := kept_at(python, machine)).exists():
        with tempfile.TemporaryDirectory() as folder:
            _download(python, machine, folder)
            data = tar_gz(_contents(Path(folder)))
        make_folder(path.parent)
        write_safely(path, data)
    return path.read_bytes()


def _download(python: str, machine: str, folder: str) -> None:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--no-input"]
    command += ["--disable-pip-version-check", "--retries=1", "--only-binary=:all:"]
    command += [f"--python-version={python}", "--implementation=cp", f"--dest={folder}"]
    command += [f"--platform={tag}_{machine}" for tag in ("manylinux_2_28", "manylinux2014")]
    done = subprocess.run([*command, *WHEELS], capture_output=True, text=True, errors="replace")
    if done.returncode:
        why = [*done.stderr.strip().splitlines()[-1:], "it failed"][0].removeprefix("ERROR: ")
        raise LetterboxError(
            f"pip could not fetch the Pi's libraries ({why}); "
            "connect this computer to the internet, and try again"
        )


def _contents(folder: Path) -> Iterator[tuple[str, bytes]]:
    for file in sorted(folder.glob("*.whl")):
        with zipfile.ZipFile(file) as wheel:
            for name in sorted(wheel.namelist()):
                wanted = not name.startswith(_NOT_NEEDED) or name.endswith("LGPL.txt")
                if wanted and not name.endswith("/"):
                    yield f"libraries/{name}", wheel.read(name)

"""This Letterbox in one file, with all that setup.sh would otherwise fetch with pip."""

import gzip
import io
import re
import tarfile
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from itertools import chain
from pathlib import Path

from letterbox.errors import LetterboxError

HOME = Path(__file__).parents[2]  # a checkout, or site-packages
# Pure Python, so the copies on this computer serve a Pi too. wheels.py has the others.
LIBRARIES = {
    "charset-normalizer": "charset_normalizer",
    "inotify-simple": "inotify_simple*",
    "luma.core": "luma/core",
    "luma.oled": "luma/oled",
    "python-periphery": "periphery",
}
_FOR_THIS_COMPUTER = (".pyc", ".pyd", ".so")


def setup_folder() -> Path:
    """Where setup.sh and systemd/ are."""
    if (HOME / "setup.sh").exists():
        return HOME
    files = _installed("letterbox-referee").files or []
    script = next(file for file in files if file.name == "setup.sh")
    return Path(script.locate()).parent


def pack() -> bytes:
    return tar_gz((name, path.read_bytes()) for name, path in sorted(set(_contents())))


def tar_gz(files: Iterable[tuple[str, bytes]]) -> bytes:
    """The same bytes every time. gzip's own checksum shows the Pi whether they came whole."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for name, data in files:
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
    return gzip.compress(packed.getvalue(), compresslevel=6, mtime=0)


def product_files() -> Iterator[tuple[str, Path]]:
    """What pip would install, by the names that they have in a checkout."""
    setup = setup_folder()
    rules = tomllib.loads((setup / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]
    yield from _matching(setup, setup, chain.from_iterable(rules["data-files"].values()))
    for package in chain(_packages(HOME / "letterbox"), _packages(HOME / "firmware")):
        data = rules["package-data"].get(".".join(package.relative_to(HOME).parts), ())
        yield from _matching(HOME, package, ("*.py", *data))


def _packages(folder: Path) -> Iterator[Path]:
    if not folder.is_symlink() and folder.name.isidentifier() and (folder / "__init__.py").exists():
        yield folder
        for inner in folder.iterdir():
            yield from _packages(inner)


def _matching(home: Path, folder: Path, patterns: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """A link could lead to any file on this computer, so none is followed."""
    for pattern in patterns:
        for path in folder.glob(pattern):
            name = path.relative_to(home)
            if path.resolve() == home.resolve() / name:
                if path.is_file() and not path.name.startswith("."):
                    yield name.as_posix(), path
            elif "*" not in pattern:
                raise LetterboxError(f"{path} is a link; put the file itself there")


def _contents() -> Iterator[tuple[str, Path]]:
    yield from product_files()
    for library, code in LIBRARIES.items():
        site = Path(str(_installed(library).locate_file("")))
        # Not by the library's own list of its files, which Debian leaves out or leaves wrong.
        licence = re.sub(r"[-.]", "?", library) + "-*.dist-info"
        yield from ((f"libraries/{name}", path) for name, path in _files(site, (code, licence)))


def _files(home: Path, patterns: Iterable[str]) -> Iterator[tuple[str, Path]]:
    for top in chain.from_iterable(map(home.glob, patterns)):
        for path in (top, *top.rglob("*")):
            if path.is_file() and path.suffix not in _FOR_THIS_COMPUTER:
                yield path.relative_to(home).as_posix(), path


def _installed(package: str) -> metadata.Distribution:
    try:
        return metadata.distribution(package)
    except metadata.PackageNotFoundError:
        raise LetterboxError(
            f"the card needs {package}, which is not installed here; "
            "install Letterbox in a new virtual environment, and run it from there"
        ) from None

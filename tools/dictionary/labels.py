"""Reads the lists kept beside these scripts. Each says at its top where it came from."""

from pathlib import Path

FOLDER = Path(__file__).parent / "lists"


def words(name: str) -> frozenset[str]:
    return frozenset(word for line in _lines(name) for word in line.split())


def definitions(name: str) -> dict[str, str]:
    return dict(line.split(": ", 1) for line in _lines(name))


def _lines(name: str) -> list[str]:
    lines = (FOLDER / f"{name}.txt").read_text("ascii").splitlines()
    return [line for line in lines if line and not line.startswith("#")]

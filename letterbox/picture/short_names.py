"""Shortening names so that no two at a table come out alike."""

from collections.abc import Mapping


def alike(label: str, seat: int, names: Mapping[int, str]) -> bool:
    """Whether `label` could be the start of another seat's name."""
    return any(name.startswith(label) for other, name in names.items() if other != seat)


def told_apart(seat: int, names: Mapping[int, str], letters: int) -> str:
    """This seat's name in so many letters, keeping those that differ: Gma and Gpa, or Chr.op."""
    name = names[seat]
    label = _shortened(seat, names, letters)
    if len(name) <= letters or all(
        _shortened(other, names, letters) != label for other in names if other != seat
    ):
        return label
    return name[: max(letters - len(str(seat)), 0)] + str(seat)


def _shortened(seat: int, names: Mapping[int, str], letters: int) -> str:
    name = names[seat]
    if len(name) <= letters or not alike(name[:letters], seat, names):
        return name[:letters]
    differs = next((at for at in range(len(name)) if not alike(name[: at + 1], seat, names)), 0)
    tail = name[differs:][: min(2, letters - 1)] if differs else ""
    joint = "." * (letters > 4 and bool(tail))
    return name[: letters - len(tail) - len(joint)] + joint + tail

"""A clearing as a file. It is never changed, so the clearings of any two copies add up."""

from letterbox.people.clearing import Clearing
from letterbox.saves.codec import decode, encode
from letterbox.saves.envelope import dumps, or_damaged, seal, unseal
from letterbox.saves.upgrades import upgraded


def write_clearing(clearing: Clearing) -> bytes:
    """The same bytes for the same clearing."""
    return seal(dumps({name: sorted(items) for name, items in encode(clearing).items()}))


def read_clearing(data: bytes) -> Clearing:
    """Raises `Damaged` or `TooNew`."""
    with or_damaged():
        clearing: Clearing = decode(Clearing, upgraded("clearing", *unseal(data)))
    return clearing

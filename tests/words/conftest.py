import pytest

from letterbox.words.dictionary import FOLDER, Dictionary
from letterbox.words.entry import Entry
from letterbox.words.table import Table


@pytest.fixture(scope="session")
def dictionary():
    return Dictionary()


@pytest.fixture(scope="session")
def entries():
    """Every word and name, read straight through and not by any index."""
    return {word: Entry.unpacked(text) for word, text in Table(FOLDER / "entries.bin").starting("")}


@pytest.fixture(scope="session")
def lists():
    return {name: text.split() for name, text in Table(FOLDER / "lists.bin").starting("")}


@pytest.fixture(scope="session")
def common(entries):
    return [word for word, entry in entries.items() if entry.size <= 35 and not entry.name]

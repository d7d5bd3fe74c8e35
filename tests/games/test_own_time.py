"""A seat's own time, in the games in which all play at once."""

import pytest

from letterbox.errors import LetterboxError
from letterbox.games.anagrams.rules import AnagramsSettings
from letterbox.saves.record import replay, write_record
from tests.helpers import played, state

TWO_LONGER = "anagrams players=4 minutes=5 minutes2=8 minutes3=6"


@pytest.mark.parametrize(
    ("heading", "lines", "phase", "left"),
    [
        (TWO_LONGER, "4:59 wait", "solving", 1),
        (TWO_LONGER, "5:00 wait", "solving", 60),
        (TWO_LONGER, "6:00 wait", "solving", 120),
        (TWO_LONGER, "8:00 wait", "reckoning", None),
        (TWO_LONGER, "1:00 solved 3; 5:00 wait", "solving", 180),
        (TWO_LONGER, "1:00 solved 3; 1:00 solved 2; 5:00 wait", "reckoning", None),
        (TWO_LONGER, "4:00 time", "solving", 120),
        (TWO_LONGER, "4:00 time; 4:00 time; 4:00 time", "reckoning", None),
        (TWO_LONGER, "5:30 solved 4; 7:00 undo", "solving", 30),
        (TWO_LONGER, "8:00 next; 8:00 ready; 13:00 wait", "solving", 60),  # seat 2 directs
        ("anagrams players=2 minutes1=9", "5:00 wait", "reckoning", None),
        ("anagrams players=2 minutes2=9", "0:00 wait", "solving", 540),
        ("longword players=2 minutes2=7", "5:00 wait", "solving", 120),
        ("longword players=2 minutes2=7", "7:00 wait", "reckoning", None),
    ],
)
def test_each_time_is_called_in_turn(heading, lines, phase, left):
    found = state(heading, f"0:00 ready; {lines}")
    assert (found["phase"], found["remaining_ms"]) == (phase, left and left * 1000)


def test_each_seat_uses_only_its_own_time_and_the_record_has_it():
    match = played(TWO_LONGER, "0:00 ready; 9:00 wait")
    assert match.moment.used == {2: 480_000, 3: 360_000, 4: 300_000}
    assert replay(write_record(match).encode()).moment == match.moment


@pytest.mark.parametrize(
    ("heading", "cure"),
    [
        ("anagrams players=2 minutes3=8", "use a seat from 1 to 2"),
        ("anagrams minutes2=61", "from 1 to 60"),
        ("anagrams words2=child", "set director=box"),
        ("anagrams director=box words2=baby", "easy or medium or hard or child"),
        ("anagrams glass2=30", "there is no setting 'glass2'"),
        ("victory minutes2=8", "there is no setting 'minutes2'"),
    ],
)
def test_a_wrong_own_setting_is_refused(heading, cure):
    with pytest.raises(LetterboxError, match=cure):
        played(heading)


@pytest.mark.parametrize(
    ("pairs", "length"),
    [
        ("words2=child letters=4", 3),
        ("words2=child letters=9", 6),
        ("words=child letters=5", 5),
        ("words=child letters=9", 6),
        ("words2=hard letters=9", 9),
    ],
)
def test_the_length_of_a_seats_word(pairs, length):
    assert AnagramsSettings.read(["director=box", *pairs.split()]).word_for(2)[0] == length


def test_own_words_go_when_the_box_stops_directing():
    settings = AnagramsSettings.read(["director=box", "words2=child", "minutes2=8"])
    assert settings.changed("director", 1).own() == ["minutes2"]

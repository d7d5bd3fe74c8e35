import pytest

from letterbox.errors import LetterboxError
from letterbox.games.seats import Table
from letterbox.reports.game import report, score_sheet
from letterbox.saves import record
from letterbox.saves.record import LIMIT, replay, write_record
from tests.helpers import SAMPLES, played

ROUND = (SAMPLES / "anagrams-round.txt").read_text()


def test_the_worked_round_and_the_reason_for_every_counter():
    match = replay(ROUND.encode())
    result = report(match)
    assert (result["phase"], result["seat"], result["counters"]) == ("prepare", 2, [8, 11, 10, 11])
    assert [" ".join(line.split()) for line in score_sheet(match, Table()).split("\n")[2:8]] == [
        "Round 1, Red directing",
        "Red pays Yellow 1 rule 1: solved in time",
        "Green pays Red 1 rule 1: not solved",
        "Red pays Green 1 rule 5: word not named within the minute",
        'Blue pays Red 1 rule 2: studied before "Ready!"',
        "Red pays Blue 2 rule 4: faulty word, 2 mistakes",
    ]


def test_the_sample_game_of_victory():
    match = replay((SAMPLES / "victory-game.txt").read_bytes())
    assert score_sheet(match, Table()).endswith("Green wins.")


def test_a_record_is_written_in_the_notation_it_is_read_in():
    match = played("victory glass=45", "0:05 ready; 61:22.05 ready; 61:30 claim 2; 61:31 wait")
    assert write_record(match) == (
        "game victory format=1 players=2 glass=45 dealer=1 turns=auto side=picture\n"
        "0:05 ready\n61:22.050 ready\n61:30 claim 2\n61:31 wait\n"
    )


@pytest.mark.parametrize(
    "data",
    [
        ROUND.encode("utf-8-sig"),
        ROUND.encode("utf-16"),
        ROUND.encode("utf-16-be"),
        ("# Zoë's\n" + ROUND).replace(" ", "\xa0").encode("cp1252"),
        ROUND.replace("\n", "\r\n").encode(),
        ROUND.replace("\n", "\r").encode(),
        ROUND.upper().encode(),
        ROUND.replace(" ", " \t\u202f").replace("\n", "  \n\n  ").encode(),
        ROUND.replace("=", " = ").encode(),
        ROUND.replace("\n5:", "\n05:").replace("\n6:", "\n0:06:").encode(),
        ROUND.replace("minutes=5", "minutes=05:00 format=1").replace(".250", ",25").encode(),
    ],
    ids=lambda data: "",
)
def test_a_record_reads_the_same_however_it_was_typed_or_saved(data):
    assert write_record(replay(data)) == write_record(replay(ROUND.encode()))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no game in it"),
        ("0:00 ready", "line 1: the game is not named"),
        ("game anagram", "line 1: .* did you mean anagrams"),
        ("game anagrams player=4", "did you mean players"),
        ("game anagrams players=13", "from 1 to 12"),
        ("game anagrams players=²", "from 1 to 12"),
        ("game anagrams players=3 players=4", "set twice"),
        ("game anagrams players=2 director=3", "a seat from 1 to 2"),
        ("game anagrams players=1", "or director=box"),
        ("game anagrams letters=5", "set director=box"),
        ("game anagrams glass2=5", "no setting 'glass2'"),
        ("game victory glass3=60", "a seat from 1 to 2"),
        ("game anagrams adjudge=never", "each or end"),
        ("game anagrams format=2", "upgrade"),
        ("game anagrams\n\n# note\n0:10 redy", "line 4: .* did you mean ready"),
        ("game anagrams\n0:10 pass", "Anagrams has no command 'pass'"),
        ("game anagrams\n0:10", "no command after it"),
        ("game anagrams\n0:75 ready", "not a time"),
        ("game anagrams\n0:10 ready\n0:09 time", "line 3: .* never go back"),
        ("game anagrams\n0:10 early", "write it as 'early 2'"),
        ("game anagrams\n0:10 early " + "9" * 5000, "write it as"),
        ("game anagrams\n0:10 time", "line 2: 'time' is refused"),
        ("game anagrams\ngame victory", "a second game"),
        ("game victory glass=5\n0:00 ready\n1:00 ready\n99999999:00 wait", "check the time"),
        ("game\0\0\0anagrams", "not plain text"),
        ("#" * (LIMIT + 1), "larger than 1024 KiB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_record_gets_its_line_cause_and_cure(text, message):
    with pytest.raises(LetterboxError, match=message):
        replay(text.encode())


@pytest.mark.parametrize(("limit", "value"), [("LIMIT", 1000), ("MOST_DEADLINES", 100)])
def test_a_record_stops_before_it_is_too_long_to_be_read(monkeypatch, limit, value):
    match = played("timer glass=5", "0:00 ready;" + "".join(f"{n}:00 pass;" for n in range(1, 99)))
    monkeypatch.setattr(record, limit, value)
    text = write_record(match)
    assert text.endswith("pass\n# The game went on, but a record can hold no more.\n")
    assert list(lines := replay(text.encode()).lines) == list(match.lines)[: len(lines)]

"""What may be done can be asked with no display, and a command can carry a judged word."""

import random
from dataclasses import dataclass
from typing import ClassVar

import pytest

from letterbox.controls import MENU, READY, TIME
from letterbox.errors import LetterboxError
from letterbox.games import GAMES
from letterbox.games.game import Verb
from letterbox.games.match import Match, Moment
from letterbox.games.scene import Command, Option, Scene
from letterbox.games.scored import Scored
from letterbox.games.seats import BOX, NOBODY
from letterbox.games.settings import TURN_GLASS, Setting, Settings, setting
from letterbox.words.dictionary import Dictionary
from tests.helpers import played, state


def test_the_moves_are_those_that_the_rules_allow():
    def verbs(lines):
        return {move.verb for move in played("ghost", lines).moves()}

    assert verbs("") == {"ready", "end"}
    assert verbs("0:01 ready; 0:02 pass") == {"pass", "challenge", "add", "end"}
    assert verbs("0:01 ready;" + "0:02 pass;" * 4) >= {"finished"}
    assert verbs("0:01 end") == set()
    claims = played("victory players=3", "0:01 ready;" + "0:02 pass;" * 3 + "0:03 ready").moves()
    assert [move.seat for move in claims if move.verb == "claim"] == [1, 2, 3]


@pytest.mark.parametrize("name", GAMES)
def test_any_game_can_be_played_to_its_end_by_its_moves_alone(name):
    kind, chance = GAMES[name], random.Random(1)
    match = Match(Moment(kind.start(kind.SETTINGS())))
    for step in range(300):
        if moves := [move for move in match.moves() if move.verb != "end" or step > 100]:
            match.do(chance.choice(moves))
    assert match.game.over


def test_the_box_is_not_nobody_but_is_0_in_the_json():
    assert BOX != NOBODY == Command("ready").seat
    ended = state("anagrams players=2 director=box", "0:01 ready; 0:02 time; 0:03 next")
    assert (ended["seat"], ended["winners"], ended["ledger"][0]["to"]) == (0, [0], 0)


@dataclass(frozen=True)
class SayingSettings(Settings):
    players: int = setting(Setting("Players", 2, (2, 2)))
    glass: int = setting(TURN_GLASS)


@dataclass(frozen=True)
class Saying(Scored):
    """A counter for a good word. TIME says `WORD` for seat 2."""

    NAME, TITLE, SETTINGS, WORD = "saying", "Saying", SayingSettings, ""
    RULES: ClassVar = {1: "had a word"}
    VERBS: ClassVar = {"say": Verb("{seat} said {word}", ("prepare",), "N W")}
    settings: SayingSettings

    def obey(self, command, now):
        game = self.paid(BOX, command.seat, 1) if command.verdict == "word" else self
        return game, self.turned(1, now)[1]

    def run_out(self, now):
        return self.finished()

    def scene(self, table):
        return Scene("", ("Say it",), time=Option("Say", Command("say", 2, word=self.WORD)))


@pytest.fixture
def say(box, monkeypatch):
    def say(word):
        monkeypatch.setattr(Saying, "WORD", word)
        box.start("saying")
        box.tap(TIME)
        return box.store.path(1, ".txt").read_text().splitlines()[-1].partition(" ")[2]

    monkeypatch.setitem(GAMES, "saying", Saying)
    return say


@pytest.mark.parametrize(
    ("word", "line"),
    [
        ("Café", "say 2 cafe word"),
        ("paris", "say 2 paris name"),
        ("catched", "say 2 catched rare"),
        ("zqxj", "say 2 zqxj unknown"),
        ("shit", "say 2 - unfit"),
    ],
)
def test_the_box_judges_the_word_and_the_record_has_its_verdict(box, say, word, line):
    assert say(word) == line
    counters = [0, int(line.endswith("word"))]
    assert box.pull_plug().saved()["counters"] == state("saying", f"0:00 {line}")["counters"]
    assert box.saved()["counters"] == counters
    assert not [path for path in box.store.folder.rglob("*.*") if b"shit" in path.read_bytes()]


def test_undo_names_the_word(box, say):
    say("cat")
    box.tap(MENU)
    box.find("Undo")
    assert box.reads("Yellow said CAT")
    box.tap(READY)
    assert box.saved()["counters"] == [0, 0]


def test_a_replay_goes_by_the_record_and_asks_no_dictionary(say, monkeypatch):
    monkeypatch.setattr(Dictionary, "look_up", pytest.fail)
    assert state("saying", "0:01 say 1 zqxj word; 0:02 say 2 cat unknown")["counters"] == [1, 0]


@pytest.mark.parametrize("typed", ["1 cat", "cat word", "1 cat good", "1 c4t word", "1 cat unfit"])
def test_a_line_with_no_word_and_verdict_says_what_it_needs(say, typed):
    with pytest.raises(LetterboxError, match=r"line 2: .* as in 'say 2 cat word'"):
        played("saying", f"0:01 say {typed}")

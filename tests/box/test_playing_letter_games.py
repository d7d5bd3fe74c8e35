"""Word Making, Snatch, Ghost and the Long Word, each to its end through the pins."""

from letterbox.controls import MENU, READY, TIME
from letterbox.games.cues import Sound
from letterbox.games.glass import MINUTE, SECOND
from letterbox.reports.game import report
from letterbox.saves.record import replay
from letterbox.words.dictionary import Dictionary


def test_word_making_on_three_buttons(either_box):
    box = either_box
    box.set_up("Word Making", "2", "20 s", "Words to win", "3")
    box.tap(READY, TIME, TIME)
    assert box.reads("Word made", "Red", "0:20")
    box.wait(3 * SECOND)
    assert box.reads("2 of 3 words")
    box.wait(19 * SECOND)
    assert box.heard(Sound.TURN, 2)
    box.tap(TIME)
    box.choose("From Red")
    assert box.reads("Taken from Red")
    assert box.saved()["counters"] == [1, 1]
    box.tap(READY, *[TIME, READY] * 2)
    box.wait(2 * SECOND)
    assert (box.saved()["counters"], box.saved()["winners"]) == ([3, 1], [1])
    assert box.heard(Sound.WIN)


def test_in_word_making_your_button_makes_a_word_and_anothers_takes_one(box):
    box.start("making")
    box.tap_slowly(READY, *[1] * 9, READY, 3, 1, 1)  # seat 3 has none to take
    assert box.saved()["counters"] == [7, 2, 0]
    box.tap_slowly(*[2] * 8)
    assert box.saved()["winners"] == [2]


def test_snatch_on_three_buttons(either_box):
    box = either_box
    box.set_up("Snatch", "2", "3 s", "Letters", "25")
    box.tap(READY)
    box.wait(9 * SECOND)
    assert box.reads("Turn up letter 4", "Yellow")
    box.tap(TIME)
    box.choose("Yellow")
    assert box.reads("Say your word", "0:05")
    box.wait(MINUTE)
    assert box.reads("Said in time?")
    box.tap(READY, READY)
    box.wait(64 * SECOND)
    assert box.reads("The last letter")
    assert len(box.heard(Sound.WARNING)) == 1  # the call's; the pace has none
    box.wait(MINUTE)
    assert (box.saved()["counters"], box.saved()["winners"]) == ([0, 1], [2])
    assert (
        report(replay(box.store.path(1, ".txt").read_bytes())) == box.saved()
    )  # it ended on the sand


def test_in_snatch_the_first_button_locks_out_the_rest_even_as_a_letter_turns(box):
    box.start("snatch")
    box.tap(READY)
    box.wait(10 * SECOND)
    for down in (True, False):
        for seat in (3, 1, 2):
            box.wires.push(seat, down)
        box.now += 1
        box.wait(100)
    assert (box.saved()["phase"], box.wires.lamps()) == ("calling", (3,))
    box.wait(SECOND)
    box.tap(READY, READY, 1, READY, 3, 2, TIME)  # made; taken from seat 3; and a miss
    assert (box.saved()["phase"], box.saved()["counters"]) == ("turning", [1, 0, 0])


def test_ghost_with_every_way_of_losing_a_life(either_box):
    box = either_box
    box.set_up("Ghost", "3", "10 s", "Lives", "2")
    box.tap(READY, READY, READY, READY, TIME)
    assert box.saved()["phase"] == "challenge"  # three letters are safe, so there is nothing to ask
    box.tap(MENU)
    box.choose("Undo")
    box.tap(READY, READY, TIME)
    box.choose("A word!")
    assert box.reads("Red lost a life", "Yellow")
    box.tap(READY, READY, TIME, READY)  # Green challenges, and Yellow has a word
    box.tap(READY, READY, TIME, TIME)  # Yellow challenges, and Red has none
    assert box.saved()["counters"] == [0, 2, 1]
    assert box.reads("Red is out", "out")
    box.tap(READY, READY, READY)
    assert box.saved()["seat"] == 2
    box.tap(READY)
    box.wait(12 * SECOND)
    assert [entry["rule"] for entry in box.saved()["ledger"]] == [1, 3, 2, 4]
    assert box.reads("Yellow!")


def test_the_long_word_is_set_timed_scored_and_then_bettered(either_box):
    box = either_box
    box.set_up("Long Word", "3", "5 min")
    box.tap(READY)
    box.after_the_call()
    assert box.reads(*box.view().lines, "5:00")
    word = "".join(box.view().lines).replace("-", "").lower()
    box.wait(5 * MINUTE + 2 * SECOND)
    box.tap(READY)
    box.choose("2", "23", "23")
    box.tap(TIME, READY)
    box.choose("7", "7")
    assert box.reads(f"Best in {word.upper()}", Dictionary().words_within(word, 1)[0])
    while not box.showing("All agreed?"):
        box.tap(READY)
    box.tap(TIME)
    box.choose("Yellow", "1", "10", "105", "105")
    box.tap(READY)
    assert (box.saved()["counters"], box.saved()["winners"]) == ([23, 105, 7], [2])


def test_the_table_can_set_its_own_long_word_over_several_rounds(box):
    box.start("longword", "players=1 word=table rounds=2")
    box.tap(*[READY, TIME, READY, READY, MENU, READY, READY, READY] * 2)
    assert (box.saved()["phase"], box.saved()["counters"]) == ("over", [4])

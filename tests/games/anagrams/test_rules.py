import pytest

from letterbox.errors import LetterboxError
from tests.helpers import played, state


def one_round(lines, settings="players=3"):
    """The state after a round whose glass runs from 0:10 to 5:10."""
    return state(f"anagrams {settings}", f"0:10 ready; {lines}; 9:00 next")


def moves(result):
    return [(e["from"], e["to"], e["count"], e["rule"]) for e in result["ledger"]]


def test_rule_1_the_director_pays_who_solves_and_is_paid_by_who_fails():
    result = one_round("1:00 solved 2")
    assert moves(result) == [(1, 2, 1, 1), (3, 1, 1, 1)]
    assert result["counters"] == [10, 11, 9]


@pytest.mark.parametrize("minutes", [5, 10, 15, 1, 60])
def test_rule_1_time_is_called_at_the_agreed_instant(minutes):
    heading = f"anagrams minutes={minutes}"
    before = state(heading, f"0:00 ready; {minutes - 1}:59.999 wait")
    assert (before["phase"], before["remaining_ms"]) == ("solving", 1)
    after = state(heading, f"0:00 ready; {minutes}:00 wait")
    assert (after["phase"], after["remaining_ms"]) == ("reckoning", None)


def test_rule_1_a_solve_can_be_entered_or_taken_back_in_the_reckoning():
    assert one_round("1:00 solved 2; 6:00 unsolved 2; 6:01 solved 3")["counters"] == [10, 9, 11]


@pytest.mark.parametrize("when", ["0:05 early 2; 0:10 ready", "0:10 ready; 6:00 early 2"])
def test_rule_2_studying_early_costs_a_counter_and_the_player_plays_on(when):
    result = state("anagrams players=2", f"{when}; 6:30 solved 2; 7:00 next")
    assert moves(result) == [(1, 2, 1, 1), (2, 1, 1, 2)]


def test_rule_3_helper_and_helped_pay_for_each_offence_and_the_solve_stands():
    result = one_round("1:00 assist 2; 1:00 assist 3; 2:00 assist 3; 3:00 solved 3")
    assert moves(result) == [(2, 1, 1, 1), (2, 1, 1, 3), (1, 3, 1, 1), (3, 1, 2, 3)]


def test_rule_4_each_mistake_is_paid_and_releases_from_rule_1_only():
    result = one_round("1:00 early 2; 6:00 mistake 2; 6:00 mistake 2", "players=2")
    assert moves(result) == [(2, 1, 1, 2), (1, 2, 2, 4)]


def test_rule_4_a_faulty_word_solved_anyway_earns_both():
    result = one_round("1:00 mistake 2; 2:00 solved 2", "players=2")
    assert moves(result) == [(1, 2, 1, 1), (1, 2, 1, 4)]


def test_rule_4_releases_when_the_fault_is_found_after_a_challenge():
    result = one_round("6:00 challenge 2; 7:30 mistake 2", "players=2")
    assert moves(result) == [(1, 2, 1, 4), (1, 2, 1, 5)]


@pytest.mark.parametrize(
    ("outcome", "counters"),
    [("6:59.999 named", [11, 9]), ("6:10 unnamed", [10, 10]), ("7:00 wait", [10, 10])],
)
def test_rule_5_the_director_has_one_minute_and_the_player_is_never_released(outcome, counters):
    assert one_round(f"6:00 challenge 2; {outcome}", "players=2")["counters"] == counters


def test_rule_5_the_minute_is_a_phase_of_its_own():
    result = state("anagrams", "0:00 ready; 5:00 challenge 3; 5:20 wait")
    assert (result["phase"], result["seat"], result["remaining_ms"]) == ("challenge", 1, 40_000)


@pytest.mark.parametrize("line", ["0:00 ready zebra", "0:00 ready; 0:01 solved 2 zebra"])
def test_rule_6_a_record_has_no_place_for_a_word(line):
    with pytest.raises(LetterboxError, match="takes"):
        played("anagrams", line)


def test_rule_7_a_disallowed_word_is_one_mistake_under_rule_4():
    assert moves(one_round("6:00 mistake 2", "players=2")) == [(1, 2, 1, 4)]


def test_rule_8_a_dispute_can_be_settled_either_way_until_the_round_closes():
    dispute = "1:00 solved 2; 6:00 unsolved 2; 8:00 solved 2"
    assert one_round(dispute, "players=2")["counters"] == [9, 11]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("0:00 solved 2", "but the game is in prepare"),
        ("0:00 early 1", "is the Director"),
        ("0:00 assist 1", "is the Director"),
        ("0:00 early 5", "no seat 5"),
        ("0:00 early 0", "no seat 0"),
        ("0:00 early 2; 0:01 early 2", "rule 2"),
        ("0:00 ready; 0:01 solved 1", "is the Director"),
        ("0:00 ready; 0:01 next", "but the game is in solving"),
        ("0:00 ready; 0:01 challenge 2", "but the game is in solving"),
        ("0:00 ready; 5:00 time", "but the game is in reckoning"),
        ("0:00 ready; 0:01 solved 2; 5:00 challenge 2", "only one who failed"),
        ("0:00 ready; 5:00 challenge 2; 5:01 named; 5:02 challenge 2", "challenged already"),
        ("0:00 ready; 5:00 challenge 2; 5:01 named; 5:02 solved 2", "has challenged"),
        ("0:00 ready; 5:00 challenge 2; 6:00 named", "but the game is in reckoning"),
        ("0:00 ready; 5:00 challenge 2; 5:01 next", "but the game is in challenge"),
        ("0:00 end; 0:01 ready", "the game is over"),
        ("0:00 ready; 0:01 join", "belongs in prepare"),
        ("0:00 early 2; 0:01 leave 2", "forfeits to settle"),
        ("0:00 leave 2; 0:01 early 2", "has left"),
        ("0:00 leave 2; 0:00 leave 3; 0:00 leave 4", "two players must stay"),
    ],
)
def test_what_the_rules_refuse(lines, reason):
    with pytest.raises(LetterboxError, match=reason):
        played("anagrams", lines)


def rounds(count):
    return ";".join(["0:00 ready; 0:00 time; 0:00 next"] * count)


def test_the_director_moves_left_until_all_have_directed_each_circuit():
    heading = "anagrams players=3 circuits=2 director=2"
    assert [state(heading, rounds(n))["seat"] for n in range(6)] == [2, 3, 1, 2, 3, 1]
    assert state(heading, rounds(5))["phase"] == "prepare"
    assert state(heading, rounds(6))["phase"] == "over"


def test_adjudging_at_the_end_hides_the_counters_and_comes_to_the_same():
    first = "0:00 ready; 0:00 solved 2; 0:00 time; 0:00 next"
    midway = state("anagrams players=3 adjudge=end", first)
    assert (midway["counters"], midway["ledger"]) == ([10, 10, 10], [])
    whole = f"{first}; {rounds(2)}"
    assert state("anagrams players=3 adjudge=end", whole) == state("anagrams players=3", whole)
    assert state("anagrams players=3", whole)["winners"] == [2]


def test_a_tie_is_shared_and_counters_can_go_below_zero():
    assert state("anagrams players=12", rounds(12))["winners"] == list(range(1, 13))
    assert state("anagrams players=2 counters=0", rounds(1))["counters"] == [1, -1]


def test_a_game_ended_early_is_adjudged_on_its_closed_rounds():
    result = state("anagrams adjudge=end", f"{rounds(1)}; 0:01 early 3; 0:02 ready; 0:03 end")
    assert (result["counters"], result["winners"]) == ([13, 9, 9, 9], [1])


def test_one_who_joins_gets_the_same_counters_and_a_turn_as_director():
    lines = f"{rounds(1)}; 0:00 join"
    assert state("anagrams players=2", lines)["counters"] == [11, 9, 10]
    assert state("anagrams players=2", f"{lines}; {rounds(1)}")["seat"] == 3
    assert state("anagrams players=2", f"{lines}; {rounds(2)}")["counters"] == [9, 10, 11]


def test_one_who_leaves_keeps_their_counters_on_the_sheet_but_cannot_win():
    result = state("anagrams players=3", f"{rounds(1)}; 0:00 leave 1; {rounds(2)}")
    assert (result["counters"], result["winners"]) == ([12, 9, 9], [2, 3])


def test_a_director_who_leaves_hands_on_and_can_return_to_direct():
    assert state("anagrams players=3", "0:00 leave 1")["seat"] == 2
    assert state("anagrams players=3", f"0:00 leave 1; 0:00 return 1; {rounds(2)}")["seat"] == 1


def test_paying_at_the_end_copies_nothing_however_often_it_is_undone():
    match = played("anagrams adjudge=end", "0:00 ready; 0:01 time; 0:02 next; 0:03 end")
    assert match.game.ledger is match.steps.last.before.game.owed

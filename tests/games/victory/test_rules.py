import pytest

from letterbox.errors import LetterboxError
from letterbox.games.seats import Table
from tests.helpers import played, state

# Three players have studied and been dealt to. They fit from 2:00 until 2:30.
DEALT = "0:00 ready; 2:00 ready"


def where(lines, settings=""):
    result = state(f"victory players=3 {settings}", lines)
    return result["phase"], result["seat"], result["remaining_ms"]


def words(lines):
    scene = played("victory players=3", lines).game.scene(Table())
    return " ".join([scene.caption, *scene.lines])


def test_rule_1_one_to_five_may_play():
    assert [state(f"victory players={n}")["phase"] for n in (1, 5)] == ["prepare"] * 2
    for players in (0, 6):
        with pytest.raises(LetterboxError, match="from 1 to 5"):
            played(f"victory players={players}")


def test_rules_2_3_4_5_6_and_7_no_glass_runs_while_the_table_is_laid():
    assert where("30:00 wait") == ("prepare", 1, None)
    assert "Shake the tub" in words("")


def test_rule_8_each_studies_for_one_glass_from_the_dealer_leftwards():
    seen = [where(f"0:00 ready; {time} wait", "dealer=3") for time in ("0:29", "0:30", "1:00")]
    assert seen == [("study", 3, 1000), ("study", 1, 30_000), ("study", 2, 30_000)]


def test_rule_9_the_deal_waits_for_ready():
    assert where("0:00 ready; 20:00 wait", "dealer=2") == ("deal", 2, None)
    assert "5 pieces each" in words("0:00 ready; 2:00 wait")


def test_rule_10_all_fit_for_one_glass_and_then_the_dealers_left_draws():
    assert where(f"{DEALT}; 2:29.999 wait", "dealer=3") == ("fit", 3, 1)
    assert where(f"{DEALT}; 2:30 wait", "dealer=3") == ("turns", 1, 30_000)


def test_rule_11_the_glass_goes_left_the_moment_it_runs_out_and_never_drifts():
    assert [where(f"{DEALT}; {m}:00 wait")[1] for m in (3, 4, 5)] == [3, 2, 1]
    assert where(f"{DEALT}; 102:30 wait") == ("turns", 1, 30_000)  # 200 turns on


def test_rule_12_a_true_claim_wins_even_out_of_turn():
    result = state("victory players=3", f"{DEALT}; 2:40 claim 1; 2:50 confirm")
    assert (result["phase"], result["winners"], result["remaining_ms"]) == ("over", [1], None)
    assert "No extras?" in words(f"{DEALT}; 2:40 claim 1")


def test_rule_12_a_false_claim_costs_nothing_and_the_same_sand_runs_on():
    assert where(f"{DEALT}; 2:40 claim 1; 9:00 wait") == ("claim", 2, 20_000)
    assert where(f"{DEALT}; 2:40 claim 1; 9:00 reject; 9:05 wait") == ("turns", 2, 15_000)
    assert where(f"{DEALT}; 2:10 claim 3; 9:00 reject") == ("fit", 1, 20_000)


def test_auto_turns_can_be_passed_early():
    assert where(f"{DEALT}; 2:40 pass") == ("turns", 3, 30_000)


def test_strict_turns_can_be_passed_only_in_the_study():
    assert where("0:00 ready; 0:05 pass", "turns=strict") == ("study", 2, 30_000)
    for time in ("2:10", "2:40"):
        with pytest.raises(LetterboxError, match="strict"):
            where(f"{DEALT}; {time} pass", "turns=strict")


@pytest.mark.parametrize("verb", ["ready", "pass"])
def test_under_press_the_glass_waits_for_the_next_player(verb):
    dealt = "0:00 ready; 0:01 pass; 0:02 pass; 0:03 pass; 2:00 ready"
    assert where("0:00 ready; 5:00 wait", "turns=press") == ("study", 2, 0)
    assert where(f"{dealt}; 9:00 wait", "turns=press") == ("turns", 2, 0)
    assert where(f"{dealt}; 9:00 {verb}; 9:10 wait", "turns=press") == ("turns", 2, 20_000)
    assert where(f"{dealt}; 9:00 claim 1; 9:10 reject; 9:59 wait", "turns=press") == ("turns", 2, 0)


@pytest.mark.parametrize(
    "lines", ["0:00 ready; 0:01 claim 1", f"{DEALT}; 2:40 ready", f"{DEALT}; 2:40 confirm"]
)
def test_what_the_rules_refuse(lines):
    with pytest.raises(LetterboxError, match="is refused"):
        where(lines)


def test_a_solo_time_leaves_out_pauses_and_claims_and_each_side_has_its_own():
    race = "0:00 ready; 1:00 ready; 1:10 pause; 2:10 resume; 2:20 claim 1; 3:20 reject"
    face_up, face_down = (
        played(f"victory players=1 side={side}", f"{race}; 3:25 claim 1; 4:00 confirm").game.best
        for side in ("picture", "plain")
    )
    assert face_up.ms == face_down.ms == 25_000
    assert face_up.kind != face_down.kind


def test_the_deal_moves_left_for_the_next_game():
    assert played("victory players=3 dealer=3").game.rematch().dealer == 1

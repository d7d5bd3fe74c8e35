import json

import pytest


def test_word_gives_its_advice(letterbox):
    status, out, _ = letterbox("word", "Watercolour")
    assert status == 0
    assert out.startswith("WATERCOLOUR is a word.\nMeaning: ")
    assert "British only" in out
    assert "compound" in out


def test_a_name_is_found(letterbox):
    status, out, _ = letterbox("word", "london", "--json")
    answer = json.loads(out)
    assert (status, answer["verdict"], answer["suggestions"]) == (0, "name", [])
    assert "capital" in answer["definition"]


def test_an_unknown_word_exits_1_with_near_spellings(letterbox):
    status, out, _ = letterbox("word", "recieve", "--json")
    answer = json.loads(out)
    assert (status, answer["verdict"], answer["definition"]) == (1, "unknown", None)
    assert answer["suggestions"][0] == "receive"
    assert "Near spellings: receive" in letterbox("word", "recieve")[1]


@pytest.mark.parametrize("letters", [["TINSEL"], ["t i n s é l"], list("tinsel")])
def test_anagram_takes_letters_however_they_are_spaced(letterbox, letters):
    status, out, _ = letterbox("anagram", *letters, "--json")
    assert status == 0
    assert set(json.loads(out)["words"]) >= {"listen", "silent", "enlist", "inlets", "tinsel"}


def test_anagram_marks_names(letterbox):
    assert letterbox("anagram", "nodnol") == (0, "london (proper name)\n", "")
    answer = json.loads(letterbox("anagram", "sirap", "--json")[1])
    assert answer["words"] == ["pairs", *answer["names"]]


def test_anagram_prints_an_unfit_word_only_when_asked(letterbox):
    answer = json.loads(letterbox("anagram", "ginger", "--json")[1])
    (slur,) = answer["unfit"]
    assert answer["words"] == ["ginger", slur]
    status, out, _ = letterbox("anagram", "ginger")
    assert (status, out.split()[0], slur in out, "--all" in out) == (0, "ginger", False, True)
    assert letterbox("anagram", "ginger", "--all")[1] == f"ginger\n{slur}\n"


def test_anagram_leaves_out_delicate_words_and_marks_rare_ones(letterbox):
    assert "hitlers" not in letterbox("anagram", "slither")[1]
    assert "hitlers" in letterbox("anagram", "slither", "--all")[1]
    assert "heros (rare; usually heroes)\n" in letterbox("anagram", "horse")[1]


@pytest.mark.parametrize("word", ["fuck", "orgasm"])
def test_word_says_no_more_of_an_unfit_word_than_that_it_is_one(letterbox, word):
    assert letterbox("word", word) == (0, "That is a word, but not one for this table.\n", "")
    answer = json.loads(letterbox("word", word, "--json")[1])
    assert (answer["unfit"], answer["definition"], answer["pronunciation"]) == (True, None, None)
    meaning = json.loads(letterbox("word", word, "--json", "--all")[1])["definition"]
    assert f"Meaning: {meaning}\n" in letterbox("word", word, "--all")[1]
    assert word not in letterbox("anagram", "abc", "--meant", word)[1].lower()


def test_a_made_up_obscenity_is_not_repeated_either(letterbox):
    status, out, _ = letterbox("word", "fuckwittery")
    assert (status, out) == (1, "That is not in the dictionary, and not one for this table.\n")


def test_word_remarks_on_a_rare_spelling(letterbox):
    assert "This spelling is rare. The usual one is HEROES.\n" in letterbox("word", "heros")[1]
    assert "It is a rare word.\n" in letterbox("word", "thou")[1]
    answers = [json.loads(letterbox("word", word, "--json")[1]) for word in ("heros", "heroes")]
    assert [(each["rare"], each["usual"]) for each in answers] == [(True, "heroes"), (False, None)]
    assert "rare spelling of HEROES" in letterbox("anagram", "heros", "--meant", "heros")[1]


def test_word_gives_each_sound_under_its_meaning(letterbox):
    assert letterbox("word", "wind")[1].splitlines()[1:] == [
        "Meaning: moving air",
        "Say: WIND",
        "Meaning: to turn, twist or coil",
        "Say: WYND",
    ]
    assert json.loads(letterbox("word", "wind", "--json")[1])["pronunciation"] == "WIND or WYND"


def test_word_says_how_it_is_said(letterbox):
    assert "Say: buh-NAN-uh\n" in letterbox("word", "banana")[1]
    said = [json.loads(letterbox("word", w, "--json")[1]) for w in ("banana", "zzxq")]
    assert [(each["pronunciation"], each["unfit"]) for each in said] == [
        ("buh-NAN-uh", False),
        (None, False),
    ]


def test_anagram_exits_1_when_there_is_no_word(letterbox):
    status, out, _ = letterbox("anagram", "qqq", "--json")
    assert (status, json.loads(out)["words"]) == (1, [])


def test_anagram_counts_the_directors_mistakes(letterbox):
    answer = json.loads(letterbox("anagram", "leser", "--meant", "letter", "--json")[1])
    counts = [answer[field] for field in ("omitted", "superfluous", "wrong", "mistakes")]
    assert counts == [1, 0, 1, 2]
    assert letterbox("anagram", "leser", "--meant", "letter")[1].endswith(
        "2 mistakes for LETTER, at one counter each (rule 4):\n  omitted T\n  wrong S for T\n"
    )


def test_a_meant_word_that_is_itself_misspelt_is_pointed_out(letterbox):
    _, out, _ = letterbox("anagram", "wierd", "--meant", "wierd")
    assert "WIERD itself is not in the dictionary" in out


@pytest.mark.parametrize(
    "args", [("word", "a1"), ("word", ""), ("anagram", "z" * 41), ("anagram", "a", "--meant", "?")]
)
def test_bad_input_is_one_line_and_status_2(letterbox, args):
    status, out, err = letterbox(*args)
    assert (status, out, err.count("\n")) == (2, "", 1)

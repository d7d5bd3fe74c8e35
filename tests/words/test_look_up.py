import pytest

from letterbox.errors import LetterboxError
from letterbox.words.dictionary import FOLDER, Dictionary, Finding

HOLDERS = {
    "SCOWL": "Atkinson",
    "WordNet": "Princeton",
    "cuss": "Wormer",
    "CMUdict": "Carnegie Mellon",
    "wordfreq": "Speer",
}


@pytest.mark.parametrize(
    ("text", "verdict"),
    [("listen", "word"), ("march", "word"), ("I", "word"), ("london", "name"), ("ks", "unknown")],
)
def test_verdicts(dictionary, text, verdict):
    assert dictionary.look_up(text).verdict == verdict


@pytest.mark.parametrize(
    "words",
    [
        "app,bot,bio,bro,maths,admin",  # clipped
        "donut,snuck,leant,dwarves,annexe",  # second spellings
        "unmute,unmuted,vlogger,playdate",  # new
        "huggable,unclip,handprint",  # made of everyday parts
        "New York,South Africa,ice cream,rocking chair",
    ],
)
def test_everyday_words_are_accepted(dictionary, words):
    assert [w for w in words.split(",") if dictionary.look_up(w).verdict == "unknown"] == []


def test_common_misspellings_are_not(dictionary):
    slips = "alot noone definately seperate untill wierd truely occured tommorow dont beleive"
    assert {dictionary.look_up(slip).verdict for slip in slips.split()} == {"unknown"}


def test_two_words_are_called_that_and_never_listed(dictionary):
    found = dictionary.look_up("rocking chair")
    assert found.compound
    assert found.definition.startswith("written rocking chair: ")
    assert "rockingchair" not in dictionary.anagrams("rockingchair")


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("anagram", "AN-uh-gram"),
        ("time", "TYME"),
        ("around", "uh-ROWND"),
        ("finger", "FING-ger"),
    ],
)
def test_a_word_is_respelt_with_its_stress(dictionary, word, said):
    assert dictionary.look_up(word).pronunciation == said


def test_most_common_words_have_a_respelling(entries, common):
    assert sum(bool(entries[word].pronunciation) for word in common) >= 0.8 * len(common)


def test_an_unfit_word_is_called_that_and_an_innocent_one_is_not(dictionary):
    words = ("bitch", "bitches", "orgasm", "french", "jewish", "gay", "cancer", "breast")
    assert [dictionary.look_up(word).caution for word in words] == [
        *["It can give offence."] * 2,
        "An adult word.",
        *[""] * 5,
    ]


@pytest.mark.parametrize(
    ("start", "word"),
    [
        ("gard", "garden"),
        ("zqx", None),
        ("rockingch", None),
        ("londo", None),
        ("nigg", ""),
        ("cart", "cart"),
    ],
)
def test_whether_any_word_begins_so(dictionary, start, word):
    assert dictionary.beginning(start, 4) == word


def test_an_unknown_word_has_nothing_else(dictionary):
    assert dictionary.look_up("Zzyzzx") == Finding("zzyzzx", "unknown")


@pytest.mark.parametrize("text", ["CAFE", "Café", "cafe\u0301", " c a\tf\u00a0É\n"])
def test_case_accents_and_spaces_make_no_difference(dictionary, text):
    assert dictionary.look_up(text) == dictionary.look_up("cafe")


def test_joined_letters_come_apart(dictionary):
    words = [dictionary.look_up(text).word for text in ("Æon", "\ufb01sh", "straße")]
    assert words == ["aeon", "fish", "strasse"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no letters"),
        (" \u0301", "no letters"),
        ("a" * 41, "41 letters are too many"),
        *((text, "not on the cards") for text in ("it's", "r2d2", "a.*", "кот", "™", "\udcff")),
    ],
)
def test_anything_else_is_refused(dictionary, text, message):
    for ask in (dictionary.look_up, dictionary.anagrams, dictionary.suggestions):
        with pytest.raises(LetterboxError, match=message):
            ask(text)


def test_forty_letters_are_allowed_and_spaces_do_not_count(dictionary):
    assert dictionary.look_up("a " * 40).word == "a" * 40


@pytest.mark.parametrize(
    ("word", "base"),
    [("mice", "mouse"), ("went", "go"), ("happier", "happy"), ("stopped", "stop")],
)
def test_an_inflection_is_defined_by_its_base(dictionary, word, base):
    expected = f"from {base}: {dictionary.look_up(base).definition[:15]}"
    assert dictionary.look_up(word).definition.startswith(expected)


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("tiger", "cat"),
        ("rose", "flower"),
        ("chess", "game"),
        ("it", "thing"),
        ("years", "from year"),
        ("lain", "flat"),
        ("dreamy", "thought"),
        ("emoji", "picture"),
        ("naughty", "behav"),
        ("ablaze", "burning"),
        ("booked", "to reserve"),
        ("paris", "France"),
    ],
)
def test_the_everyday_sense_is_given(dictionary, word, meaning):
    assert meaning in dictionary.look_up(word).definition


@pytest.mark.parametrize(
    ("word", "spelling"),
    [("colour", "British"), ("color", "American"), ("organise", "British"), ("organize", None)],
)
def test_whose_spelling(dictionary, word, spelling):
    assert dictionary.look_up(word).spelling == spelling


def test_compounds_are_told_from_words_that_only_split(dictionary):
    words = ["football", "carpet", "bookcases", "notable", "teaspoon", "legend"]
    assert [word for word in words if dictionary.look_up(word).compound] == words[::2]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("recieve", "receive"),
        ("teh", "the"),
        ("nessesary", "necessary"),
        ("rythm", "rhythm"),
        ("buiscits", "biscuits"),
        ("capaticitors", "capacitors"),
        ("hwihc", "which"),
        ("skool", "school"),
        ("sed", "said"),
        ("frend", "friend"),
        ("wuz", "was"),
        ("enuf", "enough"),
        ("peepul", "people"),
        ("jiraf", "giraffe"),
    ],
)
def test_the_nearest_spelling_comes_first(dictionary, typed, meant):
    assert dictionary.suggestions(typed)[0] == meant


def test_suggestions_leave_out_the_word_itself_the_rude_and_the_remote(dictionary):
    assert {"shot", "shit"}.isdisjoint(dictionary.suggestions("shot"))
    assert "shit" not in dictionary.suggestions("shitt")
    assert dictionary.suggestions("xqzzyx") == []


def test_nearly_all_common_words_are_defined(entries, common):
    assert sum(bool(entries[word].definition) for word in common) >= 0.995 * len(common) > 35_000


def test_every_word_known_by_ten_has_a_meaning(entries):
    early = {word for word, entry in entries.items() if 0 < entry.age <= 10}
    assert early > {"bendy", "cabbie", "sting"}
    assert [word for word in early if not entries[word].definition] == []


def test_definitions_fit_the_screen(entries):
    assert max(len(entry.definition) for entry in entries.values()) <= 120


def test_the_data_is_small_and_carries_its_licences():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 7_000_000
    for source, holder in HOLDERS.items():
        assert holder in (FOLDER / f"LICENSE-{source}.txt").read_text()


def test_nothing_is_opened_before_the_first_question(tmp_path):
    dictionary = Dictionary(tmp_path / "nowhere")
    with pytest.raises(LetterboxError, match="missing or damaged"):
        dictionary.look_up("word")

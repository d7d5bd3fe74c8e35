"""What a referee relies on, by scans of every entry: bases, sounds and rare spellings."""

import re

import pytest

from letterbox.words.entry import SENSES
from tools.dictionary import forms

SHORT_STEM = re.compile("[^aeiouy]*[aeiou][^aeiouwxyszh]")  # as TAP is: it doubles, and takes no E
STRONG_VERBS = (
    "catch teach buy bring think seek fight build send spend bend lend stand steal stick sting "
    "swim sing drink run win dig blow grow know throw draw eat give take make keep sleep feel "
    "say pay lay mean tell hold find hide bite break speak choose freeze drive write"
)
NEEDS_NO_E = (
    "aid annex attach bell blond cart do envelop grill intern pass point precis psych sever "
    "suit touch"
)


@pytest.fixture(scope="module")
def bases(entries):
    found = ((word, re.match(r"from (\w+): ", entry.definition)) for word, entry in entries.items())
    return {word: base[1] for word, base in found if base and not entries[word].usual}


def test_no_form_takes_the_meaning_of_a_shorter_word(bases):
    def misread(word, base):
        ending = word.removeprefix(base)
        return ending in ("es", "ed", "ing", "er", "est") and SHORT_STEM.fullmatch(base)

    assert len(bases) > 30_000
    assert [word for word, base in bases.items() if misread(word, base)] == []


def test_a_form_that_two_words_could_have_goes_to_the_one_with_an_e(entries, bases):
    """As SINGED is of SINGE. The others are listed, and have been read."""
    with_no_e = {
        base
        for word, base in bases.items()
        if entries[word].fit and word.removeprefix(base) in ("ed", "ing", "er", "est")
        if base + "e" in entries and entries[base + "e"].fit and not entries[base + "e"].name
    }
    assert with_no_e <= set(NEEDS_NO_E.split())


def test_a_comparative_has_a_superlative(entries, bases):
    compared = [word for word in bases if word.endswith("er") and not entries[word].age]
    assert len(compared) > 100
    assert [word for word in compared if word[:-1] + "st" not in entries] == ["kroner"]


@pytest.mark.parametrize(
    "pair",
    [
        "tapes tape",
        "wines wine",
        "canes cane",
        "planed plane",
        "moping mope",
        "stoped stope",
        "skied ski",
        "tapped tap",
        "boxes box",
        "carried carry",
    ],
)
def test_a_form_has_its_own_base(bases, pair):
    word, base = pair.split()
    assert bases[word] == base


@pytest.mark.parametrize(("word", "meaning"), [("stripes", "stripe"), ("spicer", "spices")])
def test_a_word_that_only_looks_like_a_form_keeps_its_own_meaning(dictionary, word, meaning):
    assert meaning in dictionary.look_up(word).definition


@pytest.mark.parametrize(
    ("base", "ending", "spelt"),
    [
        ("tap", "ed", {"tapped"}),
        ("tape", "ed", {"taped"}),
        ("tap", "s", {"taps"}),
        ("travel", "ing", {"traveling", "travelling"}),
        ("wish", "s", {"wishes"}),
        ("rain", "ing", {"raining"}),
    ],
)
def test_the_rules_for_endings(base, ending, spelt):
    assert forms.spellings(base, ending) == spelt


@pytest.mark.parametrize(
    ("word", "senses"),
    [
        ("wind", {"air": "WIND", "turn": "WYND"}),
        ("winds", {"air": "WINDZ", "turn": "WYNDZ"}),
        ("read", {"look at": "REED", "past": "RED"}),
        ("bass", {"voice": "BAYSS", "fish": "BASS"}),
        ("record", {"best": "REK-erd", "to store": "rih-KORD"}),
        ("recorded", {"to store": "rih-KORD-id"}),
        ("tearing", {"rip": "TAIR-ing"}),
        ("housed", {"home": "HOWZD"}),
        ("dove", {"bird": "DUV", "dived": "DOHV"}),
    ],
)
def test_each_sound_is_given_with_its_meaning(dictionary, word, senses):
    found = dictionary.look_up(word)
    assert found.pronunciation == " or ".join(senses.values())
    assert all(clue in sense.meaning for clue, sense in zip(senses, found.senses, strict=True))


def test_where_senses_sound_different_every_one_has_its_sound(entries):
    several = {word: e for word, e in entries.items() if SENSES in e.pronunciation}
    assert len(several) > 200
    for word, entry in several.items():
        sounds = entry.pronunciation.split(SENSES)
        assert all(sounds), word
        assert len(sounds) >= len(entry.definition.split(SENSES)), word


def test_a_word_stressed_two_ways_is_stressed_later_as_a_verb(dictionary, entries):
    def stress(sense):
        return next(at for at, part in enumerate(sense.sound.split("-")) if part.isupper())

    found = [dictionary.look_up(word) for word, e in entries.items() if SENSES in e.pronunciation]
    pairs = [
        (each.word, stress(verb) - stress(other))
        for each in found
        for verb in each.senses
        for other in each.senses
        if verb.meaning.startswith("to ") and not re.match(r"(from \w+: )?to ", other.meaning)
    ]
    assert sum(later > 0 for _, later in pairs) > 80
    assert {word for word, later in pairs if later < 0} <= {"buffet", "buffets"}


@pytest.mark.parametrize(
    ("ending", "sound"),
    [
        ("[lmnr]ium", "(ee-|y)u"),  # ALUMINIUM is not ALUMINUM
        ("ialit(y|ies)", "AL"),  # nor SPECIALITIES, SPECIALTIES
        ("[^u]ies", "(?i)ze?$"),
        ("[lnrpk]", "(?i)[^zs]$"),
    ],
)
def test_a_sound_fits_the_spelling_beside_it(entries, ending, sound):
    said = {word: e.pronunciation for word, e in entries.items() if e.pronunciation and e.fit}
    ends_so = [word for word in said if re.search(f"..{ending}$", word) and not entries[word].name]
    assert len(ends_so) > 3
    assert [word for word in ends_so if not re.search(sound, said[word])] == []


@pytest.mark.parametrize(
    "pair",
    [
        "heros heroes",
        "catched caught",
        "persue pursue",
        "swopped swapped",
        "tooths teeth",
        "thru through",
    ],
)
def test_a_rare_spelling_gives_the_usual_one(dictionary, pair):
    word, usual = pair.split()
    found = dictionary.look_up(word)
    assert (found.verdict, found.rare, found.usual) == ("word", True, usual)


def test_old_and_dialect_words_are_rare_and_everyday_ones_are_not(entries):
    assert all(entries[word].rare for word in ("thou", "hath", "nowt", "bestest", "stoped"))
    everyday = "donut snuck dwarves mown huggable rainforest colour color learnt cactuses"
    assert [word for word in everyday.split() if entries[word].rare] == []


def test_a_usual_spelling_is_itself_an_ordinary_word(entries):
    usual = {word: entry.usual for word, entry in entries.items() if entry.usual}
    assert len(usual) > 700
    assert [word for word in usual if entries[usual[word]].usual or not entries[word].rare] == []


def test_a_form_does_not_point_back_to_a_sense_that_was_left_out(entries):
    pointing = {
        word: (found[1], found[2])
        for word, entry in entries.items()
        if (found := re.match(r"from (\w+): (to [^;]* (one|it|them))$", entry.definition))
    }
    assert "to paddle one" in entries["canoed"].definition
    assert [
        word for word, (base, sense) in pointing.items() if f"; {sense}" in entries[base].definition
    ] == []


def test_a_strong_verb_with_a_weak_ending_does_not_pass(entries):
    weak = {form for verb in STRONG_VERBS.split() for form in forms.spellings(verb, "ed")}
    passed = {form for form in weak if form in entries and not entries[form].rare}
    own_words = {"said", "paid", "laid", "singed", "bended", "hided"}
    assert passed <= own_words


def test_a_common_word_that_loses_a_double_letter_does_not_pass_unexplained(entries, common):
    doubled = (word for word in common if len(word) > 5 and entries[word].use >= 30)
    slips = {re.sub(r"(.)\1", r"\1", word, count=1) for word in doubled} & entries.keys()
    assert sum(entries[slip].rare for slip in slips) > 30
    bare = (slip for slip in slips if not (entries[slip].definition or entries[slip].name))
    assert [slip for slip in bare if entries[slip].size >= 70 and not entries[slip].rare] == []

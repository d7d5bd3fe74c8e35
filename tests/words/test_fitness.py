"""What a child can be shown, by scans of every entry."""

import re
from bisect import bisect_left
from itertools import islice

import pytest

from letterbox.games.words import Words
from letterbox.words.dictionary import FOLDER
from letterbox.words.entry import Standing
from letterbox.words.table import Table
from tools.dictionary import sample

# Kept apart from the lists that the data is built with, so that they check them.
SWEARING = re.compile(
    "fuck|^(bull|horse|dip)?shit|^cunt|^wank(?!el)|^twats?$|^piss(?!ar)|^whore|^nigg(er|a)|^slut|^bitch|^bollock"
)
ADULT = re.compile(
    r"\b(sexual(ly)?|intercourse|erotic\w*|genital\w*|penis|vagina|orgasm|prostitut\w+|brothel"
    r"|porn\w*|masturbat\w+|copulat(e|ion|ory)|rap(e|ed|ist)|semen|sperm|testicles?|lust(ful)?|lewd)\b"
)
INSULTING = re.compile(
    r"\b(retard(ed|ation)|negro(es|id)?|half-breed|feeble-?minded|mentally (deficient|subnormal)"
    r"|ethnic slur|(offensive|derogatory|disparaging|vulgar) (term|name|word))\b",
    re.IGNORECASE,
)
NEVER_OFFERED = (
    "hitler hitlers herpes heroin cocaine suicide genocide nazi imbecility imbecile gonorrhea "
    "concubine swastika lynching stalin cretin"
)


@pytest.fixture(scope="module")
def words(dictionary):
    return Words(dictionary, seed=0, set_before=0, admitted=())


def test_every_swear_word_is_unfit(entries):
    swearing = [word for word in entries if SWEARING.search(word)]
    assert len(swearing) > 80
    assert [word for word in swearing if not entries[word].unfit] == []


def test_of_an_unfit_word_nothing_is_told_but_to_an_adult(dictionary, entries):
    found = [dictionary.look_up(word) for word, entry in entries.items() if entry.unfit]
    assert len(found) > 1000
    told = {(each.definition, each.pronunciation, each.usual, each.doubtful) for each in found}
    assert told == {(None, None, None, False)}
    assert dictionary.look_up("orgasm", for_an_adult=True).definition


def test_no_meaning_that_a_child_can_ask_for_is_adult_or_insulting(entries):
    shown = {entry.definition for entry in entries.values() if not entry.unfit}
    text, unfit = "\n".join(shown), {word for word, entry in entries.items() if entry.unfit}
    assert len(shown) > 60_000
    assert ADULT.findall(text) + INSULTING.findall(text) == []
    assert unfit.intersection(re.findall("[a-z]+", text.lower())) == set()


def test_a_word_is_fit_only_with_a_meaning_and_if_it_is_not_rare(entries):
    offered = [entry for entry in entries.values() if entry.suggested]
    assert len(offered) > 70_000
    assert [each for each in offered if not each.definition or each.rare or each.phrase] == []


def test_delicate_words_are_never_offered(entries):
    assert [word for word in NEVER_OFFERED.split() if entries[word].suggested] == []


def test_no_word_for_drugs_or_for_calling_names_is_even_a_near_spelling(entries):
    touchy = re.compile(r"\b(drugs?|addict\w*|drunk\w*|narcotic|(unkind|unwelcome) word)\b")
    offered = {
        w for w, each in entries.items() if each.suggested and touchy.search(each.definition)
    }
    assert offered <= {"med", "meds", "placebo", "placebos", "placeboes", "statin", "statins"}


def test_a_strained_plural_of_an_adjective_is_not_offered(entries):
    strained = [
        "stupids",
        "broads",
        "crazies",
        "lames",
        "sicks",
        "wises",
        "sames",
        "trues",
        "fulls",
    ]
    assert [word for word in strained if entries[word].suggested] == []
    assert entries["hundreds"].fit
    assert entries["warnings"].fit


def test_the_lists_that_offers_come_from_hold_nothing_else(entries, lists):
    shelves = {name: listed for name, listed in lists.items() if re.match(r"\w+( \d+)?$", name)}
    near = {word for _, text in Table(FOLDER / "sounds.bin").starting("") for word in text.split()}
    near.update(*(listed for name, listed in shelves.items() if name.startswith("other")))
    held_up = {word for name in shelves if not name.startswith("other") for word in shelves[name]}
    assert min(len(near), len(held_up)) > 30_000
    assert [word for word in near if not entries[word].suggested] == []
    assert [word for word in held_up if not entries[word].fit] == []


@pytest.mark.parametrize(
    ("word", "others"), [("slither", []), ("sphere", []), ("horse", ["shore", "shoer"])]
)
def test_other_answers_are_only_those_known_to_be_fit(dictionary, words, word, others):
    assert len(dictionary.anagrams(word)) > len(others) + 1
    assert words.others(word) == others


def test_an_unfit_word_that_a_table_once_admitted_is_not_another_answer(dictionary):
    assert Words(dictionary, 0, 0, admitted=("carp", "crap", "parc")).others("carp") == ["parc"]


@pytest.mark.thorough
def test_every_other_answer_of_every_puzzle_is_fit_and_has_a_meaning(entries, lists, words):
    others = [other for name in lists if name[0] == "=" for other in words.others(name[1:])]
    assert len(others) > 2000
    assert [word for word in others if not (entries[word].fit and entries[word].definition)] == []


def test_a_grim_word_is_suggested_only_to_someone_who_was_spelling_it(dictionary, entries):
    assert entries["killed"].standing is Standing.GRIM
    assert dictionary.suggestions("kiled")[0] == "killed"
    assert "killed" not in dictionary.suggestions("pilled")
    assert "herpes" not in dictionary.suggestions("herpez")


def test_every_stored_offer_of_the_speller_leads_to_a_fit_word(entries):
    fit = sorted(word for word, entry in entries.items() if entry.fit)
    rows = Table(FOLDER / "wheels.bin").starting("")
    spelt = [(start, offer) for start, offers in rows for offer in offers.split(",") if offer]
    assert len(spelt) > 10_000
    for start, offer in spelt:
        assert fit[bisect_left(fit, start + offer)].startswith(start + offer)
        assert not (offer[1:] and start + offer in entries and not entries[start + offer].fit)


@pytest.mark.thorough
def test_no_unfit_word_is_completed_or_given_as_an_example(dictionary, entries):
    kept_back = {w for w, e in entries.items() if e.unfit or e.standing is Standing.DELICATE}
    for start in {word[:cut] for word in kept_back for cut in range(2, len(word))}:
        completed = {start + offer for offer in dictionary.wheel(start) if offer[1:]}
        assert kept_back.isdisjoint(completed | {dictionary.beginning(start, 4)} - {start})


def test_the_sample_for_a_reader_has_every_kind_of_offer_and_changes_with_its_seed():
    lines = list(islice(sample.lines(1), 12))
    kinds = {line.split()[0] for line in lines}
    assert kinds == {"puzzle", "as", "in", "near", "completing", "begins"}
    assert next(sample.lines(2)) != lines[0]

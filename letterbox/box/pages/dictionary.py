"""Spelling a word on three buttons, and the dictionary's answer (rules 7 and 8).

What is spelt lives only in these pages. Nothing keeps it, unless the table admits it (rule 6).
"""

from functools import partial

from letterbox.box.desk import Desk, Key, Page, Screen
from letterbox.box.pages.choice import Choice, Item, stepping
from letterbox.controls import READY, TIME
from letterbox.frozen import replace
from letterbox.games.scene import Cards
from letterbox.picture.table import Content, Listed, Listing
from letterbox.words.dictionary import Dictionary, Finding, Sense
from letterbox.words.letters import MOST_LETTERS
from letterbox.words.wheel import LOOK_UP

PEEK = 5  # coming offers
FOR_A_FAMILY = "A family dictionary, not a tournament list."


class Speller(Page):
    CAPTION = "Spell the word"

    def __init__(self, desk: Desk, typed: str = "") -> None:
        self._desk = desk
        self._typed = False
        self._spell("")
        if typed:
            self._type(typed)

    def screen(self) -> Screen:
        offer, *coming = (self._offers[self._at :] + self._offers[: self._at])[: PEEK + 1]
        spelt = self._spelt
        offers = tuple(Listed(each.upper() or "Look it up") for each in self._offers)
        caption = "Not a tournament list" if _may_differ(self._desk) and not spelt else self.CAPTION
        content = Content(
            caption,
            (spelt.upper() + "_", f"+{offer.upper()}") if offer else (spelt.upper(), "Look it up"),
            "then " + "  ".join(each.upper() or "look up" for each in coming) if coming else "",
            cards=(Cards(self._spelt.upper() + "_"),),
            listing=Listing(caption, offers, self._at),
            growing=True,
        )
        take = Key("Add", partial(self._spell, self._spelt + offer))
        rub_out = Key("Rub out", partial(self._spell, self._spelt[:-1]))
        return Screen(
            content,
            {
                READY: take if offer else Key("OK", self._look_up),
                TIME: rub_out if self._spelt else Key("Back", self._desk.back),
                **stepping(self._step),
            },
            scrolls=True,
            type_letter=self._type,
            typing=True,
        )

    def _spell(self, spelt: str) -> None:
        self._spelt, self._at = spelt, 0
        self._offers = [each for each in self._wheel(spelt) if len(spelt + each) <= MOST_LETTERS]
        if self._typed and spelt:  # so that Enter looks it up
            self._at = self._offers.index(LOOK_UP)

    def _wheel(self, spelt: str) -> list[str]:
        return self._desk.referee.dictionary.wheel(spelt)

    def _step(self, by: int) -> None:
        self._at = (self._at + by) % len(self._offers)

    def _type(self, letter: str) -> None:
        self._typed = True
        self._spell((self._spelt + letter.lower() * letter.isalpha())[:MOST_LETTERS])

    def _look_up(self) -> None:
        self._desk.open(_finding(self._desk, self._spelt))


def _may_differ(desk: Desk) -> bool:
    return bool(desk.referee.match and desk.referee.match.game.has_own_word_list)


def _finding(desk: Desk, word: str) -> Choice:
    referee = desk.referee
    found, admitted = referee.dictionary.look_up(word), referee.memory.admitted

    def remember(words: tuple[str, ...]) -> None:
        referee.remember(admitted=words)
        desk.swap(_finding(desk, word))

    content = _answer(found, word in admitted, referee.dictionary)
    if _may_differ(desk) and not found.unfit:
        content = replace(content, paragraph=f"{content.paragraph} ({FOR_A_FAMILY})".strip())
    items = [Item("", desk.open_menu, content=content, hint="Done")]
    if word in admitted:
        others = tuple(other for other in admitted if other != word)
        items.append(Item("Withdraw it", partial(remember, others), "it is no longer admitted"))
    elif (found.verdict != "word" or found.compound or found.rare) and not found.unfit:
        items.append(Item("Admit it", partial(remember, (*admitted, word)), "if all agree"))

    def type_another(letter: str) -> None:
        desk.back()
        desk.swap(Speller(desk, letter))

    finding = Choice(desk, "" if found.unfit else word.upper(), items)
    finding.type_letter = type_another
    return finding


def _answer(found: Finding, admitted: bool, dictionary: Dictionary) -> Content:
    if found.unfit:
        verdict = "Not a word, and" if found.verdict == "unknown" else "A word, but"
        return Content(verdict, ("not one for", "this table"))
    remarks = [
        f"Usually spelt {found.usual.upper()}." if found.usual else "",
        "Looks like a compound." * found.compound,
        "; ".join(filter(None, map(_with_its_sound, found.senses))),
    ]
    if found.doubtful and not admitted:
        near = ", ".join(dictionary.suggestions(found.word))
        if found.verdict == "unknown":
            remarks = [f"Near it: {near}" if near else "Nothing is spelt much like it."]
        elif near:
            remarks.append(f"(near it: {near})")
    verdict, word = "Admitted by this table" if admitted else _verdict(found), found.word.upper()
    return Content(
        verdict, (word,), paragraph=" ".join(filter(None, remarks)), cards=(Cards(word),)
    )


def _verdict(found: Finding) -> str:
    if found.verdict == "unknown":
        return "Not in the dictionary"
    if found.rare:
        return "A rare spelling" if found.usual else "A rare word"
    kind = "A proper name" if found.verdict == "name" else "A word"
    return f"{kind}, {found.spelling} only" if found.spelling else kind


def _with_its_sound(sense: Sense) -> str:
    return f"{sense.meaning} (say {sense.sound})".lstrip() if sense.sound else sense.meaning

"""Spelling a word on three buttons, and the dictionary's answer (rules 7 and 8).

What is spelt lives only in these pages. Nothing keeps it, unless the table admits it (rule 6).
"""

from functools import partial

from letterbox.box.buttons import READY, TIME
from letterbox.box.desk import Desk, Key, Page, Screen
from letterbox.box.pages import Choice, Item, stepping
from letterbox.games.scene import Cards
from letterbox.screens.font import ELLIPSIS
from letterbox.screens.layout import paged
from letterbox.screens.picture import Content, Listed, Listing
from letterbox.words.letters import MOST_LETTERS
from letterbox.words.wheel import LOOK_UP

SHOWN = 7  # letters, of a longer word
PEEK = 5  # coming offers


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
        spelt = self._spelt if len(self._spelt) <= SHOWN else ELLIPSIS + self._spelt[1 - SHOWN :]
        offers = tuple(Listed(each.upper() or "Look it up") for each in self._offers)
        content = Content(
            self.CAPTION,
            (spelt.upper() + "_", f"+{offer.upper()}") if offer else (spelt.upper(), "Look it up"),
            "then " + "  ".join(each.upper() or "look up" for each in coming) if coming else "",
            cards=(Cards(self._spelt.upper() + "_"),),
            listing=Listing(self.CAPTION, offers, self._at),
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


def _finding(desk: Desk, word: str) -> Choice:
    referee = desk.referee
    found, admitted = referee.dictionary.look_up(word), referee.memory.admitted
    remarks = [found.definition or ""]
    if found.pronunciation and not found.unfit:
        remarks.append(f"(say {found.pronunciation})")
    if word in admitted:
        verdict = "Admitted by this table"
    elif found.verdict == "unknown":
        verdict, near = "Not in the dictionary", referee.dictionary.suggestions(word)
        remarks = [f"Near it: {', '.join(near)}" if near else "Nothing is spelt much like it."]
    else:
        verdict = "A proper name" if found.verdict == "name" else "A word"
        verdict += f", {found.spelling} only" if found.spelling else ""
    if found.compound:
        remarks.insert(0, "Looks like a compound.")
    if found.caution:
        remarks.insert(0, found.caution)

    def remember(words: tuple[str, ...]) -> None:
        referee.remember(admitted=words)
        desk.swap(_finding(desk, word))

    meaning, cards = " ".join(remarks).strip(), (Cards(word.upper()),)
    content = Content(verdict, (word.upper(),), paragraph=meaning, cards=cards)
    pages = paged(content, desk.config.display.rows)
    items = [Item("", desk.open_menu, content=page, hint="Done") for page in pages]
    if word in admitted:
        others = tuple(other for other in admitted if other != word)
        items.append(Item("Withdraw it", partial(remember, others), "it is no longer admitted"))
    elif found.verdict != "word" or found.compound:
        items.append(Item("Admit it", partial(remember, (*admitted, word)), "if all agree"))

    def type_another(letter: str) -> None:
        desk.back()
        desk.swap(Speller(desk, letter))

    finding = Choice(desk, word.upper(), items)
    finding.type_letter = type_another
    return finding

"""Asking whether any word begins with some letters, to settle a challenge."""

from collections.abc import Callable
from functools import partial

from letterbox.box.desk import Desk
from letterbox.box.pages.choice import Choice, Item
from letterbox.box.pages.dictionary import Speller
from letterbox.games.scene import Action, Beginning, Cards, Option
from letterbox.picture.table import Content
from letterbox.words.wheel import LOOK_UP


class Beginner(Speller):
    CAPTION = "Spell the letters so far"

    def __init__(self, desk: Desk, asked: Beginning, perform: Callable[[Action], None]) -> None:
        self._asked, self._perform = asked, perform
        super().__init__(desk)

    def _wheel(self, spelt: str) -> list[str]:
        """The game has counted the letters, so it knows when they are all there."""
        letters = [offer for offer in super()._wheel(spelt) if len(offer) == 1]
        if len(spelt) >= self._asked.letters:
            return [LOOK_UP, *letters]
        return [*letters, LOOK_UP] if spelt else letters

    def _look_up(self) -> None:
        spelt, (verdict, outcome, example) = self._spelt.upper(), self._ruling()
        detail = example and f"such as {example.upper()}"
        cards: tuple[Cards, ...] = (Cards(spelt),)
        if not example and self._desk.referee.dictionary.look_up(spelt).unfit:
            spelt, cards = "Not shown", ()
        content = Content(verdict, (spelt,), outcome.note, detail=detail, runs_on=True, cards=cards)
        settle = Item("", partial(self._perform, outcome.action), content=content, hint="Agreed")
        self._desk.open(Choice(self._desk, spelt, [settle]))

    def _ruling(self) -> tuple[str, Option, str]:
        referee, asked, spelt = self._desk.referee, self._asked, self._spelt
        ours = [word for word in referee.memory.admitted if len(word) >= asked.shortest]
        word = referee.dictionary.beginning(spelt, asked.shortest)
        if spelt in (word, *ours):
            return "That is a whole word", asked.whole, ""
        if (word := next((each for each in ours if each.startswith(spelt)), word)) is None:
            return "No word begins so", asked.no, ""
        return "A word begins so", asked.yes, word

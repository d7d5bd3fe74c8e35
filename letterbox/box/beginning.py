"""Asking whether any word begins with some letters, to settle a challenge."""

from collections.abc import Callable
from functools import partial

from letterbox.box.desk import Desk
from letterbox.box.dictionary import Speller
from letterbox.box.pages import Choice, Item
from letterbox.games.scene import Action, Beginning, Cards
from letterbox.screens.picture import Content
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
        desk, asked, spelt = self._desk, self._asked, self._spelt
        admitted = (
            word
            for word in desk.referee.memory.admitted
            if word.startswith(spelt) and len(word) >= asked.shortest
        )
        word = next(admitted, None) or desk.referee.dictionary.beginning(spelt, asked.shortest)
        outcome = asked.no if word is None else asked.yes
        content = Content(
            "No word begins so" if word is None else "A word begins so",
            (spelt.upper(),),
            outcome.note,
            detail=f"such as {word.upper()}" if word else "",
            cards=(Cards(spelt.upper()),),
        )
        settle = Item("", partial(self._perform, outcome.action), content=content, hint="Agreed")
        desk.open(Choice(desk, spelt.upper(), [settle]))

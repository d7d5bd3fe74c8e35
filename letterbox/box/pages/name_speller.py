"""Giving a name on three buttons: a ready-made one, or a letter at a time."""

from collections.abc import Callable
from functools import partial

from letterbox.box.desk import Act, Desk, Key, Page, Screen
from letterbox.box.pages.choice import Choice, Item, stepping
from letterbox.config.builds import LONGEST_NAME
from letterbox.controls import READY, TIME
from letterbox.frozen import replace
from letterbox.people.spelling import (
    ALPHABETS,
    JOINS,
    READY_MADE,
    Offer,
    groups,
    offers,
    other_forms,
)
from letterbox.picture.table import Content, Listed, Listing


def unused_names(desk: Desk) -> list[str]:
    known = {person.name for person in desk.referee.memory.roster.people}
    return [name for name in READY_MADE if name not in known]


def ask_name(desk: Desk, caption: str, take: Callable[[str], None]) -> None:
    """`take` is called with these pages still open."""
    made = [Item(name, partial(take, name)) for name in unused_names(desk)]
    note = "or Next: " + ", ".join(each.label for each in made[:2]) if made else ""
    speller = partial(NameSpeller, desk, take)
    spell = Item("Spell it", lambda: desk.open(speller()), note)
    desk.open(names := Choice(desk, caption, [spell, *made]))
    names.type_letter = lambda first: desk.open(speller(first))


class NameSpeller(Page):
    """A wheel of offers. Each item's note is how it is listed among those to come."""

    def __init__(self, desk: Desk, take: Callable[[str], None], typed: str = "") -> None:
        self._desk, self._take = desk, take
        self._alphabet = ALPHABETS["English"]
        self._typed = False
        self._spell("")
        if typed:
            self._type(typed)

    def screen(self) -> Screen:
        item, *coming = self._wheel[self._at :] + self._wheel[: self._at]
        so_far = self._spelt.removesuffix(" ") + "_" * self._spelt.endswith(" ")
        lines = (so_far, item.label) if so_far else (item.label,)
        content = item.content or Content(self._question, lines, growing=bool(so_far))
        notes = [each.note for each in coming]
        note, *shorter = ("  ".join(["then", *notes[:n]]) for n in range(len(notes), -1, -1))
        return Screen(
            replace(content, note=note, shorter=tuple(shorter), listing=self._listing()),
            {READY: Key(item.hint, item.act), TIME: self._back, **stepping(self._step)},
            scrolls=True,
            type_letter=self._type,
            typing=True,
        )

    def _listing(self) -> Listing:
        shown = (" ".join(e.content.lines[-1:]) if e.content else e.label for e in self._wheel)
        title = f"{self._question}: {self._spelt}_" if self._spelt else self._question
        return Listing(title, tuple(map(Listed, shown)), self._at)

    def _spell(self, spelt: str) -> None:
        self._spelt, self._at = spelt, 0
        self._question = "The next letter" if spelt else "The first letter"
        rub_out = Key("Rub out", partial(self._spell, spelt[:-1]))
        self._back = rub_out if spelt else Key("Back", self._desk.back)
        offered = offers(spelt)
        if self._typed and spelt:  # so that Enter takes it
            offered = [*dict.fromkeys([Offer(spelt.strip(), whole=True), *offered])]
        self._wheel = [*map(self._offer, offered)]
        if len(spelt) < LONGEST_NAME:
            self._wheel += map(self._group, groups(spelt, self._alphabet))
        if forms := other_forms(spelt[-1:] or " "):
            change = partial(self._choose_form, forms)
            content = Content(
                "Add an accent, or a capital", (spelt, f"Change {spelt[-1]}"), growing=True
            )
            self._wheel.append(Item("", change, "accent", content=content))
        self._wheel.append(Item("Other letters", self._choose_alphabet, "others"))

    def _offer(self, offer: Offer) -> Item:
        if offer.whole:
            content = Content("Is this the whole name?", (f"{offer.name}?",))
            note = "done" if offer.name == self._spelt.strip() else offer.name
            return Item("", partial(self._take, offer.name), note, content=content, hint="Done")
        added = offer.name[-1].replace(" ", "space")
        return Item(f"+{added}", partial(self._spell, offer.name), added, hint="Add")

    def _group(self, letters: str) -> Item:
        def pick() -> None:
            self._wheel, self._at = [self._offer(Offer(self._spelt + each)) for each in letters], 0
            self._back = Key("Back", partial(self._spell, self._spelt))

        if letters == JOINS:
            return Item("space - ' .", pick, "space", hint="In here")
        return Item(" ".join(letters), pick, f"{letters[0]}-{letters[-1]}", hint="In here")

    def _step(self, by: int) -> None:
        self._at = (self._at + by) % len(self._wheel)

    def _type(self, letter: str) -> None:
        self._typed, spelt = True, self._spelt
        begins = spelt[-1:] in ("", " ", "-")
        if len(spelt) < LONGEST_NAME and (letter.isalnum() or not begins):
            self._spell(spelt + (letter.upper() if begins else letter))

    def _choose_form(self, forms: list[str]) -> None:
        stem = self._spelt[:-1]
        items = [
            Item(stem + form, self._and_back(stem + form, self._alphabet), growing=True)
            for form in forms
        ]
        if items[1:]:
            self._desk.open(Choice(self._desk, "Which is right?", items))
        else:
            self._spell(stem + forms[0])

    def _choose_alphabet(self) -> None:
        items = [
            Item(name, self._and_back(self._spelt, letters), " ".join(letters[:6]))
            for name, letters in ALPHABETS.items()
            if letters != self._alphabet
        ]
        self._desk.open(Choice(self._desk, "Other letters", items))

    def _and_back(self, spelt: str, alphabet: str) -> Act:
        def act() -> None:
            self._alphabet = alphabet
            self._spell(spelt)
            self._desk.back()

        return act

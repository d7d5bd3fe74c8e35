"""A number, or a length of time, entered on three buttons."""

from collections.abc import Callable
from functools import partial

from letterbox.box.desk import Desk
from letterbox.box.pages.choice import Choice, Item
from letterbox.frozen import frozen, replace
from letterbox.games.glass import spoken_length
from letterbox.games.scene import LARGEST
from letterbox.picture.table import Content

Take = Callable[[int], None]
USUAL_LENGTHS = (60, 120, 300, 10, 30)  # an arbiter's penalty is one minute, or two
MOST_MINUTES = 180
DIGITS = "0123456789"


class Digits(Choice):
    scrolls, way_out = True, "Back"


@frozen
class Number:
    """Entered a digit at a time. Each is a page, so TIME rubs one out.

    It is taken only at Done, even when it can have no more digits, or a longer one would be cut.
    """

    desk: Desk
    question: str
    take: Take
    least: int
    most: int = LARGEST
    first: str = "1234567890"  # the order of the first digits
    digits: str = ""

    def open(self, typed: bool = False) -> None:
        if self.digits == "0" and not typed:  # whoever types it will press Enter
            self.take(0)
            return
        choices = (
            DIGITS * (self.digits != "0")
            if self.digits
            else self.first.replace("0", "0" * (not self.least))
        )
        items = [
            Item(digits, replace(self, digits=digits).open)
            for digits in (self.digits + digit for digit in choices)
            if int(digits) <= self.most
        ]
        if self.digits:
            items.insert(0, self._done(items))
        else:
            items = [item._replace(detail="or its first digit") for item in items]
        self.desk.open(page := Digits(self.desk, self.question, items))
        page.type_digit = self._typed

    def _typed(self, digit: int) -> None:
        digits = f"{self.digits}{digit}"
        if bool(self.least) <= int(digits) <= self.most:
            replace(self, digits=digits).open(typed=True)

    def _done(self, longer: list[Item]) -> Item:
        done, note = partial(self.take, int(self.digits)), "Is that all? Press Done"
        if longer:
            more = f"Or Next, for {longer[0].label} to {longer[-1].label}"
            return Item(self.digits, done, note, hint="Done", detail=more)
        content = Content(self.question, (self.digits,), note, detail=f"The most is {self.most}")
        return Item("", done, content=content, hint="Done")


def another_length(desk: Desk, take: Take) -> Item:
    """Minutes, and then seconds."""

    def then_seconds(minutes: int) -> None:
        question = f"{minutes} min, and seconds?" if minutes else "How many seconds?"
        Number(
            desk, question, lambda rest: take(60 * minutes + rest), not minutes, 59, DIGITS
        ).open()

    minutes = Number(desk, "How many minutes?", then_seconds, 0, MOST_MINUTES, DIGITS)
    return Item("Another length", minutes.open)


def ask_length(desk: Desk, question: str, take: Take) -> None:
    usual = (Item(spoken_length(each), partial(take, each)) for each in USUAL_LENGTHS)
    desk.open(Choice(desk, question, [*usual, another_length(desk, take)]))

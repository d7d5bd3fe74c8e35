"""A name has been given: whose it is, and whether they are a child."""

from collections.abc import Callable
from functools import partial

from letterbox.box.desk import Act, Desk, Page
from letterbox.box.pages.choice import Choice, Item, Question
from letterbox.frozen import replace
from letterbox.people.handicaps import CHILDS_GLASS
from letterbox.people.roster import KEY_LENGTH, MOST_PEOPLE, Person
from letterbox.people.spelling import READY_MADE
from letterbox.picture.table import Content

FULL = f"{MOST_PEOPLE} at most: remove one"


def naming(desk: Desk, page: Page, then: Callable[[str], None]) -> Callable[[str], None]:
    """What takes a new name: it comes back to `page`, and gives `then` that person's key."""
    referee = desk.referee

    def greet(person: Person) -> None:
        roster = before = referee.memory.roster
        if not roster.person(person.key):
            roster = roster.adding(person)
            roster = replace(roster, everyone=(roster.everyone[-1], *before.everyone))
        elif person.removed:
            roster = roster.changing(replace(person, removed=False))
        referee.update(replace(roster, newcomer=roster.newcomer or roster != before))
        desk.back_to(page)
        name = roster.labels()[person.key]
        desk.said = f"{name} is here already" if roster == before else f"Hello, {name}"
        then(person.key)

    def add(name: str) -> None:
        def another() -> None:
            adult = Person(referee.new_key()[:KEY_LENGTH], name)
            child = replace(adult, child=True, percent=CHILDS_GLASS)
            if name in READY_MADE:  # Mum and Grandpa need not be asked
                greet(adult)
                return
            asked = Content("A child gets a fairer game", (f"Is {name}", "a child?"))
            desk.open(Question(desk, asked, partial(greet, child), partial(greet, adult)))

        match referee.memory.roster.called(name):
            case _ if referee.memory.roster.full:
                desk.back_to(page)
                desk.said = FULL
            case []:
                another()
            case [Person(removed=True) as person]:
                greet(person)
            case known:
                same = [the_same(desk, each, partial(greet, each)) for each in known]
                which_one(desk, name, [*same, a_namesake(name, another)])

    return add


def which_one(desk: Desk, name: str, items: list[Item]) -> None:
    desk.open(Choice(desk, f"{name} is here already", items))


def the_same(desk: Desk, person: Person, act: Act) -> Item:
    return Item(f"The same {desk.referee.memory.roster.label(person)}", act, "one person")


def a_namesake(name: str, act: Act) -> Item:
    return Item(f"Another {name}", act, "with results of their own")

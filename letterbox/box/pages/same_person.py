"""Asking whether two people are one. Until the table answers, they are two."""

from functools import partial

from letterbox.box.desk import Act, Desk
from letterbox.box.pages.choice import Choice, Item, ask
from letterbox.frozen import replace
from letterbox.people.roster import Person, Roster


def to_be_asked(roster: Roster) -> str:
    """For the news at switch-on."""
    if roster.unsure:
        return f"Which {roster.unsure[0]}? Choose seats"
    return "Same person? See People" if roster.doubts else ""


def questions(desk: Desk, people: Choice) -> list[Item]:
    """Entries for the list of people."""
    roster = desk.referee.memory.roster

    def two_people(pair: tuple[str, str]) -> None:
        doubts = tuple(each for each in roster.doubts if each != pair)
        _answered(desk, people, replace(roster, doubts=doubts), "They stay apart")

    def question(earlier: Person, later: Person) -> Item:
        both = _both(roster, earlier, later)
        one = ask_to_join(desk, people, replace(earlier, name=later.name), later)
        answers = [
            Item("Two people", partial(two_people, (earlier.key, later.key)), "results stay apart"),
            Item("One person", one, "results are added up"),
        ]
        return Item("Same person?", lambda: desk.open(Choice(desk, both, answers)), both)

    pairs = (map(roster.person, pair) for pair in roster.doubts)
    return [question(earlier, later) for earlier, later in pairs if earlier and later]


def ask_to_join(desk: Desk, people: Choice, kept: Person, other: Person) -> Act:
    referee = desk.referee

    def join() -> None:
        memory, roster = referee.memory, referee.memory.roster
        players = memory.seated[: len(referee.match.game.human_seats)] if referee.match else ()
        if referee.playing and kept.key in players and other.key in players:
            _answered(desk, people, roster, "Both are in this game")
        else:
            _answered(desk, people, roster.joining(kept, other), f"Both are now {kept.name}")
            referee.remember(stamp=None)  # so that their games are counted in the order of play

    return ask(desk, "This cannot be undone", ("Make them", "one?"), join)


def _both(roster: Roster, *pair: Person) -> str:
    return " and ".join(map(roster.label, pair))


def _answered(desk: Desk, people: Choice, roster: Roster, said: str) -> None:
    desk.referee.update(roster)
    desk.back_to(people)
    people.index, desk.said = 0, said

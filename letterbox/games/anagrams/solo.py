"""One player against the box: the reckoning, and the race for a best time and a streak."""

from letterbox.frozen import replace
from letterbox.games.anagrams.puzzles import answers, other_answers
from letterbox.games.anagrams.rules import AnagramsRules
from letterbox.games.glass import race_time
from letterbox.games.scene import Choose, Command, Option, Scene, Several
from letterbox.games.seats import BOX, Table
from letterbox.games.streak import Streak

CLOSE = Command("next")


def own_beginning(game: AnagramsRules, table: Table) -> Scene:
    return Scene(
        game.TITLE,
        (f"Word {game.round} of {game.rounds}",),
        "Press Ready for the letters",
        detail=standing(game, table),
        ready=Option("Ready!", Command("ready")),
    )


def own_result(game: AnagramsRules) -> Scene:
    solved = sum(entry.rule == 1 and entry.payer == BOX for entry in game.ledger)
    return Scene("Words solved", (f"{solved} of {len(game.directors)}",), lamps=game.winners)


def own_reckoning(game: AnagramsRules, table: Table) -> Scene:
    """There is nobody to agree with, so an answer closes the round."""
    (hand,), answer, others = game.players, answers(game, table), other_answers(game, table)
    if not hand.solved:
        return Scene(
            "Time!",
            ("Did you", "solve it?"),
            ready=Option("Yes", Several((Command("solved", hand.seat), CLOSE))),
            time=Option("No", CLOSE),
            offer=answer,
        )
    page = answer.pages[0]
    checks = (
        Option("Meaning", answer),
        Option("Other words", others, note="with the same letters"),
        Option("Not solved", Several((Command("unsolved", hand.seat), CLOSE))),
    )
    return Scene(
        f"Solved in {race_time(hand.took)}" if hand.took else "Solved! The answer:",
        page.lines,
        _news(game, table),
        detail=f"or {others.pages[0].lines[0]}{', and more' * bool(others.pages[1:])}"
        if others.pages
        else "",
        ready=Option("Go on", CLOSE),
        time=Option("Check", Choose(page.lines[0], checks)),
        lamps=(hand.seat,),
        cards=page.cards,
    )


def to_beat(game: AnagramsRules, table: Table) -> str:
    best = _best(game, table)
    return f"Best {race_time(best)}" if best else ""


def standing(game: AnagramsRules, table: Table) -> str:
    """The time to beat, and the streak to keep. A table of several has neither."""
    return _with_streak(to_beat(game, table), game, table)


def _news(game: AnagramsRules, table: Table) -> str:
    """As it will stand when this round closes."""
    after = replace(game, solves=(*game.solves, game.players[0].solve))
    if _best(after, table) != _best(game, table):
        return _with_streak("Best time!", after, table)
    return standing(after, table)


def _best(game: AnagramsRules, table: Table) -> int:
    times = (table.bests.get(game.race), game.best and game.best.ms)
    return min((ms for ms in times if ms), default=0)


def _with_streak(text: str, game: AnagramsRules, table: Table) -> str:
    run = table.streaks.get(game.race, Streak()).then(game.streaks.get(game.race, Streak())).last
    return "  ".join(filter(None, (text, f"{run} in a row" if run > 1 else "")))
